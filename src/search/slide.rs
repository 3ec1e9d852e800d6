//! Sliding in a straight line until blocked.

use alloc::borrow::Cow;
use core::ops::{BitAnd, BitOr};

use crate::bits::{shift::or_terms, words};
use crate::board::{Board, Kind, Set};
use crate::lattice::Direction;
use crate::tables::terms::Term;

impl<B: Board, K: Kind> Set<B, K> {
    /// The elements of `open` that the members pass over when each slides in one direction until it is blocked.
    ///
    /// For the squares that a chess piece attacks, blockers included, shift the piece and its slide one step further.
    /// On a built-in board of up to two words, a direction that is a constant leaves a few shifts and no branch.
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
            (&[from], &[open], [term]) => {
                Self::copied(&self.board, &[slide_word([from, open, term.mask[0]], term, u64::rotate_left)])
            }
            (from @ [_, _], open @ [_, _], [term]) => {
                let mask = [term.mask_word(0), term.mask_word(1)];
                let wide = [from, open, &mask].map(|words| u128::from(words[1]) << 64 | u128::from(words[0]));
                let passed = slide_word(wide, term, u128::rotate_left);
                Self::copied(&self.board, &[passed as u64, (passed >> 64) as u64])
            }
            (.., [term]) => self.slide_by_shifts(term, open),
            _ => self.slide_by_leaps(direction, terms, open),
        }
    }

    /// A slide whose step is one term.
    #[inline(always)]
    fn slide_by_shifts(&self, term: &Term, open: &Self) -> Self {
        let mut clear = open.words.clone();
        (0..).zip(clear.as_mut()).for_each(|(word, clear)| *clear &= term.mask_word(word));
        self.slide_by_doubling(
            clear,
            #[inline(always)]
            |doublings, to, from| words::shift(to, from, (term.shift as isize) << doublings),
        )
    }

    /// A slide whose step has several terms, as on a torus, or none.
    fn slide_by_leaps(&self, direction: Direction, terms: &[Term], open: &Self) -> Self {
        // Leaps allocate, which a small built-in board's set must not.
        if B::IS_CONST && !self.is_large() {
            return (self.shift(direction) & open).flood_by(open, |front| front.shift(direction));
        }
        let (number, mut leap) = (direction.index_on(self.board.lattice()), (0, Cow::Borrowed(terms)));
        self.slide_by_doubling(open.words.clone(), |doublings, to, from| {
            if doublings > leap.0 {
                leap = (doublings, self.board.leap_terms::<K>(number, doublings, &leap.1));
            }
            to.fill(0);
            or_terms(to, from, &leap.1);
        })
    }

    /// Kogge and Stone's fill. `leap` moves a set by 2 to some power of steps, and `clear` holds the elements that can be
    /// slid to from one step back.
    #[inline(always)]
    fn slide_by_doubling(&self, mut clear: K::Words<B>, mut leap: impl FnMut(usize, &mut [u64], &[u64])) -> Self {
        let (mut slid, mut spare) = (Self::empty(&self.board), clear.clone());
        let (passed, spare, clear) = (slid.bits_mut(), spare.as_mut(), clear.as_mut());
        leap(0, passed, self.bits());
        words::combine(passed, clear, |passed, clear| passed & clear);
        // Unrolled, the first rounds of a const term are shifts by constants.
        seq_macro::seq!(DOUBLINGS in 0..4 {
            if B::IS_CONST && !round(DOUBLINGS, [passed, clear, spare], &mut leap) {
                return slid;
            }
        });
        let mut doublings = if B::IS_CONST { 4 } else { 0 };
        while round(doublings, [passed, clear, spare], &mut leap) {
            doublings += 1;
        }
        slid
    }
}

/// Adds to `passed` what it slides to in one leap, and says whether any of that is new. `clear` holds the elements that can
/// be slid to from one leap back, and then from two.
#[inline(always)]
fn round(
    doublings: usize,
    [passed, clear, moved]: [&mut [u64]; 3],
    leap: &mut impl FnMut(usize, &mut [u64], &[u64]),
) -> bool {
    leap(doublings, moved, passed);
    words::combine(moved, clear, |moved, clear| moved & clear);
    let has_grown = words::any(moved, passed, |moved, passed| moved & !passed);
    if has_grown {
        words::combine(passed, moved, |passed, moved| passed | moved);
        leap(doublings, moved, clear);
        words::combine(clear, moved, |clear, moved| clear & moved);
    }
    has_grown
}

/// The same fill in one integer. Its rounds end when the empty board has no longer line, and not when `open` has none, so a
/// const term leaves no branch. The mask drops whatever a rotation carries round.
#[inline(always)]
fn slide_word<W>([from, open, mut lines]: [W; 3], term: &Term, rotate: impl Fn(W, u32) -> W) -> W
where
    W: Copy + Default + Eq + BitAnd<Output = W> + BitOr<Output = W>,
{
    let (shift, mut clear) = (term.shift as u32, open & lines);
    let mut passed = rotate(from, shift) & clear;
    // The compiler unrolls a counted loop, but not `while lines != 0`.
    for round in 0..(8 * size_of::<W>()).ilog2() {
        if lines == W::default() {
            break;
        }
        passed = passed | rotate(passed, shift << round) & clear;
        clear = clear & rotate(clear, shift << round);
        lines = lines & rotate(lines, shift << round);
    }
    passed
}
