//! A relation's masks, laid out once for [`steps`](super::steps), and the choice of register for each job.

use fearless_simd::{prelude::*, u64x2, u64x4, u64x8};

use super::lanes::{baseline, dispatch, simd_level};
use super::register::{Register, Vector};
use super::steps::{Terms, count_groups, in_register, meet, reach, step, unrolled};
use super::wave::{self, MOST_BROAD_WORDS, MOST_WORDS, Pairs};
use crate::tables::{Table, entries, terms::Term};

pub(crate) const MOST_PAIRS: usize = 4;
/// The most words of a count of groups, which is as many as one vector has.
pub(crate) const MOST_COUNTED_WORDS: usize = 8;
/// The words of two sets in the longest register.
const TWIN_WORDS: usize = 24;
/// The words of one.
const MOST_REGISTER_WORDS: usize = 16;
/// A step of more baseline vectors than this is not worth its code in every caller.
const INLINE_VECTORS: usize = 8;

/// A symmetric relation whose shifts are all short, on a set that is short too.
#[derive(Clone, Debug)]
pub struct Stencil {
    /// For one set.
    single: [Pair<1, MOST_WORDS>; MOST_PAIRS],
    /// For two sets whose words alternate, as far as they fit.
    twin: [Pair<2, TWIN_WORDS>; MOST_PAIRS],
    len: usize,
    /// In place of those, if there are any, for a longer set or for shifts of under two words.
    broad: Table<Pair<1, MOST_BROAD_WORDS>>,
    /// How many of these shift by a word or more.
    far: usize,
}

/// Runs `$job` with `$pairs` bound to the terms that a wave takes.
macro_rules! in_wave {
    ($stencil:ident, $pairs:ident => $job:expr) => {
        if $stencil.is_broad() {
            let $pairs = Pairs::broad(&$stencil.broad, $stencil.far);
            $job
        } else {
            let $pairs = Pairs::narrow(&$stencil.single[..$stencil.len]);
            $job
        }
    };
}

/// [`Terms`] in memory.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
struct Pair<const SETS: usize, const WORDS: usize> {
    up: [u64; WORDS],
    down: [u64; WORDS],
    distance: u32,
    remainder: u32,
}

impl<const SETS: usize, const WORDS: usize> Pair<SETS, WORDS> {
    const fn all(terms: &[Term]) -> [Self; MOST_PAIRS] {
        let mut pairs = [Self { up: [0; WORDS], down: [0; WORDS], distance: 1, remainder: 63 }; MOST_PAIRS];
        let (mut i, mut terms) = (0, terms);
        while let [down, inner @ .., up] = terms {
            // For a shift of a word or more, a wave has shifted the second word by one place already.
            let distance = up.shift as u32 % 64;
            let remainder = if up.shift < 64 { 64 - distance } else { 63 - distance };
            pairs[i] = Self { up: Self::mask(up), down: Self::mask(down), distance, remainder };
            (i, terms) = (i + 1, inner);
        }
        pairs
    }

    const fn mask(term: &Term) -> [u64; WORDS] {
        let (mut words, mask, mut i) = ([0; WORDS], entries(&term.mask), 0);
        while i < SETS * mask.len() && SETS * term.start + i < WORDS {
            words[SETS * term.start + i] = mask[i / SETS];
            i += 1;
        }
        words
    }
}

impl<V: Vector, const SETS: usize, const WORDS: usize> Terms<V> for Pair<SETS, WORDS> {
    const SETS: usize = SETS;

    #[inline(always)]
    fn shifts(&self) -> (u32, u32) {
        (self.distance, self.remainder)
    }

    #[inline(always)]
    fn masks(&self, token: V::Token, i: usize) -> (V, V) {
        (
            V::from_slice(token, &self.up[i * V::LEN..][..V::LEN]),
            V::from_slice(token, &self.down[i * V::LEN..][..V::LEN]),
        )
    }
}

impl Stencil {
    /// `terms` are those of a symmetric relation, by ascending shift, on sets of that many words.
    pub(crate) const fn new(terms: &[Term], words: usize) -> Option<Self> {
        match terms {
            [longest, ..] if longest.shift > -64 && terms.len() <= 2 * MOST_PAIRS && words <= MOST_WORDS => {
                Some(Self::narrow(terms))
            }
            _ => None,
        }
    }

    const fn narrow(terms: &[Term]) -> Self {
        Self {
            single: Pair::all(terms),
            twin: Pair::all(terms),
            len: terms.len() / 2,
            broad: Table::Borrowed(&[]),
            far: 0,
        }
    }

    /// [`Self::new`], or failing that a broad stencil, which allocates. That can take a step or a reach, but not
    /// [`Self::joins`].
    pub(crate) fn narrow_or_broad(terms: &[Term], words: usize) -> Option<Self> {
        let fits = terms.first()?.shift > -128 && terms.len() <= 2 * MOST_PAIRS;
        let broad = || Self {
            broad: Pair::all(terms)[..terms.len() / 2].to_vec().into(),
            far: terms.iter().filter(|term| term.shift >= 64).count(),
            ..Self::narrow(&[])
        };
        Self::new(terms, words)
            .or_else(|| (fits && (MOST_REGISTER_WORDS + 1..=MOST_BROAD_WORDS).contains(&words)).then(broad))
    }

