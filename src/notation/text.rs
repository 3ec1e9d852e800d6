//! Reads and writes position text, 64 bytes at a time.

use alloc::{string::String, vec::Vec};

use fearless_simd::{Simd, mask8x64, prelude::*, u8x64};

use super::label::{EMPTY, LABELS, OTHERS, label};
use super::spans::{Span, row_starts, spans};
use super::{ParseError, Position, Problem};
use crate::bits::gaps::{deposit, extract};
use crate::bits::{lanes::dispatch, words};
use crate::board::Board;

const CHUNK: usize = 64;

/// Reads and writes many positions of one board, reusing the caller's buffers.
///
/// ```
/// use bitlattice::{notation::PositionText, prelude::*};
///
/// let (text, mut position) = (PositionText::new(&Triangle::<3>), Position::empty(&Triangle::<3>));
/// assert!(!text.read(b"# a comment", &mut position)?);
/// assert!(text.read(b"a b c  d e  f\r\n", &mut position)?);
///
/// let mut line = Vec::new();
/// text.write(&position, &mut line);
/// assert_eq!(line, b"ABC/DE/F");
/// # Ok::<(), bitlattice::notation::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PositionText<B: Board> {
    pub(crate) board: B,
    spans: Vec<Span>,
    row_starts: Vec<usize>,
    cells: usize,
    len: usize,
}

impl<B: Board> PositionText<B> {
    /// The reader and writer for a board.
    #[must_use]
    pub fn new(board: &B) -> Self {
        let (row_starts, cells) = (row_starts(board), board.cell_total());
        Self {
            board: board.clone(),
            spans: spans(board, &row_starts),
            cells,
            len: cells + row_starts.len() - 2,
            row_starts,
        }
    }

    /// How many bytes [`Self::write`] writes.
    #[must_use]
    pub fn line_len(&self) -> usize {
        self.len
    }

    /// Appends a position's text, with no line ending.
    ///
    /// # Panics
    /// If the position is of a `DynBoard` of another shape.
    pub fn write(&self, position: &Position<B>, text: &mut Vec<u8>) {
        self.encode(position, text, true);
    }

    /// Appends the character of each cell, with no `/` between rows.
    ///
    /// # Panics
    /// If the position is of a `DynBoard` of another shape.
    pub fn write_cells(&self, position: &Position<B>, text: &mut Vec<u8>) {
        self.encode(position, text, false);
    }

    fn encode(&self, position: &Position<B>, text: &mut Vec<u8>, slashes: bool) {
        position.check_board(&self.board);
        let flips = position.sets.iter().map(|(label, cells)| (label ^ EMPTY, cells.bits()));
        self.spell::<true>(flips, text, slashes);
    }

    /// Appends a line in which each cell starts as [`EMPTY`]. Each of `flips` then flips some bits of the character, in
    /// the cells of a set. Those sets have a bit for each slot, or else for each index.
    pub(crate) fn spell<'a, const BY_SLOT: bool>(
        &self,
        flips: impl Iterator<Item = (u8, &'a [u64])> + Clone,
        text: &mut Vec<u8>,
        slashes: bool,
    ) {
        let start = text.len();
        text.resize(start + self.len + CHUNK, 0);
        let line = &mut text[start..];
        dispatch!(simd => {
            for span in &self.spans {
                let (start, columns, slashes) = span.in_line(slashes);
                let mut chunk = u8x64::splat(simd, EMPTY) ^ only_at(simd, slashes, EMPTY ^ b'/');
                for (flip, cells) in flips.clone() {
                    let bits = match BY_SLOT {
                        true => extract(simd, words::field(cells, span.slot as usize, 64), span.slots),
                        false => words::field(cells, span.index as usize, 64),
                    };
                    chunk ^= only_at(simd, deposit(simd, bits, columns), flip);
                }
                // The next span overwrites what this one writes past its end.
                chunk.store_slice(&mut line[start..][..CHUNK]);
            }
        });
        text.truncate(start + if slashes { self.len } else { self.cells });
    }

