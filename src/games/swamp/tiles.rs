//! The three kinds of tile, and the const tables of how they meet.

use crate::lattice::{HexCorner, HexSide, Lattice, Side};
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

/// `[kind][orientation][the board's side]`: the tile's own side there, as `6 * kind + side`.
pub(super) static OWN_SIDES: [[[u8; 6]; 6]; 3] = {
    let (mut table, mut entry) = ([[[0; 6]; 6]; 3], 0);
    while entry < 3 * 36 {
        let (kind, orientation, side) = (entry / 36, entry / 6 % 6, entry % 6);
        (table[kind][orientation][side], entry) = ((6 * kind + (side + orientation) % 6) as u8, entry + 1);
    }
    table
};

/// `[6 * kind + own side]` of two tiles that meet: their areas that touch, counted from 0, as pairs of bytes. A side has at
/// most two areas, so there are at most three pairs. The top byte says how many.
pub(super) static ACROSS: [[u64; 18]; 18] = {
    let (mut table, mut entry) = ([[0; 18]; 18], 0);
    while entry < 18 * 18 {
        let (a, b, mut area) = (entry / 18, entry % 18, 0);
        let (own, theirs) = (Side::Hex(HexSide::ALL[a % 6]), Side::Hex(HexSide::ALL[b % 6]));
        while area < 5 {
            let mut faced = KINDS[a / 6].facing(own, area + 1, &KINDS[b / 6], theirs);
            while faced != 0 {
                let pair = area as u64 | (faced.trailing_zeros() as u64) << 8;
                (table[a][b], faced) =
                    (table[a][b] + (1 << 56 | pair << (16 * (table[a][b] >> 56))), faced & (faced - 1));
            }
            area += 1;
        }
        entry += 1;
    }
    table
};

/// `[kind][the colours, as digits in base 3]`: for each area, the first of its region within its own tile, in a byte.
pub(super) static INSIDE: [[u64; 243]; 3] = {
    let (mut table, mut entry) = ([[0; 243]; 3], 0);
    while entry < 3 * 243 {
        let (kind, code, mut pair, mut firsts) = (entry / 243, entry % 243, 0, [0, 1, 2, 3, 4, 0, 0, 0]);
        let colours = [code % 3, code / 3 % 3, code / 9 % 3, code / 27 % 3, code / 81];
        while pair < 25 {
            let (a, b) = (pair / 5, pair % 5);
            if firsts[a] < firsts[b] && colours[a] == colours[b] && KINDS[kind].touching(a as u8 + 1) >> b & 1 == 1 {
                // A pair that has been passed may now differ again.
                (firsts[b], pair) = (firsts[a], 0);
            }
            pair += 1;
        }
        (table[kind][code], entry) = (u64::from_le_bytes(firsts), entry + 1);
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
