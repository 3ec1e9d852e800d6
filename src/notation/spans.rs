//! A line of position text, cut into parts that are each one word of bits, both as columns and as slots.
//!
//! ```text
//! line     a b c / d e / f        columns  X X X . X X . X
//! slots    a . b c d e . . f      slots    X . X X X X . . X
//! ```

use alloc::vec::Vec;

use crate::bits::words;
use crate::board::{Board, Cells};

/// Some cells with consecutive indices, and the slashes that follow them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    /// Those of its first cell.
    pub index: u32,
    pub slot: u32,
    column: u32,
    /// Its cells' slots and columns, counted from the first's.
    pub slots: u64,
    columns: u64,
    slashes: u64,
}

impl Span {
    /// Where it starts in a line with slashes or without, and from there the columns of its cells and of its slashes.
    #[inline(always)]
    pub fn in_line(&self, slashes: bool) -> (usize, u64, u64) {
        if slashes {
            (self.column as usize, self.columns, self.slashes)
        } else {
            (self.index as usize, u64::MAX >> self.columns.count_zeros(), 0)
        }
    }
}

/// The index at which each row that has cells starts, and then the number of cells.
pub(super) fn row_starts(board: &impl Board) -> Vec<usize> {
    let rows = board.slot_layout::<Cells>().rows.iter().filter(|row| row.len > 0);
    let starts = rows.map(|row| board.slot_layout::<Cells>().index(row.slot as usize) as usize);
    starts.chain([board.cell_total()]).collect()
}

pub(super) fn spans(board: &impl Board, row_starts: &[usize]) -> Vec<Span> {
    let (layout, mut spans) = (board.slot_layout::<Cells>(), Vec::<Span>::new());
    for (row, ends) in row_starts.windows(2).enumerate() {
        let mut index = ends[0];
        while index < ends[1] {
            let (slot, column) = (layout.slot(index) as u32, (index + row) as u32);
            let slash_after = |cells: u32| u32::from(index + cells as usize == ends[1] && ends[1] < layout.count);
            if spans.last().is_none_or(|last| slot - last.slot >= 64 || column + slash_after(1) - last.column >= 64) {
                spans.push(Span { index: index as u32, slot, column, slots: 0, columns: 0, slashes: 0 });
            }
            let span = spans.last_mut().expect("there is a span for this cell");
            let (first_slot, first_column) = (slot - span.slot, column - span.column);
            // The cells that follow with no hole go in with it, as long as they leave room for a slash.
            let unbroken = words::field(&layout.all, slot as usize, 64).trailing_ones().min((ends[1] - index) as u32);
            let cells = unbroken.min(64 - first_slot).min(63 - first_column).max(1);
            let (bits, slash) = (u64::MAX >> (64 - cells), slash_after(cells));
            span.slots |= bits << first_slot;
            span.columns |= bits << first_column;
            span.slashes |= u64::from(slash) << (first_column + cells - 1 + slash);
            index += cells as usize;
        }
    }
    spans
}
