//! Deals labels into planes. Which random bits go where is part of what a seed means, so golden tests pin it.

use alloc::{vec, vec::Vec};

use fearless_simd::{Simd, i8x64, i16x32, prelude::*, u64x8};

use super::fill::{CERTAIN, Fill, Law};
use super::planes::Planes;
use crate::bits::lanes::{LANES, Lanes, any, dispatch};
use crate::bits::{lane_rng::LaneRng, random::below};

const HALF: u64 = CERTAIN / 2;

/// A fill, prepared for one size of board.
#[derive(Clone, Debug)]
pub(super) enum Dealer {
    Independent(Independent),
    BagAcross(BagAcross),
    BagAlong(BagAlong),
}

impl Dealer {
    /// `across` says whether a block is 512 boards, not one.
    pub fn new(fill: &Fill, cells: usize, across: bool) -> Self {
        match &fill.law {
            Law::Independent { bounds } => Self::Independent(Independent::new(bounds.clone())),
            Law::Bag { counts, .. } if across => Self::BagAcross(BagAcross::new(counts, cells)),
            Law::Bag { counts, .. } => Self::BagAlong(BagAlong::new(counts, cells)),
        }
    }

    pub fn deal(&mut self, rng: &mut LaneRng, planes: &mut Planes) {
        let (depth, planes) = (planes.depth, planes.written());
        if let Self::Independent(dealer) | Self::BagAlong(BagAlong { rough: dealer, .. }) = self {
            dispatch!(simd => dealer.deal(simd, rng, planes, depth));
        }
        match self {
            Self::Independent(_) => {}
            Self::BagAcross(dealer) => dispatch!(simd => dealer.deal(simd, rng, planes)),
            Self::BagAlong(dealer) => dispatch!(simd => dealer.correct(simd, rng, planes, depth)),
        }
    }
}

/// Each bit of a plane compares a random fraction with the labels' bounds, one binary digit at a time. Each digit
/// settles half of the bits that are left, so about a dozen settle all 512.
#[derive(Clone, Debug)]
pub(super) struct Independent {
    bounds: Vec<u64>,
    /// The digits of each bound, the highest first, each as a whole word. A branch on them would cost more.
    bound_digits: Vec<[u64; 32]>,
    /// How many digits are drawn without asking whether they are needed.
    leading: usize,
    /// The digits of the fractions that have been drawn so far.
    digits: Vec<Lanes>,
}

impl Independent {
    fn new(bounds: Vec<u64>) -> Self {
        let longest = bounds.iter().map(|&bound| 32 - (bound as u32).trailing_zeros() as usize).max();
        // Looking for an early end sooner than this costs more in mispredicted branches than it saves.
        let settled = 11 + bounds.len().max(1).ilog2() as usize;
        let spread = |&bound: &u64| core::array::from_fn(|digit| (bound >> (31 - digit) & 1).wrapping_neg());
        let bound_digits = bounds.iter().map(spread).collect();
        Self { leading: longest.unwrap_or(0).min(settled), bounds, bound_digits, digits: vec![Lanes::NONE; 32] }
    }

    #[inline(always)]
    fn deal<S: Simd>(&mut self, simd: S, rng: &mut LaneRng, planes: &mut [Lanes], depth: usize) {
        if let [HALF] | [HALF, CERTAIN] = self.bounds[..] {
            // A fair coin is the random bits themselves.
            let (heads, tails) = planes.split_at_mut(depth);
            rng.fill(simd, heads);
            for (tails, heads) in tails.iter_mut().zip(heads) {
                *tails = (!heads.load(simd)).into();
            }
            tails[depth..].fill(Lanes::NONE);
            return;
        }
        let zero = u64x8::splat(simd, 0);
        for place in 0..depth {
            rng.fill(simd, &mut self.digits[..self.leading]);
            let (mut drawn, mut taken) = (self.leading, zero);
            for (label, (&bound, own_digits)) in self.bounds.iter().zip(&self.bound_digits).enumerate() {
                let mut race = Race { below: if bound == CERTAIN { !zero } else { zero }, level: !zero };
                for (digit, &own) in self.digits[..self.leading].iter().zip(own_digits) {
                    race.advance(digit.load(simd), own);
                }
                let mut digit = self.leading;
                while (bound << digit) as u32 != 0 && any(race.level) {
                    if digit == drawn {
                        (self.digits[digit], drawn) = (rng.take::<1>()[0], drawn + 1);
                    }
                    race.advance(self.digits[digit].load(simd), own_digits[digit]);
                    digit += 1;
                }
                planes[label * depth + place] = (race.below & !taken).into();
                taken = race.below;
            }
            planes[self.bounds.len() * depth + place] = (!taken).into();
        }
    }
}

