//! Floods of a small torus, whose steps round the back are too long for a stencil.
//!
//! Few steps cross those seams. So the stencil floods all that it can with the *inland* terms, the seams are crossed once,
//! and the stencil goes on from whatever that reached.

use alloc::vec::Vec;
use core::ops::Range;

use super::shift::or_term;
use super::stencil::{MOST_PAIRS, Stencil};
use super::wave::MOST_WORDS;
use super::words::{admit, count};
use crate::tables::terms::Term;

/// A relation that would suit a stencil but for its seams.
#[derive(Clone, Debug)]
pub struct Seamed {
    inland: Stencil,
    seams: Vec<Term<'static>>,
}

impl Seamed {
    /// `terms` are those of a symmetric relation, by ascending shift, on sets of that many words. One word is faster on a
    /// rotor.
    pub(crate) fn new(terms: &[Term<'static>], words: usize) -> Option<Self> {
        let inland = (2..=MOST_WORDS).contains(&words).then(|| inland(terms))?.filter(|inland| inland.start > 0)?;
        let seams = [&terms[..inland.start], &terms[inland.end..]].concat();
        Some(Self { inland: Stencil::new(&terms[inland], words)?, seams })
    }

    /// [`flood`] by these terms. It says whether so many steps were enough between each crossing and the next. If not, `set`
    /// has only a part of what it should.
    pub(crate) fn flood(&self, set: &mut [u64], within: &[u64], steps: usize) -> bool {
        let mut is_whole = true;
        let inland = |set: &mut _, within: &_| is_whole &= self.inland.reach(set, within, steps);
        flood(set, within, inland, |to, from| self.cross(to, from));
        is_whole
    }

    /// [`joins`] by these terms.
    pub(crate) fn joins(&self, within: &[u64], ends: [&mut [u64]; 2]) -> bool {
        joins(within, ends, |a, b, island| self.inland.meet(within, a, b, island), |to, from| self.cross(to, from))
    }

    /// Adds to `to` what `from` leads to over the seams.
    #[inline]
    fn cross(&self, to: &mut [u64], from: &[u64]) {
        self.seams.iter().for_each(|term| or_term(to, from, term));
    }
}

/// Which terms of a symmetric relation suit a stencil, if the rest are seams.
pub(crate) fn inland(terms: &[Term]) -> Option<Range<usize>> {
    let beyond_room = terms.get(terms.len() / 2 + MOST_PAIRS).map_or(64, |term| term.shift.min(64));
    shorter_than(beyond_room as usize, terms)
}

/// The terms of a symmetric relation that are shorter than a distance, if they take three quarters of its steps. The rest
/// are then seams.
pub(super) fn shorter_than(distance: usize, terms: &[Term]) -> Option<Range<usize>> {
    let seams = terms.partition_point(|term| term.shift <= -(distance as i32));
    let steps = |terms: &[Term]| terms.iter().map(|term| count(&term.mask)).sum::<usize>();
    (8 * steps(&terms[..seams]) <= steps(terms)).then_some(seams..terms.len() - seams)
}

/// Replaces `set` by what its members that are in `within` reach there.
///
/// `inland` replaces its first set by what that reaches in its second, and `cross` adds to its first what its second
/// leads to over the seams.
#[inline]
pub(crate) fn flood<W: AsRef<[u64]> + AsMut<[u64]> + ?Sized>(
    set: &mut W,
    within: &W,
    mut inland: impl FnMut(&mut W, &W),
    cross: impl Fn(&mut [u64], &[u64]),
) {
    let beyond = &mut [0; MOST_WORDS][..within.as_ref().len()];
    loop {
        inland(set, within);
        cross(beyond, set.as_ref());
        if !admit(set.as_mut(), beyond, within.as_ref()) {
            return;
        }
    }
}

/// Whether a path inside `within` leads from one end to the other, which are both used up. An end crosses the seams only
/// once it is walled in.
///
/// `meet` is [`steps::meet`](super::steps::meet) by the inland terms, and `cross` is as for [`flood`].
#[inline]
pub(crate) fn joins<W: AsMut<[u64]> + ?Sized>(
    within: &[u64],
    ends: [&mut W; 2],
    meet: impl Fn(&W, &W, &mut [u64]) -> Option<usize>,
    cross: impl Fn(&mut [u64], &[u64]),
) -> bool {
    let island = &mut [0; MOST_WORDS][..within.len()];
    while let Some(end) = meet(ends[0], ends[1], island) {
        let (end, mut found) = (ends[end].as_mut(), 0);
        cross(end, island);
        for (end, (island, within)) in end.iter_mut().zip(island.iter().zip(within)) {
            found |= *end & within & !island;
            *end |= island;
        }
        if found == 0 {
            return false;
        }
    }
    true
}
