//! Permutes a string of bits with a Beneš network.
//!
//! The network does any permutation in stages, each of which swaps some pairs of bits that lie one distance apart. The
//! distances halve down to 1 and double back. Only the masks of the pairs differ between permutations or between words,
//! so the lanes can hold eight permutations of one word, or one permutation of eight words.

use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;
use core::ops::{BitAnd, BitXor};

use fearless_simd::{Simd, prelude::*, u64x2, u64x8};

use super::lanes::{Lanes, dispatch};
use super::routes::{self, Routes};

/// The distances of the stages that stay within a word.
const WITHIN_WORD: [u32; 11] = [32, 16, 8, 4, 2, 1, 2, 4, 8, 16, 32];

/// For each of [`WITHIN_WORD`], the pairs to swap: both bits if they are bytes apart, and else the lower.
type Masks = [Lanes; WITHIN_WORD.len()];

/// Two words, and the bits to swap between them.
type Swap = (usize, usize, Lanes);

/// Up to eight permutations.
#[derive(Clone, Debug)]
pub(crate) struct Network {
    /// The stages between words, before and after the others, with a permutation in each lane.
    before: Vec<Swap>,
    after: Vec<Swap>,
    /// For each word, with a permutation in each lane.
    by_word: Vec<Masks>,
    /// For each permutation and each eight words, with a word in each lane.
    by_permutation: [Vec<Masks>; 8],
}

impl Network {
    /// The longest string that is worth a network.
    pub const MOST_WORDS: usize = routes::MOST_WORDS;

    /// Each permutation is the place that every bit of `words` words goes to. That is a power of two.
    pub fn new(words: usize, permutations: impl Iterator<Item = Vec<u16>>) -> Self {
        let levels = (64 * words).ilog2() as usize;
        let mut stages = vec![vec![Lanes::NONE; words]; 2 * levels - 1];
        for (lane, targets) in permutations.enumerate() {
            let mut routes = Routes::new(targets);
            for level in 0..levels {
                let swaps = routes.descend((32 * words) >> level);
                for (stage, swaps) in [level, 2 * levels - 2 - level].into_iter().zip(swaps) {
                    stages[stage].iter_mut().zip(swaps).for_each(|(masks, swaps)| masks.0[lane] ^= swaps);
                }
            }
        }
        let outer = levels - 6;
        for (masks, distance) in stages[outer..].iter_mut().zip(WITHIN_WORD).filter(|&(_, distance)| distance >= 8) {
            masks.iter_mut().for_each(|mask| mask.0 = mask.0.map(|lower| lower | lower << distance));
        }
        let between = |stage: usize| {
            let (distance, masks) = ((words / 2) >> stage.min(2 * levels - 2 - stage), &stages[stage]);
            (0..words).filter(|&low| masks[low] != Lanes::NONE).map(move |low| (low, low + distance, masks[low]))
        };
        let eight_words = |lane: usize, first: usize| {
            let mask = |stage: usize, word: usize| stages[outer + stage].get(word).map_or(0, |masks| masks.0[lane]);
            core::array::from_fn(|stage| Lanes(core::array::from_fn(|i| mask(stage, first + i))))
        };
        Self {
            before: (0..outer).flat_map(between).collect(),
            after: (stages.len() - outer..stages.len()).flat_map(between).collect(),
            by_word: (0..words).map(|word| core::array::from_fn(|stage| stages[outer + stage][word])).collect(),
            by_permutation: core::array::from_fn(|lane| {
                (0..words).step_by(8).map(|first| eight_words(lane, first)).collect()
            }),
        }
    }

    /// Writes the least image of `bits`, as a number, under the permutations in `running`, and gives those that make
    /// it. Bit `8 * i + lane` stands for that lane of network `i`, of which there are one or two.
    #[inline]
    pub fn least(networks: &[Self], running: u16, bits: &[u64], least: &mut [u64]) -> u16 {
        if let ([network], &[low, high], [to_low, to_high]) = (networks, bits, &mut *least) {
            let (image, running) = network.least_of_pair([low, high], running);
            [*to_low, *to_high] = image;
            return running;
        }
        if running.is_power_of_two() {
            let only = running.trailing_zeros() as usize;
            networks[only / 8].apply_one(only % 8, bits, least);
            return running;
        }
        // Clearing the room for the images is a good part of the cost, so it is kept small.
        match networks.len() * networks[0].by_word.len() {
            ..=8 => Self::least_in(networks, running, bits, least, &mut [Lanes::NONE; 8]),
            _ => Self::least_in(networks, running, bits, least, &mut [Lanes::NONE; 2 * Self::MOST_WORDS]),
        }
    }

