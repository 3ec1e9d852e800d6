//! How a compile-time board supplies its tables, so that the optimiser sees them. Users see none of this.

#![allow(missing_docs, reason = "not part of the public interface")]

use core::{fmt::Debug, hash::Hash};

use super::containers::{Array, Words};
use super::kind::Relation;
use super::storage::{Coordinate, Storage};
use super::{Board, ConstBoard, Kind};
use crate::bits::{nudge::Nudge, shift::count_term, shift::or_term, stencil::Stencil, words::MOST_DENSE_WORDS};
use crate::lattice::{BoardSide, Shape, site::Frame};
use crate::tables::{Tables, entries, layout::Layout, lookup::Entry, lookup::Lookup, terms::Term};

/// A board's tables. They are the same for every `T`, which keeps the compiler from unpacking them until they are used.
pub trait Printed<T> {
    const PRINTED: &'static Tables;
}

/// What the printed source implements.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a built-in board",
    note = "for any other size, parse a `DynBoard`, as in `\"square:23\".parse::<DynBoard>()`",
    note = "a `DynBoard`'s sets come from `Set::empty`, `Set::full` or `Set::from_ids`, which take the board"
)]
pub trait Compiled: Printed<()> + Copy + Default + Eq + Hash + Debug + Send + Sync + 'static {
    const BOARD: Self;
    const NAME: &'static str;
    const TABLES: &'static Tables = Self::PRINTED;
    type Coord: Coordinate;
    type CellWords: Words + Copy;
    type EdgeWords: Words + Copy;
    type VertexWords: Words + Copy;
    type TermWords: Array<Self::CellWords> + Copy + Eq + Hash + Debug + Send + Sync;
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

const fn terms<B: Compiled, R: Relation>() -> &'static [Term<'static>] {
    B::TABLES.terms[R::NUMBER]
}

const fn has_term<B: Compiled, R: Relation>(place: usize) -> bool {
    place < terms::<B, R>().len()
}

const fn words<B: Compiled, K: Kind>() -> usize {
    entries(&B::TABLES.layouts[K::ELEMENT as usize].all).len()
}

const fn stencil<B: Compiled, R: Relation>() -> Option<Stencil> {
    // One word with const terms is faster in a plain register, and a const stencil cannot hand a long flood on.
    let words = words::<B, R::From>();
    if R::WITHIN_KIND && words > 1 && words <= MOST_DENSE_WORDS { Stencil::new(terms::<B, R>(), words) } else { None }
}

const fn has_stencil<B: Compiled, R: Relation>() -> bool {
    const { &stencil::<B, R>() }.is_some()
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
    type TermWords = B::TermWords;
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
    fn relation_terms<R: Relation>(&self) -> &[Term<'static>] {
        const { terms::<B, R>() }
    }

    #[inline(always)]
    fn step_terms<K: Kind>(&self, direction: usize) -> &[Term<'static>] {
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
    fn unshared(&self) -> Self {
        *self
    }

    fn nearest_to(_: &Shape) -> Self {
        <B as Compiled>::BOARD
    }

    #[inline]
    fn write_relatives<R: Relation>(&self, to: &mut impl Words, from: &impl Words) {
        let (to, from) = (to.as_mut(), from.as_ref());
        if const { has_stencil::<B, R>() } {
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
    fn write_shared_relatives<R: Relation>(&self, to: &mut impl Words, from: &impl Words) {
        let (to, from) = (to.as_mut(), from.as_ref());
        let mut once: <R::To as Kind>::Words<B> = Words::zeroed(to.len());
        self.for_each_term::<R>(
            #[inline(always)]
            |term| count_term(once.as_mut(), to, from, term),
        );
    }

    #[inline(always)]
    fn for_each_term<R: Relation>(&self, mut visit: impl FnMut(&Term)) {
        let terms = const { terms::<B, R>() };
        // Unrolled here, because the optimiser folds each term's constants only if it has done so itself.
        seq_macro::seq!(I in 0..128 {
            if const { has_term::<B, R>(I) } {
                visit(&terms[I]);
            }
        });
        if const { has_term::<B, R>(128) } {
            terms[128..].iter().for_each(visit);
        }
    }
}
