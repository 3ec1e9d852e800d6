//! Random boards.

use alloc::format;
use core::{ops::Range, str::FromStr};

#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::{Colour, Costs, SwampBoard, SwampError, SwampTile};
use crate::bulk::Dice;
use crate::lattice::HexCorner;

/// The proportions of brown, blue and green.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio(pub(super) [f64; 3]);

impl Ratio {
    /// 1:1:1, which is this library's default and not the published game's.
    pub const EVEN: Self = Self([1.0 / 3.0; 3]);

    /// The ratio brown : blue : green.
    ///
    /// # Errors
    /// If a part is negative or not finite, or all are zero.
    pub fn new(parts: [f64; 3]) -> Result<Self, SwampError> {
        let total: f64 = parts.iter().sum();
        if parts.iter().all(|&part| part >= 0.0) && total > 0.0 && total.is_finite() {
            Ok(Self(parts.map(|part| part / total)))
        } else {
            Err(SwampError::Ratio(format!("{}:{}:{}", parts[0], parts[1], parts[2])))
        }
    }

    /// The share of each colour. They sum to 1.
    #[must_use]
    pub fn shares(self) -> [f64; 3] {
        self.0
    }

    /// How many of `areas` each colour gets: by largest remainder, with ties drawn at random.
    fn deal(self, areas: u64, dice: &mut Dice) -> [u64; 3] {
        // Quotas are rounded to this many parts, so that those which are equal on paper tie.
        const PARTS: u64 = 1_000_000_000;
        let quotas = self.0.map(|share| (share * (areas * PARTS) as f64 + 0.5) as u64);
        let (mut counts, mut order) = (quotas.map(|quota| quota / PARTS), [0, 1, 2]);
        dice.shuffle(&mut order);
        order.sort_by_key(|&colour| PARTS - quotas[colour] % PARTS);
        let spare = areas - counts.iter().sum::<u64>();
        order.into_iter().take(spare as usize).for_each(|colour| counts[colour] += 1);
        counts
    }
}

/// Reads `brown:blue:green`.
impl FromStr for Ratio {
    type Err = SwampError;

    fn from_str(text: &str) -> Result<Self, SwampError> {
        let parts = super::race::three(text, ':', |part| part.trim().parse().ok());
        parts.and_then(|parts| Self::new(parts).ok()).ok_or_else(|| SwampError::Ratio(text.into()))
    }
}

/// How a ratio is met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dealing {
    /// Each area takes a colour independently, with those probabilities.
    #[default]
    Independent,
    /// Each kind's areas are dealt from a bag that is as near to the ratio as whole numbers can be.
    Exact,
}

/// Where each kind of tile lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Five areas in the centre, four in the inner ring and three in the outer. This default is the library's.
    #[default]
    Rings,
    /// Anywhere, with every arrangement equally likely.
    Shuffled,
}

/// Random boards, numbered from 0. Board `i` of a seed depends on nothing else. Orientations are uniform.
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    ratios: [Ratio; 3],
    dealing: Dealing,
    layout: Layout,
    seed: u64,
    fairness: Option<(Costs, f64)>,
}

impl Generator {
    /// The boards of seed 0. `ratios` are those of the tiles of three, four and five areas.
    #[must_use]
    pub fn new(ratios: [Ratio; 3], dealing: Dealing, layout: Layout) -> Self {
        Self { ratios, dealing, layout, seed: 0, fairness: None }
    }

    /// The boards of another seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Only the boards on which every seat has at least this share of the wins, their relative chances unchanged.
    ///
    /// # Errors
    /// If the share is not from 0 to 1/3, or under 8 of the first 200,000 boards of seed 0 give it.
    pub fn fair(self, costs: Costs, share: f64) -> Result<Self, SwampError> {
        const TRIAL: u64 = 200_000;
        const PASSES: usize = 8;
        if !(0.0..=1.0 / 3.0).contains(&share) {
            return Err(SwampError::Share(share));
        }
        let fair = Self { fairness: Some((costs, share)), ..self };
        match (0..TRIAL).filter(|&index| fair.keeps(&fair.deal(&mut Dice::new(0, index)))).take(PASSES).count() {
            PASSES => Ok(fair),
            passed => Err(SwampError::TooRare { share, passed: passed as u64, tried: TRIAL }),
        }
    }

    /// The board with this number.
    #[must_use]
    pub fn board(&self, index: u64) -> SwampBoard {
        let mut dice = Dice::new(self.seed, index);
        loop {
            let board = self.deal(&mut dice);
            if self.keeps(&board) {
                return board;
            }
        }
    }

    /// The boards with these numbers, in order.
    pub fn boards(&self, range: Range<u64>) -> impl Iterator<Item = SwampBoard> {
        range.map(|index| self.board(index))
    }

    /// The boards with these numbers, on all cores. Collecting them keeps their order.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn par_boards(&self, range: Range<u64>) -> impl ParallelIterator<Item = SwampBoard> {
        range.into_par_iter().map(|index| self.board(index))
    }

    fn keeps(&self, board: &SwampBoard) -> bool {
        self.fairness.is_none_or(|(costs, least)| board.seat_shares(&costs).iter().all(|&share| share >= least))
    }

    fn deal(&self, dice: &mut Dice) -> SwampBoard {
        let mut kinds = [0, 0, 0, 0, 1, 1, 0, 0, 1, 2, 1, 0, 0, 1, 1, 0, 0, 0, 0];
        if self.layout == Layout::Shuffled {
            dice.shuffle(&mut kinds);
        }
        let mut turns = dice.below(6_u64.pow(19));
        let mut tiles = [SwampTile { kind: 0, orientation: HexCorner::N, colours: [Colour::Brown; 5] }; 19];
        for (tile, kind) in tiles.iter_mut().zip(kinds) {
            (tile.kind, tile.orientation, turns) = (kind, HexCorner::ALL[(turns % 6) as usize], turns / 6);
        }
        if self.dealing == Dealing::Exact {
            for (kind, areas) in [(0, 36), (1, 24), (2, 5)] {
                let [brown, blue, _] = self.ratios[kind].deal(areas, dice);
                let mut bag: [_; 36] = core::array::from_fn(|place| colour(place as u64, [brown, brown + blue]));
                dice.shuffle(&mut bag[..areas as usize]);
                let of_kind = tiles.iter_mut().filter(|tile| usize::from(tile.kind) == kind);
                of_kind
                    .zip(bag.chunks(kind + 3))
                    .for_each(|(tile, dealt)| tile.colours[..kind + 3].copy_from_slice(dealt));
            }
        } else {
            let bounds = self.ratios.map(|Ratio([brown, blue, _])| {
                [brown, brown + blue].map(|share| (share * 4_294_967_296.0 + 0.5) as u64)
            });
            for tile in &mut tiles {
                let (kind, words) = (usize::from(tile.kind), [dice.word(), dice.word()]);
                let fifth = if kind == 2 { dice.word() } else { 0 };
                let halves = [words[0], words[0] >> 32, words[1], words[1] >> 32, fifth].map(|half| half & 0xffff_ffff);
                tile.colours = core::array::from_fn(|area| {
                    core::hint::select_unpredictable(area < kind + 3, colour(halves[area], bounds[kind]), Colour::Brown)
                });
            }
        }
        SwampBoard(tiles)
    }
}

/// Brown below the first bound, blue below the second, and else green.
#[inline]
fn colour(number: u64, [brown, blue]: [u64; 2]) -> Colour {
    Colour::ALL[usize::from(number >= brown) + usize::from(number >= blue)]
}
