//! The small trait that distances, paths and groups work on.

use alloc::vec::Vec;

use super::{Reached, dijkstra};

/// Numbered nodes, and the steps between them. [`Set::graph`](crate::Set::graph) gives a board's.
///
/// Implement the first four methods, and the searches come free. They give the same answer, in the same order, on
/// every run. A step costs a `u32` and totals are `u64`, so no sum can overflow.
///
/// ```
/// use bitlattice::prelude::*;
///
/// /// From n, step to 2n or to n + 1, below 100.
/// struct Doubling;
///
/// impl Graph for Doubling {
///     type Node = usize;
///     fn node_count(&self) -> usize { 100 }
///     fn index(&self, node: usize) -> usize { node }
///     fn node(&self, index: usize) -> usize { index }
///     fn for_each_neighbour(&self, node: usize, visit: impl FnMut(usize)) {
///         [2 * node, node + 1].into_iter().filter(|&next| next < 100).for_each(visit);
///     }
/// }
/// assert_eq!(Doubling.shortest_path(1, 13).unwrap().nodes, [1, 2, 3, 6, 12, 13]);
/// ```
pub trait Graph: Sized {
    /// What the graph's users call a node.
    type Node: Copy;

    /// How many nodes there are. It must be under 2³².
    fn node_count(&self) -> usize;

    /// A node's number, which is below [`Self::node_count`].
    fn index(&self, node: Self::Node) -> usize;

    /// The inverse of [`Self::index`].
    fn node(&self, index: usize) -> Self::Node;

    /// Visits each node that one step leads to, in the same order every time.
    fn for_each_neighbour(&self, node: Self::Node, visit: impl FnMut(Self::Node));

    /// A number of steps that no path between two nodes can beat, and that one step changes by at most 1. It only
    /// steers the search for a path, so the default of 0 is always right.
    #[inline]
    fn fewest_steps(&self, _from: Self::Node, _to: Self::Node) -> u32 {
        0
    }

    /// How many steps each node lies from the nearest source.
    fn distances(&self, sources: impl IntoIterator<Item = Self::Node>) -> Reached<'_, Self> {
        Reached::breadth_first(self, sources)
    }

    /// The nodes that can be reached from some source within a budget. `cost` gives the price of a step from one node
    /// to a neighbour, or `None` to forbid it.
    fn movement_range(
        &self,
        sources: impl IntoIterator<Item = Self::Node>,
        budget: u64,
        cost: impl FnMut(Self::Node, Self::Node) -> Option<u32>,
    ) -> Reached<'_, Self> {
        Reached::search(self, sources, budget, None, cost, |_| 0)
    }

    /// A path of fewest steps, if there is any.
    fn shortest_path(&self, from: Self::Node, to: Self::Node) -> Option<Path<Self::Node>> {
        self.cheapest_path_from_base(from, to, 1, |_, _| Some(0))
    }

    /// A path of least cost, if there is any. `cost` gives the price of a step, or `None` to forbid it.
    fn cheapest_path(
        &self,
        from: Self::Node,
        to: Self::Node,
        cost: impl FnMut(Self::Node, Self::Node) -> Option<u32>,
    ) -> Option<Path<Self::Node>> {
        self.cheapest_path_from_base(from, to, 0, cost)
    }

    /// [`Self::cheapest_path`], where each step costs `base` and whatever `extra` gives. Knowing that no step is
    /// cheaper than `base` lets the search head for its goal, which is several times faster.
    fn cheapest_path_from_base(
        &self,
        from: Self::Node,
        to: Self::Node,
        base: u16,
        mut extra: impl FnMut(Self::Node, Self::Node) -> Option<u32>,
    ) -> Option<Path<Self::Node>> {
        let cost = |from, to| Some(u64::from(extra(from, to)?) + u64::from(base));
        let reached = Reached::search(
            self,
            [from],
            u64::MAX,
            Some(to),
            cost,
            #[inline(always)]
            |node| if base == 0 { 0 } else { u64::from(base) * u64::from(self.fewest_steps(node, to)) },
        );
        reached.path_to(to)
    }

    /// For each node by index, the owner whose sources are strictly the nearest. A tie, or a node that nobody reaches,
    /// has `None`. Owners count from 0 in the order given, and `cost` must give the same price each time it is asked.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let players = [[0], [2]].map(|cells| CellSet::<Square<3>>::from_indices(&cells));
    /// let owners = CellSet::FULL.graph().territory(players, |_, _| Some(1));
    /// assert_eq!(owners[..3], [Some(0), None, Some(1)]);
    /// ```
    fn territory(
        &self,
        owners: impl IntoIterator<Item: IntoIterator<Item = Self::Node>>,
        cost: impl FnMut(Self::Node, Self::Node) -> Option<u32>,
    ) -> Vec<Option<usize>> {
        let owners = owners.into_iter().enumerate();
        let claims = owners.flat_map(|(owner, sources)| sources.into_iter().map(move |node| (node, Some(owner))));
        dijkstra::search(self, claims, u64::MAX, None, cost, |_| 0).1
    }

    /// Every step as two lists of indices, its starts and its ends: the edge list that graph networks take.
    fn edge_list(&self) -> [Vec<u32>; 2] {
        let [mut starts, mut ends] = [Vec::new(), Vec::new()];
        for index in 0..self.node_count() {
            self.for_each_neighbour(self.node(index), |next| {
                starts.push(index as u32);
                ends.push(self.index(next) as u32);
            });
        }
        [starts, ends]
    }
}

/// A way from one node to another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path<N> {
    /// The nodes in order, with both ends.
    pub nodes: Vec<N>,
    /// The sum of its steps' costs.
    pub cost: u64,
}
