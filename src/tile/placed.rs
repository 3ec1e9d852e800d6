//! A tile with its colours, turned some way.

use super::{Portion, TileError, TileKind, kind::areas_in};
use crate::lattice::{Lattice, Side};

/// A tile of some kind, with a colour for each area and an orientation.
///
/// Its methods take the board's sides, unless they say otherwise.
///
/// ```
/// use bitlattice::{lattice::Lattice, prelude::*, tile::*};
///
/// // A road from north to south, turned to run from east to west.
/// let road = TileKind::new(Lattice::Square, &["123", "3", "321", "1"], &[(1, 2), (2, 3)])?;
/// let tile = Tile::new(&road, &["field", "road", "field"])?.rotated(1);
/// assert_eq!((tile.orientation(), tile.board_side(SquareSide::N)), (1, SquareSide::E.into()));
/// assert!(tile.contacts(SquareSide::E, &tile).eq([(1, 1), (2, 2), (3, 3)]));
/// # Ok::<(), TileError>(())
/// ```
///
/// # Panics
/// A method panics if it is given a side or a tile of the other lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile<'k, C> {
    kind: &'k TileKind,
    orientation: u8,
    colours: [C; TileKind::MAX_AREAS],
}

impl<'k, C: Copy> Tile<'k, C> {
    /// A tile at orientation 0, with its colours in area order.
    ///
    /// # Errors
    /// If there is not one colour for each area.
    pub fn new(kind: &'k TileKind, colours: &[C]) -> Result<Self, TileError> {
        if colours.len() != kind.area_count() {
            return Err(TileError::ColourCount { found: colours.len(), areas: kind.area_count() });
        }
        Ok(Self { kind, orientation: 0, colours: core::array::from_fn(|area| colours[area % colours.len()]) })
    }

    /// How it is divided.
    pub fn kind(&self) -> &'k TileKind {
        self.kind
    }

    /// The colours, in area order.
    pub fn colours(&self) -> &[C] {
        &self.colours[..self.kind.area_count()]
    }

    /// How many sides it is turned clockwise.
    pub fn orientation(&self) -> usize {
        self.orientation.into()
    }

    /// The same tile turned that many sides further clockwise. Negative steps turn anticlockwise.
    #[must_use]
    pub fn rotated(self, steps: i32) -> Self {
        let turns = i64::from(self.orientation) + i64::from(steps);
        Self { orientation: turns.rem_euclid(self.kind.lattice().degree() as i64) as u8, ..self }
    }

    /// The tile's own side that lies on one of the board's.
    #[inline]
    #[track_caller]
    pub fn own_side(&self, side: impl Into<Side>) -> Side {
        self.checked(side.into()).rotated(-i32::from(self.orientation))
    }

    /// The board's side on which one of the tile's own lies.
    #[inline]
    #[track_caller]
    pub fn board_side(&self, own_side: impl Into<Side>) -> Side {
        self.checked(own_side.into()).rotated(self.orientation.into())
    }

    /// The area at a point of a side, walking clockwise.
    #[track_caller]
    pub fn area_at(&self, side: impl Into<Side>, along: Portion) -> u8 {
        self.kind.area_at(self.own_side(side), along)
    }

    /// Each pair of an area of this tile and one of `other` that touch, when `other` lies across that side.
    #[track_caller]
    pub fn contacts(&self, side: impl Into<Side>, other: &Self) -> impl Iterator<Item = (u8, u8)> {
        other.assert_on(self.kind.lattice());
        let side = self.checked(side.into());
        self.kind.areas().flat_map(move |area| areas_in(self.facing(side, area, other)).map(move |to| (area, to)))
    }

    /// The set of the areas of `other` that an area touches, when `other` lies across that side.
    #[inline]
    pub(super) fn facing(&self, side: Side, area: u8, other: &Self) -> u16 {
        self.kind.facing(self.own_side(side), area, other.kind, other.own_side(side.opposite()))
    }

    /// The board's sides of which an area holds a part.
    #[inline]
    pub(super) fn sides_of(&self, area: u8) -> impl Iterator<Item = Side> {
        self.kind.sides_of(area).map(|own_side| self.board_side(own_side))
    }

    /// The colour of an area that the tile has.
    #[inline]
    pub(super) fn colour(&self, area: u8) -> C {
        self.colours[usize::from(area) - 1]
    }

    #[track_caller]
    pub(super) fn assert_on(&self, lattice: Lattice) {
        assert!(self.kind.lattice() == lattice, "a {} tile does not fit the {lattice} lattice", self.kind.lattice());
    }

    #[inline]
    #[track_caller]
    fn checked(&self, side: Side) -> Side {
        side.index_on(self.kind.lattice());
        side
    }
}
