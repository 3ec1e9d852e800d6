//! A string of bits, held in words with the lowest bit first.

use alloc::{vec, vec::Vec};
use core::hint::{black_box, select_unpredictable};
use core::ops::Range;

use fearless_simd::{Simd, mask8x64, prelude::*, u8x64};

use super::lanes::{baseline, dispatch, simd_level};

#[inline(always)]
pub(crate) const fn bit(words: &[u64], slot: usize) -> bool {
    words[slot / 64] >> (slot % 64) & 1 == 1
}

#[inline(always)]
pub(crate) const fn set_bit(words: &mut [u64], slot: usize) {
    words[slot / 64] |= 1 << (slot % 64);
}

/// Up to so many words, which is 512 slots and the widest vector, a run-time board's set stays off the heap.
pub(crate) const MOST_INLINE_WORDS: usize = 8;

/// The words that long kernels take at a time.
pub(crate) const CHUNK: usize = 4;

/// Up to so many, a step of the whole set is cheaper than keeping track of the words at its front, on any ground.
pub(crate) const MOST_DENSE_WORDS: usize = 32;

/// The least whole vector that holds so many inline words.
#[inline(always)]
pub(crate) fn vector_len(len: usize) -> usize {
    match len {
        ..=2 => 2,
        3..=4 => 4,
        _ => MOST_INLINE_WORDS,
    }
}

/// Allocators serve zeroed memory by a slow path, so a short list is filled with a zero that the optimiser cannot see.
#[inline(always)]
pub(crate) fn zeros(len: usize) -> Vec<u64> {
    if len <= 128 { core::iter::repeat_n(black_box(0), len).collect() } else { vec![0; len] }
}

/// From so many words on, `memcpy` uses an instruction that takes Zen 3 ten times as long if the copy starts just after its
/// source, give or take whole pages. Sets of 256 by 256 cells often lie so.
const LONG_COPY: usize = 256;

/// A copy, which if it is long is made by a loop. A zero that the optimiser cannot see keeps it one.
#[inline]
pub(crate) fn copied(words: &[u64]) -> Vec<u64> {
    let mut copy = Vec::with_capacity(words.len());
    append(&mut copy, words);
    copy
}

/// [`copied`], to the end of a list that has room.
#[inline]
pub(crate) fn append(list: &mut Vec<u64>, words: &[u64]) {
    fn by_loop(list: &mut Vec<u64>, words: &[u64]) {
        let zero = black_box(0);
        dispatch!(up to AVX2 of simd_level(), _simd => list.extend(words.iter().map(|word| word | zero)));
    }
    if words.len() < LONG_COPY { list.extend_from_slice(words) } else { by_loop(list, words) }
}

/// A string of up to so many words stays in registers, as long as nothing indexes it by a variable.
pub(crate) const MOST_IN_REGISTERS: usize = 4;

/// The words that may hold a slot, which in a short string is all of them, each with its bit or 0.
#[inline(always)]
pub(crate) fn near(len: usize, slot: usize) -> impl Iterator<Item = (usize, u64)> {
    let words = if len <= MOST_IN_REGISTERS { 0..len } else { slot / 64..slot / 64 + 1 };
    words.map(move |i| (i, u64::from(i == slot / 64) << (slot % 64)))
}

/// Sets a bit, and says whether it was clear.
#[inline(always)]
pub(crate) fn insert(words: &mut [u64], slot: usize) -> bool {
    let mut new = 0;
    for (i, bit) in near(words.len(), slot) {
        (new, words[i]) = (new | bit & !words[i], words[i] | bit);
    }
    new != 0
}

/// The lowest bit of a short string, found with no branch.
#[inline(always)]
pub(crate) fn lowest(words: &[u64]) -> Option<usize> {
    let lower = |found, (i, &word): (usize, &u64)| {
        select_unpredictable(word != 0, 64 * i + word.trailing_zeros() as usize, found)
    };
    Some(words.iter().enumerate().rev().fold(usize::MAX, lower)).filter(|&slot| slot != usize::MAX)
}

