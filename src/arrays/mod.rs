//! Boards in plain arrays, where a lookup is a little arithmetic: the three matrices of a hex board, and the padded
//! mailbox, of which Fuego's is one.

pub mod fuego;
mod mailbox;
mod matrix;
mod matrix_coords;
mod padding;

pub use mailbox::{Mailbox, MailboxPoint, Point};
pub use matrix::{Matrices, Matrix, MatrixCoord};
pub use matrix_coords::{MatrixEdge, MatrixHex, MatrixVertex};
