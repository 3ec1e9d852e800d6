//! One relation, as a table of each element's relatives.

use super::{NONE, Table};

/// An index, a slot or a row, lowest byte first. These tables are most of what the build script prints, and as
/// byte strings they cost the compiler next to nothing.
pub type Entry = [u8; 4];

/// An entry that names no element.
pub(crate) const BLANK: Entry = NONE.to_le_bytes();

/// What an entry holds.
#[inline(always)]
pub(crate) const fn number(entry: Entry) -> usize {
    u32::from_le_bytes(entry) as usize
}

/// Rows of equal width, one for each element.
#[derive(Clone, Debug)]
pub struct Lookup {
    /// The indices of the relatives, each row padded with blanks.
    pub entries: Table<Entry>,
    /// How many relatives each element has. Empty when every row is full.
    pub counts: Table<u8>,
}

impl Lookup {
    #[inline(always)]
    pub(crate) fn row(&self, index: usize, width: usize) -> &[Entry] {
        let row = &self.entries[index * width..][..width];
        if self.counts.is_empty() { row } else { &row[..usize::from(self.counts[index])] }
    }
}
