//! Some lines of a file, and messages that say where in it a fault lies.

use std::fmt::Display;
use std::sync::Arc;

use anyhow::anyhow;
use bitlattice::notation::Problem;

/// A message may quote its line, which can be a megabyte long.
const LONGEST_MESSAGE: usize = 300;

const NOT_TEXT: &str = "this is not plain text: unpack the file if it is compressed, or save it as UTF-8";

/// Some whole lines, in UTF-8.
pub struct Piece {
    /// What to call their file in messages.
    pub file: Arc<str>,
    /// The number of the first, counting from 1.
    pub first_line: u64,
    pub text: Vec<u8>,
}

impl Piece {
    /// Gives each line to `read`, as far as its first error.
    pub fn read_lines(&self, mut read: impl FnMut(&[u8]) -> anyhow::Result<()>) -> anyhow::Result<()> {
        self.lines().enumerate().try_for_each(|(place, line)| read(line).map_err(|error| self.fault(place, error)))
    }

    /// The message for a line that was refused, which counts from 0 in this piece. If the way that the file was saved
    /// is to blame, it says that instead of `error`.
    pub fn fault(&self, place: usize, error: impl Display) -> anyhow::Error {
        let cause = self.lines().nth(place).and_then(badly_saved).unwrap_or_else(|| error.to_string());
        let joint = if cause.starts_with("column ") { ',' } else { ':' };
        let mut shown = cause.chars().map(|found| if found.is_control() { char::REPLACEMENT_CHARACTER } else { found });
        let start = String::from_iter(shown.by_ref().take(LONGEST_MESSAGE));
        let rest = if shown.next().is_some() { "…" } else { "" };
        anyhow!("{}, line {}{joint} {start}{rest}", self.file, self.first_line + place as u64)
    }

    fn lines(&self) -> impl Iterator<Item = &[u8]> {
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\n', &self.text).chain([self.text.len()]);
        ends.map(move |end| &self.text[std::mem::replace(&mut start, end + 1)..end])
    }
}

/// Where a line first shows that its file has other line endings, has another encoding, or is not text at all.
fn badly_saved(line: &[u8]) -> Option<String> {
    let start = line.trim_ascii_end().utf8_chunks().next()?;
    let characters = start.valid().chars().map(Some).chain(start.invalid().first().map(|_| None));
    (1..).zip(characters).find_map(|(column, found): (usize, _)| match found {
        Some('\r') => Some(format!("column {column}: {}", Problem::CarriageReturn)),
        Some(found) if found == '\t' || !found.is_control() => None,
        _ => Some(format!("column {column}: {NOT_TEXT}")),
    })
}
