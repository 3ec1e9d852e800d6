//! The longest walk that uses no edge twice.
//!
//! Edges that form no cycle need only steps of whole sets, unless the board is large and a path long. Otherwise
//! the branches that lead to no cycle are peeled off in linear time, and what is left is reduced to its junctions and
//! searched.

use super::junctions::Junctions;
use crate::bits::words::MOST_IN_REGISTERS;
use crate::board::{Board, Edge, EdgeSet, Id, Vertex, VertexMap, VertexSet};

/// On a large board a search is faster than so many rounds of trimming.
const MOST_ROUNDS: usize = 12;

/// The search for a longest trail passed its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the edges have too many cycles, or too many branches on one, to find the longest trail in {} steps: use fewer",
    Self::MAX_STEPS
)]
pub struct TooTangled;

impl TooTangled {
    /// The most steps that a search may take, which is a fraction of a second's worth.
    pub const MAX_STEPS: usize = 1 << 24;
}

impl<B: Board> EdgeSet<B> {
    /// How many edges the longest trail has. It uses no edge twice, and may start or end at a blocked vertex but not
    /// pass through one. This is Catan's longest road.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let ring = CellSet::<Catan>::from_indices(&[0]).edges();
    /// assert_eq!(ring.longest_trail(&VertexSet::from_indices(&[0, 12])), Ok(3));
    /// ```
    ///
    /// # Errors
    /// The time is exponential in the number of cycles, and quadratic in the number of branches on one, so it
    /// gives up after [`TooTangled::MAX_STEPS`] steps. That never happens to 24 edges or fewer off a torus,
    /// nor to any number that form no cycle.
    ///
    /// # Panics
    /// If `blocked` is of a `DynBoard` of another shape.
    #[inline]
    #[track_caller]
    pub fn longest_trail(&self, blocked: &VertexSet<B>) -> Result<usize, TooTangled> {
        self.longest_path_of_forest(blocked).or_else(|untrimmed| self.longest_trail_around(&untrimmed, blocked))
    }

    /// One ring is no reason to search all the trees that stand apart from it, unless the board is small.
    #[track_caller]
    fn longest_trail_around(&self, untrimmed: &Self, blocked: &VertexSet<B>) -> Result<usize, TooTangled> {
        if self.bits().len() <= MOST_IN_REGISTERS {
            return self.longest_trail_by_search(blocked);
        }
        let tangled = untrimmed.flood(self);
        let trees = self - &tangled;
        let longest = trees.longest_path_of_forest(blocked).or_else(|_| trees.longest_trail_by_search(blocked))?;
        Ok(longest.max(tangled.longest_trail_by_search(blocked)?))
    }

    /// Each round trims the last edge from every branch, which takes two from the longest path. A cycle is never
    /// trimmed, nor are paths that at the last round's rate would take too many more. The error is what is left.
    #[inline(always)]
    #[track_caller]
    fn longest_path_of_forest(&self, blocked: &VertexSet<B>) -> Result<usize, Self> {
        let (mut edges, mut trimmed) = (self.clone(), 0);
        loop {
            let joints = edges.shared_relatives() - blocked;
            if joints.is_empty() {
                return Ok(trimmed + usize::from(!edges.is_empty()));
            }
            let inner = joints.shared_relatives() & &edges;
            if inner == edges || self.is_large() && inner.len() > MOST_ROUNDS * (edges.len() - inner.len()) {
                return Err(inner);
            }
            (edges, trimmed) = (inner, trimmed + 2);
        }
    }

    #[track_caller]
    fn longest_trail_by_search(&self, blocked: &VertexSet<B>) -> Result<usize, TooTangled> {
        let (board, core) = (&self.board, self - blocked.edges());
        let mut branches = Branches { lengths: VertexMap::filled(board, [0; 2]), longest: u32::from(!self.is_empty()) };
        for edge in (self - &core).iter_unordered() {
            board.ends(edge).into_iter().filter(|&end| !blocked.contains(end)).for_each(|end| branches.hang(end, 1));
        }
        let tips = core.vertices() - core.shared_relatives();
        let mut exits = Exits::new(core);
        for mut tip in tips.iter_unordered() {
            while exits.at[tip].0 == 1 {
                let length = branches.lengths[tip][0] + 1;
                tip = exits.take_last(tip);
                branches.hang(tip, length);
            }
        }

        let is_junction = |&at: &Vertex<B>| branches.lengths[at][0] > 0 || exits.at[at].0 > 2;
        let places = VertexSet::from_ids(board, exits.edges.vertices().iter_unordered().filter(is_junction));
        let (mut junctions, mut numbers) = (Junctions::default(), VertexMap::filled(board, 0));
        places.iter_unordered().for_each(|at| numbers[at] = junctions.add(branches.lengths[at]));
        for from in places.iter_unordered() {
            for edge in board.edges_of(from) {
                if exits.edges.contains(edge) {
                    let (mut at, mut length) = (exits.take(edge, from), 1);
                    while !places.contains(at) {
                        (at, length) = (exits.take_last(at), length + 1);
                    }
                    junctions.join(numbers[from], numbers[at], length);
                }
            }
        }
        // What is left is bare rings.
        let rings = if exits.edges.is_empty() { 0 } else { exits.edges.components().sizes().fold(0, usize::max) };
        Ok(rings.max(branches.longest.max(junctions.longest_trail()?) as usize))
    }
}

/// The branches that have been peeled off.
struct Branches<B: Board> {
    /// For each vertex, the lengths of the two longest that hung from it.
    lengths: VertexMap<B, [u32; 2]>,
    /// The longest path within them.
    longest: u32,
}

impl<B: Board> Branches<B> {
    #[inline(always)]
    fn hang(&mut self, at: Vertex<B>, length: u32) {
        let [longest, second] = self.lengths[at];
        self.lengths[at] = [longest.max(length), second.max(longest.min(length))];
        self.longest = self.longest.max(longest + length);
    }
}

/// For each vertex, how many edges are left, and the exclusive or of their indices. With one left, that is its index.
struct Exits<B: Board> {
    edges: EdgeSet<B>,
    at: VertexMap<B, (u32, u32)>,
}

impl<B: Board> Exits<B> {
    #[inline(always)]
    fn new(edges: EdgeSet<B>) -> Self {
        let mut at = VertexMap::filled(&edges.board, (0, 0));
        for edge in edges.iter_unordered() {
            for end in edges.board.ends(edge) {
                at[end] = (at[end].0 + 1, at[end].1 ^ edge.index() as u32);
            }
        }
        Self { edges, at }
    }

    /// Removes an edge, and gives the end that is not `near`.
    #[inline(always)]
    fn take(&mut self, edge: Edge<B>, near: Vertex<B>) -> Vertex<B> {
        let [a, b] = self.edges.board.ends(edge);
        self.edges.remove(edge);
        for end in [a, b] {
            self.at[end] = (self.at[end].0 - 1, self.at[end].1 ^ edge.index() as u32);
        }
        core::hint::select_unpredictable(a == near, b, a)
    }

    /// [`Self::take`] for the one edge that is left at a vertex.
    #[inline(always)]
    fn take_last(&mut self, near: Vertex<B>) -> Vertex<B> {
        self.take(Id::on(&self.edges.board, self.at[near].1), near)
    }
}
