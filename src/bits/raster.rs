//! Most of a flood over wide, open ground, four words at a time.
//!
//! A pass forward takes each row from the one before, which it has just written, and then fills the row's runs. So
//! it follows any path that never turns back, and a pass backward does the opposite. What they miss is left for a frontier.

use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x4};

use super::lanes::{any, dispatch, simd_level};
use super::register::Register;
use super::words::{self, CHUNK};
use crate::tables::terms::Term;

/// Ground is open if its runs are this long on average, which at random is when it has two thirds of the places.
const OPEN_RUN: u32 = 3;

/// That is judged from every fifth word, but from no fewer and no more than about so many.
const SAMPLED_WORDS: Range<usize> = 6..32;

/// With shorter rows a pass would advance by one word at a time, which a frontier does faster.
const SHORTEST_ROW: usize = 127;

/// With fewer rows, most paths turn back.
const FEWEST_ROWS: usize = 16;

/// Whether the terms of a symmetric relation lead along long rows, and `within` looks open.
pub(crate) fn suits(terms: &[Term], within: &[u64]) -> bool {
    let [along, across, ..] = &terms[terms.len() / 2..] else { return false };
    let wide = SHORTEST_ROW..=64 * within.len() / FEWEST_ROWS;
    along.shift == 1 && wide.contains(&(across.shift as usize)) && is_open(within)
}

/// Whether some bits lie in long runs. Nearly all of them are then likely to be one group.
pub(crate) fn is_open(bits: &[u64]) -> bool {
    let sample = bits.iter().step_by(5.clamp(bits.len() / SAMPLED_WORDS.end, bits.len() / SAMPLED_WORDS.start) | 1);
    let count = |(bits, runs), word: &u64| (bits + word.count_ones(), runs + (word & !(word << 1)).count_ones());
    let (bits, runs) = dispatch!(up to AVX2 of simd_level(), _simd => sample.fold((0, 0), count));
    bits > OPEN_RUN * runs
}

/// Adds to `set`, which lies in `within`, some of what it reaches there. The terms must be ones that [`suits`] accepts.
pub(crate) fn flood(terms: &[Term], set: &mut [u64], within: &[u64]) {
    let Some(seeds) = words::held(set) else { return };
    let (middle, row) = (terms.len() / 2, terms[terms.len() / 2 + 1].shift as usize);
    let pace = CHUNK.min((row + 1) / 64);
    let mut reached = seeds.start / pace..seeds.end.div_ceil(pace);
    let mut ground =
        Ground { set, within, up: &terms[middle], down: &terms[middle - 1], row: row / (64 * pace) + 2, pace };
    dispatch!(up to AVX2 of simd_level(), simd => {
        // Open ground needs no more than two passes each way, and a maze gains little from any.
        for _ in 0..2 {
            let onward = ground.pass::<_, false>(simd, &terms[middle + 1..], &mut reached);
            let back = ground.pass::<_, true>(simd, &terms[..middle - 1], &mut reached);
            if 2 * back < onward.max(ground.row) {
                break;
            }
        }
    });
}

struct Ground<'a> {
    set: &'a mut [u64],
    within: &'a [u64],
    /// The terms that lead along a row, to the next bit up and the next down.
    up: &'a Term<'a>,
    down: &'a Term<'a>,
    /// How many chunks on the next row can be.
    row: usize,
    /// How many words one chunk starts after another. Chunks overlap if they span two rows, since the second row can take
    /// from the first only once that is written.
    pace: usize,
}

impl Ground<'_> {
    /// Goes over the chunks that have been `reached`, and on while it reaches more. It gives how many of them gained bits.
    #[inline(always)]
    fn pass<S: Simd, const BACKWARD: bool>(&mut self, simd: S, across: &[Term], reached: &mut Range<usize>) -> usize {
        let (zero, chunks, mut gained) = (u64x4::splat(simd, 0), self.set.len().div_ceil(self.pace), 0);
        let (mut chunk, mut behind) = (if BACKWARD { reached.end - 1 } else { reached.start }, zero);
        while reached.start.saturating_sub(self.row) <= chunk && chunk < chunks.min(reached.end + self.row) {
            let word = self.pace * chunk;
            let (before, open) = (load(simd, self.set, word), load(simd, self.within, word));
            let bits = if any(before ^ open) {
                self.enter::<S, BACKWARD>(across, word, [before, open, behind])
            } else {
                before
            };
            if any(bits ^ before) {
                match self.set[word..].first_chunk_mut() {
                    Some(whole) => *whole = bits.to_array(),
                    None => Register([bits]).store(&mut self.set[word..]),
                }
                (*reached, gained) = (reached.start.min(chunk)..reached.end.max(chunk + 1), gained + 1);
            }
            behind = if self.pace == CHUNK { bits } else { zero };
            chunk = chunk.wrapping_add_signed(if BACKWARD { -1 } else { 1 });
        }
        gained
    }

    /// What a chunk holds once it has taken from the last row, and from the chunk `behind` it.
    #[inline(always)]
    fn enter<S: Simd, const BACKWARD: bool>(
        &self,
        across: &[Term],
        word: usize,
        [mut bits, open, behind]: [u64x4<S>; 3],
    ) -> u64x4<S> {
        let (simd, zero) = (bits.simd, u64x4::splat(bits.simd, 0));
        for term in across.iter().filter(|term| word + CHUNK > term.start && word < term.start + term.mask.len()) {
            let (words, shift) = term.words_and_bits();
            let from = word.wrapping_add_signed(-words);
            let (high, low) = (load(simd, self.set, from), load(simd, self.set, from.wrapping_sub(1)));
            bits |= ((high << shift) | (low >> 1 >> (63 - shift))) & mask(simd, term, word);
        }
        let (up, down) = (mask(simd, self.up, word) & open, mask(simd, self.down, word) & open);
        bits = fill_runs(bits & open, up, down);
        // A bit that crosses into the next word spreads along it in the next row.
        let (below, above) = if BACKWARD { (zero, behind) } else { (behind, zero) };
        bits | ((below.slide::<{ CHUNK - 1 }>(bits) >> 63) & up) | ((bits.slide::<1>(above) << 63) & down)
    }
}

/// Spreads bits along their words: all the way into those that can be entered going `up`, and up to 15 places `down`.
#[inline(always)]
fn fill_runs<S: Simd>(bits: u64x4<S>, up: u64x4<S>, mut down: u64x4<S>) -> u64x4<S> {
    let (entered, mut downward) = ((bits << 1) & up, bits);
    for by in [1, 2, 4, 8] {
        (downward, down) = (downward | ((downward >> by) & down), down & (down >> by));
    }
    downward | ((((up + entered) ^ up) | entered) & up)
}

#[inline(always)]
fn mask<S: Simd>(simd: S, term: &Term, word: usize) -> u64x4<S> {
    load(simd, &term.mask, word.wrapping_sub(term.start))
}

/// A chunk from any word on, with zeros beyond both ends.
#[inline(always)]
fn load<S: Simd>(simd: S, words: &[u64], first: usize) -> u64x4<S> {
    match words.get(first..).and_then(<[u64]>::first_chunk) {
        Some(whole) => u64x4::load_array_ref(simd, whole),
        None => u64x4::load_array(simd, load_at_an_end(words, first)),
    }
}

#[cold]
fn load_at_an_end(words: &[u64], first: usize) -> [u64; CHUNK] {
    core::array::from_fn(|i| words.get(first.wrapping_add(i)).copied().unwrap_or(0))
}
