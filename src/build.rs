//! Const tables for a board of your own, from your crate's build script.
//!
//! List `bitlattice` under both `dependencies` and `build-dependencies`. In `build.rs`:
//!
//! ```no_run
//! use bitlattice::lattice::Shape;
//!
//! let source = bitlattice::build::board("Goban23", Shape::square(23, 23)?)?;
//! std::fs::write(std::env::var("OUT_DIR")? + "/goban.rs", source)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Then `include!(concat!(env!("OUT_DIR"), "/goban.rs"));` defines `Goban23`, a zero-sized
//! [`ConstBoard`](crate::ConstBoard) like any built-in one.

use alloc::{format, string::String};

use crate::lattice::Shape;

/// The most cells in the box around a board with const tables. Its sets and maps live on the stack.
pub const MAX_BOX: u64 = 16_384;

/// Why a board's source cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// This text cannot name a type.
    #[error("{0:?} cannot name a board: use a capital letter, and then letters, digits or underscores")]
    Name(String),
    /// The box around the shape, which is named, holds more than [`MAX_BOX`] cells.
    #[error("{0} is too large for const tables, whose box may hold {MAX_BOX} cells: use a DynBoard")]
    TooLarge(String),
}

/// Rust source that defines `name` as a board of this shape.
///
/// # Errors
/// If the name is not a type's, or the shape is too large.
#[inline]
pub fn board(name: &str, shape: Shape) -> Result<String, BuildError> {
    if !name.starts_with(|first: char| first.is_ascii_uppercase())
        || !name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_')
    {
        return Err(BuildError::Name(name.into()));
    }
    if shape.extent().iter().product::<u64>() > MAX_BOX {
        return Err(BuildError::TooLarge(format!("{shape}")));
    }
    let derives = "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]";
    let definition = format!("/// A board: {shape}.\n{derives}\npub struct {name};\n");
    Ok(definition + &crate::tables::print::board("::bitlattice", &format!("self::{name}"), shape))
}
