//! Searches that keep the whole set in vector registers.
//!
//! A shift by less than a word needs only the word itself and the one beside it. So each step slides the register one
//! word up and one word down, once, and every term is then two shifts, an `or` and a mask:
//!
//! ```text
//! set     [ w0 | w1 | w2 | w3 ] << d
//! below   [  0 | w0 | w1 | w2 ] >> 64 - d
//! ```

use fearless_simd::{Simd, dispatch, prelude::*, u64x2, u64x4, u64x8};

use super::lanes::{any, level};
use crate::tables::{entries, terms::Term};

const MOST_WORDS: usize = 16;
const MOST_PAIRS: usize = 6;

/// A symmetric relation whose shifts are all short, on a set that fits in registers.
#[derive(Clone, Debug)]
pub struct Stencil {
    pairs: [Pair; MOST_PAIRS],
    len: usize,
}

/// The terms for one distance, up and down.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
struct Pair {
    up: [u64; MOST_WORDS],
    down: [u64; MOST_WORDS],
    distance: u32,
    remainder: u32,
}

impl Stencil {
    /// `terms` are those of a symmetric relation, by ascending shift, on sets of that many words.
    pub(crate) const fn new(terms: &[Term], words: usize) -> Option<Self> {
        const fn padded(term: &Term) -> [u64; MOST_WORDS] {
            let (mut words, mask) = ([0; MOST_WORDS], entries(&term.mask));
            words.split_at_mut(term.start).1.split_at_mut(mask.len()).0.copy_from_slice(mask);
            words
        }
        let len = terms.len() / 2;
        if words > MOST_WORDS || len > MOST_PAIRS || len == 0 || terms[0].shift <= -64 {
            return None;
        }
        let mut pairs = [Pair { up: [0; MOST_WORDS], down: [0; MOST_WORDS], distance: 0, remainder: 0 }; MOST_PAIRS];
        let mut i = 0;
        while i < len {
            let (down, up) = (&terms[i], &terms[terms.len() - 1 - i]);
            let distance = up.shift as u32;
            pairs[i] = Pair { up: padded(up), down: padded(down), distance, remainder: 64 - distance };
            i += 1;
        }
        Some(Self { pairs, len })
    }
}

/// Runs `$job` with `$register` bound to the narrowest empty register that holds `$words` words.
macro_rules! in_register {
    ($words:expr, $register:ident => $job:expr) => {
        match $words {
            ..=2 => dispatch!(level(), simd => { let $register = Register([u64x2::splat(simd, 0)]); $job }),
            3..=4 => dispatch!(level(), simd => { let $register = Register([u64x4::splat(simd, 0)]); $job }),
            5..=8 => dispatch!(level(), simd => { let $register = Register([u64x8::splat(simd, 0)]); $job }),
            _ => dispatch!(level(), simd => { let $register = Register([u64x8::splat(simd, 0); 2]); $job }),
        }
    };
}

impl Stencil {
    /// Replaces `set` by what its members that are in `within` reach there, in at most that many steps.
    pub(crate) fn reach(&self, set: &mut [u64], within: &[u64], steps: usize) {
        in_register!(set.len(), empty => {
            let within = empty.load(within);
            let mut search = Search::new(empty.load(set), within);
            for _ in 0..steps {
                search.step(self);
                if !search.front.any() {
                    break;
                }
            }
            within.xor(search.rest).store(set);
        });
    }

    /// Whether a path inside `within` leads from `a` to `b`.
    ///
    /// It searches from both ends. That takes half the steps, and stops as soon as either end is walled in.
    pub(crate) fn joins(&self, within: &[u64], a: &[u64], b: &[u64]) -> bool {
        in_register!(within.len(), empty => {
            let within = empty.load(within);
            let (mut a, mut b) = (Search::new(empty.load(a), within), Search::new(empty.load(b), within));
            loop {
                let met = within.xor(a.rest.or(b.rest)).any();
                if met | !a.front.any() | !b.front.any() {
                    break met;
                }
                a.step(self);
                b.step(self);
            }
        })
    }
}

/// A breadth-first search: what it reached last, and what it may yet reach.
struct Search<V, const N: usize> {
    front: Register<V, N>,
    rest: Register<V, N>,
}

/// A vector of words, in the one form that all widths share.
trait Vector: SimdInt<<Self as Vector>::Token, Element = u64> {
    type Token: Simd;
    /// The last word of `self`, then all but the last of `next`.
    fn slide_up(self, next: Self) -> Self;
}

macro_rules! vector {
    ($($vector:ident: $last:literal),+) => {$(
        impl<S: Simd> Vector for $vector<S> {
            type Token = S;
            #[inline(always)]
            fn slide_up(self, next: Self) -> Self {
                self.slide::<$last>(next)
            }
        }
    )+};
}
vector!(u64x2: 1, u64x4: 3, u64x8: 7);

impl<V: Vector, const N: usize> Search<V, N> {
    #[inline(always)]
    fn new(seeds: Register<V, N>, within: Register<V, N>) -> Self {
        let front = seeds.and(within);
        Self { front, rest: within.xor(front) }
    }

    #[inline(always)]
    fn step(&mut self, stencil: &Stencil) {
        let front = self.front.0;
        let (simd, zero) = (front[0].token(), V::splat(front[0].token(), 0));
        for (i, &set) in front.iter().enumerate() {
            let below = if i > 0 { front[i - 1] } else { zero }.slide_up(set);
            let above = set.slide::<1>(if i + 1 < N { front[i + 1] } else { zero });
            let mut next = zero;
            for pair in &stencil.pairs[..stencil.len] {
                let up = (set << pair.distance) | (below >> pair.remainder);
                let down = (set >> pair.distance) | (above << pair.remainder);
                next |= (up & V::from_slice(simd, &pair.up[i * V::LEN..][..V::LEN]))
                    | (down & V::from_slice(simd, &pair.down[i * V::LEN..][..V::LEN]));
            }
            self.front.0[i] = next & self.rest.0[i];
        }
        self.rest = self.rest.xor(self.front);
    }
}

/// A set in `N` vectors.
#[derive(Clone, Copy)]
struct Register<V, const N: usize>([V; N]);

macro_rules! bitwise {
    ($($name:ident $operator:tt),+) => {$(
        #[inline(always)]
        fn $name(mut self, other: Self) -> Self {
            for i in 0..N {
                self.0[i] $operator other.0[i];
            }
            self
        }
    )+};
}

impl<V: Vector, const N: usize> Register<V, N> {
    bitwise!(and &=, or |=, xor ^=);

    #[inline(always)]
    fn any(self) -> bool {
        any(self.0[0] | self.0[N - 1])
    }

    #[inline(always)]
    fn load(mut self, words: &[u64]) -> Self {
        for i in 0..N {
            self.0[i] = V::from_fn(self.0[i].token(), |j| words.get(i * V::LEN + j).copied().unwrap_or(0));
        }
        self
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        seq_macro::seq!(I in 0..16 {
            if let Some(word) = words.get_mut(I).filter(|_| I < N * V::LEN) {
                *word = self.0[I / V::LEN][I % V::LEN];
            }
        });
    }
}
