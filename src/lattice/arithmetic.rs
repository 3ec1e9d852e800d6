//! Steps, distances, rotations and reflections on the unbounded lattices.

use super::elements::{all, sealed::Sited};
use super::site::Site;
use super::{Axial, ColRow, Direction, HexCorner, HexEdge, HexSide, HexVertex, Lattice};
use super::{SquareCorner, SquareEdge, SquareSide, SquareVertex};

impl Lattice {
    /// How many steps between neighbours an offset takes.
    #[inline(always)]
    pub(crate) const fn length(self, Site { q, r, .. }: Site) -> u64 {
        match self {
            Self::Hex => (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2,
            Self::Square => q.unsigned_abs() + r.unsigned_abs(),
        }
    }
}

macro_rules! steps {
    ($cell:ident { $q:ident, $r:ident }, $side:ident, $corner:ident, $count:literal) => {
        impl $cell {
            /// The cell at an offset from this one.
            #[inline]
            #[must_use]
            pub fn checked_add(self, offset: Self) -> Option<Self> {
                Some(Self::new(self.$q.checked_add(offset.$q)?, self.$r.checked_add(offset.$r)?))
            }

            /// The offset of this cell from another.
            #[inline]
            #[must_use]
            pub fn checked_sub(self, other: Self) -> Option<Self> {
                Some(Self::new(self.$q.checked_sub(other.$q)?, self.$r.checked_sub(other.$r)?))
            }

            /// This offset, that many times over.
            #[inline]
            #[must_use]
            pub fn checked_mul(self, times: i32) -> Option<Self> {
                Some(Self::new(self.$q.checked_mul(times)?, self.$r.checked_mul(times)?))
            }

            /// The cell across a side.
            #[inline]
            #[must_use]
            pub fn neighbour(self, side: $side) -> Option<Self> {
                self.checked_add(Self::STEPS[2 * side.index() + 1])
            }

            /// The cell diagonally through a corner.
            #[inline]
            #[must_use]
            pub fn diagonal(self, corner: $corner) -> Option<Self> {
                self.checked_add(Self::STEPS[2 * corner.index()])
            }

            /// The neighbours, clockwise.
            #[inline]
            #[must_use]
            pub fn neighbours(self) -> Option<[Self; $count]> {
                all(|side| self.site().plus(Self::LATTICE.step(2 * side + 1)))
            }

            /// The diagonals, clockwise.
            #[inline]
            #[must_use]
            pub fn diagonals(self) -> Option<[Self; $count]> {
                all(|corner| self.site().plus(Self::LATTICE.step(2 * corner)))
            }

            /// The side across which `other` lies, if it is a neighbour.
            #[inline]
            #[must_use]
            pub fn side_towards(self, other: Self) -> Option<$side> {
                let offset = other.checked_sub(self)?;
                $side::ALL.into_iter().find(|side| Self::STEPS[2 * side.index() + 1] == offset)
            }

            /// How many steps between neighbours lead to `other`. It is exact for any two cells.
            #[inline]
            #[must_use]
            pub fn distance(self, other: Self) -> u64 {
                Self::LATTICE.length(other.site().minus(self.site(), 0))
            }

            const STEPS: [Self; 2 * $count] = {
                let (mut steps, mut direction) = ([Self::new(0, 0); 2 * $count], 0);
                while direction < steps.len() {
                    let step = Self::LATTICE.step(direction);
                    steps[direction] = Self::new(step.q as i32, step.r as i32);
                    direction += 1;
                }
                steps
            };
        }
    };
}
steps!(Axial { q, r }, HexSide, HexCorner, 6);
steps!(ColRow { column, row }, SquareSide, SquareCorner, 4);

impl ColRow {
    /// How many king's moves lead to `other`.
    #[inline]
    #[must_use]
    pub fn king_distance(self, other: Self) -> u64 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row)).into()
    }
}

macro_rules! motions {
    ($cell:ident: $($place:ident),+) => {$(
        impl $place {
            /// Turned clockwise about a cell, by that many sides. Negative steps turn anticlockwise.
            #[inline]
            #[must_use]
            pub fn rotated(self, centre: $cell, steps: i32) -> Option<Self> {
                let rotation = Self::LATTICE.rotation(steps);
                Self::from_site(rotation.of_site(Self::LATTICE, Self::ELEMENT, self.site(), centre.site()))
            }

            /// Reflected in the line that runs from the centre of a cell through one of its sides or corners. A direction
            /// of the other lattice gives `None`.
            #[inline]
            #[must_use]
            pub fn reflected(self, centre: $cell, axis: impl Into<Direction>) -> Option<Self> {
                let axis = Some(axis.into()).filter(|axis| axis.lattice() == Self::LATTICE)?;
                let mirror = Self::LATTICE.mirror(axis.index_on(Self::LATTICE));
                Self::from_site(mirror.of_site(Self::LATTICE, Self::ELEMENT, self.site(), centre.site()))
            }
        }
    )+};
}
motions!(Axial: Axial, HexEdge, HexVertex);
motions!(ColRow: ColRow, SquareEdge, SquareVertex);
