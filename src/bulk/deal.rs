//! Deals labels into planes. Which random bits go where is part of what a seed means, so golden tests pin it.

use alloc::{vec, vec::Vec};

use fearless_simd::{Simd, i16x32, prelude::*, u64x8};

use super::fill::{CERTAIN, Fill, Law};
use super::planes::Planes;
use crate::bits::lanes::{LANES, Lanes, any};
use crate::bits::random::{LaneRng, below};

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

    #[inline(always)]
    pub fn deal<S: Simd>(&mut self, simd: S, rng: &mut LaneRng<S>, planes: &mut Planes) {
        let depth = planes.depth;
        match self {
            Self::Independent(dealer) => dealer.deal(simd, rng, planes.written(), depth),
            Self::BagAcross(dealer) => dealer.deal(simd, rng, planes.written()),
            Self::BagAlong(dealer) => dealer.deal(simd, rng, planes.written(), depth),
        }
    }
}

/// Each bit of a plane compares a random fraction with the labels' bounds, one binary digit at a time. Each digit
/// settles half of the bits that are left, so about a dozen settle all 512, and a density of a half takes one.
#[derive(Clone, Debug)]
pub(super) struct Independent {
    bounds: Vec<u64>,
    /// The digits of the fractions that have been drawn so far.
    digits: Vec<Lanes>,
}

impl Independent {
    /// Looking for an early end sooner than this would cost more in mispredicted branches than it saves.
    const UNCHECKED_DIGITS: usize = 11;

    fn new(bounds: Vec<u64>) -> Self {
        Self { bounds, digits: vec![Lanes::NONE; 32] }
    }

    #[inline(always)]
    fn deal<S: Simd>(&mut self, simd: S, rng: &mut LaneRng<S>, planes: &mut [Lanes], depth: usize) {
        let zero = u64x8::splat(simd, 0);
        for place in 0..depth {
            let (mut drawn, mut taken) = (0, zero);
            for (label, &bound) in self.bounds.iter().enumerate() {
                let (mut below, mut level) = (if bound == CERTAIN { !zero } else { zero }, !zero);
                let (mut rest, mut place_value) = (bound as u32, 0);
                while rest != 0 && (place_value < Self::UNCHECKED_DIGITS || any(level)) {
                    let digit = if place_value < drawn {
                        self.digits[place_value].load(simd)
                    } else {
                        let digit = rng.next();
                        (self.digits[drawn], drawn) = (digit.into(), drawn + 1);
                        digit
                    };
                    if rest >> 31 == 1 {
                        below |= level & !digit;
                        level &= digit;
                    } else {
                        level &= !digit;
                    }
                    (rest, place_value) = (rest << 1, place_value + 1);
                }
                planes[label * depth + place] = (below & !taken).into();
                taken = below;
            }
            planes[self.bounds.len() * depth + place] = (!taken).into();
        }
    }
}

/// Draws from the bag cell by cell, for 32 boards at a time. With `m` cells to go, a random 16-bit number picks one of
/// `m` equal shares, and each label owns as many shares as it has copies left. A number beyond the last share is redrawn.
#[derive(Clone, Debug)]
pub(super) struct BagAcross {
    /// For each label, the count of it and the earlier ones.
    totals: Vec<i16>,
    /// For each cell, the size of a share, and the greatest number that falls in one, counted from `i16::MIN`.
    shares: Vec<(i16, i16)>,
    /// What is left of `totals`, for two vectors of boards.
    left: Vec<[Lanes; 2]>,
}

impl BagAcross {
    fn new(counts: &[usize], cells: usize) -> Self {
        let totals = running_totals(counts.iter().map(|&count| count as u64)).map(|total| total as i16).collect();
        let share = |m: usize| ((0xffff / m) as i16, i16::MIN.wrapping_add((0xffff / m * m - 1) as i16));
        Self { totals, shares: (1..=cells).rev().map(share).collect(), left: vec![[Lanes::NONE; 2]; counts.len()] }
    }

