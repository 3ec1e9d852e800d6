//! The ways to name an element other than by its id.

use super::{Board, Cells, Edges, Id, Kind, Vertices};
use crate::lattice::{Axial, ColRow, Coord, Cube, DoubledHeight, DoubledWidth, Element};
use crate::lattice::{HexEdge, HexVertex, OffsetEvenQ, OffsetEvenR, OffsetOddQ, OffsetOddR, SquareEdge, SquareVertex};

/// A way to name an element of kind `K`: its index, or a coordinate in any system.
///
/// ```
/// use bitlattice::{lattice::OffsetOddR, prelude::*};
///
/// let cell = Catan.cell(OffsetOddR::new(-1, -1))?;
/// assert_eq!(Axial::of(&Catan, cell), Some(Axial::new(0, -1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Address<K: Kind>: Copy {
    /// The element that this names, if it is on the board. A coordinate of the other lattice never is.
    fn locate<B: Board>(self, board: &B) -> Option<Id<B, K>>;

    /// The address of an element. It is `None` if this system is for the other lattice, or cannot reach that far.
    fn of<B: Board>(board: &B, id: Id<B, K>) -> Option<Self>;
}

/// An index or a coordinate names nothing on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{element} {address} is not on the board")]
pub struct OffBoard<A> {
    /// The kind that was asked for.
    pub element: Element,
    /// The rejected value.
    pub address: A,
}

impl<K: Kind> Address<K> for usize {
    #[inline]
    fn locate<B: Board>(self, board: &B) -> Option<Id<B, K>> {
        (self < board.slot_layout::<K>().count).then(|| Id::on(board, self as u32))
    }

    #[inline]
    fn of<B: Board>(board: &B, id: Id<B, K>) -> Option<Self> {
        Some(id.index_on(board))
    }
}

impl Address<Cells> for Coord {
    #[inline]
    fn locate<B: Board>(self, board: &B) -> Option<Id<B, Cells>> {
        Id::at_site(board, self.site_on(board.lattice())?)
    }

    #[inline]
    fn of<B: Board>(board: &B, id: Id<B, Cells>) -> Option<Self> {
        Some(board.coord(id).into())
    }
}

/// Makes addresses of types that convert to and from sites.
macro_rules! address {
    ($kind:ident: $($place:ident),+) => {$(
        impl $crate::board::Address<$kind> for $place {
            #[inline]
            fn locate<B: $crate::Board>(self, board: &B) -> Option<$crate::Id<B, $kind>> {
                use $crate::lattice::Sited;
                (board.lattice() == Self::LATTICE).then(|| $crate::Id::at_site(board, self.site()))?
            }

            #[inline]
            fn of<B: $crate::Board>(board: &B, id: $crate::Id<B, $kind>) -> Option<Self> {
                use $crate::lattice::Sited;
                (board.lattice() == Self::LATTICE).then(|| Self::from_site(id.site_on(board)))?
            }
        }
    )+};
}
pub(crate) use address;

address!(Cells: Axial, ColRow, Cube, OffsetOddR, OffsetEvenR, OffsetOddQ, OffsetEvenQ, DoubledWidth, DoubledHeight);
address!(Edges: HexEdge, SquareEdge);
address!(Vertices: HexVertex, SquareVertex);
