//! A value for every element of one kind.

use core::{fmt, hash, ops, slice};

use super::containers::Array;
use super::entries::Entries;
use super::{Board, Cells, ConstBoard, Edges, Id, Kind, Set, Vertices, WrongLength};

/// A value for every cell, edge or vertex, in index order. On a built-in board it is a plain array, and is `Copy` if
/// its values are.
///
/// ```
/// use bitlattice::prelude::*;
///
/// let mut hexes = VertexMap::from_fn(&Catan, |vertex| Catan.cells_of(vertex).len());
/// assert_eq!(hexes.select(|&count| count == 3).len(), 24);
///
/// hexes[Catan.vertex(0)?] = 0;
/// assert_eq!(hexes.values()[..4], [0, 1, 1, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A map is `Send` and `Sync` if its values are. Code that is generic over the board has to say so:
///
/// ```
/// use bitlattice::prelude::*;
///
/// fn total<B: Board>(map: &CellMap<B, u32>) -> u32
/// where
///     CellMap<B, u32>: Sync,
/// {
///     std::thread::scope(|scope| scope.spawn(|| map.values().iter().sum()).join().unwrap())
/// }
/// assert_eq!(total(&CellMap::filled(&Catan, 2)), 38);
/// ```
///
/// # Panics
/// Indexing panics on an id of a [`DynBoard`](crate::DynBoard) of another shape.
pub struct Map<B: Board, K: Kind, T> {
    board: B,
    values: K::Array<B, T>,
}

/// A value for every cell.
pub type CellMap<B, T> = Map<B, Cells, T>;
/// A value for every edge.
pub type EdgeMap<B, T> = Map<B, Edges, T>;
/// A value for every vertex.
pub type VertexMap<B, T> = Map<B, Vertices, T>;

impl<B: Board, K: Kind, T> Map<B, K, T> {
    /// The map that holds `value` everywhere.
    #[inline]
    pub fn filled(board: &B, value: T) -> Self
    where
        T: Clone,
    {
        Self { board: board.clone(), values: Array::filled(board.slot_layout::<K>().count, value) }
    }

    /// The map of what `value` gives for each element, asked in index order.
    #[inline]
    pub fn from_fn(board: &B, mut value: impl FnMut(Id<B, K>) -> T) -> Self {
        let values = Array::from_fn(board.slot_layout::<K>().count, |index| value(Id::on(board, index as u32)));
        Self { board: board.clone(), values }
    }

    /// The map of these values, in index order.
    ///
    /// # Errors
    /// If there is not exactly one for each element.
    pub fn from_slice(board: &B, values: &[T]) -> Result<Self, WrongLength>
    where
        T: Clone,
    {
        WrongLength::check(board.ids::<K>().len(), values.len())?;
        Ok(Self::from_items(board, values, T::clone))
    }

    /// A value for each item of a list that is in index order.
    #[inline]
    pub(crate) fn from_items<U>(board: &B, items: &[U], value: impl FnMut(&U) -> T) -> Self {
        Self { board: board.clone(), values: Array::from_items(items, value) }
    }

    /// The board that the elements belong to.
    #[inline]
    pub fn board(&self) -> &B {
        &self.board
    }

    /// The values, in index order.
    #[inline]
    pub fn values(&self) -> &[T] {
        self.values.as_ref()
    }

    /// The values, in index order.
    #[inline]
    pub fn values_mut(&mut self) -> &mut [T] {
        self.values.as_mut()
    }

    /// The values, in index order.
    #[inline]
    pub fn into_values(self) -> impl Iterator<Item = T> {
        self.values.into_iter()
    }

    /// Each element with its value, in index order.
    #[inline]
    pub fn iter(&self) -> Entries<B, K, slice::Iter<'_, T>> {
        Entries::new(&self.board, self.values().iter())
    }

    /// Each element with its value, in index order.
    #[inline]
    pub fn iter_mut(&mut self) -> Entries<B, K, slice::IterMut<'_, T>> {
        Entries::new(&self.board, self.values.as_mut().iter_mut())
    }

    /// The map of what `change` makes of each value.
    #[inline]
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Map<B, K, U> {
        Map::from_items(&self.board, self.values(), change)
    }

    /// The set of the elements whose values pass a test.
    #[inline]
    pub fn select(&self, test: impl FnMut(&T) -> bool) -> Set<B, K> {
        Set::from_answers(&self.board, |indices| self.values()[indices].iter(), test)
    }

    /// The values, once the map is known to be of that board.
    #[inline]
    #[track_caller]
    pub(crate) fn values_on(&self, board: &B) -> &[T] {
        Id::<B, K>::on(board, 0).index_on(&self.board);
        self.values()
    }
}

impl<B: Board, K: Kind, T> IntoIterator for Map<B, K, T> {
    type Item = (Id<B, K>, T);
    type IntoIter = Entries<B, K, <K::Array<B, T> as IntoIterator>::IntoIter>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        Entries::new(&self.board, self.values.into_iter())
    }
}

impl<'a, B: Board, K: Kind, T> IntoIterator for &'a Map<B, K, T> {
    type Item = (Id<B, K>, &'a T);
    type IntoIter = Entries<B, K, slice::Iter<'a, T>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, B: Board, K: Kind, T> IntoIterator for &'a mut Map<B, K, T> {
    type Item = (Id<B, K>, &'a mut T);
    type IntoIter = Entries<B, K, slice::IterMut<'a, T>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<B: Board, K: Kind, T> ops::Index<Id<B, K>> for Map<B, K, T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, id: Id<B, K>) -> &T {
        &self.values.as_ref()[id.index_on(&self.board)]
    }
}

impl<B: Board, K: Kind, T> ops::IndexMut<Id<B, K>> for Map<B, K, T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, id: Id<B, K>) -> &mut T {
        &mut self.values.as_mut()[id.index_on(&self.board)]
    }
}

impl<B: Board, K: Kind, T: Clone> Clone for Map<B, K, T> {
    #[inline]
    #[allow(clippy::non_canonical_clone_impl, reason = "only some maps are `Copy`")]
    fn clone(&self) -> Self {
        self.map(T::clone)
    }
}

impl<B: Board + Copy, K: Kind<Array<B, T>: Copy>, T: Copy> Copy for Map<B, K, T> {}

impl<B: ConstBoard, K: Kind, T: Default> Default for Map<B, K, T> {
    #[inline]
    fn default() -> Self {
        Self::from_fn(&B::BOARD, |_| T::default())
    }
}

impl<B: Board, K: Kind, T: PartialEq> PartialEq for Map<B, K, T> {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.values() == other.values()
    }
}

impl<B: Board, K: Kind, T: Eq> Eq for Map<B, K, T> {}

impl<B: Board, K: Kind, T: hash::Hash> hash::Hash for Map<B, K, T> {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.values().hash(state);
    }
}

/// Draws the values where their elements lie.
impl<B: Board, K: Kind, T: fmt::Debug> fmt::Debug for Map<B, K, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        super::draw::draw(f, &self.board, |id| alloc::format!("{:?}", self[id]))
    }
}
