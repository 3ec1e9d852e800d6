//! The steps and searches of a [`Stencil`](super::stencil::Stencil), for sets that are too long for the registers.
//!
//! A step moves a bit by less than a word, so a round of four moves it no further than the next chunk of four words. A
//! round therefore takes only the chunks that have some of the front, and one more on each side. In a broad wave a step
//! can move a bit twice as far, so there are two on each side.
//!
//! ```text
//! chunks    [ . . . . | . . . . | . . X . | X . . . | . . . . | . . . . ]
//! a round             [                                       ]
//! ```

use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x4};

use super::lanes::any;
use super::register::{Register, Vector, load_chunk, store_chunks};
use super::steps::{Terms, step_between};
use super::words::CHUNK;

/// So many hold any board whose rows are under a word, and which has no more rows than that.
pub(super) const MOST_WORDS: usize = 64;

/// The same for rows of under two words.
pub(super) const MOST_BROAD_WORDS: usize = 256;

/// The terms of a step, longest first, for sets of under `ROOM` chunks.
pub(super) struct Pairs<'a, T, const ROOM: usize> {
    all: &'a [T],
    /// How many lead a word further than their shifts say.
    far: usize,
}

impl<'a, T> Pairs<'a, T, { MOST_WORDS / CHUNK + 1 }> {
    #[inline(always)]
    pub fn narrow(all: &'a [T]) -> Self {
        Self { all, far: 0 }
    }
}

impl<'a, T> Pairs<'a, T, { MOST_BROAD_WORDS / CHUNK + 1 }> {
    #[inline(always)]
    pub fn broad(all: &'a [T], far: usize) -> Self {
        Self { all, far }
    }
}

impl<T, const ROOM: usize> Pairs<'_, T, ROOM> {
    /// Runs `job` with constant numbers of pairs for squares and for hexes.
    #[inline(always)]
    fn unrolled<R>(&self, job: impl FnOnce(Self) -> R) -> R {
        match (self.all.len(), self.far) {
            (2, 0) if !is_broad(ROOM) => job(Self { all: &self.all[..2], far: 0 }),
            (3, 0) if !is_broad(ROOM) => job(Self { all: &self.all[..3], far: 0 }),
            (2, 1) if is_broad(ROOM) => job(Self { all: &self.all[..2], far: 1 }),
            (3, 2) if is_broad(ROOM) => job(Self { all: &self.all[..3], far: 2 }),
            _ => job(Self { ..*self }),
        }
    }

    /// What a step brings to chunk `i`, from itself and those on each side of it.
    #[inline(always)]
    fn step_into<S: Simd>(&self, i: usize, [before, own, after]: [u64x4<S>; 3]) -> u64x4<S>
    where
        T: Terms<u64x4<S>>,
    {
        // The remainder changes nothing, but spares the masks a bounds check.
        let (i, middle) = (i % (ROOM - 1), Register([own]));
        let (below, above) = (Register([before.slide_up(own, 1)]), Register([own.slide::<1>(after)]));
        let near = step_between(&self.all[self.far..], i, [middle, below], [middle, above]).0[0];
        // A far pair may need these shifted by 64, which takes two shifts. This is the first.
        let (lower, higher) = (Register([before.slide_up(own, 2) >> 1]), Register([own.slide::<2>(after) << 1]));
        near | step_between(&self.all[..self.far], i, [below, lower], [above, higher]).0[0]
    }
}

/// Whether a wave of so much room is a broad one.
const fn is_broad(room: usize) -> bool {
    room > MOST_WORDS / CHUNK + 1
}

/// One search. What it has reached is `within` less `rest`. The last chunk of each is always empty.
struct Wave<'a, S: Simd, const ROOM: usize> {
    within: &'a [u64x4<S>; ROOM],
    rest: [u64x4<S>; ROOM],
    front: [u64x4<S>; ROOM],
    /// The chunks that the next round can change.
    window: Range<usize>,
    chunks: usize,
}

/// Sets `to` to the neighbours of `from`.
#[inline(always)]
pub(super) fn step<S: Simd, const ROOM: usize>(
    simd: S,
    pairs: Pairs<impl Terms<u64x4<S>>, ROOM>,
    to: &mut [u64],
    from: &[u64],
) {
    let mut three = [u64x4::splat(simd, 0), u64x4::splat(simd, 0), load_chunk(simd, from, 0)];
    pairs.unrolled(
        #[inline(always)]
        |pairs| {
            store_chunks(
                to,
                #[inline(always)]
                |i| {
                    three = [three[1], three[2], load_chunk(simd, from, i + 1)];
                    pairs.step_into(i, three)
                },
            );
        },
    );
}

