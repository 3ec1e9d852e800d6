//! Finds a set bit by its rank.

use fearless_simd::Simd;

use super::{gaps::deposit_at_once, words::count};

/// The place of the set bit that has `n` set bits before it.
#[inline(always)]
pub(crate) fn nth(simd: impl Simd, words: &[u64], mut n: usize) -> Option<usize> {
    // The word is found with no branch, which beats stopping early on up to this many.
    const SHORT: usize = 8;
    let (mut first, mut words) = (0, words);
    while words.len() > SHORT {
        let Some(left) = n.checked_sub(count(&words[..SHORT])) else { break };
        (n, first, words) = (left, first + SHORT, &words[SHORT..]);
    }
    let (mut before, mut found) = (0, (0, 0, 0));
    for (i, &word) in words.iter().take(SHORT).enumerate() {
        found = core::hint::select_unpredictable(before <= n, (i, word, before), found);
        before += word.count_ones() as usize;
    }
    let (i, word, skipped) = found;
    if n < before {
        Some(64 * (first + i) + nth_bit(simd, word, (n - skipped) as u64).trailing_zeros() as usize)
    } else {
        None
    }
}

/// The set bit that has `n` set bits below it, alone. There must be one.
#[inline(always)]
pub(crate) fn nth_bit(simd: impl Simd, word: u64, n: u64) -> u64 {
    deposit_at_once(simd, 1 << n, word).unwrap_or_else(|| 1 << nth_in_word(word, n))
}

/// Finds the byte by comparing `n` with all eight running counts at once, and then the bit in the same way.
#[inline]
fn nth_in_word(word: u64, n: u64) -> usize {
    const ONES: u64 = 0x0101_0101_0101_0101;
    const TOPS: u64 = ONES << 7;
    let bytes_up_to = |running: u64, n: u64| (((((n * ONES) | TOPS) - running) & TOPS) >> 7).wrapping_mul(ONES) >> 56;

    let pairs = word - (word >> 1 & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
    let running = ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
    let skip = 8 * bytes_up_to(running, n);
    let n = n - (running << 8 >> skip & 0xff);

    let one_bit_a_byte = ((word >> skip & 0xff) * ONES) & 0x8040_2010_0804_0201;
    let running = (((one_bit_a_byte + 0x7f * ONES) & TOPS) >> 7).wrapping_mul(ONES);
    (skip + bytes_up_to(running, n)) as usize
}
