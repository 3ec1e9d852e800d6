//! What a search engine asks of a board, for cells, edges and vertices alike.
//!
//! Floods, components, labels, sight and trails are methods of [`Set`](crate::Set). Distances, paths and incremental
//! [`Groups`] work on any [`Graph`]. [`Symmetries`] and [`Zobrist`] keys serve transposition tables.

mod board_graph;
mod breadth;
mod canonical;
mod components;
mod dijkstra;
mod flood;
mod graph;
mod groups;
mod hubs;
mod junctions;
mod kernel;
mod labels;
mod layered;
mod piece;
mod queue;
mod reached;
mod sight;
mod slide;
mod symmetry;
mod trail;
mod walls;
mod zobrist;

pub use board_graph::BoardGraph;
pub use canonical::Least;
pub use components::Components;
pub use graph::{Graph, Path};
pub use groups::Groups;
pub use piece::{Orientations, Piece, Placement};
pub use reached::Reached;
pub use symmetry::{Symmetries, Symmetry};
pub use trail::TooTangled;
pub use walls::Walls;
pub use zobrist::{SymmetricHash, SymmetricZobrist, Zobrist};
