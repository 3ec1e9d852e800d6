//! Tiles that turn and are divided into areas, as in Carcassonne, Tantrix or Swamp.
//!
//! A [`TileKind`] says how a tile is divided. A [`Tile`] gives each area a colour, of any type, and an orientation. A
//! [`TileBoard`] holds tiles, and is a [`Graph`](crate::Graph) of their areas. Areas count from 1.

mod board;
mod by_cell;
mod kind;
mod placed;
mod regions;

pub use board::{Area, TileBoard};
pub use kind::{Portion, TileError, TileKind};
pub use placed::Tile;
pub use regions::ByColour;
