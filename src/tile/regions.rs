//! The connected groups of areas of one colour.

use alloc::vec::Vec;
use core::ops::Deref;

use smallvec::SmallVec;

use super::{Area, TileBoard, by_cell::ByCell};
use crate::board::Board;
use crate::search::Graph;

impl<B: Board, C: Copy + PartialEq> TileBoard<'_, B, C> {
    /// The areas that are joined to one through areas of its colour, in ascending order. It visits only those, and is
    /// empty if there is no such area.
    #[track_caller]
    pub fn region(&self, area: Area<B>) -> Vec<Area<B>> {
        self.unseen_region(area, &mut Seen::new())
    }

    /// Every region, in the order of their first areas.
    pub fn regions(&self) -> Vec<Vec<Area<B>>> {
        let mut seen = Seen(ByCell::with_capacity(self.occupied().len()));
        self.areas().map(|area| self.unseen_region(area, &mut seen)).filter(|region| !region.is_empty()).collect()
    }

    /// Whether there is such an area, and every side that its region lies along has a tile across it, as a finished
    /// city has in Carcassonne. The rim of the board leaves a region open. It stops at the first gap.
    #[track_caller]
    pub fn is_closed(&self, area: Area<B>) -> bool {
        self.colour(area).is_some() && self.explore(area, &mut Seen::new(), |_, is_enclosed| is_enclosed)
    }

    /// The graph whose steps join only the touching areas of one colour.
    pub fn by_colour(&self) -> ByColour<&Self> {
        ByColour(self)
    }

    #[track_caller]
    fn unseen_region(&self, start: Area<B>, seen: &mut Seen) -> Vec<Area<B>> {
        let mut region = Vec::new();
        self.explore(start, seen, |area, _| {
            region.push(area);
            true
        });
        region.sort_unstable();
        region
    }

    /// Whether each area of a region passes a test, which also learns if all its sides have a tile across them. A
    /// region that has been seen is passed over.
    #[inline]
    #[track_caller]
    fn explore(&self, start: Area<B>, seen: &mut Seen, mut test: impl FnMut(Area<B>, bool) -> bool) -> bool {
        let Some(colour) = self.colour(start) else { return true };
        let mut pending = SmallVec::<[_; 16]>::new();
        if seen.insert(start) {
            pending.push(start);
        }
        while let Some(area) = pending.pop() {
            let is_enclosed = self.for_each_contact(area, |next, its_colour| {
                if its_colour == colour && seen.insert(next) {
                    pending.push(next);
                }
            });
            if !test(area, is_enclosed) {
                return false;
            }
        }
        true
    }
}

/// For each cell, a bit for each area that a search has come to.
struct Seen(ByCell<u16>);

impl Seen {
    #[inline]
    fn new() -> Self {
        Self(ByCell::with_capacity(14))
    }

    #[inline]
    fn insert<B: Board>(&mut self, area: Area<B>) -> bool {
        let (areas, bit) = (self.0.get_or_insert(area.cell.index(), 0), 1 << (area.number - 1));
        core::mem::replace(areas, *areas | bit) & bit == 0
    }
}

/// The [`Graph`] whose steps join only the touching areas of one colour, on a [`TileBoard`] behind any pointer.
///
/// [`TileBoard::by_colour`] borrows one. To keep [`Groups`](crate::Groups) while tiles are laid, let them own it:
///
/// ```
/// use bitlattice::{lattice::Lattice, prelude::*, tile::*};
///
/// let plain = TileKind::new(Lattice::Square, &["1"; 4], &[])?;
/// let mut fields = Groups::on_graph(ByColour(Box::new(TileBoard::new(&Square::<3>))), |_| 0);
/// for (cell, colour) in Square.cells().zip("ffwf".chars()) {
///     fields.graph_mut().0.place(cell, Tile::new(&plain, &[colour])?);
///     fields.add(Area { cell, number: 1 });
/// }
/// assert_eq!(fields.count(), 2);
/// # Ok::<(), TileError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ByColour<P>(pub P);

impl<'k, B: Board, C: Copy + PartialEq, P: Deref<Target = TileBoard<'k, B, C>>> Graph for ByColour<P> {
    type Node = Area<B>;

    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    fn index(&self, area: Area<B>) -> usize {
        self.0.index(area)
    }

    fn node(&self, index: usize) -> Area<B> {
        self.0.node(index)
    }

    fn for_each_neighbour(&self, area: Area<B>, mut visit: impl FnMut(Area<B>)) {
        let colour = self.0.colour(area);
        self.0.for_each_contact(area, |next, its_colour| {
            if Some(its_colour) == colour {
                visit(next);
            }
        });
    }
}
