//! Flood and bounded reach, each on the kernel that suits the size of the set.

use super::{hubs::Hubs, kernel::Kernel};
use crate::bits::{frontier, raster, shift::or_term, words};
use crate::board::containers::Words;
use crate::board::{Board, Kind, Set};
use crate::tables::terms::Term;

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
        self.reached(within, None)
    }

    /// The part of [`Self::flood`] that is at most that many steps away. For a piece's moves, put its own cell in
    /// `within` too.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn reach(&self, within: &Self, steps: usize) -> Self {
        self.reached(within, Some(steps))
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
        self.spread_densely(within, steps, |front, next| {
            let moved = step(front);
            next.clone_from(&moved.on(&front.board).words);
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
        let (a, b, terms) = (a.on(&self.board), b.on(&self.board), || self.board.relation_terms::<(K, K)>());
        match self.kernel(None, || true) {
            Kernel::Stencil(stencil) if !self.suits_heading() => {
                stencil.joins(self.words.padded(), a.words.padded(), b.words.padded())
            }
            // With no rim to hem a search in, heading pays only on open ground.
            Kernel::Seamed(seamed) if !(self.suits_heading() && raster::is_open(self.bits())) => {
                seamed.joins(self.bits(), [a.words.clone().as_mut(), b.words.clone().as_mut()])
            }
            Kernel::Rotor(rotor) => rotor
                .joins(self.bits(), a.bits(), b.bits(), self.most_whole_steps())
                .unwrap_or_else(|| self.joins_sparsely(terms(), a, b)),
            Kernel::Gather(gather) if self.suits_hubs() && !self.needs_hubs_soon() && !self.has_rows() => {
                let mut reached = a.clone();
                let has_ended =
                    gather.flood(reached.words.padded_mut(), self.words.padded(), self.most_whole_steps(), b.bits());
                !reached.is_disjoint(b) || !has_ended && Hubs::new(self).joins(&reached, b)
            }
            _ if self.suits_hubs() => {
                let has_met = frontier::joins_briefly(terms(), self.layout(), a.bits(), b.bits(), self.bits());
                has_met.unwrap_or_else(|| Hubs::new(self).joins(a, b))
            }
            // Heading for the goal beats a flood, even one that a stencil could take.
            _ if self.suits_frontier() => self.joins_sparsely(terms(), a, b),
            _ => !a.flood(self).is_disjoint(b),
        }
    }

    #[inline(always)]
    #[track_caller]
    fn reached(&self, within: &Self, steps: Option<usize>) -> Self {
        let mut set = self.clone();
        set.spread(within, steps);
        set
    }

    /// Replaces the members by what they reach in `within`.
    #[inline]
    #[track_caller]
    pub(super) fn spread(&mut self, within: &Self, steps: Option<usize>) {
        let (within_bits, all_steps) = (self.bits_of(within), steps.unwrap_or(usize::MAX));
        let some_steps = || steps.unwrap_or_else(|| within.most_whole_steps());
        let terms = || within.board.relation_terms::<(K, K)>();
        // A frontier crosses open ground in about one visit to each word.
        let is_rough = || steps.is_some() || !within.is_large() || !raster::is_open(within_bits);
        let has_ended = match within.kernel(steps, is_rough) {
            Kernel::Stencil(stencil) if B::IS_CONST => {
                return stencil.reach_inline(self.bits_mut(), within_bits, all_steps);
            }
            Kernel::Stencil(stencil) => stencil.reach(self.words.padded_mut(), within.words.padded(), some_steps()),
            Kernel::Gather(gather) if steps.is_some() => {
                return gather.reach(self.words.padded_mut(), within.words.padded(), all_steps);
            }
            Kernel::Gather(gather) => gather.flood(self.words.padded_mut(), within.words.padded(), some_steps(), &[]),
            Kernel::Rotor(rotor) => rotor.reach(self.words.padded_mut(), within.words.padded(), some_steps()),
            Kernel::Seamed(seamed) => seamed.flood(self.bits_mut(), within_bits, some_steps()),
            Kernel::Frontier if steps.is_none() && within.suits_hubs() => {
                frontier::flood_briefly(terms(), self.bits_mut(), within_bits)
            }
            Kernel::Frontier => return self.spread_sparsely(terms(), within, steps),
            Kernel::Folded if steps.is_none() && !within.layout().is_one_plane() && within_bits.len() > 1 => {
                return self.spread_in_place(within);
            }
            Kernel::Folded => {
                let step = |front: &Self, next: &mut _| front.board.write_relatives::<(K, K)>(next, &front.words);
                return *self = self.spread_densely(within, all_steps, step);
            }
        };
        if has_ended || steps.is_some() {
            return;
        }
        if within.suits_hubs() { Hubs::new(within).flood(self) } else { self.spread_sparsely(terms(), within, None) }
    }

    /// A search of the words at the front alone. `terms` must be symmetric.
    pub(super) fn spread_sparsely(&mut self, terms: &[Term], within: &Self, steps: Option<usize>) {
        frontier::spread(terms, self.bits_mut(), within.bits(), steps);
    }

    /// [`Self::joins`] by a frontier. `terms` must be symmetric.
    #[track_caller]
    pub(super) fn joins_sparsely(&self, terms: &[Term], a: &Self, b: &Self) -> bool {
        frontier::joins(terms, self.bits_of(a), self.bits_of(b), self.bits())
    }

    /// Each term goes on from what those before it have reached, so one round takes a path through several planes.
    #[inline]
    fn spread_in_place(&mut self, within: &Self) {
        *self &= within;
        loop {
            let before = self.words.clone();
            within.board.for_each_term::<(K, K)>(
                #[inline(always)]
                |term| {
                    let mut moved: K::Words<B> = Words::zeroed(within.bits().len());
                    or_term(moved.as_mut(), self.bits(), term);
                    for i in term.start..term.start + term.mask.len() {
                        self.bits_mut()[i] |= moved.as_ref()[i] & within.bits()[i];
                    }
                },
            );
            if !words::any(self.bits(), before.as_ref(), |now, before| now ^ before) {
                return;
            }
        }
    }

    /// Breadth-first search on whole sets. `step` overwrites its buffer with where the front can go.
    #[inline]
    #[track_caller]
    fn spread_densely(&self, within: &Self, steps: usize, mut step: impl FnMut(&Self, &mut K::Words<B>)) -> Self {
        let mut front = self & within;
        let mut rest = within ^ &front;
        let mut next: K::Words<B> = Words::zeroed(front.bits().len());
        for _ in 0..steps {
            step(&front, &mut next);
            front.words.clone_from(&next);
            front.words.combine(&rest.words, |next, rest| next & rest);
            if front.is_empty() {
                break;
            }
            rest.words.combine(&front.words, |rest, front| rest ^ front);
        }
        rest ^ within
    }
}
