//! A board's distances and shortest paths: by steps of whole sets while those beat a queue, and then by the queue.

use alloc::vec::Vec;

use super::reached::{Retrace, distinct_sources};
use super::{BoardGraph, Graph, Path, Reached, Walls};
use crate::bits::layers::{Layers, Step};
use crate::bits::words;
use crate::board::{Board, Id, Kind, Set};
use crate::{lattice::Element, tables::compile::lazily};

/// Up to so many words, whole steps beat a queue on most ground.
const MOST_LAYERED_WORDS: usize = 64;

/// Up to so many, they are worth a try on a set that has so many sixteenths of the board.
const MOST_HALF_FULL_WORDS: usize = 256;
const NEARLY_HALF: usize = 7;

/// Up to so many, they win where fronts are thick.
const MOST_CONNECTED_WORDS: usize = 4096;

/// From about so many sixteenths of the board, a set has one large group.
const CONNECTED: usize = 9;

/// Above each number of words, the sixteenths of the board from which a path is found sooner by heading for its goal.
const OPEN_GROUND: [(usize, usize); 3] = [(16, 14), (32, 12), (256, 10)];

/// On other ground that is too large for whole steps, A* may try one step for so many nodes. It then has a clear way.
const TRIAL_SHARE: usize = 16;

impl<B: Board, K: Kind> BoardGraph<B, K> {
    /// A path of fewest steps, by heading for its goal if that pays, and otherwise breadth first.
    pub(super) fn fewest_steps_path(&self, from: Id<B, K>, to: Id<B, K>) -> Option<Path<Id<B, K>>> {
        if let Some(mut steps_left) = self.steps_for_heading() {
            let path = self.cheapest_path_from_base(from, to, 1, |_, _| {
                steps_left -= 1;
                (steps_left >= 0).then_some(0)
            });
            if steps_left >= 0 {
                return path;
            }
        }
        self.breadth_first([from], Some(to)).path_to(to)
    }

    /// The distances from some sources, at least as far as a `goal`.
    pub(super) fn breadth_first(
        &self,
        sources: impl IntoIterator<Item = Id<B, K>>,
        goal: Option<Id<B, K>>,
    ) -> Reached<'_, Self> {
        let (layout, goal_slot) = (self.set.layout(), goal.map(|goal| goal.slot_on(&self.set.board)));
        let (mut savings, mut front) = (words::zeros(layout.count), Vec::new());
        if self.suits_layers() {
            let layers = self.layers(sources, goal_slot);
            layers.write(&mut savings, &layout.indices);
            if !layers.has_ended() && goal_slot.is_none_or(|goal| !layers.has_reached(goal)) {
                front.extend(words::ones(layers.front()).map(|slot| layout.index(slot)));
            }
        } else {
            front.extend(distinct_sources(self, &mut savings, sources));
        }
        if !front.is_empty() {
            self.widen(&mut savings, front, goal.map(|goal| goal.index() as u32));
        }
        Reached::retraced(self, savings)
    }

    /// Whether the set has at least so many sixteenths of the board.
    fn fills(&self, sixteenths: usize) -> bool {
        16 * self.set.len() >= sixteenths * self.node_count()
    }

    /// Whether whole steps are likely to beat a queue.
    fn suits_layers(&self) -> bool {
        match (self.set.bits().len(), &self.walls) {
            (..=MOST_LAYERED_WORDS, None) => true,
            // Each wall takes nearly as long to put into the terms as a node does to visit.
            (..=MOST_CONNECTED_WORDS, Some(walls)) if K::ELEMENT == Element::Cell => {
                3 * walls.set.len() <= self.set.board.edges().len() && self.fills(CONNECTED)
            }
            (..=MOST_HALF_FULL_WORDS, None) => self.fills(NEARLY_HALF),
            (..=MOST_CONNECTED_WORDS, None) => self.fills(CONNECTED),
            _ => false,
        }
    }

    /// How many steps A* may try, if any. It is sure to be the faster on open ground, and between walls, since they would
    /// first have to be put into the terms.
    fn steps_for_heading(&self) -> Option<isize> {
        let is_open = |&(words, sixteenths): &(usize, usize)| self.set.bits().len() > words && self.fills(sixteenths);
        if !self.has_estimates() {
            None
        } else if self.walls.is_some() || OPEN_GROUND.iter().any(is_open) {
            Some(isize::MAX)
        } else {
            (self.set.bits().len() > MOST_LAYERED_WORDS).then(|| (self.node_count() / TRIAL_SHARE) as isize)
        }
    }

    fn layers(&self, sources: impl IntoIterator<Item = Id<B, K>>, goal: Option<usize>) -> Layers {
        let (board, sources) = (&self.set.board, Set::from_ids(&self.set.board, sources));
        let search = |step: Step| Layers::search(step, sources.bits(), self.set.bits(), goal);
        if let Some(walls) = &self.walls {
            let walls = lazily(&walls.terms, || Walls::new(&walls.set));
            return search(Step { stencil: None, gather: None, terms: &walls.open_terms() });
        }
        let stencil = board.search_stencil::<(K, K)>();
        let gather = stencil.is_none().then(|| board.step_gather::<(K, K)>()).flatten();
        search(Step { stencil, gather, terms: board.relation_terms::<(K, K)>() })
    }
}

impl<B: Board, K: Kind> Retrace for BoardGraph<B, K> {
    fn nearer(&self, savings: &[u64], index: usize) -> usize {
        let mut best = (savings[index], index);
        self.for_each_beside(self.node(index), |next| {
            let rival = (savings[next.index()], next.index());
            best = core::hint::select_unpredictable(rival.0 > best.0, rival, best);
        });
        best.1
    }
}
