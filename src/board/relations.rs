//! Relations applied to a whole set at once.

use super::kind::{AmongCells, Relation};
use super::storage::Coordinate;
use super::{Board, CellSet, EdgeSet, Kind, Set, VertexSet};
use crate::bits::shift::{meet, or_term, or_terms};
use crate::bits::words::{MOST_DENSE_WORDS, Ones};
use crate::lattice::Direction;
use crate::tables::{DIAGONALS, SURROUNDING, lookup::number};

impl<B: Board, K: Kind> Set<B, K> {
    /// Everything that a member is related to: any of [`Board`]'s nine relations, for code that is generic over kinds.
    #[inline]
    #[must_use]
    pub fn relatives<T: Kind>(&self) -> Set<B, T> {
        self.apply::<(K, T)>()
    }

    /// Everything that at least two members are related to. The result's type says which kind.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let inland: EdgeSet<Catan> = CellSet::FULL.shared_relatives();
    /// assert_eq!(!inland, Catan.rim());
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn shared_relatives<T: Kind>(&self) -> Set<B, T> {
        let mut twice = Set::<B, T>::empty(&self.board);
        self.board.write_shared_relatives::<(K, T)>(&mut twice.words, &self.words);
        twice
    }

    #[inline(always)]
    fn apply<R: Relation<From = K>>(&self) -> Set<B, R::To> {
        let mut relatives = Set::<B, R::To>::empty(&self.board);
        self.board.write_relatives::<R>(&mut relatives.words, &self.words);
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

    /// Whether some member is adjacent to one of `other`.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn touches(&self, other: &Self) -> bool {
        if B::IS_CONST || self.bits().len() <= MOST_DENSE_WORDS {
            return !self.neighbours().is_disjoint(other);
        }
        // Within one set, each step down is a step up from its other end.
        let terms = self.board.relation_terms::<(K, K)>();
        meet(self.bits_of(other), self.bits(), &terms[if core::ptr::eq(self, other) { terms.len() / 2 } else { 0 }..])
    }

    /// Every member moved by one cell, across a side or through a corner. Those that would leave the board are dropped.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let pawns = CellSet::<Square<3>>::from_indices(&[0, 5]);
    /// assert_eq!(pawns.shift(SquareSide::E), CellSet::from_indices(&[1]));
    /// ```
    ///
    /// # Panics
    /// If `direction` belongs to the other lattice.
    #[inline(always)]
    #[must_use]
    #[track_caller]
    pub fn shift(&self, direction: impl Into<Direction>) -> Self {
        let (direction, mut moved) = (direction.into().index_on(self.board.lattice()), Self::empty(&self.board));
        if let Some(nudge) = self.board.step_nudge::<K>(direction) {
            nudge.apply(moved.bits_mut(), self.bits());
            return moved;
        }
        match self.board.step_terms::<K>(direction) {
            [term] if B::IS_CONST => or_term(moved.bits_mut(), self.bits(), term),
            terms => or_terms(moved.bits_mut(), self.bits(), terms),
        }
        moved
    }
}

impl<B: Board> CellSet<B> {
    /// Every cell that is diagonal to a member.
    ///
    /// ```text
    /// . . . .      X . X .
    /// . X . .  ->  . . . .
    /// . . . .      X . X .
    /// ```
    #[inline]
    #[must_use]
    pub fn diagonals(&self) -> Self {
        self.apply::<AmongCells<DIAGONALS>>()
    }

    /// Every cell that is adjacent or diagonal to a member: a square's eight neighbours, or twelve around a hex.
    ///
    /// With it, growing is `set.surrounding() | set`, the border is `set.surrounding() - set`, and shrinking is
    /// `set - (!set).surrounding()`. As a step, it gives floods and components by eight neighbours.
    #[inline]
    #[must_use]
    pub fn surrounding(&self) -> Self {
        self.apply::<AmongCells<SURROUNDING>>()
    }

    /// The least and the greatest of each coordinate, if there are members. On a square board these are the top left
    /// and bottom right of the enclosing rectangle.
    #[must_use]
    pub fn bounds(&self) -> Option<[B::Coord; 2]> {
        let (layout, bits, frame) = (self.layout(), self.bits(), self.board.page_frame());
        let [top, bottom] = [self.first()?, self.last()?].map(|cell| number(layout.row_of[cell.index()]));
        // Neither coordinate turns back along a row, so only its first and last members count.
        let spans = (top..bottom + 1).filter(|&row| layout.rows[row].len > 0).filter_map(|row| {
            let mut members = Ones::within(bits, layout.rows[row].slots());
            let first = members.next(bits)?;
            let last = members.next_back(bits).unwrap_or(first);
            let (a, b) = (layout.site_in_row(frame, row, first), layout.site_in_row(frame, row, last));
            Some([(a.q, a.r.min(b.r)), (b.q, a.r.max(b.r))])
        });
        let corners = spans.reduce(|[least, most], [low, high]| {
            [(least.0.min(low.0), least.1.min(low.1)), (most.0.max(high.0), most.1.max(high.1))]
        });
        Some(corners?.map(|(q, r)| Coordinate::on(self.board.lattice(), q as i32, r as i32)))
    }
}
