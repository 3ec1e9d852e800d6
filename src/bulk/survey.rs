//! The sum of a measure over a range of boards.

use core::iter::Sum;
use core::ops::{Add, Range, RangeBounds};

#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::sampler::span;
use super::stack;
use super::surveyor::Surveyor;
use super::{BulkError, Measure, Sampler};
use crate::bits::lanes::{LANES, Lanes, dispatch};
use crate::board::Board;

/// The totals of a measure over some boards. They are whole numbers, so the surveys of two ranges add up exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Survey {
    /// How many boards were measured.
    pub count: u128,
    /// The sum of their values.
    pub sum: u128,
    /// The sum of the squares of their values.
    pub sum_of_squares: u128,
}

impl Survey {
    /// The mean value. It is NaN for no boards.
    #[must_use]
    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.count as f64
    }

    /// The standard error of the mean, from the sample variance. It is NaN for fewer than two boards.
    #[must_use]
    pub fn standard_error(&self) -> f64 {
        if self.count < 2 {
            return f64::NAN;
        }
        // The squares are taken about the whole part of the mean first, exactly, so that nothing cancels in floats.
        let (whole, rest) = (self.sum / self.count, self.sum % self.count);
        let (count, about_whole) = (self.count as f64, self.sum_of_squares - whole * (self.sum + rest));
        let squares = (about_whole - rest) as f64 + rest as f64 * (self.count - rest) as f64 / count;
        libm::sqrt(squares / (count - 1.0) / count)
    }

    pub(super) fn of_one(value: u64) -> Self {
        Self { count: 1, sum: value.into(), sum_of_squares: u128::from(value).pow(2) }
    }

    /// The totals of the numbers, given as binary digits, in some of the lanes.
    pub(super) fn of_lanes(digits: &[Lanes], wanted: Lanes) -> Self {
        let (mut count, mut sum, mut squares) = (0, 0, 0);
        dispatch!(simd => {
            count = wanted.count();
            for (i, high) in digits.iter().enumerate() {
                let high = high.load(simd) & wanted.load(simd);
                let ones = Lanes::from(high).count();
                (sum, squares) = (sum + (ones << i), squares + (ones << (2 * i)));
                for (j, low) in digits[..i].iter().enumerate() {
                    squares += Lanes::from(high & low.load(simd)).count() << (i + j + 1);
                }
            }
        });
        Self { count: count.into(), sum: sum.into(), sum_of_squares: squares.into() }
    }
}

impl Add for Survey {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            sum_of_squares: self.sum_of_squares + other.sum_of_squares,
        }
    }
}

impl Sum for Survey {
    fn sum<I: Iterator<Item = Self>>(surveys: I) -> Self {
        surveys.fold(Self::default(), Add::add)
    }
}

impl<B: Board> Sampler<B> {
    /// Takes a measure of the boards with these numbers, on all cores if the `rayon` feature is on. Its memory does
    /// not grow with the range.
    ///
    /// # Errors
    /// As [`Measure::check`].
    pub fn survey(&self, measure: &Measure, range: impl RangeBounds<u64>) -> Result<Survey, BulkError> {
        self.survey_with_progress(measure, range, |_| {})
    }

    /// [`Self::survey`], which tells `progress` how many boards each finished piece had.
    ///
    /// # Errors
    /// As [`Measure::check`].
    pub fn survey_with_progress(
        &self,
        measure: &Measure,
        range: impl RangeBounds<u64>,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Survey, BulkError> {
        measure.check(&self.board)?;
        let take = |surveyor: &mut Surveyor<'_, B>, piece| {
            let survey = surveyor.survey(measure, piece);
            progress(survey.count as u64);
            survey
        };
        let range = span(range);
        let graph = stack::graph_if_faster(self, measure, range.end - range.start);
        let pieces = self.pieces(range, if graph.is_some() { LANES } else { self.block_len() });
        let surveyor = || Surveyor::new(self).stacking(graph);
        #[cfg(feature = "rayon")]
        return Ok(pieces.par_bridge().map_init(surveyor, take).sum());
        #[cfg(not(feature = "rayon"))]
        Ok(pieces.scan(surveyor(), |surveyor, piece| Some(take(surveyor, piece))).sum())
    }

    /// Cuts a range between blocks, into pieces that are worth handing out and yet keep all cores busy to the end.
    fn pieces(&self, range: Range<u128>, block_len: usize) -> impl Iterator<Item = Range<u128>> + Send + use<B> {
        let most = (1 << 23) / self.board.cell_total() as u128;
        let len = ((range.end - range.start) / 256).clamp(1, most).next_multiple_of(block_len as u128);
        let numbers = range.start / len..if range.is_empty() { 0 } else { range.end.div_ceil(len) };
        numbers.map(move |piece| (piece * len).max(range.start)..((piece + 1) * len).min(range.end))
    }
}
