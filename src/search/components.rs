//! The connected groups of a set.

use core::iter::FusedIterator;

use crate::bits::{frontier::Frontier, words};
use crate::board::{Board, Kind, Members, Set};
use crate::lattice::Lattice;

impl<B: Board, K: Kind> Set<B, K> {
    /// The connected groups of members, in the order of their lowest indices.
    ///
    /// Each group is a set as large as the board. Counting them, or taking [`Components::sizes`], makes no sets, and
    /// takes time linear in the board.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let stones = CellSet::<Square<3>>::from_indices(&[0, 1, 4, 8]);
    /// assert!(stones.components().map(|group| group.len()).eq([3, 1]));
    /// ```
    #[inline]
    pub fn components(&self) -> Components<B, K> {
        Components {
            rest: self.clone(),
            word: 0,
            by_index: (!self.layout().ordered).then(|| self.clone().into_iter()),
            frontier: None,
        }
    }

    /// [`Self::components`] under a symmetric step of your own, such as [`Set::surrounding`] for eight neighbours.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let stones = CellSet::<Square<3>>::from_indices(&[0, 4, 8]);
    /// assert_eq!(stones.components_by(Set::surrounding).count(), 1);
    /// ```
    pub fn components_by<F: FnMut(&Self) -> Self>(&self, mut step: F) -> impl Iterator<Item = Self> + use<B, K, F> {
        let mut rest = self.clone();
        core::iter::from_fn(move || {
            let group = Self::from_ids(&rest.board, [rest.first()?]).flood_by(&rest, &mut step);
            rest ^= &group;
            Some(group)
        })
    }

    /// Whether the members form one group, or none.
    #[inline]
    pub fn is_connected(&self) -> bool {
        self.components().next().is_none_or(|group| group == *self)
    }
}

/// The connected groups of a [`Set`]. See [`Set::components`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Components<B: Board, K: Kind> {
    rest: Set<B, K>,
    /// No earlier word of `rest` has a member.
    word: usize,
    /// Where to look for the next group, if the order of slots is not that of indices.
    by_index: Option<Members<'static, B, K>>,
    /// The buffers that all the searches of a large set share.
    frontier: Option<Frontier>,
}

impl<B: Board, K: Kind> Components<B, K> {
    /// How many members each remaining group has.
    #[inline]
    pub fn sizes(mut self) -> impl Iterator<Item = usize> {
        let mut at_once = self.is_worth_labelling().then(|| self.rest.labelled().sizes().into_iter());
        core::iter::from_fn(move || match &mut at_once {
            Some(sizes) => sizes.next(),
            None => self.next().map(|group| group.len()),
        })
    }

    /// Labelling allocates, which a built-in board's set must not, and on a few words it is slower than a stencil's floods,
    /// unless those have many rows to cross.
    #[inline(always)]
    fn is_worth_labelling(&self) -> bool {
        let is_short = || self.rest.layout().height <= 40;
        let most_to_flood = || if self.rest.board.search_stencil::<(K, K)>().is_some() && is_short() { 8 } else { 1 };
        self.rest.is_large() || !B::IS_CONST && self.rest.bits().len() > most_to_flood()
    }

    /// The slot of the remaining member of lowest index.
    #[inline(always)]
    fn seed(&mut self) -> Option<usize> {
        let rest = &self.rest;
        if let Some(members) = self.by_index.as_mut().filter(|_| !rest.layout().ordered) {
            return members.map(|id| id.slot_on(&rest.board)).find(|&slot| words::bit(rest.bits(), slot));
        }
        self.word += rest.bits()[self.word..].iter().position(|&word| word != 0)?;
        Some(64 * self.word + rest.bits()[self.word].trailing_zeros() as usize)
    }
}

impl<B: Board, K: Kind> Iterator for Components<B, K> {
    type Item = Set<B, K>;

    #[inline]
    fn next(&mut self) -> Option<Set<B, K>> {
        let slot = self.seed()?;
        if self.rest.is_large() {
            let before = self.rest.clone();
            let frontier = self.frontier.get_or_insert_with(|| Frontier::new(before.bits().len()));
            frontier.visit(self.rest.bits_mut(), slot / 64, 1 << (slot % 64));
            frontier.drain(before.board.relation_terms::<(K, K)>(), self.rest.bits_mut(), None);
            return Some(before ^ &self.rest);
        }
        let mut seed = Set::<B, K>::empty(&self.rest.board);
        words::set_bit(seed.bits_mut(), slot);
        let group = seed.spread(&self.rest, None);
        self.rest ^= &group;
        Some(group)
    }

    #[inline]
    fn count(mut self) -> usize {
        if self.is_worth_labelling() {
            return self.rest.runs().count;
        }
        // On squares, lone members are often half of the groups, and need no flood.
        let mut lone = 0;
        if self.rest.board.lattice() == Lattice::Square {
            let alone = &self.rest - self.rest.neighbours();
            lone = alone.len();
            self.rest ^= alone;
        }
        self.fold(lone, |count, _| count + 1)
    }
}

impl<B: Board, K: Kind> FusedIterator for Components<B, K> {}
