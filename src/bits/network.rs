//! Permutes a string of bits with a Beneš network.
//!
//! The network does any permutation in stages, each of which swaps some pairs of bits that lie one distance apart. The
//! distances halve down to 1 and double back. Only the masks of the pairs differ between permutations or between words,
//! so the lanes can hold eight permutations of one word, or one permutation of eight words.

use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;
use core::ops::{BitAnd, BitXor, Shl, Shr};

use fearless_simd::{Simd, prelude::*, u64x8};

use super::lanes::{Lanes, dispatch};

/// The distances of the stages that stay within a word.
const WITHIN_WORD: [u32; 11] = [32, 16, 8, 4, 2, 1, 2, 4, 8, 16, 32];

/// For each of [`WITHIN_WORD`], the lower bits of the pairs to swap.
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
    pub const MOST_WORDS: usize = 32;

    /// Each permutation is the place that every bit of `words` words goes to. That is a power of two.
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
    pub fn least(networks: &[Self], running: u16, bits: &[u64], least: &mut [u64]) -> u16 {
        if running.is_power_of_two() {
            let only = running.trailing_zeros() as usize;
            networks[only / 8].apply_one(only % 8, bits, least);
            return running;
        }
        // Clearing the room for the images is a good part of the cost, so it is kept small.
        match networks.len() * networks[0].by_word.len() {
            ..=2 => Self::least_in(networks, running, bits, least, &mut [Lanes::NONE; 2]),
            3..=8 => Self::least_in(networks, running, bits, least, &mut [Lanes::NONE; 8]),
            _ => Self::least_in(networks, running, bits, least, &mut [Lanes::NONE; 2 * Self::MOST_WORDS]),
        }
    }

    #[inline]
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
            *image = swap_vector(image.load(simd), masks).into();
        }
        swap_between(simd, &self.after, images);
    }

    fn apply_one(&self, lane: usize, bits: &[u64], image: &mut [u64]) {
        let swapped = |pair: [u64; 2], mask: &Lanes| pair.map(|word| word ^ (pair[0] ^ pair[1]) & mask.0[lane]);
        // Two words are done in plain registers sooner than they could be moved through memory.
        if let (&[low, high], [to_low, to_high]) = (bits, &mut *image) {
            let between = |swaps: &[Swap], pair| swaps.first().map_or(pair, |(.., mask)| swapped(pair, mask));
            let pair = between(&self.before, [low, high]);
            let pair = [0, 1].map(|word| swap_within(pair[word], |stage| self.by_word[word][stage].0[lane]));
            [*to_low, *to_high] = between(&self.after, pair);
            return;
        }
        let between = |swaps: &[Swap], words: &mut [u64]| {
            for &(low, high, ref mask) in swaps {
                [words[low], words[high]] = swapped([words[low], words[high]], mask);
            }
        };
        let mut words = [0; Self::MOST_WORDS];
        words[..bits.len()].copy_from_slice(bits);
        between(&self.before, &mut words);
        dispatch!(simd => {
            for (eight, masks) in words.as_chunks_mut().0.iter_mut().zip(&self.by_permutation[lane]) {
                *eight = swap_vector(u64x8::load_array_ref(simd, eight), masks).to_array();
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

#[inline(always)]
fn swap_within<W>(mut words: W, mask: impl Fn(usize) -> W) -> W
where
    W: Copy + Shl<u32, Output = W> + Shr<u32, Output = W> + BitAnd<Output = W> + BitXor<Output = W>,
{
    for (stage, distance) in WITHIN_WORD.into_iter().enumerate() {
        let differing = ((words >> distance) ^ words) & mask(stage);
        words = (words ^ differing) ^ (differing << distance);
    }
    words
}

#[inline(always)]
fn swap_vector<S: Simd>(words: u64x8<S>, masks: &Masks) -> u64x8<S> {
    swap_within(
        words,
        #[inline(always)]
        |stage| masks[stage].load(words.simd),
    )
}

#[inline(always)]
fn swap_between<S: Simd>(simd: S, swaps: &[Swap], images: &mut [Lanes]) {
    for (low, high, mask) in swaps {
        let (a, b) = (images[*low].load(simd), images[*high].load(simd));
        let differing = (a ^ b) & mask.load(simd);
        (images[*low], images[*high]) = ((a ^ differing).into(), (b ^ differing).into());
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
