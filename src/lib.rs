#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// Each module imports only from those above it.

pub mod lattice;

mod tables;

pub mod build;

mod bits;

pub mod board;

pub mod arrays;

pub mod search;

pub mod learning;

pub mod notation;

pub mod tile;

#[cfg(feature = "bulk")]
pub mod bulk;

pub mod render;

#[cfg(feature = "games")]
pub mod games;

#[cfg(feature = "serde")]
mod interchange;

pub use bits::lanes::{instruction_set, simd_level};
#[doc(no_inline)]
pub use prelude::*;

/// The names that most programs need.
pub mod prelude {
    #[cfg(feature = "bulk")]
    #[doc(no_inline)]
    pub use crate::bulk::{Apart, Fill, Measure, Sampler};
    #[doc(no_inline)]
    pub use crate::{
        board::{
            Address, Board, Catan, Catan6, Cell, CellMap, CellSet, Cells, ConstBoard, DynBoard, Edge, EdgeMap, EdgeSet,
            Edges, Hexagon, Id, Kind, Map, Moves, OddQ, Rhombus, Set, Square, Swamp, Triangle, Vertex, VertexMap,
            VertexSet, Vertices,
        },
        lattice::{Axial, BoardSide, ColRow, HexCorner, HexSide, SquareCorner, SquareSide},
        notation::{Notation, Position},
        search::{Graph, Groups, Symmetries},
    };
}

/// What printed tables refer to. It is not for hand-written code, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use alloc::borrow::Cow::Borrowed;

    pub use crate::board::compiled::{Compiled, Printed};
    pub use crate::lattice::{Axial, ColRow, site::Frame, wrap::Wrap};
    pub use crate::tables::unpack::{lists, terms, words};
    pub use crate::tables::{Tables, layout::Layout, layout::Row, lookup::Lookup};

    // The compiler checks a call several times faster than the literal that it stands for, and there are thousands.
    #[must_use]
    pub const fn row(q: i64, len: u32, slot: u32) -> Row {
        Row { q, len, slot }
    }
}

/// The manual's examples are tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/representations.md")]
#[doc = include_str!("../docs/pictures.md")]
#[doc = include_str!("../docs/games.md")]
struct Manual;
