//! The other ways to name a hex: cube, offset and doubled coordinates. Each converts to and from [`Axial`].

use core::fmt;

use super::elements::sealed::Sited;
use super::site::{Site, site};
use super::{Axial, Element, Lattice};

/// A coordinate has no counterpart in another system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} cannot be converted: the result does not fit in 32 bits")]
pub struct Unconvertible<C>(pub C);

/// A hex as three coordinates that sum to zero. The first two are its [`Axial`] ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cube([i32; 3]);

impl Cube {
    /// The hex at `(q, r, s)`, if those sum to zero.
    #[inline]
    #[must_use]
    pub const fn new(q: i32, r: i32, s: i32) -> Option<Self> {
        if q as i64 + r as i64 + s as i64 == 0 { Some(Self([q, r, s])) } else { None }
    }

    /// `[q, r, s]`.
    #[inline]
    #[must_use]
    pub const fn to_array(self) -> [i32; 3] {
        self.0
    }
}

impl Sited for Cube {
    const LATTICE: Lattice = Lattice::Hex;
    const ELEMENT: Element = Element::Cell;

    #[inline]
    fn site(self) -> Site {
        Axial::from(self).site()
    }

    #[inline]
    fn from_site(site: Site) -> Option<Self> {
        let Axial { q, r } = Axial::from_site(site)?;
        Some(Self([q, r, (-site.q - site.r).try_into().ok()?]))
    }
}

impl From<Cube> for Axial {
    #[inline]
    fn from(Cube([q, r, _]): Cube) -> Self {
        Self::new(q, r)
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(q {}, r {}, s {})", self.0[0], self.0[1], self.0[2])
    }
}

macro_rules! try_from {
    ($from:ident => $to:ident) => {
        impl TryFrom<$from> for $to {
            type Error = Unconvertible<$from>;

            #[inline]
            fn try_from(hex: $from) -> Result<Self, Self::Error> {
                Self::from_site(hex.site()).ok_or(Unconvertible(hex))
            }
        }
    };
}
try_from!(Axial => Cube);

/// Connects a type that has a `column` and a `row` to axial coordinates, by a formula each way.
macro_rules! system {
    ($name:ident: |$column:ident, $row:ident| $axial:expr, |$q:ident, $r:ident| $own:expr) => {
        impl Sited for $name {
            const LATTICE: Lattice = Lattice::Hex;
            const ELEMENT: Element = Element::Cell;

            #[inline]
            fn site(self) -> Site {
                let ($column, $row) = (i64::from(self.column), i64::from(self.row));
                let (q, r) = $axial;
                site(q, r, 0)
            }

            #[inline]
            fn from_site(Site { q: $q, r: $r, .. }: Site) -> Option<Self> {
                let (column, row): (i64, i64) = $own;
                Some(Self { column: column.try_into().ok()?, row: row.try_into().ok()? })
            }
        }

        try_from!(Axial => $name);
        try_from!($name => Axial);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "(column {}, row {})", self.column, self.row)
            }
        }
    };
}

macro_rules! offset {
    ($($(#[$doc:meta])* $name:ident),+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name {
            /// Grows rightward.
            pub column: i32,
            /// Grows downward.
            pub row: i32,
        }

        impl $name {
            /// The hex at `(column, row)`.
            #[inline]
            #[must_use]
            pub const fn new(column: i32, row: i32) -> Self {
                Self { column, row }
            }
        }
    )+};
}

offset! {
    /// A pointy-top hex in a grid whose odd rows lie half a cell to the right.
    ///
    /// ```
    /// use bitlattice::lattice::{Axial, OffsetOddR};
    ///
    /// assert_eq!(Axial::new(0, -1).try_into(), Ok(OffsetOddR::new(-1, -1)));
    /// ```
    OffsetOddR,
    /// A pointy-top hex in a grid whose even rows lie half a cell to the right.
    OffsetEvenR,
    /// A flat-top hex in a grid whose odd columns lie half a cell lower.
    OffsetOddQ,
    /// A flat-top hex in a grid whose even columns lie half a cell lower.
    OffsetEvenQ
}

macro_rules! doubled {
    ($($(#[$doc:meta])* $name:ident),+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name {
            column: i32,
            row: i32,
        }

        impl $name {
            /// The hex at `(column, row)`, if their sum is even. The other places lie between two hexes.
            #[inline]
            #[must_use]
            pub const fn new(column: i32, row: i32) -> Option<Self> {
                if (column ^ row) & 1 == 0 { Some(Self { column, row }) } else { None }
            }

            /// `[column, row]`.
            #[inline]
            #[must_use]
            pub const fn to_array(self) -> [i32; 2] {
                [self.column, self.row]
            }
        }
    )+};
}

doubled! {
    /// A pointy-top hex in a grid whose columns are half a cell wide.
    DoubledWidth,
    /// A flat-top hex in a grid whose rows are half a cell high.
    DoubledHeight
}

// A shift rounds down, where `/` would round negative rows the wrong way.
system!(OffsetOddR: |column, row| (column - (row >> 1), row), |q, r| (q + (r >> 1), r));
system!(OffsetEvenR: |column, row| (column - ((row + 1) >> 1), row), |q, r| (q + ((r + 1) >> 1), r));
system!(OffsetOddQ: |column, row| (column, row - (column >> 1)), |q, r| (q, r + (q >> 1)));
system!(OffsetEvenQ: |column, row| (column, row - ((column + 1) >> 1)), |q, r| (q, r + ((q + 1) >> 1)));
system!(DoubledWidth: |column, row| ((column - row) >> 1, row), |q, r| (2 * q + r, r));
system!(DoubledHeight: |column, row| (column, (row - column) >> 1), |q, r| (q, 2 * r + q));
