//! A search over a long string of bits that touches only the words at its front.
//!
//! Growing the whole set at every step costs area times diameter. Here each bit is reached once, so even a spiral
//! takes linear time.

use alloc::{vec, vec::Vec};

use super::lanes::dispatch;
use super::shift::or_terms;
use super::words::{combine, count, fill_up};
use crate::tables::terms::Term;

/// With this many bits of the front in an average word, a step of the whole set is cheaper than visiting its words.
const THICK: usize = 2;

/// Removes from `rest` what `seeds` reach in it, within `steps` if there is a limit. The seeds are used up.
pub(crate) fn spread(terms: &[Term], seeds: &mut [u64], rest: &mut [u64], mut steps: Option<usize>) {
    let mut next = Vec::new();
    dispatch!(_simd => {
        combine(seeds, rest, |seeds, rest| seeds & rest);
        while steps != Some(0) && count(seeds) >= THICK * seeds.len() {
            next.clear();
            next.resize(seeds.len(), 0);
            or_terms(&mut next, seeds, terms);
            for (front, (rest, next)) in seeds.iter_mut().zip(rest.iter_mut().zip(&next)) {
                *rest ^= *front;
                *front = next & *rest;
            }
            steps = steps.map(|steps| steps - 1);
        }
    });
    Frontier::of(seeds, rest).drain(terms, rest, steps);
}

/// The buffers of a search. They are empty again after each one.
#[derive(Clone, Debug)]
pub(crate) struct Frontier {
    /// By word, the bits that have been reached and not yet stepped from.
    pending: Vec<u64>,
    /// The first `queued` are the words that have such bits. There is room for one more than all.
    queue: Vec<u32>,
    queued: usize,
    /// The words and bits that the current step starts from.
    front: Vec<(usize, u64)>,
}

impl Frontier {
    pub fn new(words: usize) -> Self {
        Self { pending: vec![0; words], queue: vec![0; words + 1], queued: 0, front: Vec::new() }
    }

    /// A front of the `seeds` that are in `rest`, which loses them.
    pub fn of(seeds: &[u64], rest: &mut [u64]) -> Self {
        let mut frontier = Self::new(seeds.len());
        let words = seeds.iter().enumerate().filter(|&(_, &seeds)| seeds != 0);
        words.for_each(|(word, &seeds)| frontier.visit(rest, word, seeds));
        frontier
    }

    /// Moves those of `bits` that are in `rest[word]` to the front.
    #[inline(always)]
    pub fn visit(&mut self, rest: &mut [u64], word: usize, bits: u64) {
        // Whether any are new is a coin toss, so there is no branch on it.
        let (new, before) = (bits & rest[word], self.pending[word]);
        (rest[word], self.pending[word], self.queue[self.queued]) = (rest[word] ^ new, before | new, word as u32);
        self.queued += usize::from((new != 0) & (before == 0));
    }

    /// Removes from `rest` what the front reaches, within `steps` if there is a limit.
    pub fn drain(&mut self, terms: &[Term], rest: &mut [u64], steps: Option<usize>) {
        // With no limit the order does not matter, so a whole run of a row can be taken at once.
        let along = terms.iter().find(|term| term.shift == 1 && steps.is_none());
        dispatch!(_simd => {
            let (mut front, mut steps_left) = (core::mem::take(&mut self.front), steps);
            while self.queued > 0 {
                let queue = self.queue[..core::mem::take(&mut self.queued)].iter().map(|&word| word as usize);
                front.extend(queue.map(|word| (word, core::mem::take(&mut self.pending[word]))));
                for (word, bits) in front.drain(..) {
                    let bits = take_runs(along, rest, word, bits);
                    if steps_left != Some(0) {
                        self.step::<false>(terms, rest, word, bits);
                    }
                }
                steps_left = steps_left.map(|steps| steps.saturating_sub(1));
            }
            self.front = front;
        });
    }

    /// Whether the front can reach `goal` through `rest`. It goes depth first, trying later words first unless
    /// `backward`, and stops on arrival.
    pub fn reaches(mut self, terms: &[Term], rest: &mut [u64], goal: &[u64], backward: bool) -> bool {
        let along = terms.iter().find(|term| term.shift == 1);
        dispatch!(_simd => {
            while self.queued > 0 {
                self.queued -= 1;
                let word = self.queue[self.queued] as usize;
                let bits = take_runs(along, rest, word, core::mem::take(&mut self.pending[word]));
                if bits & goal[word] != 0 {
                    return true;
                }
                if backward {
                    self.step::<true>(terms, rest, word, bits);
                } else {
                    self.step::<false>(terms, rest, word, bits);
                }
            }
            false
        })
    }

    /// Visits what some bits of a word lead to, the later words last unless `BACKWARD`. Each term lands in two adjacent
    /// words, and what several bring to one is added up first.
    #[inline(always)]
    fn step<const BACKWARD: bool>(&mut self, terms: &[Term], rest: &mut [u64], word: usize, bits: u64) {
        let onward = if BACKWARD { -1 } else { 1 };
        let (mut at, mut here, mut next) = (isize::MIN / 2, 0, 0);
        for place in 0..terms.len() {
            let term = &terms[if BACKWARD { terms.len() - 1 - place } else { place }];
            let (words, shift) = term.words_and_bits();
            let low = word as isize + words;
            let (to_low, to_high) = (
                bits << shift & term.mask_word(low as usize),
                bits >> 1 >> (63 - shift) & term.mask_word((low + 1) as usize),
            );
            let (first, to_first, to_second) =
                if BACKWARD { (low + 1, to_high, to_low) } else { (low, to_low, to_high) };
            if first != at {
                self.visit_within(rest, at, here);
                if first != at + onward {
                    self.visit_within(rest, at + onward, core::mem::take(&mut next));
                }
                (at, here, next) = (first, next, 0);
            }
            (here, next) = (here | to_first, next | to_second);
        }
        self.visit_within(rest, at, here);
        self.visit_within(rest, at + onward, next);
    }

    #[inline(always)]
    fn visit_within(&mut self, rest: &mut [u64], word: isize, bits: u64) {
        if (word as usize) < rest.len() {
            self.visit(rest, word as usize, bits);
        }
    }
}

/// Adds to `bits`, and takes from `rest`, what they reach within their word by the term that steps `along` a row.
#[inline(always)]
fn take_runs(along: Option<&Term>, rest: &mut [u64], word: usize, bits: u64) -> u64 {
    let Some(along) = along else { return bits };
    let bits = fill_runs(bits, rest[word], along.mask_word(word));
    rest[word] &= !bits;
    bits
}

/// Spreads `bits` both ways through `open`. Bit `i` of `links` says that it is joined to bit `i - 1`.
///
/// Downward, the reach doubles six times.
#[inline(always)]
fn fill_runs(bits: u64, open: u64, links: u64) -> u64 {
    let (mut downward, mut runs) = (bits, open & links >> 1);
    for reach in [1, 2, 4, 8, 16, 32] {
        downward |= downward >> reach & runs;
        runs &= runs >> reach;
    }
    fill_up(bits, open & links) | downward
}
