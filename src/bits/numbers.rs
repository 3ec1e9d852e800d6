//! Arithmetic on 512 whole numbers at once, each in one bit of every word.

use fearless_simd::{Simd, prelude::*, u64x8};

use super::lanes::Lanes;

const DIGITS: usize = 18;

/// A number below 2¹⁸ for each lane, as binary digits with the lowest first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbers {
    digits: [Lanes; DIGITS],
    len: usize,
}

impl Numbers {
    /// Zeros, with room for numbers up to `greatest`.
    #[inline(always)]
    pub fn zero(greatest: usize) -> Self {
        Self { digits: [Lanes::NONE; DIGITS], len: greatest.ilog2() as usize + 1 }
    }

    /// How many of `words` have each lane set. They are used up.
    ///
    /// A pass adds them two at a time into one digit, and leaves half as many carries for the next.
    #[inline(always)]
    pub fn count<S: Simd>(simd: S, words: &mut [Lanes]) -> Self {
        let (mut count, mut left) = (Self::zero(words.len()), words.len());
        for digit in &mut count.digits[..count.len] {
            let mut sum = if left % 2 == 1 { words[left - 1].load(simd) } else { u64x8::splat(simd, 0) };
            left /= 2;
            for pair in 0..left {
                let (a, b) = (words[2 * pair].load(simd), words[2 * pair + 1].load(simd));
                words[pair] = ((a & b) | (sum & (a ^ b))).into();
                sum ^= a ^ b;
            }
            *digit = sum.into();
        }
        count
    }

    #[inline(always)]
    pub fn digits(&self) -> &[Lanes] {
        &self.digits[..self.len]
    }

    /// The total of the numbers in some lanes.
    #[inline(always)]
    pub fn sum<S: Simd>(&self, lanes: u64x8<S>) -> u64 {
        let mut sum = 0;
        for (place, digit) in self.digits().iter().enumerate() {
            sum += Lanes::from(digit.load(lanes.simd) & lanes).count() << place;
        }
        sum
    }

    /// Makes each number 0 or 1, and gives the digits.
    #[inline(always)]
    pub fn set_to_digit(&mut self, ones: Lanes) -> &[Lanes] {
        (self.digits[0], self.len) = (ones, 1);
        self.digits()
    }

    /// Adds one in the lanes of `carry`.
    #[inline(always)]
    pub fn increment<S: Simd>(&mut self, mut carry: u64x8<S>) {
        for digit in &mut self.digits[..self.len] {
            let before = digit.load(carry.simd);
            *digit = (before ^ carry).into();
            carry &= before;
        }
    }

    /// The lanes in which these are less than the others, which have as many digits.
    #[inline(always)]
    pub fn less<S: Simd>(&self, simd: S, other: &Self) -> u64x8<S> {
        let mut less = u64x8::splat(simd, 0);
        for (own, other) in self.digits().iter().zip(other.digits()) {
            let (own, other) = (own.load(simd), other.load(simd));
            less = (other & !own) | (less & !(own ^ other));
        }
        less
    }

    /// Takes the greater in each lane.
    #[inline(always)]
    pub fn raise_to<S: Simd>(&mut self, simd: S, other: &Self) {
        let less = self.less(simd, other);
        for (own, other) in self.digits.iter_mut().zip(other.digits()) {
            *own = ((own.load(simd) & !less) | (other.load(simd) & less)).into();
        }
    }
}
