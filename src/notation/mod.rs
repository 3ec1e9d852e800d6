//! Positions, and their text.

pub(crate) mod label;
mod position;
mod text;

pub use label::BadLabel;
pub use position::Position;
pub use text::{ParseError, PositionText, Problem};