    #[inline(always)]
    pub(crate) fn is_broad(&self) -> bool {
        !self.broad.is_empty()
    }

    /// Sets `to` to the neighbours of `from`, on the instructions that every CPU of the target has. For a const
    /// stencil this folds into the caller.
    #[inline(always)]
    pub(crate) fn step_inline(&self, to: &mut [u64], from: &[u64]) {
        if from.len() > 2 * INLINE_VECTORS {
            return self.step(to, from);
        }
        let set = Register([u64x2::splat(baseline(), 0); INLINE_VECTORS]).load([from]);
        step(&self.single[..self.len], set).store(to);
    }

    /// Sets `to` to the neighbours of `from`.
    #[inline(never)]
    pub(crate) fn step(&self, to: &mut [u64], from: &[u64]) {
        let pairs = &self.single[..self.len];
        in_register!(
            from.len(), [2: u64x2 * 1, 4: u64x4 * 1, 8: u64x8 * 1],
            empty => step(pairs, empty.load([from])).store(to),
            else simd => in_wave!(self, pairs => wave::step(simd, pairs, to, from))
        );
    }

    /// [`Self::step`] for a loop that has chosen its instructions already.
    #[inline(always)]
    pub(super) fn step_on(&self, simd: impl Simd, to: &mut [u64], from: &[u64]) {
        if self.is_broad() {
            // Beside so long a step, another dispatch costs nothing.
            return self.step(to, from);
        }
        wave::step(simd, Pairs::narrow(&self.single[..self.len]), to, from);
    }

    /// Replaces `set` by what its members that are in `within` reach there, in at most that many steps. It says whether the
    /// search ended sooner.
    pub(crate) fn reach(&self, set: &mut [u64], within: &[u64], steps: usize) -> bool {
        let pairs = &self.single[..self.len];
        in_register!(
            one set of set.len(),
            empty => reach_in(empty, pairs, set, within, steps),
            else simd => in_wave!(self, pairs => wave::reach(simd, pairs, set, within, steps))
        )
    }

    /// [`Self::reach`] for a const stencil. One baseline vector is as fast as any, and then it folds into the caller.
    #[inline(always)]
    pub(crate) fn reach_inline(&self, set: &mut [u64], within: &[u64], steps: usize) {
        if set.len() > 2 {
            self.reach(set, within, steps);
        } else {
            reach_in(Register([u64x2::splat(baseline(), 0)]), &self.single[..self.len], set, within, steps);
        }
    }

    /// How many groups the members of a set form, in up to [`MOST_COUNTED_WORDS`].
    pub(crate) fn count_groups(&self, set: &[u64]) -> usize {
        let pairs = &self.single[..self.len];
        in_register!(set.len(), [2: u64x2 * 1, 4: u64x4 * 1, 8: u64x8 * 1], empty => count_groups(pairs, empty.load([set])))
    }

    /// Whether a path inside `within` leads from `a` to `b`.
    pub(crate) fn joins(&self, within: &[u64], a: &[u64], b: &[u64]) -> bool {
        // A search of two words is so short that loads of any other length would show.
        if let (Ok(within), Ok(a), Ok(b)) = (within.try_into(), a.try_into(), b.try_into()) {
            let (pairs, [within, a, b]): (_, [&[u64; 2]; 3]) = (&self.twin[..self.len], [within, a, b]);
            return dispatch!(simd => {
                let empty = Register([u64x4::splat(simd, 0)]);
                let (ends, within) = (empty.load([a, b]), empty.load([within, within]));
                unrolled!(pairs => meet(pairs, ends, within, &mut [])).is_none()
            });
        }
        self.meet(within, a, b, &mut []).is_none()
    }

    /// [`meet`] from `a` and `b`. Inlined, all its kernels would be compiled for each caller.
    #[inline(never)]
    pub(super) fn meet(&self, within: &[u64], a: &[u64], b: &[u64], island: &mut [u64]) -> Option<usize> {
        in_register!(
            two sets of within.len(),
            empty => meet(&self.twin[..self.len], empty.load([a, b]), empty.load([within; 2]), island),
            else simd => {
                assert!(!self.is_broad(), "a broad stencil has no search from both ends");
                wave::meet(simd, Pairs::narrow(&self.single[..self.len]), within, [a, b], island)
            }
        )
    }
}

/// [`Stencil::reach`] in a register like `empty`.
#[inline(always)]
fn reach_in<V: Vector, const N: usize>(
    empty: Register<V, N>,
    pairs: &[Pair<1, MOST_WORDS>],
    set: &mut [u64],
    within: &[u64],
    steps: usize,
) -> bool {
    let (seeds, within) = (empty.load([set]), empty.load([within]));
    let (reached, has_ended) = if const { N * V::LEN == 2 } {
        unrolled!(pairs => reach(pairs, seeds, within, steps))
    } else {
        reach(pairs, seeds, within, steps)
    };
    reached.store(set);
    has_ended
}
