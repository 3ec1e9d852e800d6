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
use super::steps::{Terms, step_between, unrolled};

/// So many hold any board whose rows are under a word, and which has no more rows than that.
pub(super) const MOST_WORDS: usize = 64;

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

/// Sets `to` to the neighbours of `from`.
#[inline(always)]
pub(super) fn step<S: Simd>(simd: S, pairs: &[impl Terms<u64x4<S>>], to: &mut [u64], from: &[u64]) {
    let empty = Register([u64x4::splat(simd, 0)]);
    let mut three = [empty.0[0], empty.0[0], empty.load([from]).0[0]];
    for (i, to) in to.chunks_mut(CHUNK).take(MOST_CHUNKS).enumerate() {
        three = [three[1], three[2], empty.load([from.get(CHUNK * (i + 1)..).unwrap_or(&[])]).0[0]];
        Register([step_into(pairs, i, three)]).store(to);
    }
}

/// What a step brings to chunk `i`, from itself and those on each side of it.
#[inline(always)]
fn step_into<S: Simd>(pairs: &[impl Terms<u64x4<S>>], i: usize, [before, own, after]: [u64x4<S>; 3]) -> u64x4<S> {
    step_between(pairs, i, Register([own]), (Register([before.slide_up(own, 1)]), Register([own.slide::<1>(after)]))).0
        [0]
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
    wave.store(set);
    has_ended
}

/// [`steps::meet`](super::steps::meet) for longer sets. The two ends step in turn, so neither waits on its last step.
#[inline(always)]
pub(super) fn meet<S: Simd>(
    simd: S,
    pairs: &[impl Terms<u64x4<S>>],
    within: &[u64],
    ends: [&[u64]; 2],
    island: &mut [u64],
) -> Option<usize> {
    let (mut a, mut b) = (Wave::new(simd, within.len()), Wave::new(simd, within.len()));
    a.start(ends[0], within);
    b.start(ends[1], within);
    let (mut step, mut met) = (0, u64x4::splat(simd, 0));
    loop {
        let has_ended = [!a.step(pairs), !b.step(pairs)];
        if has_ended[0] | has_ended[1] || step % CHUNK == 0 {
            for i in 0..a.chunks.min(MOST_CHUNKS) {
                met |= a.reached(i) & b.reached(i);
            }
            if any(met) {
                return None;
            }
            if let Some(end) = has_ended.iter().position(|&has_ended| has_ended) {
                [&a, &b][end].store(island);
                return Some(end);
            }
            a.aim();
            b.aim();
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

    /// Writes as much of what it has reached as there is room for.
    #[inline(always)]
    fn store(&self, words: &mut [u64]) {
        let (whole, last) = words.as_chunks_mut();
        whole.iter_mut().take(MOST_CHUNKS).enumerate().for_each(|(i, chunk)| *chunk = self.reached(i).to_array());
        Register([self.reached(whole.len())]).store(last);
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

    /// Takes one step, and says whether there is still a front.
    #[inline(always)]
    fn step(&mut self, pairs: &[impl Terms<u64x4<S>>]) -> bool {
        unrolled!(pairs => self.step_by(pairs))
    }

    #[inline(always)]
    fn step_by(&mut self, pairs: &[impl Terms<u64x4<S>>]) -> bool {
        let [mut before, mut found] = [self.front[MOST_CHUNKS]; 2];
        for i in self.window.start..self.window.end.min(MOST_CHUNKS) {
            let own = self.front[i];
            self.front[i] = step_into(pairs, i, [before, own, self.front[i + 1]]) & self.rest[i];
            self.rest[i] ^= self.front[i];
            (before, found) = (own, found | self.front[i]);
        }
        any(found)
    }
}
