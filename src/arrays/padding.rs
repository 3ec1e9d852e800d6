//! Where a board's cells lie in a padded array.

use alloc::collections::BTreeMap;

use crate::board::Board;
use crate::lattice::site::{Frame, Site};

/// A cell's slot is `origin + q * steps[0] + r * steps[1]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Padding {
    pub(super) origin: i64,
    pub(super) steps: [i64; 2],
    pub(super) len: usize,
}

impl Padding {
    /// The array of least stride in which no cell's neighbour, nor a square's diagonal, falls outside it or on another cell.
    pub(super) fn tightest(board: &impl Board) -> Self {
        // The lines of cells that are straight in the array: columns on a flat-top board, and otherwise rows.
        let by_column = board.page_frame() == Frame::Flat;
        let mut lines: BTreeMap<i64, (i64, i64)> = BTreeMap::new();
        for Site { q, r, .. } in board.cells().map(|cell| cell.site_on(board)) {
            let (line, along) = if by_column { (q, r) } else { (r, q) };
            let ends = lines.entry(line).or_insert((along, along));
            *ends = (ends.0.min(along), ends.1.max(along));
        }
        // Each line needs a border one longer at both ends, in its own place and in the places beside it.
        let borders = || {
            let around =
                |(&line, &(first, last)): (&i64, &(i64, i64))| [-1, 0, 1].map(|by| (line + by, first - 1, last + 1));
            lines.iter().flat_map(around)
        };
        let mut stride = 2;
        for (line, first, last) in borders() {
            if let Some((next, &(next_first, _))) = lines.range(line + 1..).next() {
                stride = stride.max((last - next_first) / (next - line) + 1);
            }
            if let Some((before, &(_, before_last))) = lines.range(..line).next_back() {
                stride = stride.max((before_last - first) / (line - before) + 1);
            }
        }
        let start = borders().map(|(line, first, _)| line * stride + first).min().unwrap_or(0);
        let end = borders().map(|(line, _, last)| line * stride + last).max().unwrap_or(0);
        Self {
            origin: -start,
            steps: if by_column { [stride, 1] } else { [1, stride] },
            len: (end - start) as usize + 1,
        }
    }

    #[inline]
    pub(super) fn offset(&self, step: Site) -> i64 {
        step.q * self.steps[0] + step.r * self.steps[1]
    }

    #[inline]
    pub(super) fn slot(&self, cell: Site) -> usize {
        (self.origin + self.offset(cell)) as usize
    }
}
