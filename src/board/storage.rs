//! What a board must supply. Users see none of this.

#![allow(missing_docs, reason = "not part of the public interface")]

use alloc::borrow::Cow;
use core::{fmt::Debug, hash::Hash};

use super::containers::{Array, Words};
use super::kind::Relation;
use super::{Address, Cells, Kind};
use crate::bits::{compose::doubled, gather::Gather, nudge::Nudge, rotor::Rotor, seams::Seamed, stencil::Stencil};
use crate::lattice::{Axial, BoardSide, ColRow, Coord, Lattice, Shape, site::Frame};
use crate::tables::{layout::Layout, lookup::Entry, lookup::Lookup, terms::Term};

/// The type in which a board gives its cells' coordinates.
pub trait Coordinate: Address<Cells> + Eq + Hash + Debug + Into<Coord> + Send + Sync {
    fn on(lattice: Lattice, q: i32, r: i32) -> Self;
}

impl Coordinate for Axial {
    #[inline]
    fn on(_: Lattice, q: i32, r: i32) -> Self {
        Self::new(q, r)
    }
}

impl Coordinate for ColRow {
    #[inline]
    fn on(_: Lattice, column: i32, row: i32) -> Self {
        Self::new(column, row)
    }
}

impl Coordinate for Coord {
    #[inline]
    fn on(lattice: Lattice, q: i32, r: i32) -> Self {
        lattice.cell(q, r)
    }
}

/// A board's storage types, and the way to its tables.
pub trait Storage: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// Whether the optimiser can see the tables.
    const IS_CONST: bool;
    /// What an id carries to tell apart boards of one type.
    type Tag: Copy + Ord + Hash + Debug + Send + Sync;
    type CellWords: Words;
    type EdgeWords: Words;
    type VertexWords: Words;
    /// A set of cells for each term of their neighbours.
    type TermWords: Array<Self::CellWords> + Clone + Eq + Hash + Debug + Send + Sync;
    type CellArray<T>: Array<T>;
    type EdgeArray<T>: Array<T>;
    type VertexArray<T>: Array<T>;

    fn id_tag(&self) -> Self::Tag;
    fn page_frame(&self) -> Frame;
    fn slot_layout<K: Kind>(&self) -> &Layout;
    fn lookup_table<F: Kind, T: Kind>(&self) -> &Lookup;
    fn across_table(&self) -> &[Entry];
    fn relation_terms<R: Relation>(&self) -> &[Term<'static>];
    fn step_terms<K: Kind>(&self, direction: usize) -> &[Term<'static>];
    fn step_nudge<K: Kind>(&self, direction: usize) -> Option<&Nudge>;
    fn search_stencil<R: Relation>(&self) -> Option<&Stencil>;
    fn rim_words<K: Kind>(&self) -> &[u64];
    fn side_words(&self, side: BoardSide) -> &[u64];
    fn spec_text(&self) -> &str;
    #[must_use]
    fn unshared(&self) -> Self;
    /// The board of this type that has a shape, or the only one that there is.
    fn nearest_to(shape: &Shape) -> Self;
    /// Overwrites `to` with the relatives of `from`.
    fn write_relatives<R: Relation>(&self, to: &mut impl Words, from: &impl Words);
    /// Sets `to`, which starts empty, to the relatives of at least two members of `from`.
    fn write_shared_relatives<R: Relation>(&self, to: &mut impl Words, from: &impl Words);

    #[inline(always)]
    fn cell_total(&self) -> usize {
        self.slot_layout::<Cells>().count
    }

    /// Visits the terms in order. For a const board, each call of `visit` folds to the code of its own term.
    fn for_each_term<R: Relation>(&self, visit: impl FnMut(&Term)) {
        self.relation_terms::<R>().iter().for_each(visit);
    }

    /// Whether each slot is known to equal its index, without a look at the layout. For a const board that look is free.
    #[inline(always)]
    fn slots_are_indices<K: Kind>(&self) -> bool {
        false
    }

    /// Const terms fold into code that needs none.
    #[inline(always)]
    fn relation_gather<R: Relation>(&self) -> Option<&Gather> {
        None
    }

    /// [`Self::relation_gather`], if it is faster than the terms for a single step too.
    #[inline(always)]
    fn step_gather<R: Relation>(&self) -> Option<&Gather> {
        None
    }

    /// Const terms need none of these either.
    #[inline(always)]
    fn relation_rotor<R: Relation>(&self) -> Option<&Rotor> {
        None
    }

    /// A const torus takes whole steps instead.
    #[inline(always)]
    fn seamed_stencil<K: Kind>(&self) -> Option<&Seamed> {
        None
    }

    /// The terms of 2 to the power `doublings` steps in one direction, given those of `half` as many. A const board has
    /// nowhere to keep them.
    fn leap_terms<K: Kind>(&self, _direction: usize, _doublings: usize, half: &[Term]) -> Cow<'_, [Term<'static>]> {
        doubled(half, &self.slot_layout::<K>().all).into()
    }
}
