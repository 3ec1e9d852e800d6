//! Words at columns and lines, which every text picture is made of.

use alloc::{string::String, vec::Vec};
use core::{fmt, iter, ops::Range};

use unicode_width::UnicodeWidthStr;

/// A page to put words on, in any order. It prints the box around them, with no spaces at the ends of lines.
///
/// ```
/// let mut canvas = bitlattice::render::TextCanvas::default();
/// canvas.text([0, 1], "|");
/// canvas.text([0, 0], "north");
/// assert_eq!(canvas.to_string(), "north\n  |\n");
/// ```
#[derive(Clone, Debug, Default)]
pub struct TextCanvas {
    marks: Vec<Mark>,
    /// The words of all the marks, end to end.
    words: String,
}

#[derive(Clone, Debug)]
struct Mark {
    line: i64,
    columns: Range<i64>,
    bytes: Range<usize>,
}

impl TextCanvas {
    /// Centres words on `[column, line]`, in place of any that start where they do. Words that overlap otherwise are
    /// pushed to the right. A control character shows as `�`.
    pub fn text(&mut self, [column, line]: [i64; 2], words: &str) {
        let start = self.words.len();
        self.words.extend(printable(words.trim_end_matches(' ')));
        let (first, width) = (column - width(words) / 2, self.words[start..].width() as i64);
        if start < self.words.len() {
            self.marks.push(Mark { line, columns: first..first + width, bytes: start..self.words.len() });
        }
    }

    /// The columns and the lines of the box around the words.
    pub(crate) fn bounds(&self) -> [Range<i64>; 2] {
        let boxes = self.marks.iter().map(|mark| [mark.columns.clone(), mark.line..mark.line + 1]);
        let join = |a: Range<i64>, b: Range<i64>| a.start.min(b.start)..a.end.max(b.end);
        boxes.reduce(|[a, b], [c, d]| [join(a, c), join(b, d)]).unwrap_or_default()
    }
}

impl fmt::Display for TextCanvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SPACES: &str = "                                ";
        let start = |mark: &&Mark| (mark.line, mark.columns.start);
        // The sort is stable, so the mark that is kept at each start is the newest.
        let mut marks: Vec<_> = self.marks.iter().rev().collect();
        marks.sort_by_key(start);
        marks.dedup_by_key(|mark| start(mark));

        let ([columns, lines], mut marks) = (self.bounds(), marks.into_iter().peekable());
        for line in lines {
            let mut written = columns.start;
            for mark in iter::from_fn(|| marks.next_if(|mark| mark.line == line)) {
                for gap in (1..=mark.columns.start - written).rev().step_by(SPACES.len()) {
                    f.write_str(&SPACES[..SPACES.len().min(gap as usize)])?;
                }
                f.write_str(&self.words[mark.bytes.clone()])?;
                written = mark.columns.end + (written - mark.columns.start).max(0);
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// The text, with `�` for each character that would move a terminal's cursor, turn its line around, or break XML.
pub(crate) fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|found| match found {
        '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' => char::REPLACEMENT_CHARACTER,
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => found,
    })
}

/// How many columns of a terminal the text takes, once it is [`printable`].
pub(crate) fn width(text: &str) -> i64 {
    (if text.is_ascii() { text.len() } else { String::from_iter(printable(text)).width() }) as i64
}
