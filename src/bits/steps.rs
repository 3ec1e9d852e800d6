//! Steps and searches that keep the whole set in vector registers.
//!
//! A shift by less than a word needs only the word itself and the one beside it. So each step slides the register one
//! word up and one word down, once, and every term is then two shifts, an `or` and a mask:
//!
//! ```text
//! set     [ w0 | w1 | w2 | w3 ] << d
//! below   [  0 | w0 | w1 | w2 ] >> 64 - d
//! ```

use super::register::{Register, Vector};
use super::words;

/// The terms for one distance, up and down.
pub(super) trait Terms<V: Vector> {
    /// How many sets' words alternate in the masks.
    const SETS: usize;
    /// How far a word is shifted, and how far the one beside it is shifted the other way.
    fn shifts(&self) -> (u32, u32);
    /// Vector `i` of the targets of the step up, and of the step down.
    fn masks(&self, token: V::Token, i: usize) -> (V, V);
}

/// Runs `$job` with `$empty` bound to the narrowest register that suits sets of `$words` words. For sets that are too long
/// for any, it runs `$long`, which takes them by a [`wave`](super::wave).
macro_rules! in_register {
    (one set of $words:expr, $($jobs:tt)+) => {
        in_register!($words, [2: u64x2 * 1, 4: u64x4 * 1, 8: u64x8 * 1, 12: u64x4 * 3, 16: u64x8 * 2], $($jobs)+)
    };
    (two sets of $words:expr, $($jobs:tt)+) => {
        in_register!($words, [2: u64x4 * 1, 4: u64x8 * 1, 8: u64x8 * 2, 12: u64x8 * 3], $($jobs)+)
    };
    (
        $words:expr, [$($most:literal: $vector:ident * $count:literal),+], $empty:ident => $job:expr
        $(, else $simd:ident => $long:expr)?
    ) => {
        match $words {
            $(words if words <= $most => dispatch!(simd => {
                let $empty = Register([$vector::splat(simd, 0); $count]);
                $job
            }),)+
            $(words if words <= wave::MOST_BROAD_WORDS => dispatch!(up to AVX2 of simd_level(), $simd => $long),)?
            _ => unreachable!("no kernel holds so many words"),
        }
    };
}
pub(super) use in_register;

/// Runs `$job` with a constant number of `$pairs` for squares and for hexes. That pays where a step is of one vector, and so
/// short that a loop over its terms shows.
macro_rules! unrolled {
    ($pairs:ident => $job:expr) => {
        // A slice pattern would do, but the optimiser merges its arms again.
        match $pairs.len() {
            2 => {
                let $pairs = &$pairs[..2];
                $job
            }
            3 => {
                let $pairs = &$pairs[..3];
                $job
            }
            _ => $job,
        }
    };
}
pub(super) use unrolled;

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
pub(super) fn count_groups<V: Vector>(pairs: &[impl Terms<V>], set: Register<V, 1>) -> usize {
    let mut rest = set & step(pairs, set);
    let mut count = words::count((set ^ rest).0[0].as_slice());
    while rest.any() {
        (rest, count) = (rest ^ reach(pairs, rest.lowest(), rest, usize::MAX).0, count + 1);
    }
    count
}

/// Searches from both ends, unless one is walled in before they meet. It then gives 0 for the first or 1 for the second, and
/// writes all that it has reached to `island`, if that is not empty.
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
pub(super) fn step<V: Vector, const N: usize, T: Terms<V>>(pairs: &[T], set: Register<V, N>) -> Register<V, N> {
    let (below, above) = set.slides(T::SETS);
    step_between(pairs, 0, [set, below], [set, above])
}

/// A step into some vectors of a set, from number `first` on. A step up takes from the words of `high` and those
/// `below` them, and a step down from those of `low` and those `above`.
#[inline(always)]
pub(super) fn step_between<V: Vector, const N: usize>(
    pairs: &[impl Terms<V>],
    first: usize,
    [high, below]: [Register<V, N>; 2],
    [low, above]: [Register<V, N>; 2],
) -> Register<V, N> {
    let token = high.0[0].token();
    let mut next = Register([V::splat(token, 0); N]);
    for pair in pairs {
        let (distance, remainder) = pair.shifts();
        for i in 0..N {
            let up = (high.0[i] << distance) | (below.0[i] >> remainder);
            let down = (low.0[i] >> distance) | (above.0[i] << remainder);
            let (up_mask, down_mask) = pair.masks(token, first + i);
            next.0[i] |= (up & up_mask) | (down & down_mask);
        }
    }
    next
}
