//! Sets of areas, as a bitboard.

use core::{fmt, ops};

use crate::tile::Area;
use crate::{Cell, Swamp};

/// An area of a Swamp board.
pub type SwampArea = Area<Swamp>;

/// Each cell has room for five areas, whatever its tile, so a bit means the same on every board.
pub(super) const SLOTS: usize = 19 * 5;

#[inline]
#[track_caller]
pub(super) fn slot(area: SwampArea) -> usize {
    assert!((1..=5).contains(&area.number), "there is no area {}", area.number);
    5 * area.cell.index() + usize::from(area.number) - 1
}

#[inline]
pub(super) fn area(slot: usize) -> SwampArea {
    Area { cell: Cell::new(slot / 5).expect("a slot is on the board"), number: (slot % 5) as u8 + 1 }
}

/// A set of areas: those of one colour, a region, or the ones that animals occupy. It has `|`, `&`, `^` and `-`.
///
/// # Panics
/// A method panics if it is given an area whose number is not from 1 to 5.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct AreaSet(pub(super) u128);

impl AreaSet {
    /// How many members there are.
    #[inline]
    #[must_use]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    #[must_use]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether an area is a member.
    #[inline]
    #[must_use]
    pub fn contains(self, area: SwampArea) -> bool {
        self.0 >> slot(area) & 1 == 1
    }

    /// Adds an area, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, area: SwampArea) -> bool {
        let before = *self;
        self.0 |= 1 << slot(area);
        *self != before
    }

    /// Removes an area, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, area: SwampArea) -> bool {
        let before = *self;
        self.0 &= !(1 << slot(area));
        *self != before
    }

    /// The members, by cell and then by number.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = SwampArea> + Clone {
        let mut rest = self.0;
        core::iter::from_fn(move || {
            let first = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(area(first as usize))
        })
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident = $on_bits:expr),+) => {$(
        impl ops::$trait for AreaSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let on_bits: fn(u128, u128) -> u128 = $on_bits;
                Self(on_bits(self.0, other.0))
            }
        }
    )+};
}
operators!(
    BitOr::bitor = |a, b| a | b,
    BitAnd::bitand = |a, b| a & b,
    BitXor::bitxor = |a, b| a ^ b,
    Sub::sub = |a, b| a & !b
);

impl FromIterator<SwampArea> for AreaSet {
    fn from_iter<I: IntoIterator<Item = SwampArea>>(areas: I) -> Self {
        Self(areas.into_iter().fold(0, |set, area| set | 1 << slot(area)))
    }
}

/// Each member as its cell and its number.
impl fmt::Debug for AreaSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|area| (area.cell.index(), area.number))).finish()
    }
}
