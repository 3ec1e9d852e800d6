//! A board with tiles on it, as a graph of their areas.

use core::{cmp::Ordering, fmt, hash};

use super::{Tile, TileKind, by_cell::ByCell, kind::areas_in};
use crate::board::{Board, Cell, CellSet};
use crate::lattice::Side;
use crate::search::Graph;

/// One area of the tile on a cell. Areas go by cell, and then by number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Area<B: Board> {
    /// Where the tile lies.
    pub cell: Cell<B>,
    /// The area's number, from 1.
    pub number: u8,
}

impl<B: Board> Copy for Area<B> {}

impl<B: Board> Ord for Area<B> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.cell, self.number).cmp(&(other.cell, other.number))
    }
}

impl<B: Board> PartialOrd for Area<B> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A board on which each cell may hold a tile. An empty cell costs one bit, so the board may be far larger than a game.
///
/// As a [`Graph`], its steps join the areas that touch, whatever their colours, so it has distances, movement ranges
/// and cheapest paths. Those searches clear 16 nodes for each cell of the board; [`Self::region`] does not.
///
/// ```
/// use bitlattice::{lattice::Lattice, prelude::*, tile::*};
///
/// // A city along the north side, and a field.
/// let kind = TileKind::new(Lattice::Square, &["1", "2", "2", "2"], &[(1, 2)])?;
/// let (cap, mut table) = (Tile::new(&kind, &["city", "field"])?, TileBoard::new(&Square::<3>));
/// let (north, centre) = (Square.cell(1)?, Square.cell(4)?);
/// let city = Area { cell: centre, number: 1 };
///
/// table.place(centre, cap);
/// assert!(!table.is_closed(city) && !table.matches(north, &cap));
/// table.place(north, cap.rotated(2));
/// assert!(table.is_closed(city));
/// assert_eq!(table.region(city), [Area { cell: north, number: 1 }, city]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// A method panics if it is given a side or a tile of the other lattice, or a cell of a `DynBoard` of another shape. A
/// search of the graph panics if it is given an area whose number is not from 1 to 16.
#[derive(Clone)]
pub struct TileBoard<'k, B: Board, C> {
    occupied: CellSet<B>,
    tiles: ByCell<Tile<'k, C>>,
}

impl<'k, B: Board, C> TileBoard<'k, B, C> {
    /// The board with no tiles.
    pub fn new(board: &B) -> Self {
        Self { occupied: CellSet::empty(board), tiles: ByCell::with_capacity(0) }
    }

    /// The board that the tiles lie on.
    pub fn board(&self) -> &B {
        self.occupied.board()
    }

    /// The cells that hold a tile. Their `border()` is where another can be laid beside them.
    pub fn occupied(&self) -> &CellSet<B> {
        &self.occupied
    }

    /// The tile on a cell.
    #[inline]
    #[track_caller]
    pub fn tile(&self, cell: Cell<B>) -> Option<&Tile<'k, C>> {
        self.tiles.get(cell.index_on(self.board()))
    }

    /// Each tile with its cell, in index order.
    fn placed(&self) -> impl Iterator<Item = (Cell<B>, &Tile<'k, C>)> {
        self.occupied.iter().filter_map(|cell| Some((cell, self.tile(cell)?)))
    }
}

impl<'k, B: Board, C: Copy + PartialEq> TileBoard<'k, B, C> {
    /// Puts a tile on a cell, whether or not it [`matches`](Self::matches), and gives the one that was there.
    ///
    /// # Panics
    /// If the tile is of the other lattice.
    #[track_caller]
    pub fn place(&mut self, cell: Cell<B>, tile: Tile<'k, C>) -> Option<Tile<'k, C>> {
        tile.assert_on(self.board().lattice());
        let was_empty = self.occupied.insert(cell);
        let before = core::mem::replace(self.tiles.get_or_insert(cell.index(), tile), tile);
        (!was_empty).then_some(before)
    }

    /// Takes the tile off a cell.
    #[track_caller]
    pub fn remove(&mut self, cell: Cell<B>) -> Option<Tile<'k, C>> {
        self.occupied.remove(cell);
        self.tiles.remove(cell.index())
    }

    /// Turns the tile on a cell, if there is one, that many sides clockwise.
    #[track_caller]
    pub fn rotate(&mut self, cell: Cell<B>, steps: i32) {
        if let Some(&tile) = self.tile(cell) {
            self.place(cell, tile.rotated(steps));
        }
    }

