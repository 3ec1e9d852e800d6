//! What holds a set's words and a map's values: an array on a compile-time board, and otherwise the heap.

use alloc::{boxed::Box, vec};
use core::{fmt::Debug, hash::Hash, num::NonZero};

use crate::bits::words::{self, CHUNK, MOST_INLINE_WORDS, vector_len};

/// The words of a set.
pub trait Words: Clone + Eq + Hash + Debug + Send + Sync + AsRef<[u64]> + AsMut<[u64]> + 'static {
    fn zeroed(len: usize) -> Self;

    /// The words, and then any zeros that make them up to a whole vector, which is faster to move.
    #[inline(always)]
    fn padded(&self) -> &[u64] {
        self.as_ref()
    }

    /// [`Self::padded`]. The zeros must be left as they are.
    #[inline(always)]
    fn padded_mut(&mut self) -> &mut [u64] {
        self.as_mut()
    }

    /// [`words::combine`] with as many words. Two zeros must give zero.
    #[inline(always)]
    fn combine(&mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) {
        words::combine(self.as_mut(), other.as_ref(), combine);
    }
}

impl<const N: usize> Words for [u64; N] {
    #[inline(always)]
    fn zeroed(_: usize) -> Self {
        [0; N]
    }
}

/// The words of a run-time board's set.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum DynWords {
    Inline(Inline),
    /// So many words, and then zeros up to a whole chunk.
    Heap(usize, Box<[u64]>),
}

/// So many words, and then zeros. Taking all of them at once costs less than a loop.
///
/// The words come first, so that a move reads them in the same pieces that a kernel has just written, which the CPU
/// forwards at once. The count doubles as the tag of [`DynWords`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Inline {
    words: [u64; MOST_INLINE_WORDS],
    len: NonZero<usize>,
}

impl Words for DynWords {
    #[inline(always)]
    fn zeroed(len: usize) -> Self {
        match NonZero::new(len) {
            Some(len) if len.get() <= MOST_INLINE_WORDS => Self::Inline(Inline { words: [0; _], len }),
            _ => Self::Heap(len, words::zeros(len.next_multiple_of(CHUNK)).into()),
        }
    }

    #[inline(always)]
    fn padded(&self) -> &[u64] {
        match self {
            Self::Inline(Inline { words, len }) => &words[..vector_len(len.get())],
            Self::Heap(_, words) => words,
        }
    }

    #[inline(always)]
    fn padded_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Inline(Inline { words, len }) => &mut words[..vector_len(len.get())],
            Self::Heap(_, words) => words,
        }
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) {
        match (self, other) {
            (Self::Inline(own), Self::Inline(other)) => words::combine(&mut own.words, &other.words, combine),
            (own, other) => {
                let chunks = own.padded_mut().as_chunks_mut::<CHUNK>().0.iter_mut();
                for (own, other) in chunks.zip(other.padded().as_chunks::<CHUNK>().0) {
                    *own = core::array::from_fn(|i| combine(own[i], other[i]));
                }
            }
        }
    }
}

impl Clone for DynWords {
    #[inline]
    fn clone(&self) -> Self {
        match self {
            Self::Inline(inline) => Self::Inline(*inline),
            Self::Heap(len, words) => Self::Heap(*len, words::copied(words).into()),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        match (self, source) {
            (Self::Heap(len, own), Self::Heap(other_len, source)) if len == other_len => {
                let mut list = core::mem::take(own).into_vec();
                list.clear();
                words::append(&mut list, source);
                *own = list.into();
            }
            (own, source) => *own = source.clone(),
        }
    }
}

impl AsRef<[u64]> for DynWords {
    #[inline(always)]
    fn as_ref(&self) -> &[u64] {
        match self {
            Self::Inline(Inline { words, len }) => &words[..len.get().min(MOST_INLINE_WORDS)],
            Self::Heap(len, words) => &words[..words.len().min(*len)],
        }
    }
}

impl AsMut<[u64]> for DynWords {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Inline(Inline { words, len }) => &mut words[..len.get().min(MOST_INLINE_WORDS)],
            Self::Heap(len, words) => {
                let len = words.len().min(*len);
                &mut words[..len]
            }
        }
    }
}

/// The values of a map.
pub trait Array<T>: AsRef<[T]> + AsMut<[T]> + IntoIterator<Item = T> {
    fn from_fn(len: usize, value: impl FnMut(usize) -> T) -> Self;
    /// A value for each item, of which there are as many as it holds.
    fn from_items<U>(items: &[U], value: impl FnMut(&U) -> T) -> Self;
    fn filled(len: usize, value: T) -> Self
    where
        T: Clone;
}

impl<T, const N: usize> Array<T> for [T; N] {
    #[inline]
    fn from_fn(_: usize, value: impl FnMut(usize) -> T) -> Self {
        core::array::from_fn(value)
    }

    #[inline]
    fn from_items<U>(items: &[U], mut value: impl FnMut(&U) -> T) -> Self {
        let items = &items[..N];
        core::array::from_fn(|index| value(&items[index]))
    }

    #[inline]
    fn filled(_: usize, value: T) -> Self
    where
        T: Clone,
    {
        core::array::from_fn(|_| value.clone())
    }
}

impl<T> Array<T> for Box<[T]> {
    #[inline]
    fn from_fn(len: usize, value: impl FnMut(usize) -> T) -> Self {
        (0..len).map(value).collect()
    }

    #[inline]
    fn from_items<U>(items: &[U], value: impl FnMut(&U) -> T) -> Self {
        items.iter().map(value).collect()
    }

    #[inline]
    fn filled(len: usize, value: T) -> Self
    where
        T: Clone,
    {
        vec![value; len].into()
    }
}
