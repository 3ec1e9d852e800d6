//! Connected groups that are kept up to date move by move.

use alloc::vec::Vec;

use super::{BoardGraph, Graph};
use crate::board::{Board, Cell, CellMap, CellSet, Cells};
use crate::lattice::BoardSide;
use crate::tables::NONE;

/// The groups that some nodes of a graph form, such as one player's stones, with undo. Once it is made it never
/// allocates.
///
/// Every node has some bits of marks, and a group has all those of its nodes. On a board they are its sides.
///
/// ```
/// use bitlattice::prelude::*;
///
/// let (hex, mut black) = (Rhombus::<3>, Groups::new(&Rhombus::<3>));
/// for index in [2, 6, 4] {
///     black.add(hex.cell(index)?);
/// }
/// assert!(black.touches(hex.cell(4)?, &[BoardSide::Top, BoardSide::Bottom]));
/// black.undo();
/// assert_eq!(black.count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Groups<G> {
    graph: G,
    /// By index, the node that stands for the group, or [`NONE`]. A merge renames the smaller group, so a question is
    /// one load and each node is renamed at most a logarithmic number of times.
    roots: Vec<u32>,
    nodes: Vec<Node>,
    /// The first `changes` are in use. There is room for an addition and a union for every node.
    history: Vec<Change>,
    changes: usize,
    count: usize,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    /// The members of a group form a ring.
    next: u32,
    /// These two are the group's, at its root.
    size: u32,
    marks: u32,
}

/// `node` was added, or was the root of a group that joined another, whose marks were `marks` before.
#[derive(Clone, Copy, Debug, Default)]
struct Change {
    node: u32,
    marks: u32,
    /// Whether it is the first change of a call, at which an undo stops.
    first: bool,
}

impl<B: Board> Groups<BoardGraph<B, Cells>> {
    /// No groups yet, on a board's cells. Bit `side as u32` of a cell's marks says whether it is on that side.
    pub fn new(board: &B) -> Self {
        let mut marks = CellMap::filled(board, 0);
        for side in BoardSide::ALL {
            board.side(side).iter().for_each(|cell| marks[cell] |= 1 << side as u32);
        }
        Self::on_graph(CellSet::full(board).graph(), |cell| marks[cell])
    }

    /// Whether a cell's group touches every one of some sides of the board.
    #[inline]
    pub fn touches(&self, cell: Cell<B>, sides: &[BoardSide]) -> bool {
        sides.iter().fold(0, |wanted, &side| wanted | 1 << side as u32) & !self.marks(cell) == 0
    }
}

impl<G: Graph> Groups<G> {
    /// No groups yet, on a graph whose steps all go both ways, with the marks of each node. On a
    /// [`Set::graph`](crate::Set::graph) they do between the set's members, so add only those.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// // Roads, marked where they reach the coast.
    /// let coast: EdgeSet<Catan> = Catan.rim();
    /// let mut roads = Groups::on_graph(EdgeSet::FULL.graph(), |edge| coast.contains(edge).into());
    /// let [shore, inland] = [1, 7].map(|index| Catan.edge(index).unwrap());
    /// roads.add(inland);
    /// assert_eq!(roads.marks(inland), 0);
    /// roads.add(shore);
    /// assert_eq!((roads.marks(inland), roads.size(inland)), (1, 2));
    /// ```
    ///
    /// # Panics
    /// If the graph has 2³² nodes or more.
    pub fn on_graph(graph: G, mut marks: impl FnMut(G::Node) -> u32) -> Self {
        let count = u32::try_from(graph.node_count()).expect("a graph has under 2^32 nodes");
        let nodes: Vec<_> =
            (0..count).map(|next| Node { next, size: 1, marks: marks(graph.node(next as usize)) }).collect();
        // A `DynBoard` builds its table of neighbours when that is first used.
        (0..nodes.len().min(1)).for_each(|first| graph.for_each_neighbour(graph.node(first), |_| {}));
        let (roots, history) = (alloc::vec![NONE; nodes.len()], alloc::vec![Change::default(); 2 * nodes.len()]);
        Self { graph, roots, nodes, history, changes: 0, count: 0 }
    }

    /// The graph that the groups lie on.
    pub fn graph(&self) -> &G {
        &self.graph
    }

    /// The graph, to change as a game goes on. Its nodes must keep their indices. A node's steps are read only when it
    /// is added, so later changes to them join and part nothing.
    pub fn graph_mut(&mut self) -> &mut G {
        &mut self.graph
    }

    /// Adds a node, which joins the groups of its neighbours. If it was there already, this gives `false` and there is
    /// nothing to undo.
    #[inline]
    pub fn add(&mut self, node: G::Node) -> bool {
        let index = self.graph.index(node);
        if self.roots[index] != NONE {
            return false;
        }
        self.roots[index] = index as u32;
        self.record(Change { node: index as u32, marks: 0, first: true });
        self.count += 1;
        let Self { graph, roots, nodes, history, changes, count } = self;
        graph.for_each_neighbour(
            node,
            #[inline(always)]
            |next| {
                let (own, other) = (roots[index], roots[graph.index(next)]);
                if (other != NONE) & (other != own) {
                    history[*changes] = unite(roots, nodes, own, other);
                    (*changes, *count) = (*changes + 1, *count - 1);
                }
            },
        );
        true
    }

