//! What a cell can hold: a letter, a digit, or `.` for nothing.

/// The label of an empty cell.
pub(crate) const EMPTY: u8 = b'.';

/// The first and last of each range of labels.
pub(crate) const LABELS: [(u8, u8); 3] = [(EMPTY, EMPTY), (b'0', b'9'), (b'A', b'Z')];

/// A stand-in, which sorts last. A position that has a set for it reads into that set all the labels that have none.
pub(crate) const OTHERS: u8 = b'~';

/// A character is not a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a label: {advice}", advice = self.advice())]
pub struct BadLabel(pub char);

impl BadLabel {
    /// The fix, which for some characters follows from how they get into a position.
    fn advice(self) -> &'static str {
        match self.0 {
            '\n' => "write the whole board on one line, with '/' between rows",
            '…' => "an editor has joined three dots, so type them again as ...",
            ',' | ';' | '"' | '\'' => "write one character a cell, with no quotes and nothing between the cells",
            '\u{a0}' | '\u{2000}'..='\u{200b}' => "it is a space from formatted text, so delete it",
            _ => "use a letter from A to Z, a digit, or '.' for empty",
        }
    }
}

/// The label that a character stands for. Letters of either case give capitals.
#[inline]
pub(crate) fn label(character: char) -> Result<u8, BadLabel> {
    let is_label = |byte: &u8| LABELS.iter().any(|(first, last)| (first..=last).contains(&byte));
    u8::try_from(character.to_ascii_uppercase()).ok().filter(is_label).ok_or(BadLabel(character))
}
