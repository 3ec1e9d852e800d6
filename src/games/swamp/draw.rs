//! Tiles and boards as text pictures.

use alloc::{string::String, vec::Vec};

use super::{SwampBoard, SwampTile};
use crate::prelude::*;

/// For each kind, the tile at orientations 0 and 1. The other four are these, mirrored or upside down.
#[rustfmt::skip]
const PICTURES: [[&str; 9]; 3] = [
    [r"   /1\      / \   ",
     r"  /   \    /\  \  ",
     r" /\   /\  /  \  \ ",
     r"|  \ /  || 1 |  2|",
     r"|   Y   ||  ,+,  |",
     r"|   |   ||-'   '-|",
     r" \  |  /  \  3  / ",
     r"  \3|2/    \   /  ",
     r"   \|/      \ /   "],
    [r"   /1\      / \   ",
     r"  /   \    /\  \  ",
     r" /\   /\  /  \ 2\ ",
     r"|  \ /  || 1 | ,-|",
     r"|4  X  2||  ,X'  |",
     r"|  / \  ||-' | 3 |",
     r" \/   \/  \4 \  / ",
     r"  \   /    \  \/  ",
     r"   \3/      \ /   "],
    [r"   /|\      / \   ",
     r"  /1|2\    /2 /\  ",
     r" /  L  \  /  /  \ ",
     r"|  | |  ||--+-+ 3|",
     r"|--|5|--||  |5|  |",
     r"|  | |  ||1 +-+--|",
     r" \  T  /  \  /  / ",
     r"  \4|3/    \/ 4/  ",
     r"   \|/      \ /   "],
];

/// For each kind, the characters that trade places when the tile is mirrored in its own north-south line.
const MIRRORED: [&[[char; 2]]; 3] =
    [&[['/', '\\'], ['2', '3']], &[['/', '\\'], ['2', '4']], &[['/', '\\'], ['1', '2'], ['3', '4']]];
const UPSIDE_DOWN: &[[char; 2]] = &[['L', 'T'], [',', '\''], ['Y', '^']];

/// What a picture shows in each area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Marks {
    /// `B`, `U` or `G`.
    #[default]
    Colours,
    /// The area's number.
    Numbers,
}

impl SwampTile {
    /// The tile, nine characters wide and nine lines tall.
    #[must_use]
    pub fn draw(&self, marks: Marks) -> String {
        picture(&[(*self, 0, 0)], marks)
    }

    fn character(&self, mut line: usize, mut column: usize, marks: Marks) -> char {
        let (turns, kind) = (self.orientation.index(), usize::from(self.kind));
        let (upside_down, mirrored) = ((2..5).contains(&turns), turns % 3 == 2);
        line = if upside_down { 8 - line } else { line };
        column = if upside_down == mirrored { column } else { 8 - column };
        let mut found = char::from(PICTURES[kind][line].as_bytes()[column + if turns % 3 == 0 { 0 } else { 9 }]);
        for swaps in [upside_down.then_some(UPSIDE_DOWN), mirrored.then_some(MIRRORED[kind])].into_iter().flatten() {
            found =
                swaps.iter().find(|pair| pair.contains(&found)).map_or(found, |&[a, b]| if a == found { b } else { a });
        }
        match (found.to_digit(10), marks) {
            (Some(area), Marks::Colours) => self.colours[area as usize - 1].letter(),
            _ => found,
        }
    }
}

impl SwampBoard {
    /// The board, with neighbours sharing their borders.
    #[must_use]
    pub fn draw(&self, marks: Marks) -> String {
        let place = |(Axial { q, r }, tile)| (tile, (6 * r + 12) as usize, (8 * q + 4 * r + 16) as usize);
        picture(&Swamp.cells().map(|cell| Swamp.coord(cell)).zip(self.0).map(place).collect::<Vec<_>>(), marks)
    }
}

/// Draws each tile with its top left at that line and column.
fn picture(tiles: &[(SwampTile, usize, usize)], marks: Marks) -> String {
    // A whole board is 41 characters by 33.
    let mut page = [[' '; 41]; 33];
    for (tile, top, left) in tiles {
        for (line, column) in (0..81).map(|place| (place / 9, place % 9)) {
            match tile.character(line, column, marks) {
                ' ' => {}
                found => page[top + line][left + column] = found,
            }
        }
    }
    let lines = page.iter().map_while(|line| Some(&line[..=line.iter().rposition(|&found| found != ' ')?]));
    lines.flat_map(|line| line.iter().chain(&['\n'])).collect()
}
