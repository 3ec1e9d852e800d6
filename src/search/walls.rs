//! Floods of cells that do not cross some edges.

use core::ops::Range;

use smallvec::SmallVec;

use crate::bits::stencil::MOST_PAIRS;
use crate::bits::{gates::Gates, seams, shift::for_each_word, words::MOST_DENSE_WORDS};
use crate::board::containers::{Array, Words};
use crate::board::{Board, Cell, CellSet, Cells, Edge, EdgeSet, Edges};
use crate::tables::terms::Term;

/// Runs `$job` with `$gates` bound to the inland terms of some walls.
macro_rules! with_gates {
    ($walls:expr, $inland:expr, $gates:ident => $job:expr) => {{
        let terms = || (&$walls.board_terms()[$inland], &$walls.open.as_ref()[$inland]);
        with_gates!(pairs 2, 3, MOST_PAIRS; terms, $gates => $job)
    }};
    (pairs $($pairs:tt),+; $terms:ident, $gates:ident => $job:expr) => {
        match $terms().0.len() / 2 {
            $(pairs if pairs <= $pairs => {
                let $gates = Gates::<_, $pairs>($terms);
                $job
            })+
            _ => unreachable!("a stencil has no more terms"),
        }
    };
}

/// A set of edges that no step between cells may cross, kept ready for searching as walls come and go.
///
/// On a built-in board it is `Copy`. Its searches allocate only on a board with over about two thousand cells
/// or 63 in a row, and on the smallest tori. For distances and paths, give [`Self::edges`] to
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
    /// For each term of the cells' neighbours, the targets of the steps that cross no wall.
    open: B::TermWords,
    /// How many of the terms at each end are seams, if the rest suit [`Gates`].
    seams: Option<u8>,
}

impl<B: Board<TermWords: Copy>> Copy for Walls<B> where EdgeSet<B>: Copy {}

impl<B: Board> Walls<B> {
    /// Walls on these edges. Those on the rim change nothing.
    #[must_use]
    pub fn new(edges: &EdgeSet<B>) -> Self {
        let board = edges.board();
        let (terms, words) = (board.relation_terms::<(Cells, Cells)>(), board.slot_layout::<Cells>().all.len());
        let open = Array::from_fn(terms.len(), |place| {
            let mut open = B::CellWords::zeroed(words);
            terms[place].write_targets(open.as_mut());
            open
        });
        let seams =
            (words <= MOST_DENSE_WORDS).then(|| seams::inland(terms)).flatten().map(|inland| inland.start as u8);
        let mut walls = Self { edges: edges.clone(), open, seams };
        walls.toggle(edges.iter_unordered());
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
        self.edges.insert(edge).then(|| self.toggle([edge])).is_some()
    }

    /// Takes the wall off an edge, and says whether there was one.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, edge: Edge<B>) -> bool {
        self.edges.remove(edge).then(|| self.toggle([edge])).is_some()
    }

    /// The cells that `seeds` reach without leaving `within` or crossing a wall. Seeds outside `within` reach nothing.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn flood(&self, seeds: &CellSet<B>, within: &CellSet<B>) -> CellSet<B> {
        let board = self.edges.board();
        let (mut set, within) = (seeds.on(board).clone(), within.on(board));
        match self.seams {
            None => set.spread_sparsely(&self.open_terms(), within, None),
            Some(0) => with_gates!(self, .., gates => gates.flood(&mut set.words, &within.words)),
            Some(seams) => seams::flood(
                &mut set.words,
                &within.words,
                |set, open| with_gates!(self, self.inland(seams), gates => gates.flood(set, open)),
                |to, from| self.cross(seams, to, from),
            ),
        }
        set
    }

    /// Whether a path inside `within` leads from a cell of `a` to one of `b`, and crosses no wall.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn joins(&self, a: &CellSet<B>, b: &CellSet<B>, within: &CellSet<B>) -> bool {
        let board = self.edges.board();
        let (a, b, within) = (a.on(board), b.on(board), within.on(board));
        match self.seams {
            None => within.joins_sparsely(&self.open_terms(), a, b),
            Some(0) => with_gates!(self, .., gates => gates.meet(&within.words, &a.words, &b.words, [])).is_none(),
            Some(seams) => seams::joins(
                within.bits(),
                [&mut a.words.clone(), &mut b.words.clone()],
                |a, b, island| with_gates!(self, self.inland(seams), gates => gates.meet(&within.words, a, b, island)),
                |to, from| self.cross(seams, to, from),
            ),
        }
    }

    /// The places of the terms that are not seams.
    #[inline]
    fn inland(&self, seams: u8) -> Range<usize> {
        seams.into()..self.board_terms().len() - usize::from(seams)
    }

    /// Adds to `to` what `from` leads to by the open steps over the seams.
    fn cross(&self, seams: u8, to: &mut [u64], from: &[u64]) {
        let (terms, inland) = (self.board_terms(), self.inland(seams));
        for place in (0..inland.start).chain(inland.end..terms.len()) {
            let (term, open) = (&terms[place], self.open.as_ref()[place].as_ref());
            for_each_word(from, term, |i, bits| to[term.start + i] |= bits & open[term.start + i]);
        }
    }

    /// Opens or shuts the two steps across each of some edges.
    #[inline(always)]
    fn toggle(&mut self, edges: impl IntoIterator<Item = Edge<B>>) {
        let (board, open) = (self.edges.board(), self.open.as_mut());
        let (terms, cells) = (board.relation_terms::<(Cells, Cells)>(), board.lookup_table::<Edges, Cells>());
        for edge in edges {
            let &[a, b] = cells.row(edge.index(), 2) else { continue };
            let [a, b] = [a, b].map(|cell| Cell::of_entry(board, cell).slot_on(board));
            let place = terms.iter().filter(|term| term.shift < b as i32 - a as i32).count();
            for (place, slot) in [(place, b), (terms.len() - 1 - place, a)] {
                open[place].as_mut()[slot / 64] ^= 1 << (slot % 64);
            }
        }
    }

    #[inline]
    fn board_terms(&self) -> &[Term<'static>] {
        self.edges.board().relation_terms::<(Cells, Cells)>()
    }

    pub(super) fn open_terms(&self) -> SmallVec<[Term<'_>; 2 * MOST_PAIRS]> {
        let terms = self.board_terms().iter().zip(self.open.as_ref());
        terms
            .map(|(term, open)| Term { mask: open.as_ref()[term.start..][..term.mask.len()].into(), ..*term })
            .collect()
    }
}
