//! What a search of any graph has found.

use alloc::{vec, vec::Vec};
use core::fmt::Debug;

use super::dijkstra::{self, make_source, unreached};
use super::{Graph, Path};

/// The nodes that a search reached, with the least cost of each and a way there.
#[derive(Clone, Debug)]
pub struct Reached<'a, G> {
    pub(super) graph: &'a G,
    /// By index, the complement of the cost, or 0.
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
        cost: impl FnMut(G::Node, G::Node) -> Option<C>,
        estimate: impl Fn(G::Node) -> u64,
    ) -> Self {
        let sources = sources.into_iter().map(|source| (source, graph.index(source) as u32));
        let (savings, previous) = dijkstra::search(graph, sources, budget, goal, cost, estimate);
        Self { graph, savings, previous: Previous::Recorded(previous) }
    }

    /// The distances, where every step costs 1.
    #[inline]
    pub(super) fn breadth_first(graph: &'a G, sources: impl IntoIterator<Item = G::Node>) -> Self {
        let (mut savings, mut previous) = (unreached(graph.node_count()), vec![0; graph.node_count()]);
        let mut found = Vec::with_capacity(graph.node_count().min(1024));
        found.extend(distinct_sources(graph, &mut savings, sources).inspect(|&index| previous[index as usize] = index));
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

/// Gives each source its saving, and its index if it is not a repeat.
#[inline(always)]
pub(super) fn distinct_sources<G: Graph>(
    graph: &G,
    savings: &mut [u64],
    sources: impl IntoIterator<Item = G::Node>,
) -> impl Iterator<Item = u32> {
    let indices = sources.into_iter().map(|source| graph.index(source));
    indices.filter(|&index| make_source(savings, index)).map(|index| index as u32)
}

#[inline(always)]
pub(super) fn cost_of(saving: u64) -> Option<u64> {
    (saving != 0).then_some(!saving)
}
