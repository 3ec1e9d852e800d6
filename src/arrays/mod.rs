//! Boards in plain arrays, where a lookup is a little arithmetic: the three matrices of a hex board, and the padded
//! mailbox, of which Fuego's is one.

pub mod fuego;
mod mailbox;
mod matrix;
mod matrix_coords;
mod padding;

use alloc::string::String;

pub use mailbox::{Mailbox, Point, Slot};
pub use matrix::{Matrices, Matrix, MatrixCoord};
pub use matrix_coords::{MatrixEdge, MatrixHex, MatrixVertex};

use crate::board::Board;

/// A representation or a notation does not suit a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{system} does not fit {board}: it needs {needs}")]
pub struct Misfit {
    /// The representation or notation.
    pub system: &'static str,
    /// The board's spec.
    pub board: String,
    /// The boards that it suits.
    pub needs: &'static str,
}

impl Misfit {
    pub(crate) fn new(system: &'static str, board: &impl Board, needs: &'static str) -> Self {
        Self { system, board: board.spec().into(), needs }
    }

    /// A lookup by arithmetic cannot wrap around.
    fn unless_flat(system: &'static str, board: &impl Board) -> Result<(), Self> {
        if board.is_torus() { Err(Self::new(system, board, "a board that is not a torus")) } else { Ok(()) }
    }
}
