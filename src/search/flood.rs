//! Flood and bounded reach, each on the kernel that suits the size of the set.

use crate::bits::frontier::{self, Frontier};
use crate::bits::{stencil::MOST_TWIN_WORDS, stencil::Stencil, words};
use crate::board::containers::Words;
use crate::board::{Board, Kind, Set};
use crate::tables::{layout::Layout, terms::Term};

/// Up to this many words, a step of the whole set is cheaper than keeping track of the words at its front.
const MOST_DENSE_WORDS: usize = 32;

/// On more words that is still so for this many steps, since the front of so short a search is not yet thin.
const MOST_GATHERED_STEPS: usize = 32;

/// On fewer words, a rotor takes all of a torus's terms as fast as a stencil takes a few.
const FEWEST_SEAMED_WORDS: usize = 3;

/// With more rows than this, a flood takes too many whole steps to cross the board.
const MOST_STEPPED_ROWS: usize = 256;

impl<B: Board, K: Kind> Set<B, K> {
    /// Everything that can be reached from these members by steps between neighbours, without leaving `within`.
    /// Members outside `within` reach nothing, not even themselves.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let stones = CellSet::<Square<3>>::from_indices(&[0, 1, 4, 8]);
    /// let group = CellSet::from_indices(&[0]).flood(&stones);
    /// assert_eq!(group, CellSet::from_indices(&[0, 1, 4]));
    /// ```
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn flood(&self, within: &Self) -> Self {
        self.clone().spread(within, None)
    }

