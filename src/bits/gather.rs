//! Applies run-time terms to a string of bits, four words of the result at a time.
//!
//! A relation between kinds has many terms of a word or two each. Taken one by one, their bounds checks and their
//! stores cost more than their shifts. Sorted by where they land, they add up in a register and are stored once.
//!
//! A search steps only into the blocks that are awake, which are those that a change could lead to:
//!
//! ```text
//! changed   [ . . X . . . | . . . . . . ]   two planes
//! awake     [ . X X X . . | . X X . . . ]
//! ```

use alloc::{vec, vec::Vec};
use core::{hint::select_unpredictable, ops::Range};

use fearless_simd::{Simd, prelude::*, u64x4};
use smallvec::SmallVec;

use super::lanes::{any, can_funnel, dispatch};
use super::register::{load_chunk, store_chunks};
use super::words::{self, CHUNK};
use crate::tables::terms::{Term, mask_words};

/// Up to this many words, a set is worth gathering from whatever its terms.
const MOST_WORDS: usize = 2048;

/// Longer sets are worth it if their terms have fewer words than this on average, and their parts fit in the cache.
const SHORT_TERM: usize = 8;
const MOST_TERMS: usize = 1 << 13;

/// The average words of a term above which one step is faster term by term.
const LONG_TERM: usize = 32;

/// If no more blocks sleep than so many and one in so many, a sweep takes all. The CPU can then predict where it ends.
const FEW_ASLEEP: u32 = 3;
const ASLEEP_SHARE: u32 = 8;

/// A flood gives up after stepping into so many chunks if it then holds fewer bits than that, as in a maze.
const TRIAL_CHUNKS: usize = 256;

/// How often a search looks for its goal.
const SWEEPS_BETWEEN_LOOKS: usize = 2;

/// Room for sets, each between two chunks of zeros. It is filled in place, since moving it would copy all its room.
type Buffer = SmallVec<[u64; 128]>;

