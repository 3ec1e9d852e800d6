//! Writes a sampler's boards as text straight from their planes, with no position in between.

use alloc::{vec, vec::Vec};
use core::{fmt, ops::RangeBounds};

use fearless_simd::{Simd, prelude::*, u64x8};
use smallvec::SmallVec;

use super::Sampler;
use super::block::{Block, Packing, blocks_of, lanes_in};
use super::planes::Planes;
use super::sampler::span;
use crate::bits::columns::{Column, Columns, digit_of};
use crate::bits::lanes::{LANES, dispatch};
use crate::board::Board;
use crate::notation::{PositionText, label::EMPTY};

/// Writes ranges of a sampler's boards, several times faster than a [`PositionText`] does one by one. It keeps its
/// buffers from one range to the next, so give each thread its own.
///
/// ```
/// use bitlattice::{bulk::Writer, notation::PositionText, prelude::*};
///
/// let (sampler, text) = (Sampler::new(Square::<2>, Fill::density(1.0)?)?, PositionText::new(&Square));
/// let mut lines = Vec::new();
/// Writer::lines(&sampler, &text).write(0..2, &mut lines);
/// assert_eq!(lines, b"XX/XX\nXX/XX\n");
/// # Ok::<(), bitlattice::bulk::BulkError>(())
/// ```
pub struct Writer<'a, B: Board> {
    block: Block<'a, B>,
    text: &'a PositionText<B>,
    as_lines: bool,
    flips: Vec<Flip>,
    /// Across many boards: the cell of each column, and room to turn them.
    cells: Vec<Option<u32>>,
    columns: Columns,
    /// Along one board: the cells of each flip, end to end.
    sets: Vec<u64>,
}

impl<'a, B: Board> Writer<'a, B> {
    /// It writes each board as [`PositionText::write`] does, and then a line feed.
    ///
    /// # Panics
    /// If the two are of `DynBoard`s of different shapes.
    pub fn lines(sampler: &'a Sampler<B>, text: &'a PositionText<B>) -> Self {
        Self::new(sampler, text, true)
    }

    /// It writes the boards end to end, each as [`PositionText::write_cells`] does.
    ///
    /// # Panics
    /// If the two are of `DynBoard`s of different shapes.
    pub fn cells(sampler: &'a Sampler<B>, text: &'a PositionText<B>) -> Self {
        Self::new(sampler, text, false)
    }

    fn new(sampler: &'a Sampler<B>, text: &'a PositionText<B>, as_lines: bool) -> Self {
        let (board, flips) = (&sampler.board, Flip::all(&sampler.fill.labels));
        assert!(text.board == *board, "the text of {} is not that of {}", text.board.spec(), board.spec());
        let (cells, sets) = match sampler.packing {
            Packing::Across(_) => (text.columns(as_lines), Vec::new()),
            Packing::Along(_) => (Vec::new(), vec![0; flips.len() * board.cell_total().next_multiple_of(LANES) / 64]),
        };
        Self { block: Block::new(sampler), text, as_lines, flips, cells, columns: Columns::new(), sets }
    }

    /// Appends the boards with these numbers.
    pub fn write(&mut self, range: impl RangeBounds<u64>, out: &mut Vec<u8>) {
        let (range, Self { block, text, as_lines, flips, cells, columns, sets }) = (span(range), self);
        match &block.sampler.packing {
            Packing::Across(graph) => {
                for number in blocks_of(&range) {
                    let lanes = lanes_in(&range, number);
                    let planes = block.draw_across(graph, number, lanes.clone());
                    let fill = |first, columns: &mut [Column]| spell(flips, planes, &cells[first..], columns);
                    columns.write(cells.len() + usize::from(*as_lines), lanes, out, fill);
                }
            }
            Packing::Along(_) => {
                for index in range {
                    let planes = block.draw_along(index as u64);
                    unite(flips, planes, sets);
                    let flips = flips.iter().map(|flip| flip.digits).zip(sets.chunks_exact(8 * planes.depth));
                    text.spell::<false>(flips.collect::<SmallVec<[_; 8]>>().iter().copied(), out, *as_lines);
                    out.extend(as_lines.then_some(b'\n'));
                }
            }
        }
    }
}

impl<B: Board> fmt::Debug for Writer<'_, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer").field("sampler", self.block.sampler).finish_non_exhaustive()
    }
}

/// Some binary digits in which some labels differ from [`EMPTY`].
struct Flip {
    digits: u8,
    labels: Vec<u8>,
}

impl Flip {
    /// Flips that together turn [`EMPTY`] into each label: one for each label, or if that is fewer, for each digit.
    fn all(labels: &[u8]) -> Vec<Self> {
        let of_digit = |digits: u8| Self {
            digits,
            labels: labels.iter().copied().filter(|label| (label ^ EMPTY) & digits != 0).collect(),
        };
        let mut by_digit: Vec<Self> = Vec::new();
        for flip in (0..8).map(|digit| of_digit(1 << digit)).filter(|flip| !flip.labels.is_empty()) {
            match by_digit.iter_mut().find(|earlier| earlier.labels == flip.labels) {
                Some(earlier) => earlier.digits |= flip.digits,
                None => by_digit.push(flip),
            }
        }
        let by_label = labels.iter().map(|&label| Self { digits: label ^ EMPTY, labels: vec![label] });
        if by_digit.len() < labels.len() { by_digit } else { by_label.collect() }
    }

    /// Where it applies, at one place of the planes.
    #[inline(always)]
    fn at<S: Simd>(&self, simd: S, planes: &Planes, place: usize) -> u64x8<S> {
        let mut union = u64x8::splat(simd, 0);
        for &label in &self.labels {
            union |= planes.of(label)[place].load(simd);
        }
        union
    }
}

/// Sets columns to the characters of their cells in 512 boards. One past the last of `cells` ends the line.
fn spell(flips: &[Flip], planes: &Planes, cells: &[Option<u32>], columns: &mut [Column]) {
    dispatch!(simd => {
        for (number, column) in columns.iter_mut().enumerate() {
            let (byte, flips, cell) = match cells.get(number) {
                Some(&Some(cell)) => (EMPTY, flips, cell),
                Some(None) => (b'/', &[][..], 0),
                None => (b'\n', &[][..], 0),
            };
            for (digit, lanes) in column.iter_mut().enumerate() {
                *lanes = digit_of(simd, byte, digit).into();
            }
            for flip in flips {
                let (flipped, mut digits) = (flip.at(simd, planes, cell as usize), flip.digits);
                while digits != 0 {
                    let lanes = &mut column[digits.trailing_zeros() as usize];
                    (*lanes, digits) = ((lanes.load(simd) ^ flipped).into(), digits & (digits - 1));
                }
            }
        }
    });
}

/// Sets `sets`, end to end, to the cells of one large board that each flip applies to.
fn unite(flips: &[Flip], planes: &Planes, sets: &mut [u64]) {
    dispatch!(simd => {
        for (flip, set) in flips.iter().zip(sets.as_chunks_mut::<8>().0.chunks_exact_mut(planes.depth)) {
            for (place, words) in set.iter_mut().enumerate() {
                *words = flip.at(simd, planes, place).to_array();
            }
        }
    });
}
