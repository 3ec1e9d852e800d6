//! The placements of a polyomino or a polyhex.

use alloc::vec::Vec;

use crate::bits::pattern::{self, Patch};
use crate::bits::words;
use crate::board::storage::Coordinate;
use crate::board::{Board, Cell, CellSet, Cells};
use crate::lattice::Shape;
use crate::lattice::site::{Site, site};

/// How a piece may be turned before it is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Orientations {
    /// Not at all.
    Fixed,
    /// By any rotation.
    Rotations,
    /// By any rotation, and over.
    RotationsAndReflections,
}

/// A shape in each of its distinct orientations, as shifts and masks for one board.
///
/// No two of its placements cover the same cells. On a torus it may wrap around, but not onto itself.
///
/// ```
/// use bitlattice::{lattice::Shape, prelude::*, search::{Piece, Orientations}};
///
/// let shape = Shape::from_cells([(0, 0), (0, 1), (0, 2), (1, 2)].map(|(x, y)| ColRow::new(x, y)))?;
/// let ell = Piece::new(&Square::<3>, &shape, Orientations::RotationsAndReflections);
/// assert_eq!((ell.orientations().len(), ell.placements(&CellSet::FULL).count()), (8, 16));
///
/// let corner = CellSet::from_indices(&[0]);
/// let first = ell.placements_covering(&CellSet::FULL, &corner).next().unwrap();
/// assert_eq!(ell.cells(first), CellSet::from_indices(&[0, 3, 6, 7]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// A method panics if it is given a cell or a set of a `DynBoard` of another shape.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece<B: Board> {
    board: B,
    /// Each orientation, as the offsets of its cells from the first of them.
    orientations: Vec<Vec<[i32; 2]>>,
    /// Their patterns are the orientations, in order.
    patches: Vec<Patch>,
}

/// One way to lay a [`Piece`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement<B: Board> {
    /// The place in [`Piece::orientations`].
    pub orientation: usize,
    /// Where that orientation's first cell lies.
    pub anchor: Cell<B>,
}

impl<B: Board> Copy for Placement<B> {}

impl<B: Board> Piece<B> {
    /// Compiles the piece with a shape's cells, in time proportional to their number times the board.
    ///
    /// # Panics
    /// If the shape is of the other lattice.
    #[must_use]
    #[track_caller]
    pub fn new(board: &B, shape: &Shape, allowed: Orientations) -> Self {
        let lattice = shape.lattice();
        assert!(lattice == board.lattice(), "a {lattice} piece does not fit the {} lattice", board.lattice());
        let mut piece = Self { board: board.clone(), orientations: orientations(shape, allowed), patches: Vec::new() };
        let (mut patches, mut slots) = (Vec::new(), Vec::new());
        for orientation in 0..piece.orientations.len() {
            let Some(twins) = piece.twins(orientation) else { continue };
            for (anchor, site) in board.cells().map(|cell| (cell.slot_on(board), cell.site_on(board))) {
                slots.clear();
                slots.extend(piece.slots(orientation, site).map_while(|slot| slot));
                if slots.len() == piece.orientations[orientation].len()
                    && twins.iter().all(|&twin| anchor <= slots[twin])
                {
                    pattern::add(&mut patches, orientation as u32, anchor, &slots);
                }
            }
        }
        piece.patches = patches;
        piece
    }

