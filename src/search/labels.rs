//! Every member's component at once.

use alloc::vec;

use crate::bits::runs::Runs;
use crate::board::{Board, Kind, Map, Set};
use crate::tables::terms::Term;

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
        let (runs, mut labels) = (self.labelled(), Map::filled(&self.board, 0));
        if self.layout().slots.is_empty() {
            runs.paint(labels.values_mut());
        } else {
            let mut by_slot = vec![0; 64 * self.bits().len()];
            runs.paint(&mut by_slot);
            labels
                .values_mut()
                .iter_mut()
                .zip(&*self.layout().slots)
                .for_each(|(label, &slot)| *label = by_slot[slot as usize]);
        }
        (labels, runs.count)
    }

    /// Gives the members and their steps to [`Runs::new`] or [`Runs::count`].
    pub(super) fn by_runs<T>(&self, job: fn(&[u64], &[Term], usize) -> T) -> T {
        job(self.bits(), self.board.relation_terms::<(K, K)>(), self.board.lattice().planes(K::ELEMENT).len())
    }

    /// The runs, with their groups numbered by lowest index.
    pub(super) fn labelled(&self) -> Runs {
        let mut runs = self.by_runs(Runs::new);
        if !self.layout().ordered {
            let (mut numbers, mut next) = (vec![None; runs.count + 1], 1..);
            for id in self {
                let number = &mut numbers[runs.group_at(id.slot_on(&self.board)) as usize];
                *number = number.or_else(|| next.next());
            }
            runs.groups.iter_mut().for_each(|group| *group = numbers[*group as usize].unwrap_or(0));
        }
        runs
    }
}
