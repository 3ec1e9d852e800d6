//! The unbounded hex and square lattices, and the shapes that are cut from them.
//!
//! Everything here is arithmetic on coordinates. A [`Board`](crate::Board) adds numbering, tables and sets.

mod coord;
mod direction;
mod shape;
pub(crate) mod site;
mod spec;

pub use coord::{Axial, ColRow, Coord};
pub use direction::{BoardSide, Corner, HexCorner, HexSide, Side, SquareCorner, SquareSide};
pub use shape::{Shape, ShapeError};
pub use site::{Element, Lattice};
