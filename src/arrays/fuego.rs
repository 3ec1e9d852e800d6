//! The padded array of the Fuego Go library, with its exact numbers.
//!
//! A point is `20 * row + column`, both from 1 and with row 1 at the bottom, at every size up to 19. One column of
//! border serves both sides.
//!
//! ```text
//! 400 401 402 … 419 420
//! 380 381 382 … 399        19
//!  ⋮                        ⋮
//!  40  41  42 …  59         2
//!  20  21  22 …  39         1
//!   0   1   2 …  19
//!       A   B …   T
//! ```
//!
//! ```
//! use bitlattice::{arrays::fuego, prelude::*};
//!
//! let mut stones = fuego::Array::numbered(&Square::<9>, '.', '#')?;
//! let a1 = fuego::Point::new(1, 1).unwrap();
//! stones[a1.north()] = 'X';
//! assert_eq!(a1.neighbours().map(|point| stones[point]), ['#', '#', '.', 'X']);
//! assert_eq!((a1.number(), Square::<9>.cell(a1)?.index()), (21, 72));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt;

use super::mailbox::step;
use super::{Mailbox, padding::Padding};
use crate::board::{Address, Board, Cell, CellSet, Cells, Misfit};
use crate::lattice::ColRow;

/// A point of Fuego as it is usually built, for boards of up to 19 by 19.
pub type Point = PointUpTo<19>;

/// A value for each of Fuego's 421 points. Make one with [`Mailbox::numbered`].
pub type Array<B, T> = Mailbox<B, T, Point>;

/// A point, on the board or its border, of a Fuego that is built for boards of up to `MAX` by `MAX`.
///
/// Arithmetic never tests a range: a step off the board lands on the border, and a step from there means nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PointUpTo<const MAX: usize>(usize);

impl<const MAX: usize> PointUpTo<MAX> {
    /// The offset of one step east.
    pub const WEST_EAST: usize = 1;
    /// The offset of one step north.
    pub const NORTH_SOUTH: usize = MAX + 1;
    /// The length of the array.
    pub const SLOTS: usize = slots(MAX);
    /// The number that stands for a pass. It is no point.
    pub const PASS: usize = pass(MAX);
    /// The offsets of the neighbours, in Fuego's order.
    pub const NEIGHBOURS: [isize; 4] = [-Self::UP, -1, 1, Self::UP];
    /// The offsets of the diagonals, in Fuego's order.
    pub const DIAGONALS: [isize; 4] = [-Self::UP - 1, -Self::UP + 1, Self::UP - 1, Self::UP + 1];
    const UP: isize = Self::NORTH_SOUTH as isize;

    /// The point in that column and row, if both are from 1 to `MAX`.
    #[inline]
    #[must_use]
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if is_within(column, row, MAX) { Some(Self(Self::NORTH_SOUTH * row + column)) } else { None }
    }

    /// The point with Fuego's number, if that is in the array.
    #[inline]
    #[must_use]
    pub const fn from_number(number: usize) -> Option<Self> {
        if number < Self::SLOTS { Some(Self(number)) } else { None }
    }

    /// Fuego's number for the point.
    #[inline]
    #[must_use]
    pub const fn number(self) -> usize {
        self.0
    }

    /// The column, from 1 at the left. The border's is 0.
    #[inline]
    #[must_use]
    pub const fn column(self) -> usize {
        self.0 % Self::NORTH_SOUTH
    }

    /// The row, from 1 at the bottom.
    #[inline]
    #[must_use]
    pub const fn row(self) -> usize {
        self.0 / Self::NORTH_SOUTH
    }

    /// The point above.
    #[inline]
    #[must_use]
    pub fn north(self) -> Self {
        step(self, Self::UP)
    }

    /// The point to the right.
    #[inline]
    #[must_use]
    pub fn east(self) -> Self {
        step(self, 1)
    }

    /// The point below.
    #[inline]
    #[must_use]
    pub fn south(self) -> Self {
        step(self, -Self::UP)
    }

    /// The point to the left.
    #[inline]
    #[must_use]
    pub fn west(self) -> Self {
        step(self, -1)
    }

    /// The points at [`Self::NEIGHBOURS`].
    #[inline]
    #[must_use]
    pub fn neighbours(self) -> [Self; 4] {
        [self.south(), self.west(), self.east(), self.north()]
    }

    /// The points at [`Self::DIAGONALS`].
    #[inline]
    #[must_use]
    pub fn diagonals(self) -> [Self; 4] {
        [self.south().west(), self.south().east(), self.north().west(), self.north().east()]
    }

    /// Whether the point is on the board of that size. No point is on a board larger than `MAX`.
    #[inline]
    #[must_use]
    pub const fn is_on(self, size: usize) -> bool {
        size <= MAX && is_within(self.column(), self.row(), size)
    }

    /// The distance from the rim, from 1, if the point is on the board of that size.
    #[inline]
    #[must_use]
    pub fn line(self, size: usize) -> Option<usize> {
        let inward = |place: usize| place.min(size + 1 - place);
        self.is_on(size).then(|| inward(self.column()).min(inward(self.row())))
    }

    /// Where a rotation takes the point, if it is on the board of that size.
    #[inline]
    #[must_use]
    pub fn rotated(self, rotation: Rotation, size: usize) -> Option<Self> {
        let (c, r) = self.is_on(size).then(|| (self.column(), self.row()))?;
        let (far_c, far_r) = (size + 1 - c, size + 1 - r);
        let images = [(c, r), (far_c, r), (c, far_r), (r, c), (far_r, c), (r, far_c), (far_c, far_r), (far_r, far_c)];
        let (column, row) = images[rotation.number()];
        Self::new(column, row)
    }
}

