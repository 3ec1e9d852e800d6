//! Which cells of a lattice make up a board.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, hash, ops::RangeInclusive};

use super::site::{Frame, Site};
use super::wrap::Wrap;
use super::{Coord, Lattice};

/// The cells of a board: a standard outline, or any list, holes and islands included.
///
/// Two shapes are equal when they hold the same cells in the same rows, whatever their names.
///
/// ```
/// use bitlattice::lattice::Shape;
///
/// assert_eq!("catan".parse::<Shape>()?, Shape::hexagon(2)?);
/// assert_eq!(Shape::triangle(4)?.cell_count(), 10);
/// # Ok::<(), bitlattice::lattice::ShapeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shape {
    pub(crate) name: String,
    pub(crate) frame: Frame,
    /// In reading order. There is at least one, and no two of a row touch.
    pub(crate) runs: Vec<Run>,
    pub(crate) wrap: Option<Wrap>,
}

/// Cells that follow one another in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub row: i32,
    pub first: i32,
    pub last: i32,
}

/// Why a shape cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The text names no shape.
    #[error("unknown board {0:?}: use {forms}", forms = Shape::FORMS.map(|(form, _)| form).join(", "))]
    Unknown(String),
    /// The text after a shape's name is not its size.
    #[error("bad size in board {spec:?}: write {form}, with whole numbers")]
    Size {
        /// The rejected text.
        spec: String,
        /// How that shape is written.
        form: &'static str,
    },
    /// The shape, which is named, has no cells.
    #[error("{0} has no cells: a board needs at least one")]
    Empty(String),
    /// The shape, which is named, has more than [`Shape::MAX_CELLS`] cells.
    #[error("{0} is too large: a board has at most {max} cells", max = Shape::MAX_CELLS)]
    TooLarge(String),
    /// The box around a list of cells is larger than [`Shape::MAX_BOX`], or has a side over [`Shape::MAX_CELLS`].
    #[error(
        "the cells lie too far apart: the box around them is {width} by {height}, and it may hold {} cells, {} a side",
        Shape::MAX_BOX,
        Shape::MAX_CELLS
    )]
    Scattered {
        /// The width of the box.
        width: u64,
        /// The height of the box.
        height: u64,
    },
    /// The shape, which is named, cannot be a torus.
    #[error(
        "{0} cannot be a torus: that needs a square or rhombus with sides of 3 or more, or a hexagon of radius 1 or more"
    )]
    Unwrappable(String),
    /// A list of cells goes on with this cell of the other lattice.
    #[error("{0} is a {lattice} cell, unlike the cells before it", lattice = .0.lattice())]
    MixedLattices(Coord),
}

impl Shape {
    /// The most cells that a board can have.
    pub const MAX_CELLS: usize = 1 << 22;

    /// The most cells that the box around a list of cells can hold.
    pub const MAX_BOX: usize = 1 << 24;

    /// Squares, `width` columns by `height` rows.
    ///
    /// # Errors
    /// If that is no cells, or more than [`Self::MAX_CELLS`].
    pub fn square(width: u32, height: u32) -> Result<Self, ShapeError> {
        Self::oblong("square", Frame::Square, width, height, |_| 0)
    }

    /// Hexes with `0 <= q < width` and `0 <= r < height`, as in the game of Hex.
    ///
    /// # Errors
    /// If that is no cells, or more than [`Self::MAX_CELLS`].
    pub fn rhombus(width: u32, height: u32) -> Result<Self, ShapeError> {
        Self::oblong("rhombus", Frame::Pointy, width, height, |_| 0)
    }

    /// A rectangle of pointy-top hexes whose odd rows lie half a cell to the right.
    ///
    /// # Errors
    /// If that is no cells, or more than [`Self::MAX_CELLS`].
    pub fn odd_r(width: u32, height: u32) -> Result<Self, ShapeError> {
        Self::oblong("odd-r", Frame::Pointy, width, height, |row| -(row / 2))
    }

    /// A rectangle of flat-top hexes whose odd columns lie half a cell lower.
    ///
    /// # Errors
    /// If that is no cells, or more than [`Self::MAX_CELLS`].
    pub fn odd_q(width: u32, height: u32) -> Result<Self, ShapeError> {
        Self::oblong("odd-q", Frame::Flat, width, height, |_| 0)
    }

    /// The hexes within `radius` steps of the origin.
    ///
    /// # Errors
    /// If that is more than [`Self::MAX_CELLS`] cells.
    pub fn hexagon(radius: u32) -> Result<Self, ShapeError> {
        let name = admit(format!("hexagon:{radius}"), 3 * u128::from(radius) * (u128::from(radius) + 1) + 1)?;
        let n = radius as i32;
        Ok(Self::from_rows(name, Frame::Pointy, -n..=n, |r| (-n - r.min(0), n - r.max(0))))
    }

    /// The hexes with `q >= 0`, `r >= 0` and `q + r < side`, as in the game of Y.
    ///
    /// # Errors
    /// If that is no cells, or more than [`Self::MAX_CELLS`].
    pub fn triangle(side: u32) -> Result<Self, ShapeError> {
        let name = admit(format!("triangle:{side}"), u128::from(side) * (u128::from(side) + 1) / 2)?;
        let last = side as i32 - 1;
        Ok(Self::from_rows(name, Frame::Pointy, 0..=last, |r| (0, last - r)))
    }

