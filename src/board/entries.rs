//! A map's elements and values, in index order.

use core::iter::Enumerate;

use super::{Board, Id, Kind};

/// Each element of a [`Map`](super::Map) with its value, by ascending index.
#[derive(Clone, Debug)]
pub struct Entries<B: Board, K: Kind, I> {
    first: Id<B, K>,
    values: Enumerate<I>,
}

impl<B: Board, K: Kind, I: Iterator> Entries<B, K, I> {
    /// There must be a value for each element.
    #[inline]
    pub(super) fn new(board: &B, values: I) -> Self {
        Self { first: Id::on(board, 0), values: values.enumerate() }
    }

    #[inline]
    fn entry(&self, (index, value): (usize, I::Item)) -> (Id<B, K>, I::Item) {
        (self.first.with_index(index as u32), value)
    }
}

impl<B: Board, K: Kind, I: Iterator> Iterator for Entries<B, K, I> {
    type Item = (Id<B, K>, I::Item);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.values.next().map(|value| self.entry(value))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.values.size_hint()
    }
}

impl<B: Board, K: Kind, I: ExactSizeIterator + DoubleEndedIterator> DoubleEndedIterator for Entries<B, K, I> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.values.next_back().map(|value| self.entry(value))
    }
}

impl<B: Board, K: Kind, I: ExactSizeIterator> ExactSizeIterator for Entries<B, K, I> {}
