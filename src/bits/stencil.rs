//! Steps and searches that keep the whole set in vector registers.
//!
//! A shift by less than a word needs only the word itself and the one beside it. So each step slides the register one
//! word up and one word down, once, and every term is then two shifts, an `or` and a mask:
//!
//! ```text
//! set     [ w0 | w1 | w2 | w3 ] << d
//! below   [  0 | w0 | w1 | w2 ] >> 64 - d
//! ```

use fearless_simd::{prelude::*, u64x2, u64x4, u64x8};

use super::lanes::{baseline, dispatch};
use super::register::{Register, Vector};
use super::{wave, words};
use crate::tables::{entries, terms::Term};

pub(crate) const MOST_WORDS: usize = 32;
/// The most words that a search holds in registers, which from both ends is for two sets. Longer ones go by a [`wave`].
pub(crate) const MOST_HELD_WORDS: usize = 16;
pub(crate) const MOST_PAIRS: usize = 4;
/// The most words of a count of groups, which is as many as one vector has.
pub(crate) const MOST_COUNTED_WORDS: usize = 8;
/// A step of more baseline vectors than this is not worth its code in every caller.
const INLINE_VECTORS: usize = 8;

/// A symmetric relation whose shifts are all short, on a set that fits in registers.
#[derive(Clone, Debug)]
pub struct Stencil {
    /// For one set.
    single: [Pair<1>; MOST_PAIRS],
    /// For two sets whose words alternate, as far as they fit.
    twin: [Pair<2>; MOST_PAIRS],
    len: usize,
}

/// The terms for one distance, up and down.
pub(super) trait Terms<V: Vector> {
    /// How many sets' words alternate in the masks.
    const SETS: usize;
    /// The distance, and 64 less it.
    fn shifts(&self) -> (u32, u32);
    /// Vector `i` of the targets of the step up, and of the step down.
    fn masks(&self, token: V::Token, i: usize) -> (V, V);
}

/// [`Terms`] in memory.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
struct Pair<const SETS: usize> {
    up: [u64; MOST_WORDS],
    down: [u64; MOST_WORDS],
    distance: u32,
    remainder: u32,
}

impl<const SETS: usize> Pair<SETS> {
    const fn all(terms: &[Term]) -> [Self; MOST_PAIRS] {
        let mut pairs = [Self { up: [0; MOST_WORDS], down: [0; MOST_WORDS], distance: 1, remainder: 63 }; MOST_PAIRS];
        let (mut i, mut terms) = (0, terms);
        while let [down, inner @ .., up] = terms {
            let distance = up.shift as u32;
            pairs[i] = Self { up: Self::mask(up), down: Self::mask(down), distance, remainder: 64 - distance };
            (i, terms) = (i + 1, inner);
        }
        pairs
    }

    const fn mask(term: &Term) -> [u64; MOST_WORDS] {
        let (mut words, mask, mut i) = ([0; MOST_WORDS], entries(&term.mask), 0);
        while i < SETS * mask.len() && SETS * term.start + i < MOST_WORDS {
            words[SETS * term.start + i] = mask[i / SETS];
            i += 1;
        }
        words
    }
}

