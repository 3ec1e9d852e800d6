//! One relation, as a table of each element's relatives.

use super::Table;

/// Rows of equal width, one for each element.
#[derive(Clone, Debug)]
pub struct Lookup {
    /// The indices of the relatives, each row padded with `NONE`.
    pub entries: Table<u32>,
    /// How many relatives each element has. Empty when every row is full.
    pub counts: Table<u8>,
}

impl Lookup {
    #[inline(always)]
    pub(crate) fn row(&self, index: usize, width: usize) -> &[u32] {
        let row = &self.entries[index * width..][..width];
        if self.counts.is_empty() { row } else { &row[..usize::from(self.counts[index])] }
    }
}
