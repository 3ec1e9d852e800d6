//! Random islands, with every one that obeys the rules equally likely.

use alloc::{sync::Arc, vec::Vec};
use core::{marker::PhantomData, ops::Range};

use fearless_simd::{Simd, dispatch};
#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::edition::MOST_CELLS;
use super::lands::{self, Lands, Lotteries};
use super::numbers::{Check, Layout, Numbers, all, land_of, spirals, subsets};
use super::urn::Urn;
use super::{CatanError, Edition, Island, Rules, Terrain, Trade};
use crate::bulk::Dice;

/// Random islands, numbered from 0. Island `i` of a seed depends on nothing else. The ports' trades are shuffled too.
///
/// # Why it is uniform
///
/// An attempt picks the deserts, lays the numbers, and lays the terrain. A clash at any point ends it, and the next
/// starts again from the deserts. So it is enough that one attempt gives every island that obeys the rules with the same
/// chance:
///
/// - The red tokens take a set of hexes from the list of all that keep them apart, and the others are shuffled. Neither
///   the list nor the shuffle depends on where the deserts are, so each layout of the numbers has one chance. Where no
///   rule minds the deserts, they are shuffled with the others.
/// - Under the `terrain` rule, each choice of deserts has a [`Lottery`](crate::bulk::Lottery), and is picked in proportion to its
///   [tickets](crate::bulk::Lottery::tickets). That cancels the lottery's own chance of each layout.
/// - A spiral has so few layouts that they are listed, and picked as the deserts otherwise are.
#[derive(Clone, Debug)]
pub struct Generator<B> {
    plan: Arc<Plan>,
    seed: u64,
    board: PhantomData<B>,
}

#[derive(Debug)]
struct Plan {
    /// Unless they follow the spiral.
    numbers: Option<Numbers>,
    starts: Vec<Start>,
    /// Under the `terrain` rule, the chance of each start.
    urn: Option<Urn>,
}

/// What an attempt picks first.
#[derive(Debug)]
struct Start {
    /// A bit for each hex that is not desert, or not yet.
    land: u32,
    /// A spiral, or no numbers yet.
    numbers: Layout,
    /// Under the `terrain` rule.
    lands: Option<Lands>,
}

impl<B: Edition> Generator<B> {
    /// The islands of seed 0. Only the rules asked for cost anything to prepare.
    ///
    /// # Errors
    /// If no island obeys the rules, or under 8 of the first 2²⁵ attempts give one.
    pub fn new(board: B, rules: Rules) -> Result<Self, CatanError> {
        let deserts = if rules.terrain || rules.spiral { B::CONTENTS.terrain[Terrain::Desert as usize] } else { 0 };
        let (check, mut lotteries, mut starts) = (Check::new::<B>(&rules), Lotteries::new(board), Vec::new());
        for deserts in subsets::<B>(deserts, rules.terrain) {
            let land = all::<B>() ^ deserts;
            for numbers in if rules.spiral { spirals::<B>(land, &check) } else { alloc::vec![[0; MOST_CELLS]] } {
                starts.push(Start { land, numbers, lands: rules.terrain.then(|| lotteries.on(land)) });
            }
        }
        if starts.is_empty() {
            return Err(CatanError::Impossible);
        }
        let plan = Arc::new(Plan {
            numbers: (!rules.spiral).then(|| Numbers::new::<B>(&rules)),
            urn: rules.terrain.then(|| Urn::new(starts.iter().flat_map(|start| &start.lands).map(Lands::tickets))),
            starts,
        });
        Self { plan, seed: 0, board: PhantomData }.tried_out()
    }

    fn tried_out(self) -> Result<Self, CatanError> {
        const TRIAL: u64 = 1 << 25;
        const PASSES: u64 = 8;
        let mut attempts = TRIAL;
        match (0..PASSES).find(|&index| !self.draw(index, &mut attempts, &mut { Island::BARE })) {
            Some(passed) => Err(CatanError::TooRare { passed, tried: TRIAL }),
            None => Ok(self),
        }
    }

    /// The islands of another seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The island with this number.
    #[inline]
    #[must_use]
    pub fn board(&self, index: u64) -> Island<B> {
        let mut island = Island::BARE;
        // The trial has shown that islands are not so rare as to use these up.
        self.draw(index, &mut { u64::MAX }, &mut island);
        island
    }

    /// The islands with these numbers, in order.
    pub fn boards(&self, range: Range<u64>) -> impl Iterator<Item = Island<B>> {
        range.map(|index| self.board(index))
    }

    /// The islands with these numbers, on all cores. Collecting them keeps their order.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn par_boards(&self, range: Range<u64>) -> impl ParallelIterator<Item = Island<B>> {
        range.into_par_iter().map(|index| self.board(index))
    }

    /// Makes a bare island the one with this number, unless that takes more attempts than are left.
    #[inline]
    fn draw(&self, index: u64, attempts: &mut u64, island: &mut Island<B>) -> bool {
        dispatch!(crate::simd_level(), simd => {
            let (mut dice, trades) = (Dice::new(self.seed, index), B::CONTENTS.trades);
            // The ports that take anything come last, and are there already.
            dice.deal(simd, trades, (1 << trades.len()) - 1, #[inline(always)] |&trade, place| {
                island.trades[place] = trade;
                trade != Trade::Any
            });
            while *attempts > 0 {
                *attempts -= 1;
                if let Some(layouts) = self.plan.attempt::<B, _>(simd, &mut dice) {
                    [island.numbers, island.terrain] = layouts;
                    return true;
                }
            }
            false
        })
    }
}

impl Plan {
    /// Tries once to lay the numbers and the terrain.
    #[inline(always)]
    fn attempt<B: Edition, S: Simd>(&self, simd: S, dice: &mut Dice) -> Option<[Layout; 2]> {
        let start = match (&self.urn, &self.starts[..]) {
            (_, [only]) => only,
            (Some(urn), starts) => &starts[urn.pick(dice)],
            (None, starts) => &starts[dice.below(starts.len() as u64) as usize],
        };
        let numbers = match &self.numbers {
            Some(tokens) => tokens.shuffle::<B, S>(simd, start.land, dice)?,
            None => start.numbers,
        };
        let terrain = match &start.lands {
            Some(lands) => lands.attempt(simd, dice)?,
            None => lands::shuffle::<B, S>(simd, land_of(simd, &numbers), dice),
        };
        Some([numbers, terrain])
    }
}
