//! Dijkstra's search, which an estimate steers as A*.

use alloc::{vec, vec::Vec};

use super::{Graph, queue::Queue};

/// What a search keeps for each node, besides its cost.
pub(super) trait Mark: Copy + Default {
    /// What the node that has this mark, and this index, gives to those that it leads to.
    fn passed_on(self, index: u32) -> Self;

    /// Meets the mark of a way that is no cheaper. It says whether that has changed this one, which must then be passed
    /// on again.
    fn contest(&mut self, rival: Self, is_level: bool) -> bool;
}

/// The index of the node before, on a cheapest path.
impl Mark for u32 {
    #[inline(always)]
    fn passed_on(self, index: u32) -> Self {
        index
    }

    #[inline(always)]
    fn contest(&mut self, _: Self, _: bool) -> bool {
        false
    }
}

/// The owner whose sources are strictly the nearest.
impl Mark for Option<usize> {
    #[inline(always)]
    fn passed_on(self, _: u32) -> Self {
        self
    }

    #[inline(always)]
    fn contest(&mut self, rival: Self, is_level: bool) -> bool {
        // Each of these is hard to predict, but all three seldom hold.
        let [own, rival] = [*self, rival].map(|owner| owner.unwrap_or(usize::MAX));
        (is_level & self.is_some() & (own != rival)).then(|| *self = None).is_some()
    }
}

/// Gives each node's saving and mark, by index. With a `goal`, only those along the path to it are final. `estimate` gives
/// a cost that no way from a node to the goal can beat.
#[inline]
pub(super) fn search<G: Graph, M: Mark, C: Into<u64>>(
    graph: &G,
    sources: impl IntoIterator<Item = (G::Node, M)>,
    budget: u64,
    goal: Option<G::Node>,
    mut cost: impl FnMut(G::Node, G::Node) -> Option<C>,
    estimate: impl Fn(G::Node) -> u64,
) -> (Vec<u64>, Vec<M>) {
    let (count, goal) = (graph.node_count(), goal.map(|goal| graph.index(goal)));
    let (mut savings, mut marks) = (unreached(count), vec![M::default(); count]);
    let mut queue = Queue::with_capacity(count.min(1024));
    for (source, mark) in sources {
        let index = graph.index(source);
        if make_source(&mut savings, index) {
            marks[index] = mark;
            queue.push(estimate(source), index as u32);
        } else {
            marks[index].contest(mark, true);
        }
    }
    while let Some((key, index)) = queue.pop().filter(|&(_, index)| Some(index as usize) != goal) {
        let (node, so_far) = (graph.node(index as usize), !savings[index as usize]);
        // A node is queued again whenever a cheaper way to it is found, or its mark changes.
        if key != so_far + estimate(node) {
            continue;
        }
        let mark = marks[index as usize].passed_on(index);
        graph.for_each_neighbour(
            node,
            #[inline(always)]
            |next| {
                let (place, total) =
                    (graph.index(next), cost(node, next).map_or(u64::MAX, |step| so_far + step.into()));
                if (!total > savings[place]) & (total <= budget) {
                    (savings[place], marks[place]) = (!total, mark);
                } else if !marks[place].contest(mark, !total == savings[place]) {
                    return;
                }
                queue.push(total + estimate(next), place as u32);
            },
        );
    }
    (savings, marks)
}

/// The savings of so many nodes before a search. A saving is the complement of a cost, so that zero means unreached.
#[inline(always)]
pub(super) fn unreached(count: usize) -> Vec<u64> {
    assert!(u32::try_from(count).is_ok(), "a graph has under 2^32 nodes");
    vec![0; count]
}

/// Gives a node the saving of a source, and says whether it was unreached.
#[inline(always)]
pub(super) fn make_source(savings: &mut [u64], index: usize) -> bool {
    core::mem::replace(&mut savings[index], !0) == 0
}
