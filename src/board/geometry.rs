//! The one trait that every board has.

use super::storage::{Coordinate, Storage};
use super::{Address, Cell, CellSet, Cells, Edge, Edges, Id, Kind, OffBoard, Set, Vertex, Vertices};
use crate::lattice::site::Site;
use crate::lattice::{BoardSide, Coord, Corner, Direction, Lattice, Side};
use crate::tables::{Tables, lookup::BLANK, lookup::Entry, most_relatives};

/// The iterator that lookups give. It is cheap to clone, knows its length, and runs from either end.
macro_rules! ids {
    ($id:ty) => { impl ExactSizeIterator<Item = $id> + DoubleEndedIterator + Clone };
}

/// A set of cells, with all their edges and vertices. Every lookup takes constant time and allocates nothing.
///
/// | | to cells | to edges | to vertices |
/// |---|---|---|---|
/// | **from a cell** | those that share an edge | its sides | its corners |
/// | **from an edge** | the one or two beside it | those that share a vertex | its ends |
/// | **from a vertex** | those that meet there | those that end there | those one edge away |
///
/// A cell's relatives come clockwise from its first side or corner. All others ascend by index.
///
/// ```
/// use bitlattice::prelude::*;
///
/// let hex = Catan.cell(Axial::new(0, -2))?;
/// assert!(Catan.vertices_of(hex).map(Id::index).eq([0, 4, 8, 12, 7, 3]));
/// assert!(Catan.edges_of(hex).map(Id::index).eq([1, 7, 12, 11, 6, 0]));
/// assert_eq!(Catan.neighbour(hex, HexSide::NW), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// A method panics if it is given a direction or an offset of the other lattice, or an id of a [`DynBoard`](crate::DynBoard) of
/// another shape.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a built-in board",
    note = "for any other size, parse a `DynBoard`, as in `\"square:23\".parse::<DynBoard>()`"
)]
pub trait Board: Storage {
    /// The coordinates of a cell: [`Axial`](crate::lattice::Axial) or [`ColRow`](crate::lattice::ColRow), and on a
    /// `DynBoard` a [`Coord`] that holds either.
    type Coord: Coordinate;

    /// The board's spec, such as `"square:19"`, or a description of a list of cells.
    fn spec(&self) -> &str {
        self.spec_text()
    }

    /// The lattice that the board is cut from.
    #[inline]
    fn lattice(&self) -> Lattice {
        self.page_frame().lattice()
    }

    /// Whether the board's opposite sides are joined. Steps and offsets then wrap around, and there is no rim.
    #[inline]
    fn is_torus(&self) -> bool {
        self.slot_layout::<Cells>().wrap.is_some()
    }

    /// The cell with this index or coordinate.
    ///
    /// # Errors
    /// If it is not on the board.
    #[inline(always)]
    fn cell<A: Address<Cells>>(&self, address: A) -> Result<Cell<Self>, OffBoard<A>> {
        self.id(address)
    }

    /// The edge with this index or coordinate.
    ///
    /// # Errors
    /// If it is not on the board.
    #[inline]
    fn edge<A: Address<Edges>>(&self, address: A) -> Result<Edge<Self>, OffBoard<A>> {
        self.id(address)
    }

    /// The vertex with this index or coordinate.
    ///
    /// # Errors
    /// If it is not on the board.
    #[inline]
    fn vertex<A: Address<Vertices>>(&self, address: A) -> Result<Vertex<Self>, OffBoard<A>> {
        self.id(address)
    }

    /// The element of any kind with this index or coordinate.
    ///
    /// # Errors
    /// If it is not on the board.
    #[inline(always)]
    fn id<K: Kind, A: Address<K>>(&self, address: A) -> Result<Id<Self, K>, OffBoard<A>> {
        address.locate(self).ok_or(OffBoard { element: K::ELEMENT, address })
    }

    /// Every cell, in index order.
    #[inline]
    fn cells(&self) -> ids!(Cell<Self>) {
        self.ids()
    }

    /// Every edge, in index order.
    #[inline]
    fn edges(&self) -> ids!(Edge<Self>) {
        self.ids()
    }

    /// Every vertex, in index order.
    #[inline]
    fn vertices(&self) -> ids!(Vertex<Self>) {
        self.ids()
    }

    /// Every element of any kind, in index order.
    #[inline]
    fn ids<K: Kind>(&self) -> ids!(Id<Self, K>) {
        (0..self.slot_layout::<K>().count as u32).map(|index| Id::on(self, index))
    }

