//! What a board must supply, and how a compile-time board supplies it. Users see none of this.

#![allow(missing_docs, reason = "not part of the public interface")]

use alloc::{boxed::Box, vec};
use core::{fmt::Debug, hash::Hash};

use smallvec::SmallVec;

use super::kind::Relation;
use super::{Address, Board, Cells, ConstBoard, Kind};
use crate::bits::{gather::Gather, nudge::Nudge, shift::or_term, stencil::Stencil};
use crate::lattice::{Axial, BoardSide, ColRow, Coord, Lattice, Shape, site::Frame};
use crate::tables::{Tables, entries, layout::Layout, lookup::Entry, lookup::Lookup, terms::Term};

/// The words of a set.
pub trait Words: Clone + Eq + Hash + Debug + Send + Sync + AsRef<[u64]> + AsMut<[u64]> + 'static {
    fn zeroed(len: usize) -> Self;
}

impl<const N: usize> Words for [u64; N] {
    #[inline(always)]
    fn zeroed(_: usize) -> Self {
        [0; N]
    }
}

/// The words of a run-time board's set. Up to 512 slots stay off the heap.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct DynWords(SmallVec<[u64; 8]>);

impl Words for DynWords {
    #[inline(always)]
    fn zeroed(len: usize) -> Self {
        Self(match len {
            ..=8 => SmallVec::from_buf_and_len([0; 8], len),
            // A copy that the optimiser cannot see through, because allocators serve zeroed memory by a slow path.
            9..=128 => SmallVec::from_slice(&core::hint::black_box(&[0; 128])[..len]),
            _ => SmallVec::from_vec(vec![0; len]),
        })
    }
}

impl Clone for DynWords {
    #[inline]
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.0.clear();
        self.0.extend_from_slice(&source.0);
    }
}

impl AsRef<[u64]> for DynWords {
    #[inline(always)]
    fn as_ref(&self) -> &[u64] {
        &self.0
    }
}

impl AsMut<[u64]> for DynWords {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

/// The values of a map.
pub trait Array<T>: AsRef<[T]> + AsMut<[T]> + IntoIterator<Item = T> {
    fn from_fn(len: usize, value: impl FnMut(usize) -> T) -> Self;
}

impl<T, const N: usize> Array<T> for [T; N] {
    #[inline]
    fn from_fn(_: usize, value: impl FnMut(usize) -> T) -> Self {
        core::array::from_fn(value)
    }
}

impl<T> Array<T> for Box<[T]> {
    #[inline]
    fn from_fn(len: usize, value: impl FnMut(usize) -> T) -> Self {
        (0..len).map(value).collect()
    }
}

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
    type CellArray<T>: Array<T>;
    type EdgeArray<T>: Array<T>;
    type VertexArray<T>: Array<T>;

    fn id_tag(&self) -> Self::Tag;
    fn page_frame(&self) -> Frame;
    fn slot_layout<K: Kind>(&self) -> &Layout;
    fn lookup_table<F: Kind, T: Kind>(&self) -> &Lookup;
    fn across_table(&self) -> &[Entry];
    fn relation_terms<R: Relation>(&self) -> &[Term];
    fn step_terms<K: Kind>(&self, direction: usize) -> &[Term];
    fn step_nudge<K: Kind>(&self, direction: usize) -> Option<&Nudge>;
    fn search_stencil<R: Relation>(&self) -> Option<&Stencil>;
    fn rim_words<K: Kind>(&self) -> &[u64];
    fn side_words(&self, side: BoardSide) -> &[u64];
    fn spec_text(&self) -> &str;
    /// How many cells there are, without building a table.
    fn cell_total(&self) -> usize;
    #[must_use]
    fn unshared(&self) -> Self;
    /// The board of this type that has a shape, or the only one that there is.
    fn nearest_to(shape: &Shape) -> Self;
    /// Overwrites `to` with the relatives of `from`.
    fn write_relatives<R: Relation>(&self, to: &mut [u64], from: &[u64]);

    /// Const terms fold into code that needs none.
    #[inline(always)]
    fn relation_gather<R: Relation>(&self) -> Option<&Gather> {
        None
    }

    #[inline(always)]
    fn for_each_term<R: Relation>(&self, visit: impl FnMut(&Term)) {
        self.relation_terms::<R>().iter().for_each(visit);
    }
}

/// What the printed source implements.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a built-in board",
    note = "for any other size, parse a `DynBoard`, as in `\"square:23\".parse::<DynBoard>()`",
    note = "a `DynBoard`'s sets come from `Set::empty`, `Set::full` or `Set::from_ids`, which take the board"
)]
pub trait Compiled: Copy + Default + Eq + Hash + Debug + Send + Sync + 'static {
    const BOARD: Self;
    const NAME: &'static str;
    const TABLES: &'static Tables;
    type Coord: Coordinate;
    type CellWords: Words + Copy;
    type EdgeWords: Words + Copy;
    type VertexWords: Words + Copy;
    type CellArray<T>: Array<T>;
    type EdgeArray<T>: Array<T>;
    type VertexArray<T>: Array<T>;
}

impl<B: Compiled> Board for B {
    type Coord = B::Coord;
}

