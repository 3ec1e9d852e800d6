//! The names that other programs give to cells, edges and vertices; and positions, with their text.

mod catan_codes;
pub(crate) mod label;
mod name;
mod names;
mod notations;
mod parse_error;
mod position;
#[cfg(feature = "bulk")]
pub(crate) mod spacing;
mod spans;
mod text;

pub use label::BadLabel;
pub use name::Name;
pub use names::{NameError, Names};
pub use notations::Notation;
pub use parse_error::{ParseError, Problem};
pub use position::Position;
pub use text::{PositionText, board_in_line};
