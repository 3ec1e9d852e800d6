//! Drops the same bits from many words.

use fearless_simd::{Simd, u64x8};

/// Packs the chosen bits of each word down to its low end, as `pext` does, for many words with one choice.
///
/// A chosen bit must move down by the number of unchosen bits below it. Round `k` moves the bits whose number has
/// binary digit `k` set.
pub(crate) struct Packer<S: Simd> {
    chosen: u64x8<S>,
    moves: [u64x8<S>; 6],
}

impl<S: Simd> Packer<S> {
    #[inline(always)]
    pub fn new(chosen: u64x8<S>) -> Self {
        let (mut at, mut gaps, mut moves) = (chosen, !chosen << 1, [chosen; 6]);
        for (round, moving) in moves.iter_mut().enumerate() {
            let mut odd_gaps_below = gaps;
            for reach in [1, 2, 4, 8, 16, 32] {
                odd_gaps_below ^= odd_gaps_below << reach;
            }
            *moving = odd_gaps_below & at;
            at = (at ^ *moving) | (*moving >> (1_u32 << round));
            gaps &= !odd_gaps_below;
        }
        Self { chosen, moves }
    }

    #[inline(always)]
    pub fn pack(&self, words: u64x8<S>) -> u64x8<S> {
        let mut words = words & self.chosen;
        for (round, &moving) in self.moves.iter().enumerate() {
            words = (words & !moving) | ((words & moving) >> (1_u32 << round));
        }
        words
    }
}