    /// Each distinct orientation, as the offsets of its cells from its anchor. They ascend by `r` or row, and then
    /// along it, so the first is zero. The shape as it was given comes first, then its turns clockwise, then its
    /// reflections.
    pub fn orientations(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = B::Coord>> {
        let offset = |&[q, r]: &[i32; 2]| Coordinate::on(self.board.lattice(), q, r);
        self.orientations.iter().map(move |offsets| offsets.iter().map(offset))
    }

    /// Every way to lay the piece inside `within`, an orientation at a time. Its `len()` counts them without
    /// listing them.
    #[inline]
    #[track_caller]
    pub fn placements<'a>(&'a self, within: &CellSet<B>) -> impl ExactSizeIterator<Item = Placement<B>> + use<'a, B> {
        self.placements_covering(within, within)
    }

    /// The [`Self::placements`] that cover at least one cell of `wanted`.
    #[inline]
    #[track_caller]
    pub fn placements_covering<'a>(
        &'a self,
        within: &CellSet<B>,
        wanted: &CellSet<B>,
    ) -> impl ExactSizeIterator<Item = Placement<B>> + use<'a, B> {
        let (first, layout) = (Cell::on(&self.board, 0), self.board.slot_layout::<Cells>());
        pattern::find(&self.patches, within.on(&self.board).bits(), within.bits_of(wanted)).map(
            #[inline(always)]
            move |(orientation, slot)| Placement { orientation, anchor: first.with_index(layout.index(slot)) },
        )
    }

    /// The anchors of the [`Self::placements`] in one orientation. An orientation that the piece lacks has none.
    #[must_use]
    #[track_caller]
    pub fn anchors(&self, orientation: usize, within: &CellSet<B>) -> CellSet<B> {
        let (mut anchors, within) = (CellSet::empty(&self.board), within.on(&self.board).bits());
        let mut patterns = self.patches.chunk_by(|a, b| a.pattern == b.pattern);
        let patches = patterns.find(|patches| patches[0].pattern as usize == orientation).unwrap_or_default();
        pattern::find(patches, within, within).add_to(anchors.bits_mut());
        anchors
    }

    /// The cells that a placement covers.
    ///
    /// # Panics
    /// If the piece has no such orientation, or would not lie on the board.
    #[must_use]
    #[track_caller]
    pub fn cells(&self, placement: Placement<B>) -> CellSet<B> {
        let mut cells = CellSet::empty(&self.board);
        for slot in self.slots(placement.orientation, placement.anchor.site_on(&self.board)) {
            words::set_bit(cells.bits_mut(), slot.expect("a placement lies on the board"));
        }
        cells
    }

    /// The slot of each of an orientation's cells, if it is on the board.
    #[inline]
    #[track_caller]
    fn slots(&self, orientation: usize, anchor: Site) -> impl Iterator<Item = Option<usize>> {
        let (layout, frame) = (self.board.slot_layout::<Cells>(), self.board.page_frame());
        let offsets = self.orientations[orientation].iter();
        offsets.map(move |&[q, r]| layout.find(frame, anchor.plus(site(q.into(), r.into(), 0))))
    }

    /// The places in an orientation from which, as anchors, it covers the same cells again by wrapping around. It is
    /// `None` if the orientation overlaps itself, or covers what an earlier one does. A torus is alike everywhere, so
    /// one anchor answers for all.
    fn twins(&self, orientation: usize) -> Option<Vec<usize>> {
        if !self.board.is_torus() {
            return Some(Vec::new());
        }
        let origin = Cell::on(&self.board, 0);
        let cells = self.cells(Placement { orientation, anchor: origin });
        let anchors = self.slots(orientation, origin.site_on(&self.board)).flatten();
        let anchors: Vec<_> = anchors.map(|slot| Cell::at_slot(&self.board, slot)).collect();
        let repeats = |orientation, anchor| self.cells(Placement { orientation, anchor }) == cells;
        let is_new = !(0..orientation).any(|earlier| anchors.iter().any(|&anchor| repeats(earlier, anchor)));
        let twins = (0..anchors.len()).filter(|&place| repeats(orientation, anchors[place]));
        (is_new && cells.len() == anchors.len()).then(|| twins.collect())
    }
}

/// A shape's distinct orientations, each as the offsets of its cells from the first of them.
#[inline]
fn orientations(shape: &Shape, allowed: Orientations) -> Vec<Vec<[i32; 2]>> {
    let lattice = shape.lattice();
    let motions = [1, lattice.degree(), 2 * lattice.degree()][allowed as usize];
    let mut orientations = Vec::new();
    for motion in &lattice.motions()[..motions] {
        let mut cells: Vec<_> = shape.sites().map(|cell| motion.apply([cell.q, cell.r])).collect();
        cells.sort_unstable_by_key(|&[q, r]| (r, q));
        let offsets = cells.iter().map(|[q, r]| [(q - cells[0][0]) as i32, (r - cells[0][1]) as i32]).collect();
        if !orientations.contains(&offsets) {
            orientations.push(offsets);
        }
    }
    orientations
}
