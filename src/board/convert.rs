//! Sets to and from plain bits, always in index order.

use alloc::vec::Vec;
use core::any::TypeId;

use bitvec::order::{BitOrder, Lsb0};
use bitvec::{mem::bits_of, slice::BitSlice, store::BitStore, vec::BitVec};

use super::{Board, CellSet, Kind, OffBoard, Rhombus, Set, Square, containers::Words};
use crate::bits::{gaps, strands, words};
use crate::lattice::Element;
use crate::tables::layout::Layout;

/// To move bits a word at a time takes as long to start as so many take one by one.
const SET_UP_MEMBERS: usize = 8;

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
        let words = self.by_index();
        let (words, count, width) = (words.as_ref(), self.layout().count, bits_of::<usize>());
        let part = |place: usize| (words[place * width / 64] >> (place * width % 64)) as usize;
        let mut bits = BitVec::from_vec((0..count.div_ceil(width)).map(part).collect());
        bits.truncate(count);
        bits
    }

    /// The inverse of [`Self::to_bitvec`], from bits in any storage and order.
    ///
    /// # Errors
    /// If there is not exactly one bit for each element.
    pub fn from_bitslice<T: BitStore, O: BitOrder>(board: &B, bits: &BitSlice<T, O>) -> Result<Self, WrongLength> {
        WrongLength::check(board.ids::<K>().len(), bits.len())?;
        if TypeId::of::<O>() != TypeId::of::<Lsb0>() {
            return Ok(Self::from_fn(board, |id| bits[id.index()]));
        }
        let (mut aligned, width) = (bits.to_bitvec(), bits_of::<T::Mem>());
        aligned.force_align();
        aligned.set_uninitialized(false);
        let part =
            |(place, part): (usize, &T::Unalias)| part.load_value().try_into().unwrap_or(0_u64) << (place * width);
        let words = aligned.as_raw_slice().chunks(64 / width).map(|parts| parts.iter().enumerate().map(part).sum());
        Ok(Self::from_index_bits(board, &Vec::from_iter(words)))
    }

    /// The members as a bit for each index.
    #[inline]
    pub(crate) fn by_index(&self) -> K::Words<B> {
        let layout = self.layout();
        let closed = || {
            let mut bits = self.words.clone();
            if !layout.slots.is_empty() {
                gaps::close(bits.as_mut(), &layout.all);
            }
            bits
        };
        if layout.ordered {
            return closed();
        }
        let mut bits: K::Words<B> = Words::zeroed(self.bits().len());
        if suits_strands(layout, self.bits()) {
            strands::plait(&mut bits.as_mut()[..layout.count.div_ceil(64)], closed().as_ref(), &layout.strands);
        } else {
            self.iter_unordered().for_each(|id| words::set_bit(bits.as_mut(), id.index()));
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
        } else if suits_strands(layout, bits) {
            strands::part(slots, bits, &layout.strands, layout.count.div_ceil(64));
            gaps::open(slots, &layout.all);
        } else if !bits.is_empty() {
            words::ones(bits).for_each(|index| words::set_bit(slots, layout.slot(index)));
        }
        set
    }
}

/// Whether some bits change order sooner a word at a time than one by one.
#[inline(always)]
fn suits_strands(layout: &Layout, bits: &[u64]) -> bool {
    let work = layout.strands.len();
    work > 0 && words::count(bits) > work + work / 2 + SET_UP_MEMBERS && gaps::takes_one_instruction()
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
