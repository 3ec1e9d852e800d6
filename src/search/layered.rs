//! A board's distances and shortest paths by steps of whole sets, where those beat a queue.

use alloc::vec::Vec;

use super::{BoardGraph, Graph, Path, Reached, Walls};
use crate::bits::layers::{Layers, Step};
use crate::bits::words;
use crate::board::{Board, Id, Kind, Set};
use crate::{lattice::Element, tables::compile::lazily};

/// Up to so many words, whole steps beat a queue on most ground. Up to the second they do where fronts are thick.
const MOST_LAYERED_WORDS: usize = 64;
const MOST_CONNECTED_WORDS: usize = 4096;

/// From about so many sixteenths of the board, a set has one large group.
const CONNECTED: usize = 9;

impl<B: Board, K: Kind> BoardGraph<B, K> {
    /// A queue goes on from wherever the whole steps stop.
    pub(super) fn distances_by_layers(&self, sources: impl IntoIterator<Item = Id<B, K>>) -> Reached<'_, Self> {
        let layers = self.layers(sources, None);
        let (layout, mut front) = (self.set.layout(), Vec::new());
        if !layers.has_ended() {
            front.reserve(layout.count.min(1024));
            front.extend(words::ones(layers.front()).map(|slot| layout.index(slot)));
        }
        self.reached(&layers, front)
    }

    /// The answer to [`Graph::shortest_path`], unless whole steps do not suit the search or stop short.
    #[expect(clippy::option_option, reason = "that there is no path is an answer too")]
    pub(super) fn path_by_layers(&self, from: Id<B, K>, to: Id<B, K>) -> Option<Option<Path<Id<B, K>>>> {
        if self.suits_heading() || !self.suits_layers() {
            return None;
        }
        let goal = to.slot_on(&self.set.board);
        let layers = self.layers([from], Some(goal));
        if layers.has_reached(goal) {
            return Some(self.reached(&layers, Vec::new()).path_to(to));
        }
        layers.has_ended().then_some(None)
    }

    /// Whether the set has at least so many sixteenths of the board.
    fn fills(&self, sixteenths: usize) -> bool {
        16 * self.set.len() >= sixteenths * self.node_count()
    }

    /// Whether whole steps are likely to beat a queue.
    pub(super) fn suits_layers(&self) -> bool {
        match (self.set.bits().len(), &self.walls) {
            (..=MOST_LAYERED_WORDS, None) => true,
            // Each wall takes nearly as long to put into the terms as a node does to visit.
            (..=MOST_CONNECTED_WORDS, Some(walls)) if K::ELEMENT == Element::Cell => {
                3 * walls.set.len() <= self.set.board.edges().len() && self.fills(CONNECTED)
            }
            (..=MOST_CONNECTED_WORDS, None) => self.fills(CONNECTED),
            _ => false,
        }
    }

    /// Whether a search that heads for its goal is faster still. The longer the path, the rougher the ground can be for that.
    fn suits_heading(&self) -> bool {
        self.has_estimates()
            && match (self.set.bits().len(), &self.walls) {
                (..=16, None) => false,
                (..=32, None) => self.fills(14),
                (..=256, None) => self.fills(12),
                _ => true,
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
        let gather = stencil.is_none().then(|| board.relation_gather::<(K, K)>()).flatten();
        search(Step { stencil, gather, terms: board.relation_terms::<(K, K)>() })
    }

    /// What some layers have reached, and all that lies beyond the nodes of `front`.
    fn reached(&self, layers: &Layers, front: Vec<u32>) -> Reached<'_, Self> {
        let mut savings = words::zeros(self.node_count());
        layers.write(&mut savings, &self.set.layout().indices);
        Reached::resumed(self, savings, front, Self::nearer)
    }

    /// Whichever of a node and its neighbours has the greatest saving.
    fn nearer(&self, savings: &[u64], index: usize) -> usize {
        let mut best = (savings[index], index);
        self.for_each_beside(self.node(index), |next| {
            let rival = (savings[next.index()], next.index());
            best = core::hint::select_unpredictable(rival.0 > best.0, rival, best);
        });
        best.1
    }
}
