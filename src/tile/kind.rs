//! How a tile is divided.

use core::ops::Range;

use crate::lattice::{Lattice, Side};

/// Which area holds each part of each side of a tile, and which areas touch inside it.
///
/// Sides are the tile's own, as they lie before it is turned, and each is walked clockwise. A set of areas is a `u16`
/// in which bit `n - 1` is area `n`.
///
/// ```
/// use bitlattice::{lattice::Lattice, prelude::*, tile::{Portion, TileKind}};
///
/// // A road from north to south, with a field on each side.
/// let road = TileKind::new(Lattice::Square, &["123", "3", "321", "1"], &[(1, 2), (2, 3)])?;
/// assert_eq!(road.area_at(SquareSide::N, Portion::new(1, 2).unwrap()), 2);
/// assert!(road.portions(SquareSide::S, 3).eq([Portion::new(0, 1).unwrap()..Portion::new(1, 3).unwrap()]));
/// # Ok::<(), bitlattice::tile::TileError>(())
/// ```
///
/// # Panics
/// A method panics if it is given a side or a tile of the other lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileKind {
    lattice: Lattice,
    areas: u8,
    /// For each side, how many equal parts it has, and the area that holds each.
    sides: [(usize, [u8; Self::MAX_PARTS]); 6],
    /// For each area, those that it touches inside the tile.
    inner: [u16; Self::MAX_AREAS],
    /// For each area, a bit for each side of which it holds a part.
    sides_held: [u8; Self::MAX_AREAS],
}

/// Why a tile or its kind is refused. Sides and parts count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// There is not one text for each side.
    #[error("{found} sides are listed, and a {lattice} tile has {}", lattice.degree())]
    SideCount {
        /// How many there are.
        found: usize,
        /// The tile's lattice.
        lattice: Lattice,
    },
    /// A side has no parts, or more than [`TileKind::MAX_PARTS`].
    #[error("side {side} has {found} parts: give it from 1 to {}", TileKind::MAX_PARTS)]
    PartCount {
        /// Which side.
        side: usize,
        /// How many it has.
        found: usize,
    },
    /// A character of a side's text names no area.
    #[error("part {part} of side {side} is left to no area: write 1 to 9, or A to G for areas 10 to 16")]
    NoArea {
        /// Which side.
        side: usize,
        /// Which of its parts.
        part: usize,
    },
    /// Two areas that are said to touch are the same, or one of them cannot exist.
    #[error("areas {0} and {1} cannot touch: use two different numbers from 1 to {max}", max = TileKind::MAX_AREAS)]
    Contact(u8, u8),
    /// This area is never named, though a later one is.
    #[error("area {0} holds no part of a side and touches no other: number the areas without gaps")]
    Unused(u8),
    /// There is not one colour for each area.
    #[error("{found} colours are given for {areas} areas")]
    ColourCount {
        /// How many colours there are.
        found: usize,
        /// How many areas there are.
        areas: usize,
    },
}

impl TileKind {
    /// The most areas that a tile can have.
    pub const MAX_AREAS: usize = 16;
    /// The most parts that a side can have.
    pub const MAX_PARTS: usize = 24;

    /// Each side is cut into as many equal parts as its text has characters, each of which names the area that holds
    /// that part: `1` to `9`, then `A` to `G`. `touching` lists the areas that touch inside. It works in a `const`.
    ///
    /// # Errors
    /// If a side is missing, a part names no area, or the areas' numbers have a gap.
    pub const fn new(lattice: Lattice, sides: &[&str], mut touching: &[(u8, u8)]) -> Result<Self, TileError> {
        if sides.len() != lattice.degree() {
            return Err(TileError::SideCount { found: sides.len(), lattice });
        }
        let (inner, sides_held) = ([0; Self::MAX_AREAS], [0; Self::MAX_AREAS]);
        let mut kind = Self { lattice, areas: 0, sides: [(0, [0; Self::MAX_PARTS]); 6], inner, sides_held };
        let (mut used, mut side) = (0_u16, 0);
        while side < sides.len() {
            let (text, mut part) = (sides[side].as_bytes(), 0);
            if text.is_empty() || text.len() > Self::MAX_PARTS {
                return Err(TileError::PartCount { side, found: text.len() });
            }
            while part < text.len() {
                let Some(area @ 1..) = (text[part] as char).to_digit(17) else {
                    return Err(TileError::NoArea { side, part });
                };
                kind.sides_held[area as usize - 1] |= 1 << side;
                (kind.sides[side].1[part], used, part) = (area as u8, used | 1 << (area - 1), part + 1);
            }
            (kind.sides[side].0, side) = (text.len(), side + 1);
        }
        while let [(a, b), rest @ ..] = touching {
            let (i, j) = (a.wrapping_sub(1) as usize, b.wrapping_sub(1) as usize);
            if i == j || i >= Self::MAX_AREAS || j >= Self::MAX_AREAS {
                return Err(TileError::Contact(*a, *b));
            }
            (kind.inner[i], kind.inner[j]) = (kind.inner[i] | 1 << j, kind.inner[j] | 1 << i);
            (used, touching) = (used | 1 << i | 1 << j, rest);
        }
        kind.areas = used.trailing_ones() as u8;
        if used.count_ones() == used.trailing_ones() { Ok(kind) } else { Err(TileError::Unused(kind.areas + 1)) }
    }

