//! The terms of one relation followed by another.

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Range;

use super::lanes::{dispatch, simd_level};
use super::{shift::or_term, words};
use crate::tables::terms::Term;

/// The terms that take one of `first` to a bit of `through`, and then one of `second`, if their shift is `wanted`. All are
/// by ascending shift, and those that it gives have one for each.
pub(crate) fn compose(
    first: &[Term],
    through: &[u64],
    second: &[Term],
    wanted: impl Fn(i32) -> bool,
) -> Vec<Term<'static>> {
    let (mut masks, mut halfway) = (BTreeMap::new(), words::zeros(through.len()));
    let (seconds, words) = (Vec::from_iter(by_shift(second)), span(second).end);
    for (firsts, landed) in by_shift(first) {
        firsts.iter().for_each(|term| term.write_targets(&mut halfway));
        words::combine(&mut halfway[landed.clone()], &through[landed.start..], |targets, through| targets & through);
        for (seconds, targets) in &seconds {
            let (shift, moved) = (firsts[0].shift + seconds[0].shift, seconds[0].words_and_bits().0);
            let overlaps = targets.start as isize <= landed.end as isize + moved
                && landed.start as isize + moved < targets.end as isize;
            if overlaps && wanted(shift) {
                let mask = masks.entry(shift).or_insert_with(|| words::zeros(words));
                dispatch!(up to AVX2 of simd_level(), _simd => for term in *seconds { or_term(mask, &halfway, term) });
            }
        }
        halfway[landed].fill(0);
    }
    let trimmed = |(shift, mut mask): (i32, Vec<u64>)| {
        let held = words::held(&mask)?;
        mask.truncate(held.end);
        mask.drain(..held.start);
        Some(Term { shift, start: held.start, mask: mask.into() })
    };
    masks.into_iter().filter_map(trimmed).collect()
}

/// The terms of each shift, with the words that they land in.
fn by_shift<'a, 'b>(terms: &'a [Term<'b>]) -> impl Iterator<Item = (&'a [Term<'b>], Range<usize>)> {
    terms.chunk_by(|a, b| a.shift == b.shift).map(|terms| (terms, span(terms)))
}

fn span(terms: &[Term]) -> Range<usize> {
    let spans = terms.iter().map(|term| term.start..term.start + term.mask.len());
    spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
}

/// The terms of a relation that is taken twice, on a set that has `all`.
#[inline]
pub(crate) fn doubled(terms: &[Term], all: &[u64]) -> Vec<Term<'static>> {
    compose(terms, all, terms, |_| true)
}
