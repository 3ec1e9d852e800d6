//! The three kinds of element, as types.

use core::{fmt::Debug, hash::Hash};

use super::containers::{Array, Words};
use super::storage::Storage;
use crate::lattice::Element;

/// [`Cells`], [`Edges`] or [`Vertices`]. Ids, sets, maps and searches are written once for all three.
///
/// A kind picks its storage out of the board, so `B: Board` is the only bound that generic code needs.
pub trait Kind: sealed::Sealed + Copy + Ord + Hash + Debug + Send + Sync + 'static {
    /// This kind, as a value.
    const ELEMENT: Element;
    #[doc(hidden)]
    type Words<B: Storage>: Words;
    #[doc(hidden)]
    type Array<B: Storage, T>: Array<T>;
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! kind {
    ($(#[$doc:meta])* $kind:ident, $element:ident, $words:ident, $array:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind {}

        impl sealed::Sealed for $kind {}

        impl Kind for $kind {
            const ELEMENT: Element = Element::$element;
            type Words<B: Storage> = B::$words;
            type Array<B: Storage, T> = B::$array<T>;
        }
    };
}

kind! {
    /// The hexes or squares of a board.
    Cells, Cell, CellWords, CellArray
}
kind! {
    /// The sides of a board's cells. Two cells that meet share one edge.
    Edges, Edge, EdgeWords, EdgeArray
}
kind! {
    /// The corners of a board's cells. All the cells that meet at a point share one vertex.
    Vertices, Vertex, VertexWords, VertexArray
}

/// A relation that a board has terms for, as a type, so that a const board's terms are constants.
pub trait Relation {
    /// The number of its terms in the tables.
    const NUMBER: usize;
    /// The kind that it starts from.
    type From: Kind;
    /// The kind that it leads to.
    type To: Kind;
    /// Whether those are one kind, in which case the relation is symmetric.
    const WITHIN_KIND: bool = Self::From::ELEMENT as usize == Self::To::ELEMENT as usize;
}

/// One of the nine relations between kinds.
impl<F: Kind, T: Kind> Relation for (F, T) {
    const NUMBER: usize = 3 * F::ELEMENT as usize + T::ELEMENT as usize;
    type From = F;
    type To = T;
}

/// One of the further relations among cells.
pub(crate) enum AmongCells<const NUMBER: usize> {}

impl<const NUMBER: usize> Relation for AmongCells<NUMBER> {
    const NUMBER: usize = NUMBER;
    type From = Cells;
    type To = Cells;
}
