//! One relation, as shifts and masks that apply to a whole set.

use alloc::{borrow::Cow, collections::BTreeMap, vec::Vec};

use super::stretch::Stretch;

/// The pairs of a relation whose slots differ by one amount. The relation maps a set to the union, over its terms, of
/// `(set << shift) & mask`.
#[derive(Clone, Debug)]
pub struct Term<'a> {
    /// The target's slot less the source's.
    pub shift: i32,
    /// The first word that the mask touches.
    pub start: usize,
    /// The targets, from word `start` to the last word that holds one.
    pub mask: Cow<'a, [u64]>,
}

impl Term<'_> {
    /// The shift, as whole words and then from 0 to 63 bits upward.
    #[inline(always)]
    pub(crate) fn words_and_bits(&self) -> (isize, u32) {
        ((self.shift >> 6) as isize, self.shift as u32 & 63)
    }

    /// Writes the targets into an empty set's words.
    pub(crate) fn write_targets(&self, words: &mut [u64]) {
        words[self.start..][..self.mask.len()].copy_from_slice(&self.mask);
    }

    /// The targets in one word of the set.
    #[inline(always)]
    pub(crate) fn mask_word(&self, word: usize) -> u64 {
        self.mask.get(word.wrapping_sub(self.start)).copied().unwrap_or(0)
    }
}

/// How many words some terms' masks have, which is the work of one step.
pub(crate) fn mask_words(terms: &[Term]) -> usize {
    terms.iter().map(|term| term.mask.len()).sum()
}

/// Groups pairs of slots into terms.
pub(super) struct Grouper {
    /// The most empty words that a mask may bridge. Beyond that its shift gets another term.
    longest_gap: usize,
    terms: Vec<(i32, usize, Vec<u64>)>,
    /// By shift, the place in `terms` of the one that is still growing.
    open: BTreeMap<i32, usize>,
    /// Recent answers from `open`.
    recent: [usize; 64],
}

impl Grouper {
    pub fn new(longest_gap: usize) -> Self {
        Self { longest_gap, terms: Vec::new(), open: BTreeMap::new(), recent: [0; 64] }
    }

    /// Pairs each of some targets with the slot that is as far from it as `source` is from the first. That first must not
    /// descend from one call to the next.
    pub fn add(&mut self, source: usize, targets: &Stretch) {
        let (shift, word) = (targets.slots.start as i32 - source as i32, targets.slots.start / 64);
        let recent = &mut self.recent[(shift as u32 % 61) as usize];
        let fits = |term: &(i32, usize, Vec<u64>)| {
            term.0 == shift && word.saturating_sub(term.1 + term.2.len()) <= self.longest_gap
        };
        if !self.terms.get(*recent).is_some_and(fits) {
            let open = self.open.entry(shift).or_insert(usize::MAX);
            if !self.terms.get(*open).is_some_and(fits) {
                *open = self.terms.len();
                self.terms.push((shift, word, Vec::new()));
            }
            *recent = *open;
        }
        let (_, start, mask) = &mut self.terms[*recent];
        let len = targets.last() / 64 + 1 - *start;
        if mask.len() < len {
            mask.resize(len, 0);
        }
        targets.add_to(mask, *start);
    }

    /// The terms, by ascending shift.
    pub fn finish(mut self) -> Vec<Term<'static>> {
        self.terms.sort_by_key(|&(shift, ..)| shift);
        self.terms.into_iter().map(|(shift, start, mask)| Term { shift, start, mask: mask.into() }).collect()
    }
}
