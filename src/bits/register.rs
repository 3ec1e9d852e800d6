//! A short string of bits held in vectors, or two such strings whose words alternate.

use core::ops::{BitAnd, BitXor};

use fearless_simd::{Simd, prelude::*, u64x2, u64x4, u64x8};

use super::{lanes::any, words::CHUNK};

/// A vector of words, in the one form that all widths share.
pub(super) trait Vector: SimdInt<<Self as Vector>::Token, Element = u64> {
    type Token: Simd;
    /// The last `words` words of `self`, which are one or two, and then the first of `next`.
    fn slide_up(self, next: Self, words: usize) -> Self;
}

macro_rules! vector {
    ($($vector:ident: $len:literal),+) => {$(
        impl<S: Simd> Vector for $vector<S> {
            type Token = S;

            #[inline(always)]
            fn slide_up(self, next: Self, words: usize) -> Self {
                if words == 1 { self.slide::<{ $len - 1 }>(next) } else { self.slide::<{ $len - 2 }>(next) }
            }
        }
    )+};
}
vector!(u64x2: 2, u64x4: 4, u64x8: 8);

/// `N` vectors end to end.
#[derive(Clone, Copy)]
pub(super) struct Register<V, const N: usize>(pub [V; N]);

impl<V: Vector, const N: usize> Register<V, N> {
    /// Fills the register from some strings of words, a word from each in turn, and pads it with zeros.
    #[inline(always)]
    pub fn load<const SETS: usize>(mut self, sets: [&[u64]; SETS]) -> Self {
        for i in 0..N {
            self.0[i] = match sets[0].get(i * V::LEN..(i + 1) * V::LEN) {
                Some(whole) if SETS == 1 => V::from_slice(self.0[i].token(), whole),
                // A long register is often half empty.
                None if N > 4 && i * V::LEN >= sets[0].len() => V::splat(self.0[i].token(), 0),
                _ => V::from_fn(
                    self.0[i].token(),
                    #[inline(always)]
                    |j| sets[j % SETS].get((i * V::LEN + j) / SETS).copied().unwrap_or(0),
                ),
            };
        }
        self
    }

    /// Writes as many words as there is room for.
    #[inline(always)]
    pub fn store(self, words: &mut [u64]) {
        if words.len() == N * V::LEN {
            return (0..N).for_each(
                #[inline(always)]
                |i| self.0[i].store_slice(&mut words[i * V::LEN..][..V::LEN]),
            );
        }
        // Unrolled, because a loop becomes a call to `memcpy`.
        seq_macro::seq!(I in 0..16 {
            let i = I;
            if let Some(word) = words.get_mut(i).filter(|_| i < N * V::LEN) {
                *word = self.0[i / V::LEN][i % V::LEN];
            }
        });
    }

    /// Writes the first or the second of two alternating strings.
    #[inline(always)]
    pub fn store_twin(self, twin: usize, words: &mut [u64]) {
        let pairs = self.0.iter().flat_map(|vector| vector.as_slice().as_chunks::<2>().0);
        words.iter_mut().zip(pairs).for_each(|(word, pair)| *word = pair[twin]);
    }

    /// The registers that hold, in each place, the word that lies one or two `words` below it, and above it.
    #[inline(always)]
    pub fn slides(self, words: usize) -> (Self, Self) {
        let (zero, mut below, mut above) = (V::splat(self.0[0].token(), 0), self, self);
        for i in 0..N {
            below.0[i] = if i > 0 { self.0[i - 1] } else { zero }.slide_up(self.0[i], words);
            let next = if i + 1 < N { self.0[i + 1] } else { zero };
            above.0[i] = if words == 1 { self.0[i].slide::<1>(next) } else { self.0[i].slide::<2>(next) };
        }
        (below, above)
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        any(self.union())
    }

    /// Whether two alternating strings have a bit in common.
    #[inline(always)]
    pub fn twins_meet(mut self) -> bool {
        for vector in &mut self.0 {
            *vector &= vector.slide_within_blocks::<1>(*vector);
        }
        self.held() != 0
    }

    /// Whether each of two alternating strings has no bits.
    #[inline(always)]
    pub fn are_twins_empty(self) -> [bool; 2] {
        let held = self.held();
        [held & 0x55 == 0, held & 0xaa == 0]
    }

    /// A bit for each lane in which some vector has one.
    #[inline(always)]
    fn held(self) -> u64 {
        self.union().simd_eq(0).to_bitmask() ^ ((1 << V::LEN) - 1)
    }

    #[inline(always)]
    fn union(self) -> V {
        let mut union = self.0[0];
        for i in 1..N {
            union |= self.0[i];
        }
        union
    }
}

impl<V: Vector> Register<V, 1> {
    /// Its lowest bit alone.
    #[inline(always)]
    pub fn lowest(self) -> Self {
        let (words, zero) = (self.0[0], V::splat(self.0[0].token(), 0));
        let lanes = V::from_fn(
            words.token(),
            #[inline(always)]
            |lane| lane as u64,
        );
        Self([lanes.simd_eq(u64::from(self.held().trailing_zeros())).select(words & (zero - words), zero)])
    }
}

/// Chunk `i` of some words, which are followed by zeros.
#[inline(always)]
pub(super) fn load_chunk<S: Simd>(simd: S, words: &[u64], i: usize) -> u64x4<S> {
    let ((whole, last), zero) = (words.as_chunks::<CHUNK>(), u64x4::splat(simd, 0));
    match whole.get(i) {
        Some(chunk) => u64x4::load_array_ref(simd, chunk),
        None if i > whole.len() || last.is_empty() => zero,
        None => Register([zero]).load([last]).0[0],
    }
}

/// Overwrites some words with the chunk that is given for each number, in order.
#[inline(always)]
pub(super) fn store_chunks<S: Simd>(words: &mut [u64], mut chunk: impl FnMut(usize) -> u64x4<S>) {
    let (chunks, (whole, last)) = (words.len().div_ceil(CHUNK), words.as_chunks_mut());
    // With one call of `chunk`, its code is compiled once.
    for i in 0..chunks {
        let vector = chunk(i);
        match whole.get_mut(i) {
            Some(to) => *to = vector.to_array(),
            None => return Register([vector]).store(last),
        }
    }
}

macro_rules! bitwise {
    ($($trait:ident::$method:ident $assign:tt),+) => {$(
        impl<V: Vector, const N: usize> $trait for Register<V, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for i in 0..N {
                    self.0[i] $assign other.0[i];
                }
                self
            }
        }
    )+};
}
bitwise!(BitAnd::bitand &=, BitXor::bitxor ^=);
