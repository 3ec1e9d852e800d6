//! The coordinates that name a cell.

use core::fmt;

use super::Lattice;
use super::site::{Site, site};

/// A hex cell: `q` grows eastward and `r` south-eastward.
///
/// ```text
///     (0,-1)  (1,-1)
/// (-1,0)  (0,0)   (1,0)
///     (-1,1)  (0,1)
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Axial {
    /// The place along a row.
    pub q: i32,
    /// The row.
    pub r: i32,
}

impl Axial {
    /// The cell at `(q, r)`.
    #[inline]
    #[must_use]
    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }
}

/// A square cell, with row 0 on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ColRow {
    /// Grows rightward.
    pub column: i32,
    /// Grows downward.
    pub row: i32,
}

impl ColRow {
    /// The cell at `(column, row)`.
    #[inline]
    #[must_use]
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }
}

/// A cell of either lattice, for boards whose lattice is known only at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Coord {
    /// A hex cell.
    Hex(Axial),
    /// A square cell.
    Square(ColRow),
}

impl Coord {
    /// The lattice that the cell belongs to.
    #[inline]
    #[must_use]
    pub const fn lattice(self) -> Lattice {
        match self {
            Self::Hex(_) => Lattice::Hex,
            Self::Square(_) => Lattice::Square,
        }
    }

    /// The cell as a site, if it is of that lattice.
    #[inline]
    pub(crate) fn site_on(self, lattice: Lattice) -> Option<Site> {
        let (q, r) = self.pair();
        (self.lattice() == lattice).then_some(site(q.into(), r.into(), 0))
    }

    /// This as an offset. A coordinate to look up is data, but an offset of the other lattice is a bug.
    #[inline]
    #[track_caller]
    pub(crate) fn offset_on(self, lattice: Lattice) -> Site {
        let Some(site) = self.site_on(lattice) else { panic!("{self:?} is not an offset of the {lattice} lattice") };
        site
    }

    /// `(q, r)` or `(column, row)`.
    #[inline]
    #[must_use]
    pub const fn pair(self) -> (i32, i32) {
        match self {
            Self::Hex(Axial { q, r }) | Self::Square(ColRow { column: q, row: r }) => (q, r),
        }
    }
}

impl Lattice {
    /// This lattice's cell at `(q, r)` or `(column, row)`.
    #[inline]
    #[must_use]
    pub const fn cell(self, q: i32, r: i32) -> Coord {
        match self {
            Self::Hex => Coord::Hex(Axial::new(q, r)),
            Self::Square => Coord::Square(ColRow::new(q, r)),
        }
    }
}

impl From<Axial> for Coord {
    #[inline]
    fn from(cell: Axial) -> Self {
        Self::Hex(cell)
    }
}

impl From<ColRow> for Coord {
    #[inline]
    fn from(cell: ColRow) -> Self {
        Self::Square(cell)
    }
}

impl fmt::Display for Axial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(q {}, r {})", self.q, self.r)
    }
}

impl fmt::Display for ColRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(column {}, row {})", self.column, self.row)
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hex(cell) => cell.fmt(f),
            Self::Square(cell) => cell.fmt(f),
        }
    }
}