const fn is_within(column: usize, row: usize, size: usize) -> bool {
    column.wrapping_sub(1) < size && row.wrapping_sub(1) < size
}

const fn slots(max: usize) -> usize {
    max * max + 3 * (max + 1)
}

/// The number of a pass, in a Fuego that is built for boards of up to `max` by `max`.
pub(crate) const fn pass(max: usize) -> usize {
    slots(max) + 1
}

/// One of the eight symmetries of a square board, by Fuego's number for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rotation(u8);

impl Rotation {
    /// Rotations 0 to 7. The first moves nothing.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The place in [`Self::ALL`].
    #[must_use]
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// The rotation that undoes this one. Only the two quarter turns, 4 and 5, are not their own.
    #[must_use]
    pub const fn inverse(self) -> Self {
        if self.0 / 2 == 2 { Self(self.0 ^ 1) } else { self }
    }
}

/// The cells on one line of a board. Line 1 is the rim, and a line that the board does not have is empty.
pub fn line<B: Board>(board: &B, line: usize) -> CellSet<B> {
    line.checked_sub(1).and_then(|depth| board.layers().nth(depth)).unwrap_or_else(|| CellSet::empty(board))
}

impl<const MAX: usize> super::Point for PointUpTo<MAX> {
    #[inline(always)]
    fn index(self) -> usize {
        self.0
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Self(index)
    }

    fn padding(board: &impl Board) -> Result<Padding, Misfit> {
        if !board.cells().all(|cell| Self::of(board, cell).is_some()) {
            return Err(Misfit::new("Fuego's array", board, "squares, with no side over its maximum size"));
        }
        let up = Self::UP as i64;
        Ok(Padding { origin: up * bottom(board) + 1, steps: [1, -up], len: Self::SLOTS })
    }
}

/// The row that lies just below a square board, which Fuego calls row 0.
#[inline]
fn bottom(board: &impl Board) -> i64 {
    let layout = board.slot_layout::<Cells>();
    layout.top + layout.height as i64
}

impl<const MAX: usize> Address<Cells> for PointUpTo<MAX> {
    #[inline]
    fn locate<B: Board>(self, board: &B) -> Option<Cell<B>> {
        let row = self.is_on(MAX).then(|| bottom(board) - self.row() as i64)?;
        ColRow::new(self.column() as i32 - 1, row.try_into().ok()?).locate(board)
    }

    #[inline]
    fn of<B: Board>(board: &B, cell: Cell<B>) -> Option<Self> {
        let ColRow { column, row } = ColRow::of(board, cell)?;
        Self::new(usize::try_from(column).ok()? + 1, (bottom(board) - i64::from(row)) as usize)
    }
}

/// Fuego's number.
impl<const MAX: usize> fmt::Display for PointUpTo<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
