//! Steps and searches of a set that fits one vector, by terms that are too many or too long for a stencil.
//!
//! The vector holds the set as many times over as it has room for, so each word has several lanes, and each lane takes a
//! term of its own. Whatever the shift, what one word gives to another is a rotation of it under a mask.
//!
//! ```text
//! set          [ w0 | w1 | w0 | w1 | w0 | w1 | w0 | w1 ]
//! one turn     [ w1 | w0 | w1 | w0 | w1 | w0 | w1 | w0 ]   what crosses between the words
//! a layer        term a    term b    term c    term d
//! ```

use alloc::vec::Vec;

use fearless_simd::{Simd, prelude::*, u64x8};

use super::lanes::{Lanes, can_funnel, dispatch};
use super::register::Register;
use super::steps;
use super::words::{MOST_INLINE_WORDS, vector_len};
use crate::tables::terms::Term;

/// A relation between sets of up to [`MOST_INLINE_WORDS`].
#[derive(Clone, Debug)]
pub struct Rotor {
    /// How many lanes one copy of the set takes. A set is padded no further, so the next copy never lands in its padding.
    width: usize,
    /// By how many lanes the vector is turned, the layers that take from it then.
    turns: [Vec<Layer>; MOST_INLINE_WORDS],
}

/// In each lane, a rotation of its word and the bits of that to keep.
#[derive(Clone, Copy, Debug, Default)]
struct Layer {
    up: Lanes,
    down: Lanes,
    masks: Lanes,
}

impl Rotor {
    /// For terms on sets of that many words, if those are few enough.
    pub(crate) fn new(terms: &[Term], words: usize) -> Option<Self> {
        let mut rotor =
            (words <= MOST_INLINE_WORDS).then(|| Self { width: vector_len(words), turns: Default::default() })?;
        for term in terms {
            let (words, bits) = term.words_and_bits();
            for (word, &mask) in (term.start..).zip(&*term.mask) {
                let high = u64::MAX << bits;
                for (words, mask) in [(words, mask & high), (words + 1, mask & !high)] {
                    rotor.add(word, words, bits.into(), mask);
                }
            }
        }
        Some(rotor)
    }

    /// Gives a word the bits under `mask` of the one that is `words` below it, rotated.
    fn add(&mut self, word: usize, words: isize, rotation: u64, mask: u64) {
        if mask == 0 {
            return;
        }
        let layers = &mut self.turns[(-words).rem_euclid(self.width as isize) as usize];
        let mut places = (0..).flat_map(|layer| (word..8).step_by(self.width).map(move |lane| (layer, lane)));
        let is_free = |&(layer, lane): &(usize, usize)| layers.get(layer).is_none_or(|layer| layer.masks.0[lane] == 0);
        let (layer, lane) = places.find(is_free).expect("a new layer has room");
        layers.resize(layers.len().max(layer + 1), Layer::default());
        let Layer { up, down, masks } = &mut layers[layer];
        (up.0[lane], down.0[lane], masks.0[lane]) = (rotation, (64 - rotation) % 64, mask);
    }

    /// Overwrites `to` with the relatives of `from`.
    pub(crate) fn apply(&self, to: &mut [u64], from: &[u64]) {
        dispatch!(simd => self.step(self.load(simd, from)).store(to));
    }

    /// Replaces `set` by what its members that are in `within` reach there, in at most that many steps. It says whether the
    /// search ended sooner.
    pub(crate) fn reach(&self, set: &mut [u64], within: &[u64], steps: usize) -> bool {
        dispatch!(simd => {
            let (seeds, within) = (self.load(simd, set), self.load(simd, within));
            let (reached, has_ended) = steps::reach_by(#[inline(always)] |set| self.step(set), seeds, within, steps);
            reached.store(set);
            has_ended
        })
    }

    /// Whether a path inside `within` leads from `a` to `b`, unless so many steps do not tell.
    pub(crate) fn joins(&self, within: &[u64], a: &[u64], b: &[u64], steps: usize) -> Option<bool> {
        dispatch!(simd => {
            let (seeds, within, goal) = (self.load(simd, a), self.load(simd, within), self.load(simd, b));
            // A front that has met the goal leads nowhere.
            let (reached, has_ended) = steps::reach_by(
                #[inline(always)]
                |set| if (set & goal).any() { set } else { self.step(set) },
                seeds,
                within,
                steps,
            );
            Some((reached & goal).any()).filter(|&has_met| has_met || has_ended)
        })
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, words: &[u64]) -> Register<u64x8<S>, 1> {
        self.merged(Register([u64x8::splat(simd, 0)]).load([words]).0[0])
    }

    #[inline(always)]
    fn step<S: Simd>(&self, Register([set]): Register<u64x8<S>, 1>) -> Register<u64x8<S>, 1> {
        let (simd, zero) = (set.simd, u64x8::splat(set.simd, 0));
        let mut next = zero;
        seq_macro::seq!(TURN in 0..8 {
            for Layer { up, down, masks } in &self.turns[TURN] {
                let (turned, up, down) = (set.slide::<TURN>(set), up.load(simd), down.load(simd));
                let (up, down) = if const { can_funnel::<S>() } { (up & 63, (zero - up) & 63) } else { (up, down) };
                next |= ((turned << up) | (turned >> down)) & masks.load(simd);
            }
        });
        self.merged(next)
    }

    /// Gives every copy of the set the members of all.
    #[inline(always)]
    fn merged<S: Simd>(&self, mut copies: u64x8<S>) -> Register<u64x8<S>, 1> {
        if self.width <= 4 {
            copies |= copies.slide::<4>(copies);
        }
        if self.width <= 2 {
            copies |= copies.slide::<2>(copies);
        }
        Register([copies])
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;
    use crate::bits::words::{bit, set_bit};
    use crate::bits::{lanes::forced::on_every_level, random::mix};

    #[test]
    fn every_instruction_set_moves_each_bit_by_every_term() {
        for seed in (0..300).map(mix) {
            let draw = |number: usize| mix(seed.wrapping_add(number as u64));
            let (words, mut terms) = (1 + seed as usize % MOST_INLINE_WORDS, Vec::new());
            let (from, mut expected) = (Vec::from_iter((0..words).map(|i| draw(i) & draw(i + 10))), vec![0; words]);
            for number in 20..20 + draw(19) as usize % 20 {
                // Every fifth shift is of whole words.
                let shift = (draw(number) as i32 % (64 * words) as i32) & if number % 5 == 0 { !63 } else { !0 };
                let mut mask = vec![0; words];
                for target in (0..64 * words).filter(|target| draw(1000 * number + target) % 4 == 0) {
                    if let Some(source) = target.checked_add_signed(-shift as isize).filter(|&at| at < 64 * words) {
                        set_bit(&mut mask, target);
                        bit(&from, source).then(|| set_bit(&mut expected, target));
                    }
                }
                terms.push(Term { shift, start: 0, mask: mask.into() });
            }
            on_every_level(|| {
                let mut to = vec![u64::MAX; words];
                Rotor::new(&terms, words).unwrap().apply(&mut to, &from);
                assert_eq!(to, expected);
            });
        }
    }
}
