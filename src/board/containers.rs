//! What holds a set's words and a map's values: an array on a compile-time board, and otherwise the heap.

use alloc::{boxed::Box, vec};
use core::{fmt::Debug, hash::Hash};

use smallvec::SmallVec;

/// The words of a set.
pub trait Words: Clone + Eq + Hash + Debug + Send + Sync + AsRef<[u64]> + AsMut<[u64]> + 'static {
    fn zeroed(len: usize) -> Self;
}

impl<const N: usize> Words for [u64; N] {
    #[inline(always)]
    fn zeroed(_: usize) -> Self {
        [0; N]
    }
}

/// Up to so many words, which is 512 slots, a run-time board's set stays off the heap.
pub(crate) const MOST_INLINE_WORDS: usize = 8;

/// The words of a run-time board's set.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct DynWords(SmallVec<[u64; MOST_INLINE_WORDS]>);

impl Words for DynWords {
    #[inline(always)]
    fn zeroed(len: usize) -> Self {
        Self(match len {
            ..=MOST_INLINE_WORDS => SmallVec::from_buf_and_len([0; MOST_INLINE_WORDS], len),
            // A copy that the optimiser cannot see through, because allocators serve zeroed memory by a slow path.
            _ if len <= 128 => SmallVec::from_slice(&core::hint::black_box(&[0; 128])[..len]),
            _ => SmallVec::from_vec(vec![0; len]),
        })
    }
}

impl Clone for DynWords {
    #[inline]
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.0.clear();
        self.0.extend_from_slice(&source.0);
    }
}

impl AsRef<[u64]> for DynWords {
    #[inline(always)]
    fn as_ref(&self) -> &[u64] {
        &self.0
    }
}

impl AsMut<[u64]> for DynWords {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

/// The values of a map.
pub trait Array<T>: AsRef<[T]> + AsMut<[T]> + IntoIterator<Item = T> {
    fn from_fn(len: usize, value: impl FnMut(usize) -> T) -> Self;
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
    fn filled(len: usize, value: T) -> Self
    where
        T: Clone,
    {
        vec![value; len].into()
    }
}