    /// The part of [`Self::flood`] that is at most that many steps away. For a piece's moves, put its own cell in
    /// `within` too.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn reach(&self, within: &Self, steps: usize) -> Self {
        self.clone().spread(within, Some(steps))
    }

    /// [`Self::flood`] with moves of your own. `step` gives where a set's members can go in one move.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// // Along one player's roads, from one end of them.
    /// let roads = EdgeSet::<Catan>::from_indices(&[0, 1, 2, 71]);
    /// let start = VertexSet::from_indices(&[3]);
    /// let reached = start.flood_by(&VertexSet::FULL, |at| (at.edges() & roads).vertices());
    /// assert_eq!(reached, VertexSet::from_indices(&[0, 1, 3, 4]));
    /// ```
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn flood_by(&self, within: &Self, step: impl FnMut(&Self) -> Self) -> Self {
        self.reach_by(within, usize::MAX, step)
    }

    /// [`Self::reach`] with moves of your own. `step` gives where a set's members can go in one move.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn reach_by(&self, within: &Self, steps: usize, mut step: impl FnMut(&Self) -> Self) -> Self {
        self.clone().spread_densely(within, steps, |front, next| {
            let moved = step(front);
            next.copy_from_slice(front.bits_of(&moved));
        })
    }

    /// Whether a path of members leads from an element of `a` to one of `b`. A member that is in both is such a path.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let hex = Rhombus::<3>;
    /// let black = CellSet::from_indices(&[2, 4, 6]);
    /// assert!(black.joins(&hex.side(BoardSide::Top), &hex.side(BoardSide::Bottom)));
    /// ```
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn joins(&self, a: &Self, b: &Self) -> bool {
        let by_flood = || !a.flood(self).is_disjoint(b);
        if let Some(stencil) = self.board.search_stencil::<(K, K)>().filter(|_| self.bits().len() <= MOST_TWIN_WORDS) {
            stencil.joins(self.bits(), self.bits_of(a), self.bits_of(b))
        } else if let Some(seamed) = self.board.seamed_stencil::<K>() {
            let (mut front, mut rest) = (a.on(&self.board).words.clone(), self.words.clone());
            seamed.flood(front.as_mut(), rest.as_mut(), Some(self.bits_of(b)))
        } else if let Some(rotor) = self.board.relation_rotor::<(K, K)>().filter(|_| !self.has_long_lines()) {
            rotor.joins(self.bits(), self.bits_of(a), self.bits_of(b))
        } else if B::IS_CONST && !self.is_large() {
            // A frontier allocates, which a small built-in board's set must not.
            by_flood()
        } else {
            let terms = self.board.relation_terms::<(K, K)>();
            let suits_whole_steps = || !frontier::has_rows(terms) && self.board.relation_gather::<(K, K)>().is_some();
            self.joins_sparsely(
                terms,
                a,
                b,
                |front, goal| if suits_whole_steps() { by_flood() } else { front.flood(goal) },
            )
        }
    }

    #[inline(always)]
    pub(super) fn is_large(&self) -> bool {
        self.bits().len() > MOST_DENSE_WORDS
    }

    /// A frontier is slow where a path must keep changing planes.
    #[inline(always)]
    fn suits_whole_steps(&self, steps: Option<usize>) -> bool {
        // Whole steps skip the words that are far from the front, but on a torus none is.
        let can_skip = self.layout().wrap.is_none() || self.bits().len() <= 4 * MOST_DENSE_WORDS;
        let is_short = steps.is_some_and(|steps| steps <= MOST_GATHERED_STEPS);
        !self.is_large() || !self.layout().is_one_plane() || is_short && can_skip
    }

    /// Whether a row takes over a word, or there are very many. A frontier follows such lines a word at a time.
    #[inline(always)]
    fn has_long_lines(&self) -> bool {
        let Layout { count, height, rows, .. } = self.layout();
        *count >= 64 * rows.len() || *height > MOST_STEPPED_ROWS
    }

    #[inline]
    #[track_caller]
    pub(super) fn spread(mut self, within: &Self, steps: Option<usize>) -> Self {
        let within_bits = self.bits_of(within);
        if !B::IS_CONST && steps.is_none() && within_bits.len() > 1 && self.has_long_lines() {
            self.spread_sparsely(within.board.relation_terms::<(K, K)>(), within, None)
        } else if let Some(stencil) = within.board.search_stencil::<(K, K)>() {
            let reach = if B::IS_CONST { Stencil::reach_inline } else { Stencil::reach };
            reach(stencil, self.bits_mut(), within_bits, steps.unwrap_or(usize::MAX));
            self
        } else if let (None, FEWEST_SEAMED_WORDS.., Some(seamed)) =
            (steps, within_bits.len(), within.board.seamed_stencil::<K>())
        {
            let mut rest = within.clone();
            seamed.flood(self.bits_mut(), rest.bits_mut(), None);
            rest ^ within
        } else if let Some(rotor) = within.board.relation_rotor::<(K, K)>() {
            rotor.reach(self.bits_mut(), within_bits, steps.unwrap_or(usize::MAX));
            self
        } else if self.suits_whole_steps(steps)
            && let Some(gather) = within.board.relation_gather::<(K, K)>()
        {
            // A flood that takes more steps than this has shown itself to be winding.
            let most = steps.unwrap_or(4 * self.bits().len().clamp(16, 64));
            if gather.reach(self.bits_mut(), within_bits, most) || steps.is_some() {
                return self;
            }
            self.spread_sparsely(within.board.relation_terms::<(K, K)>(), within, None)
        } else if self.is_large() {
            self.spread_sparsely(within.board.relation_terms::<(K, K)>(), within, steps)
        } else {
            let step = |front: &Self, next: &mut [u64]| front.board.write_relatives::<(K, K)>(next, front.bits());
            self.spread_densely(within, steps.unwrap_or(usize::MAX), step)
        }
    }

    /// A search of the words at the front alone. `terms` must be symmetric.
    pub(super) fn spread_sparsely(mut self, terms: &[Term], within: &Self, steps: Option<usize>) -> Self {
        let mut rest = within.clone();
        frontier::spread(terms, self.bits_mut(), within.bits(), rest.bits_mut(), steps);
        rest ^ within
    }

    /// Searches from the smaller of two sets, and heads for the other. If that leads nowhere soon, `finish` is given
    /// the front and its goal. `terms` must be symmetric.
    #[track_caller]
    pub(super) fn joins_sparsely(
        &self,
        terms: &[Term],
        a: &Self,
        b: &Self,
        finish: impl FnOnce(Frontier<'_>, &[u64]) -> bool,
    ) -> bool {
        let [start, goal] = if a.len() <= b.len() { [a, b] } else { [b, a] }.map(|end| self.bits_of(end));
        let backward = words::ones(goal).next() < words::ones(start).next();
        let mut rest = self.clone();
        let mut front = Frontier::new(terms, start, self.bits(), rest.bits_mut());
        front.head_for(goal, backward).unwrap_or_else(|| finish(front, goal))
    }

    /// Breadth-first search on whole sets. `step` overwrites its buffer with where the front can go.
    #[inline]
    #[track_caller]
    fn spread_densely(self, within: &Self, steps: usize, mut step: impl FnMut(&Self, &mut [u64])) -> Self {
        let mut front = self & within;
        let mut rest = within ^ &front;
        let mut next: K::Words<B> = Words::zeroed(front.bits().len());
        for _ in 0..steps {
            step(&front, next.as_mut());
            front.bits_mut().copy_from_slice(next.as_ref());
            words::combine(front.bits_mut(), rest.bits(), |next, rest| next & rest);
            if front.is_empty() {
                break;
            }
            words::combine(rest.bits_mut(), front.bits(), |rest, front| rest ^ front);
        }
        rest ^ within
    }
}
