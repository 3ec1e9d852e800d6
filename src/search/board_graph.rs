//! A board as a graph, with blocked elements and walls.

use super::{Graph, Reached};
use crate::board::{Board, EdgeSet, Edges, Id, Kind, Map, Set};
use crate::lattice::Element;

/// The steps between neighbours of one kind that end in a set. See [`Set::graph`].
///
/// # Panics
/// A search panics if it is given an id of a `DynBoard` of another shape.
#[derive(Debug)]
pub struct BoardGraph<B: Board, K: Kind> {
    open: Set<B, K>,
    /// Whether `open` has every element, so that no step needs the test.
    is_full: bool,
    walls: Option<EdgeSet<B>>,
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
        BoardGraph { open: self.clone(), is_full: self.bits() == &*self.layout().all, walls: None }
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
        Self { walls: Some(self.walls.unwrap_or_else(|| Set::empty(&self.open.board)) | walls), ..self }
    }
}

impl<B: Board, K: Kind> Clone for BoardGraph<B, K> {
    fn clone(&self) -> Self {
        Self { open: self.open.clone(), walls: self.walls.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.open.clone_from(&source.open);
        self.walls.clone_from(&source.walls);
        self.is_full = source.is_full;
    }
}

impl<B: Board, K: Kind> Graph for BoardGraph<B, K> {
    type Node = Id<B, K>;

    #[inline(always)]
    fn node_count(&self) -> usize {
        self.open.layout().count
    }

    #[inline(always)]
    fn index(&self, node: Id<B, K>) -> usize {
        node.index_on(&self.open.board)
    }

    #[inline(always)]
    fn node(&self, index: usize) -> Id<B, K> {
        self.open.board.id(index).expect("a node's index is below the count")
    }

    #[inline(always)]
    fn for_each_neighbour(&self, node: Id<B, K>, mut visit: impl FnMut(Id<B, K>)) {
        let board = &self.open.board;
        let is_open = |&next: &Id<B, K>| self.is_full || self.open.contains(next);
        let Some(walls) = &self.walls else {
            for next in board.neighbours(node).filter(is_open) {
                visit(next);
            }
            return;
        };
        for edge in board.edges_of(node).filter(|&edge| !walls.contains(edge)) {
            let mut ends = board.relatives::<Edges, K>(edge);
            let (Some(a), Some(b)) = (ends.next(), ends.next()) else { continue };
            let next = core::hint::select_unpredictable(a == node, b, a);
            if is_open(&next) {
                visit(next);
            }
        }
    }

    #[inline(always)]
    fn fewest_steps(&self, from: Id<B, K>, to: Id<B, K>) -> u32 {
        let board = &self.open.board;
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
        Set::from_fn(&self.graph.open.board, |id| self.cost(id).is_some())
    }

    /// The cost of each element, if it was reached.
    #[must_use]
    pub fn to_map(&self) -> Map<B, K, Option<u64>> {
        Map::from_fn(&self.graph.open.board, |id| self.cost(id))
    }
}
