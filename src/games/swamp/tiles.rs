//! The three kinds of tile, and the const tables of how they meet.

use crate::lattice::{HexCorner, Lattice};
use crate::tile::{Tile, TileKind};

const fn kind(sides: [&str; 6], touching: &[(u8, u8)]) -> TileKind {
    match TileKind::new(Lattice::Hex, &sides, touching) {
        Ok(kind) => kind,
        Err(_) => panic!("the three kinds are well formed"),
    }
}

/// The tiles of three, four and five areas. Each side is in sixths, from the tile's own north corner.
pub static KINDS: [TileKind; 3] = [
    kind(["111122", "222222", "222222", "333333", "333333", "331111"], &[(1, 2), (2, 3), (3, 1)]),
    kind(["111122", "222222", "223333", "333344", "444444", "441111"], &[(1, 2), (2, 3), (3, 4), (4, 1)]),
    kind(
        ["222222", "222333", "333333", "444444", "444111", "111111"],
        &[(1, 2), (2, 3), (3, 4), (4, 1), (5, 1), (5, 2), (5, 3), (5, 4)],
    ),
];

/// `[6 * kind + own side]` of two tiles that meet: their areas that touch, counted from 0. A side has at most two
/// areas, so there are at most three pairs, and the last is repeated to make them three.
pub(super) static ACROSS: [[[[u8; 2]; 3]; 18]; 18] = {
    let (mut table, mut entry) = ([[[[0; 2]; 3]; 18]; 18], 0);
    while entry < 18 * 18 {
        let (a, b, mut pair, mut found) = (entry / 18, entry % 18, 0_u8, 0);
        while pair < 25 {
            if KINDS[a / 6].facing(pair / 5 + 1, a % 6, &KINDS[b / 6], b % 6) >> (pair % 5) & 1 == 1 {
                let mut place = found;
                while place < 3 {
                    (table[a][b][place], place) = ([pair / 5, pair % 5], place + 1);
                }
                found += 1;
            }
            pair += 1;
        }
        assert!(found <= 3);
        entry += 1;
    }
    table
};

/// For each kind, how many pairs of its areas touch inside it, and those pairs, counted from 0.
pub(super) static INSIDE: [(usize, [[u8; 2]; 8]); 3] = {
    let (mut table, mut entry) = ([(0, [[0; 2]; 8]); 3], 0_u8);
    while entry < 3 * 25 {
        let (kind, a, b) = (entry as usize / 25, entry % 25 / 5, entry % 5);
        if a < b && KINDS[kind].touching(a + 1) >> b & 1 == 1 {
            table[kind].1[table[kind].0] = [a, b];
            table[kind].0 += 1;
        }
        entry += 1;
    }
    table
};

/// What an area is made of. Ratios and costs list the colours in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Dirt, written `B`.
    Brown,
    /// Water, written `U`.
    Blue,
    /// Lily pads, written `G`.
    Green,
}

impl Colour {
    /// Brown, blue and green.
    pub const ALL: [Self; 3] = [Self::Brown, Self::Blue, Self::Green];

    /// `B`, `U` or `G`.
    #[must_use]
    pub const fn letter(self) -> char {
        ['B', 'U', 'G'][self as usize]
    }
}

/// A tile with its colours, and the corner of its own that points north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SwampTile {
    /// The place in [`KINDS`].
    pub(super) kind: u8,
    pub(super) orientation: HexCorner,
    /// Those beyond the last area are brown.
    pub(super) colours: [Colour; 5],
}

impl SwampTile {
    /// The tile whose areas have these colours, if there are three, four or five.
    #[must_use]
    pub fn new(colours: &[Colour], orientation: HexCorner) -> Option<Self> {
        let padded = core::array::from_fn(|area| colours.get(area).copied().unwrap_or(Colour::Brown));
        (3..=5).contains(&colours.len()).then(|| Self { kind: colours.len() as u8 - 3, orientation, colours: padded })
    }

    /// The colours, in area order.
    #[inline]
    #[must_use]
    pub fn colours(&self) -> &[Colour] {
        &self.colours[..usize::from(self.kind) + 3]
    }

    /// The corner of its own that points north.
    #[must_use]
    pub fn orientation(&self) -> HexCorner {
        self.orientation
    }

    /// The same tile, for a [`TileBoard`](crate::tile::TileBoard).
    #[must_use]
    pub fn to_tile(&self) -> Tile<'static, Colour> {
        let tile = Tile::new(&KINDS[usize::from(self.kind)], self.colours()).expect("there is a colour for each area");
        tile.rotated(-(self.orientation.index() as i32))
    }
}
