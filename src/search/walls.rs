//! Floods of cells that do not cross some edges.

use alloc::vec::Vec;

use crate::bits::gates::Gates;
use crate::bits::stencil::{MOST_TWIN_WORDS, MOST_WORDS, Stencil};
use crate::board::{Board, CellSet, Cells, Edge, EdgeSet};
use crate::lattice::{Direction, Lattice, Side};
use crate::tables::terms::Term;

/// A set of edges that no step between cells may cross, kept ready for searching as walls come and go.
///
/// On a built-in board it is `Copy`. Its searches allocate only on a torus, a flat-top board, or one with over about
/// two thousand cells or 63 in a row. For distances and paths, give [`Self::edges`] to
/// [`BoardGraph::walled`](super::BoardGraph::walled).
///
/// ```
/// use bitlattice::{prelude::*, search::Walls};
///
/// let board = Square::<3>;
/// let (top, bottom) = (board.side(BoardSide::Top), board.side(BoardSide::Bottom));
/// let mut walls = Walls::new(&(top.edges() & (!top).edges()));
/// assert_eq!(walls.flood(&bottom, &CellSet::FULL), !top);
///
/// walls.remove(board.edge_at(board.cell(2)?, SquareSide::S));
/// assert!(walls.joins(&top, &bottom, &CellSet::FULL));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// A method panics if it is given an edge or a set of a `DynBoard` of another shape.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Walls<B: Board> {
    edges: EdgeSet<B>,
    /// By [`from_east`], the cells that have a neighbour across that side and no wall there.
    open: [B::CellWords; 6],
    /// How many slots on a step across each of the first half of those sides leads, if searches suit [`Gates`].
    distances: Option<[u8; 3]>,
}

impl<B: Board<CellWords: Copy>> Copy for Walls<B> where EdgeSet<B>: Copy {}

impl<B: Board> Walls<B> {
    /// Walls on these edges. Those on the rim change nothing.
    #[must_use]
    pub fn new(edges: &EdgeSet<B>) -> Self {
        let (board, all) = (edges.board(), CellSet::full(edges.board()));
        let mut open = core::array::from_fn(|_| all.words.clone());
        for side in board.lattice().sides() {
            open[from_east(side)] = all.shift(side.opposite()).words;
        }
        let mut walls = Self { edges: EdgeSet::empty(board), open, distances: distances(board) };
        edges.iter_unordered().for_each(|edge| _ = walls.insert(edge));
        walls
    }

    /// The edges that have a wall.
    #[inline]
    pub fn edges(&self) -> &EdgeSet<B> {
        &self.edges
    }

    /// Puts a wall on an edge, and says whether it is new.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, edge: Edge<B>) -> bool {
        self.edges.insert(edge).then(|| self.toggle(edge)).is_some()
    }

    /// Takes the wall off an edge, and says whether there was one.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, edge: Edge<B>) -> bool {
        self.edges.remove(edge).then(|| self.toggle(edge)).is_some()
    }

    /// The cells that `seeds` reach without leaving `within` or crossing a wall. Seeds outside `within` reach nothing.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn flood(&self, seeds: &CellSet<B>, within: &CellSet<B>) -> CellSet<B> {
        let (board, masks) = (self.edges.board(), &self.open);
        let (mut set, within) = (seeds.on(board).clone(), within.on(board));
        match (&self.distances, board.lattice()) {
            (Some(distances), Lattice::Square) => {
                Gates::<_, 2> { distances, masks }.flood(&mut set.words, &within.words);
            }
            (Some(distances), Lattice::Hex) => Gates::<_, 3> { distances, masks }.flood(&mut set.words, &within.words),
            (None, _) => {
                let terms = self.terms();
                let Some(stencil) = Stencil::new(&terms, set.bits().len()) else {
                    return set.spread_sparsely(&terms, within, None);
                };
                stencil.reach(set.bits_mut(), within.bits(), usize::MAX);
            }
        }
        set
    }

    /// Whether a path inside `within` leads from a cell of `a` to one of `b`, and crosses no wall.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn joins(&self, a: &CellSet<B>, b: &CellSet<B>, within: &CellSet<B>) -> bool {
        let (board, masks) = (self.edges.board(), &self.open);
        let (a, b, within) = (a.on(board), b.on(board), within.on(board));
        if (MOST_TWIN_WORDS + 1..=MOST_WORDS).contains(&within.bits().len()) {
            return !self.flood(a, within).is_disjoint(b);
        }
        match (&self.distances, board.lattice()) {
            (Some(distances), Lattice::Square) => {
                Gates::<_, 2> { distances, masks }.joins(&within.words, &a.words, &b.words)
            }
            (Some(distances), Lattice::Hex) => {
                Gates::<_, 3> { distances, masks }.joins(&within.words, &a.words, &b.words)
            }
            (None, _) => {
                let terms = self.terms();
                match Stencil::new(&terms, within.bits().len()) {
                    Some(stencil) => stencil.joins(within.bits(), a.bits(), b.bits()),
                    None => within.joins_sparsely(&terms, a, b),
                }
            }
        }
    }

    /// Opens or shuts the two steps across an edge.
    #[inline]
    fn toggle(&mut self, edge: Edge<B>) {
        let board = self.edges.board();
        let mut cells = board.cells_of(edge);
        let (Some(a), Some(b)) = (cells.next(), cells.next()) else { return };
        let side = board.lattice().sides().zip(board.edges_of(a)).find(|&(_, own)| own == edge);
        let (side, _) = side.expect("an edge is a side of its cells");
        for (cell, side) in [(a, side), (b, side.opposite())] {
            let slot = cell.slot_on(board);
            self.open[from_east(side)].as_mut()[slot / 64] ^= 1 << (slot % 64);
        }
    }

    /// The board's own terms, with only the steps that are open.
    fn terms(&self) -> Vec<Term> {
        let board = self.edges.board();
        let mut terms = board.relation_terms::<(Cells, Cells)>().to_vec();
        for side in board.lattice().sides() {
            let entered = self.open[from_east(side.opposite())].as_ref();
            for step in step(board, side) {
                let term = terms.iter_mut().find(|term| term.shift == step.shift).expect("a step leads to a neighbour");
                let masks = term.mask.to_mut()[step.start - term.start..].iter_mut().zip(&*step.mask);
                masks.zip(&entered[step.start..]).for_each(|((mask, step), entered)| *mask &= entered | !step);
            }
        }
        terms
    }
}

/// Counts sides clockwise from the east, so that the first half lead to later slots.
#[inline(always)]
fn from_east(side: Side) -> usize {
    side.rotated(-1).index()
}

fn step<B: Board>(board: &B, side: Side) -> &[Term] {
    board.step_terms::<Cells>(Direction::from(side).index())
}

fn distances<B: Board>(board: &B) -> Option<[u8; 3]> {
    let (lattice, mut distances) = (board.lattice(), [1; 3]);
    for side in lattice.sides().filter(|&side| from_east(side) < lattice.degree() / 2) {
        match step(board, side) {
            [] => {}
            &[Term { shift: shift @ 1..64, .. }] => distances[from_east(side)] = shift as u8,
            _ => return None,
        }
    }
    (board.slot_layout::<Cells>().all.len() <= MOST_WORDS).then_some(distances)
}
