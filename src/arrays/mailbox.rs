//! A board in one array, with a border all round.

use alloc::{boxed::Box, sync::Arc, vec, vec::Vec};
use core::{fmt, marker::PhantomData, ops};

use super::padding::Padding;
use crate::board::{Board, Cell, CellSet, Id, Misfit};
use crate::lattice::Side;
use crate::tables::NONE;

/// A place in a [`Mailbox`]: a [`MailboxPoint`], or one of Fuego's points.
pub trait Point: Copy {
    /// The place in the array. Beyond the border it is past the array's end.
    fn index(self) -> usize;
    #[doc(hidden)]
    fn from_index(index: usize) -> Self;
    #[doc(hidden)]
    fn padding(board: &impl Board) -> Result<Padding, Misfit>;
}

/// A place in a [`Mailbox`] whose stride is the least that its board allows. It is a bare number, and means
/// nothing in the mailbox of another shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MailboxPoint(usize);

impl Point for MailboxPoint {
    #[inline(always)]
    fn index(self) -> usize {
        self.0
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Self(index)
    }

    fn padding(board: &impl Board) -> Result<Padding, Misfit> {
        Ok(Padding::tightest(board))
    }
}

/// A value for each cell, in an array with a border of one value all round and in any holes.
///
/// A neighbour is a constant offset away. Every neighbour of a cell, and every diagonal of a square, is in the array,
/// so a walk tests the value that it finds and never the coordinates. A step onward from the border means nothing.
///
/// ```
/// use bitlattice::{arrays::Mailbox, prelude::*};
///
/// let mut stones = Mailbox::new(&Rhombus::<11>, '.', '#')?;
/// let corner = stones.point(Rhombus.cell(0)?);
/// stones[corner] = 'X';
/// assert_eq!(stones.neighbours(corner).map(|point| stones[point]).collect::<String>(), "#..###");
/// assert_eq!(stones.select(|&stone| stone == 'X'), CellSet::from_indices(&[0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// Indexing panics beyond the border, as it does past the end of a slice. [`Self::get`] does not.
#[derive(Clone)]
pub struct Mailbox<B: Board, T, P = MailboxPoint> {
    board: B,
    values: Box<[T]>,
    /// The offset across each side.
    sides: [isize; 6],
    /// The offset through each corner of a square.
    corners: [isize; 4],
    places: Arc<Places>,
    points: PhantomData<P>,
}

/// The two ways between cells and the array, which clones share.
struct Places {
    of_cell: Vec<u32>,
    cell_at: Vec<u32>,
}

impl<B: Board, T: Clone> Mailbox<B, T> {
    /// The mailbox of least stride for a board, with `inside` on every cell and `border` around them.
    ///
    /// # Errors
    /// If the board is a torus, which has no place for a border.
    pub fn new(board: &B, inside: T, border: T) -> Result<Self, Misfit> {
        Self::numbered(board, inside, border)
    }
}

impl<B: Board, T: Clone, P: Point> Mailbox<B, T, P> {
    /// A mailbox that is numbered by another type of point, such as [`fuego::Point`](super::fuego::Point).
    ///
    /// # Errors
    /// If that numbering does not suit the board, or the board is a torus.
    pub fn numbered(board: &B, inside: T, border: T) -> Result<Self, Misfit> {
        Misfit::unless_flat("a mailbox", board)?;
        let padding = P::padding(board)?;
        let of_cell: Vec<_> = board.cells().map(|cell| padding.slot(cell.site_on(board)) as u32).collect();
        let (mut values, mut cell_at) = (vec![border; padding.len], vec![NONE; padding.len]);
        for (cell, &slot) in (0..).zip(&of_cell) {
            (values[slot as usize], cell_at[slot as usize]) = (inside.clone(), cell);
        }
        let offset =
            |direction| padding.offset(board.lattice().step(direction % (2 * board.lattice().degree()))) as isize;
        Ok(Self {
            board: board.clone(),
            values: values.into(),
            sides: core::array::from_fn(|side| offset(2 * side + 1)),
            corners: core::array::from_fn(|corner| offset(2 * corner)),
            places: Arc::new(Places { of_cell, cell_at }),
            points: PhantomData,
        })
    }

