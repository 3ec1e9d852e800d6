//! A list of sizes, kept as a mark where each ends. So the sizes of a set's parts take no more room than the set.
//!
//! ```text
//! sizes        3 1   2
//! marks    . . X X . X . .
//! ```

use super::words::{Ones, set_bit};

pub(crate) struct Tally<W> {
    marks: W,
    total: usize,
}

impl<W: AsRef<[u64]> + AsMut<[u64]>> Tally<W> {
    /// `marks` is empty, and has as many bits as the sizes will add up to.
    #[inline]
    pub fn new(marks: W) -> Self {
        Self { marks, total: 0 }
    }

    /// Adds sizes, none of which is zero.
    #[inline]
    pub fn extend(&mut self, sizes: impl Iterator<Item = usize>) {
        let marks = self.marks.as_mut();
        self.total = sizes.fold(self.total, |total, size| {
            set_bit(marks, total + size - 1);
            total + size
        });
    }

    #[inline]
    pub fn into_sizes(self) -> impl Iterator<Item = usize> {
        let (mut walk, mut start) = (Ones::new(self.marks.as_ref()), 0);
        core::iter::from_fn(
            #[inline(always)]
            move || {
                let end = (start < self.total).then(|| walk.next(self.marks.as_ref()))?? + 1;
                Some(end - core::mem::replace(&mut start, end))
            },
        )
    }
}
