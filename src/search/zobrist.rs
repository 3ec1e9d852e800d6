//! Zobrist hashing: a position's hash is the exclusive or of a key for each thing on it.

use alloc::vec::Vec;
use core::{marker::PhantomData, ops};

use super::Symmetries;
use crate::bits::random::mix;
use crate::board::{Board, Cells, Id, Kind, Set};

/// A key for each element in each of some states, such as a black or a white stone.
///
/// A key depends on the kind, the index and the state alone. It is the same on every platform and in every release, and
/// no two are equal.
///
/// ```
/// use bitlattice::{prelude::*, search::Zobrist};
///
/// let keys = Zobrist::new(&Square::<9>, 2);
/// let (mut black, white) = (CellSet::from_indices(&[3]), CellSet::from_indices(&[4]));
/// let mut hash = keys.hash([&black, &white]);
///
/// let tengen = Square.cell(40)?;
/// black.insert(tengen);
/// hash ^= keys.key(tengen, 0);
/// assert_eq!(hash, keys.hash([&black, &white]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// A method panics if it is given a state beyond those asked for, or something of a `DynBoard` of another shape.
#[derive(Clone, Debug)]
pub struct Zobrist<B: Board, K: Kind = Cells, H = u64> {
    board: B,
    /// By state, and then by index.
    keys: Vec<H>,
    kind: PhantomData<K>,
}

/// Keys that hash a position under every symmetry of a group at once. Make them with [`Zobrist::symmetric`].
pub type SymmetricZobrist<B, K = Cells> = Zobrist<B, K, SymmetricHash>;

/// `family` is the kind of element, or 3 for a spare key.
const fn key(family: u64, state: u16, index: u32) -> u64 {
    mix(mix(family << 48 | (state as u64) << 32 | index as u64))
}

impl<B: Board, K: Kind> Zobrist<B, K> {
    /// The keys of a board's elements in states `0..states`.
    pub fn new(board: &B, states: u16) -> Self {
        Self::from_fn(board, states, |id, state| key(K::ELEMENT as u64, state, id.index() as u32))
    }

    /// One of the keys that belong to no element, for such things as whose turn it is.
    #[must_use]
    pub const fn spare(&self, number: u32) -> u64 {
        key(3, 0, number)
    }
}

impl<B: Board, K: Kind> SymmetricZobrist<B, K> {
    /// The keys of a board's elements in states `0..states`, under each member of a group.
    ///
    /// ```
    /// use bitlattice::{prelude::*, search::Zobrist};
    ///
    /// let keys = Zobrist::symmetric(&Symmetries::new(&Square::<9>), 1);
    /// let [a, b] = [0, 80].map(|corner| keys.hash([&CellSet::from_indices(&[corner])]));
    /// assert!(a.plain() != b.plain() && a.invariant() == b.invariant());
    /// ```
    #[must_use]
    pub fn symmetric(group: &Symmetries<B>, states: u16) -> Self {
        // The members are repeated to fill the hash, which leaves its least value as it is.
        let permutations: Vec<_> = group.iter().map(|symmetry| symmetry.permutation::<K>()).cycle().take(12).collect();
        Self::from_fn(&group.whole.board, states, |id, state| {
            SymmetricHash(core::array::from_fn(|i| key(K::ELEMENT as u64, state, permutations[i][id.index()])))
        })
    }
}

impl<B: Board, K: Kind, H: Copy + Default + ops::BitXor<Output = H>> Zobrist<B, K, H> {
    fn from_fn(board: &B, states: u16, key: impl Fn(Id<B, K>, u16) -> H) -> Self {
        let keys =
            (0..states).flat_map(|state| board.ids().map(move |id| (id, state))).map(|(id, state)| key(id, state));
        Self { board: board.clone(), keys: keys.collect(), kind: PhantomData }
    }

    /// The key to toggle when an element enters or leaves a state.
    #[inline]
    #[track_caller]
    pub fn key(&self, id: Id<B, K>, state: u16) -> H {
        self.keys[usize::from(state) * self.board.slot_layout::<K>().count + id.index_on(&self.board)]
    }

    /// The hash of a position, given as the elements in state 0, those in state 1, and so on.
    #[inline]
    #[track_caller]
    pub fn hash<'a>(&self, sets: impl IntoIterator<Item = &'a Set<B, K>>) -> H {
        let of_set = |hash, (state, set): (u16, &Set<B, K>)| {
            set.on(&self.board).iter_unordered().fold(hash, |hash, id| hash ^ self.key(id, state))
        };
        (0..).zip(sets).fold(H::default(), of_set)
    }
}

/// The hashes of all the images of a position under a group. Update it with `^`, as a plain hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SymmetricHash([u64; 12]);

impl SymmetricHash {
    /// The hash of the position itself, as [`Zobrist::new`]'s keys give it.
    #[inline]
    #[must_use]
    pub fn plain(&self) -> u64 {
        self.0[0]
    }

    /// A hash that all the images share. It is the least of theirs, mixed again so that its bits are uniform.
    #[inline]
    #[must_use]
    pub fn invariant(&self) -> u64 {
        mix(self.0.into_iter().fold(u64::MAX, u64::min))
    }
}

impl ops::BitXor for SymmetricHash {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(core::array::from_fn(|i| self.0[i] ^ other.0[i]))
    }
}

impl ops::BitXorAssign for SymmetricHash {
    #[inline]
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}