    /// Puts a value on each cell of a set.
    #[track_caller]
    pub fn fill(&mut self, cells: &CellSet<B>, value: T) {
        for cell in cells.on(&self.board).iter_unordered() {
            let point = self.point(cell);
            self[point] = value.clone();
        }
    }
}

impl<B: Board, T, P: Point> Mailbox<B, T, P> {
    /// Where a cell lies.
    #[inline]
    #[track_caller]
    pub fn point(&self, cell: Cell<B>) -> P {
        P::from_index(self.places.of_cell[cell.index_on(&self.board)] as usize)
    }

    /// The cell at a point, unless that is on the border or beyond.
    #[inline]
    pub fn cell(&self, point: P) -> Option<Cell<B>> {
        self.places.cell_at.get(point.index()).filter(|&&index| index != NONE).map(|&index| Id::on(&self.board, index))
    }

    /// The points of all the cells, in index order.
    #[inline]
    pub fn points(&self) -> impl ExactSizeIterator<Item = P> + Clone {
        self.places.of_cell.iter().map(|&index| P::from_index(index as usize))
    }

    /// The point across one side.
    ///
    /// # Panics
    /// If `side` belongs to the other lattice.
    #[inline]
    #[track_caller]
    pub fn neighbour(&self, point: P, side: impl Into<Side>) -> P {
        step(point, self.sides[side.into().index_on(self.board.lattice())])
    }

    /// The points across all the sides, clockwise.
    #[inline]
    pub fn neighbours(&self, point: P) -> impl ExactSizeIterator<Item = P> + Clone + use<B, T, P> {
        let sides = self.sides;
        (0..self.board.lattice().degree()).map(move |side| step(point, sides[side]))
    }

    /// The points through the corners of a square, clockwise. A hex's diagonals lie beyond the border, so it has none.
    #[inline]
    pub fn diagonals(&self, point: P) -> impl ExactSizeIterator<Item = P> + Clone + use<B, T, P> {
        let corners = self.corners;
        (0..if self.board.lattice().degree() == 4 { 4 } else { 0 }).map(move |corner| step(point, corners[corner]))
    }

    /// The value at a point, unless that is beyond the array.
    #[inline]
    pub fn get(&self, point: P) -> Option<&T> {
        self.values.get(point.index())
    }

    /// The whole array, border included.
    #[inline]
    pub fn as_slice(&self) -> &[T] {
        &self.values
    }

    /// The set of the cells whose values pass a test.
    #[inline]
    pub fn select(&self, mut test: impl FnMut(&T) -> bool) -> CellSet<B> {
        CellSet::from_fn(&self.board, |cell| test(&self[self.point(cell)]))
    }
}

/// A step before the array's start gives an index that no array has.
#[inline(always)]
pub(super) fn step<P: Point>(point: P, offset: isize) -> P {
    P::from_index(point.index().wrapping_add_signed(offset))
}

impl<B: Board, T, P: Point> ops::Index<P> for Mailbox<B, T, P> {
    type Output = T;

    #[inline(always)]
    #[track_caller]
    fn index(&self, point: P) -> &T {
        &self.values[point.index()]
    }
}

impl<B: Board, T, P: Point> ops::IndexMut<P> for Mailbox<B, T, P> {
    #[inline(always)]
    #[track_caller]
    fn index_mut(&mut self, point: P) -> &mut T {
        &mut self.values[point.index()]
    }
}

impl<B: Board, T: PartialEq, P> PartialEq for Mailbox<B, T, P> {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.values == other.values
    }
}

impl<B: Board, T: Eq, P> Eq for Mailbox<B, T, P> {}

/// Draws the cells' values.
impl<B: Board, T: fmt::Debug, P: Point> fmt::Debug for Mailbox<B, T, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::board::draw(f, &self.board, |cell| alloc::format!("{:?}", self[self.point(cell)]))
    }
}
