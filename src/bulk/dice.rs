//! The random numbers of one board, for generators that draw boards one at a time.

use rand_core::{Rng, SeedableRng};
use rand_sfc::Sfc64;

use crate::bits::random::{below, lane_seeds};

/// A stream of random numbers that depends on a seed and a board's number alone, and never changes between releases.
///
/// A generator that takes all its randomness from one keeps the promise of this module, on any number of threads.
#[derive(Clone, Debug)]
pub struct Dice(Sfc64);

impl Dice {
    /// The stream of one board.
    #[inline]
    #[must_use]
    pub fn new(seed: u64, board: u64) -> Self {
        let words = lane_seeds(seed, board).map(|lanes| lanes[0].to_le_bytes());
        Self(Sfc64::from_seed(core::array::from_fn(|byte| words[byte / 8][byte % 8])))
    }

    /// 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, each exactly as likely. A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        below(bound, || self.word())
    }

    /// Puts some items in an order that is exactly as likely as any other.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}
