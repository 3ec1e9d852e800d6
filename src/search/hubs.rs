//! Long searches among edges, or the vertices of hexes, as searches of one plane.
//!
//! A path there keeps changing planes, so it can seldom follow a row. But every edge ends at a vertex of the first plane, and
//! every other vertex is next to such a one. These *hubs* lie as cells do, and two are joined if the way between is open:
//!
//! ```text
//! H       H          H - - - H
//!   \   /             \     /
//!     .        ->      \   /
//!     |                 \ /
//!     H                  H
//! ```

use alloc::vec::Vec;

use crate::bits::{compose::compose, frontier, runs::Runs, words};
use crate::board::{Board, Kind, Set, VertexSet, Vertices};
use crate::lattice::Element;
use crate::tables::terms::Term;

/// The hubs of a set of several planes. To find them takes about as long as ten steps of the whole set.
pub(super) struct Hubs<'a, B: Board, K: Kind> {
    within: &'a Set<B, K>,
    /// Those that are in the set, or at the end of one of its edges. It ends with the first plane of vertices.
    open: Vec<u64>,
    terms: Vec<Term<'static>>,
}

impl<'a, B: Board, K: Kind> Hubs<'a, B, K> {
    pub fn new(within: &'a Set<B, K>) -> Self {
        let board = &within.board;
        let (layout, steps) = (board.slot_layout::<Vertices>(), board.relation_terms::<(Vertices, Vertices)>());
        let (mut open, terms) = if K::ELEMENT == Element::Vertex {
            (words::copied(within.bits()), there_and_back(steps, within.bits()))
        } else {
            let (along, to_end) = (board.relation_terms::<(Vertices, K)>(), board.relation_terms::<(K, Vertices)>());
            let steps = compose(along, within.bits(), to_end, |shift| steps.iter().any(|step| step.shift == shift));
            let terms = if layout.is_one_plane() { steps } else { there_and_back(&steps, &layout.all) };
            (words::copied(within.vertices().bits()), terms)
        };
        let last = layout.planes().next().expect("a board has a vertex").end - 1;
        open.truncate(last / 64 + 1);
        open[last / 64] &= u64::MAX >> (63 - last % 64);
        Self { within, open, terms }
    }

    /// Replaces the members of `set` by what they reach.
    pub fn flood(&self, set: &mut Set<B, K>) {
        let mut vertices = self.beside(set);
        let (hubs, others) = vertices.bits_mut().split_at_mut(self.open.len());
        frontier::spread(&self.terms, hubs, &self.open, None);
        others.fill(0);
        *set |= &grown(&vertices);
        *set &= self.within;
    }

    /// Whether a path leads from one set to the other.
    pub fn joins(&self, a: &Set<B, K>, b: &Set<B, K>) -> bool {
        let ends = [a, b].map(|end| self.beside(end));
        let [from, to] = ends.each_ref().map(|end| &end.bits()[..self.open.len()]);
        !(a & b).is_disjoint(self.within) || frontier::joins(&self.terms, from, to, &self.open)
    }

    /// How many groups have a hub, as all do but some lone vertices.
    pub fn count_groups(&self) -> usize {
        Runs::count(&self.open, &self.terms, 1)
    }

    /// The vertices that are at most one step from what some seeds have in the set.
    fn beside(&self, seeds: &Set<B, K>) -> VertexSet<B> {
        grown(&(seeds & self.within))
    }
}

/// From the first of two planes to an `open` vertex of the second, and on to another of the first. Those are the `steps`
/// up the string, and then those down.
#[inline]
fn there_and_back(steps: &[Term], open: &[u64]) -> Vec<Term<'static>> {
    let (back, there) = steps.split_at(steps.len() / 2);
    compose(there, open, back, |shift| shift != 0)
}

/// A set's relatives, and its own members if they are of the same kind.
fn grown<B: Board, F: Kind, T: Kind>(set: &Set<B, F>) -> Set<B, T> {
    let mut grown = set.relatives::<T>();
    if F::ELEMENT == T::ELEMENT {
        words::combine(grown.bits_mut(), set.bits(), |relatives, own| relatives | own);
    }
    grown
}
