//! Why a line is not a position.

use super::BadLabel;

/// A line is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("column {column}: {problem}")]
pub struct ParseError {
    /// Where, in characters, counting from 1.
    pub column: usize,
    /// What is wrong there.
    pub problem: Problem,
}

/// What is wrong with a line of position text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// A character has no meaning.
    #[error(transparent)]
    Label(BadLabel),
    /// A carriage return stands within the line, as in a file whose lines end with that alone.
    #[error("a carriage return has no line feed after it: save the file with LF or CRLF line endings")]
    CarriageReturn,
    /// A `/` does not follow the last cell of a row.
    #[error("'/' comes after {found} of the {expected} cells of row {row}: put it at the row's end, or leave it out")]
    Slash {
        /// The row that it stands in, counting from 1.
        row: usize,
        /// How many of that row's cells come before it.
        found: usize,
        /// How many cells that row has.
        expected: usize,
    },
    /// The line does not have one character for each cell.
    #[error(
        "the line has {found} cells and the board has {expected}: \
         write the whole board on one line, one character a cell, '.' for empty"
    )]
    Count {
        /// How many cells the line has.
        found: usize,
        /// How many cells the board has.
        expected: usize,
    },
}
