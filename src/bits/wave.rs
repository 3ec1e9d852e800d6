//! The steps and searches of a [`Stencil`](super::stencil::Stencil), for sets that are too long for the registers.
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
use super::register::{Register, Vector, load_chunk, store_chunks};
use super::steps::{Terms, step_between, unrolled};
use super::words::CHUNK;

/// So many hold any board whose rows are under a word, and which has no more rows than that.
pub(super) const MOST_WORDS: usize = 64;

const MOST_CHUNKS: usize = MOST_WORDS / CHUNK;

/// One search. What it has reached is `within` less `rest`.
struct Wave<'a, S: Simd> {
    within: &'a Chunks<S>,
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
    let mut three = [u64x4::splat(simd, 0), u64x4::splat(simd, 0), load_chunk(simd, from, 0)];
    store_chunks(
        to,
        #[inline(always)]
        |i| {
            three = [three[1], three[2], load_chunk(simd, from, i + 1)];
            step_into(pairs, i, three)
        },
    );
}

/// What a step brings to chunk `i`, from itself and those on each side of it.
#[inline(always)]
fn step_into<S: Simd>(pairs: &[impl Terms<u64x4<S>>], i: usize, [before, own, after]: [u64x4<S>; 3]) -> u64x4<S> {
    // The remainder changes nothing, but spares the masks a bounds check.
    step_between(
        pairs,
        i % MOST_CHUNKS,
        Register([own]),
        (Register([before.slide_up(own, 1)]), Register([own.slide::<1>(after)])),
    )
    .0[0]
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
    let within = &chunks(simd, within);
    let mut wave = Wave::new(within, set.len());
    wave.start(set);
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
    let (words, within) = (within.len(), &chunks(simd, within));
    let (mut a, mut b) = (Wave::new(within, words), Wave::new(within, words));
    a.start(ends[0]);
    b.start(ends[1]);
    let (mut step, mut met) = (0, u64x4::splat(simd, 0));
    loop {
        let has_ended = [!a.step(pairs), !b.step(pairs)];
        if has_ended[0] | has_ended[1] || step % CHUNK == 0 {
            // One window is enough: if they are joined, `b` cannot end without reaching the front of `a`.
            for i in a.window.start..a.window.end.min(MOST_CHUNKS) {
                met |= a.reached(i) & !b.rest[i];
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

#[inline(always)]
fn chunks<S: Simd>(simd: S, words: &[u64]) -> Chunks<S> {
    let mut chunks = [u64x4::splat(simd, 0); _];
    for (i, chunk) in chunks[..words.len().div_ceil(CHUNK)].iter_mut().enumerate() {
        *chunk = load_chunk(simd, words, i);
    }
    chunks
}

impl<'a, S: Simd> Wave<'a, S> {
    #[inline(always)]
    fn new(within: &'a Chunks<S>, words: usize) -> Self {
        let (empty, chunks) = ([u64x4::splat(within[0].simd, 0); _], words.div_ceil(CHUNK));
        Self { within, rest: empty, front: empty, window: 0..chunks, chunks }
    }

    #[inline(always)]
    fn start(&mut self, seeds: &[u64]) {
        for i in 0..self.chunks.min(MOST_CHUNKS) {
            let seeds = load_chunk(self.within[i].simd, seeds, i);
            (self.front[i], self.rest[i]) = (self.within[i] & seeds, self.within[i] & !seeds);
        }
    }

    #[inline(always)]
    fn reached(&self, i: usize) -> u64x4<S> {
        self.within[i] ^ self.rest[i]
    }

    /// Writes as much of what it has reached as there is room for.
    #[inline(always)]
    fn store(&self, words: &mut [u64]) {
        store_chunks(
            words,
            #[inline(always)]
            |i| self.reached(i),
        );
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
