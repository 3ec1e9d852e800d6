//! Applies run-time terms to a string of bits, four words of the result at a time.
//!
//! A relation between kinds has many terms of a word or two each. Taken one by one, their bounds checks and their
//! stores cost more than their shifts. Sorted by where they land, they add up in a register and are stored once.

use alloc::{vec, vec::Vec};

use fearless_simd::{Simd, prelude::*, u64x4};
use smallvec::SmallVec;

use super::lanes::{any, can_funnel, dispatch};
use super::register::Register;
use super::words;
use crate::tables::terms::Term;

const CHUNK: usize = 4;

/// Up to this many words, a set is always worth gathering from.
const MOST_WORDS: usize = 256;

/// Longer sets are worth it if their terms have fewer words than this on average, and their parts fit in the cache.
const SHORT_TERM: usize = 8;
const MOST_TERMS: usize = 1 << 13;

/// The average words of a term above which one step is faster term by term.
const LONG_TERM: usize = 32;

/// How often a search looks for its goal.
const STEPS_BETWEEN_LOOKS: usize = 4;

/// Room for sets, each between two chunks of zeros. Three of 32 words stay off the heap.
type Buffer = SmallVec<[u64; 128]>;

/// For each chunk of the result, the parts of the terms that land in it.
#[derive(Clone, Debug)]
pub struct Gather {
    chunks: Vec<Vec<Part>>,
    /// How many chunks away from its source a bit can land.
    span: usize,
    /// Whether the terms are so long that, for a single step, they are faster one by one.
    pub(crate) has_long_terms: bool,
}

/// A word of some term in each lane. They all take their bits from the same distance away.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
struct Part {
    masks: [u64; CHUNK],
    /// The shifts within a word, and 63 less each.
    up: [u64; CHUNK],
    down: [u64; CHUNK],
    /// In the padded source, the word below the one that the chunk's first comes from.
    below: u32,
}

impl Gather {
    /// For terms from a set of `from` words to one of `to`, if that is faster than taking them one by one.
    pub(crate) fn new(terms: &[Term], from: usize, to: usize) -> Option<Self> {
        let mask_words: usize = terms.iter().map(|term| term.mask.len()).sum();
        if from > MOST_WORDS && (terms.len() > MOST_TERMS || mask_words >= SHORT_TERM * terms.len()) {
            return None;
        }
        let mut chunks = vec![Vec::<Part>::new(); to.div_ceil(CHUNK)];
        for term in terms {
            let (words, bits) = term.words_and_bits();
            for (word, &mask) in (term.start..).zip(&*term.mask).filter(|&(_, &mask)| mask != 0) {
                let (parts, lane) = (&mut chunks[word / CHUNK], word % CHUNK);
                let (below, up) = ((word - lane + CHUNK - 1).wrapping_add_signed(-words) as u32, u64::from(bits));
                let free = parts.iter().position(|part| part.below == below && part.masks[lane] == 0);
                parts.extend(free.is_none().then(|| Part { below, ..Part::default() }));
                let place = free.unwrap_or(parts.len() - 1);
                (parts[place].masks[lane], parts[place].up[lane], parts[place].down[lane]) = (mask, up, 63 - up);
            }
        }
        let span = terms.iter().map(|term| (term.shift.unsigned_abs() as usize).div_ceil(64 * CHUNK)).max();
        Some(Self { chunks, span: span.unwrap_or(0), has_long_terms: mask_words > LONG_TERM * terms.len() })
    }

    /// Overwrites `to` with the bits that at least one term brings from `from`, or if `twice`, at least two.
    pub(crate) fn apply(&self, to: &mut [u64], from: &[u64], twice: bool) {
        dispatch!(simd => {
            let (mut short, mut long);
            // A few vector stores take less time than the calls that clear and copy a longer set.
            let padded = if from.len() <= 3 * CHUNK {
                short = [0; 5 * CHUNK];
                Register([u64x4::splat(simd, 0); 3]).load([from]).store(&mut short[CHUNK..]);
                &mut short[..]
            } else {
                long = Buffer::from_elem(0, from.len() + 2 * CHUNK);
                long[CHUNK..][..from.len()].copy_from_slice(from);
                &mut long[..]
            };
            for (to, parts) in to.chunks_mut(CHUNK).zip(&self.chunks) {
                Register([if twice { land(simd, parts, padded)[1] } else { land(simd, parts, padded)[0] }]).store(to);
            }
        });
    }

    /// Replaces `set` by what its members that are in `within` reach there, in at most that many steps. Each step looks
    /// only at the chunks near those that the last one changed. It says whether the search ended sooner, as it does soon
    /// after it meets `goal`.
    pub(crate) fn reach(&self, set: &mut [u64], within: &[u64], steps: usize, goal: &[u64]) -> bool {
        let len = CHUNK * (self.chunks.len() + 2);
        let buffer = &mut *Buffer::from_elem(0, 3 * len);
        let [open, old, new] = buffer.get_disjoint_mut([0..len, len..2 * len, 2 * len..3 * len]).expect("three thirds");
        for (word, (&bits, &within)) in (CHUNK..len).zip(set.iter().zip(within)) {
            (open[word], old[word], new[word]) = (within, bits & within, bits & within);
        }
        let (mut old, mut new, mut window) = (old, new, 0..self.chunks.len());
        let has_ended = dispatch!(simd => {
            for step in 0..steps {
                let (mut first, mut end) = (usize::MAX, 0);
                for (chunk, parts) in window.clone().zip(&self.chunks[window.clone()]) {
                    let own = CHUNK * (chunk + 1)..CHUNK * (chunk + 2);
                    let before = u64x4::from_slice(simd, &old[own.clone()]);
                    let after = before | (land(simd, parts, old)[0] & u64x4::from_slice(simd, &open[own.clone()]));
                    after.store_slice(&mut new[own]);
                    (first, end) = core::hint::select_unpredictable(any(after ^ before), (first.min(chunk), chunk + 1), (first, end));
                }
                core::mem::swap(&mut old, &mut new);
                let is_time_to_look = step % STEPS_BETWEEN_LOOKS == 1 && !goal.is_empty();
                if end == 0 || is_time_to_look && words::any(&old[CHUNK..][..goal.len()], goal, |old, goal| old & goal) {
                    return true;
                }
                window = first.saturating_sub(self.span)..self.chunks.len().min(end + self.span);
            }
            false
        });
        set.copy_from_slice(&old[CHUNK..][..set.len()]);
        has_ended
    }
}

/// The bits of a chunk that at least one part brings, and those that at least two do.
#[inline(always)]
fn land<S: Simd>(simd: S, parts: &[Part], padded: &[u64]) -> [u64x4<S>; 2] {
    let (mut once, mut twice) = (u64x4::splat(simd, 0), u64x4::splat(simd, 0));
    for part in parts {
        let words = &padded[part.below as usize..part.below as usize + CHUNK + 1];
        let (low, high) = (u64x4::from_slice(simd, &words[..CHUNK]), u64x4::from_slice(simd, &words[1..]));
        let (up, down) = (u64x4::load_array(simd, part.up), u64x4::load_array(simd, part.down));
        let (up, down) = if const { can_funnel::<S>() } { (up & 63, !up & 63) } else { (up, down) };
        let bits = ((high << up) | (low >> 1 >> down)) & u64x4::load_array(simd, part.masks);
        (once, twice) = (once | bits, twice | (once & bits));
    }
    [once, twice]
}
