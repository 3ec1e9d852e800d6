//! Eight permutations of one string of bits at once, each in a word of the lanes.
//!
//! A Beneš network does any permutation in stages, each of which swaps some pairs of bits that lie one distance apart.
//! The distances halve down to 1 and double back. Only the masks of the pairs differ between permutations, so eight of
//! them are the same instructions.

use alloc::{vec, vec::Vec};

use fearless_simd::{prelude::*, u64x8};

use super::lanes::{Lanes, dispatch};

/// The distances of the stages that stay within a word.
const WITHIN_WORD: [u32; 11] = [32, 16, 8, 4, 2, 1, 2, 4, 8, 16, 32];

#[derive(Clone, Debug)]
pub(crate) struct Network {
    /// A power of two.
    words: usize,
    /// The stages between words, before and after the others: two words, and the bits to swap between them.
    before: Vec<(usize, usize, Lanes)>,
    after: Vec<(usize, usize, Lanes)>,
    /// For each word and each of [`WITHIN_WORD`], the lower bits of the pairs to swap.
    within: Vec<[Lanes; WITHIN_WORD.len()]>,
}

impl Network {
    /// The longest string that is worth a network.
    pub const MOST_WORDS: usize = 32;

    /// Up to eight permutations, each the place that every bit of `words` words goes to.
    pub fn new(words: usize, permutations: impl Iterator<Item = Vec<usize>>) -> Self {
        let levels = (64 * words).ilog2() as usize;
        let mut stages = vec![vec![Lanes::NONE; words]; 2 * levels - 1];
        for (lane, mut targets) in permutations.enumerate() {
            for level in 0..levels {
                let mut swap = |stage: usize, bit: usize| stages[stage][bit / 64].0[lane] ^= 1 << (bit % 64);
                let distance = (32 * words) >> level;
                let upper = halves(&targets, distance);
                let mut inner = targets.clone();
                for (bit, &target) in targets.iter().enumerate() {
                    let half = if upper[bit] { distance } else { 0 };
                    inner[bit & !distance | half] = target & !distance | half;
                    if upper[bit] && bit & distance == 0 {
                        swap(level, bit);
                    }
                    if upper[bit] && target & distance == 0 {
                        swap(2 * levels - 2 - level, target);
                    }
                }
                targets = inner;
            }
        }
        let outer = levels - 6;
        let between = |stage: usize| {
            let (distance, masks) = ((words / 2) >> stage.min(2 * levels - 2 - stage), &stages[stage]);
            (0..words).filter(|&low| masks[low] != Lanes::NONE).map(move |low| (low, low + distance, masks[low]))
        };
        Self {
            words,
            before: (0..outer).flat_map(between).collect(),
            after: (stages.len() - outer..stages.len()).flat_map(between).collect(),
            within: (0..words).map(|word| core::array::from_fn(|stage| stages[outer + stage][word])).collect(),
        }
    }

    /// How many words [`Self::apply`] writes.
    pub fn words(&self) -> usize {
        self.words
    }

    /// Writes each word of the eight images of `bits`.
    pub fn apply(&self, bits: &[u64], images: &mut [Lanes]) {
        dispatch!(simd => {
            for (word, image) in images.iter_mut().enumerate() {
                *image = u64x8::splat(simd, bits.get(word).copied().unwrap_or(0)).into();
            }
            for (half, swaps) in [&self.before, &self.after].into_iter().enumerate() {
                for (low, high, mask) in swaps {
                    let (a, b) = (images[*low].load(simd), images[*high].load(simd));
                    let differing = (a ^ b) & mask.load(simd);
                    (images[*low], images[*high]) = ((a ^ differing).into(), (b ^ differing).into());
                }
                for (image, masks) in images.iter_mut().zip(&self.within).filter(|_| half == 0) {
                    let mut word = image.load(simd);
                    for (mask, distance) in masks.iter().zip(WITHIN_WORD) {
                        let differing = ((word >> distance) ^ word) & mask.load(simd);
                        word = (word ^ differing) ^ (differing << distance);
                    }
                    *image = word.into();
                }
            }
        });
    }
}

/// Which bits go through the upper half of the inner network. Two bits that start `distance` apart must part, and so
/// must two that end so. Those constraints form even cycles, and each is coloured by walking round it.
fn halves(targets: &[usize], distance: usize) -> Vec<bool> {
    let mut sources = vec![0; targets.len()];
    targets.iter().enumerate().for_each(|(bit, &target)| sources[target] = bit);
    let mut upper = vec![None; targets.len()];
    for mut bit in 0..targets.len() {
        while upper[bit].is_none() {
            (upper[bit], upper[bit ^ distance]) = (Some(false), Some(true));
            bit = sources[targets[bit ^ distance] ^ distance];
        }
    }
    upper.into_iter().flatten().collect()
}
