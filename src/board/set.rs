//! The bitboard: a set of one kind of element.

use core::{hash, ops::Range};

use super::containers::Words;
use super::{Board, Cells, ConstBoard, Edges, Id, Kind, Vertices};
use crate::bits::words;
use crate::tables::{entries, layout::Layout};

/// A set of cells, edges or vertices, one bit each.
///
/// A set holds its board, so `!set` is its complement there. On a built-in board it is `Copy`, no larger than its
/// words, and nothing done to it allocates. The operators are `|`, `&`, `^`, `-` and `!`, on values or references.
/// `Debug` draws it.
///
/// ```
/// use bitlattice::prelude::*;
///
/// let centre = CellSet::<Catan>::from_indices(&[9]);
/// assert_eq!(format!("{:?}", centre.grow() - centre), "
///   . . .
///  . X X .
/// . X . X .
///  . X X .
///   . . .
/// ");
/// ```
///
/// # Panics
/// A method panics if it is given an id or a set of a [`DynBoard`](crate::DynBoard) of another shape.
#[derive(Eq)]
pub struct Set<B: Board, K: Kind> {
    pub(crate) board: B,
    /// A bit for each slot. Those of slots that hold no element are clear.
    pub(crate) words: K::Words<B>,
}

/// A set of cells.
pub type CellSet<B> = Set<B, Cells>;
/// A set of edges.
pub type EdgeSet<B> = Set<B, Edges>;
/// A set of vertices.
pub type VertexSet<B> = Set<B, Vertices>;

impl<B: Board, K: Kind> Set<B, K> {
    /// The set with no members.
    #[inline(always)]
    #[must_use]
    pub fn empty(board: &B) -> Self {
        Self { board: board.clone(), words: Words::zeroed(board.slot_layout::<K>().all.len()) }
    }

    /// The set of every element of this kind.
    #[inline]
    #[must_use]
    pub fn full(board: &B) -> Self {
        Self::copied(board, &board.slot_layout::<K>().all)
    }

    /// The set of these elements. On a built-in board, `collect` does the same.
    #[inline]
    #[track_caller]
    pub fn from_ids(board: &B, ids: impl IntoIterator<Item = Id<B, K>>) -> Self {
        let mut set = Self::empty(board);
        set.extend(ids);
        set
    }

    /// The set of the elements that pass a test, which sees them in index order.
    #[inline]
    pub fn from_fn(board: &B, test: impl FnMut(Id<B, K>) -> bool) -> Self {
        Self::from_answers(board, |indices| indices.map(|index| Id::on(board, index as u32)), test)
    }

    /// The set of the elements that pass a test of their items, which `items` gives for any range of indices.
    #[inline(always)]
    pub(crate) fn from_answers<I: Iterator>(
        board: &B,
        items: impl Fn(Range<usize>) -> I,
        mut test: impl FnMut(I::Item) -> bool,
    ) -> Self {
        let (mut set, layout) = (Self::empty(board), board.slot_layout::<K>());
        // In one word, to place each bit is quicker than to open the gaps afterwards.
        if let ([word], false) = (set.bits_mut(), layout.slots.is_empty()) {
            for (index, item) in items(0..layout.count).enumerate() {
                *word |= u64::from(test(item)) << layout.slot(index);
            }
            return set;
        }
        let (whole, rest) = set.bits_mut().split_at_mut(layout.count / 64);
        for (word, start) in whole.iter_mut().zip((0..).step_by(64)) {
            *word = words::answers(items(start..start + 64), &mut test);
        }
        if let Some(word) = rest.first_mut() {
            *word = words::answers(items(64 * whole.len()..layout.count), test);
        }
        if layout.slots.is_empty() { set } else { Self::from_index_bits(board, set.bits()) }
    }

    /// The board that the members belong to.
    #[inline]
    pub fn board(&self) -> &B {
        &self.board
    }

    /// How many members there are.
    #[inline]
    pub fn len(&self) -> usize {
        words::size(self.bits())
    }

