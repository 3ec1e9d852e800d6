//! Sets to and from plain bits, always in index order.

use alloc::vec::Vec;

use bitvec::{field::BitField, order::BitOrder, slice::BitSlice, store::BitStore, vec::BitVec};

use super::{Board, CellSet, Id, Kind, OffBoard, Rhombus, Set, Square};
use crate::bits::words;
use crate::lattice::Element;

/// A buffer is not of the length that its board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the buffer has {found} entries, and the board needs {expected}")]
pub struct WrongLength {
    /// How many entries it needs.
    pub expected: usize,
    /// How many there are.
    pub found: usize,
}

impl WrongLength {
    pub(crate) fn check(expected: usize, found: usize) -> Result<(), Self> {
        if found == expected { Ok(()) } else { Err(Self { expected, found }) }
    }
}

impl<B: Board, K: Kind> Set<B, K> {
    /// A bit for each element: bit `i` says whether index `i` is a member.
    #[must_use]
    pub fn to_bitvec(&self) -> BitVec {
        let mut bits = BitVec::repeat(false, self.layout().count);
        let by_index = (!self.layout().slots.is_empty()).then(|| self.by_index());
        let words = by_index.as_ref().map_or(self.bits(), AsRef::as_ref);
        bits.chunks_mut(64).zip(words).for_each(|(chunk, &word)| chunk.store_le(word));
        bits
    }

    /// The inverse of [`Self::to_bitvec`], from bits in any storage and order.
    ///
    /// # Errors
    /// If there is not exactly one bit for each element.
    pub fn from_bitslice<T: BitStore, O: BitOrder>(board: &B, bits: &BitSlice<T, O>) -> Result<Self, WrongLength> {
        WrongLength::check(board.ids::<K>().len(), bits.len())?;
        Ok(Self::from_ids(board, bits.iter_ones().map(|index| Id::on(board, index as u32))))
    }
}

impl<B: Board> CellSet<B> {
    /// The set's own words, in which bit `i % 64` of word `i / 64` is cell `i`.
    ///
    /// That is how every `square` and `rhombus` board holds its cells. On a board that does not, this is `None`.
    #[inline]
    pub fn as_words(&self) -> Option<&[u64]> {
        self.layout().slots.is_empty().then(|| self.bits())
    }

    /// The set in which cell `i` is a member if bit `i % 64` of word `i / 64` is set. Missing words count as zero.
    ///
    /// # Errors
    /// If a bit is set for an index that is not on the board.
    #[inline]
    pub fn from_words(board: &B, words: &[u64]) -> Result<Self, OffBoard<usize>> {
        let mut set = Self::empty(board);
        let count = set.layout().count;
        for (i, &word) in words.iter().enumerate().skip(count / 64) {
            let beyond = if i == count / 64 { word & u64::MAX << (count % 64) } else { word };
            if beyond != 0 {
                return Err(OffBoard { element: Element::Cell, address: 64 * i + beyond.trailing_zeros() as usize });
            }
        }
        if set.layout().slots.is_empty() {
            words::combine(set.bits_mut(), words, |_, word| word);
        } else if !words.is_empty() {
            set.extend(words::ones(words).map(|index| Id::on(board, index as u32)));
        }
        Ok(set)
    }
}

macro_rules! raw_words {
    ($($board:ident),+) => {$(
        impl<const N: usize> CellSet<$board<N>> where $board<N>: Board {
            /// The set's own words, in which bit `i % 64` of word `i / 64` is cell `i`.
            #[inline]
            pub fn words(&self) -> &[u64] {
                self.bits()
            }
        }
    )+};
}
raw_words!(Square, Rhombus);

/// A board's cells, cut into stretches of one row whose indices and slots both run on by one. Bits move between the
/// two orders a stretch at a time.
#[derive(Clone, Debug)]
pub(crate) struct Stretches(pub Vec<Stretch>);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub index: u32,
    pub slot: u32,
    pub len: u32,
    /// How many rows with cells lie above it.
    pub row: u32,
}

impl Stretches {
    pub fn new(board: &impl Board, longest: u32) -> Self {
        let layout = board.slot_layout::<super::Cells>();
        let mut stretches: Vec<Stretch> = Vec::new();
        for index in 0..layout.count {
            let slot = layout.slot(index) as u32;
            let starts_row = index > 0 && layout.row_of[index] != layout.row_of[index - 1];
            match stretches.last_mut() {
                Some(last) if !starts_row && last.len < longest && last.slot + last.len == slot => last.len += 1,
                last => {
                    let row = last.map_or(0, |last| last.row) + u32::from(starts_row);
                    stretches.push(Stretch { index: index as u32, slot, len: 1, row });
                }
            }
        }
        Self(stretches)
    }
}
