//! Uniformly random members and subsets.

use core::hint::select_unpredictable;

use fearless_simd::{prelude::*, u64x2};
use rand_core::Rng;

use super::{Board, Id, Kind, Set, containers::Words};
use crate::bits::{lanes::dispatch, random::index_below, select::Ranks, select::nth, words};

impl<B: Board, K: Kind> Set<B, K> {
    /// A member chosen uniformly at random, or `None` if there are none.
    ///
    /// The same members and the same state of `rng` give the same choice, on built-in boards and `DynBoard` alike.
    #[inline]
    pub fn choose(&self, rng: &mut (impl Rng + ?Sized)) -> Option<Id<B, K>> {
        let slot = dispatch!(simd => {
            let len = words::count(self.bits());
            if len > 0 { nth(simd, self.bits(), index_below(len, rng)) } else { None }
        });
        slot.map(|slot| Id::at_slot(&self.board, slot))
    }

    /// That many of the members, or all if there are fewer, with every choice equally likely.
    ///
    /// ```
    /// use bitlattice::{bulk::Dice, prelude::*};
    ///
    /// let black = CellSet::<Rhombus<11>>::FULL.sample(61, &mut Dice::new(7, 0));
    /// assert_eq!(black.len(), 61);
    /// ```
    #[inline]
    #[must_use]
    pub fn sample(&self, count: usize, rng: &mut (impl Rng + ?Sized)) -> Self {
        dispatch!(simd => {
            let (mut chosen, mut too_many) = (self.clone(), self.words.clone());
            let mut moved: K::Words<B> = Words::zeroed(self.bits().len());
            // Each member is kept by itself with nearly the right chance, and then uniformly chosen ones change sides.
            // Neither step treats one member unlike another.
            let (members, bits) = (self.bits(), chosen.bits_mut());
            let len = words::count(members);
            if count < len {
                let digits = len.ilog2().div_ceil(2);
                let chance = ((((count as u64) << (digits + 1)) / len as u64).div_ceil(2)).min((1 << digits) - 1);
                for word in &mut *bits {
                    // Each binary digit of the chance, from the last, halves the chance so far or what it lacks.
                    let mut kept = 0;
                    for digit in chance.trailing_zeros()..digits {
                        kept = if chance >> digit & 1 == 1 { kept | rng.next_u64() } else { kept & rng.next_u64() };
                    }
                    *word &= kept;
                }
                let kept = words::count(bits);
                let (flip, side) = select_unpredictable(kept < count, (u64::MAX, len - kept), (0, kept));
                let (too_many, moved) = (too_many.as_mut(), moved.as_mut());
                words::combine(too_many, bits, |members, word| word ^ members & flip);
                // Drawing from that side as it was, and ignoring repeats, keeps each draw from waiting on the last.
                let (mut surplus, mut room) = (kept.abs_diff(count), None);
                let ranks = Ranks::new(too_many, &mut room);
                while surplus > 0 {
                    let slot = ranks.nth(simd, index_below(side, rng)).unwrap_or(0);
                    surplus -= usize::from(words::insert(moved, slot));
                }
                // In vectors, because a caller that reads one cannot take it from two stores that are still on their way.
                let ((pairs, odd), (moved_pairs, moved_odd)) = (bits.as_chunks_mut(), moved.as_chunks());
                for (pair, &moved) in pairs.iter_mut().zip(moved_pairs) {
                    *pair = (u64x2::load_array(simd, *pair) ^ u64x2::load_array(simd, moved)).to_array();
                }
                words::combine(odd, moved_odd, |word, moved| word ^ moved);
            }
            chosen
        })
    }
}
