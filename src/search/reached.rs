//! The searches that any graph can take: Dijkstra's, steered as A* when there is a goal, and breadth first.

use alloc::{vec, vec::Vec};
use core::fmt::Debug;

use super::queue::Queue;
use super::{Graph, Path};

/// The nodes that a search reached, with the least cost of each and a way there.
#[derive(Clone, Debug)]
pub struct Reached<'a, G> {
    pub(super) graph: &'a G,
    /// By index, the complement of the cost, so that zeroed memory means unreached.
    pub(super) savings: Vec<u64>,
    previous: Previous<'a>,
}

/// How to find the node before another on a cheapest path, by index. A source's is itself.
#[derive(Clone, Debug)]
enum Previous<'a> {
    Recorded(Vec<u32>),
    Found(&'a dyn Retrace),
}

/// A graph that can tell which steps lead to a node, so that where each costs 1 a search need not record them.
pub(super) trait Retrace: Debug + Sync {
    /// Whichever of a node and those that lead to it has the greatest saving.
    fn nearer(&self, savings: &[u64], index: usize) -> usize;
}

impl<'a, G: Graph> Reached<'a, G> {
    /// With a `goal`, only the costs along the path to it are final.
    #[inline]
    pub(super) fn search<C: Into<u64>>(
        graph: &'a G,
        sources: impl IntoIterator<Item = G::Node>,
        budget: u64,
        goal: Option<G::Node>,
        mut cost: impl FnMut(G::Node, G::Node) -> Option<C>,
        estimate: impl Fn(G::Node) -> u64,
    ) -> Self {
        let (mut queue, goal) =
            (Queue::with_capacity(graph.node_count().min(1024)), goal.map(|goal| graph.index(goal)));
        let (mut savings, mut previous) =
            Self::start(graph, sources, |source, index| queue.push(estimate(source), index));
        while let Some((key, index)) = queue.pop().filter(|&(_, index)| Some(index as usize) != goal) {
            let (node, so_far) = (graph.node(index as usize), !savings[index as usize]);
            // A node is queued again whenever a cheaper way to it is found.
            if key != so_far + estimate(node) {
                continue;
            }
            graph.for_each_neighbour(
                node,
                #[inline(always)]
                |next| {
                    let (place, total) =
                        (graph.index(next), cost(node, next).map_or(u64::MAX, |step| so_far + step.into()));
                    if (!total > savings[place]) & (total <= budget) {
                        (savings[place], previous[place]) = (!total, index);
                        queue.push(total + estimate(next), place as u32);
                    }
                },
            );
        }
        Self { graph, savings, previous: Previous::Recorded(previous) }
    }

    /// The distances, where every step costs 1.
    #[inline]
    pub(super) fn breadth_first(graph: &'a G, sources: impl IntoIterator<Item = G::Node>) -> Self {
        let mut found = Vec::with_capacity(graph.node_count().min(1024));
        let (mut savings, mut previous) = Self::start(graph, sources, |_, index| found.push(index));
        // Nodes are found in the order of their costs, and each only once.
        let mut done = 0;
        while let Some(&index) = found.get(done) {
            let saving = savings[index as usize] - 1;
            graph.for_each_neighbour(
                graph.node(index as usize),
                #[inline(always)]
                |next| {
                    let place = graph.index(next);
                    if savings[place] == 0 {
                        (savings[place], previous[place]) = (saving, index);
                        found.push(place as u32);
                    }
                },
            );
            done += 1;
        }
        Self { graph, savings, previous: Previous::Recorded(previous) }
    }

    /// What a graph has found for itself.
    #[inline]
    pub(super) fn retraced(graph: &'a G, savings: Vec<u64>) -> Self
    where
        G: Retrace,
    {
        Self { graph, savings, previous: Previous::Found(graph) }
    }

    /// The savings and previous nodes of the sources alone. Each is given to `queue` once, with its index.
    #[inline(always)]
    fn start(
        graph: &G,
        sources: impl IntoIterator<Item = G::Node>,
        mut queue: impl FnMut(G::Node, u32),
    ) -> (Vec<u64>, Vec<u32>) {
        let count = graph.node_count();
        assert!(u32::try_from(count).is_ok(), "a graph has under 2^32 nodes");
        let (mut savings, mut previous) = (vec![0; count], vec![0; count]);
        for source in sources {
            let index = graph.index(source);
            if core::mem::replace(&mut savings[index], !0) == 0 {
                previous[index] = index as u32;
                queue(source, index as u32);
            }
        }
        (savings, previous)
    }

    /// The least cost of reaching a node, if it was reached.
    #[inline]
    pub fn cost(&self, node: G::Node) -> Option<u64> {
        cost_of(self.savings[self.graph.index(node)])
    }

    /// A cheapest path to a node from a source, if it was reached.
    pub fn path_to(&self, node: G::Node) -> Option<Path<G::Node>> {
        let cost = self.cost(node)?;
        let before = |&index: &usize| {
            let before = match &self.previous {
                Previous::Recorded(previous) => previous[index] as usize,
                Previous::Found(graph) => graph.nearer(&self.savings, index),
            };
            (before != index).then_some(before)
        };
        let mut nodes = Vec::with_capacity(32);
        nodes.extend(core::iter::successors(Some(self.graph.index(node)), before).map(|index| self.graph.node(index)));
        nodes.reverse();
        Some(Path { nodes, cost })
    }

    /// Each node that was reached with its cost, by ascending index.
    pub fn iter(&self) -> impl Iterator<Item = (G::Node, u64)> {
        let reached = |(index, &saving)| cost_of(saving).map(|cost| (self.graph.node(index), cost));
        self.savings.iter().enumerate().filter_map(reached)
    }
}

#[inline(always)]
pub(super) fn cost_of(saving: u64) -> Option<u64> {
    (saving != 0).then_some(!saving)
}
