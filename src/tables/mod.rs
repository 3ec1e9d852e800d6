//! Compiles a shape into numbering, lookup tables and shift terms. It knows no CPU and no game.
//!
//! The build script prints these tables for the built-in boards; a `DynBoard` keeps them in memory.

pub(crate) mod compile;
pub(crate) mod layout;
pub(crate) mod lookup;
pub(crate) mod print;
mod relatives;
mod stretch;
pub(crate) mod terms;
pub(crate) mod unpack;

use alloc::borrow::Cow;

use crate::lattice::{Element, site::Frame};
use layout::Layout;
use lookup::{Entry, Lookup};
use terms::Term;

/// A table that is either a const array or built at run time.
pub type Table<T> = Cow<'static, [T]>;

/// Marks a table entry that names no element.
pub const NONE: u32 = u32::MAX;

/// How many relations have terms. The nine between kinds come first, numbered `3 * from + to`.
pub const RELATIONS: usize = 11;
/// The relation of a cell to its diagonals.
pub(crate) const DIAGONALS: usize = 9;
/// The relation of a cell to its neighbours and diagonals together.
pub(crate) const SURROUNDING: usize = 10;

/// Reads a table in a `const fn`, where `Cow` cannot be dereferenced.
#[inline(always)]
#[expect(clippy::ptr_arg, reason = "making the slice is the whole job")]
pub(crate) const fn entries<'a, T: Clone>(table: &'a Cow<[T]>) -> &'a [T] {
    match table {
        Cow::Borrowed(entries) => entries,
        Cow::Owned(entries) => entries.as_slice(),
    }
}

/// Everything about one compile-time board. Arrays of three go by [`Element`].
#[derive(Debug)]
pub struct Tables {
    /// How the lattice lies on the page.
    pub frame: Frame,
    /// The numbering of each kind.
    pub layouts: [Layout; 3],
    /// `[from][to]`: the relatives of each element.
    pub lookups: [[Lookup; 3]; 3],
    /// The cell in each direction from each cell, or a blank.
    pub across: &'static [Entry],
    /// Each relation, as it applies to a whole set.
    pub terms: [&'static [Term<'static>]; RELATIONS],
    /// `[kind][direction]`: one step that way, as it applies to a whole set.
    pub steps: [&'static [&'static [Term<'static>]]; 3],
    /// The rim of each kind.
    pub rims: [&'static [u64]; 3],
    /// The cells of each `BoardSide`.
    pub sides: [&'static [u64]; 8],
}

/// The most relatives that one element can have.
#[inline(always)]
pub(crate) const fn most_relatives(frame: Frame, from: Element, to: Element) -> usize {
    const HEX: [[usize; 3]; 3] = [[6, 6, 6], [2, 4, 2], [3, 3, 3]];
    const SQUARE: [[usize; 3]; 3] = [[4, 4, 4], [2, 6, 2], [4, 4, 4]];
    (if matches!(frame, Frame::Square) { SQUARE } else { HEX })[from as usize][to as usize]
}
