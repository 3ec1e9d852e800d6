//! A board as a graph, with blocked elements and walls.

use alloc::vec::Vec;
use core::fmt;

use super::{Graph, Path, Reached, Walls, reached::cost_of};
use crate::bits::layers::{Layers, Step};
use crate::bits::words;
use crate::board::{Board, EdgeSet, Edges, Id, Kind, Map, Set, containers::Words};
use crate::lattice::Element;

/// Up to so many words, whole steps beat a queue on most ground. Up to the second they do where fronts are thick.
const MOST_LAYERED_WORDS: usize = 64;
const MOST_CONNECTED_WORDS: usize = 4096;

/// From about so many sixteenths of the board, a set has one large group.
const CONNECTED: usize = 9;

/// The steps between neighbours of one kind that end in a set. See [`Set::graph`].
///
/// # Panics
/// A search panics if it is given an id of a `DynBoard` of another shape.
pub struct BoardGraph<B: Board, K: Kind> {
    /// The elements that a step may end at.
    set: Set<B, K>,
    /// The same, by index.
    open: K::Words<B>,
    /// Whether `open` has every element, so that no step needs the test.
    is_full: bool,
    /// By index too.
    walls: Option<B::EdgeWords>,
}

impl<B: Board, K: Kind> Set<B, K> {
    /// The [`Graph`] whose steps lead from any element to its neighbours in this set. A search may start outside the
    /// set, as a piece does from the cell that it occupies, whereas such a seed of [`Self::flood`] reaches nothing.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let board = Square::<3>;
    /// let (from, to) = (board.cell(0)?, board.cell(1)?);
    /// let wall = EdgeSet::from_iter(board.edge_between(from, to));
    /// let path = CellSet::FULL.graph().walled(&wall).shortest_path(from, to).unwrap();
    /// assert!(path.nodes.into_iter().map(Id::index).eq([0, 3, 4, 1]));
    ///
    /// // Distances borrow their graph, so name it to keep them, or end with `to_map()` or `to_set()`.
    /// let graph = CellSet::FULL.graph();
    /// let from_rim = graph.distances(board.rim());
    /// assert_eq!(from_rim.cost(board.cell(4)?), Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn graph(&self) -> BoardGraph<B, K> {
        let is_full = self.bits() == &*self.layout().all;
        BoardGraph { set: self.clone(), open: self.by_index(), is_full, walls: None }
    }
}

impl<B: Board, K: Kind> BoardGraph<B, K> {
    /// The same graph without the steps across these edges, or for vertices along them. To ask only what can be
    /// reached, [`Walls`](super::Walls) is far faster.
    ///
    /// It does not compile for a graph of edges: to block those, leave them out of the set.
    ///
    /// # Panics
    /// If the walls are of a `DynBoard` of another shape.
    #[must_use]
    #[track_caller]
    pub fn walled(self, walls: &EdgeSet<B>) -> Self {
        const { assert!(!matches!(K::ELEMENT, Element::Edge), "to block edges, leave them out of the set") };
        let mut walls = walls.on(&self.set.board).by_index();
        self.walls.iter().for_each(|earlier| walls.combine(earlier, |walls, earlier| walls | earlier));
        Self { walls: Some(walls), ..self }
    }

    /// Visits each neighbour that is behind no wall, whether or not it is open.
    #[inline(always)]
    fn for_each_beside(&self, node: Id<B, K>, mut visit: impl FnMut(Id<B, K>)) {
        let board = &self.set.board;
        let Some(walls) = &self.walls else {
            for next in board.neighbours(node) {
                visit(next);
            }
            return;
        };
        let (walls, ends) = (walls.padded(), board.lookup_table::<Edges, K>());
        for edge in board.edges_of(node).filter(|&edge| !words::bit(walls, edge.index())) {
            let &[a, b] = ends.row(edge.index(), 2) else { continue };
            let [a, b] = [a, b].map(|end| node.with_index(u32::from_le_bytes(end)));
            visit(core::hint::select_unpredictable(a == node, b, a));
        }
    }