/// 512 random fractions against one bound: those known to be below it, and those level with it so far.
struct Race<S: Simd> {
    below: u64x8<S>,
    level: u64x8<S>,
}

impl<S: Simd> Race<S> {
    #[inline(always)]
    fn advance(&mut self, digit: u64x8<S>, of_bound: u64) {
        let parting = self.level & (digit ^ of_bound);
        self.below |= parting & of_bound;
        self.level ^= parting;
    }
}

/// Draws from the bag cell by cell. With `m` cells to go, a random 16-bit number picks one of `m` equal shares, and each
/// label owns as many shares as it has copies left. A number beyond the last share is redrawn.
#[derive(Clone, Debug)]
pub(super) struct BagAcross {
    /// For each label, the count of it and the earlier ones.
    totals: Vec<i16>,
    /// For each cell, the size of a share, and the greatest number that falls in one, counted from `i16::MIN`.
    shares: Vec<(i16, i16)>,
    /// What is left of `totals` in each board.
    left: Vec<Shorts>,
}

/// A 16-bit number for each of 512 boards.
type Shorts = [Lanes; 16];

impl BagAcross {
    fn new(counts: &[usize], cells: usize) -> Self {
        let totals = running_totals(counts.iter().map(|&count| count as u64)).map(|total| total as i16).collect();
        let share = |m: usize| ((0xffff / m) as i16, i16::MIN.wrapping_add((0xffff / m * m - 1) as i16));
        Self { totals, shares: (1..=cells).rev().map(share).collect(), left: vec![Shorts::default(); counts.len()] }
    }

    #[inline(always)]
    fn deal<S: Simd>(&mut self, simd: S, rng: &mut LaneRng, planes: &mut [Lanes]) {
        for (left, &total) in self.left.iter_mut().zip(&self.totals) {
            left.fill(words(i16x32::splat(simd, total)));
        }
        let (cells, mut numbers) = (self.shares.len(), Shorts::default());
        for (cell, &(share, greatest)) in self.shares.iter().enumerate() {
            if cell + 1 < cells {
                draw_up_to(simd, rng, greatest, &mut numbers);
            } else {
                numbers.fill(words(i16x32::splat(simd, i16::MIN)));
            }
            for (label, left) in self.left.iter_mut().enumerate() {
                let plane = &mut planes[label * cells + cell].0;
                for (word, bits) in plane.iter_mut().enumerate() {
                    let mut takes = [i16x32::splat(simd, 0); 2];
                    for (takes, i) in takes.iter_mut().zip([2 * word, 2 * word + 1]) {
                        let copies = shorts(simd, &left[i]);
                        *takes = (copies * share + i16::MIN).simd_gt(shorts(simd, &numbers[i])).to_vector();
                        left[i] = words(copies + *takes);
                    }
                    // One byte of each answer, from the two vectors in turn.
                    let bytes: i8x64<S> = ((takes[0] & 0xff) | (takes[1] & !0xff)).bitcast();
                    *bits = bytes.simd_lt(0).to_bitmask();
                }
            }
        }
        // So far each plane holds the earlier labels too.
        planes[self.left.len() * cells..].fill(Lanes([u64::MAX; 8]));
        for place in (cells..planes.len()).rev() {
            planes[place] = (planes[place].load(simd) ^ planes[place - cells].load(simd)).into();
        }
    }
}

