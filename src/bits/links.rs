//! Finds the bits of a string that are in one group with the bit before, which makes them one run to label.
//!
//! With several planes, the next element in a row is seldom a neighbour. It is up to as many steps away as there are planes:
//!
//! ```text
//! cells     a - b        vertices      .         edges     / \
//!                                    /   \               a   b
//!                                   a     b
//! ```

use smallvec::SmallVec;

use super::shift::{for_each_word, or_term};
use super::words::{MOST_DENSE_WORDS, combine};
use crate::tables::terms::Term;

/// No kind has more.
pub(super) const MOST_PLANES: usize = 3;

/// Sets in `links` each member to which a short path of members leads from the bit before. `terms` ascend by shift.
#[inline(always)]
pub(super) fn link(links: &mut [u64], set: &[u64], terms: &[Term], planes: usize) {
    // The term that ends such a path, after others that have gone so far.
    let closing =
        |gone: i32| terms.binary_search_by_key(&(1 - gone), |term| term.shift).ok().map(|place| &terms[place]);
    if let Some(along) = closing(0) {
        or_term(links, set, along);
    }
    if planes > 1 {
        let mut buffer = SmallVec::<[u64; 2 * MOST_DENSE_WORDS]>::from_elem(0, 2 * set.len());
        let (once, twice) = buffer.split_at_mut(set.len());
        // Paths of three are many to look through, which a short string does not repay.
        let seconds = if planes > 2 && set.len() >= terms.len() { terms } else { &[] };
        for first in terms.iter().filter(|first| !seconds.is_empty() || closing(first.shift).is_some()) {
            step(once, set, first, set);
            if let Some(last) = closing(first.shift) {
                or_term(links, once, last);
            }
            for second in seconds {
                if let Some(last) = closing(first.shift + second.shift) {
                    step(twice, once, second, set);
                    or_term(links, twice, last);
                }
            }
        }
    }
    combine(links, set, |links, bits| links & bits);
}

/// Overwrites `to` with the members of `set` that one term brings from `from`.
#[inline(always)]
fn step(to: &mut [u64], from: &[u64], term: &Term, set: &[u64]) {
    to.fill(0);
    let (to, set) = (&mut to[term.start..][..term.mask.len()], &set[term.start..][..term.mask.len()]);
    for_each_word(from, term, |i, bits| to[i] = bits & set[i]);
}
