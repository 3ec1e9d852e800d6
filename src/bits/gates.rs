//! The searches of a [`Stencil`](super::stencil::Stencil), for masks that change between one search and the next.
//!
//! A stencil lays its masks out once, in some kilobytes. These stay as small as sets, and each search loads them into
//! registers. It is generic over their type, so that a built-in board's lengths are constants.

use fearless_simd::{Simd, prelude::*, u64x2, u64x4, u64x8};

use super::lanes::{dispatch, simd_level};
use super::register::{Register, Vector};
use super::steps::{self, Terms, in_register};
use super::{wave, words::MOST_DENSE_WORDS};
use crate::tables::terms::Term;

/// It gives terms that would suit a stencil on up to [`MOST_DENSE_WORDS`], at most `PAIRS` each way, and the masks to use
/// in place of theirs. As a function it carries a built-in board's shifts into the dispatch as constants.
pub(crate) struct Gates<F, const PAIRS: usize>(pub F);

/// The terms for one distance, for as many alternating strings as `SETS`.
#[derive(Clone, Copy)]
struct Pair<V, const N: usize, const SETS: usize> {
    up: Register<V, N>,
    down: Register<V, N>,
    distance: u32,
}

impl<V: Vector, const N: usize, const SETS: usize> Terms<V> for Pair<V, N, SETS> {
    const SETS: usize = SETS;

    #[inline(always)]
    fn shifts(&self) -> (u32, u32) {
        (self.distance, 64 - self.distance)
    }

    #[inline(always)]
    fn masks(&self, _: V::Token, i: usize) -> (V, V) {
        (self.up.0[i], self.down.0[i])
    }
}

impl<'a, W: AsRef<[u64]> + 'a, F: Fn() -> (&'a [Term<'a>], &'a [W]), const PAIRS: usize> Gates<F, PAIRS> {
    /// Replaces `set` by what its members that are in `within` reach there.
    #[inline]
    pub fn flood(self, set: &mut W, within: &W)
    where
        W: AsMut<[u64]>,
    {
        in_register!(
            one set of within.as_ref().len(),
            empty => {
                let (seeds, within) = (empty.load([set.as_ref()]), empty.load([within.as_ref()]));
                steps::reach(&self.load::<_, _, 1>(empty), seeds, within, usize::MAX).0.store(set.as_mut());
            },
            else simd => {
                let pairs = self.load::<_, _, 1>(room(simd));
                wave::reach(simd, wave::Pairs::narrow(&pairs), set.as_mut(), within.as_ref(), usize::MAX);
            }
        );
    }

    /// [`steps::meet`] from `a` and `b`. An empty array for `island` leaves no code for it.
    #[inline]
    pub fn meet(self, within: &W, a: &W, b: &W, mut island: impl AsMut<[u64]>) -> Option<usize> {
        in_register!(
            two sets of within.as_ref().len(),
            empty => {
                let (ends, within) = (empty.load([a.as_ref(), b.as_ref()]), empty.load([within.as_ref(); 2]));
                steps::meet(&self.load::<_, _, 2>(empty), ends, within, island.as_mut())
            },
            else simd => {
                let pairs = self.load::<_, _, 1>(room(simd));
                let ends = [a.as_ref(), b.as_ref()];
                wave::meet(simd, wave::Pairs::narrow(&pairs), within.as_ref(), ends, island.as_mut())
            }
        )
    }

    #[inline(always)]
    fn load<V: Vector, const N: usize, const SETS: usize>(&self, empty: Register<V, N>) -> [Pair<V, N, SETS>; PAIRS] {
        let (terms, masks) = self.0();
        let mut pairs = [Pair { up: empty, down: empty, distance: 1 }; PAIRS];
        for (i, pair) in pairs.iter_mut().enumerate().take(terms.len() / 2) {
            pair.down = empty.load([masks[i].as_ref(); SETS]);
            pair.up = empty.load([masks[terms.len() - 1 - i].as_ref(); SETS]);
            pair.distance = terms[i].shift.unsigned_abs();
        }
        pairs
    }
}

/// Room for any mask, in a wave's chunks.
#[inline(always)]
fn room<S: Simd>(simd: S) -> Register<u64x4<S>, { MOST_DENSE_WORDS / 4 }> {
    Register([u64x4::splat(simd, 0); _])
}
