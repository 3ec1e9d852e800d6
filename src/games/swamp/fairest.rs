//! The ratio of colours that gives the worst-off animal the greatest share of the wins.
//!
//! The three seats are alike over random boards, so an animal's share is pooled over them. A coarse grid of ratios
//! finds the region. A fine grid there is interpolated, each animal by itself, since the least of three shares has a
//! ridge just where it peaks. Every ratio is tried on the same random numbers, which keeps the surfaces smooth.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use rayon::prelude::*;

use super::race::ALL_WINS;
use super::{Costs, Dealing, Generator, Layout, Ratio, SwampError};

/// The coarse grid has ratios in twentieths, and the fine one in fortieths, six to a side.
pub(super) const COARSE: usize = 20;
const FINE: usize = 40;
const PATCH: usize = 6;
/// The boards are split into this many batches, whose answers differ as chance makes them.
const BATCHES: usize = 8;

/// The fairest ratio for some animals, on boards in rings whose areas take their colours independently.
#[derive(Clone, Debug, PartialEq)]
pub struct Fairest {
    /// The ratio.
    pub ratio: Ratio,
    /// The standard error of each colour's share of it.
    pub ratio_error: [f64; 3],
    /// The worst-off animal's share of the wins there, which is at most a third.
    pub smallest_share: f64,
    /// Its standard error.
    pub share_error: f64,
    /// The smallest share at every ratio in twentieths, each from a tenth of the boards.
    pub map: Vec<(Ratio, f64)>,
}

/// Each animal's share of the wins.
type Shares = [f64; 3];

impl Fairest {
    /// How many boards an estimate needs for two good digits.
    pub const BOARDS: u64 = 16_000;

