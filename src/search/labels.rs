//! Every member's component at once.

use crate::bits::runs::{List, Runs};
use crate::board::{Board, Kind, Map, Set};
use crate::tables::lookup::number;

impl<B: Board, K: Kind> Set<B, K> {
    /// The number of each member's component, and how many components there are. They count from 1 in the order of
    /// [`Self::components`], and an element that is no member has 0. It takes time linear in the board.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let (labels, count) = CellSet::<Square<3>>::from_indices(&[0, 2, 3, 5, 8]).component_map();
    /// assert_eq!((labels.values(), count), (&[1, 0, 2, 1, 0, 2, 0, 0, 2][..], 2));
    /// ```
    pub fn component_map(&self) -> (Map<B, K, u32>, usize) {
        let mut labels = Map::filled(&self.board, 0);
        let count = self.with_runs(|runs| {
            if self.layout().slots.is_empty() {
                runs.paint(labels.values_mut());
            } else {
                let mut by_slot = List::from_elem(0, 64 * self.bits().len());
                runs.paint(&mut by_slot);
                let (labels, by_slot) = (labels.values_mut().iter_mut(), &by_slot[..]);
                labels.zip(&*self.layout().slots).for_each(|(label, &slot)| *label = by_slot[number(slot)]);
            }
            runs.count
        });
        (labels, count)
    }

    /// How many groups there are.
    pub(super) fn count_by_runs(&self) -> usize {
        Runs::count(self.bits(), self.board.relation_terms::<(K, K)>(), self.planes())
    }

    /// Lends `job` the runs, with their groups numbered by lowest index.
    #[inline]
    pub(super) fn with_runs<T>(&self, job: impl FnOnce(&Runs) -> T) -> T {
        Runs::with(self.bits(), self.board.relation_terms::<(K, K)>(), self.planes(), |mut runs| {
            if !self.layout().ordered {
                runs.renumber(&self.layout().indices);
            }
            job(&runs)
        })
    }

    fn planes(&self) -> usize {
        self.board.lattice().planes(K::ELEMENT).len()
    }
}
