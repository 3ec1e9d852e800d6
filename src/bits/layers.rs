//! A breadth-first search by whole steps, which counts how far away each bit is.
//!
//! Every bit that is not yet reached counts the steps, in a string for each digit. The count is in Gray code, so a step
//! changes one string only. At the end the digits are turned into a byte for each bit.
//!
//! ```text
//! distance    0 1 2 3 4 5
//! digit 0     . X X . . X
//! digit 1     . . X X X X
//! digit 2     . . . . X X
//! ```

use alloc::vec::Vec;

use fearless_simd::{Simd, prelude::*, u8x64, u64x4};

use super::lanes::{any, dispatch, simd_level};
use super::register::{load_chunk, store_chunks};
use super::words::{self, CHUNK, unpacked};
use super::{gather::Gather, shift::or_terms, stencil::Stencil};
use crate::tables::lookup::{Entry, number};
use crate::tables::terms::{Term, mask_words};

/// A byte holds one more than a distance, so that zero can mean unreached.
const DIGITS: usize = 8;
const MOST_STEPS: usize = 254;

/// The strings of a search. What is reached lies between two others, since a gather needs a chunk on each side of its source.
const OPEN: usize = 0;
const REACHED: usize = 1;
const FIRST_DIGIT: usize = 2;
const FRONT: usize = FIRST_DIGIT + DIGITS;
const STRINGS: usize = FRONT + 1;

/// After each round of so many steps, the search asks whether to go on.
const ROUND: usize = 8;

/// In the time that a queue takes over one node, a step does so many words of each of its terms.
const WORDS_PER_NODE: usize = 32;

/// The ways that a board has to take a step. All give the same.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    pub stencil: Option<&'a Stencil>,
    pub gather: Option<&'a Gather>,
    pub terms: &'a [Term<'a>],
}

/// One search.
pub(crate) struct Layers {
    /// End to end, each of whole chunks.
    strings: Vec<u64>,
    steps: usize,
}

impl Layers {
    /// Steps from `sources` into `within`, until it has reached `goal` or all that it can, or a queue would be faster.
    /// Where it stops depends on the terms alone, and not on how they are taken.
    pub fn search(step: Step, sources: &[u64], within: &[u64], goal: Option<usize>) -> Self {
        let len = within.len().next_multiple_of(CHUNK);
        let mut layers = Self { strings: words::zeros(STRINGS * len), steps: 0 };
        let nodes_per_step = 2 + mask_words(step.terms) / WORDS_PER_NODE;
        dispatch!(up to AVX2 of simd_level(), simd => {
            for (string, bits) in [(OPEN, within), (REACHED, sources)] {
                store_chunks(&mut layers.strings[string * len..][..len], #[inline(always)] |i| load_chunk(simd, bits, i));
            }
            let (mut total, mut last_gain) = (0, 0);
            while layers.advance(simd, step, len) && layers.steps < MOST_STEPS && goal.is_none_or(|goal| !layers.has_reached(goal)) {
                if layers.steps.is_multiple_of(ROUND) {
                    let gain = words::count(layers.string(REACHED)) - total;
                    // A front that is still growing may repay its steps later.
                    let is_growing = gain >= core::mem::replace(&mut last_gain, gain) + 2 * ROUND;
                    total += gain;
                    if total < layers.steps * nodes_per_step && !is_growing {
                        break;
                    }
                }
            }
        });
        layers
    }

    /// Takes one step on strings of `len` words, and says whether there is still a front.
    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, Step { stencil, gather, terms }: Step, len: usize) -> bool {
        let (strings, front) = self.strings.split_at_mut(FRONT * len);
        match (stencil, gather) {
            (Some(stencil), _) => stencil.step_on(simd, front, &strings[REACHED * len..][..len]),
            (_, Some(gather)) => gather.write::<S, 0>(simd, front, &strings[REACHED * len - CHUNK..]),
            _ => or_terms(front, &strings[REACHED * len..][..len], terms),
        }
        self.steps += 1;
        let (open, strings) = strings.split_at_mut(len);
        let (reached, digits) = strings.split_at_mut(len);
        let (open, digit) = (open.as_chunks().0, &mut digits[len * self.steps.trailing_zeros() as usize..]);
        let [reached, front, digit] = [reached, front, digit].map(|string| &mut string.as_chunks_mut().0[..open.len()]);
        let mut found = u64x4::splat(simd, 0);
        for i in 0..open.len() {
            let unreached = !u64x4::load_array(simd, reached[i]);
            let new = u64x4::load_array(simd, front[i]) & u64x4::load_array(simd, open[i]) & unreached;
            digit[i] = (u64x4::load_array(simd, digit[i]) ^ unreached).to_array();
            (reached[i], front[i], found) = ((!unreached | new).to_array(), new.to_array(), found | new);
        }
        any(found)
    }

    /// The bits that the last step reached.
    #[inline]
    pub fn front(&self) -> &[u64] {
        self.string(FRONT)
    }

    /// Whether it has reached all that it can.
    #[inline]
    pub fn has_ended(&self) -> bool {
        words::held(self.front()).is_none()
    }

    #[inline]
    pub fn has_reached(&self, slot: usize) -> bool {
        words::bit(self.string(REACHED), slot)
    }

    /// Writes the complement of the distance of each bit that has been reached, at its index in `savings`, which start as
    /// zeros. `indices` has each bit's, unless it is empty and they are the bits' own.
    pub fn write(&self, savings: &mut [u64], indices: &[Entry]) {
        let saving = |count: u8| u64::from(count).wrapping_neg();
        dispatch!(up to AVX2 of simd_level(), simd => {
            for (word, &reached) in self.string(REACHED).iter().enumerate().filter(|&(_, &reached)| reached != 0) {
                let counts = ((self.distances(simd, word) + 1) & unpacked(simd, reached)).to_array();
                if indices.is_empty() {
                    savings[64 * word..].iter_mut().zip(counts).for_each(|(to, count)| *to = saving(count));
                } else {
                    let indices = &indices[64 * word..];
                    words::ones(&[reached]).for_each(|bit| savings[number(indices[bit])] = saving(counts[bit % 64]));
                }
            }
        });
    }

    /// The count of each bit of a word. A binary digit is the parity of the Gray ones down to it.
    #[inline(always)]
    fn distances<S: Simd>(&self, simd: S, word: usize) -> u8x64<S> {
        let (mut bytes, mut parity) = (u8x64::splat(simd, 0), 0);
        for digit in (0..=self.steps.ilog2() as usize).rev() {
            parity ^= self.string(FIRST_DIGIT + digit)[word];
            // To take away a byte of ones is to add one.
            bytes = bytes + bytes - unpacked(simd, parity);
        }
        bytes
    }

    #[inline(always)]
    fn string(&self, number: usize) -> &[u64] {
        let len = self.strings.len() / STRINGS;
        &self.strings[number * len..][..len]
    }
}
