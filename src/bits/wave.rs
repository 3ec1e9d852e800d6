//! The searches of a [`Stencil`](super::stencil::Stencil), for sets that are too long for the registers.
//!
//! A step moves a bit by less than a word, so a round of four moves it no further than the next chunk of four words. A
//! round therefore takes only the chunks that have some of the front, and one more on each side.
//!
//! ```text
//! chunks    [ . . . . | . . . . | . . X . | X . . . | . . . . | . . . . ]
//! a round             [                                       ]
//! ```

use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x4};

use super::lanes::any;
use super::register::{Register, Vector};
use super::stencil::{MOST_WORDS, Terms, step_between};

const CHUNK: usize = 4;
const MOST_CHUNKS: usize = MOST_WORDS / CHUNK;

/// One search. What it has reached is `within` less `rest`.
struct Wave<S: Simd> {
    within: Chunks<S>,
    rest: Chunks<S>,
    front: Chunks<S>,
    /// The chunks that the next round can change.
    window: Range<usize>,
    chunks: usize,
}

/// The last is always empty.
type Chunks<S> = [u64x4<S>; MOST_CHUNKS + 1];

/// Room for any set, in chunks.
#[inline(always)]
pub(super) fn empty<S: Simd>(simd: S) -> Register<u64x4<S>, MOST_CHUNKS> {
    Register([u64x4::splat(simd, 0); _])
}

/// Replaces `set` by what its members that are in `within` reach there, in at most that many steps. It says whether the
/// search ended sooner.
#[inline(always)]
pub(super) fn reach<S: Simd>(
    simd: S,
    pairs: &[impl Terms<u64x4<S>>],
    set: &mut [u64],
    within: &[u64],
    steps: usize,
) -> bool {
    let mut wave = Wave::new(simd, set.len());
    wave.start(set, within);
    let mut has_ended = false;
    for step in 0..steps {
        if step % CHUNK == 1 {
            wave.aim();
        }
        has_ended = !wave.step(pairs);
        if has_ended {
            break;
        }
    }
    let (whole, last) = set.as_chunks_mut();
    whole.iter_mut().take(MOST_CHUNKS).enumerate().for_each(|(i, set)| *set = wave.reached(i).to_array());
    Register([wave.reached(whole.len())]).store(last);
    has_ended
}

/// Whether a path inside `within` leads from `a` to `b`. It searches from both ends, until either is walled in.
#[inline(always)]
pub(super) fn joins<S: Simd>(simd: S, pairs: &[impl Terms<u64x4<S>>], within: &[u64], a: &[u64], b: &[u64]) -> bool {
    let (mut from_a, mut from_b) = (Wave::new(simd, a.len()), Wave::new(simd, a.len()));
    from_a.start(a, within);
    from_b.start(b, within);
    let (mut step, mut met) = (0, u64x4::splat(simd, 0));
    loop {
        let has_ended = !from_a.step(pairs) | !from_b.step(pairs);
        if has_ended || step % CHUNK == 0 {
            for i in 0..from_a.chunks.min(MOST_CHUNKS) {
                met |= from_a.reached(i) & from_b.reached(i);
            }
            if has_ended | any(met) {
                return any(met);
            }
            from_a.aim();
            from_b.aim();
        }
        step += 1;
    }
}

impl<S: Simd> Wave<S> {
    #[inline(always)]
    fn new(simd: S, words: usize) -> Self {
        let (empty, chunks) = ([u64x4::splat(simd, 0); _], words.div_ceil(CHUNK));
        Self { within: empty, rest: empty, front: empty, window: 0..chunks, chunks }
    }

    #[inline(always)]
    fn start(&mut self, seeds: &[u64], within: &[u64]) {
        let (empty, (whole, last)) = (Register([self.front[MOST_CHUNKS]]), within.as_chunks::<CHUNK>());
        for (i, (seeds, within)) in seeds.as_chunks::<CHUNK>().0.iter().zip(whole).take(MOST_CHUNKS).enumerate() {
            self.seed(i, empty.load([seeds]).0[0], empty.load([within]).0[0]);
        }
        self.seed(whole.len(), empty.load([&seeds[CHUNK * whole.len()..]]).0[0], empty.load([last]).0[0]);
    }

    #[inline(always)]
    fn seed(&mut self, i: usize, seeds: u64x4<S>, within: u64x4<S>) {
        (self.within[i], self.front[i], self.rest[i]) = (within, within & seeds, within & !seeds);
    }

    #[inline(always)]
    fn reached(&self, i: usize) -> u64x4<S> {
        self.within[i] ^ self.rest[i]
    }

    /// Moves the window for the next round.
    #[inline(always)]
    fn aim(&mut self) {
        let mut busy = 0_u32;
        for i in self.window.start..self.window.end.min(MOST_CHUNKS) {
            busy |= u32::from(any(self.front[i])) << i;
        }
        self.window = (busy | busy >> 1).trailing_zeros() as usize..self.chunks.min(33 - busy.leading_zeros() as usize);
    }

    /// It says whether there is still a front.
    #[inline(always)]
    fn step(&mut self, pairs: &[impl Terms<u64x4<S>>]) -> bool {
        let [mut before, mut found] = [self.front[MOST_CHUNKS]; 2];
        for i in self.window.start..self.window.end.min(MOST_CHUNKS) {
            let own = self.front[i];
            let sides = (Register([before.slide_up(own, 1)]), Register([own.slide::<1>(self.front[i + 1])]));
            self.front[i] = step_between(pairs, i, Register([own]), sides).0[0] & self.rest[i];
            self.rest[i] ^= self.front[i];
            (before, found) = (own, found | self.front[i]);
        }
        any(found)
    }
}