impl<V: Vector, const SETS: usize> Terms<V> for Pair<SETS> {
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

/// Runs `$job` with `$empty` bound to the narrowest register that suits sets of `$words` words.
macro_rules! in_register {
    (one set of $words:expr, $empty:ident => $job:expr) => {
        in_register!($words, [2: u64x2 * 1, 4: u64x4 * 1, 8: u64x8 * 1, 16: u64x8 * 2], $empty => $job)
    };
    (two sets of $words:expr, $empty:ident => $job:expr) => {
        in_register!($words, [2: u64x4 * 1, 4: u64x8 * 1, 8: u64x8 * 2], $empty => $job)
    };
    ($words:expr, [$($most:literal: $vector:ident * $count:literal),+], $empty:ident => $job:expr) => {
        match $words {
            $(words if words <= $most => dispatch!(simd => {
                let $empty = Register([$vector::splat(simd, 0); $count]);
                $job
            }),)+
            _ => unreachable!("no register holds so many words"),
        }
    };
}
pub(super) use in_register;

/// Runs `$job` with a constant number of `$pairs` for squares and for hexes, or only those given. That pays where a step is of one vector, and so
/// short that a loop over its terms shows.
macro_rules! unrolled {
    ($pairs:ident => $job:expr) => {
        unrolled!(2, 3 of $pairs => $job)
    };
    ($($count:literal),+ of $pairs:ident => $job:expr) => {
        match $pairs.len() {
            $($count => {
                let $pairs = &$pairs[..$count];
                $job
            })+
            _ => $job,
        }
    };
}
pub(super) use unrolled;

impl Stencil {
    /// `terms` are those of a symmetric relation, by ascending shift, on sets of that many words.
    pub(crate) const fn new(terms: &[Term], words: usize) -> Option<Self> {
        match terms {
            [longest, ..] if longest.shift > -64 && terms.len() <= 2 * MOST_PAIRS && words <= MOST_WORDS => {
                Some(Self { single: Pair::all(terms), twin: Pair::all(terms), len: terms.len() / 2 })
            }
            _ => None,
        }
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
    pub(crate) fn step(&self, to: &mut [u64], from: &[u64]) {
        in_register!(from.len(), [2: u64x2 * 1, 4: u64x4 * 1, 8: u64x8 * 1, 16: u64x8 * 2, 32: u64x8 * 4], empty => {
            step(&self.single[..self.len], empty.load([from])).store(to);
        });
    }

    /// Replaces `set` by what its members that are in `within` reach there, in at most that many steps. It says whether the
    /// search ended sooner.
    pub(crate) fn reach(&self, set: &mut [u64], within: &[u64], steps: usize) -> bool {
        let pairs = &self.single[..self.len];
        if set.len() > MOST_HELD_WORDS {
            return dispatch!(simd => wave::reach(simd, pairs, set, within, steps));
        }
        in_register!(one set of set.len(), empty => reach_in(empty, pairs, set, within, steps))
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

    /// Searches from both ends, unless one is walled in before they meet. It then gives 0 for `a` or 1 for `b`, and writes all that it has
    /// reached to `island`, if that is not empty.
    #[inline(always)]
    pub(super) fn meet(&self, within: &[u64], a: &[u64], b: &[u64], island: &mut [u64]) -> Option<usize> {
        if 2 * within.len() > MOST_HELD_WORDS {
            let pairs = &self.single[..self.len];
            return dispatch!(simd => wave::meet(simd, pairs, within, [a, b], island));
        }
        let pairs = &self.twin[..self.len];
        in_register!(two sets of within.len(), empty => meet(pairs, empty.load([a, b]), empty.load([within; 2]), island))
    }
}

/// [`Stencil::reach`] in a register like `empty`.
#[inline(always)]
fn reach_in<V: Vector, const N: usize>(
    empty: Register<V, N>,
    pairs: &[Pair<1>],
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

/// What the seeds that are in `within` reach there, in at most that many steps, and whether that took fewer.
#[inline(always)]
pub(super) fn reach<V: Vector, const N: usize>(
    pairs: &[impl Terms<V>],
    seeds: Register<V, N>,
    within: Register<V, N>,
    steps: usize,
) -> (Register<V, N>, bool) {
    reach_by(
        #[inline(always)]
        |set| step(pairs, set),
        seeds,
        within,
        steps,
    )
}

/// [`reach`] by any step.
#[inline(always)]
pub(super) fn reach_by<V: Vector, const N: usize>(
    step: impl Fn(Register<V, N>) -> Register<V, N>,
    seeds: Register<V, N>,
    within: Register<V, N>,
    steps: usize,
) -> (Register<V, N>, bool) {
    let mut front = seeds & within;
    let mut rest = within ^ front;
    for _ in 0..steps {
        front = step(front) & rest;
        rest = rest ^ front;
        if !front.any() {
            return (within ^ rest, true);
        }
    }
    (within ^ rest, false)
}

/// Lone members are often half of the groups, and need no flood.
#[inline(always)]
fn count_groups<V: Vector>(pairs: &[impl Terms<V>], set: Register<V, 1>) -> usize {
    let mut rest = set & step(pairs, set);
    let mut count = words::count((set ^ rest).0[0].as_slice());
    while rest.any() {
        (rest, count) = (rest ^ reach(pairs, rest.lowest(), rest, usize::MAX).0, count + 1);
    }
    count
}

/// [`Stencil::meet`] with both ends in one register.
#[inline(always)]
pub(super) fn meet<V: Vector, const N: usize>(
    pairs: &[impl Terms<V>],
    ends: Register<V, N>,
    within: Register<V, N>,
    island: &mut [u64],
) -> Option<usize> {
    let mut front = ends & within;
    let mut rest = within ^ front;
    loop {
        for _ in 0..2 {
            front = step(pairs, front) & rest;
            rest = rest ^ front;
        }
        let (met, is_empty) = ((within ^ rest).twins_meet(), front.are_twins_empty());
        if met | is_empty[0] | is_empty[1] {
            let end = usize::from(is_empty[1]);
            if !island.is_empty() {
                (within ^ rest).store_twin(end, island);
            }
            break (!met).then_some(end);
        }
    }
}

#[inline(always)]
fn step<V: Vector, const N: usize, T: Terms<V>>(pairs: &[T], set: Register<V, N>) -> Register<V, N> {
    step_between(pairs, 0, set, set.slides(T::SETS))
}

/// A step into some vectors of a set, from number `first` on, given the words that lie below and above theirs.
#[inline(always)]
pub(super) fn step_between<V: Vector, const N: usize>(
    pairs: &[impl Terms<V>],
    first: usize,
    set: Register<V, N>,
    (below, above): (Register<V, N>, Register<V, N>),
) -> Register<V, N> {
    let token = set.0[0].token();
    let mut next = Register([V::splat(token, 0); N]);
    for pair in pairs {
        let (distance, remainder) = pair.shifts();
        for i in 0..N {
            let up = (set.0[i] << distance) | (below.0[i] >> remainder);
            let down = (set.0[i] >> distance) | (above.0[i] << remainder);
            let (up_mask, down_mask) = pair.masks(token, first + i);
            next.0[i] |= (up & up_mask) | (down & down_mask);
        }
    }
    next
}
