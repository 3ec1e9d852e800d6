//! A full board: its areas, which of them touch, and its regions.

use super::areas::{SLOTS, area, slot};
use super::tiles::{ACROSS, INSIDE};
use super::{AreaSet, Colour, SwampArea, SwampError, SwampTile};
use crate::prelude::*;
use crate::tile::{Area, TileBoard};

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
        AreaSet(self.0.iter().rev().fold(0, |areas, tile| areas << 5 | ((8 << tile.kind) - 1)))
    }

    /// The areas of one colour.
    #[must_use]
    pub fn coloured(&self, colour: Colour) -> AreaSet {
        self.areas().iter().filter(|&area| self.colour(area) == Some(colour)).collect()
    }

    /// The connected groups of areas of one colour, in the order of their first areas.
    pub fn regions(&self) -> impl Iterator<Item = AreaSet> + use<> {
        let colours = self.0.map(|tile| tile.colours);
        let (colours, mut alike, mut count) = (colours.as_flattened(), [[0; 2]; 256], 0_u8);
        self.for_each_contact(|a, b| {
            alike[usize::from(count)] = [a, b];
            count += u8::from(colours[usize::from(a)] == colours[usize::from(b)]);
        });
        // Each area holds its region's first. A join renames by sweeping them all, a few vectors with no branch.
        let mut firsts: [u8; SLOTS + 1] = core::array::from_fn(|slot| slot as u8);
        for pair in &alike[..count.into()] {
            let [a, b] = pair.map(|slot| firsts[usize::from(slot)]);
            let (later, gap) = (a.max(b), a.abs_diff(b));
            firsts.iter_mut().for_each(|first| *first -= gap & u8::from(*first == later).wrapping_neg());
        }
        let mut rest = self.areas().0;
        core::iter::from_fn(move || {
            let first = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            // One multiplication gathers the answers of eight areas into a byte.
            let matches = firsts.map(|own| u8::from(own == first));
            let eight = |answers: &[u8; 8]| u64::from_le_bytes(*answers).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let region =
                matches.as_chunks().0.iter().rev().fold(0, |region, answers| region << 8 | u128::from(eight(answers)));
            rest ^= region;
            Some(AreaSet(region))
        })
    }

    /// Which areas touch, for steps and paths.
    #[must_use]
    pub fn graph(&self) -> AreaGraph {
        let mut touching = [AreaSet::default(); SLOTS];
        self.for_each_contact(|a, b| {
            touching[usize::from(a)].0 |= 1 << b;
            touching[usize::from(b)].0 |= 1 << a;
        });
        AreaGraph(touching)
    }

    /// The same tiles, on a board from which they can be taken off.
    #[must_use]
    pub fn to_tile_board(&self) -> TileBoard<'static, Swamp, Colour> {
        let mut board = TileBoard::new(&Swamp);
        for (cell, tile) in Swamp.cells().zip(&self.0) {
            board.place(cell, tile.to_tile()).expect("the tiles are hexes");
        }
        board
    }

    /// Visits the slots of each pair of areas that touch, some more than once: 194 visits in all.
    #[inline(always)]
    fn for_each_contact(&self, mut visit: impl FnMut(u8, u8)) {
        let side_of = |tile: &SwampTile, side: HexSide| {
            6 * usize::from(tile.kind) + (side.index() + tile.orientation.index()) % 6
        };
        for (cell, tile) in Swamp.cells().zip(&self.0) {
            let (own, (count, pairs)) = (5 * cell.index() as u8, &INSIDE[usize::from(tile.kind)]);
            pairs[..*count].iter().for_each(|[a, b]| visit(own + a, own + b));
            for side in [HexSide::E, HexSide::SE, HexSide::SW] {
                if let Some(next) = Swamp.neighbour(cell, side) {
                    for [a, b] in ACROSS[side_of(tile, side)][side_of(&self.0[next.index()], side.opposite())] {
                        visit(own + a, 5 * next.index() as u8 + b);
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
