//! The typed id of a cell, an edge or a vertex.

use core::{cmp::Ordering, fmt, marker::PhantomData};

use super::{Board, Cells, ConstBoard, Edges, Kind, Vertices};
use crate::lattice::{Element, site::Site};
use crate::tables::{layout::Layout, lookup::Entry};

/// One element of a board. It is always on that board, and an id of another kind or board type does not compile.
///
/// ```compile_fail,E0308
/// use bitlattice::prelude::*;
///
/// CellSet::empty(&Catan).insert(Catan.vertex(0).unwrap());
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Id<B: Board, K: Kind> {
    index: u32,
    tag: B::Tag,
    kind: PhantomData<K>,
}

/// A hex or a square of a board.
pub type Cell<B> = Id<B, Cells>;
/// An edge of a board.
pub type Edge<B> = Id<B, Edges>;
/// A vertex of a board.
pub type Vertex<B> = Id<B, Vertices>;

impl<B: Board, K: Kind> Id<B, K> {
    /// The element's number. Numbers run from 0 in reading order, with no gaps, and never change between releases.
    #[inline(always)]
    #[must_use]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// `index` must be on the board.
    #[inline(always)]
    pub(crate) fn on(board: &B, index: u32) -> Self {
        Self { index, tag: board.id_tag(), kind: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn of_entry(board: &B, entry: Entry) -> Self {
        Self::on(board, u32::from_le_bytes(entry))
    }

    /// Another element of the same board. `index` must be on it.
    #[inline(always)]
    pub(crate) fn with_index(self, index: u32) -> Self {
        Self { index, ..self }
    }

    /// The index, once it is known to belong to this board.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn index_on(self, board: &B) -> usize {
        if self.tag != board.id_tag() {
            foreign(K::ELEMENT, self.index, board.spec());
        }
        self.index()
    }

    #[inline(always)]
    #[track_caller]
    pub(crate) fn slot_on(self, board: &B) -> usize {
        let index = self.index_on(board);
        if board.slots_are_indices::<K>() { index } else { board.slot_layout::<K>().slot(index) }
    }

    #[inline(always)]
    #[track_caller]
    pub(crate) fn site_on(self, board: &B) -> Site {
        board.slot_layout::<K>().site(board.page_frame(), self.index_on(board))
    }

    #[inline(always)]
    pub(crate) fn at_slot(board: &B, slot: usize) -> Self {
        Self::on(board, if board.slots_are_indices::<K>() { slot as u32 } else { board.slot_layout::<K>().index(slot) })
    }

    /// The element at a site, which on a torus may lie any number of times around.
    #[inline(always)]
    pub(crate) fn at_any_copy(board: &B, site: Site) -> Option<Self> {
        board.slot_layout::<K>().find(board.page_frame(), site).map(|slot| Self::at_slot(board, slot))
    }

    /// The element at a site that is on the board as it is drawn. A coordinate beyond that never wraps.
    #[inline(always)]
    pub(crate) fn at_site(board: &B, site: Site) -> Option<Self> {
        let drawn = |cell| board.slot_layout::<Cells>().find_unwrapped(board.page_frame(), cell);
        match K::ELEMENT {
            Element::Cell => drawn(site).map(|slot| Self::at_slot(board, slot)),
            kind if board.is_torus() && board.lattice().owners(kind, site).all(|(cell, _)| drawn(cell).is_none()) => {
                None
            }
            _ => Self::at_any_copy(board, site),
        }
    }
}

#[cold]
#[track_caller]
fn foreign(element: Element, index: u32, board: &str) -> ! {
    panic!("{element} {index} belongs to a board of another shape than {board}")
}

impl<B: ConstBoard, K: Kind> Id<B, K> {
    pub(crate) const LAYOUT: &'static Layout = &B::TABLES.layouts[K::ELEMENT as usize];

    /// The element with this index, if there is one. It works in a `const`.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// const CENTRE: Cell<Catan> = Cell::new(9).unwrap();
    /// assert_eq!(Catan.coord(CENTRE), Axial::new(0, 0));
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::LAYOUT.count { Some(Self { index: index as u32, tag: (), kind: PhantomData }) } else { None }
    }
}

impl<B: Board, K: Kind> Copy for Id<B, K> {}

/// Ids of one board go by index.
impl<B: Board, K: Kind> Ord for Id<B, K> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.index, self.tag).cmp(&(other.index, other.tag))
    }
}

impl<B: Board, K: Kind> PartialOrd for Id<B, K> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<B: Board, K: Kind> fmt::Debug for Id<B, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({})", K::ELEMENT, self.index)
    }
}

/// The index.
impl<B: Board, K: Kind> fmt::Display for Id<B, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.index.fmt(f)
    }
}
