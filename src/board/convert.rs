//! Sets to and from plain bits, always in index order.

use alloc::vec::Vec;

use bitvec::{field::BitField, order::BitOrder, slice::BitSlice, store::BitStore, vec::BitVec};

use super::{Board, CellSet, Kind, OffBoard, Rhombus, Set, Square, containers::Words};
use crate::bits::{gaps, words};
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
        bits.chunks_mut(64).zip(self.by_index().as_ref()).for_each(|(chunk, &word)| chunk.store_le(word));
        bits
    }

    /// The inverse of [`Self::to_bitvec`], from bits in any storage and order.
    ///
    /// # Errors
    /// If there is not exactly one bit for each element.
    pub fn from_bitslice<T: BitStore, O: BitOrder>(board: &B, bits: &BitSlice<T, O>) -> Result<Self, WrongLength> {
        WrongLength::check(board.ids::<K>().len(), bits.len())?;
        // This is a plain copy if the storage and order are the usual ones.
        let mut usual: BitVec = BitVec::new();
        usual.extend_from_bitslice(bits);
        Ok(Self::from_index_bits(board, &Vec::from_iter(usual.chunks(64).map(BitField::load_le))))
    }

    /// The members as a bit for each index.
    #[inline]
    pub(crate) fn by_index(&self) -> K::Words<B> {
        if !self.layout().ordered {
            let mut bits: K::Words<B> = Words::zeroed(self.bits().len());
            self.iter_unordered().for_each(|id| words::set_bit(bits.as_mut(), id.index()));
            return bits;
        }
        let mut bits = self.words.clone();
        if !self.layout().slots.is_empty() {
            gaps::close(bits.as_mut(), &self.layout().all);
        }
        bits
    }

    /// The inverse of [`Self::by_index`]. Missing words count as zero, and no bit is beyond the board.
    #[inline]
    pub(crate) fn from_index_bits(board: &B, bits: &[u64]) -> Self {
        let (mut set, layout) = (Self::empty(board), board.slot_layout::<K>());
        let slots = set.bits_mut();
        if layout.ordered {
            words::combine(slots, bits, |_, word| word);
            if !layout.slots.is_empty() {
                gaps::open(slots, &layout.all);
            }
        } else if !bits.is_empty() {
            words::ones(bits).for_each(|index| words::set_bit(slots, layout.slot(index)));
        }
        set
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
        let count = board.cells().len();
        for (i, &word) in words.iter().enumerate().skip(count / 64) {
            let beyond = if i == count / 64 { word & u64::MAX << (count % 64) } else { word };
            if beyond != 0 {
                return Err(OffBoard { element: Element::Cell, address: 64 * i + beyond.trailing_zeros() as usize });
            }
        }
        Ok(Self::from_index_bits(board, words))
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
