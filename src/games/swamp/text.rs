//! A board as one line: nineteen tiles such as `GBGBB@0`, with `/` between rows.

use alloc::string::String;
use core::{fmt, str::FromStr};

use super::{Colour, SwampBoard, SwampError, SwampTile};
use crate::lattice::HexCorner;
use crate::notation::{ParseError, Problem, board_in_line};

/// How many tiles come before each place where a `/` may stand.
const ROW_ENDS: [usize; 5] = [3, 7, 12, 16, 19];

/// The colour that each byte stands for. A lookup needs no branch, which random colours would mislead.
static COLOURS: [Option<Colour>; 256] = {
    let (mut table, mut place) = ([None; 256], 0);
    while place < Colour::ALL.len() {
        let colour = Colour::ALL[place];
        table[colour.letter() as usize] = Some(colour);
        table[colour.letter().to_ascii_lowercase() as usize] = Some(colour);
        place += 1;
    }
    table
};

impl SwampBoard {
    /// Reads one line of a file, which holds no board if it is blank or starts with `#`.
    ///
    /// # Errors
    /// As `str::parse`.
    pub fn read(line: &[u8]) -> Result<Option<Self>, SwampError> {
        board_in_line(line)?.map(Self::from_trimmed).transpose()
    }

    /// All that comes before an error is ASCII, so columns can be counted in bytes.
    fn from_trimmed(line: &[u8]) -> Result<Self, SwampError> {
        const BLANK: SwampTile = SwampTile { kind: 0, orientation: HexCorner::N, colours: [Colour::Brown; 5] };
        let (mut tiles, mut count, mut areas) = ([BLANK; 19], 0, 0);
        let (end, mut last_slash, mut too_many_at) = (line.len() + 1, 0, None);
        let mut bytes = line.iter().zip(1..).filter(|(byte, _)| !matches!(byte, b' ' | b'\t'));
        while let Some((&byte, column)) = bytes.next() {
            let tile = count + 1;
            match (COLOURS[usize::from(byte)], byte) {
                (Some(colour), _) => {
                    match tiles.get_mut(count) {
                        Some(tile) => tile.colours[areas.min(4)] = colour,
                        None => too_many_at = too_many_at.or(Some(column)),
                    }
                    areas += 1;
                }
                (_, b'@') => {
                    let digit = bytes.next().map(|(digit, _)| usize::from(digit.wrapping_sub(b'0')));
                    let Some(&orientation) = digit.and_then(|digit| HexCorner::ALL.get(digit)) else {
                        return Err(SwampError::Orientation { column, tile });
                    };
                    if !(3..=5).contains(&areas) {
                        return Err(SwampError::AreaCount { column, tile, found: areas });
                    }
                    if let Some(tile) = tiles.get_mut(count) {
                        (tile.kind, tile.orientation) = (areas as u8 - 3, orientation);
                    }
                    (count, areas) = (count + 1, 0);
                }
                (_, b'/') if areas > 0 => return Err(SwampError::Orientation { column, tile }),
                (_, b'/') if count > 19 => {}
                (_, b'/') if ROW_ENDS.contains(&count) && last_slash < count => last_slash = count,
                (_, b'/') => return Err(SwampError::Slash { column }),
                (_, b'\r') => return Err(ParseError { column, problem: Problem::CarriageReturn }.into()),
                _ => {
                    let found = String::from_utf8_lossy(&line[column - 1..]).chars().next().unwrap_or_default();
                    return Err(SwampError::Colour { column, found });
                }
            }
        }
        match (areas, count) {
            (0, 19) => Self::new(tiles),
            (0, found) => Err(SwampError::TileCount { column: too_many_at.unwrap_or(end), found }),
            _ => Err(SwampError::Orientation { column: end, tile: count + 1 }),
        }
    }
}

/// Letter case, spaces, tabs, the line's ending and a byte-order mark make no difference. Any `/` may be left out.
impl FromStr for SwampBoard {
    type Err = SwampError;

    fn from_str(line: &str) -> Result<Self, SwampError> {
        Self::read(line.as_bytes())?.ok_or(SwampError::TileCount { column: 1, found: 0 })
    }
}

impl fmt::Display for SwampTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let orientation = ['@', char::from(b'0' + self.orientation.index() as u8)];
        self.colours()
            .iter()
            .map(|colour| colour.letter())
            .chain(orientation)
            .try_for_each(|letter| fmt::Write::write_char(f, letter))
    }
}

impl fmt::Display for SwampBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0[0].fmt(f)?;
        for (before, tile) in self.0.iter().enumerate().skip(1) {
            f.write_str(if ROW_ENDS.contains(&before) { " / " } else { " " })?;
            tile.fmt(f)?;
        }
        Ok(())
    }
}
