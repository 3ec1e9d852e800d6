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

/// How many parts [`Ranks`] cuts a string into.
const PARTS: usize = 64;

/// [`nth`] for many ranks in one string. Each search of a long one starts at the right part.
pub(crate) struct Ranks<'a> {
    words: &'a [u64],
    /// How many set bits lie before each part, unless the string is short.
    before: Option<&'a [usize; PARTS]>,
}

impl<'a> Ranks<'a> {
    /// A short string leaves the `room` untouched, which saves moving it.
    #[inline(always)]
    pub fn new(words: &'a [u64], room: &'a mut Option<[usize; PARTS]>) -> Self {
        if words.len() > 2 * PARTS {
            let (before, mut total) = (room.insert([usize::MAX; PARTS]), 0);
            for (before, part) in before.iter_mut().zip(words.chunks(words.len().div_ceil(PARTS))) {
                (*before, total) = (total, total + count(part));
            }
        }
        Self { words, before: room.as_ref() }
    }

    #[inline(always)]
    pub fn nth(&self, simd: impl Simd, mut n: usize) -> Option<usize> {
        let mut first = 0;
        if let Some(before) = self.before {
            let part = before.partition_point(|&before| before <= n) - 1;
            (first, n) = (part * self.words.len().div_ceil(PARTS), n - before[part]);
        }
        Some(64 * first + nth(simd, &self.words[first..], n)?)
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

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::bits::{lanes::baseline, random::mix, words::bit};

    #[test]
    fn ranks_count_the_set_bits_in_order() {
        for len in [1, 128, 129, 192, 1000] {
            // Whole parts are empty, the first and the last among them.
            let words = Vec::from_iter((0..len).map(|i| if i / 20 % 3 == 0 { 0 } else { mix(i) & mix(!i) }));
            let room = &mut None;
            let (ranks, plain) = (Ranks::new(&words, room), (0..64 * words.len()).filter(|&slot| bit(&words, slot)));
            assert!((0..).map_while(|n| ranks.nth(baseline(), n)).eq(plain), "{len}");
        }
    }
}
