//! Values for a few cells of a board that may be large.

use hashbrown::HashTable;

/// A map from cells' indices, whose costs follow its entries and not the board.
#[derive(Clone, Debug)]
pub(super) struct ByCell<T>(HashTable<(usize, T)>);

impl<T> ByCell<T> {
    pub fn with_capacity(entries: usize) -> Self {
        Self(HashTable::with_capacity(entries))
    }

    #[inline]
    pub fn get(&self, cell: usize) -> Option<&T> {
        self.0.find(hash(cell), |entry| entry.0 == cell).map(|entry| &entry.1)
    }

    #[inline]
    pub fn get_or_insert(&mut self, cell: usize, value: T) -> &mut T {
        let entry = self.0.entry(hash(cell), |entry| entry.0 == cell, |entry| hash(entry.0));
        &mut entry.or_insert((cell, value)).into_mut().1
    }

    #[inline]
    pub fn remove(&mut self, cell: usize) -> Option<T> {
        let ((_, value), _) = self.0.find_entry(hash(cell), |entry| entry.0 == cell).ok()?.remove();
        Some(value)
    }
}

/// The table uses both ends of a hash, and a product mixes only its upper bits.
#[inline]
fn hash(cell: usize) -> u64 {
    let product = (cell as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}