    /// For each byte of a line, the cell that it stands for, or `None` if it is a slash.
    #[cfg(feature = "bulk")]
    pub(crate) fn columns(&self, slashes: bool) -> Vec<Option<u32>> {
        let mut columns = Vec::with_capacity(self.len);
        for row in self.row_starts.windows(2) {
            columns.extend((slashes && row[0] > 0).then_some(None));
            columns.extend((row[0] as u32..row[1] as u32).map(Some));
        }
        columns
    }

    /// Reads one line of UTF-8 into `position`, and says whether it held one: a blank line, or one that starts with
    /// `#`, does not.
    ///
    /// Letter case, spaces, tabs, the line's ending and a byte-order mark make no difference. Any `/` may be left out.
    ///
    /// # Errors
    /// If the line is anything else. `position` then holds no useful value.
    ///
    /// # Panics
    /// If `position` is of a `DynBoard` of another shape.
    pub fn read(&self, line: &[u8], position: &mut Position<B>) -> Result<bool, ParseError> {
        if board_in_line(line)?.is_some() { self.read_cells(line, position).map(|()| true) } else { Ok(false) }
    }

    pub(super) fn read_cells(&self, line: &[u8], position: &mut Position<B>) -> Result<(), ParseError> {
        position.check_board(&self.board);
        // Files mostly hold lines that need no tidying, with labels that earlier lines have had.
        if !self.decode(line.trim_ascii_end(), position) {
            // Each set is as large as the board, so a line that is too short gets none.
            if line.len() >= self.cells {
                add_labels(line, position);
            }
            if !self.decode(line.trim_ascii_end(), position) {
                assert!(self.decode(&self.tidy(line)?, position), "a tidied line has only known labels");
            }
        }
        Ok(())
    }

    /// Reads a line that has all its slashes or none, and only labels that `position` has a set for.
    fn decode(&self, line: &[u8], position: &mut Position<B>) -> bool {
        if line.len() != self.len && line.len() != self.cells {
            return false;
        }
        let mut padded = [0; CHUNK];
        let bytes = if line.len() >= CHUNK {
            line
        } else {
            padded[..line.len()].copy_from_slice(line);
            &padded
        };
        position.sets.iter_mut().for_each(|(_, cells)| cells.clear());
        let slashes = line.len() > self.cells;
        let (others, named) = match &mut position.sets[..] {
            [named @ .., (OTHERS, others)] => (Some(others.bits_mut()), named),
            named => (None, named),
        };
        dispatch!(simd => {
            let (mut wrong, mut others) = (0, others);
            for span in &self.spans {
                let (start, columns, slashes) = span.in_line(slashes);
                // The last chunks start early, so as to end within the line.
                let early = start.saturating_sub(bytes.len() - CHUNK);
                let (columns, slashes) = (columns << early, slashes << early);
                let chunk = capitals(u8x64::from_slice(simd, &bytes[start - early..][..CHUNK]));
                let mut unknown = columns & !chunk.simd_eq(EMPTY).to_bitmask();
                for (label, cells) in &mut *named {
                    let bits = chunk.simd_eq(*label).to_bitmask();
                    add(simd, cells.bits_mut(), span, bits, columns);
                    unknown &= !bits;
                }
                if let Some(others) = others.as_mut().filter(|_| unknown != 0) {
                    add(simd, others, span, unknown, columns);
                    unknown &= !labels_among(chunk);
                }
                wrong |= unknown | slashes & !chunk.simd_eq(b'/').to_bitmask();
            }
            wrong == 0
        })
    }