    /// Whether there are no members.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !words::any(self.bits(), self.bits(), |word, _| word)
    }

    /// Whether an element is a member.
    #[inline(always)]
    #[track_caller]
    pub fn contains(&self, id: Id<B, K>) -> bool {
        words::bit(self.bits(), id.slot_on(&self.board))
    }

    /// Adds an element, and says whether it was new.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, id: Id<B, K>) -> bool {
        !self.update(id, |word, bit| word | bit)
    }

    /// Removes an element, and says whether it was there.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, id: Id<B, K>) -> bool {
        self.update(id, |word, bit| word & !bit)
    }

    /// Adds an element that is missing, or removes one that is there.
    #[inline]
    #[track_caller]
    pub fn toggle(&mut self, id: Id<B, K>) {
        self.update(id, |word, bit| word ^ bit);
    }

    /// Removes every member.
    #[inline]
    pub fn clear(&mut self) {
        self.bits_mut().fill(0);
    }

    /// Keeps the members that pass a test, which sees them in index order.
    pub fn retain(&mut self, mut keep: impl FnMut(Id<B, K>) -> bool) {
        for id in self.clone().into_iter().filter(|&id| !keep(id)) {
            self.remove(id);
        }
    }

    /// Whether no element is in both sets.
    #[inline]
    #[track_caller]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        !words::any(self.bits(), self.bits_of(other), |a, b| a & b)
    }

    /// Whether every member is also in `other`.
    #[inline]
    #[track_caller]
    pub fn is_subset(&self, other: &Self) -> bool {
        !words::any(self.bits(), self.bits_of(other), |a, b| a & !b)
    }

    /// Whether every member of `other` is also in this set.
    #[inline]
    #[track_caller]
    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }

    #[inline(always)]
    pub(crate) fn copied(board: &B, words: &[u64]) -> Self {
        let mut set = Self::empty(board);
        set.bits_mut().copy_from_slice(words);
        set
    }

    #[inline(always)]
    pub(crate) fn layout(&self) -> &Layout {
        self.board.slot_layout::<K>()
    }

    #[inline(always)]
    pub(crate) fn bits(&self) -> &[u64] {
        self.words.as_ref()
    }

    #[inline(always)]
    pub(crate) fn bits_mut(&mut self) -> &mut [u64] {
        self.words.as_mut()
    }

    /// The words of another set, once it is known to be of this board.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn bits_of<'a, L: Kind>(&self, other: &'a Set<B, L>) -> &'a [u64] {
        other.on(&self.board).bits()
    }

    /// This set, once it is known to be of that board.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn on(&self, board: &B) -> &Self {
        if *board != self.board {
            mixed(board.spec(), self.board.spec());
        }
        self
    }

    /// Changes an element's word, and says whether the element was a member before.
    #[inline(always)]
    #[track_caller]
    fn update(&mut self, id: Id<B, K>, change: impl Fn(u64, u64) -> u64) -> bool {
        let slot = id.slot_on(&self.board);
        let (word, bit) = (&mut self.bits_mut()[slot / 64], 1 << (slot % 64));
        core::mem::replace(word, change(*word, bit)) & bit != 0
    }
}

#[cold]
#[track_caller]
fn mixed(a: &str, b: &str) -> ! {
    panic!("the sets belong to boards of different shapes: {a}, and {b}")
}

/// These work in a `const`.
impl<B: ConstBoard, K: Kind<Words<B> = [u64; N]>, const N: usize> Set<B, K> {
    /// The set with no members.
    pub const EMPTY: Self = Self { board: B::BOARD, words: [0; N] };

    /// The set of every element of this kind.
    pub const FULL: Self = Self { board: B::BOARD, words: *entries(&Id::<B, K>::LAYOUT.all).first_chunk().unwrap() };

    /// The set of the elements with these indices.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// const CORNERS: CellSet<Square<8>> = CellSet::from_indices(&[0, 7, 56, 63]);
    /// assert_eq!(CORNERS.border().len(), 8);
    /// ```
    ///
    /// # Panics
    /// If an index is not on the board. In a `const` that is a compile error. For indices from outside the program,
    /// use [`Board::id`], which returns an error.
    #[must_use]
    #[track_caller]
    pub const fn from_indices(mut indices: &[usize]) -> Self {
        let mut set = Self::EMPTY;
        while let [index, rest @ ..] = indices {
            (set, indices) = (set.with(Id::new(*index).expect("an index is not on the board")), rest);
        }
        set
    }

    /// This set and one more element.
    #[inline]
    #[must_use]
    pub const fn with(mut self, id: Id<B, K>) -> Self {
        words::set_bit(&mut self.words, Id::<B, K>::LAYOUT.slot(id.index()));
        self
    }
}

impl<B: Board, K: Kind> Clone for Set<B, K> {
    #[inline]
    #[allow(clippy::non_canonical_clone_impl, reason = "only some sets are `Copy`")]
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), words: self.words.clone() }
    }

    #[inline]
    #[allow(clippy::non_canonical_clone_impl, reason = "this reuses a `DynBoard` set's buffer")]
    fn clone_from(&mut self, source: &Self) {
        if self.board != source.board {
            self.board = source.board.clone();
        }
        self.words.clone_from(&source.words);
    }
}

impl<B: Board + Copy, K: Kind<Words<B>: Copy>> Copy for Set<B, K> {}

impl<B: Board, K: Kind> PartialEq for Set<B, K> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && !words::any(self.bits(), other.bits(), |a, b| a ^ b)
    }
}

impl<B: Board, K: Kind> hash::Hash for Set<B, K> {
    #[inline]
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.words.hash(state);
    }
}

impl<B: ConstBoard, K: Kind> Default for Set<B, K> {
    #[inline]
    fn default() -> Self {
        Self::empty(&B::BOARD)
    }
}

impl<B: ConstBoard, K: Kind> From<Id<B, K>> for Set<B, K> {
    #[inline]
    fn from(id: Id<B, K>) -> Self {
        // Every word is written, because indexing one would send a short set through memory.
        let (mut set, slot) = (Self::default(), id.slot_on(&B::BOARD));
        set.bits_mut().iter_mut().enumerate().for_each(|(i, word)| *word = u64::from(i == slot / 64) << (slot % 64));
        set
    }
}

impl<B: ConstBoard, K: Kind> FromIterator<Id<B, K>> for Set<B, K> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Id<B, K>>>(ids: I) -> Self {
        Self::from_ids(&B::BOARD, ids)
    }
}

impl<B: Board, K: Kind> Extend<Id<B, K>> for Set<B, K> {
    #[inline]
    #[track_caller]
    fn extend<I: IntoIterator<Item = Id<B, K>>>(&mut self, ids: I) {
        for id in ids {
            self.insert(id);
        }
    }
}
