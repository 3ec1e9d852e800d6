//! What a notation calls one element.

use core::fmt;

/// The name of an element in some notation. It is `Copy`, and prints as that notation's text without allocating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Name {
    /// In `fuego`, `jsettlers`, and `catanatron` but for its edges.
    Number(u32),
    /// In `axial` and `matrix`, and for `catanatron`'s edges. It prints as `[a, b]`.
    Pair([i64; 2]),
    /// In `gtp`, `hex` and `havannah`: a letter and a number, such as `D4`.
    Point(char, u32),
    /// In `sgf`: the column's letter and the row's.
    Letters([char; 2]),
}

impl Name {
    /// Reads a decimal number, or a hexadecimal one after `0x`.
    pub(super) fn number(text: &str) -> Option<Self> {
        let hexadecimal = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"));
        let (digits, radix) = hexadecimal.map_or((text, 10), |digits| (digits, 16));
        u32::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+')).map(Self::Number)
    }

    /// Reads two whole numbers with a comma or spaces between them, in round or square brackets or none.
    pub(super) fn pair(text: &str) -> Option<Self> {
        let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        let text = inside('[', ']').or_else(|| inside('(', ')')).unwrap_or(text).trim();
        let (a, b) = text.split_once(',').or_else(|| text.split_once(char::is_whitespace))?;
        Some(Self::Pair([a.trim().parse().ok()?, b.trim().parse().ok()?]))
    }

    /// Reads a letter and a number that has no sign or leading zero.
    pub(super) fn point(text: &str) -> Option<Self> {
        let [letter, b'1'..=b'9', ..] = *text.as_bytes() else { return None };
        letter.is_ascii_alphabetic().then(|| Some(Self::Point(letter.into(), text[1..].parse().ok()?)))?
    }

    pub(super) fn letters(text: &str) -> Option<Self> {
        let [a, b] = *text.as_bytes() else { return None };
        (a.is_ascii_alphabetic() && b.is_ascii_alphabetic()).then(|| Self::Letters([a.into(), b.into()]))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut write = |text: fmt::Arguments<'_>| match f.width() {
            Some(_) => f.pad(&alloc::fmt::format(text)),
            None => f.write_fmt(text),
        };
        match self {
            Self::Number(number) => write(format_args!("{number}")),
            Self::Pair([a, b]) => write(format_args!("[{a}, {b}]")),
            Self::Point(letter, number) => write(format_args!("{letter}{number}")),
            Self::Letters([a, b]) => write(format_args!("{a}{b}")),
        }
    }
}
