//! Moves bits between the two ways to hold many boards: a word for each cell, or a word for each board.

use fearless_simd::{Simd, u64x8};

use super::lanes::{Lanes, dispatch};

/// Transposes 64 by 64 matrices of bits, eight at a time: one in each word of the lanes.
///
/// Each round swaps the two off-diagonal quarters of every block, and halves the block:
///
/// ```text
/// A B      A C
/// C D  ->  B D
/// ```
pub(crate) fn transpose(matrices: &mut [[Lanes; 64]]) {
    dispatch!(simd => {
        for rows in matrices {
            transpose_rows(simd, rows);
        }
    });
}

#[inline(always)]
fn transpose_rows<S: Simd>(simd: S, rows: &mut [Lanes; 64]) {
    seq_macro::seq!(ROUND in 1..=6 {{
        const HALF: usize = 64 >> ROUND;
        const LEFT_COLUMNS: u64 = u64::MAX / ((1 << HALF) + 1);
        for block in rows.as_chunks_mut::<{ 2 * HALF }>().0 {
            for i in 0..HALF {
                let (upper, lower) = (block[i].load(simd), block[i + HALF].load(simd));
                let swapped = ((upper >> HALF as u32) ^ lower) & LEFT_COLUMNS;
                block[i] = (upper ^ (swapped << HALF as u32)).into();
                block[i + HALF] = (lower ^ swapped).into();
            }
        }
    }});
}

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