    #[inline(always)]
    fn deal<S: Simd>(&mut self, simd: S, rng: &mut LaneRng<S>, planes: &mut [Lanes]) {
        let cells = self.shares.len();
        for word in 0..LANES / 64 {
            for (left, &total) in self.left.iter_mut().zip(&self.totals) {
                *left = [i16x32::splat(simd, total).bitcast::<u64x8<S>>().into(); 2];
            }
            for (cell, &(share, greatest)) in self.shares.iter().enumerate() {
                let mut numbers = [shorts(rng.next()), shorts(rng.next())];
                while numbers[0].max(numbers[1]).simd_gt(greatest).any_true() {
                    for number in &mut numbers {
                        *number = number.simd_gt(greatest).select(shorts(rng.next()), *number);
                    }
                }
                let (mut place, mut taken) = (cell, 0);
                for left in &mut self.left {
                    let mut bits = 0;
                    for half in 0..2 {
                        let copies: i16x32<S> = left[half].load(simd).bitcast();
                        let takes = (copies * share + i16::MIN).simd_gt(numbers[half]);
                        left[half] = (copies + takes.to_vector()).bitcast::<u64x8<S>>().into();
                        bits |= takes.to_bitmask() << (32 * half);
                    }
                    planes[place].0[word] = bits & !taken;
                    (place, taken) = (place + cells, bits);
                }
                planes[place].0[word] = !taken;
            }
        }
    }
}

/// Each word as four 16-bit numbers, the lowest first.
#[inline(always)]
fn shorts<S: Simd>(words: u64x8<S>) -> i16x32<S> {
    if cfg!(target_endian = "little") {
        words.bitcast()
    } else {
        i16x32::from_fn(words.simd, |i| (words[i / 4] >> (16 * (i % 4))) as i16)
    }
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
}

impl BagAlong {
    fn new(counts: &[usize], cells: usize) -> Self {
        let counts: Vec<_> = counts.iter().copied().chain([cells - counts.iter().sum::<usize>()]).collect();
        // All labels but the commonest aim a little short, since a surplus of a rare one takes long to find.
        let commonest = (0..counts.len()).max_by_key(|&label| counts[label]).unwrap_or(0);
        let mut aims: Vec<_> = counts.iter().map(|&count| (count - count.isqrt()) as u64).collect();
        aims[commonest] += cells as u64 - aims.iter().sum::<u64>();
        aims.pop();
        let bounds = running_totals(aims).map(|total| total * CERTAIN / cells as u64).collect();
        Self { rough: Independent::new(bounds), surplus: vec![0; counts.len()], counts, cells }
    }

    #[inline(always)]
    fn deal<S: Simd>(&mut self, simd: S, rng: &mut LaneRng<S>, planes: &mut [Lanes], depth: usize) {
        self.rough.deal(simd, rng, planes, depth);
        let on_board = Lanes::between(0, self.cells - (depth - 1) * LANES).load(simd);
        for (label, plane) in planes.chunks_exact_mut(depth).enumerate() {
            plane[depth - 1] = (plane[depth - 1].load(simd) & on_board).into();
            self.surplus[label] = -(self.counts[label] as isize);
            for lanes in plane {
                self.surplus[label] += lanes.count() as isize;
            }
        }
        let (mut words, mut used) = ([0; 8], 8);
        for short in 0..self.counts.len() {
            while self.surplus[short] < 0 {
                let cell = below(
                    self.cells as u64,
                    #[inline(always)]
                    || {
                        if used == 8 {
                            (words, used) = (rng.next().to_array(), 0);
                        }
                        used += 1;
                        words[used - 1]
                    },
                ) as usize;
                let (place, word, bit) = (cell / LANES, cell % LANES / 64, cell % 64);
                let mut moved = 0;
                for (label, surplus) in self.surplus.iter_mut().enumerate() {
                    let bits = &mut planes[label * depth + place].0[word];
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
