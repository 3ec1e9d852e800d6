//! What a cell can hold: a letter, a digit, or `.` for nothing.

/// The label of an empty cell.
pub(crate) const EMPTY: u8 = b'.';

/// A character is not a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a label: use a letter from A to Z, a digit, or '.' for empty")]
pub struct BadLabel(pub char);

/// The label that a character stands for. Letters of either case give capitals.
#[inline]
pub(crate) fn label(character: char) -> Result<u8, BadLabel> {
    match character {
        '.' | '0'..='9' | 'A'..='Z' | 'a'..='z' => Ok(character.to_ascii_uppercase() as u8),
        _ => Err(BadLabel(character)),
    }
}
