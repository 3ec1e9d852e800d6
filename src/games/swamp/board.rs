//! A full board: its areas, which of them touch, and its regions.

use super::areas::{SLOTS, area, slot};
use super::tiles::{ACROSS, INSIDE, KINDS, NO_AREA, OWN_SIDES};
use super::{AreaSet, Colour, SwampArea, SwampError, SwampTile};
use crate::prelude::*;
use crate::tile::{Area, TileBoard};

/// `[cell][some areas of its tile, a bit for each]`: the same areas as slots. A load is cheaper than a 128-bit shift.
static ON_CELL: [[u128; 32]; 19] = {
    let (mut table, mut entry) = ([[0; 32]; 19], 0);
    while entry < 19 * 32 {
        (table[entry / 32][entry % 32], entry) = ((entry as u128 % 32) << (entry / 32 * 5), entry + 1);
    }
    table
};

/// Nineteen tiles: one of five areas, six of four and twelve of three. It is `Copy`, and only paths allocate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SwampBoard(pub(super) [SwampTile; 19]);

impl SwampBoard {
    /// The board with these tiles, in cell order.
    ///
    /// # Errors
    /// If there are not the right numbers of each kind.
    pub fn new(tiles: [SwampTile; 19]) -> Result<Self, SwampError> {
        let counts = [0, 1, 2].map(|kind| tiles.iter().filter(|tile| tile.kind == kind).count());
        if counts == [12, 6, 1] { Ok(Self(tiles)) } else { Err(SwampError::Kinds(counts)) }
    }

    /// The tiles, in cell order.
    #[must_use]
    pub fn tiles(&self) -> &[SwampTile; 19] {
        &self.0
    }

    /// Turns one tile so that this corner of its own points north.
    pub fn orient(&mut self, cell: Cell<Swamp>, orientation: HexCorner) {
        self.0[cell.index()].orientation = orientation;
    }

    /// An area's colour, if its tile has such an area.
    #[inline]
    #[must_use]
    pub fn colour(&self, area: SwampArea) -> Option<Colour> {
        self.0[area.cell.index()].colours().get(usize::from(area.number).checked_sub(1)?).copied()
    }

    /// All 65 areas.
    #[inline]
    #[must_use]
    pub fn areas(&self) -> AreaSet {
        AreaSet(self.0.iter().zip(&ON_CELL).fold(0, |areas, (tile, sets)| areas | sets[((8 << tile.kind) - 1) % 32]))
    }

    /// The areas of one colour.
    #[must_use]
    pub fn coloured(&self, colour: Colour) -> AreaSet {
        self.areas().iter().filter(|&area| self.colour(area) == Some(colour)).collect()
    }

    /// The connected groups of areas of one colour, in the order of their first areas.
    #[inline]
    pub fn regions(&self) -> impl Iterator<Item = AreaSet> + use<> {
        // Room for every value of a byte spares the bounds checks.
        let (mut colours, mut firsts, mut members) = ([None; 256], [0; 256], [0; SLOTS]);
        for (cell, (tile, members)) in self.0.iter().zip(members.as_chunks_mut::<5>().0).enumerate() {
            let code = tile.colours.iter().rev().fold(0, |code, &colour| 3 * code + colour as usize);
            let (regions, own_firsts) = &INSIDE[usize::from(tile.kind)][code];
            let moved = own_firsts + 5 * cell as u64 * 0x01_0101_0101;
            colours[5 * cell..][..5].copy_from_slice(&tile.colours.map(Some));
            firsts[5 * cell..][..8].copy_from_slice(&moved.to_le_bytes());
            *members = regions.map(|region| ON_CELL[cell][usize::from(region % 32)]);
        }
        let (mut alike, mut count) = ([[0; 2]; 256], 0_u8);
        self.for_each_contact(|pair| {
            alike[usize::from(count)] = pair;
            count += u8::from(colours[usize::from(pair[0])] == colours[usize::from(pair[1])]);
        });
        // Each area holds its region's first. A join renames by sweeping them all, a few vectors with no branch.
        for &[a, b] in &alike[..count.into()] {
            let (a, b) = (firsts[usize::from(a)], firsts[usize::from(b)]);
            let (earlier, later) = (a.min(b), a.max(b));
            firsts[..=SLOTS]
                .iter_mut()
                .for_each(|first| *first -= (later - earlier) & u8::from(*first == later).wrapping_neg());
            members[usize::from(earlier)] |= members[usize::from(later)];
        }
        let mut rest = self.areas().0;
        core::iter::from_fn(move || {
            let region = *members.get(rest.trailing_zeros() as usize)?;
            rest ^= region;
            Some(AreaSet(region))
        })
    }

    /// Which areas touch, for steps and paths.
    #[must_use]
    pub fn graph(&self) -> AreaGraph {
        let inside = |slot: usize| KINDS[usize::from(self.0[slot / 5].kind)].touching(slot as u8 % 5 + 1);
        let mut touching: [_; SLOTS] =
            core::array::from_fn(|slot| AreaSet(ON_CELL[slot / 5][usize::from(inside(slot))]));
        self.for_each_contact(|[a, b]| {
            if a < NO_AREA {
                touching[usize::from(a)].0 |= 1 << b;
                touching[usize::from(b)].0 |= 1 << a;
            }
        });
        AreaGraph(touching)
    }

    /// The same tiles, on a board from which they can be taken off.
    #[must_use]
    pub fn to_tile_board(&self) -> TileBoard<'static, Swamp, Colour> {
        let mut board = TileBoard::new(&Swamp);
        for (cell, tile) in Swamp.cells().zip(&self.0) {
            board.place(cell, tile.to_tile());
        }
        board
    }

    /// Visits the slots of each pair of areas that touch across an edge, and some pairs that start at [`NO_AREA`] or
    /// beyond. Three visits for every edge need no branch.
    #[inline(always)]
    fn for_each_contact(&self, mut visit: impl FnMut([u8; 2])) {
        let sides = self.0.each_ref().map(|tile| &OWN_SIDES[usize::from(tile.kind)][tile.orientation.index()]);
        for (cell, own) in Swamp.cells().zip(&sides) {
            for side in [HexSide::E, HexSide::SE, HexSide::SW] {
                if let Some(next) = Swamp.neighbour(cell, side) {
                    let theirs = sides[next.index()][side.opposite().index()];
                    let firsts = u16::from_le_bytes([cell, next].map(|cell| 5 * cell.index() as u8));
                    for pair in ACROSS[usize::from(own[side.index()])][usize::from(theirs)] {
                        visit((firsts + u16::from_le_bytes(pair)).to_le_bytes());
                    }
                }
            }
        }
    }
}

/// The [`Graph`] of a board's areas, whatever their colours. To keep out of occupied ones, forbid the steps into them.
#[derive(Clone, Debug)]
pub struct AreaGraph([AreaSet; SLOTS]);

impl AreaGraph {
    /// The areas that touch one.
    #[inline]
    #[must_use]
    pub fn touching(&self, area: SwampArea) -> AreaSet {
        self.0[slot(area)]
    }
}

impl Graph for AreaGraph {
    type Node = Area<Swamp>;

    #[inline]
    fn node_count(&self) -> usize {
        SLOTS
    }

    #[inline]
    fn index(&self, area: SwampArea) -> usize {
        slot(area)
    }

    #[inline]
    fn node(&self, index: usize) -> SwampArea {
        area(index)
    }

    #[inline]
    fn for_each_neighbour(&self, area: SwampArea, visit: impl FnMut(SwampArea)) {
        self.touching(area).iter().for_each(visit);
    }
}
