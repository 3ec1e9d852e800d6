//! Applies run-time terms to a string of bits, four words of the result at a time.
//!
//! A relation between kinds has many terms of a word or two each. Taken one by one, their bounds checks and their
//! stores cost more than their shifts. Sorted by where they land, they add up in a register and are stored once.

use alloc::{vec, vec::Vec};

use fearless_simd::{Simd, prelude::*, u64x4};
use smallvec::SmallVec;

use super::lanes::{any, can_funnel, dispatch};
use super::register::{load_chunk, store_chunks};
use super::words::{self, CHUNK};
use crate::tables::terms::Term;

/// Up to this many words, a set is always worth gathering from.
const MOST_WORDS: usize = 256;

/// Longer sets are worth it if their terms have fewer words than this on average, and their parts fit in the cache.
const SHORT_TERM: usize = 8;
const MOST_TERMS: usize = 1 << 13;

/// The average words of a term above which one step is faster term by term.
const LONG_TERM: usize = 32;

/// How often a search looks for its goal.
const SWEEPS_BETWEEN_LOOKS: usize = 2;

/// Room for sets, each between two chunks of zeros. It is filled in place, since moving it would copy all its room.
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
                short = [[0; CHUNK]; 5];
                for i in 0..3 {
                    short[i + 1] = load_chunk(simd, from, i).to_array();
                }
                short.as_flattened()
            } else {
                long = Buffer::new();
                long.resize(from.len() + 2 * CHUNK, 0);
                long[CHUNK..][..from.len()].copy_from_slice(from);
                &long[..]
            };
            if twice { self.write::<_, 1>(simd, to, padded) } else { self.write::<_, 0>(simd, to, padded) }
        });
    }

    /// Overwrites `to` with the bits that more than `TERMS` bring. The masks discard whatever is in the source's padding.
    #[inline(always)]
    pub(super) fn write<S: Simd, const TERMS: usize>(&self, simd: S, to: &mut [u64], padded: &[u64]) {
        store_chunks(
            to,
            #[inline(always)]
            |i| land(simd, &self.chunks[i], padded)[TERMS],
        );
    }

    /// Replaces `set` by what its members that are in `within` reach there, in at most that many steps.
    pub(crate) fn reach(&self, set: &mut [u64], within: &[u64], steps: usize) {
        self.sweep(set, within, steps, &[], false);
    }

    /// [`Self::reach`] with no limit, or until soon after it meets `goal`. It says whether so many sweeps were enough.
    ///
    /// A sweep writes over the set that it reads, so it takes a step for each plane that a path goes through in order.
    pub(crate) fn flood(&self, set: &mut [u64], within: &[u64], sweeps: usize, goal: &[u64]) -> bool {
        self.sweep(set, within, sweeps, goal, true)
    }

    /// Each sweep looks only at the chunks near those that the last one changed, or at first near the seeds.
    fn sweep(&self, set: &mut [u64], within: &[u64], sweeps: usize, goal: &[u64], in_place: bool) -> bool {
        let len = CHUNK * (self.chunks.len() + 2);
        let Some(seeds) = words::held(set) else { return true };
        let near = |first: usize, end: usize| first.saturating_sub(self.span)..self.chunks.len().min(end + self.span);
        let mut window = near(seeds.start / CHUNK, seeds.end.div_ceil(CHUNK));
        let (mut old, mut new) = (0, if in_place { 0 } else { len });
        let mut buffer = Buffer::new();
        buffer.resize(new + 2 * len, 0);
        let (open, sets) = buffer.split_at_mut(len);
        let has_ended = dispatch!(simd => {
            words::combine(set, within, |set, within| set & within);
            words::combine(&mut open[CHUNK..], within, |_, within| within);
            for start in (0..=new).step_by(len) {
                words::combine(&mut sets[start + CHUNK + seeds.start..], &set[seeds.clone()], |_, set| set);
            }
            for sweep in 0..sweeps {
                let (mut first, mut end) = (usize::MAX, 0);
                let chunks = self.chunks[window.clone()].iter().zip(&open.as_chunks().0[1 + window.start..]);
                for (chunk, (parts, open)) in window.clone().zip(chunks) {
                    let before = u64x4::load_array_ref(simd, &sets.as_chunks().0[old / CHUNK + 1 + chunk]);
                    let after = before | (land(simd, parts, &sets[old..])[0] & u64x4::load_array_ref(simd, open));
                    sets.as_chunks_mut().0[new / CHUNK + 1 + chunk] = after.to_array();
                    (first, end) = core::hint::select_unpredictable(any(after ^ before), (first.min(chunk), chunk + 1), (first, end));
                }
                (old, new) = (new, old);
                let is_time_to_look = sweep % SWEEPS_BETWEEN_LOOKS == 1 && !goal.is_empty();
                if end == 0 || is_time_to_look && words::any(&sets[old + CHUNK..][..goal.len()], goal, |set, goal| set & goal) {
                    return true;
                }
                window = near(first, end);
            }
            false
        });
        set.copy_from_slice(&sets[old + CHUNK..][..set.len()]);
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
