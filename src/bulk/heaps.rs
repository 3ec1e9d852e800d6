//! Deals a small bag in one step for each kind of item.

use alloc::{boxed::Box, vec::Vec};
use core::iter::successors;

use fearless_simd::{mask8x32, prelude::*, u8x32};

use super::Dice;
use crate::bits::gaps::deposit;

/// The most ways that one step chooses among, which keeps their lists in the cache. A larger heap takes several steps.
const MOST_CHOICES: usize = 4096;

/// A bag of up to 32 bytes, sorted into heaps of like ones. If there are only a few heaps, it deals them in about half the
/// time of [`Dice::deal`].
///
/// ```
/// use bitlattice::bulk::{Dice, Heaps};
///
/// let (heaps, mut dice) = (Heaps::new([(b'K', 1), (b'P', 2)]), Dice::new(7, 0));
/// let row = fearless_simd::dispatch!(bitlattice::simd_level(), simd => heaps.deal(simd, &mut dice, 0b1101, b'.'));
/// assert!([b"K.PP.", b"P.KP.", b"P.PK."].iter().any(|start| row.starts_with(*start)));
/// ```
#[derive(Clone, Debug)]
pub struct Heaps {
    /// An item, and every way to choose places for some of it, as bits that stand for the places that are still free.
    steps: Vec<(u8, Box<[u32]>)>,
    /// The item that takes the places that are left.
    last: u8,
    len: usize,
}

impl Heaps {
    /// So many of each item.
    ///
    /// # Panics
    /// If there are over 32 in all.
    pub fn new(counts: impl IntoIterator<Item = (u8, usize)>) -> Self {
        let mut counts = Vec::from_iter(counts);
        let len = counts.iter().fold(0, |len: usize, &(_, count)| len.saturating_add(count));
        assert!(len <= 32, "heaps hold at most 32 items");
        let (mut steps, mut free, (last, _)) = (Vec::new(), len, counts.pop().unwrap_or_default());
        for (item, mut left) in counts {
            while left > 0 {
                let count = (1..=left).rfind(|&count| subsets(free, count).nth(MOST_CHOICES).is_none()).unwrap_or(1);
                steps.push((item, subsets(free, count).collect()));
                (free, left) = (free - count, left - count);
            }
        }
        Self { steps, last, len }
    }

    /// A row with the items at the set bits of `places`, in an arrangement that is exactly as likely as any other, and
    /// `rest` elsewhere. Like [`Dice::deal`], it is for inlining into a dispatch.
    ///
    /// # Panics
    /// If there are not as many places as items.
    #[inline(always)]
    pub fn deal<S: Simd>(&self, simd: S, dice: &mut Dice, mut places: u32, rest: u8) -> [u8; 32] {
        assert!(places.count_ones() as usize == self.len, "there are not as many places as items");
        let mut row = put(self.last, places, u8x32::splat(simd, rest));
        for (item, choices) in &self.steps {
            let choice = choices[dice.below(choices.len() as u64) as usize];
            let taken = deposit(simd, choice.into(), places.into()) as u32;
            (row, places) = (put(*item, taken, row), places ^ taken);
        }
        row.to_array()
    }
}

#[inline(always)]
fn put<S: Simd>(item: u8, places: u32, row: u8x32<S>) -> u8x32<S> {
    mask8x32::from_bitmask(row.token(), places.into()).select(u8x32::splat(row.token(), item), row)
}

/// The numbers of `bits` bits of which `ones` are set, ascending, by Gosper's method.
fn subsets(bits: usize, ones: usize) -> impl Iterator<Item = u32> {
    let next = |&set: &u64| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    successors(Some((1 << ones) - 1), next).take_while(move |set| set >> bits == 0).map(|set| set as u32)
}
