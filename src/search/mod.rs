//! Searches over sets: flood, bounded reach, joining and components.
//!
//! They are methods of [`Set`](crate::Set), and work on cells, edges and vertices alike.

mod components;
mod flood;
mod slide;

pub use components::Components;
