//! Values for a hex board's hexes, edges and vertices, in three plain matrices.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::{fmt, marker::PhantomData, ops::Range};

use super::{MatrixEdge, MatrixHex, MatrixVertex};
use crate::board::{Address, Board, Cells, Edges, Id, Kind, Map, Misfit, Vertices};
use crate::lattice::Sited;

/// [`MatrixHex`], [`MatrixEdge`] or [`MatrixVertex`].
pub trait MatrixCoord: Sited + Address<Self::Kind> {
    /// The kind of element that it names.
    type Kind: Kind;
    #[doc(hidden)]
    fn xy(self) -> [i64; 2];
    #[doc(hidden)]
    fn at(x: i64, y: i64) -> Option<Self>;
}

macro_rules! matrix_coord {
    ($($name:ident: $kind:ident),+) => {$(
        impl MatrixCoord for $name {
            type Kind = $kind;

            #[inline(always)]
            fn xy(self) -> [i64; 2] {
                [self.x(), self.y()]
            }

            #[inline]
            fn at(x: i64, y: i64) -> Option<Self> {
                Self::new(x, y)
            }
        }
    )+};
}
matrix_coord!(MatrixHex: Cells, MatrixEdge: Edges, MatrixVertex: Vertices);

/// A value for each hex, each edge or each vertex of a board, in the smallest matrix that holds them.
///
/// A slot that holds nothing, or that is off the board, gives `None`. `Debug` prints the matrix with `-` there.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Matrix<C, T> {
    left: i64,
    top: i64,
    width: u64,
    height: u64,
    /// Row by row.
    slots: Box<[Option<T>]>,
    coords: PhantomData<C>,
}

impl<C: MatrixCoord, T> Matrix<C, T> {
    /// The matrix of what `value` gives for each element of a hex board, asked in index order.
    ///
    /// # Errors
    /// If the board is not of hexes, is a torus, or is so scattered or slanted that the matrix would have over 16 slots for each
    /// value, and over 4,096 in all.
    pub fn from_fn<B: Board>(board: &B, mut value: impl FnMut(Id<B, C::Kind>) -> T) -> Result<Self, Misfit> {
        Misfit::unless_flat("the matrix system", board)?;
        let misfit = |needs| Misfit::new("the matrix system", board, needs);
        let (mut least, mut most) = ([i64::MAX; 2], [i64::MIN; 2]);
        for id in board.ids() {
            let [x, y] = C::of(board, id).ok_or_else(|| misfit("hexes"))?.xy();
            (least, most) = ([least[0].min(x), least[1].min(y)], [most[0].max(x), most[1].max(y)]);
        }
        let [width, height] = [0, 1].map(|axis| most[axis].abs_diff(least[axis]) + 1);
        if width * height > (16 * board.ids::<C::Kind>().len() as u64).max(4096) {
            return Err(misfit("a board that fills a sixteenth of its matrices"));
        }
        let slots = (0..width * height).map(|_| None).collect();
        let mut matrix = Self { left: least[0], top: least[1], width, height, slots, coords: PhantomData };
        for id in board.ids() {
            let slot = C::of(board, id).and_then(|at| matrix.slot(at)).expect("the matrix holds the board");
            matrix.slots[slot] = Some(value(id));
        }
        Ok(matrix)
    }

    /// The value at a coordinate, if that is on the board.
    #[inline]
    pub fn get(&self, at: C) -> Option<&T> {
        self.slots[self.slot(at)?].as_ref()
    }

    /// The value at a coordinate, if that is on the board.
    #[inline]
    pub fn get_mut(&mut self, at: C) -> Option<&mut T> {
        self.slots[self.slot(at)?].as_mut()
    }

    /// The values of `x` that the matrix spans.
    #[must_use]
    pub fn columns(&self) -> Range<i64> {
        self.left..self.left + self.width as i64
    }

    /// The values of `y` that the matrix spans.
    #[must_use]
    pub fn rows(&self) -> Range<i64> {
        self.top..self.top + self.height as i64
    }

    /// Each coordinate on the board with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (C, &T)> {
        let coords = self.rows().flat_map(|y| self.columns().map(move |x| C::at(x, y)));
        coords.zip(&self.slots).filter_map(|(at, slot)| at.zip(slot.as_ref()))
    }

    /// The values by id, if the matrix has one for every element of the board.
    pub fn to_map<B: Board>(&self, board: &B) -> Option<Map<B, C::Kind, T>>
    where
        T: Clone,
    {
        let values: Option<Vec<T>> = board.ids().map(|id| self.get(C::of(board, id)?).cloned()).collect();
        Map::from_slice(board, &values?).ok()
    }

    #[inline(always)]
    fn slot(&self, at: C) -> Option<usize> {
        let [x, y] = at.xy();
        let x = Some((x - self.left) as u64).filter(|&x| x < self.width)?;
        let y = Some((y - self.top) as u64).filter(|&y| y < self.height)?;
        Some((y * self.width + x) as usize)
    }
}

impl<C, T: fmt::Debug> fmt::Debug for Matrix<C, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |slot: &Option<T>| slot.as_ref().map_or("-".into(), |value| format!("{value:?}"));
        let marks: Vec<String> = self.slots.iter().map(mark).collect();
        let width = marks.iter().map(|mark| mark.chars().count()).max().unwrap_or(0);
        for row in marks.chunks(self.width as usize) {
            writeln!(f)?;
            row.iter().try_for_each(|mark| write!(f, " {mark:>width$}"))?;
        }
        writeln!(f)
    }
}

/// A hex board as three matrices, with a type of value for each.
///
/// ```
/// use bitlattice::arrays::{Matrices, MatrixHex};
/// use bitlattice::prelude::*;
///
/// let mut island = Matrices::filled(&Catan, "sea", false, 0)?;
/// let centre = MatrixHex::new(0, 0).unwrap();
/// for corner in centre.vertices() {
///     *island.vertices.get_mut(corner).unwrap() += 1;
/// }
/// assert_eq!(island.vertices.to_map(&Catan).unwrap().select(|&n| n > 0), CellSet::from_indices(&[9]).vertices());
/// assert_eq!(island.hexes.get(MatrixHex::new(2, 2).unwrap()), None);
/// # Ok::<(), bitlattice::board::Misfit>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Matrices<H, E, V> {
    /// The hexes' values.
    pub hexes: Matrix<MatrixHex, H>,
    /// The edges' values.
    pub edges: Matrix<MatrixEdge, E>,
    /// The vertices' values.
    pub vertices: Matrix<MatrixVertex, V>,
}

impl<H: Clone, E: Clone, V: Clone> Matrices<H, E, V> {
    /// The matrices of a hex board, each with one value throughout.
    ///
    /// # Errors
    /// As [`Matrix::from_fn`].
    pub fn filled(board: &impl Board, hex: H, edge: E, vertex: V) -> Result<Self, Misfit> {
        Ok(Self {
            hexes: Matrix::from_fn(board, |_| hex.clone())?,
            edges: Matrix::from_fn(board, |_| edge.clone())?,
            vertices: Matrix::from_fn(board, |_| vertex.clone())?,
        })
    }
}
