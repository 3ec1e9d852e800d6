//! Random islands, with every one that obeys the rules equally likely.

use alloc::{sync::Arc, vec::Vec};
use core::{marker::PhantomData, ops::Range};

use fearless_simd::{Simd, dispatch};
#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::edition::MOST_CELLS;
use super::numbers::{Numbers, subsets};
use super::urn::Urn;
use super::{CatanError, Edition, Island, Rules, Terrain, Trade};
use crate::bulk::{Dice, Heaps, Lottery};
use crate::prelude::*;

/// Random islands, numbered from 0. Island `i` of a seed depends on nothing else. The ports' trades are shuffled too.
///
/// # Why it is uniform
///
/// An attempt picks the deserts, lays the numbers, and lays the terrain. A clash at any point ends it, and the next
/// starts again from the deserts. So it is enough that one attempt gives every island that obeys the rules with the same
/// chance:
///
/// - The red tokens take a set of hexes from the list of all that keep them apart, and the others are shuffled. Neither
///   the list nor the shuffle depends on where the deserts are, so each layout of the numbers has one chance.
/// - Under the `terrain` rule, each choice of deserts has a [`Lottery`], and is picked in proportion to its
///   [tickets](Lottery::tickets). That cancels the lottery's own chance of each layout.
/// - A spiral has so few layouts that they are listed, and picked as the deserts otherwise are.
#[derive(Clone, Debug)]
pub struct Generator<B> {
    plan: Arc<Plan>,
    seed: u64,
    board: PhantomData<B>,
}

#[derive(Debug)]
struct Plan {
    numbers: Numbers,
    lands: Heaps,
    starts: Vec<Start>,
    /// Under the `terrain` rule, the chance of each start.
    urn: Option<Urn>,
}

/// What an attempt picks first.
#[derive(Debug)]
struct Start {
    /// A bit for each hex that is not desert.
    land: u32,
    /// A spiral, or no numbers yet.
    numbers: [u8; MOST_CELLS],
    lottery: Option<Arc<Lottery>>,
}

impl<B: Edition> Generator<B> {
    /// The islands of seed 0. Only the rules asked for cost anything to prepare.
    ///
    /// # Errors
    /// If no island obeys the rules, or under 8 of the first 2²⁵ attempts give one.
    pub fn new(board: B, rules: Rules) -> Result<Self, CatanError> {
        let (numbers, cells) = (Numbers::new::<B>(&rules), B::CONTENTS.cells);
        let mut starts = Vec::new();
        for deserts in subsets(cells, B::CONTENTS.terrain[Terrain::Desert as usize], &[0; MOST_CELLS]) {
            let (land, deserts) =
                (((1 << cells) - 1) ^ deserts, Set::from_fn(&board, |cell| deserts >> cell.index() & 1 == 1));
            let layouts = if rules.spiral { numbers.spirals::<B>(land) } else { alloc::vec![[0; MOST_CELLS]] };
            if !(layouts.is_empty() || rules.terrain && deserts.touches(&deserts)) {
                let lottery = rules.terrain.then(|| Arc::new(terrain_lottery(&!deserts)));
                starts.extend(layouts.into_iter().map(|numbers| Start { land, numbers, lottery: lottery.clone() }));
            }
        }
        if starts.is_empty() {
            return Err(CatanError::Impossible);
        }
        let lotteries = starts.iter().filter_map(|start| start.lottery.as_ref());
        let tickets = lotteries.map(|lottery| lottery.tickets().expect("the lands weigh the same, in under 2^50 ways"));
        let lands = Heaps::new((0..Terrain::Desert as u8).zip(B::CONTENTS.terrain));
        let plan = Arc::new(Plan { numbers, lands, urn: rules.terrain.then(|| Urn::new(tickets)), starts });
        Self { plan, seed: 0, board: PhantomData }.tried_out()
    }

    fn tried_out(self) -> Result<Self, CatanError> {
        const TRIAL: u64 = 1 << 25;
        const PASSES: u64 = 8;
        let mut attempts = TRIAL;
        match (0..PASSES).find(|&index| self.draw(index, &mut attempts).is_none()) {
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
        self.draw(index, &mut { u64::MAX }).expect("the trial has shown that islands are not so rare")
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

    /// An island, unless it takes more attempts than are left.
    #[inline]
    fn draw(&self, index: u64, attempts: &mut u64) -> Option<Island<B>> {
        dispatch!(crate::simd_level(), simd => {
            let (mut dice, mut island) = (Dice::new(self.seed, index), Island::BARE);
            // The ports that take anything come last, and are there already.
            let trades = B::CONTENTS.trades;
            dice.deal(simd, trades, (1 << trades.len()) - 1, #[inline(always)] |&trade, place| {
                island.trades[place] = trade;
                trade != Trade::Any
            });
            loop {
                *attempts = attempts.checked_sub(1)?;
                if self.attempt(simd, &mut dice, &mut island) {
                    break;
                }
            }
            Some(island)
        })
    }

    /// Tries once to lay the numbers and the terrain.
    #[inline(always)]
    fn attempt(&self, simd: impl Simd, dice: &mut Dice, island: &mut Island<B>) -> bool {
        let Plan { numbers, lands, starts, urn } = &*self.plan;
        let start = &starts[match urn {
            Some(urn) => urn.pick(dice),
            None => dice.below(starts.len() as u64) as usize,
        }];
        island.numbers = start.numbers;
        if !numbers.shuffle::<B>(simd, start.land, dice, &mut island.numbers) {
            return false;
        }
        let Some(lottery) = &start.lottery else {
            island.terrain = lands.deal(simd, dice, start.land, Terrain::Desert as u8);
            return true;
        };
        let mut labels = [b'0' + Terrain::Desert as u8; MOST_CELLS];
        // Lending a copy lets the dice stay in registers everywhere else.
        let mut lent = dice.clone();
        let laid = lottery.attempt(&mut lent, &mut labels);
        *dice = lent;
        if laid {
            island.terrain = labels.map(|label| label - b'0');
        }
        laid
    }
}

/// The ways to lay the five lands, labelled `0` to `4`, with no two alike adjacent.
fn terrain_lottery<B: Edition>(land: &CellSet<B>) -> Lottery {
    const ROOM: u32 = 10_000;
    let labels = || '0'..='4';
    let lottery = || {
        let (fill, rule) = (Fill::bag(labels().zip(B::CONTENTS.terrain))?, Apart::new(labels().zip(labels()))?);
        Lottery::new(land, &fill, &rule, ROOM)
    };
    lottery().expect("the five lands fill the hexes, and can be kept apart")
}
