//! Permutes a long string of bits, where neighbouring bits of the result mostly come from one distance apart.
//!
//! That is so when a board is turned or flipped, since each row comes from a straight line. Transposing the source with
//! that distance as its width makes those lines rows again, and they then move a word at a time.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::lanes::Lanes;
use super::transpose::transpose;
use super::words::{MOST_DENSE_WORDS, field};

/// The time that a piece takes, and that transposing eight blocks does, in moves of one bit.
const PIECE_COST: usize = 3;
const MATRIX_COST: usize = 250;
/// What moving bits one by one takes besides: for each word, and once.
const WORD_COST: usize = 6;
const SET_UP_COST: usize = 64;

/// One permutation.
#[derive(Clone, Debug)]
pub(crate) struct Shuffle {
    /// How far apart the sources of neighbouring bits are, and whether they descend.
    width: usize,
    is_reversed: bool,
    pieces: Vec<Piece>,
}

/// Bits that go together from a word of the transposed source to one of the result.
#[derive(Clone, Copy, Debug)]
struct Piece {
    from: u32,
    to: u32,
    rotation: u32,
    mask: u64,
}

impl Shuffle {
    /// Each of `moves` is a bit's source and its target, by ascending target. It is `None` if they are too scattered.
    pub fn new(moves: &[[usize; 2]]) -> Option<Self> {
        let mut steps: Vec<_> = moves
            .windows(2)
            .skip(moves.len() / 2)
            .take(99)
            .map(|pair| pair[1][0] as isize - pair[0][0] as isize)
            .collect();
        let middle = steps.len().checked_sub(1)? / 2;
        let step = *steps.select_nth_unstable(middle).1;
        let mut shuffle = Self { width: step.unsigned_abs(), is_reversed: step < 0, pieces: Vec::new() };
        for &[source, target] in moves {
            let (from, bit) = shuffle.transposed(source);
            let bit = if shuffle.is_reversed { 63 - bit } else { bit };
            let (from, to, rotation) = (from as u32, (target / 64) as u32, (target.wrapping_sub(bit) % 64) as u32);
            match shuffle.pieces.last_mut().filter(|last| (last.from, last.to, last.rotation) == (from, to, rotation)) {
                Some(last) => last.mask |= 1 << (target % 64),
                None => shuffle.pieces.push(Piece { from, to, rotation, mask: 1 << (target % 64) }),
            }
        }
        shuffle.is_faster_for(moves.len(), moves.len().div_ceil(64)).then_some(shuffle)
    }

    /// Whether it beats moving so many bits, of a string of so many words, one by one.
    #[inline]
    pub fn is_faster_for(&self, bits: usize, words: usize) -> bool {
        PIECE_COST * self.pieces.len() + MATRIX_COST * self.matrices(words) <= SET_UP_COST + bits + WORD_COST * words
    }

    #[inline]
    fn matrices(&self, words: usize) -> usize {
        if self.width == 1 { 0 } else { (words.div_ceil(self.width) * self.width.div_ceil(64)).div_ceil(8) }
    }

    /// Adds the image of `from` to `to`.
    pub fn apply(&self, to: &mut [u64], from: &[u64]) {
        if self.width == 1 {
            return self.place(to, |word| from[word]);
        }
        let (bits, across) = (64 * from.len(), self.width.div_ceil(64));
        // There are no more blocks than words, so a small built-in board's set needs no allocation.
        let mut matrices = SmallVec::<[_; MOST_DENSE_WORDS / 8]>::new();
        matrices.resize(self.matrices(from.len()), [Lanes::NONE; 64]);
        let matrices = &mut matrices[..];
        for (row, first) in (0..bits).step_by(self.width).enumerate() {
            for (block, start) in (row / 64 * across..).zip((first..bits.min(first + self.width)).step_by(64)) {
                matrices[block / 8][row % 64].0[block % 8] = field(from, start, 64);
            }
        }
        transpose(matrices);
        self.place(to, |word| matrices.as_flattened()[word / 8].0[word % 8]);
    }

    #[inline(always)]
    fn place(&self, to: &mut [u64], word: impl Fn(usize) -> u64) {
        for piece in &self.pieces {
            let bits = word(piece.from as usize);
            let bits = if self.is_reversed { bits.reverse_bits() } else { bits };
            to[piece.to as usize] |= bits.rotate_left(piece.rotation) & piece.mask;
        }
    }

    /// The word and bit where a bit of the source is, once that has been transposed in blocks of 64 by 64.
    fn transposed(&self, source: usize) -> (usize, usize) {
        if self.width == 1 {
            return (source / 64, source % 64);
        }
        let (row, column) = (source / self.width, source % self.width);
        let block = row / 64 * self.width.div_ceil(64) + column / 64;
        (8 * (block / 8 * 64 + column % 64) + block % 8, row % 64)
    }
}