    /// The coordinates of a cell.
    #[inline(always)]
    #[track_caller]
    fn coord(&self, cell: Cell<Self>) -> Self::Coord {
        let site = cell.site_on(self);
        Coordinate::on(self.lattice(), site.q as i32, site.r as i32)
    }

    /// Where an element's centre lies, as `[x, y]`. Edges have length 1, and y grows downward.
    #[track_caller]
    fn xy<K: Kind>(&self, id: Id<Self, K>) -> [f64; 2] {
        let frame = self.page_frame();
        let ([x, y], [x_units, y_units]) = (frame.position(K::ELEMENT, id.site_on(self)), frame.units());
        [x as f64 / x_units, y as f64 / y_units]
    }

    /// The adjacent elements of the same kind.
    #[inline(always)]
    #[track_caller]
    fn neighbours<K: Kind>(&self, id: Id<Self, K>) -> ids!(Id<Self, K>) {
        self.relatives(id)
    }

    /// The cells beside an edge, around a vertex, or next to a cell.
    #[inline(always)]
    #[track_caller]
    fn cells_of<K: Kind>(&self, id: Id<Self, K>) -> ids!(Cell<Self>) {
        self.relatives(id)
    }

    /// The sides of a cell, the edges that end at a vertex, or those next to an edge.
    #[inline(always)]
    #[track_caller]
    fn edges_of<K: Kind>(&self, id: Id<Self, K>) -> ids!(Edge<Self>) {
        self.relatives(id)
    }

    /// The corners of a cell, the ends of an edge, or the vertices next to a vertex.
    #[inline(always)]
    #[track_caller]
    fn vertices_of<K: Kind>(&self, id: Id<Self, K>) -> ids!(Vertex<Self>) {
        self.relatives(id)
    }

    /// Any of the nine relations, for code that is generic over the kinds.
    #[inline(always)]
    #[track_caller]
    fn relatives<F: Kind, T: Kind>(&self, id: Id<Self, F>) -> ids!(Id<Self, T>) {
        let any = Id::on(self, 0);
        row::<Self, F, T>(self, id).iter().map(move |&entry| any.with_index(u32::from_le_bytes(entry)))
    }

    /// The cell across one side of a cell, or diagonally through one corner, if it is on the board.
    #[inline(always)]
    #[track_caller]
    fn neighbour(&self, cell: Cell<Self>, direction: impl Into<Direction>) -> Option<Cell<Self>> {
        let entry = across(self, cell)[direction.into().index_on(self.lattice())];
        (entry != BLANK).then(|| Id::of_entry(self, entry))
    }

    /// The cells that are diagonal to a cell, clockwise. On the smallest tori several corners lead to one cell, which
    /// then comes once for each, here and in [`Self::surrounding`].
    #[inline]
    #[track_caller]
    fn diagonals(&self, cell: Cell<Self>) -> impl DoubleEndedIterator<Item = Cell<Self>> + Clone {
        let corners = across(self, cell).as_chunks::<2>().0.iter().map(|&[corner, _side]| corner);
        corners.filter(|&entry| entry != BLANK).map(|entry| Id::of_entry(self, entry))
    }

    /// The cells that are adjacent or diagonal to a cell, clockwise: a square's eight neighbours.
    #[inline]
    #[track_caller]
    fn surrounding(&self, cell: Cell<Self>) -> impl DoubleEndedIterator<Item = Cell<Self>> + Clone {
        across(self, cell).iter().filter(|&&entry| entry != BLANK).map(|&entry| Id::of_entry(self, entry))
    }

    /// The cells beyond one, in a straight line, as far as the rim or a hole. On a torus it ends before `from`.
    #[inline]
    #[track_caller]
    fn ray(&self, from: Cell<Self>, direction: impl Into<Direction>) -> impl Iterator<Item = Cell<Self>> + Clone {
        let direction = direction.into();
        let first = self.neighbour(from, direction).filter(|&next| next != from);
        let next = move |&cell: &Cell<Self>| self.neighbour(cell, direction).filter(|&next| next != from);
        core::iter::successors(first, next)
    }

    /// The element that lies at an offset from another, whatever is between them, if it is on the board.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let (chess, leap) = (Square::<8>, ColRow::new(-1, 2));
    /// assert_eq!(chess.offset(chess.cell(1)?, leap), Some(chess.cell(16)?));
    /// assert_eq!(chess.offset(chess.cell(0)?, leap), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    #[track_caller]
    fn offset<K: Kind>(&self, id: Id<Self, K>, by: impl Into<Coord>) -> Option<Id<Self, K>> {
        let (from, by) = (id.site_on(self), by.into().offset_on(self.lattice()));
        Id::at_any_copy(self, Site { plane: from.plane, ..from.plus(by) })
    }

