//! The sides and corners of a cell, and the sides of a board.

use super::Lattice;

/// Defines the directions of one lattice, listed clockwise.
macro_rules! compass {
    ($(#[$doc:meta])* $name:ident: [$($point:ident),+; $count:literal] => $any:ident::$lattice:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs, reason = "the diagram shows each one")]
        pub enum $name { $($point),+ }

        impl $name {
            /// Every direction, clockwise, in the order of a cell's lookup tables.
            pub const ALL: [Self; $count] = [$(Self::$point),+];

            /// The place in [`Self::ALL`].
            #[inline]
            #[must_use]
            pub const fn index(self) -> usize {
                self as usize
            }

            /// The direction that many steps clockwise. Negative steps turn anticlockwise.
            #[inline]
            #[must_use]
            pub const fn rotated(self, steps: i32) -> Self {
                Self::ALL[(self.index() + steps.rem_euclid($count) as usize) % $count]
            }

            /// The direction half a turn away.
            #[inline]
            #[must_use]
            pub const fn opposite(self) -> Self {
                self.rotated($count / 2)
            }
        }

        impl From<$name> for $any {
            #[inline]
            fn from(direction: $name) -> Self {
                Self::$lattice(direction)
            }
        }

        impl From<$name> for Direction {
            #[inline]
            fn from(direction: $name) -> Self {
                Self::$any($any::$lattice(direction))
            }
        }
    };
}

compass! {
    /// A side of a pointy-top hex, and the direction of the neighbour across it.
    ///
    /// ```text
    /// NW / \ NE
    /// W |   | E
    /// SW \ / SE
    /// ```
    ///
    /// A flat-top board is the same lattice drawn turned 30° clockwise, so there `NW` points straight up.
    HexSide: [NE, E, SE, SW, W, NW; 6] => Side::Hex
}

compass! {
    /// A corner of a pointy-top hex. Side `i` runs from corner `i` to corner `i + 1`.
    ///
    /// ```text
    ///      N
    /// NW  / \  NE
    ///    |   |
    /// SW  \ /  SE
    ///      S
    /// ```
    HexCorner: [N, NE, SE, S, SW, NW; 6] => Corner::Hex
}

compass! {
    /// A side of a square, and the direction of the neighbour across it.
    ///
    /// ```text
    ///   +-N-+
    ///   W   E
    ///   +-S-+
    /// ```
    SquareSide: [N, E, S, W; 4] => Side::Square
}

compass! {
    /// A corner of a square. Side `i` runs from corner `i` to corner `i + 1`.
    ///
    /// ```text
    /// NW---NE
    ///  |   |
    /// SW---SE
    /// ```
    SquareCorner: [NW, NE, SE, SW; 4] => Corner::Square
}

/// Defines a direction of either lattice, and the list of them that [`Lattice`] gives.
macro_rules! either {
    ($(#[$doc:meta])* $name:ident($hex:ident, $square:ident), $(#[$list_doc:meta])* $list:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            /// On the hex lattice.
            Hex($hex),
            /// On the square lattice.
            Square($square),
        }

        impl $name {
            /// The lattice that it belongs to.
            #[inline]
            #[must_use]
            pub const fn lattice(self) -> Lattice {
                if matches!(self, Self::Hex(_)) { Lattice::Hex } else { Lattice::Square }
            }

            /// The place in a cell's lookup tables, clockwise from 0.
            #[inline]
            #[must_use]
            pub const fn index(self) -> usize {
                match self {
                    Self::Hex(direction) => direction.index(),
                    Self::Square(direction) => direction.index(),
                }
            }

            /// The direction that many steps clockwise. Negative steps turn anticlockwise.
            #[inline]
            #[must_use]
            pub const fn rotated(self, steps: i32) -> Self {
                match self {
                    Self::Hex(direction) => Self::Hex(direction.rotated(steps)),
                    Self::Square(direction) => Self::Square(direction.rotated(steps)),
                }
            }

            /// The direction half a turn away.
            #[inline]
            #[must_use]
            pub const fn opposite(self) -> Self {
                match self {
                    Self::Hex(direction) => Self::Hex(direction.opposite()),
                    Self::Square(direction) => Self::Square(direction.opposite()),
                }
            }

            /// The index, once the direction is known to be of that lattice.
            #[inline]
            #[track_caller]
            pub(crate) fn index_on(self, lattice: Lattice) -> usize {
                match (self, lattice) {
                    (Self::Hex(direction), Lattice::Hex) => direction.index(),
                    (Self::Square(direction), Lattice::Square) => direction.index(),
                    _ => panic!("{self:?} is not a direction of the {lattice} lattice"),
                }
            }
        }

        impl From<$name> for Direction {
            #[inline]
            fn from(direction: $name) -> Self {
                Self::$name(direction)
            }
        }

        impl Lattice {
            $(#[$list_doc])*
            #[inline]
            pub fn $list(self) -> impl ExactSizeIterator<Item = $name> + DoubleEndedIterator + Clone {
                (0..self.degree()).map(move |i| match self {
                    Self::Hex => $name::Hex($hex::ALL[i]),
                    Self::Square => $name::Square($square::ALL[i]),
                })
            }
        }
    };
}

either! {
    /// A side of a cell of either lattice.
    Side(HexSide, SquareSide),
    /// The sides of a cell, clockwise.
    sides
}

either! {
    /// A corner of a cell of either lattice.
    Corner(HexCorner, SquareCorner),
    /// The corners of a cell, clockwise.
    corners
}

/// A way to step from a cell: across a side to a neighbour, or through a corner to a diagonal.
///
/// A hex's diagonal lies at the far end of the edge that leaves that corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// To a neighbour.
    Side(Side),
    /// To a diagonal.
    Corner(Corner),
}

impl Direction {
    /// The lattice that it belongs to.
    #[inline]
    #[must_use]
    pub const fn lattice(self) -> Lattice {
        match self {
            Self::Side(side) => side.lattice(),
            Self::Corner(corner) => corner.lattice(),
        }
    }

    /// The place in [`Lattice::directions`].
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        match self {
            Self::Corner(corner) => 2 * corner.index(),
            Self::Side(side) => 2 * side.index() + 1,
        }
    }

    /// The direction that many sides clockwise, so a side gives a side and a corner a corner. Negative steps turn
    /// anticlockwise.
    #[inline]
    #[must_use]
    pub const fn rotated(self, steps: i32) -> Self {
        match self {
            Self::Corner(corner) => Self::Corner(corner.rotated(steps)),
            Self::Side(side) => Self::Side(side.rotated(steps)),
        }
    }

    /// The direction half a turn away.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.rotated(self.lattice().degree() as i32 / 2)
    }

    /// The index, once the direction is known to be of that lattice.
    #[inline]
    #[track_caller]
    pub(crate) fn index_on(self, lattice: Lattice) -> usize {
        match self {
            Self::Corner(corner) => 2 * corner.index_on(lattice),
            Self::Side(side) => 2 * side.index_on(lattice) + 1,
        }
    }
}