    /// The lattice that such tiles lie on.
    #[must_use]
    pub const fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// How many areas there are.
    #[inline]
    #[must_use]
    pub const fn area_count(&self) -> usize {
        self.areas as usize
    }

    /// The area that holds each part of a side.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn parts(&self, side: impl Into<Side>) -> &[u8] {
        self.parts_of(side.into())
    }

    /// The area that holds a point of a side. A point between two parts belongs to the later one.
    #[must_use]
    #[track_caller]
    pub fn area_at(&self, side: impl Into<Side>, along: Portion) -> u8 {
        let parts = self.parts(side);
        let part = u64::from(along.numerator) * parts.len() as u64 / u64::from(along.denominator);
        parts[(part as usize).min(parts.len() - 1)]
    }

    /// The stretches of a side that an area holds.
    #[track_caller]
    pub fn portions(&self, side: impl Into<Side>, area: u8) -> impl Iterator<Item = Range<Portion>> {
        let (parts, mut end) = (self.parts(side), 0);
        parts.chunk_by(PartialEq::eq).filter_map(move |stretch| {
            let portion = |parts_before: usize| Portion::new(parts_before as u32, parts.len() as u32);
            end += stretch.len();
            (stretch[0] == area).then(|| Some(portion(end - stretch.len())?..portion(end)?))?
        })
    }

    /// The set of areas that an area touches inside the tile.
    #[inline]
    #[must_use]
    pub const fn touching(&self, area: u8) -> u16 {
        if area.wrapping_sub(1) < self.areas { self.inner[area as usize - 1] } else { 0 }
    }

    /// The set of another tile's areas that an area touches, when one side of each lie together. Two sides meet in
    /// reverse, and areas that share only a point do not touch. It works in a `const`, and so takes a plain [`Side`].
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn facing(&self, side: Side, area: u8, other: &Self, other_side: Side) -> u16 {
        assert!(self.lattice as u8 == other.lattice as u8, "tiles of different lattices cannot meet");
        let (own, theirs) = (self.parts_of(side), other.parts_of(other_side));
        // Both sides are walked from one end. A part of either is as long as the other has parts.
        let (mut touched, mut part, mut faced) = (0, 0, 0);
        while part < own.len() {
            touched |= ((own[part] == area) as u16) << (theirs[theirs.len() - 1 - faced] - 1);
            let (own_end, their_end) = ((part + 1) * theirs.len(), (faced + 1) * own.len());
            (part, faced) = (part + (own_end <= their_end) as usize, faced + (their_end <= own_end) as usize);
        }
        touched
    }

    /// The numbers of the areas.
    #[inline]
    pub(super) fn areas(&self) -> Range<u8> {
        1..self.areas + 1
    }

    /// The sides of which an area holds a part.
    #[inline]
    pub(super) fn sides_of(&self, area: u8) -> impl Iterator<Item = Side> + use<> {
        let held = self.sides_held.get(usize::from(area).wrapping_sub(1)).copied().unwrap_or(0);
        self.lattice.sides().filter(move |side| held >> side.index() & 1 == 1)
    }

    #[inline]
    #[track_caller]
    const fn parts_of(&self, side: Side) -> &[u8] {
        assert!(side.lattice() as u8 == self.lattice as u8, "the side is not of the tile's lattice");
        let (count, parts) = &self.sides[side.index()];
        parts.split_at(*count).0
    }
}

/// The numbers of the areas in a set.
#[inline]
pub(super) fn areas_in(mut set: u16) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let area = (set != 0).then(|| set.trailing_zeros() as u8 + 1)?;
        set &= set - 1;
        Some(area)
    })
}

/// How far along a side a point lies, as an exact fraction from 0 to 1, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Portion {
    numerator: u32,
    denominator: u32,
}

impl Portion {
    /// That fraction, if it is one from 0 to 1.
    #[must_use]
    pub const fn new(numerator: u32, denominator: u32) -> Option<Self> {
        if denominator == 0 || numerator > denominator {
            return None;
        }
        let (mut divisor, mut rest) = (denominator, numerator);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Some(Self { numerator: numerator / divisor, denominator: denominator / divisor })
    }

    /// The numerator and the denominator.
    #[must_use]
    pub const fn fraction(self) -> (u32, u32) {
        (self.numerator, self.denominator)
    }
}
