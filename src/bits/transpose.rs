//! Swaps the rows and columns of bits: of a board, or of many boards that are held as a word for each cell.

use fearless_simd::Simd;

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