    /// Any cells of one lattice, in any order. Repeats count once.
    ///
    /// # Errors
    /// If there are no cells or too many, if they lie too far apart, or if they mix lattices.
    pub fn from_cells<C: Into<Coord>>(cells: impl IntoIterator<Item = C>) -> Result<Self, ShapeError> {
        const NAME: &str = "the list of cells";
        let mut cells = cells.into_iter().map(Into::into).peekable();
        let lattice = cells.peek().ok_or_else(|| ShapeError::Empty(NAME.into()))?.lattice();
        let tidy = |places: &mut Vec<(i32, i32)>| {
            places.sort_unstable();
            places.dedup();
            admit(NAME.into(), places.len() as u128)
        };
        let mut places = Vec::new();
        for cell in cells {
            if cell.lattice() != lattice {
                return Err(ShapeError::MixedLattices(cell));
            }
            let (q, row) = cell.pair();
            places.push((row, q));
            // An endless list is refused here, before it fills the memory.
            if places.len() == 2 * Self::MAX_CELLS {
                tidy(&mut places)?;
            }
        }
        tidy(&mut places)?;

        let runs = places.chunk_by(|a, b| a.0 == b.0 && a.1 + 1 == b.1);
        let runs = runs.map(|run| Run { row: run[0].0, first: run[0].1, last: run[run.len() - 1].1 }).collect();
        let frame = if lattice == Lattice::Hex { Frame::Pointy } else { Frame::Square };
        let shape = Self { name: format!("a list of {} {lattice} cells", places.len()), frame, runs, wrap: None };
        let [width, height] = shape.extent();
        if width.max(height) > Self::MAX_CELLS as u64 || width * height > Self::MAX_BOX as u64 {
            return Err(ShapeError::Scattered { width, height });
        }
        Ok(shape)
    }

    /// The same cells with the opposite sides joined. On a hexagon of radius R, cells `(2R + 1, -R)` or `(R, R + 1)`
    /// apart are one.
    ///
    /// # Errors
    /// Unless the shape is a square or rhombus with sides of 3 or more, or a hexagon of radius 1 or more. On a smaller
    /// one, two cells would be adjacent twice over.
    pub fn torus(self) -> Result<Self, ShapeError> {
        let [width, height] = self.extent().map(|side| side as u32);
        let is = |other: Result<Self, ShapeError>| other.is_ok_and(|other| other == self);
        let (w, h, radius) = (i64::from(width), i64::from(height), i64::from(width / 2));
        let (whole, wrap) = match (Self::square(width, height), Self::rhombus(width, height), Self::hexagon(width / 2))
        {
            _ if width.min(height) < 3 => return Err(ShapeError::Unwrappable(self.name)),
            (whole, ..) | (_, whole, _) if is(whole.clone()) => (whole?, Wrap([[w, 0], [0, h]])),
            (.., whole) if is(whole.clone()) => (whole?, Wrap([[w, -radius], [radius, radius + 1]])),
            _ => return Err(ShapeError::Unwrappable(self.name)),
        };
        Ok(Self { name: format!("{whole}+torus"), wrap: Some(wrap), ..self })
    }

    /// The lattice that the cells belong to.
    #[must_use]
    pub fn lattice(&self) -> Lattice {
        self.frame.lattice()
    }

    /// How many cells there are.
    #[must_use]
    pub fn cell_count(&self) -> usize {
        self.runs.iter().map(|run| (run.last - run.first) as usize + 1).sum()
    }

    /// The cells in index order: row by row from the top, left to right.
    pub fn cells(&self) -> impl Iterator<Item = Coord> {
        self.sites().map(|Site { q, r, .. }| self.lattice().cell(q as i32, r as i32))
    }

    pub(crate) fn sites(&self) -> impl Iterator<Item = Site> {
        self.runs.iter().flat_map(|run| (run.first..=run.last).map(|q| self.frame.site(q.into(), run.row.into(), 0)))
    }

    /// The first row and the last.
    pub(crate) fn rows(&self) -> RangeInclusive<i64> {
        self.runs[0].row.into()..=self.runs[self.runs.len() - 1].row.into()
    }

    /// The width and height of the box around the cells.
    pub(crate) fn extent(&self) -> [u64; 2] {
        let (left, right) = self
            .runs
            .iter()
            .fold((i32::MAX, i32::MIN), |(left, right), run| (left.min(run.first), right.max(run.last)));
        [u64::from(right.abs_diff(left)) + 1, self.rows().end().abs_diff(*self.rows().start()) + 1]
    }

    fn oblong(kind: &str, frame: Frame, width: u32, height: u32, first: fn(i32) -> i32) -> Result<Self, ShapeError> {
        let name = if width == height { format!("{kind}:{width}") } else { format!("{kind}:{width}x{height}") };
        let name = admit(name, u128::from(width) * u128::from(height))?;
        Ok(Self::from_rows(name, frame, 0..=height as i32 - 1, |row| (first(row), first(row) + width as i32 - 1)))
    }

    pub(super) fn from_rows(
        name: String,
        frame: Frame,
        rows: RangeInclusive<i32>,
        ends: impl Fn(i32) -> (i32, i32),
    ) -> Self {
        let runs = rows.map(|row| Run { row, first: ends(row).0, last: ends(row).1 }).collect();
        Self { name, frame, runs, wrap: None }
    }
}

/// Gives the name back if a board can have that many cells.
fn admit(name: String, cells: u128) -> Result<String, ShapeError> {
    match cells {
        0 => Err(ShapeError::Empty(name)),
        _ if cells > Shape::MAX_CELLS as u128 => Err(ShapeError::TooLarge(name)),
        _ => Ok(name),
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        (self.frame, self.wrap, &self.runs) == (other.frame, other.wrap, &other.runs)
    }
}

impl Eq for Shape {}

impl hash::Hash for Shape {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        (self.frame, self.wrap, &self.runs).hash(state);
    }
}

/// The spec that parses back to this shape, or a description of a list of cells.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}
