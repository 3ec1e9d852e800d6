//! Lays the number tokens.
//!
//! A set of hexes is a `u32` here, by index, and a layout is one vector. Dealing it and checking it take no branch, which
//! costs less than stopping at the first clash.

use alloc::{vec, vec::Vec};
use core::array::from_fn;

use fearless_simd::{dispatch, mask8x32, prelude::*, u8x32};

use super::edition::MOST_CELLS;
use super::{Edition, Rules, Terrain, pips};
use crate::bulk::{Dice, Heaps};
use crate::prelude::*;

/// A byte for each hex.
pub(super) type Layout = [u8; MOST_CELLS];

/// The tokens of one edition, ready to be shuffled under some rules.
#[derive(Clone, Debug)]
pub(super) struct Numbers {
    /// Every set of hexes that keeps the red tokens apart, or the empty set if no rule binds them.
    red_places: Vec<u32>,
    /// The rules that are left, if any are.
    check: Option<Check>,
    rules: Rules,
}

impl Numbers {
    pub fn new<B: Edition>(rules: &Rules) -> Self {
        Self {
            red_places: subsets::<B>(if rules.reds { 2 * copies::<B>(6) } else { 0 }, true),
            check: (rules.numbers || rules.extremes || rules.max_pips.is_some()).then(|| Check::new::<B>(rules)),
            rules: *rules,
        }
    }

    /// Tries once to put the tokens on some hexes, of which the deserts take any that are left. Every way that obeys the
    /// rules has the same chance, whichever hexes those are.
    #[inline(always)]
    pub fn shuffle<B: Edition, S: Simd>(&self, simd: S, hexes: u32, dice: &mut Dice) -> Option<Layout> {
        let places = self.red_places[dice.below(self.red_places.len() as u64) as usize];
        if places & !hexes != 0 {
            return None;
        }
        // No rule tells a 6 from an 8 once they are apart, so they are dealt last.
        let sixes = mask8x32::from_bitmask(simd, places.into()).select(u8x32::splat(simd, 6), u8x32::splat(simd, 0));
        let (free, sixes) = (hexes ^ places, sixes.to_array());
        let layout = match (self.rules.reds, hexes == all::<B>()) {
            (true, true) => const { tokens::<B>(&[2, 12, 0, 3, 4, 5, 9, 10, 11]) }.deal(simd, dice, free, sixes),
            (true, false) => const { tokens::<B>(&[2, 12, 3, 4, 5, 9, 10, 11]) }.deal(simd, dice, free, sixes),
            (false, true) => const { tokens::<B>(&[2, 12, 0, 3, 4, 5, 6, 8, 9, 10, 11]) }.deal(simd, dice, free, sixes),
            (false, false) => const { tokens::<B>(&[2, 12, 3, 4, 5, 6, 8, 9, 10, 11]) }.deal(simd, dice, free, sixes),
        };
        match &self.check {
            Some(check) if !check.allows(simd, &layout) => None,
            _ if self.rules.reds => Some(const { tokens::<B>(&[6, 8]) }.deal(simd, dice, places, layout)),
            _ => Some(layout),
        }
    }
}

/// A bit for each hex.
pub(super) const fn all<B: Edition>() -> u32 {
    (1 << B::CONTENTS.cells) - 1
}

/// The tokens that show some numbers. A desert counts as a token that shows 0.
const fn tokens<B: Edition>(numbers: &[u8]) -> Heaps {
    let (mut counts, mut heap) = ([(0, 0); 11], 0);
    while heap < numbers.len() {
        (counts[heap], heap) = ((numbers[heap], copies::<B>(numbers[heap])), heap + 1);
    }
    Heaps::new(&counts)
}

/// There is a 2 and a 12 for each desert, and one more of every other number.
const fn copies<B: Edition>(number: u8) -> usize {
    B::CONTENTS.terrain[Terrain::Desert as usize] + (pips(number) > 1) as usize
}

/// The rules about numbers, prepared for one edition.
#[derive(Clone, Debug)]
pub(super) struct Check {
    /// The hex to the east, the south-east and the south-west of each, or the last place, which is off the board.
    beside: [Layout; 3],
    /// By number, the least that it must not be next to, or 0. Two numbers clash just if they have the same.
    rivals: Layout,
    max_pips: Option<u8>,
}

