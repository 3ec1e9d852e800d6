//! The unbounded hex and square lattices, and the shapes that are cut from them.
//!
//! Everything here is arithmetic on coordinates. A [`Board`](crate::Board) adds numbering, tables and sets.
//!
//! The arithmetic is exact over the whole range of `i32`. An answer that does not fit in that range is `None` or an
//! error, in release builds too.

mod arithmetic;
mod coord;
mod direction;
mod elements;
pub(crate) mod motion;
mod paths;
mod pixels;
mod shape;
pub(crate) mod site;
mod spec;
mod systems;
pub(crate) mod wrap;

pub use coord::{Axial, ColRow, Coord};
pub use direction::{BoardSide, Corner, Direction, HexCorner, HexSide, Side, SquareCorner, SquareSide};
pub use elements::{HexEdge, HexVertex, Place, SquareEdge, SquareVertex};
pub use pixels::Pixels;
pub use shape::{Shape, ShapeError};
pub use site::{Element, Lattice};
pub use systems::{Cube, DoubledHeight, DoubledWidth, OffsetEvenQ, OffsetEvenR, OffsetOddQ, OffsetOddR, Unconvertible};

pub(crate) use elements::sealed::Sited;
