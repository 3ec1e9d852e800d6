//! The notations, and the boards that each one fits.

use core::{fmt, str::FromStr};

use super::{NameError, Names};
use crate::board::Board;
use crate::board::Misfit;
use crate::lattice::{Coord, Element, Lattice, Shape, ShapeError};

/// A way in which other programs name the elements of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `[q, r]`, for hex cells.
    Axial,
    /// `[x, y]` in the three-matrix system, for all three kinds on hex boards.
    Matrix,
    /// Fuego's numbers, for square cells. Above 19 by 19 they are those of a Fuego built for just that size.
    Fuego,
    /// The Go Text Protocol: `A1` is bottom left, and the columns skip `I`.
    Gtp,
    /// Smart Game Format, as for Go: `aa` is top left, column first, with `a` to `z` and then `A` to `Z`.
    Sgf,
    /// Hex and Y: `a1` is top left, with a letter for `q`, `i` included, and a number for `r`.
    Hex,
    /// Havannah: the letter is `q + r + R`, and the number `r + R + 1`.
    Havannah,
    /// The codes of the JSettlers program, for all three kinds.
    Jsettlers,
    /// The tile and node ids of the catanatron program. An edge is its two nodes.
    Catanatron,
}

impl Notation {
    /// Every notation.
    pub const ALL: [Self; 9] = [
        Self::Axial,
        Self::Matrix,
        Self::Fuego,
        Self::Gtp,
        Self::Sgf,
        Self::Hex,
        Self::Havannah,
        Self::Jsettlers,
        Self::Catanatron,
    ];

    /// What the command line calls it, such as `"gtp"`.
    #[must_use]
    pub const fn as_str(self) -> &'static str {
        ["axial", "matrix", "fuego", "gtp", "sgf", "hex", "havannah", "jsettlers", "catanatron"][self as usize]
    }

    /// Whether it has names for that kind of element.
    #[must_use]
    pub const fn covers(self, element: Element) -> bool {
        matches!(element, Element::Cell) || matches!(self, Self::Matrix | Self::Jsettlers | Self::Catanatron)
    }

    /// The reader and writer of this notation for a board.
    ///
    /// # Errors
    /// If the notation does not fit the board.
    pub fn on<B: Board>(self, board: &B) -> Result<Names<B>, Misfit> {
        let cells = || board.cells().map(|cell| Into::<Coord>::into(board.coord(cell)));
        let is = |shape: Result<Shape, ShapeError>| shape.is_ok_and(|shape| shape.cells().eq(cells()));
        // One more than the greatest of each coordinate, if neither is ever negative.
        let grow = |(width, height): (u32, u32), (q, r): (i32, i32)| {
            Some((width.max(u32::try_from(q).ok()? + 1), height.max(u32::try_from(r).ok()? + 1)))
        };
        let (width, height) = cells().map(Coord::pair).try_fold((0, 0), grow).unwrap_or((u32::MAX, u32::MAX));
        let squares = |most| board.lattice() == Lattice::Square && width.max(height) <= most;
        let radius = cells().next().map_or(0, |first| first.pair().1.unsigned_abs());

        let (fits, needs) = match self {
            Self::Axial | Self::Matrix => (board.lattice() == Lattice::Hex, "hexes"),
            Self::Fuego => (squares(2048), "squares, in columns and rows from 0 to 2047"),
            Self::Gtp => (squares(25), "squares, in columns and rows from 0 to 24"),
            Self::Sgf => (squares(52), "squares, in columns and rows from 0 to 51"),
            Self::Hex => (
                width.max(height) <= 26 && (is(Shape::rhombus(width, height)) || is(Shape::triangle(width))),
                "a rhombus or a triangle, with sides of at most 26",
            ),
            Self::Havannah => (radius <= 12 && is(Shape::hexagon(radius)), "a hexagon, with a radius of at most 12"),
            Self::Jsettlers => {
                (!board.is_torus() && (is("catan".parse()) || is("catan-6".parse())), "catan or catan-6")
            }
            Self::Catanatron => (!board.is_torus() && is("catan".parse()), "catan"),
        };
        if !fits {
            return Err(Misfit::new(self.as_str(), board, needs));
        }
        Ok(Names::new(self, board, if self == Self::Havannah { [radius; 2] } else { [width, height] }))
    }
}

impl FromStr for Notation {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let known = Self::ALL.into_iter().find(|notation| notation.as_str().eq_ignore_ascii_case(text.trim()));
        known.ok_or_else(|| NameError::UnknownNotation(text.into()))
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