    /// Searches, with these boards of a seed for each estimate, on all cores. `progress` is told how much of the work
    /// each finished estimate was. That adds up to 1, or a little more if the fine grid has to move.
    ///
    /// # Errors
    /// If there are fewer than 80 boards.
    pub fn find(
        costs: &Costs,
        seed: u64,
        boards: RangeInclusive<u64>,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Self, SwampError> {
        let (first, count) =
            (*boards.start(), if boards.is_empty() { 0 } else { (boards.end() - boards.start()).saturating_add(1) });
        if count < 10 * BATCHES as u64 {
            return Err(SwampError::TooFewBoards { found: count, least: 10 * BATCHES as u64 });
        }
        let planned = grid(COARSE).count() as f64 / 10.0 + grid(PATCH).count() as f64;
        let estimate = |ratio: Ratio, from: u64, to: u64| -> Shares {
            let generator = Generator::new([ratio; 3], Dealing::Independent, Layout::Rings).seed(seed);
            let wins = (from..to).map(|offset| generator.board(first + offset).wins(costs));
            let totals = wins
                .fold([0_u64; 3], |totals, wins| [0, 1, 2].map(|i| totals[i] + u64::from(wins[i].iter().sum::<u32>())));
            progress((to - from) as f64 / count as f64 / planned);
            totals.map(|total| total as f64 / f64::from(ALL_WINS) / (to - from) as f64)
        };
        let ratio_at = |parts: [usize; 3], whole: usize| Ratio(parts.map(|part| part as f64 / whole as f64));
        let coarse: Vec<_> = grid(COARSE).map(|parts| ratio_at(parts, COARSE)).collect();
        let map: Vec<_> =
            coarse.into_par_iter().map(|ratio| (ratio, smallest(estimate(ratio, 0, count / 10)))).collect();
        let mut centre = best_of(map.iter().map(|&(ratio, share)| (ratio.0, share))).0;

        for moves_left in (0..3).rev() {
            let corner = patch_around(centre);
            let edge = |batch: usize| (u128::from(count) * batch as u128 / BATCHES as u128) as u64;
            let jobs: Vec<_> = (0..BATCHES).flat_map(|batch| grid(PATCH).map(move |parts| (batch, parts))).collect();
            let job = |(batch, parts): (usize, [usize; 3])| {
                estimate(ratio_at([0, 1, 2].map(|i| corner[i] + parts[i]), FINE), edge(batch), edge(batch + 1))
            };
            let shares: Vec<_> = jobs.into_par_iter().map(job).collect();
            let batches: Vec<_> = shares.chunks(shares.len() / BATCHES).collect();
            let mean = |point: usize| {
                [0, 1, 2].map(|i| batches.iter().map(|batch| batch[point][i]).sum::<f64>() / BATCHES as f64)
            };
            let smallest_share;
            (centre, smallest_share) = peak(corner, &(0..batches[0].len()).map(mean).collect::<Vec<_>>());
            let is_cut_off = (0..3).any(|i| corner[i] > 0 && centre[i] * FINE as f64 - (corner[i] as f64) < 0.01);
            if moves_left == 0 || !is_cut_off {
                let peaks: Vec<_> = batches.iter().map(|batch| peak(corner, batch)).collect();
                let ratio_error = [0, 1, 2].map(|i| standard_error(peaks.iter().map(|peak| peak.0[i])));
                let share_error = standard_error(peaks.iter().map(|peak| peak.1));
                return Ok(Self { ratio: Ratio(centre), ratio_error, smallest_share, share_error, map });
            }
        }
        unreachable!("the last move returns")
    }
}

/// Every three whole numbers that sum to `total`.
fn grid(total: usize) -> impl Iterator<Item = [usize; 3]> {
    (0..=total).flat_map(move |a| (0..=total - a).map(move |b| [a, b, total - a - b]))
}

fn smallest(shares: Shares) -> f64 {
    shares.into_iter().fold(1.0, f64::min)
}

/// The ratio with the greatest share. Among equals, as when the animals are alike, it is the most even.
fn best_of(ratios: impl Iterator<Item = ([f64; 3], f64)>) -> ([f64; 3], f64) {
    let score = |(ratio, share): &([f64; 3], f64)| share - 1e-9 * ratio.iter().map(|part| part * part).sum::<f64>();
    ratios.max_by(|a, b| score(a).total_cmp(&score(b))).expect("a grid has points")
}

/// The least of each colour, in fortieths, of the fine grid that lies most nearly around a ratio.
fn patch_around(ratio: [f64; 3]) -> [usize; 3] {
    let gap = |corner: &[usize; 3]| {
        (0..3).map(|i| ((corner[i] + PATCH / 3) as f64 - ratio[i] * FINE as f64).powi(2)).sum::<f64>()
    };
    grid(FINE - PATCH).min_by(|a, b| gap(a).total_cmp(&gap(b))).expect("a grid has points")
}

/// Where the smallest share peaks, when each animal's is flat on every small triangle of the fine grid.
fn peak(corner: [usize; 3], shares: &[Shares]) -> ([f64; 3], f64) {
    const STEPS: usize = 25;
    let at =
        |a: usize, b: usize| grid(PATCH).position(|parts| parts[..2] == [a, b]).map_or([0.0; 3], |point| shares[point]);
    let table: [[Shares; PATCH + 2]; PATCH + 2] = core::array::from_fn(|a| core::array::from_fn(|b| at(a, b)));
    best_of(grid(PATCH * STEPS).map(|parts| {
        let [(a, x), (b, y)] = [0, 1].map(|i| (parts[i] / STEPS, (parts[i] % STEPS) as f64 / STEPS as f64));
        let (third, weights) = if x + y <= 1.0 {
            (table[a][b], [1.0 - x - y, x, y])
        } else {
            (table[a + 1][b + 1], [x + y - 1.0, 1.0 - y, 1.0 - x])
        };
        let blend =
            |i: usize| weights[0] * third[i] + weights[1] * table[a + 1][b][i] + weights[2] * table[a][b + 1][i];
        (
            [0, 1, 2].map(|i| (corner[i] * STEPS + parts[i]) as f64 / (FINE * STEPS) as f64),
            smallest([0, 1, 2].map(blend)),
        )
    }))
}

fn standard_error(values: impl Iterator<Item = f64> + Clone) -> f64 {
    let mean = values.clone().sum::<f64>() / BATCHES as f64;
    (values.map(|value| (value - mean).powi(2)).sum::<f64>() / (BATCHES * (BATCHES - 1)) as f64).sqrt()
}