    /// [`Self::least`] for two words, where a trip through memory would cost as much as the work.
    fn least_of_pair(&self, bits: [u64; 2], mut running: u16) -> ([u64; 2], u16) {
        let [before, after] =
            [&self.before, &self.after].map(|swaps| swaps.first().map_or(&Lanes::NONE, |swap| &swap.2));
        dispatch!(simd => {
            if running.is_power_of_two() {
                let lane = running.trailing_zeros() as usize % 8;
                let words = u64x2::load_array(simd, bits);
                let words = words ^ ((words ^ words.reverse()) & before.0[lane]);
                let words = swap_within(words, &self.by_permutation[lane][0]);
                return ((words ^ ((words ^ words.reverse()) & after.0[lane])).to_array(), running);
            }
            let [low, high] = swapped([u64x8::splat(simd, bits[0]), u64x8::splat(simd, bits[1])], before.load(simd));
            let [low, high] = swapped([swap_within(low, &self.by_word[0]), swap_within(high, &self.by_word[1])], after.load(simd));
            let top = least_of(&high.into(), running);
            running &= high.simd_eq(top).to_bitmask() as u16;
            let bottom = least_of(&low.into(), running);
            ([bottom, top], running & low.simd_eq(bottom).to_bitmask() as u16)
        })
    }

    fn least_in(networks: &[Self], mut running: u16, bits: &[u64], least: &mut [u64], images: &mut [Lanes]) -> u16 {
        let words = networks[0].by_word.len();
        dispatch!(simd => {
            for (batch, network) in networks.iter().enumerate() {
                network.apply_all(simd, bits, &mut images[batch * words..][..words]);
            }
            for (word, least) in least.iter_mut().enumerate().rev() {
                if !running.is_power_of_two() {
                    let [low, high] = [&images[word], &images[(networks.len() - 1) * words + word]];
                    let mut best = least_of(low, running);
                    if running >> 8 != 0 {
                        best = best.min(least_of(high, running >> 8));
                    }
                    running &= (low.load(simd).simd_eq(best).to_bitmask() | high.load(simd).simd_eq(best).to_bitmask() << 8) as u16;
                }
                let first = running.trailing_zeros() as usize;
                *least = images[first / 8 * words + word].0[first % 8];
            }
            running
        })
    }

    #[inline(always)]
    fn apply_all<S: Simd>(&self, simd: S, bits: &[u64], images: &mut [Lanes]) {
        for (word, image) in images.iter_mut().enumerate() {
            *image = u64x8::splat(simd, bits.get(word).copied().unwrap_or(0)).into();
        }
        swap_between(simd, &self.before, images);
        for (image, masks) in images.iter_mut().zip(&self.by_word) {
            *image = swap_within(image.load(simd), masks).into();
        }
        swap_between(simd, &self.after, images);
    }

    fn apply_one(&self, lane: usize, bits: &[u64], image: &mut [u64]) {
        let between = |swaps: &[Swap], words: &mut [u64]| {
            for &(low, high, ref mask) in swaps {
                [words[low], words[high]] = swapped([words[low], words[high]], mask.0[lane]);
            }
        };
        let mut words = [0; Self::MOST_WORDS];
        words[..bits.len()].copy_from_slice(bits);
        between(&self.before, &mut words);
        dispatch!(simd => {
            for (eight, masks) in words.as_chunks_mut().0.iter_mut().zip(&self.by_permutation[lane]) {
                *eight = swap_within(u64x8::load_array_ref(simd, eight), masks).to_array();
            }
        });
        between(&self.after, &mut words);
        image.copy_from_slice(&words[..bits.len()]);
    }
}

/// The least of the words whose bits are set in `chosen`.
#[inline(always)]
fn least_of(words: &Lanes, chosen: u16) -> u64 {
    let word = |lane: usize| select_unpredictable(chosen >> lane & 1 == 1, words.0[lane], u64::MAX);
    let pair = |lane: usize| word(lane).min(word(lane + 1));
    pair(0).min(pair(2)).min(pair(4).min(pair(6)))
}

/// Where the partners are whole bytes apart, one shuffle brings each to the other, and the masks hold both.
#[inline(always)]
fn swap_within<S: Simd, V: SimdInt<S, Element = u64>>(mut words: V, masks: &Masks) -> V {
    seq_macro::seq!(STAGE in 0..11 {
        let (mask, distance) = (V::from_slice(words.token(), &masks[STAGE].0[..V::LEN]), WITHIN_WORD[STAGE]);
        if distance >= 8 {
            let lower = V::splat(words.token(), u64::MAX / ((1 << distance) + 1));
            let partners = ((words >> distance) & lower) | ((words & lower) << distance);
            words ^= (words ^ partners) & mask;
        } else {
            let differing = ((words >> distance) ^ words) & mask;
            words = (words ^ differing) ^ (differing << distance);
        }
    });
    words
}

#[inline(always)]
fn swap_between<S: Simd>(simd: S, swaps: &[Swap], images: &mut [Lanes]) {
    for (low, high, mask) in swaps {
        let [a, b] = swapped([images[*low].load(simd), images[*high].load(simd)], mask.load(simd));
        (images[*low], images[*high]) = (a.into(), b.into());
    }
}

#[inline(always)]
fn swapped<W: Copy + BitAnd<Output = W> + BitXor<Output = W>>([a, b]: [W; 2], mask: W) -> [W; 2] {
    let differing = (a ^ b) & mask;
    [a ^ differing, b ^ differing]
}