    /// Joins the groups of two nodes, adjacent or not. If either is absent, or they are joined already, this gives
    /// `false` and there is nothing to undo.
    pub fn merge(&mut self, a: G::Node, b: G::Node) -> bool {
        let Some((a, b)) = self.root(a).zip(self.root(b)).filter(|(a, b)| a != b) else { return false };
        let change = unite(&mut self.roots, &mut self.nodes, a as u32, b as u32);
        self.record(Change { first: true, ..change });
        self.count -= 1;
        true
    }

    /// Takes back the last [`Self::add`] or [`Self::merge`] that gave `true`, and says whether there was one.
    #[inline]
    pub fn undo(&mut self) -> bool {
        while let Some(last) = self.changes.checked_sub(1) {
            let Change { node, marks, first } = self.history[last];
            let root = self.roots[node as usize];
            if root == node {
                (self.roots[node as usize], self.count) = (NONE, self.count - 1);
            } else {
                splice(&mut self.nodes, root, node);
                rename(&mut self.roots, &self.nodes, node, node);
                self.nodes[root as usize].size -= self.nodes[node as usize].size;
                (self.nodes[root as usize].marks, self.count) = (marks, self.count + 1);
            }
            self.changes = last;
            if first {
                return true;
            }
        }
        false
    }

    /// How many groups there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    /// The node that stands for a node's group, until the groups next change. It is `None` for an absent node.
    #[inline]
    pub fn group(&self, node: G::Node) -> Option<G::Node> {
        self.root(node).map(|root| self.graph.node(root))
    }

    /// Whether two nodes are in one group.
    #[inline]
    pub fn joined(&self, a: G::Node, b: G::Node) -> bool {
        self.root(a).is_some() && self.root(a) == self.root(b)
    }

    /// How many nodes a node's group has, or 0 for an absent node.
    #[inline]
    pub fn size(&self, node: G::Node) -> usize {
        self.root(node).map_or(0, |root| self.nodes[root].size as usize)
    }

    /// The marks of a node's group, or 0 for an absent node.
    #[inline]
    pub fn marks(&self, node: G::Node) -> u32 {
        self.root(node).map_or(0, |root| self.nodes[root].marks)
    }

    /// The nodes of a node's group, starting with itself.
    pub fn members(&self, node: G::Node) -> impl Iterator<Item = G::Node> {
        let ring = core::iter::successors(Some(self.graph.index(node)), |&index| Some(self.nodes[index].next as usize));
        ring.take(self.size(node)).map(|index| self.graph.node(index))
    }

    #[inline(always)]
    fn root(&self, node: G::Node) -> Option<usize> {
        Some(self.roots[self.graph.index(node)]).filter(|&root| root != NONE).map(|root| root as usize)
    }

    #[inline(always)]
    fn record(&mut self, change: Change) {
        self.history[self.changes] = change;
        self.changes += 1;
    }
}

/// `clone_from` reuses the buffers, so a playout can start from a copy without allocating.
impl<G: Clone> Clone for Groups<G> {
    fn clone(&self) -> Self {
        let Self { graph, roots, nodes, history, .. } = self;
        Self { graph: graph.clone(), roots: roots.clone(), nodes: nodes.clone(), history: history.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.graph.clone_from(&source.graph);
        self.roots.clone_from(&source.roots);
        self.nodes.clone_from(&source.nodes);
        self.history.resize(source.history.len(), Change::default());
        self.history[..source.changes].copy_from_slice(&source.history[..source.changes]);
        (self.changes, self.count) = (source.changes, source.count);
    }
}

/// Joins the groups of two roots.
#[inline(always)]
fn unite(roots: &mut [u32], nodes: &mut [Node], a: u32, b: u32) -> Change {
    let (smaller, larger) = if nodes[a as usize].size > nodes[b as usize].size { (b, a) } else { (a, b) };
    rename(roots, nodes, smaller, larger);
    splice(nodes, smaller, larger);
    let (Node { size, marks, .. }, root) = (nodes[smaller as usize], &mut nodes[larger as usize]);
    let change = Change { node: smaller, marks: root.marks, first: false };
    (root.size, root.marks) = (root.size + size, root.marks | marks);
    change
}

#[inline(always)]
fn rename(roots: &mut [u32], nodes: &[Node], start: u32, root: u32) {
    let mut member = start;
    loop {
        roots[member as usize] = root;
        member = nodes[member as usize].next;
        if member == start {
            break;
        }
    }
}

/// Joins two rings into one, or parts them again.
#[inline(always)]
fn splice(nodes: &mut [Node], a: u32, b: u32) {
    (nodes[a as usize].next, nodes[b as usize].next) = (nodes[b as usize].next, nodes[a as usize].next);
}
