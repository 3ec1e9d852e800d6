//! The random numbers of one board, for generators that draw boards one at a time.

use core::convert::Infallible;

use fearless_simd::Simd;
use rand_core::{Rng, SeedableRng, TryRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::bits::random::{below, mix};
use crate::bits::select::nth_bit;

/// A stream of random numbers that depends on a seed and a board's number alone, and never changes between releases.
///
/// A generator that takes all its randomness from one keeps the promise of this module, on any number of threads. It is
/// Blackman and Vigna's xoshiro256++, and serves wherever a `rand` generator is asked for.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

/// By the size of a small bag, how many items one word can draw from it, and in how many ways they can come out.
const HANDFULS: &[(usize, u64); 512] = &{
    let (mut handfuls, mut len) = ([(0, 1); 512], 1);
    while len < handfuls.len() {
        let (mut count, mut ways) = (0, 1_u128);
        while count < len && ways * ((len - count) as u128) < Digits::MOST_WAYS {
            (count, ways) = (count + 1, ways * (len - count) as u128);
        }
        (handfuls[len], len) = ((count, ways as u64), len + 1);
    }
    handfuls
};

/// Several draws from one word. They are the digits, in a mixed base, of one number below the product of their bounds, and
/// multiplying the word by each bound in turn gives them. The method is Brackett-Rozinsky and Lemire's.
#[derive(Clone, Copy, Default)]
pub(super) struct Digits(u64);

impl Digits {
    /// Well short of 2⁶⁴, so that a word is seldom redrawn.
    pub const MOST_WAYS: u128 = 1 << 57;

    #[inline(always)]
    pub fn next(&mut self, bound: u64) -> u64 {
        let product = u128::from(self.0) * u128::from(bound);
        self.0 = product as u64;
        (product >> 64) as u64
    }
}

impl Dice {
    /// The stream of one board.
    #[inline(always)]
    #[must_use]
    pub fn new(seed: u64, board: u64) -> Self {
        // The first two words give back the seed and the board, so no two streams start alike.
        let (key, first) = (mix(seed), mix(board ^ mix(seed)));
        // Hidden from the optimiser, which would mix two in one vector, where multiplying is slow.
        let third = core::hint::black_box(mix(!first));
        let words = [first, mix(first ^ key), third, mix(first.wrapping_add(key)) | 1].map(u64::to_le_bytes);
        Self(Xoshiro256PlusPlus::from_seed(*words.as_flattened().first_chunk().expect("four words")))
    }

    /// 64 random bits.
    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, each exactly as likely. A bound of 0 gives 0.
    #[inline(always)]
    pub fn below(&mut self, bound: u64) -> u64 {
        below(bound, || self.word())
    }

    /// Draws whose bounds have the product `ways`.
    #[inline(always)]
    pub(super) fn digits(&mut self, ways: u64) -> Digits {
        let mut word = 0;
        below(ways, || {
            word = self.word();
            word
        });
        Digits(word)
    }

    /// Puts some items in an order that is exactly as likely as any other.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let len = items.len();
        self.draw_ranks(len, len.saturating_sub(1), |turn, rank| {
            items.swap(rank as usize, len - 1 - turn);
            true
        });
    }

    /// Deals some items onto as many set bits of a word, each on a uniformly chosen one that is still free, until `take`
    /// gives `false`. It says whether that never happened.
    ///
    /// Inlined into a `fearless_simd::dispatch!` on [`simd_level`](crate::simd_level), with a constant number of items,
    /// it is a few instructions for each. The result is the same on any instruction set.
    ///
    /// ```
    /// use bitlattice::bulk::Dice;
    ///
    /// let (mut dice, mut row) = (Dice::new(7, 0), ['.'; 4]);
    /// fearless_simd::dispatch!(bitlattice::simd_level(), simd => dice.deal(simd, &['K', 'Q'], 0b1001, |&piece, place| {
    ///     row[place] = piece;
    ///     true
    /// }));
    /// assert!(row == ['K', '.', '.', 'Q'] || row == ['Q', '.', '.', 'K']);
    /// ```
    ///
    /// # Panics
    /// If there are not as many items as places.
    #[inline(always)]
    pub fn deal<T>(
        &mut self,
        simd: impl Simd,
        items: &[T],
        mut places: u64,
        mut take: impl FnMut(&T, usize) -> bool,
    ) -> bool {
        assert!(items.len() == places.count_ones() as usize, "there are not as many items as places");
        self.draw_ranks(
            items.len(),
            items.len(),
            #[inline(always)]
            |turn, rank| {
                let place = nth_bit(simd, places, rank);
                places ^= place;
                take(&items[turn], place.trailing_zeros() as usize)
            },
        )
    }

    /// Gives `take` each of `count` turns with a number below `len - turn`, until it gives `false`.
    #[inline(always)]
    fn draw_ranks(&mut self, len: usize, count: usize, mut take: impl FnMut(usize, u64) -> bool) -> bool {
        let mut first = 0;
        while first < count {
            let (handful, ways) = HANDFULS.get(len - first).copied().unwrap_or((1, (len - first) as u64));
            let mut digits = self.digits(ways);
            for turn in first..count.min(first + handful) {
                if !take(turn, digits.next((len - turn) as u64)) {
                    return false;
                }
            }
            first += handful;
        }
        true
    }
}

impl TryRng for Dice {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}
