//! A board as a graph, with blocked elements and walls.

use alloc::sync::Arc;
use core::fmt;

use once_cell::race::OnceBox;

use super::{Graph, Path, Reached, Walls, reached::cost_of};
use crate::bits::words;
use crate::board::{Board, EdgeSet, Edges, Id, Kind, Map, Set, containers::Words};
use crate::lattice::Element;

/// The steps between neighbours of one kind that end in a set. See [`Set::graph`].
///
/// # Panics
/// A search panics if it is given an id of a `DynBoard` of another shape.
pub struct BoardGraph<B: Board, K: Kind> {
    /// The elements that a step may end at.
    pub(super) set: Set<B, K>,
    /// The same, by index.
    pub(super) open: K::Words<B>,
    /// Whether `open` has every element, so that no step needs the test.
    is_full: bool,
    pub(super) walls: Option<Arc<Barriers<B>>>,
}

/// A graph's walls. They are behind a pointer, since with a `OnceBox` among its fields a search would read the graph again
/// after each store.
pub(super) struct Barriers<B: Board> {
    pub set: EdgeSet<B>,
    pub by_index: B::EdgeWords,
    /// Built when a search first takes whole steps.
    pub terms: OnceBox<Walls<B>>,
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
    /// reached, [`Walls`] is faster.
    ///
    /// It does not compile for a graph of edges: to block those, leave them out of the set.
    ///
    /// # Panics
    /// If the walls are of a `DynBoard` of another shape.
    #[must_use]
    #[track_caller]
    pub fn walled(self, walls: &EdgeSet<B>) -> Self {
        const { assert!(!matches!(K::ELEMENT, Element::Edge), "to block edges, leave them out of the set") };
        let walls = walls.on(&self.set.board);
        let set = self.walls.as_ref().map_or_else(|| walls.clone(), |earlier| walls | &earlier.set);
        Self { walls: Some(Arc::new(Barriers { by_index: set.by_index(), set, terms: OnceBox::new() })), ..self }
    }

    /// Visits each neighbour that is behind no wall, whether or not it is open.
    #[inline(always)]
    pub(super) fn for_each_beside(&self, node: Id<B, K>, mut visit: impl FnMut(Id<B, K>)) {
        let board = &self.set.board;
        let Some(walls) = &self.walls else {
            for next in board.neighbours(node) {
                visit(next);
            }
            return;
        };
        let (walls, ends) = (walls.by_index.padded(), board.lookup_table::<Edges, K>());
        for edge in board.edges_of(node).filter(|&edge| !words::bit(walls, edge.index())) {
            let &[a, b] = ends.row(edge.index(), 2) else { continue };
            let [a, b] = [a, b].map(|end| Id::of_entry(board, end));
            visit(core::hint::select_unpredictable(a == node, b, a));
        }
    }

    /// Whether coordinates tell how few steps could join two nodes.
    #[inline(always)]
    pub(super) fn has_estimates(&self) -> bool {
        K::ELEMENT == Element::Cell
    }
}

impl<B: Board, K: Kind> fmt::Debug for BoardGraph<B, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let walls = self.walls.as_ref().map(|walls| &walls.set);
        f.debug_struct("BoardGraph").field("open", &self.set).field("walls", &walls).finish()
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
        self.breadth_first(sources, None)
    }

    fn shortest_path(&self, from: Id<B, K>, to: Id<B, K>) -> Option<Path<Id<B, K>>> {
        self.fewest_steps_path(from, to)
    }

    #[inline(always)]
    fn fewest_steps(&self, from: Id<B, K>, to: Id<B, K>) -> u32 {
        let board = &self.set.board;
        if !self.has_estimates() {
            return 0;
        }
        let (lattice, offset) = (board.lattice(), to.site_on(board).minus(from.site_on(board), 0));
        let length = match &self.set.layout().wrap {
            Some(wrap) => wrap.length(lattice, offset),
            None => lattice.length(offset),
        };
        length as u32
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
