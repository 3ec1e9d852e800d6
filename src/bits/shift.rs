//! Applies a relation's terms to a whole string of bits.

use super::lanes::dispatch;
use super::words::{self, funnel};
use crate::tables::terms::Term;

/// `to |= (from << term.shift) & term.mask`. With a const term this folds to a few instructions a word.
#[inline(always)]
pub(crate) fn or_term(to: &mut [u64], from: &[u64], term: &Term) {
    let to = &mut to[term.start..][..term.mask.len()];
    for_each_word(from, term, |i, bits| to[i] |= bits);
}

/// [`or_term`] into `once`, which also adds to `twice` the bits that were there already.
#[inline(always)]
pub(crate) fn count_term(once: &mut [u64], twice: &mut [u64], from: &[u64], term: &Term) {
    let (once, twice) = (&mut once[term.start..][..term.mask.len()], &mut twice[term.start..][..term.mask.len()]);
    for_each_word(from, term, |i, bits| (twice[i], once[i]) = (twice[i] | once[i] & bits, once[i] | bits));
}

/// Gives `visit` each word of `(from << term.shift) & term.mask`, with its place in the mask.
#[inline(always)]
pub(crate) fn for_each_word(from: &[u64], term: &Term, mut visit: impl FnMut(usize, u64)) {
    let (mask, (words, bits)) = (&*term.mask, term.words_and_bits());
    let funnel = |high: u64, low: u64| funnel(high, low, bits);

    // Word `i` takes its bits from words `first + i` and `first + i - 1`. Every bit of the mask has a source, so only
    // its first and last word can ask for a word that `from` lacks.
    let (first, last) = (term.start.wrapping_add_signed(-words), mask.len() - 1);
    let word = |i: usize| from.get(i).copied().unwrap_or(0);
    visit(0, funnel(word(first), word(first.wrapping_sub(1))) & mask[0]);
    if last > 0 {
        let from = &from[first..][..last];
        for i in 1..last {
            visit(i, funnel(from[i], from[i - 1]) & mask[i]);
        }
        visit(last, funnel(word(first + last), from[last - 1]) & mask[last]);
    }
}

/// Applies terms that are known only at run time.
pub(crate) fn or_terms(to: &mut [u64], from: &[u64], terms: &[Term]) {
    dispatch!(_simd => {
        for term in terms {
            or_term(to, from, term);
        }
    });
}

/// [`count_term`] for terms that are known only at run time.
pub(crate) fn count_terms(twice: &mut [u64], from: &[u64], terms: &[Term]) {
    let mut once = words::zeros(twice.len());
    dispatch!(_simd => {
        for term in terms {
            count_term(&mut once, twice, from, term);
        }
    });
}

/// Whether some term brings a bit of `from` to one of `to`.
pub(crate) fn meet(to: &[u64], from: &[u64], terms: &[Term]) -> bool {
    dispatch!(_simd => {
        for term in terms {
            let (to, mut met) = (&to[term.start..][..term.mask.len()], 0);
            for_each_word(from, term, |i, bits| met |= to[i] & bits);
            if met != 0 {
                return true;
            }
        }
        false
    })
}
