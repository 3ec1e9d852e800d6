//! Offsets of your own, compiled so that they apply to a whole set.

use alloc::{boxed::Box, vec::Vec};

use super::{Board, Cells, Kind, Set};
use crate::bits::{nudge::Nudge, shift::or_terms, stencil::Stencil};
use crate::lattice::Coord;
use crate::tables::{compile::moves, terms::Term};

/// Some offsets, such as a knight's eight moves, as shifts and masks for one board.
///
/// A move leaps over whatever lies between its ends, holes too. One that would end off the board is dropped. Only
/// on a torus does it come back on the other side.
///
/// ```
/// use bitlattice::prelude::*;
///
/// let leaps = [(1, 2), (2, 1)].into_iter().flat_map(|(a, b)| [(a, b), (-a, b), (a, -b), (-a, -b)]);
/// let knight = Moves::new(&Square::<8>, leaps.map(|(column, row)| ColRow::new(column, row)));
/// assert_eq!(knight.apply(&CellSet::from_indices(&[7])), CellSet::from_indices(&[13, 22]));
/// ```
#[derive(Clone, Debug)]
pub struct Moves<B: Board, K: Kind = Cells> {
    empty: Set<B, K>,
    terms: Vec<Term<'static>>,
    stencil: Option<Box<Stencil>>,
    nudges: Option<Vec<Nudge>>,
}

impl<B: Board, K: Kind> Moves<B, K> {
    /// Compiles the offsets, in time and memory proportional to their number times the board.
    ///
    /// # Panics
    /// If an offset is of the other lattice.
    #[track_caller]
    pub fn new<C: Into<Coord>>(board: &B, offsets: impl IntoIterator<Item = C>) -> Self {
        let mut sites = Vec::new();
        for offset in offsets {
            sites.push(offset.into().offset_on(board.lattice()));
        }
        let layout = board.slot_layout::<K>();
        let terms = moves(board.page_frame(), layout, &sites);
        let in_pairs = terms.iter().zip(terms.iter().rev()).all(|(a, b)| a.shift == -b.shift && a.shift != 0);
        let stencil = in_pairs.then(|| Stencil::narrow_or_broad(&terms, layout.all.len())).flatten().map(Box::new);
        let nudges = || terms.chunks(1).map(|term| Nudge::new(term, layout.all.len())).collect();
        let nudges = if stencil.is_none() { nudges() } else { None };
        Self { empty: Set::empty(board), terms, stencil, nudges }
    }

    /// Everywhere that some member of a set can go in one move. It suits [`Set::flood_by`] as a step.
    ///
    /// # Panics
    /// If the set is of a `DynBoard` of another shape.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn apply(&self, set: &Set<B, K>) -> Set<B, K> {
        let mut moved = Set::<B, K>::empty(&set.board);
        match (moved.bits_mut(), self.empty.bits_of(set), &self.stencil, &self.nudges) {
            ([to], [from], ..) => {
                *to = self.terms.iter().fold(0, |to, term| to | from.rotate_left(term.shift as u32) & term.mask[0]);
            }
            (to, from, Some(stencil), _) => stencil.step(to, from),
            (to, from, None, Some(nudges)) => nudges.iter().for_each(|nudge| nudge.apply(to, from)),
            (to, from, None, None) => or_terms(to, from, &self.terms),
        }
        moved
    }
}
