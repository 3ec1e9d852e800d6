//! Finds every place where a pattern of bits fits, 256 places at a time.
//!
//! A pattern fits at an anchor if each of its bits is there, so its anchors are the intersection of some shifted sets:
//!
//! ```text
//! set         X X X . X X X X
//! set >> 1    X X . X X X X .
//! set >> 2    X . X X X X . .
//! X X X at    X . . . X X . .
//! ```

use alloc::{boxed::Box, vec, vec::Vec};

use fearless_simd::{prelude::*, u64x4};
use smallvec::{SmallVec, smallvec};

use super::lanes::dispatch;
use super::words::{self, CHUNK};

/// The anchors in one chunk of words from which a pattern's bits all lie the same distances away. A pattern has one
/// patch for each chunk, unless the board zigzags or wraps there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Patch {
    pub pattern: u32,
    first_word: u32,
    anchors: [u64; CHUNK],
    /// For each bit of the pattern, where it lies from the chunk's first slot, in a set with a chunk of padding.
    starts: Box<[u32]>,
}

/// A word of anchors at which a pattern fits.
#[derive(Clone, Copy, Debug, Default)]
struct Fits {
    pattern: u32,
    word: u32,
    anchors: u64,
}

/// Each pattern and anchor that was found.
pub(crate) struct Found {
    current: Fits,
    /// None of these is empty.
    rest: vec::IntoIter<Fits>,
    len: usize,
}

impl Found {
    /// Adds the anchors to a set.
    #[inline]
    pub fn add_to(self, set: &mut [u64]) {
        self.rest.chain([self.current]).for_each(|fits| set[fits.word as usize] |= fits.anchors);
    }
}

impl Iterator for Found {
    type Item = (usize, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, usize)> {
        if self.current.anchors == 0 {
            self.current = self.rest.next()?;
        }
        let Fits { pattern, word, anchors } = self.current;
        (self.current.anchors, self.len) = (anchors & (anchors - 1), self.len - 1);
        Some((pattern as usize, 64 * word as usize + anchors.trailing_zeros() as usize))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len, Some(self.len))
    }
}

impl ExactSizeIterator for Found {}

/// Records the slots that a pattern takes from an anchor. Calls must ascend by pattern, and then by anchor.
#[inline]
pub(crate) fn add(patches: &mut Vec<Patch>, pattern: u32, anchor: usize, slots: &[usize]) {
    let (first_word, place) = ((anchor / 64 / CHUNK * CHUNK) as u32, anchor % (64 * CHUNK));
    let starts = slots.iter().map(|slot| (slot + 64 * CHUNK - place) as u32);
    let mut chunk =
        patches.iter_mut().rev().take_while(|patch| (patch.pattern, patch.first_word) == (pattern, first_word));
    if let Some(patch) = chunk.find(|patch| starts.clone().eq(patch.starts.iter().copied())) {
        words::set_bit(&mut patch.anchors, place);
    } else {
        let mut anchors = [0; CHUNK];
        words::set_bit(&mut anchors, place);
        patches.push(Patch { pattern, first_word, anchors, starts: starts.collect() });
    }
}

/// The anchors from which a pattern has all its bits in `within`, and some in `wanted`.
pub(crate) fn find(patches: &[Patch], within: &[u64], wanted: &[u64]) -> Found {
    let len = within.len() + 2 * CHUNK;
    let mut padded: SmallVec<[u64; 32]> = smallvec![0; 2 * len];
    padded[CHUNK..][..within.len()].copy_from_slice(within);
    padded[len + CHUNK..][..wanted.len()].copy_from_slice(wanted);
    let (within, wanted) = (&padded[..len], &padded[len..][..len]);

    let mut found = vec![Fits::default(); CHUNK * patches.len()];
    let (count, len) = dispatch!(simd => {
        let (found, mut count, mut len) = (&mut found[..], 0, 0);
        for patch in patches {
            let (mut fits, mut covers) = (u64x4::load_array(simd, patch.anchors), u64x4::splat(simd, 0));
            for &start in &patch.starts {
                fits &= window(simd, within, start);
                covers |= window(simd, wanted, start);
            }
            // Whether a word has any is a coin toss, so there is no branch on it.
            for (i, anchors) in (fits & covers).to_array().into_iter().enumerate() {
                found[count] = Fits { pattern: patch.pattern, word: patch.first_word + i as u32, anchors };
                (count, len) = (count + usize::from(anchors != 0), len + anchors.count_ones() as usize);
            }
        }
        (count, len)
    });
    found.truncate(count);
    Found { current: Fits::default(), rest: found.into_iter(), len }
}

/// A chunk's worth of bits, from `start` on.
#[inline(always)]
fn window<S: Simd>(simd: S, words: &[u64], start: u32) -> u64x4<S> {
    let (first, bits) = (start as usize / 64, start % 64);
    let words = &words[first..first + CHUNK + 1];
    (u64x4::from_slice(simd, &words[..CHUNK]) >> bits) | (u64x4::from_slice(simd, &words[1..]) << 1 << (63 - bits))
}
