//! The three kinds of element, as types.

use core::{fmt::Debug, hash::Hash};

use super::storage::{Array, Storage, Words};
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
