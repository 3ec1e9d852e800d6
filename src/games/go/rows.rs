//! Sets of points on several small boards, one board in each 32-bit lane.
//!
//! A board takes `N` words. Row `r` is in word `r % N`, with a spare bit after it, so that most steps up or down are just
//! a choice of word. This is 9x9:
//!
//! ```text
//! word 0   row 0 · row 3 · row 6 ·
//! word 1   row 1 · row 4 · row 7 ·
//! word 2   row 2 · row 5 · row 8 ·
//! ```

use core::ops::{BitAnd, BitOr, BitXor, Sub};

use fearless_simd::{Simd, prelude::*};

/// A word of each board.
pub(super) type Word<S> = <S as Simd>::u32s;
/// A truth about each board.
pub(super) type Truth<S> = <S as Simd>::mask32s;
/// The most lanes that any instruction set has.
pub(super) const BOARDS: usize = 16;

/// A bit for each index of one board.
pub(super) type Bits = [u64; 4];

/// How far apart a word's rows are. Three words hold three rows of 10 bits each, and more hold two of 16.
const fn stride(words: usize) -> usize {
    if words == 3 { 10 } else { 16 }
}

/// Whether a board fits in so many words.
pub(super) const fn fits([width, height]: [usize; 2], words: usize) -> bool {
    width < stride(words) && height <= 32 / stride(words) * words
}

/// One board's words.
pub(super) fn pack<const N: usize>(bits: &Bits, width: usize) -> [u32; N] {
    let mut words = [0; N];
    for index in (0..64 * bits.len()).filter(|index| bits[index / 64] >> (index % 64) & 1 == 1) {
        let (row, column) = (index / width, index % width);
        words[row % N] |= 1 << (row / N * stride(N) + column);
    }
    words
}

/// Rows like `$like`, whose word `$i` is `$word`. A closure might not be inlined, and would then lose its instructions.
macro_rules! rows {
    ($like:expr, $i:ident => $word:expr) => {{
        let mut rows = $like;
        for $i in 0..N {
            rows.0[$i] = $word;
        }
        rows
    }};
}

#[derive(Clone, Copy)]
pub(super) struct Rows<S: Simd, const N: usize>(pub [Word<S>; N]);

/// The shifts leave stray bits outside the board.
impl<S: Simd, const N: usize> Rows<S, N> {
    const STRIDE: u32 = stride(N) as u32;

    /// The same set on every board.
    #[inline(always)]
    pub fn splat(simd: S, words: [u32; N]) -> Self {
        let mut rows = [Word::<S>::splat(simd, 0); N];
        for i in 0..N {
            rows[i] = Word::<S>::splat(simd, words[i]);
        }
        Self(rows)
    }

    /// The inverse of [`pack`], for the board in one lane.
    #[inline(always)]
    pub fn unpack(&self, lane: usize, width: usize) -> Bits {
        let mut bits = Bits::default();
        for band in 0..32 / stride(N) {
            for first in (0..N).step_by(4) {
                let row = |word: usize| u64::from((self.0[word][lane] >> (band * stride(N))) % (1 << stride(N)));
                let rows = (first..N.min(first + 4)).rev().fold(0, |rows, word| rows << width | row(word));
                let start = (band * N + first) * width;
                bits[start / 64] |= rows << (start % 64);
                bits[start / 64 + 1] |= rows >> 1 >> (63 - start % 64);
            }
        }
        bits
    }

    /// The rows that lie below those of a word, in their places.
    #[inline(always)]
    pub fn rows_below(&self, word: usize) -> Word<S> {
        if word + 1 < N { self.0[word + 1] } else { self.0[0] >> Self::STRIDE }
    }

    #[inline(always)]
    pub fn rows_above(&self, word: usize) -> Word<S> {
        if word > 0 { self.0[word - 1] } else { self.0[N - 1] << Self::STRIDE }
    }

    #[inline(always)]
    pub fn up(self) -> Self {
        rows!(self, i => self.rows_below(i))
    }

    #[inline(always)]
    pub fn down(self) -> Self {
        rows!(self, i => self.rows_above(i))
    }

    #[inline(always)]
    pub fn left(self) -> Self {
        rows!(self, i => self.0[i] >> 1)
    }

    #[inline(always)]
    pub fn right(self) -> Self {
        rows!(self, i => self.0[i] << 1)
    }

    #[inline(always)]
    pub fn neighbours(self) -> Self {
        self.up() | self.down() | self.left() | self.right()
    }

    #[inline(always)]
    pub fn is_empty(self) -> Truth<S> {
        self.once_and_twice().0.simd_eq(0)
    }

    #[inline(always)]
    pub fn has_at_most_one(self) -> Truth<S> {
        let (once, twice) = self.once_and_twice();
        (twice | once & (once - 1)).simd_eq(0)
    }

    /// The bits that some word has, and those that two have.
    #[inline(always)]
    fn once_and_twice(self) -> (Word<S>, Word<S>) {
        let (mut once, mut twice) = (self.0[0], Word::<S>::splat(self.0[0].token(), 0));
        for i in 1..N {
            (once, twice) = (once | self.0[i], twice | once & self.0[i]);
        }
        (once, twice)
    }

    /// This set where something is true, and another elsewhere.
    #[inline(always)]
    pub fn when(self, truth: Truth<S>, other: Self) -> Self {
        rows!(self, i => truth.select(self.0[i], other.0[i]))
    }

    /// How many members each word has, together with those before it.
    #[inline(always)]
    pub fn running_counts(self) -> [Word<S>; N] {
        let mut counts = rows!(self, i => self.0[i].count_ones()).0;
        for i in 1..N {
            counts[i] += counts[i - 1];
        }
        counts
    }

    /// The member that has `rank` members before it, if there is one.
    #[inline(always)]
    pub fn nth(self, rank: Word<S>, counts: [Word<S>; N]) -> Self {
        let less = |a: Word<S>, b: Word<S>| a.cast_signed().simd_lt(b.cast_signed());
        let zero = Word::<S>::splat(rank.token(), 0);
        let (mut word, mut before, mut number) = (self.0[0], zero, zero);
        for i in 1..N {
            let is_sooner = less(rank, counts[i - 1]);
            (word, before) = (is_sooner.select(word, self.0[i]), is_sooner.select(before, counts[i - 1]));
            number = is_sooner.select(number, zero + i as u32);
        }
        let mut rank = rank - before;

        // The counts of every 2, 4, 8 and 16 bits, and then a binary search down through them.
        let twos = word - (word >> 1 & 0x5555_5555);
        let fours = (twos & 0x3333_3333) + (twos >> 2 & 0x3333_3333);
        let eights = (fours + (fours >> 4)) & 0x0f0f_0f0f;
        let mut place = zero;
        for (counts, mask, width) in
            [(eights + (eights >> 8), 31, 16), (eights, 15, 8), (fours, 7, 4), (twos, 3, 2), (word, 1, 1)]
        {
            let below = counts >> place & mask;
            let beyond = !less(rank, below).to_vector().cast_unsigned();
            (rank, place) = (rank - (below & beyond), place | beyond & width);
        }
        let bit = Word::<S>::splat(rank.token(), 1) << place & word;
        rows!(self, i => number.simd_eq(i as u32).select(bit, zero))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $($operation:tt)+) => {
        impl<S: Simd, const N: usize> $trait for Rows<S, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                rows!(self, i => self.0[i] $($operation)+ other.0[i])
            }
        }
    };
}
operator!(BitAnd, bitand, &);
operator!(BitOr, bitor, |);
operator!(BitXor, bitxor, ^);
operator!(Sub, sub, &!);
