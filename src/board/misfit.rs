//! The error for a board of the wrong shape.

use alloc::string::String;

use super::Board;

/// A representation, a notation or a game does not suit a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{system} does not fit {board}: it needs {needs}")]
pub struct Misfit {
    /// The representation, notation or game.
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
    pub(crate) fn unless_flat(system: &'static str, board: &impl Board) -> Result<(), Self> {
        if board.is_torus() { Err(Self::new(system, board, "a board that is not a torus")) } else { Ok(()) }
    }
}
