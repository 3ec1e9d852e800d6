//! Sliding in a straight line until blocked.

use alloc::borrow::Cow;

use crate::bits::{shift::or_terms, words};
use crate::board::{Board, Kind, Set};
use crate::lattice::Direction;
use crate::tables::terms::Term;

impl<B: Board, K: Kind> Set<B, K> {
    /// The elements of `open` that the members pass over when each slides in one direction until it is blocked.
    ///
    /// For the squares that a chess piece attacks, blockers included, shift the piece and its slide one step further.
    /// On a built-in board of one word, a direction that is a constant leaves a few shifts and no branch.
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
        let terms = self.board.step_terms::<K>(direction.index_on(self.board.lattice()));
        match (self.bits(), self.bits_of(open), terms) {
            (&[from], &[open], [term]) => Self::copied(&self.board, &[slide_word(from, open, term)]),
            _ => self.slide_words(direction, terms, open),
        }
    }

    #[inline]
    fn slide_words(&self, direction: Direction, terms: &[Term], open: &Self) -> Self {
        match terms {
            [term] => {
                let mut clear = open.words.clone();
                (0..).zip(clear.as_mut()).for_each(|(word, clear)| *clear &= term.mask_word(word));
                self.slide_by_doubling(clear, |doublings, to, from| {
                    words::shift(to, from, (term.shift as isize) << doublings);
                })
            }
            // Leaps allocate, which a small built-in board's set must not.
            _ if !B::IS_CONST || self.is_large() => {
                let (number, mut leap) = (direction.index_on(self.board.lattice()), (0, Cow::Borrowed(terms)));
                self.slide_by_doubling(open.words.clone(), |doublings, to, from| {
                    if doublings > leap.0 {
                        leap = (doublings, self.board.leap_terms::<K>(number, doublings, &leap.1));
                    }
                    to.fill(0);
                    or_terms(to, from, &leap.1);
                })
            }
            _ => (self.shift(direction) & open).flood_by(open, |front| front.shift(direction)),
        }
    }

    /// Kogge and Stone's fill. `leap` moves a set by 2 to some power of steps, and `clear` holds the elements that can be
    /// slid to from that far back. Each round doubles the distance.
    #[inline(always)]
    fn slide_by_doubling(&self, mut clear: K::Words<B>, mut leap: impl FnMut(usize, &mut [u64], &[u64])) -> Self {
        let (mut slid, mut moved) = (Self::empty(&self.board), clear.clone());
        let (passed, moved, clear) = (slid.bits_mut(), moved.as_mut(), clear.as_mut());
        leap(0, passed, self.bits());
        words::combine(passed, clear, |passed, clear| passed & clear);
        for doublings in 0.. {
            leap(doublings, moved, passed);
            words::combine(moved, clear, |moved, clear| moved & clear);
            if !words::any(moved, passed, |moved, passed| moved & !passed) {
                break;
            }
            words::combine(passed, moved, |passed, moved| passed | moved);
            leap(doublings, moved, clear);
            words::combine(clear, moved, |clear, moved| clear & moved);
        }
        slid
    }
}

/// The same fill in one word. Its rounds end when the empty board has no longer line, and not when `open` has none, so a
/// const term leaves no branch. The mask drops whatever a rotation carries round.
#[inline(always)]
fn slide_word(from: u64, open: u64, term: &Term) -> u64 {
    let (shift, mut lines) = (term.shift as u32, term.mask[0]);
    let mut clear = open & lines;
    let mut passed = from.rotate_left(shift) & clear;
    // The compiler unrolls a counted loop, but not `while lines != 0`.
    for round in 0..u64::BITS.ilog2() {
        if lines == 0 {
            break;
        }
        passed |= passed.rotate_left(shift << round) & clear;
        clear &= clear.rotate_left(shift << round);
        lines &= lines.rotate_left(shift << round);
    }
    passed
}
