//! Relations applied to a whole set at once.

use super::{Board, CellSet, EdgeSet, Kind, Set, VertexSet};
use crate::bits::shift::{or_term, or_terms};
use crate::lattice::Side;

impl<B: Board, K: Kind> Set<B, K> {
    /// Everything that a member is related to: any of [`Board`]'s nine relations, for code that is generic over kinds.
    #[inline]
    #[must_use]
    pub fn relatives<T: Kind>(&self) -> Set<B, T> {
        let mut relatives = Set::<B, T>::empty(&self.board);
        self.board.write_relatives::<K, T>(relatives.bits_mut(), self.bits());
        relatives
    }

    /// The cells beside these edges, around these vertices, or next to these cells.
    #[inline]
    #[must_use]
    pub fn cells(&self) -> CellSet<B> {
        self.relatives()
    }

    /// The sides of these cells, the edges that end at these vertices, or those next to these edges.
    #[inline]
    #[must_use]
    pub fn edges(&self) -> EdgeSet<B> {
        self.relatives()
    }

    /// The corners of these cells, the ends of these edges, or the vertices next to these vertices.
    #[inline]
    #[must_use]
    pub fn vertices(&self) -> VertexSet<B> {
        self.relatives()
    }

    /// Every element that is adjacent to a member, whether or not it is one itself.
    #[inline]
    #[must_use]
    pub fn neighbours(&self) -> Self {
        self.relatives()
    }

    /// The members and their neighbours.
    ///
    /// ```text
    /// . . . .      . X . .
    /// . X . .  ->  X X X .
    /// . . . .      . X . .
    /// ```
    #[inline]
    #[must_use]
    pub fn grow(&self) -> Self {
        self.neighbours() | self
    }

    /// The members whose neighbours are all members. The outside of the board is nobody's neighbour, so the full set
    /// does not shrink; subtract [`Board::rim`] if it should.
    ///
    /// ```text
    /// X X X .      X X . .
    /// X X X .  ->  X X . .
    /// X X . .      X . . .
    /// ```
    #[inline]
    #[must_use]
    pub fn shrink(&self) -> Self {
        !(!self).grow()
    }

    /// The neighbours that are not members: for a group of Go stones, where its liberties can be.
    ///
    /// ```text
    /// . . . .      . X X .
    /// . X X .  ->  X . . X
    /// . . . .      . X X .
    /// ```
    #[inline]
    #[must_use]
    pub fn border(&self) -> Self {
        self.neighbours() - self
    }

    /// Every member moved by one cell, across that side. Those that would leave the board are dropped.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let pawns = CellSet::<Square<3>>::from_indices(&[0, 5]);
    /// assert_eq!(pawns.shift(SquareSide::E), CellSet::from_indices(&[1]));
    /// ```
    ///
    /// # Panics
    /// If `side` belongs to the other lattice.
    #[inline(always)]
    #[must_use]
    #[track_caller]
    pub fn shift(&self, side: impl Into<Side>) -> Self {
        let terms = self.board.step_terms::<K>(side.into().index_on(self.board.lattice()));
        let mut moved = Self::empty(&self.board);
        match terms {
            [term] if B::IS_CONST => or_term(moved.bits_mut(), self.bits(), term),
            _ => or_terms(moved.bits_mut(), self.bits(), terms),
        }
        moved
    }
}
