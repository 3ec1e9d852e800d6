//! Set algebra. An operator whose left side is a value reuses that value's buffer.

use core::ops;

use super::containers::Words;
use super::{Board, Kind, Set};
use crate::bits::words;

/// The right side is spelt out, not a `Borrow`, so that `set & board.rim()` infers its kind.
macro_rules! operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $on_words:expr) => {
        operator!($trait::$method, $assign_trait::$assign, $on_words, Set<B, K>);
        operator!($trait::$method, $assign_trait::$assign, $on_words, &Set<B, K>);
    };
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $on_words:expr, $right:ty) => {
        impl<B: Board, K: Kind> ops::$assign_trait<$right> for Set<B, K> {
            #[inline(always)]
            #[track_caller]
            fn $assign(&mut self, other: $right) {
                self.words.combine(&other.on(&self.board).words, $on_words);
            }
        }

        impl<B: Board, K: Kind> ops::$trait<$right> for Set<B, K> {
            type Output = Self;

            #[inline(always)]
            #[track_caller]
            fn $method(mut self, other: $right) -> Self {
                ops::$assign_trait::$assign(&mut self, other);
                self
            }
        }

        impl<B: Board, K: Kind> ops::$trait<$right> for &Set<B, K> {
            type Output = Set<B, K>;

            #[inline(always)]
            #[track_caller]
            fn $method(self, other: $right) -> Set<B, K> {
                self.clone().$method(other)
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl<B: Board, K: Kind> ops::Not for Set<B, K> {
    type Output = Self;

    #[inline]
    fn not(mut self) -> Self {
        words::combine(self.words.as_mut(), &self.board.slot_layout::<K>().all, |word, all| word ^ all);
        self
    }
}

impl<B: Board, K: Kind> ops::Not for &Set<B, K> {
    type Output = Set<B, K>;

    #[inline]
    fn not(self) -> Set<B, K> {
        !self.clone()
    }
}