    /// The edge on one side of a cell.
    #[inline(always)]
    #[track_caller]
    fn edge_at(&self, cell: Cell<Self>, side: impl Into<Side>) -> Edge<Self> {
        Id::of_entry(self, row::<Self, Cells, Edges>(self, cell)[side.into().index_on(self.lattice())])
    }

    /// The vertex at one corner of a cell.
    #[inline(always)]
    #[track_caller]
    fn vertex_at(&self, cell: Cell<Self>, corner: impl Into<Corner>) -> Vertex<Self> {
        Id::of_entry(self, row::<Self, Cells, Vertices>(self, cell)[corner.into().index_on(self.lattice())])
    }

    /// The two ends of an edge, the lower index first.
    #[inline(always)]
    #[track_caller]
    fn ends(&self, edge: Edge<Self>) -> [Vertex<Self>; 2] {
        let ends = row::<Self, Edges, Vertices>(self, edge);
        [Id::of_entry(self, ends[0]), Id::of_entry(self, ends[1])]
    }

    /// The edge that parts two cells, or that joins two vertices, if they are adjacent.
    #[inline]
    #[track_caller]
    fn edge_between<K: Kind>(&self, a: Id<Self, K>, b: Id<Self, K>) -> Option<Edge<Self>> {
        const { assert!(!matches!(K::ELEMENT, Edges::ELEMENT), "`edge_between` takes two cells or two vertices") };
        let (of_a, of_b) = (row::<Self, K, Edges>(self, a), row::<Self, K, Edges>(self, b));
        of_a.iter().find(|edge| a != b && of_b.contains(edge)).map(|&entry| Id::of_entry(self, entry))
    }

    /// The elements that touch the outside, holes included. The result's type says which kind.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let coast: EdgeSet<Catan> = Catan.rim();
    /// assert_eq!(coast.len(), 30);
    /// ```
    #[inline]
    fn rim<K: Kind>(&self) -> Set<Self, K> {
        Set::copied(self, self.rim_words::<K>())
    }

    /// The cells by their distance from the rim: first the rim itself, then the cells one step from it, and so on.
    ///
    /// Each layer costs one step of a whole set.
    fn layers(&self) -> impl Iterator<Item = CellSet<Self>> {
        let mut inside = CellSet::full(self);
        let inward = move |layer: &CellSet<Self>| {
            inside -= layer;
            Some(layer.neighbours() & &inside)
        };
        core::iter::successors(Some(self.rim()), inward).take_while(|layer| !layer.is_empty())
    }

    /// The cells along one side of the board.
    #[inline]
    fn side(&self, side: BoardSide) -> CellSet<Self> {
        Set::copied(self, self.side_words(side))
    }
}

/// The cell in each direction from a cell, or [`BLANK`].
#[inline(always)]
#[track_caller]
fn across<B: Board>(board: &B, cell: Cell<B>) -> &[Entry] {
    let directions = 2 * board.lattice().degree();
    &board.across_table()[cell.index_on(board) * directions..][..directions]
}

#[inline(always)]
#[track_caller]
fn row<B: Board, F: Kind, T: Kind>(board: &B, id: Id<B, F>) -> &[Entry] {
    board.lookup_table::<F, T>().row(id.index_on(board), most_relatives(board.page_frame(), F::ELEMENT, T::ELEMENT))
}

/// A board whose tables are const arrays. Its sets of cells, edges and vertices are `Copy`, and can be collected.
///
/// What works in a `const`, such as [`Set::FULL`], needs the board to be named. Generic code has `Set::default()` and
/// `Set::full(&B::BOARD)` instead, and clones a set whose kind is generic too.
///
/// ```
/// use bitlattice::prelude::*;
///
/// fn coast<B: ConstBoard>(land: CellSet<B>) -> EdgeSet<B> {
///     land.edges() & (!land).edges()
/// }
/// assert_eq!(coast(CellSet::<Catan>::from_indices(&[9])).len(), 6);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a built-in board",
    note = "for any other size, parse a `DynBoard`, and make its sets with `Set::empty` or `Set::from_ids`"
)]
pub trait ConstBoard:
    Board + Storage<Tag = (), CellWords: Copy, EdgeWords: Copy, VertexWords: Copy, TermWords: Copy> + Copy + Default
{
    /// The board itself.
    const BOARD: Self;
    #[doc(hidden)]
    const TABLES: &'static Tables;
}