/// Replaces `set` by what its members that are in `within` reach there, in at most that many steps. It says whether the
/// search ended sooner.
#[inline(always)]
pub(super) fn reach<S: Simd, const ROOM: usize>(
    simd: S,
    pairs: Pairs<impl Terms<u64x4<S>>, ROOM>,
    set: &mut [u64],
    within: &[u64],
    steps: usize,
) -> bool {
    let within = &chunks::<S, ROOM>(simd, within);
    let mut wave = Wave::new(within, set.len());
    wave.start(set);
    let mut has_ended = false;
    for step in 0..steps {
        // One step of a short set costs little more than aiming it would.
        if step % CHUNK == if is_broad(ROOM) { 0 } else { 1 } {
            wave.aim();
        }
        has_ended = !wave.step(&pairs);
        if has_ended {
            break;
        }
    }
    wave.store(set);
    has_ended
}

/// [`steps::meet`](super::steps::meet) for longer sets. The two ends step in turn, so neither waits on its last step.
#[inline(always)]
pub(super) fn meet<S: Simd, const ROOM: usize>(
    simd: S,
    pairs: Pairs<impl Terms<u64x4<S>>, ROOM>,
    within: &[u64],
    ends: [&[u64]; 2],
    island: &mut [u64],
) -> Option<usize> {
    let (words, within) = (within.len(), &chunks::<S, ROOM>(simd, within));
    let (mut a, mut b) = (Wave::new(within, words), Wave::new(within, words));
    a.start(ends[0]);
    b.start(ends[1]);
    let (mut step, mut met) = (0, u64x4::splat(simd, 0));
    loop {
        let has_ended = [!a.step(&pairs), !b.step(&pairs)];
        if has_ended[0] | has_ended[1] || step % CHUNK == 0 {
            // One window is enough: if they are joined, `b` cannot end without reaching the front of `a`.
            for i in a.window.start..a.window.end.min(ROOM - 1) {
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
fn chunks<S: Simd, const ROOM: usize>(simd: S, words: &[u64]) -> [u64x4<S>; ROOM] {
    let mut chunks = [u64x4::splat(simd, 0); _];
    for (i, chunk) in chunks[..words.len().div_ceil(CHUNK)].iter_mut().enumerate() {
        *chunk = load_chunk(simd, words, i);
    }
    chunks
}

impl<'a, S: Simd, const ROOM: usize> Wave<'a, S, ROOM> {
    #[inline(always)]
    fn new(within: &'a [u64x4<S>; ROOM], words: usize) -> Self {
        let (empty, chunks) = ([u64x4::splat(within[0].simd, 0); _], words.div_ceil(CHUNK));
        Self { within, rest: empty, front: empty, window: 0..chunks, chunks }
    }

    #[inline(always)]
    fn start(&mut self, seeds: &[u64]) {
        for i in 0..self.chunks.min(ROOM - 1) {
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
        let (mut busy, margin) = (0_u64, if is_broad(ROOM) { 2 } else { 1 });
        for i in self.window.start..self.window.end.min(ROOM - 1) {
            busy |= u64::from(any(self.front[i])) << i;
        }
        let (first, end) = (busy.trailing_zeros() as usize, 64 - busy.leading_zeros() as usize);
        self.window = first.saturating_sub(margin)..self.chunks.min(end + margin);
    }

    /// Takes one step, and says whether there is still a front.
    #[inline(always)]
    fn step(&mut self, pairs: &Pairs<impl Terms<u64x4<S>>, ROOM>) -> bool {
        pairs.unrolled(
            #[inline(always)]
            |pairs| self.step_by(pairs),
        )
    }

    #[inline(always)]
    fn step_by(&mut self, pairs: Pairs<impl Terms<u64x4<S>>, ROOM>) -> bool {
        let [mut before, mut found] = [self.front[ROOM - 1]; 2];
        for i in self.window.start..self.window.end.min(ROOM - 1) {
            let own = self.front[i];
            self.front[i] = pairs.step_into(i, [before, own, self.front[i + 1]]) & self.rest[i];
            self.rest[i] ^= self.front[i];
            (before, found) = (own, found | self.front[i]);
        }
        any(found)
    }
}
