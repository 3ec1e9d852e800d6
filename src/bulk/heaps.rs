//! Deals a small bag in one step for each kind of item.

use fearless_simd::{mask8x32, prelude::*, u8x32};

use super::dice::{Dice, Digits};
use crate::bits::gaps::deposit;

const MOST_ITEMS: usize = 32;

/// The ways to choose one, two, three and four places. Those among fewer places come first, so a list serves any number up
/// to its own. Four stop at 20 places, which keeps them in the cache.
static CHOICES: [&[u32]; 4] = [&subsets::<32>(1), &subsets::<496>(2), &subsets::<4960>(3), &subsets::<4845>(4)];

/// A bag of up to 32 bytes, sorted into heaps of like ones. A `const` one deals a heap of up to four in about the time that
/// [`Dice::deal`] takes for one item.
///
/// ```
/// use bitlattice::bulk::{Dice, Heaps};
///
/// const PIECES: Heaps = Heaps::new(&[(b'K', 1), (b'P', 2)]);
/// let dice = &mut Dice::new(7, 0);
/// let row = fearless_simd::dispatch!(bitlattice::simd_level(), simd => PIECES.deal(simd, dice, 0b1101, [b'.'; 32]));
/// assert!([b"K.PP.", b"P.KP.", b"P.PK."].iter().any(|start| row.starts_with(*start)));
/// ```
#[derive(Clone, Debug)]
pub struct Heaps {
    steps: [Step; MOST_ITEMS],
    step_count: usize,
    /// For each random word, in how many ways the steps that share it can choose. Three have room for 32! ways.
    ways: [u64; 3],
    /// The item that takes the places that are left.
    last: u8,
    len: usize,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    item: u8,
    /// Every way to choose places for some of the item, as bits that stand for the places that are still free.
    choices: &'static [u32],
    /// Which random word it draws from.
    word: u8,
}

impl Heaps {
    /// So many of each item.
    ///
    /// # Panics
    /// If there are over 32 in all.
    #[must_use]
    pub const fn new(counts: &[(u8, usize)]) -> Self {
        let steps = [Step { item: 0, choices: &[], word: 0 }; _];
        let mut heaps = Self { steps, step_count: 0, ways: [1; 3], last: 0, len: 0 };
        let mut rest = counts;
        while let [(_, count), later @ ..] = rest {
            (heaps.len, rest) = (heaps.len.saturating_add(*count), later);
        }
        assert!(heaps.len <= MOST_ITEMS, "heaps hold at most 32 items");
        let (mut free, mut word, mut rest) = (heaps.len, 0, counts);
        while let [(item, count), later @ ..] = rest {
            let mut left = if *count < free { *count } else { 0 };
            while left > 0 {
                let (count, choices) = choices(free, left);
                word += (heaps.ways[word] as u128 * choices.len() as u128 >= Digits::MOST_WAYS) as usize;
                heaps.ways[word] *= choices.len() as u64;
                heaps.steps[heaps.step_count] = Step { item: *item, choices, word: word as u8 };
                (free, left, heaps.step_count) = (free - count, left - count, heaps.step_count + 1);
            }
            (heaps.last, rest) = (if *count > 0 { *item } else { heaps.last }, later);
        }
        heaps
    }

    /// A `row` with the items put at the set bits of `places`, in an arrangement that is exactly as likely as any other.
    /// Like [`Dice::deal`], it is for inlining into a dispatch.
    ///
    /// # Panics
    /// If there are not as many places as items.
    #[inline(always)]
    pub fn deal<S: Simd>(&self, simd: S, dice: &mut Dice, mut places: u32, row: [u8; 32]) -> [u8; 32] {
        assert!(places.count_ones() as usize == self.len, "there are not as many places as items");
        let mut row = put(self.last, places, u8x32::from_slice(simd, &row));
        let mut words = [Digits::default(); 3];
        for (digits, ways) in words.iter_mut().zip(self.ways) {
            if ways > 1 {
                *digits = dice.digits(ways);
            }
        }
        for &Step { item, choices, word } in &self.steps[..self.step_count] {
            let choice = choices[words[usize::from(word)].next(choices.len() as u64) as usize];
            let taken = deposit(simd, choice.into(), places.into()) as u32;
            (row, places) = (put(item, taken, row), places ^ taken);
        }
        row.to_array()
    }
}

#[inline(always)]
fn put<S: Simd>(item: u8, places: u32, row: u8x32<S>) -> u8x32<S> {
    mask8x32::from_bitmask(row.token(), places.into()).select(u8x32::splat(row.token(), item), row)
}

/// How many of `wanted` places one step can choose among so many, and every way to do that.
const fn choices(free: usize, wanted: usize) -> (usize, &'static [u32]) {
    let (mut count, mut ways) = (1, free);
    while count < wanted && count < CHOICES.len() && ways * (free - count) / (count + 1) <= CHOICES[count].len() {
        (count, ways) = (count + 1, ways * (free - count) / (count + 1));
    }
    (count, CHOICES[count - 1].split_at(ways).0)
}

/// The least numbers of which `ones` bits are set, by Gosper's method.
const fn subsets<const N: usize>(ones: u32) -> [u32; N] {
    let (mut sets, mut set, mut place) = ([0; N], (1_u64 << ones) - 1, 0);
    while place < N {
        let carried = set + (set & set.wrapping_neg());
        (sets[place], set, place) = (set as u32, carried | (set ^ carried) >> 2 >> set.trailing_zeros(), place + 1);
    }
    sets
}