impl Check {
    pub fn new<B: Edition>(rules: &Rules) -> Self {
        let beyond = |index, side| B::BOARD.neighbour(Cell::<B>::new(index)?, side).map(Id::index);
        let beside = [HexSide::E, HexSide::SE, HexSide::SW]
            .map(|side| from_fn(|index| beyond(index, side).unwrap_or(MOST_CELLS - 1) as u8));
        let rivals = from_fn(|number| (2..=12).find(|&other| rules.parts(number as u8, other)).unwrap_or(0));
        Self { beside, rivals, max_pips: rules.max_pips }
    }

    #[inline(always)]
    fn allows<S: Simd>(&self, simd: S, layout: &Layout) -> bool {
        let layout = u8x32::from_slice(simd, layout);
        let [own, east, south_east, south_west] =
            self.around(u8x32::from_slice(simd, &self.rivals).swizzle_dyn(layout));
        let mut clashes = (own.simd_eq(east) | own.simd_eq(south_east) | own.simd_eq(south_west)) & own.simd_gt(0);
        if let Some(most) = self.max_pips {
            let by_number: Layout = from_fn(|number| pips(number as u8));
            let [own, east, south_east, south_west] =
                self.around(u8x32::from_slice(simd, &by_number).swizzle_dyn(layout));
            // Any vertex but those two corners of a hex has only some of the hexes of such a corner.
            clashes |= (own + south_east + east.max(south_west)).simd_gt(most);
        }
        !clashes.any_true()
    }

    /// Each hex's value, and those of the hexes [`beside`](Self::beside) it.
    #[inline(always)]
    fn around<S: Simd>(&self, own: u8x32<S>) -> [u8x32<S>; 4] {
        let [east, south_east, south_west] = self.beside;
        [own, own.swizzle_dyn(east), own.swizzle_dyn(south_east), own.swizzle_dyn(south_west)]
    }
}

/// A bit for each hex that has a number.
#[inline(always)]
pub(super) fn land_of(simd: impl Simd, layout: &Layout) -> u32 {
    u8x32::from_slice(simd, layout).simd_gt(0).to_bitmask() as u32
}

/// Every layout of the lettered spiral on the hexes of `land` that passes a check.
pub(super) fn spirals<B: Edition>(land: u32, check: &Check) -> Vec<Layout> {
    let (board, (path, turns)) = (B::BOARD, B::CONTENTS.spiral);
    let mut path: Vec<_> = path.iter().filter_map(|&index| Cell::<B>::new(index)).collect();
    let mut layouts = Vec::new();
    for _ in 0..turns {
        let mut layout = [0; MOST_CELLS];
        let cells = path.iter().map(|cell| cell.index()).filter(|cell| land >> cell & 1 == 1);
        cells.zip(B::CONTENTS.tokens).for_each(|(cell, &number)| layout[cell] = number);
        layouts.extend(dispatch!(crate::simd_level(), simd => check.allows(simd, &layout)).then_some(layout));
        let rotated = |hex: Axial| board.cell(hex.rotated(Axial::new(0, 0), 1)?).ok();
        path = path.into_iter().filter_map(|cell| rotated(board.coord(cell))).collect();
    }
    layouts
}

/// Every set of `size` hexes, or if `apart` those in which none is a neighbour of another.
pub(super) fn subsets<B: Edition>(size: usize, apart: bool) -> Vec<u32> {
    let barred = |cell| if apart { B::BOARD.neighbours(cell).map(|other| 1 << other.index()).sum() } else { 0 };
    let barred: &Vec<u32> = &B::BOARD.cells().map(barred).collect();
    let grown = |set: u32| {
        let later = (u32::BITS - set.leading_zeros()) as usize..barred.len();
        later.filter(move |&cell| barred[cell] & set == 0).map(move |cell| set | 1 << cell)
    };
    (0..size).fold(vec![0], |sets, _| sets.into_iter().flat_map(grown).collect())
}
