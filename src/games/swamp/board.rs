//! A full board: its areas, which of them touch, and its regions.

use core::array::from_fn;

use fearless_simd::{dispatch, prelude::*, u8x32};

use super::areas::{SLOTS, area, slot};
use super::tiles::{ACROSS, INSIDE, KINDS, OWN_SIDES};
use super::{AreaSet, Colour, SwampArea, SwampError, SwampTile};
use crate::prelude::*;
use crate::tile::{Area, TileBoard};

const AREAS: usize = 65;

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
        let mut regions = [AreaSet(0); AREAS];
        let count = self.write_regions(&mut regions);
        (0..count).map(move |region| regions[region])
    }

    /// Gives their number.
    fn write_regions(&self, regions: &mut [AreaSet; AREAS]) -> usize {
        dispatch!(crate::simd_level(), simd => {
            // Each area holds its region's first. Room for every value of a byte spares the bounds checks.
            let (mut colours, mut firsts) = ([Colour::Brown; 256], [0; 256]);
            for (cell, tile) in self.0.iter().enumerate() {
                let code = tile.colours.iter().rev().fold(0, |code, &colour| 3 * code + colour as usize);
                let own = INSIDE[usize::from(tile.kind)][code] + 5 * cell as u64 * 0x01_0101_0101;
                colours[5 * cell..][..5].copy_from_slice(&tile.colours);
                firsts[5 * cell..][..8].copy_from_slice(&own.to_le_bytes());
            }
            let (mut pairs, mut alike, mut joins) = ([[0; 2]; 256], [[0; 2]; 256], 0_u8);
            let contacts = self.write_contacts(&mut pairs);
            for pair in &pairs[..contacts.into()] {
                alike[usize::from(joins)] = *pair;
                joins += u8::from(colours[usize::from(pair[0])] == colours[usize::from(pair[1])]);
            }
            // A join renames by sweeping all the areas, a few vectors with no branch.
            for &[a, b] in &alike[..joins.into()] {
                let (a, b) = (firsts[usize::from(a)], firsts[usize::from(b)]);
                for firsts in firsts[..=SLOTS].chunks_exact_mut(32) {
                    let old = u8x32::from_slice(simd, firsts);
                    old.simd_eq(a.max(b)).select(u8x32::splat(simd, a.min(b)), old).store_slice(firsts);
                }
            }
            // The areas that hold themselves are the firsts.
            let slots: [u8; 32] = from_fn(|slot| slot as u8);
            let (mut leaders, mut count) = (self.areas().0 & equal(&firsts, u8x32::from_slice(simd, &slots), 32), 0);
            while leaders != 0 {
                regions[count] = AreaSet(equal(&firsts, u8x32::splat(simd, leaders.trailing_zeros() as u8), 0));
                (leaders, count) = (leaders & (leaders - 1), count + 1);
            }
            count
        })
    }

    /// Which areas touch, for steps and paths.
    #[must_use]
    pub fn graph(&self) -> AreaGraph {
        let inside = |slot: usize| KINDS[usize::from(self.0[slot / 5].kind)].touching(slot as u8 % 5 + 1);
        let mut touching: [_; SLOTS] = from_fn(|slot| AreaSet(ON_CELL[slot / 5][usize::from(inside(slot))]));
        let mut pairs = [[0; 2]; 256];
        let count = self.write_contacts(&mut pairs);
        for &[a, b] in &pairs[..count.into()] {
            touching[usize::from(a)].0 |= 1 << b;
            touching[usize::from(b)].0 |= 1 << a;
        }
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

    /// Lists the slots of each pair of areas that touch across an edge, and gives their number.
    #[inline(always)]
    fn write_contacts(&self, pairs: &mut [[u8; 2]; 256]) -> u8 {
        let (mut sides, mut count) = ([&[0; 6]; 19], 0);
        for (sides, tile) in sides.iter_mut().zip(&self.0) {
            *sides = &OWN_SIDES[usize::from(tile.kind)][tile.orientation.index()];
        }
        for cell in Swamp.cells() {
            for side in [HexSide::E, HexSide::SE, HexSide::SW] {
                if let Some(next) = Swamp.neighbour(cell, side) {
                    let (own, theirs) =
                        (sides[cell.index()][side.index()], sides[next.index()][side.opposite().index()]);
                    let firsts = 5 * (cell.index() | next.index() << 8) as u64 * 0x1_0001_0001;
                    let listed = (ACROSS[usize::from(own)][usize::from(theirs)] + firsts).to_le_bytes();
                    pairs.as_flattened_mut()[2 * usize::from(count % 128)..][..8].copy_from_slice(&listed);
                    count += listed[7];
                }
            }
        }
        count
    }
}

/// The slots that hold what `expected` does, if that goes up by `rise` from each vector of slots to the next.
#[inline(always)]
fn equal<S: Simd>(held: &[u8; 256], mut expected: u8x32<S>, rise: u8) -> u128 {
    let mut slots = 0;
    for first in [0, 32, 64] {
        slots |=
            u128::from(u8x32::from_slice(expected.simd, &held[first..][..32]).simd_eq(expected).to_bitmask()) << first;
        expected += rise;
    }
    slots & ((1 << SLOTS) - 1)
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