impl<B: Compiled> ConstBoard for B {
    const BOARD: Self = <B as Compiled>::BOARD;
    const TABLES: &'static Tables = <B as Compiled>::TABLES;
}

const fn terms<B: Compiled, R: Relation>() -> &'static [Term] {
    B::TABLES.terms[R::NUMBER]
}

const fn has_term<B: Compiled, R: Relation>(place: usize) -> bool {
    place < terms::<B, R>().len()
}

const fn words<B: Compiled, K: Kind>() -> usize {
    entries(&B::TABLES.layouts[K::ELEMENT as usize].all).len()
}

const fn stencil<B: Compiled, R: Relation>() -> Option<Stencil> {
    // One word with const terms is faster in a plain register.
    let words = words::<B, R::From>();
    if R::WITHIN_KIND && words > 1 { Stencil::new(terms::<B, R>(), words) } else { None }
}

/// Those of every direction, or none, so that the choice folds away whatever the direction is.
const fn nudges<B: Compiled, K: Kind>() -> Option<[Nudge; 12]> {
    let (mut nudges, steps, mut direction) = ([Nudge::NOWHERE; 12], B::TABLES.steps[K::ELEMENT as usize], 0);
    while direction < steps.len() {
        let Some(nudge) = Nudge::new(steps[direction], words::<B, K>()) else { return None };
        (nudges[direction], direction) = (nudge, direction + 1);
    }
    Some(nudges)
}

impl<B: Compiled> Storage for B {
    const IS_CONST: bool = true;
    type Tag = ();
    type CellWords = B::CellWords;
    type EdgeWords = B::EdgeWords;
    type VertexWords = B::VertexWords;
    type CellArray<T> = B::CellArray<T>;
    type EdgeArray<T> = B::EdgeArray<T>;
    type VertexArray<T> = B::VertexArray<T>;

    #[inline(always)]
    fn id_tag(&self) {}

    #[inline(always)]
    fn page_frame(&self) -> Frame {
        const { <B as Compiled>::TABLES.frame }
    }

    #[inline(always)]
    fn slot_layout<K: Kind>(&self) -> &Layout {
        const { &<B as Compiled>::TABLES.layouts[K::ELEMENT as usize] }
    }

    #[inline(always)]
    fn lookup_table<F: Kind, T: Kind>(&self) -> &Lookup {
        const { &<B as Compiled>::TABLES.lookups[F::ELEMENT as usize][T::ELEMENT as usize] }
    }

    #[inline(always)]
    fn across_table(&self) -> &[Entry] {
        const { <B as Compiled>::TABLES.across }
    }

    #[inline(always)]
    fn relation_terms<R: Relation>(&self) -> &[Term] {
        const { terms::<B, R>() }
    }

    #[inline(always)]
    fn step_terms<K: Kind>(&self, direction: usize) -> &[Term] {
        (const { <B as Compiled>::TABLES.steps[K::ELEMENT as usize] })[direction]
    }

    #[inline(always)]
    fn step_nudge<K: Kind>(&self, direction: usize) -> Option<&Nudge> {
        (const { &nudges::<B, K>() }).as_ref().map(|nudges| &nudges[direction])
    }

    #[inline(always)]
    fn search_stencil<R: Relation>(&self) -> Option<&Stencil> {
        (const { &stencil::<B, R>() }).as_ref()
    }

    #[inline(always)]
    fn rim_words<K: Kind>(&self) -> &[u64] {
        const { <B as Compiled>::TABLES.rims[K::ELEMENT as usize] }
    }

    #[inline(always)]
    fn side_words(&self, side: BoardSide) -> &[u64] {
        (const { &<B as Compiled>::TABLES.sides })[side as usize]
    }

    fn spec_text(&self) -> &str {
        B::NAME
    }

    #[inline(always)]
    fn cell_total(&self) -> usize {
        const { <B as Compiled>::TABLES.layouts[0].count }
    }

    #[inline(always)]
    fn unshared(&self) -> Self {
        *self
    }

    fn nearest_to(_: &Shape) -> Self {
        <B as Compiled>::BOARD
    }

    #[inline]
    fn write_relatives<R: Relation>(&self, to: &mut [u64], from: &[u64]) {
        // The lengths are constants, which lets the optimiser finish this function before it inlines it.
        let to = &mut to[..const { words::<B, R::To>() }];
        let from = &from[..const { words::<B, R::From>() }];
        if const { stencil::<B, R>().is_some() } {
            if let Some(stencil) = self.search_stencil::<R>() {
                stencil.step_inline(to, from);
            }
            return;
        }
        to.fill(0);
        self.for_each_term::<R>(
            #[inline(always)]
            |term| or_term(to, from, term),
        );
    }

    #[inline(always)]
    fn for_each_term<R: Relation>(&self, mut visit: impl FnMut(&Term)) {
        // Unrolled here, because the optimiser folds each term's constants only if it has done so itself.
        seq_macro::seq!(I in 0..128 {
            if const { has_term::<B, R>(I) } {
                visit(&self.relation_terms::<R>()[I]);
            }
        });
        if const { has_term::<B, R>(128) } {
            self.relation_terms::<R>()[128..].iter().for_each(visit);
        }
    }
}