/// Fills `numbers` uniformly from `i16::MIN` to `greatest`.
#[inline(always)]
fn draw_up_to<S: Simd>(simd: S, rng: &mut LaneRng, greatest: i16, numbers: &mut Shorts) {
    rng.fill(simd, numbers);
    let mut most = i16x32::splat(simd, i16::MIN);
    for numbers in &*numbers {
        most = most.max(shorts(simd, numbers));
    }
    if most.simd_gt(greatest).any_true() {
        for numbers in numbers {
            while shorts(simd, numbers).simd_gt(greatest).any_true() {
                let (old, new) = (shorts(simd, numbers), shorts(simd, &rng.take::<1>()[0]));
                *numbers = words(old.simd_gt(greatest).select(new, old));
            }
        }
    }
}

/// Each word as four 16-bit numbers, the lowest first on a little-endian CPU.
#[inline(always)]
fn shorts<S: Simd>(simd: S, words: &Lanes) -> i16x32<S> {
    words.load(simd).bitcast()
}

#[inline(always)]
fn words<S: Simd>(shorts: i16x32<S>) -> Lanes {
    shorts.bitcast::<u64x8<S>>().into()
}

/// Fills one large board independently with nearly the right counts. Then random cells whose labels are in surplus
/// take labels that fall short. No step treats one cell unlike another, so all arrangements are equally likely.
#[derive(Clone, Debug)]
pub(super) struct BagAlong {
    rough: Independent,
    /// The count of each label, and then of empty cells.
    counts: Vec<usize>,
    cells: usize,
    surplus: Vec<isize>,
    /// The labels that had a surplus before any was corrected.
    givers: Vec<usize>,
}

impl BagAlong {
    fn new(counts: &[usize], cells: usize) -> Self {
        let counts: Vec<_> = counts.iter().copied().chain([cells - counts.iter().sum::<usize>()]).collect();
        // Rare labels aim a little short, since a surplus of one takes long to find.
        let commonest = (0..counts.len()).max_by_key(|&label| counts[label]).unwrap_or(0);
        let aim = |&count: &usize| (count - if 4 * count < counts[commonest] { count.isqrt() } else { 0 }) as u64;
        let mut aims: Vec<_> = counts.iter().map(aim).collect();
        aims[commonest] += cells as u64 - aims.iter().sum::<u64>();
        aims.pop();
        let bounds = running_totals(aims).map(|total| total * CERTAIN / cells as u64).collect();
        Self { rough: Independent::new(bounds), surplus: vec![0; counts.len()], givers: Vec::new(), counts, cells }
    }

    #[inline(always)]
    fn correct<S: Simd>(&mut self, simd: S, rng: &mut LaneRng, planes: &mut [Lanes], depth: usize) {
        let on_board = Lanes::between(0, self.cells - (depth - 1) * LANES).load(simd);
        for (label, plane) in planes.chunks_exact_mut(depth).enumerate() {
            plane[depth - 1] = (plane[depth - 1].load(simd) & on_board).into();
            self.surplus[label] = -(self.counts[label] as isize);
            for lanes in plane {
                self.surplus[label] += lanes.count() as isize;
            }
        }
        self.givers.clear();
        self.givers.extend((0..self.counts.len()).filter(|&label| self.surplus[label] > 0));
        let (mut words, mut used) = ([0; 8], 8);
        for short in 0..self.counts.len() {
            while self.surplus[short] < 0 {
                let cell = below(
                    self.cells as u64,
                    #[inline(always)]
                    || {
                        if used == 8 {
                            (words, used) = (rng.take::<1>()[0].0, 0);
                        }
                        used += 1;
                        words[used - 1]
                    },
                ) as usize;
                let (place, word, bit) = (cell / LANES, cell % LANES / 64, cell % 64);
                let mut moved = 0;
                for &label in &self.givers {
                    let (bits, surplus) = (&mut planes[label * depth + place].0[word], &mut self.surplus[label]);
                    let gives = *bits >> bit & u64::from(*surplus > 0);
                    (*bits, *surplus, moved) = (*bits ^ gives << bit, *surplus - gives as isize, moved | gives);
                }
                planes[short * depth + place].0[word] |= moved << bit;
                self.surplus[short] += moved as isize;
            }
        }
    }
}

fn running_totals(values: impl IntoIterator<Item = u64>) -> impl Iterator<Item = u64> {
    values.into_iter().scan(0, |total, value| {
        *total += value;
        Some(*total)
    })
}