    /// Whether coordinates tell how few steps could join two nodes.
    #[inline(always)]
    fn has_estimates(&self) -> bool {
        K::ELEMENT == Element::Cell && !self.set.board.is_torus()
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
            (..=MOST_LAYERED_WORDS, Some(walls)) if K::ELEMENT == Element::Cell => {
                3 * words::count_long(walls.as_ref()) <= self.set.board.edges().len() && self.fills(CONNECTED)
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
        if let Some(walls) = self.walls().as_ref().map(Walls::new) {
            return search(Step { stencil: None, gather: None, terms: &walls.open_terms() });
        }
        let stencil = board.search_stencil::<(K, K)>();
        let gather = stencil.is_none().then(|| board.relation_gather::<(K, K)>()).flatten();
        search(Step { stencil, gather, terms: board.relation_terms::<(K, K)>() })
    }

    fn walls(&self) -> Option<EdgeSet<B>> {
        self.walls.as_ref().map(|walls| EdgeSet::from_index_bits(&self.set.board, walls.as_ref()))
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

impl<B: Board, K: Kind> fmt::Debug for BoardGraph<B, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardGraph").field("open", &self.set).field("walls", &self.walls()).finish()
    }
}

impl<B: Board, K: Kind> Clone for BoardGraph<B, K> {
    fn clone(&self) -> Self {
        Self { set: self.set.clone(), open: self.open.clone(), walls: self.walls.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.open.clone_from(&source.open);
        self.walls.clone_from(&source.walls);
        self.set.clone_from(&source.set);
        self.is_full = source.is_full;
    }
}

impl<B: Board, K: Kind> Graph for BoardGraph<B, K> {
    type Node = Id<B, K>;

    #[inline(always)]
    fn node_count(&self) -> usize {
        self.set.layout().count
    }

    #[inline(always)]
    fn index(&self, node: Id<B, K>) -> usize {
        node.index_on(&self.set.board)
    }

    #[inline(always)]
    fn node(&self, index: usize) -> Id<B, K> {
        assert!(index < self.node_count(), "a node's index is below the count");
        Id::on(&self.set.board, index as u32)
    }

    #[inline(always)]
    fn for_each_neighbour(&self, node: Id<B, K>, mut visit: impl FnMut(Id<B, K>)) {
        let open = self.open.padded();
        self.for_each_beside(
            node,
            #[inline(always)]
            |next| {
                if self.is_full || words::bit(open, next.index()) {
                    visit(next);
                }
            },
        );
    }

    fn distances(&self, sources: impl IntoIterator<Item = Id<B, K>>) -> Reached<'_, Self> {
        if !self.suits_layers() {
            return Reached::breadth_first(self, sources);
        }
        let layers = self.layers(sources, None);
        let (layout, mut front) = (self.set.layout(), Vec::new());
        if words::held(layers.front()).is_some() {
            front.reserve(layout.count.min(1024));
            front.extend(words::ones(layers.front()).map(|slot| layout.index(slot)));
        }
        self.reached(&layers, front)
    }

    fn shortest_path(&self, from: Id<B, K>, to: Id<B, K>) -> Option<Path<Id<B, K>>> {
        if !self.suits_heading() && self.suits_layers() && from != to {
            let goal = to.slot_on(&self.set.board);
            let layers = self.layers([from], Some(goal));
            if layers.has_reached(goal) {
                return self.reached(&layers, Vec::new()).path_to(to);
            }
            words::held(layers.front())?;
        }
        self.cheapest_path_from_base(from, to, 1, |_, _| Some(0))
    }

    #[inline(always)]
    fn fewest_steps(&self, from: Id<B, K>, to: Id<B, K>) -> u32 {
        let board = &self.set.board;
        if !self.has_estimates() {
            return 0;
        }
        board.lattice().length(to.site_on(board).minus(from.site_on(board), 0)) as u32
    }
}

impl<B: Board, K: Kind> Reached<'_, BoardGraph<B, K>> {
    /// The elements that were reached.
    #[must_use]
    pub fn to_set(&self) -> Set<B, K> {
        Set::from_answers(&self.graph.set.board, |indices| self.savings[indices].iter(), |&saving| saving != 0)
    }

    /// The cost of each element, if it was reached.
    #[must_use]
    pub fn to_map(&self) -> Map<B, K, Option<u64>> {
        Map::from_items(&self.graph.set.board, &self.savings, |&saving| cost_of(saving))
    }
}
