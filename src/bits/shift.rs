//! Applies a relation's terms to a whole string of bits.

use super::lanes::dispatch;
use super::words::funnel;
use crate::tables::terms::Term;

/// `to |= (from << term.shift) & term.mask`. With a const term this folds to a few instructions a word.
#[inline(always)]
pub(crate) fn or_term(to: &mut [u64], from: &[u64], term: &Term) {
    let (mask, bits) = (&*term.mask, term.shift & 63);
    let to = &mut to[term.start..][..mask.len()];
    let funnel = |high: u64, low: u64| funnel(high, low, bits as u32);

    // `to[i]` takes its bits from words `first + i` and `first + i - 1`. Every bit of the mask has a source, so only
    // its first and last word can ask for a word that `from` lacks.
    let (first, last) = (term.start.wrapping_add_signed(-(term.shift >> 6) as isize), mask.len() - 1);
    let word = |i: usize| from.get(i).copied().unwrap_or(0);
    to[0] |= funnel(word(first), word(first.wrapping_sub(1))) & mask[0];
    if last > 0 {
        let from = &from[first..][..last];
        for i in 1..last {
            to[i] |= funnel(from[i], from[i - 1]) & mask[i];
        }
        to[last] |= funnel(word(first + last), from[last - 1]) & mask[last];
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