    /// An area's colour, if there is such an area.
    #[inline]
    #[track_caller]
    pub fn colour(&self, area: Area<B>) -> Option<C> {
        self.tile(area.cell)?.colours().get(usize::from(area.number).checked_sub(1)?).copied()
    }

    /// Every area, in ascending order.
    pub fn areas(&self) -> impl Iterator<Item = Area<B>> {
        self.placed().flat_map(|(cell, tile)| tile.kind().areas().map(move |number| Area { cell, number }))
    }

    /// Each pair of areas that touch across one side of a cell, with that cell's first.
    ///
    /// # Panics
    /// If the side is of the other lattice.
    #[track_caller]
    pub fn contacts(&self, cell: Cell<B>, side: impl Into<Side>) -> impl Iterator<Item = [Area<B>; 2]> {
        let side = side.into();
        self.tile(cell).zip(self.across(cell, side)).into_iter().flat_map(move |(tile, (next, other))| {
            let areas = move |(own, theirs)| [Area { cell, number: own }, Area { cell: next, number: theirs }];
            tile.contacts(side, other).map(areas)
        })
    }

    /// Whether a tile would suit a cell: every area that it would touch there has the colour of its own that touches
    /// it.
    ///
    /// # Panics
    /// If the tile is of the other lattice.
    #[track_caller]
    pub fn matches(&self, cell: Cell<B>, tile: &Tile<'k, C>) -> bool {
        tile.assert_on(self.board().lattice());
        self.board().lattice().sides().all(|side| {
            self.across(cell, side).is_none_or(|(_, other)| {
                tile.contacts(side, other).all(|(own, theirs)| tile.colour(own) == other.colour(theirs))
            })
        })
    }

    /// Visits each area that one touches, with its colour, and says whether all its sides have a tile across them.
    #[inline]
    pub(super) fn for_each_contact(&self, area: Area<B>, mut visit: impl FnMut(Area<B>, C)) -> bool {
        let Some(tile) = self.tile(area.cell) else { return false };
        areas_in(tile.kind().touching(area.number))
            .for_each(|number| visit(Area { number, ..area }, tile.colour(number)));
        let mut is_enclosed = true;
        for side in tile.sides_of(area.number) {
            let Some((cell, other)) = self.across(area.cell, side) else {
                is_enclosed = false;
                continue;
            };
            let touched = areas_in(tile.facing(side, area.number, other));
            touched.for_each(|number| visit(Area { cell, number }, other.colour(number)));
        }
        is_enclosed
    }

    /// The tile across one side of a cell, with its own cell.
    #[inline]
    #[track_caller]
    fn across(&self, cell: Cell<B>, side: Side) -> Option<(Cell<B>, &Tile<'k, C>)> {
        let next = self.board().neighbour(cell, side)?;
        Some((next, self.tile(next)?))
    }
}

impl<B: Board, C: Copy + PartialEq> Graph for TileBoard<'_, B, C> {
    type Node = Area<B>;

    fn node_count(&self) -> usize {
        self.board().cells().len() * TileKind::MAX_AREAS
    }

    fn index(&self, area: Area<B>) -> usize {
        assert!((1..=TileKind::MAX_AREAS).contains(&area.number.into()), "there is no area {}", area.number);
        area.cell.index_on(self.board()) * TileKind::MAX_AREAS + usize::from(area.number) - 1
    }

    fn node(&self, index: usize) -> Area<B> {
        let cell = self.board().cell(index / TileKind::MAX_AREAS).expect("a node's index is below the count");
        Area { cell, number: (index % TileKind::MAX_AREAS) as u8 + 1 }
    }

    fn for_each_neighbour(&self, area: Area<B>, mut visit: impl FnMut(Area<B>)) {
        self.for_each_contact(area, |next, _| visit(next));
    }
}

impl<B: Board, C: PartialEq> PartialEq for TileBoard<'_, B, C> {
    fn eq(&self, other: &Self) -> bool {
        self.board() == other.board() && self.placed().eq(other.placed())
    }
}

impl<B: Board, C: Eq> Eq for TileBoard<'_, B, C> {}

impl<B: Board, C: hash::Hash> hash::Hash for TileBoard<'_, B, C> {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.occupied.hash(state);
        self.placed().for_each(|(_, tile)| tile.hash(state));
    }
}

impl<B: Board, C: fmt::Debug> fmt::Debug for TileBoard<'_, B, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.placed()).finish()
    }
}
