//! Plaits the planes of a string of bits into the order of their indices, and parts them again.
//!
//! ```text
//! planes     a b c d e f g | H I J K
//! strands    X . X X . X . . X X X        the first plane's; the second has the rest
//! plaited    a H b c I d J K e f g
//! ```

use super::gaps::{deposit, extract};
use super::lanes::{dispatch, simd_level};
use super::words::{field, or_field};

/// Adds the bits of `planes`, which have no gaps, to `plaited`. `strands` has as many words for each plane as that.
#[inline]
pub(crate) fn plait(plaited: &mut [u64], planes: &[u64], strands: &[u64]) {
    dispatch!(up to AVX2 of simd_level(), simd => {
        let mut done = 0;
        for strand in strands.chunks(plaited.len()) {
            for (word, &places) in plaited.iter_mut().zip(strand).filter(|&(_, &places)| places != 0) {
                *word |= deposit(simd, field(planes, done, 64), places);
                done += places.count_ones() as usize;
            }
        }
    });
}

/// The inverse of [`plait`], for strands of so many words. Missing words of `plaited` count as zero.
#[inline]
pub(crate) fn part(planes: &mut [u64], plaited: &[u64], strands: &[u64], words: usize) {
    dispatch!(up to AVX2 of simd_level(), simd => {
        let mut done = 0;
        for strand in strands.chunks(words) {
            for (word, &places) in strand.iter().enumerate().filter(|&(_, &places)| places != 0) {
                or_field(planes, done, extract(simd, plaited.get(word).copied().unwrap_or(0), places));
                done += places.count_ones() as usize;
            }
        }
    });
}
