//! A board as a graph, with blocked elements and walls.

use super::{Graph, Reached};
use crate::bits::words;
use crate::board::{Board, EdgeSet, Edges, Id, Kind, Map, Set, containers::Words};
use crate::lattice::Element;

/// The steps between neighbours of one kind that end in a set. See [`Set::graph`].
///
/// # Panics
/// A search panics if it is given an id of a `DynBoard` of another shape.
#[derive(Debug)]
pub struct BoardGraph<B: Board, K: Kind> {
    board: B,
    count: usize,
    /// The elements that a step may end at, by index.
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
        let (count, is_full) = (self.layout().count, self.bits() == &*self.layout().all);
        BoardGraph { board: self.board.clone(), count, open: self.by_index(), is_full, walls: None }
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
        let mut walls = walls.on(&self.board).by_index();
        self.walls.iter().for_each(|earlier| walls.combine(earlier, |walls, earlier| walls | earlier));
        Self { walls: Some(walls), ..self }
    }
}

impl<B: Board, K: Kind> Clone for BoardGraph<B, K> {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), open: self.open.clone(), walls: self.walls.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.open.clone_from(&source.open);
        self.walls.clone_from(&source.walls);
        (self.board, self.count, self.is_full) = (source.board.clone(), source.count, source.is_full);
    }
}

impl<B: Board, K: Kind> Graph for BoardGraph<B, K> {
    type Node = Id<B, K>;

    #[inline(always)]
    fn node_count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    fn index(&self, node: Id<B, K>) -> usize {
        node.index_on(&self.board)
    }

    #[inline(always)]
    fn node(&self, index: usize) -> Id<B, K> {
        assert!(index < self.count, "a node's index is below the count");
        Id::on(&self.board, index as u32)
    }

    #[inline(always)]
    fn for_each_neighbour(&self, node: Id<B, K>, mut visit: impl FnMut(Id<B, K>)) {
        let (board, open) = (&self.board, self.open.padded());
        let is_open = |&next: &Id<B, K>| self.is_full || words::bit(open, next.index());
        let Some(walls) = &self.walls else {
            for next in board.neighbours(node).filter(is_open) {
                visit(next);
            }
            return;
        };
        let (walls, ends) = (walls.padded(), board.lookup_table::<Edges, K>());
        for edge in board.edges_of(node).filter(|&edge| !words::bit(walls, edge.index())) {
            let &[a, b] = ends.row(edge.index(), 2) else { continue };
            let [a, b] = [a, b].map(|end| node.with_index(u32::from_le_bytes(end)));
            let next = core::hint::select_unpredictable(a == node, b, a);
            if is_open(&next) {
                visit(next);
            }
        }
    }

    #[inline(always)]
    fn fewest_steps(&self, from: Id<B, K>, to: Id<B, K>) -> u32 {
        let board = &self.board;
        if K::ELEMENT != Element::Cell || board.is_torus() {
            return 0;
        }
        board.lattice().length(to.site_on(board).minus(from.site_on(board), 0)) as u32
    }
}

impl<B: Board, K: Kind> Reached<'_, BoardGraph<B, K>> {
    /// The elements that were reached.
    #[must_use]
    pub fn to_set(&self) -> Set<B, K> {
        Set::from_fn(&self.graph.board, |id| self.cost(id).is_some())
    }

    /// The cost of each element, if it was reached.
    #[must_use]
    pub fn to_map(&self) -> Map<B, K, Option<u64>> {
        Map::from_fn(&self.graph.board, |id| self.cost(id))
    }
}