#[inline(always)]
pub(crate) fn count(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// [`count`] on the best instructions, which for more than a few words repays the call.
pub(crate) fn count_long(words: &[u64]) -> usize {
    dispatch!(_simd => count(words))
}

/// [`count`] or [`count_long`], whichever is faster.
#[inline]
pub(crate) fn size(words: &[u64]) -> usize {
    if words.len() <= 2 * MOST_INLINE_WORDS { count(words) } else { count_long(words) }
}

/// The words from the first that has a bit to the last, if any has.
#[inline]
pub(crate) fn held(words: &[u64]) -> Option<Range<usize>> {
    // Eight words at a time take one branch, and a few vector instructions.
    let is_empty = |eight: &&[u64; 8]| eight.iter().fold(0, |found, word| found | word) == 0;
    let start = 8 * words.as_chunks().0.iter().take_while(is_empty).count();
    let end = words.len() - 8 * words[start..].as_rchunks().1.iter().rev().take_while(is_empty).count();
    Some(
        start + words[start..].iter().position(|&word| word != 0)?
            ..words[..end].iter().rposition(|&word| word != 0)? + 1,
    )
}

/// Whether `combine` gives a bit at any place. Short strings are tested whole, which needs no branch.
#[inline(always)]
pub(crate) fn any(a: &[u64], b: &[u64], combine: impl Fn(u64, u64) -> u64) -> bool {
    let whole = |(a, b): (&[u64], &[u64])| a.iter().zip(b).fold(0, |found, (&a, &b)| found | combine(a, b)) != 0;
    if a.len() <= 32 { whole((a, b)) } else { a.chunks(32).zip(b.chunks(32)).any(whole) }
}

/// Replaces each word of `to` by its combination with that of `from`.
#[inline(always)]
pub(crate) fn combine(to: &mut [u64], from: &[u64], combine: impl Fn(u64, u64) -> u64) {
    to.iter_mut().zip(from).for_each(|(to, &from)| *to = combine(*to, from));
}

/// Leaves in `found` only the bits that are in `within` and not yet in `set`, adds them to that, and says whether there are any.
#[inline(always)]
pub(crate) fn admit(set: &mut [u64], found: &mut [u64], within: &[u64]) -> bool {
    let mut new = 0;
    for (set, (found, within)) in set.iter_mut().zip(found.iter_mut().zip(within)) {
        *found &= within & !*set;
        (*set, new) = (*set | *found, new | *found);
    }
    new != 0
}

/// The `len` bits from `start` on, for `len` from 1 to 64.
#[inline(always)]
pub(crate) fn field(words: &[u64], start: usize, len: usize) -> u64 {
    let above = words.get(start / 64 + 1).map_or(0, |word| word << 1 << (63 - start % 64));
    (words[start / 64] >> (start % 64) | above) & u64::MAX >> (64 - len)
}

/// Adds `bits` at `start`. They must not run past the last word.
#[inline(always)]
pub(crate) fn or_field(words: &mut [u64], start: usize, bits: u64) {
    words[start / 64] |= bits << (start % 64);
    if let Some(word) = words.get_mut(start / 64 + 1) {
        *word |= bits >> 1 >> (63 - start % 64);
    }
}

/// Overwrites `words` with a bit for each byte, which is set if that is not zero.
pub(crate) fn pack(words: &mut [u64], bytes: &[u8]) {
    let ((whole, rest), mut last) = (bytes.as_chunks::<64>(), [0; 64]);
    last[..rest.len()].copy_from_slice(rest);
    words.fill(0);
    dispatch!(simd => {
        for (word, chunk) in words.iter_mut().zip(whole.iter().chain([&last])) {
            *word = packed(simd, chunk);
        }
    });
}

/// [`pack`] for one word.
#[inline(always)]
pub(crate) fn packed(simd: impl Simd, bytes: &[u8; 64]) -> u64 {
    !u8x64::load_array_ref(simd, bytes).simd_eq(0).to_bitmask()
}

/// A byte of ones for each bit that is set, and zeros for the rest.
#[inline(always)]
pub(crate) fn unpacked<S: Simd>(simd: S, bits: u64) -> u8x64<S> {
    mask8x64::from_bitmask(simd, bits).to_vector().bitcast()
}

/// A byte for each bit, which is 1 if that is set and otherwise 0, and then one more 0.
pub(crate) fn to_bytes(words: &[u64]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(64 * words.len() + 1);
    dispatch!(up to AVX2 of simd_level(), simd => {
        for &word in words {
            bytes.extend_from_slice((unpacked(simd, word) & 1).as_slice());
        }
    });
    bytes.push(0);
    bytes
}

/// A bit for each of up to 64 items that passes a test.
#[inline(always)]
pub(crate) fn answers<T>(items: impl Iterator<Item = T>, mut test: impl FnMut(T) -> bool) -> u64 {
    // Bytes need only be stored, many at a time if the test is simple. Bits would each wait for the last.
    let mut answers = [0; 64];
    answers.iter_mut().zip(items).for_each(|(answer, item)| *answer = test(item).into());
    packed(baseline(), &answers)
}

/// A walk over the set bits of some words, from either end. It does not hold the words, so its owner can.
#[derive(Clone, Debug)]
pub(crate) struct Ones {
    /// The words strictly between `front` and `back` are unread. When the two are one word, `low` holds its bits.
    front: usize,
    back: usize,
    low: u64,
    high: u64,
}

impl Ones {
    #[inline(always)]
    pub fn new(words: &[u64]) -> Self {
        let back = words.len() - 1;
        Self { front: 0, back, low: words[0], high: if back > 0 { words[back] } else { 0 } }
    }

    /// A walk over some slots only, of which there is at least one.
    #[inline(always)]
    pub fn within(words: &[u64], slots: Range<usize>) -> Self {
        let (front, back) = (slots.start / 64, (slots.end - 1) / 64);
        let (low, high) =
            (words[front] & u64::MAX << (slots.start % 64), words[back] & u64::MAX >> (63 - (slots.end - 1) % 64));
        if back > front { Self { front, back, low, high } } else { Self { front, back, low: low & high, high: 0 } }
    }

    #[inline(always)]
    pub fn next(&mut self, words: &[u64]) -> Option<usize> {
        while self.low == 0 {
            if self.front == self.back {
                return None;
            }
            self.front += 1;
            self.low = if self.front == self.back { core::mem::take(&mut self.high) } else { words[self.front] };
        }
        let place = 64 * self.front + self.low.trailing_zeros() as usize;
        self.low &= self.low - 1;
        Some(place)
    }

    #[inline(always)]
    pub fn next_back(&mut self, words: &[u64]) -> Option<usize> {
        while self.high == 0 && self.back > self.front {
            self.back -= 1;
            self.high = if self.back > self.front { words[self.back] } else { 0 };
        }
        let word = if self.back > self.front { &mut self.high } else { &mut self.low };
        let place = word.checked_ilog2()?;
        *word ^= 1 << place;
        Some(64 * self.back + place as usize)
    }

    #[inline]
    pub fn len(&self, words: &[u64]) -> usize {
        count(&[self.low, self.high]) + words.get(self.front + 1..self.back).map_or(0, count)
    }
}

/// The places of the set bits, ascending.
#[inline(always)]
pub(crate) fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    let mut walk = Ones::new(words);
    core::iter::from_fn(move || walk.next(words))
}

/// Spreads `bits` upward. Bit `i` of `links` says that it is joined to bit `i - 1`.
///
/// Adding a bit to a run of ones carries it to the end of the run.
#[inline(always)]
pub(crate) fn fill_up(bits: u64, links: u64) -> u64 {
    let entered = bits << 1 & links;
    bits | (links.wrapping_add(entered) ^ links | entered) & links
}

/// Word `i` of `words << shift`.
#[inline(always)]
pub(crate) fn shifted_word(words: &[u64], i: usize, shift: isize) -> u64 {
    let word = |i: usize| words.get(i.wrapping_add_signed(-(shift >> 6))).copied().unwrap_or(0);
    funnel(word(i), word(i.wrapping_sub(1)), shift as u32 & 63)
}

/// `high` shifted up, with the top bits of `low` shifted in.
#[inline(always)]
pub(crate) fn funnel(high: u64, low: u64, bits: u32) -> u64 {
    high << bits | low >> 1 >> (63 - bits)
}
