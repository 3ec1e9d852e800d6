//! Which kernel suits a search of a set.

use crate::bits::words::{MOST_DENSE_WORDS, MOST_INLINE_WORDS};
use crate::bits::{frontier, gather::Gather, rotor::Rotor, seams::Seamed, stencil::Stencil};
use crate::board::{Board, Kind, Set, Vertices};
use crate::lattice::Element;

/// Above this many words, a frontier that heads for its goal is faster than whole steps from both ends.
const MOST_UNAIMED_WORDS: usize = 16;

/// On a large set, whole steps are still the cheapest for this many, since the front of so short a search is not yet thin.
const FEW_STEPS: usize = 32;

/// With more rows than this, a flood takes too many whole steps to cross the board.
const MOST_STEPPED_ROWS: usize = 128;

/// Whole steps take all of each row near the front, which for longer rows than this is mostly wasted.
const LONGEST_STEPPED_ROW: usize = 768;

/// Whole steps copy the set, which above so many words takes longer than a frontier's short search of one plane.
const MOST_STEPPED_WORDS: usize = 512;

/// With several planes, whole steps beat a frontier up to so many words, however far they may go.
const MOST_PLANED_WORDS: usize = 1024;

/// With several planes, so many whole steps take about as long as hubs do. They cross a board of so many rows and columns.
const MOST_HUBLESS_STEPS: usize = 48;

/// On a larger board, a flood takes only enough to end if its group is small.
const TRIAL_STEPS: usize = 6;

/// A way to search by steps between neighbours.
pub(super) enum Kernel<'a> {
    Stencil(&'a Stencil),
    Seamed(&'a Seamed),
    Rotor(&'a Rotor),
    Gather(&'a Gather),
    Frontier,
    /// Each step is a const board's own code.
    Folded,
}

impl<B: Board, K: Kind> Set<B, K> {
    /// The kernel for a search of at most so many steps. A stencil takes only ground that `is_rough`.
    #[inline(always)]
    pub(super) fn kernel(&self, steps: Option<usize>, is_rough: impl Fn() -> bool) -> Kernel<'_> {
        let board = &self.board;
        // A frontier floods a set that needs a broad stencil as fast, and starts sooner.
        let suits = |stencil: &&Stencil| (steps.is_some() || !stencil.is_broad()) && is_rough();
        if let Some(stencil) = board.search_stencil::<(K, K)>().filter(suits) {
            Kernel::Stencil(stencil)
        } else if steps.is_none() && self.has_long_lines() && self.may_allocate() {
            Kernel::Frontier
        } else if let (None, Some(seamed)) = (steps, board.seamed_stencil::<K>().filter(|_| is_rough())) {
            Kernel::Seamed(seamed)
        } else if let Some(rotor) = board.relation_rotor::<(K, K)>() {
            Kernel::Rotor(rotor)
        } else if self.suits_whole_steps(steps)
            && let Some(gather) = board.relation_gather::<(K, K)>()
        {
            Kernel::Gather(gather)
        } else if self.is_large() {
            Kernel::Frontier
        } else {
            Kernel::Folded
        }
    }

    #[inline(always)]
    pub(super) fn is_large(&self) -> bool {
        self.bits().len() > MOST_DENSE_WORDS
    }

    /// Floods of shorter sets must not.
    #[inline(always)]
    pub(super) fn may_allocate(&self) -> bool {
        if B::IS_CONST { self.is_large() } else { self.bits().len() > MOST_INLINE_WORDS }
    }

    /// On a short set it repays its set-up only where it can follow long rows.
    #[inline(always)]
    pub(super) fn suits_frontier(&self) -> bool {
        self.may_allocate() || self.has_long_rows() && self.has_rows()
    }

    /// Whether a search that has shown itself to be long is finished on one plane.
    #[inline(always)]
    pub(super) fn suits_hubs(&self) -> bool {
        K::ELEMENT != Element::Cell && !self.layout().is_one_plane() && self.may_allocate()
    }

    /// Whether only a search of a small group would end by whole steps before hubs are set up.
    #[inline(always)]
    pub(super) fn needs_hubs_soon(&self) -> bool {
        let layout = self.layout();
        // The hubs of a torus have more terms, and take longer.
        let side = MOST_HUBLESS_STEPS + if self.board.is_torus() { MOST_HUBLESS_STEPS / 4 } else { 0 };
        self.suits_hubs() && (layout.height > side || layout.count > side * layout.rows.len())
    }

    /// Each term takes about as long to put into the hubs' as a few words do to label.
    #[inline(always)]
    pub(super) fn suits_count_of_hubs(&self) -> bool {
        let words = if K::ELEMENT == Element::Edge { 2 } else { 5 };
        self.suits_hubs() && self.bits().len() > words * self.board.relation_terms::<(Vertices, Vertices)>().len()
    }

    /// Whether a search between two ends can gain by heading from one to the other.
    #[inline(always)]
    pub(super) fn suits_heading(&self) -> bool {
        !B::IS_CONST && self.bits().len() > MOST_UNAIMED_WORDS || self.has_long_lines()
    }

    /// A flood that takes more whole steps than this has shown itself to be long or winding, and a frontier or hubs finish it.
    #[inline(always)]
    pub(super) fn most_whole_steps(&self) -> usize {
        if !self.suits_frontier() {
            usize::MAX
        } else if !self.may_allocate() {
            // So much ends a flood of sparse ground, for less than it costs to set a frontier up.
            4
        } else if self.suits_hubs() {
            if self.needs_hubs_soon() { TRIAL_STEPS } else { MOST_HUBLESS_STEPS }
        } else if self.has_long_lines() {
            FEW_STEPS
        } else {
            // Random ground seldom takes so many.
            (8 * self.bits().len()).clamp(128, 256)
        }
    }

    /// A frontier is slow where a path must keep changing planes.
    #[inline(always)]
    fn suits_whole_steps(&self, steps: Option<usize>) -> bool {
        let (layout, words) = (self.layout(), self.bits().len());
        let is_short = steps.is_some_and(|steps| steps <= FEW_STEPS);
        match (layout.is_one_plane(), is_short) {
            _ if !self.is_large() => true,
            (true, true) => words <= MOST_STEPPED_WORDS && layout.count <= LONGEST_STEPPED_ROW * layout.height,
            (true, false) => false,
            (false, true) => true,
            (false, false) => words <= MOST_PLANED_WORDS,
        }
    }

    /// Whether a frontier gains by following lines a word at a time: if a row takes over a word, or there are very many.
    #[inline(always)]
    fn has_long_lines(&self) -> bool {
        let layout = self.layout();
        // Where no step leads along a row, its length counts only as the number of rows does.
        self.has_long_rows() && (layout.count > MOST_STEPPED_ROWS * layout.rows.len() || self.has_rows())
            || !B::IS_CONST && self.may_allocate() && layout.height > MOST_STEPPED_ROWS
    }

    #[inline(always)]
    pub(super) fn has_rows(&self) -> bool {
        frontier::has_rows(self.board.relation_terms::<(K, K)>())
    }

    #[inline(always)]
    fn has_long_rows(&self) -> bool {
        !B::IS_CONST && self.layout().count >= 64 * self.layout().rows.len()
    }
}
