//! A set's members, in index order.

use alloc::borrow::Cow;
use core::iter::FusedIterator;

use super::{Board, Id, Kind, Set};
use crate::bits::words::{self, Ones};
use crate::bits::{lanes::baseline, select};
use crate::lattice::site::Frame;

/// The members of a [`Set`], by ascending index.
#[derive(Clone, Debug)]
pub struct Members<'a, B: Board, K: Kind> {
    set: Cow<'a, Set<B, K>>,
    /// The members as a bit for each index, if that is not the order of their slots.
    by_index: Option<K::Words<B>>,
    walk: Ones,
}

impl<B: Board, K: Kind> Set<B, K> {
    /// The members, by ascending index.
    #[inline]
    pub fn iter(&self) -> Members<'_, B, K> {
        Members::new(Cow::Borrowed(self))
    }

    /// The members, in an order that is the same on every run but may change between releases. For edges and
    /// vertices this is about twice as fast as [`Self::iter`].
    #[inline]
    pub fn iter_unordered(&self) -> impl Iterator<Item = Id<B, K>> {
        // Fetched once, since a `DynBoard` has to check each time whether it is built.
        let (layout, any) = (self.layout(), Id::on(&self.board, 0));
        words::ones(self.bits()).map(move |slot| any.with_index(layout.index(slot)))
    }

    /// The member with the lowest index.
    #[inline]
    pub fn first(&self) -> Option<Id<B, K>> {
        if self.layout().ordered { self.iter_unordered().next() } else { self.outermost(Ones::next, Ord::min) }
    }

    /// The member with the highest index.
    #[inline]
    pub fn last(&self) -> Option<Id<B, K>> {
        if self.layout().ordered { self.iter().next_back() } else { self.outermost(Ones::next_back, Ord::max) }
    }

    /// The best of the members at one `end` of each plane. A plane's slots ascend with its indices, except along a row that
    /// zigzags.
    #[inline(always)]
    fn outermost(
        &self,
        end: impl Fn(&mut Ones, &[u64]) -> Option<usize>,
        better: impl Fn(u32, u32) -> u32,
    ) -> Option<Id<B, K>> {
        let (layout, bits) = (self.layout(), self.bits());
        let best_near = |slot: usize| {
            if self.board.page_frame() != Frame::Flat {
                return layout.index(slot);
            }
            let mut row = Ones::within(bits, layout.row_around(slot));
            core::iter::from_fn(|| row.next(bits)).map(|slot| layout.index(slot)).fold(layout.index(slot), &better)
        };
        let ends = layout.planes().filter_map(|slots| end(&mut Ones::within(bits, slots), bits));
        ends.map(best_near).reduce(&better).map(|index| Id::on(&self.board, index))
    }

    /// Removes the member with the lowest index, and gives it.
    #[inline]
    pub fn pop_first(&mut self) -> Option<Id<B, K>> {
        self.first().inspect(|&id| _ = self.remove(id))
    }

    /// The member that has `n` members of lower index. It counts a word at a time.
    #[inline]
    pub fn nth(&self, n: usize) -> Option<Id<B, K>> {
        let members = self.iter();
        select::nth(baseline(), members.bits(), n).map(|place| members.id(place))
    }
}

impl<'a, B: Board, K: Kind> Members<'a, B, K> {
    #[inline(always)]
    fn new(set: Cow<'a, Set<B, K>>) -> Self {
        let by_index = (!set.layout().ordered).then(|| set.by_index());
        let walk = Ones::new(Self::pick(&set, &by_index));
        Self { set, by_index, walk }
    }

    #[inline(always)]
    fn pick<'b>(set: &'b Set<B, K>, by_index: &'b Option<K::Words<B>>) -> &'b [u64] {
        by_index.as_ref().map_or(set.bits(), AsRef::as_ref)
    }

    #[inline(always)]
    fn bits(&self) -> &[u64] {
        Self::pick(&self.set, &self.by_index)
    }

    #[inline(always)]
    fn id(&self, place: usize) -> Id<B, K> {
        if self.by_index.is_some() {
            Id::on(&self.set.board, place as u32)
        } else {
            Id::at_slot(&self.set.board, place)
        }
    }
}

impl<B: Board, K: Kind> Iterator for Members<'_, B, K> {
    type Item = Id<B, K>;

    #[inline(always)]
    fn next(&mut self) -> Option<Id<B, K>> {
        self.walk.next(Self::pick(&self.set, &self.by_index)).map(|place| self.id(place))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.walk.len(self.bits());
        (len, Some(len))
    }

    #[inline]
    fn fold<T, F: FnMut(T, Self::Item) -> T>(mut self, mut total: T, mut add: F) -> T {
        let (bits, any) = (Self::pick(&self.set, &self.by_index), Id::on(&self.set.board, 0));
        let layout = self.by_index.is_none().then(|| self.set.layout());
        while let Some(place) = self.walk.next(bits) {
            total = add(total, any.with_index(layout.map_or(place as u32, |layout| layout.index(place))));
        }
        total
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl<B: Board, K: Kind> DoubleEndedIterator for Members<'_, B, K> {
    #[inline]
    fn next_back(&mut self) -> Option<Id<B, K>> {
        self.walk.next_back(Self::pick(&self.set, &self.by_index)).map(|place| self.id(place))
    }
}

impl<B: Board, K: Kind> ExactSizeIterator for Members<'_, B, K> {}

impl<B: Board, K: Kind> FusedIterator for Members<'_, B, K> {}

impl<B: Board, K: Kind> IntoIterator for Set<B, K> {
    type Item = Id<B, K>;
    type IntoIter = Members<'static, B, K>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        Members::new(Cow::Owned(self))
    }
}

impl<'a, B: Board, K: Kind> IntoIterator for &'a Set<B, K> {
    type Item = Id<B, K>;
    type IntoIter = Members<'a, B, K>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
