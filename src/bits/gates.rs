//! The searches of a [`Stencil`](super::stencil::Stencil), for masks that change between one search and the next.
//!
//! A stencil lays its masks out once, in some kilobytes. These stay as small as sets, and each search loads them into
//! registers. It is generic over their type, so that a built-in board's lengths are constants.

use fearless_simd::{prelude::*, u64x2, u64x4, u64x8};

use super::lanes::dispatch;
use super::register::{Register, Vector};
use super::stencil::{self, Terms, in_register};

/// `PAIRS` steps down, by `distances` of under a word, and then as many back up. `masks` holds the targets of each.
pub(crate) struct Gates<'a, W, const PAIRS: usize> {
    pub distances: &'a [u8; 3],
    pub masks: &'a [W; 6],
}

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

impl<W: AsRef<[u64]>, const PAIRS: usize> Gates<'_, W, PAIRS> {
    /// Replaces `set` by what its members that are in `within` reach there.
    #[inline]
    pub fn flood(self, set: &mut W, within: &W)
    where
        W: AsMut<[u64]>,
    {
        in_register!(one set of within.as_ref().len(), empty => {
            let (seeds, within) = (empty.load([set.as_ref()]), empty.load([within.as_ref()]));
            stencil::reach(&self.load::<_, _, 1>(empty), seeds, within, usize::MAX).store(set.as_mut());
        });
    }

    /// Whether a path inside `within` leads from `a` to `b`, in sets of up to [`stencil::MOST_TWIN_WORDS`].
    #[inline]
    pub fn joins(self, within: &W, a: &W, b: &W) -> bool {
        in_register!(two sets of within.as_ref().len(), empty => {
            let (ends, within) = (empty.load([a.as_ref(), b.as_ref()]), empty.load([within.as_ref(); 2]));
            stencil::joins(&self.load::<_, _, 2>(empty), ends, within)
        })
    }

    #[inline(always)]
    fn load<V: Vector, const N: usize, const SETS: usize>(&self, empty: Register<V, N>) -> [Pair<V, N, SETS>; PAIRS] {
        let mut pairs = [Pair { up: empty, down: empty, distance: 1 }; PAIRS];
        for (i, pair) in pairs.iter_mut().enumerate() {
            pair.down = empty.load([self.masks[i].as_ref(); SETS]);
            pair.up = empty.load([self.masks[PAIRS + i].as_ref(); SETS]);
            pair.distance = self.distances[i].into();
        }
        pairs
    }
}