    /// Checks a line, and gives its labels alone.
    fn tidy(&self, line: &[u8]) -> Result<Vec<u8>, ParseError> {
        let line = String::from_utf8_lossy(trimmed(line));
        let mut cells = Vec::with_capacity(self.cells);
        let (mut last_slash, mut too_many_at, mut end) = (0, None, 1);
        for (column, character) in (1..).zip(line.chars()) {
            end = column + 1;
            match character {
                ' ' | '\t' => {}
                '\r' => return Err(ParseError { column, problem: Problem::CarriageReturn }),
                '/' if cells.len() > self.cells => {}
                '/' => {
                    self.check_slash(cells.len(), last_slash).map_err(|problem| ParseError { column, problem })?;
                    last_slash = cells.len();
                }
                _ => {
                    let label = label(character).map_err(|bad| ParseError { column, problem: Problem::Label(bad) })?;
                    if cells.len() == self.cells {
                        too_many_at = Some(column);
                    }
                    cells.push(label);
                }
            }
        }
        if cells.len() != self.cells {
            let problem = Problem::Count { found: cells.len(), expected: self.cells };
            return Err(ParseError { column: too_many_at.unwrap_or(end), problem });
        }
        Ok(cells)
    }

    /// Checks a slash that follows `cells` cells, when the one before it followed `last_slash`.
    fn check_slash(&self, cells: usize, last_slash: usize) -> Result<(), Problem> {
        // A slash after a cell belongs to that cell's row. Any other opens the next row, if there is one.
        let cell = if cells > last_slash { cells - 1 } else { cells.min(self.cells - 1) };
        let row = self.row_starts.partition_point(|&start| start <= cell) - 1;
        let found = if cells > last_slash { cells - self.row_starts[row] } else { 0 };
        let expected = self.row_starts[row + 1] - self.row_starts[row];
        if found == expected { Ok(()) } else { Err(Problem::Slash { row: row + 1, found, expected }) }
    }
}

/// Gives a position a set for each label in a line.
fn add_labels<B: Board>(line: &[u8], position: &mut Position<B>) {
    let mut is_there = [false; 256];
    line.iter().for_each(|&byte| is_there[usize::from(byte)] = true);
    for label in LABELS.into_iter().flat_map(|(first, last)| first..last + 1).filter(|&label| label != EMPTY) {
        if is_there[usize::from(label)] | is_there[usize::from(label.to_ascii_lowercase())] {
            position.cells_mut(label);
        }
    }
}

/// The board that a line of a file holds, which is the line without its byte-order mark and ending. A blank line, or
/// one that starts with `#`, holds none.
///
/// # Errors
/// If a comment has a carriage return within it. A whole file with such line endings could otherwise pass for one.
#[inline]
pub fn board_in_line(line: &[u8]) -> Result<Option<&[u8]>, ParseError> {
    let line = trimmed(line);
    match line.trim_ascii_start() {
        [] => Ok(None),
        [b'#', ..] => match String::from_utf8_lossy(line).chars().position(|found| found == '\r') {
            Some(place) => Err(ParseError { column: place + 1, problem: Problem::CarriageReturn }),
            None => Ok(None),
        },
        _ => Ok(Some(line)),
    }
}

/// Any line may have a byte-order mark, since files that were joined have one at the start of each.
#[inline]
fn trimmed(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii_end()
}

/// A byte at each of some columns, and zeros elsewhere.
#[inline(always)]
fn only_at<S: Simd>(simd: S, columns: u64, byte: u8) -> u8x64<S> {
    words::unpacked(simd, columns) & byte
}

/// Adds to a set those cells of a span that have `bits` in their `columns`.
#[inline(always)]
fn add(simd: impl Simd, set: &mut [u64], span: &Span, bits: u64, columns: u64) {
    words::or_field(set, span.slot as usize, deposit(simd, extract(simd, bits, columns), span.slots));
}

#[inline(always)]
fn capitals<S: Simd>(bytes: u8x64<S>) -> u8x64<S> {
    (bytes - b'a').simd_lt(26).select(bytes - 32, bytes)
}

/// A bit for each byte that is a label.
#[inline(always)]
fn labels_among<S: Simd>(bytes: u8x64<S>) -> u64 {
    let mut found = mask8x64::splat(bytes.simd, false);
    for (first, last) in LABELS {
        found |= (bytes - first).simd_le(last - first);
    }
    found.to_bitmask()
}
