//! Boards, and the ids, sets and maps of their cells, edges and vertices.

mod address;
mod built_in;
pub(crate) mod canvas;
pub(crate) mod compiled;
pub(crate) mod containers;
mod convert;
pub(crate) mod draw;
mod dynamic;
mod entries;
mod geometry;
mod id;
mod iter;
mod kind;
mod map;
mod misfit;
mod moves;
mod operators;
mod relations;
mod sample;
mod set;
pub(crate) mod storage;

pub use address::{Address, OffBoard};
pub use built_in::{Catan, Catan6, Hexagon, OddQ, Rhombus, Square, Swamp, Triangle, built_in_specs};
pub use convert::WrongLength;
pub use dynamic::DynBoard;
pub use entries::Entries;
pub use geometry::{Board, ConstBoard};
pub use id::{Cell, Edge, Id, Vertex};
pub use iter::Members;
pub use kind::{Cells, Edges, Kind, Vertices};
pub use map::{CellMap, EdgeMap, Map, VertexMap};
pub use misfit::Misfit;
pub use moves::Moves;
pub use set::{CellSet, EdgeSet, Set, VertexSet};

pub(crate) use {address::address, draw::draw};
