//! Sliding in a straight line until blocked.

use alloc::borrow::Cow;

use crate::bits::{lines, shift::or_terms, words};
use crate::board::{Board, Kind, Set};
use crate::lattice::Direction;
use crate::tables::terms::Term;

impl<B: Board, K: Kind> Set<B, K> {
    /// The elements of `open` that the members pass over when each slides in one direction until it is blocked.
    ///
    /// For the squares that a chess piece attacks, blockers included, shift the piece and its slide one step further.
    /// On a built-in board of a few words, a direction that is a constant leaves a few shifts for each, and no branch.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let (rook, pawn) = (CellSet::<Square<8>>::from_indices(&[0]), CellSet::from_indices(&[3]));
    /// let slide = rook.slide(SquareSide::E, &!pawn);
    /// assert_eq!(slide, CellSet::from_indices(&[1, 2]));
    /// assert_eq!((rook | slide).shift(SquareSide::E), slide | pawn);
    /// ```
    ///
    /// # Panics
    /// If `direction` belongs to the other lattice.
    #[inline(always)]
    #[must_use]
    #[track_caller]
    pub fn slide(&self, direction: impl Into<Direction>, open: &Self) -> Self {
        let direction = direction.into();
        let open_bits = self.bits_of(open);
        match self.board.step_terms::<K>(direction.index_on(self.board.lattice())) {
            [term] => {
                let mut passed = Self::empty(&self.board);
                lines::slide(passed.bits_mut(), self.bits(), open_bits, term);
                passed
            }
            // Leaps allocate, which a small built-in board's set must not.
            _ if B::IS_CONST && !self.is_large() => {
                (self.shift(direction) & open).flood_by(open, |front| front.shift(direction))
            }
            terms => self.slide_by_leaps(direction, terms, open),
        }
    }

    /// Kogge and Stone's fill on whole sets, for a step of several terms, as on a torus, or of none.
    fn slide_by_leaps(&self, direction: Direction, terms: &[Term<'static>], open: &Self) -> Self {
        let leap = |terms: &[Term], to: &mut [u64], from: &[u64], clear: &[u64]| {
            to.fill(0);
            or_terms(to, from, terms);
            words::combine(to, clear, |to, clear| to & clear);
        };
        // `clear` holds the elements that can be slid to from one leap back.
        let (mut slid, mut clear, mut moved) = (Self::empty(&self.board), open.words.clone(), open.words.clone());
        let (passed, mut clear, mut moved) = (slid.bits_mut(), clear.as_mut(), moved.as_mut());
        let (number, mut terms) = (direction.index_on(self.board.lattice()), Cow::Borrowed(terms));
        leap(&terms, passed, self.bits(), clear);
        for doublings in 1.. {
            leap(&terms, moved, passed, clear);
            if !words::any(moved, passed, |moved, passed| moved & !passed) {
                break;
            }
            words::combine(passed, moved, |passed, moved| passed | moved);
            leap(&terms, moved, clear, clear);
            core::mem::swap(&mut clear, &mut moved);
            terms = self.board.leap_terms::<K>(number, doublings, &terms);
        }
        slid
    }
}
