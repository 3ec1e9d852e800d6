//! Pictures of boards, as text and as SVG.
//!
//! A [`Picture`] shows any board with a position and labels. A game that has a look of its own draws on the canvases
//! that pictures are drawn on.

mod labels;
mod picture;
#[cfg(feature = "svg")]
mod svg;
#[cfg(feature = "svg")]
mod svg_canvas;
mod text;

pub use crate::board::canvas::TextCanvas;
pub use picture::{Picture, TooLarge};
#[cfg(feature = "svg")]
pub use svg_canvas::{Paint, SvgCanvas};
