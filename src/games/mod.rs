//! The board mechanics of some games. They use the public interface alone, as a game of your own would.
//!
//! [`Go`] and the [`Connection`] games share the [`Game`] trait, so one search can play them all.

pub mod catan;
mod connection;
mod game;
mod go;
mod playout;
pub mod swamp;

pub use connection::Connection;
pub use game::{Colour, Game, IllegalMove, Outcome, Win};
pub use go::{Go, GoRules};
pub use playout::{Playout, Tally};