impl Lattice {
    /// The corners and sides of a cell in turn, clockwise from its first corner.
    pub fn directions(self) -> impl Iterator<Item = Direction> + Clone {
        self.corners().zip(self.sides()).flat_map(|(corner, side)| [corner.into(), side.into()])
    }
}

/// A side of a whole board. A cell at a corner of the board is on both of its sides.
///
/// | Shape | Its sides |
/// |---|---|
/// | square, rhombus, odd-r, odd-q | `Top`, `Right`, `Bottom`, `Left` |
/// | triangle | `Top`, `Right`, `Left` |
/// | hexagon | `Top`, `UpperRight`, `LowerRight`, `Bottom`, `LowerLeft`, `UpperLeft` |
///
/// Every one is defined on every shape. A slanted one holds the cells that lie furthest in its direction, which on a
/// square is a corner. On a torus they are all empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BoardSide {
    /// The first row.
    Top,
    /// The cells of greatest `q`, or of greatest `column - row`.
    UpperRight,
    /// The last cell of every row.
    Right,
    /// The cells of greatest `q + r`, or of greatest `column + row`.
    LowerRight,
    /// The last row.
    Bottom,
    /// The cells of least `q`, or of least `column - row`.
    LowerLeft,
    /// The first cell of every row.
    Left,
    /// The cells of least `q + r`, or of least `column + row`.
    UpperLeft,
}

impl BoardSide {
    /// Every side, clockwise from the top.
    pub const ALL: [Self; 8] = [
        Self::Top,
        Self::UpperRight,
        Self::Right,
        Self::LowerRight,
        Self::Bottom,
        Self::LowerLeft,
        Self::Left,
        Self::UpperLeft,
    ];
}
