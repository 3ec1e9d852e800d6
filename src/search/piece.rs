//! The placements of a polyomino or a polyhex.

use alloc::{collections::BTreeSet, vec::Vec};

use crate::board::{Board, Cell, CellSet};
use crate::lattice::site::{Site, site};
use crate::lattice::{Lattice, Shape};

/// How a piece may be turned before it is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turning {
    /// Not at all.
    Fixed,
    /// By any rotation.
    Rotations,
    /// By any rotation, and over.
    RotationsAndReflections,
}

/// A shape to be placed on a board, in each of its distinct orientations.
///
/// ```
/// use bitlattice::{lattice::Shape, prelude::*, search::{Piece, Turning}};
///
/// let ell = Shape::from_cells([(0, 0), (0, 1), (0, 2), (1, 2)].map(|(x, y)| ColRow::new(x, y)))?;
/// let piece = Piece::new(&ell, Turning::RotationsAndReflections);
/// assert_eq!(piece.orientations(), 8);
/// assert_eq!(piece.placements(&CellSet::<Square<3>>::FULL).count(), 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Piece {
    lattice: Lattice,
    /// Each orientation, as the offsets of its cells from the first of them.
    orientations: Vec<Vec<Site>>,
}

impl Piece {
    /// The piece with a shape's cells.
    #[must_use]
    pub fn new(shape: &Shape, turning: Turning) -> Self {
        let lattice = shape.lattice();
        let motions = [1, lattice.degree(), 2 * lattice.degree()][turning as usize];
        let mut orientations = Vec::new();
        for motion in &lattice.motions()[..motions] {
            let mut cells: Vec<_> = shape.sites().map(|cell| motion.apply([cell.q, cell.r])).collect();
            cells.sort_unstable_by_key(|&[q, r]| (r, q));
            let offsets: Vec<_> = cells.iter().map(|[q, r]| site(q - cells[0][0], r - cells[0][1], 0)).collect();
            if !orientations.contains(&offsets) {
                orientations.push(offsets);
            }
        }
        Self { lattice, orientations }
    }

    /// How many distinct orientations it has.
    #[must_use]
    pub fn orientations(&self) -> usize {
        self.orientations.len()
    }

    /// Every distinct set of cells that the piece can cover inside `within`, an orientation at a time. On a torus it
    /// may wrap around, but not onto itself. On the other lattice it has no placements.
    pub fn placements<B: Board>(&self, within: &CellSet<B>) -> impl Iterator<Item = CellSet<B>> {
        let (board, mut seen) = (within.board(), BTreeSet::new());
        let orientations = self.orientations.iter().filter(|_| self.lattice == board.lattice());
        let tries =
            orientations.flat_map(move |offsets| within.iter().map(move |first| (offsets, first.site_on(board))));
        tries.filter_map(move |(offsets, first)| {
            let cells = offsets.iter().map(|&offset| Cell::at_any_copy(board, first.plus(offset)));
            let fits = cells.clone().all(|cell| cell.is_some_and(|cell| within.contains(cell)));
            let covered = fits.then(|| CellSet::from_ids(board, cells.flatten()))?;
            let is_new = !board.is_torus() || covered.len() == offsets.len() && seen.insert(Vec::from_iter(&covered));
            is_new.then_some(covered)
        })
    }
}
