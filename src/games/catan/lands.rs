//! Lays the five lands, once the deserts are known.

use alloc::{collections::BTreeMap, sync::Arc};
use core::array::from_fn;

use fearless_simd::{prelude::*, u8x32};

use super::edition::MOST_CELLS;
use super::numbers::Layout;
use super::{Edition, Terrain};
use crate::bulk::{Dice, Heaps, Lottery};
use crate::prelude::*;

/// Gives each hex of `land` its terrain, under no rule.
#[inline(always)]
pub(super) fn shuffle<B: Edition, S: Simd>(simd: S, land: u32, dice: &mut Dice) -> Layout {
    let heaps = &const {
        let [forests, pastures, fields, hills, mountains, _] = B::CONTENTS.terrain;
        Heaps::new(&[(0, forests), (1, pastures), (2, fields), (3, hills), (4, mountains)])
    };
    heaps.deal(simd, dice, land, [Terrain::Desert as u8; MOST_CELLS])
}

/// The ways to lay them round one choice of deserts, with no two alike adjacent.
#[derive(Debug)]
pub(super) struct Lands {
    /// That of some image of the deserts. It labels the lands `0` to `4`.
    lottery: Arc<Lottery>,
    /// Where each hex is in that image.
    images: Layout,
}

impl Lands {
    pub fn tickets(&self) -> u64 {
        self.lottery.tickets().expect("the lands weigh the same, in under 2^50 ways")
    }

    /// Tries once to give each hex its terrain.
    #[inline(always)]
    pub fn attempt(&self, simd: impl Simd, dice: &mut Dice) -> Option<Layout> {
        // Lending a copy lets the dice stay in registers everywhere else.
        let (mut lent, mut labels) = (dice.clone(), [b'0' + Terrain::Desert as u8; MOST_CELLS]);
        let is_laid = self.lottery.attempt(&mut lent, &mut labels);
        *dice = lent;
        if is_laid { Some((u8x32::from_slice(simd, &labels).swizzle_dyn(self.images) - b'0').to_array()) } else { None }
    }
}

/// One lottery for all the choices of deserts that are images of each other, so that the tables fit the cache.
pub(super) struct Lotteries<B: Edition> {
    symmetries: Symmetries<B>,
    /// By the least image of the land.
    made: BTreeMap<u32, Arc<Lottery>>,
}

impl<B: Edition> Lotteries<B> {
    pub fn new(board: B) -> Self {
        Self { symmetries: Symmetries::new(&board), made: BTreeMap::new() }
    }

    /// The ways to cover some hexes.
    pub fn on(&mut self, land: u32) -> Lands {
        let land = CellSet::<B>::from_fn(&B::BOARD, |cell| land >> cell.index() & 1 == 1);
        let ([least], symmetry) = self.symmetries.canonical([&land]);
        let key = least.iter().map(|cell| 1 << cell.index()).sum();
        Lands {
            lottery: self.made.entry(key).or_insert_with(|| Arc::new(lottery(&least))).clone(),
            images: from_fn(|index| Cell::new(index).map_or(index, |cell| symmetry.id(cell).index()) as u8),
        }
    }
}

fn lottery<B: Edition>(land: &CellSet<B>) -> Lottery {
    const ROOM: u32 = 10_000;
    let labels = || '0'..='4';
    let lottery = || {
        let (fill, rule) = (Fill::bag(labels().zip(B::CONTENTS.terrain))?, Apart::new(labels().zip(labels()))?);
        Lottery::new(land, &fill, &rule, ROOM)
    };
    lottery().expect("the five lands fill the hexes, and can be kept apart")
}