/// For each chunk of the result, the parts of the terms that land in it.
#[derive(Clone, Debug)]
pub struct Gather {
    chunks: Vec<Vec<Part>>,
    /// For each chunk, a bit for its own block and for each that it leads to. Empty unless it is for searches.
    wakes: Vec<u64>,
    /// A block is so many chunks, so that there are at most 64.
    block: usize,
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
    /// For terms from a set of `from` words to one of `to`, if that is faster than taking them one by one. Only one that
    /// `is_for_searches` can take a [`Self::reach`] or a [`Self::flood`].
    pub(crate) fn new(terms: &[Term], from: usize, to: usize, is_for_searches: bool) -> Option<Self> {
        if from > MOST_WORDS && (terms.len() > MOST_TERMS || mask_words(terms) >= SHORT_TERM * terms.len()) {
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
        let block = chunks.len().div_ceil(64);
        let wakes = if is_for_searches { wakes(&chunks, block) } else { Vec::new() };
        Some(Self { wakes, chunks, block })
    }

    /// Whether it is worth building for a single step. Long terms are faster one by one.
    pub(crate) fn suits_one_step(terms: &[Term]) -> bool {
        mask_words(terms) <= LONG_TERM * terms.len()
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

    /// [`Self::reach`] with no limit, or until soon after it meets `goal`. It says whether it has ended, which it
    /// may not have after so many sweeps, or in a maze.
    ///
    /// A sweep writes over the set that it reads, so it takes a step for each plane that a path goes through in order.
    pub(crate) fn flood(&self, set: &mut [u64], within: &[u64], sweeps: usize, goal: &[u64]) -> bool {
        self.sweep(set, within, sweeps, goal, true)
    }

    /// The seeds wake the blocks of the first sweep, and what each sweep changes wakes those of the next.
    fn sweep(&self, set: &mut [u64], within: &[u64], sweeps: usize, goal: &[u64], in_place: bool) -> bool {
        let (chunks, len) = (self.chunks.len(), CHUNK * (self.chunks.len() + 2));
        let Some(seeds) = words::held(set) else { return true };
        let (mut old, mut new, mut awake) = (0, if in_place { 0 } else { len }, 0);
        let mut buffer = Buffer::new();
        buffer.resize(new + len, 0);
        let (sets, blocks) = (&mut buffer[..], chunks.div_ceil(self.block) as u32);
        dispatch!(simd => {
            for chunk in seeds.start / CHUNK..seeds.end.div_ceil(CHUNK) {
                let seeds = load_chunk(simd, set, chunk) & load_chunk(simd, within, chunk);
                for start in [old, new] {
                    seeds.store_slice(&mut sets[start + CHUNK * (chunk + 1)..][..CHUNK]);
                }
                awake |= select_unpredictable(any(seeds), self.wakes[chunk], 0);
            }
            let (mut sweep, mut taken) = (0, 0);
            // A flood's sweep counts for as much as it takes of the set.
            while awake != 0 && if in_place { taken < sweeps.saturating_mul(chunks) } else { sweep < sweeps } {
                let (mut left, was_on_trial) = (core::mem::take(&mut awake), in_place && taken < TRIAL_CHUNKS);
                if blocks - left.count_ones() <= FEW_ASLEEP + blocks / ASLEEP_SHARE {
                    awake = self.advance(simd, 0..chunks, sets, [old, new], within);
                    taken += chunks;
                } else {
                    taken += left.count_ones() as usize * self.block;
                    while left != 0 {
                        // Adding its lowest bit carries to the end of the first run.
                        let rest = left.wrapping_add(left & left.wrapping_neg());
                        let [first, end] = [left, rest].map(|blocks| blocks.trailing_zeros() as usize * self.block);
                        awake |= self.advance(simd, first..end.min(chunks), sets, [old, new], within);
                        left &= rest;
                    }
                }
                (old, new, sweep) = (new, old, sweep + 1);
                let is_time_to_look = sweep % SWEEPS_BETWEEN_LOOKS == 0 && !goal.is_empty();
                if is_time_to_look && words::any(&sets[old + CHUNK..][..goal.len()], goal, |set, goal| set & goal) {
                    awake = 0;
                } else if was_on_trial && taken >= TRIAL_CHUNKS && words::count(sets) < taken {
                    break;
                }
            }
            // The mask changes nothing, but keeps this from becoming a `memcpy`, which `words::copied` avoids too.
            let reached = &sets[old + CHUNK..];
            store_chunks(set, #[inline(always)] |i| load_chunk(simd, reached, i) & load_chunk(simd, within, i));
            awake == 0
        })
    }

    /// Steps into some chunks from the padded set that starts at `old`, and writes them to that at `new`. It gives
    /// the blocks that this wakes.
    #[inline(always)]
    fn advance<S: Simd>(
        &self,
        simd: S,
        run: Range<usize>,
        sets: &mut [u64],
        [old, new]: [usize; 2],
        within: &[u64],
    ) -> u64 {
        let mut awake = 0;
        for (chunk, (parts, &wakes)) in run.clone().zip(self.chunks[run.clone()].iter().zip(&self.wakes[run])) {
            let before = u64x4::load_array_ref(simd, &sets.as_chunks().0[old / CHUNK + 1 + chunk]);
            let after = before | (land(simd, parts, &sets[old..])[0] & load_chunk(simd, within, chunk));
            sets.as_chunks_mut().0[new / CHUNK + 1 + chunk] = after.to_array();
            awake |= select_unpredictable(any(after ^ before), wakes, 0);
        }
        awake
    }
}

/// See [`Gather::wakes`].
fn wakes(chunks: &[Vec<Part>], block: usize) -> Vec<u64> {
    let mut wakes = Vec::from_iter((0..chunks.len()).map(|chunk| 1 << (chunk / block)));
    for (chunk, parts) in chunks.iter().enumerate() {
        for (part, lane) in parts.iter().flat_map(|part| (0..CHUNK).map(move |lane| (part, lane))) {
            // The high bits of a word come from its own source, and the rest from the word below that.
            let high = u64::MAX << part.up[lane];
            for (word, bits) in (part.below as usize + lane..).zip([!high, high]) {
                if let Some(wakes) = wakes.get_mut((word / CHUNK).wrapping_sub(1)) {
                    *wakes |= u64::from(part.masks[lane] & bits != 0) << (chunk / block);
                }
            }
        }
    }
    wakes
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
