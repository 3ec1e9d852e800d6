//! A numbered, endless list of random boards.

use core::ops::{Bound, Range, RangeBounds};

#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::block::{Block, Packing};
use super::survey::Surveyor;
use super::{Apart, BulkError, Fill, Measure, Survey};
use crate::board::Board;
use crate::notation::Position;

/// Random boards, numbered from 0 to 2⁶⁴ − 1. Any one costs the same to reach.
///
/// ```
/// use bitlattice::prelude::*;
///
/// let sampler = Sampler::new(Catan, Fill::bag([('R', 4)])?)?.apart("RR".parse()?)?.seed(7);
/// for position in sampler.boards(0..100) {
///     let reds = position.cells('R');
///     assert!(reds.len() == 4 && reds.is_disjoint(&reds.neighbours()));
/// }
/// # Ok::<(), bitlattice::bulk::BulkError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sampler<B: Board> {
    pub(super) board: B,
    pub(super) fill: Fill,
    pub(super) rule: Option<Apart>,
    pub(super) seed: u64,
    pub(super) packing: Packing,
}

impl<B: Board> Sampler<B> {
    /// The boards of seed 0 under a fill.
    ///
    /// # Errors
    /// If the fill is a bag that does not fit the board.
    pub fn new(board: B, fill: Fill) -> Result<Self, BulkError> {
        fill.check_fits(board.cell_total())?;
        Ok(Self { packing: Packing::new(&board), board, fill, rule: None, seed: 0 })
    }

    /// The boards of another seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Only the boards that obey a rule, as well as any earlier one, with their relative chances unchanged.
    ///
    /// # Errors
    /// If too few boards obey it. That is decided by a trial of fixed size, which takes up to a second or two and does
    /// not depend on the seed or the machine.
    pub fn apart(mut self, rule: Apart) -> Result<Self, BulkError> {
        let pairs = rule.pairs.into_iter().chain(self.rule.take().unwrap_or_default().pairs);
        let rule = Apart::new(pairs.map(|[a, b]| (a.into(), b.into())))?;
        let seed = core::mem::take(&mut self.seed);
        self.try_out(&rule)?;
        Ok(Self { rule: Some(rule), seed, ..self })
    }

    /// Draws boards until a few obey a rule, or until they are known to be too rare.
    fn try_out(&self, rule: &Apart) -> Result<(), BulkError> {
        const PASSES: u128 = 8;
        const MOST_CELL_VISITS: u128 = 1 << 33;

        let visits_a_board = (self.board.cell_total() + 16) * (1 + self.fill.labels.len() + rule.pairs.len());
        let most_boards = (MOST_CELL_VISITS / visits_a_board as u128).max(PASSES);
        let (mut surveyor, obeys, mut trial) = (Surveyor::new(self), Measure::Apart(rule.clone()), Survey::default());
        while trial.sum < PASSES {
            if trial.count >= most_boards {
                return Err(BulkError::TooRare { passed: trial.sum as u64, tried: trial.count as u64 });
            }
            trial = trial + surveyor.survey(&obeys, trial.count..trial.count + self.packing.block_len() as u128);
        }
        Ok(())
    }

    /// How many boards are drawn at once: 512, or 1 on a board of over 4,096 cells. Ranges that are cut at multiples
    /// of it waste no work.
    pub fn block_len(&self) -> usize {
        self.packing.block_len()
    }

    /// The board with this number. For more than one, [`Self::boards`] is much faster.
    pub fn board(&self, index: u64) -> Position<B> {
        Block::new(self).board(index, &span(index..=index)).clone()
    }

    /// The boards with these numbers, in order.
    pub fn boards(&self, range: impl RangeBounds<u64>) -> impl Iterator<Item = Position<B>> {
        let (range, mut block) = (span(range), Block::new(self));
        range.clone().map(move |index| block.board(index as u64, &range).clone())
    }

    /// Lends each of the boards with these numbers to `visit`, in order. Unlike [`Self::boards`] it copies nothing.
    pub fn for_each(&self, range: impl RangeBounds<u64>, mut visit: impl FnMut(&Position<B>)) {
        let (range, mut block) = (span(range), Block::new(self));
        range.clone().for_each(|index| visit(block.board(index as u64, &range)));
    }

    /// The boards with these numbers, on all cores.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    /// use rayon::prelude::*;
    ///
    /// let hex = Rhombus::<11>;
    /// let (top, bottom) = (hex.side(BoardSide::Top), hex.side(BoardSide::Bottom));
    /// let sampler = Sampler::new(hex, Fill::density(0.5)?)?.seed(7);
    /// let wins = sampler.par_boards(0..10_000).filter(|board| board.cells('X').joins(&top, &bottom)).count();
    /// assert!(wins.abs_diff(5_000) < 250);
    /// # Ok::<(), bitlattice::bulk::BulkError>(())
    /// ```
    ///
    /// # Panics
    /// If the range holds more than `usize::MAX` boards, which rayon cannot count.
    #[cfg(feature = "rayon")]
    pub fn par_boards(&self, range: impl RangeBounds<u64>) -> impl IndexedParallelIterator<Item = Position<B>> {
        let range = span(range);
        let len = usize::try_from(range.end - range.start).expect("too many boards for one parallel iterator");
        let first = range.start as u64;
        // A block that is cut in two is drawn twice, so pieces are a few blocks at least.
        let offsets = (0..len).into_par_iter().with_min_len(2 * self.packing.block_len() - 1);
        offsets.map_init(|| Block::new(self), move |block, offset| block.board(first + offset as u64, &range).clone())
    }
}

/// A range of board numbers, in a type that can hold the end of the last. It never runs backward.
pub(super) fn span(range: impl RangeBounds<u64>) -> Range<u128> {
    let start = match range.start_bound() {
        Bound::Included(&first) => u128::from(first),
        Bound::Excluded(&before) => u128::from(before) + 1,
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => u128::from(last) + 1,
        Bound::Excluded(&end) => u128::from(end),
        Bound::Unbounded => 1 << 64,
    };
    start..end.max(start)
}
