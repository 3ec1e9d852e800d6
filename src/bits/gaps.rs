//! Closes the gaps between chosen bits, and opens them again. That is how bits move between slots, indices and the
//! columns of a line of text.
//!
//! ```text
//! places   X X X . . X X . X
//! open     a b c . . d e . f
//! closed   a b c d e f . . .
//! ```

use fearless_simd::Simd;

use super::lanes::dispatch;
use super::words::{count, field, or_field};

/// Closes the gaps of a whole string, which has a word for each of `places`.
pub(crate) fn close(words: &mut [u64], places: &[u64]) {
    dispatch!(simd => {
        let mut len = 0;
        for (word, &places) in places.iter().enumerate() {
            let bits = extract(simd, core::mem::take(&mut words[word]), places);
            or_field(words, len, bits);
            len += places.count_ones() as usize;
        }
    });
}

/// The inverse of [`close`]. Bits for which there is no place are dropped.
pub(crate) fn open(words: &mut [u64], places: &[u64]) {
    dispatch!(simd => {
        // Bits only move up, so from the top down none is overwritten before it is read.
        let mut len = count(places);
        for (word, &places) in places.iter().enumerate().rev() {
            len -= places.count_ones() as usize;
            words[word] = deposit(simd, field(words, len, 64), places);
        }
    });
}

/// [`close`] in one word.
#[inline(always)]
pub(crate) fn extract(_simd: impl Simd, bits: u64, places: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = _simd.level().as_avx2() {
        return pext(avx2, bits, places);
    }
    runs(places).fold(0, |closed, (run, gaps)| closed | (bits & run) >> gaps)
}

/// [`open`] in one word.
#[inline(always)]
pub(crate) fn deposit(simd: impl Simd, bits: u64, places: u64) -> u64 {
    deposit_at_once(simd, bits, places)
        .unwrap_or_else(|| runs(places).fold(0, |open, (run, gaps)| open | bits << gaps & run))
}

/// [`deposit`], if that is one instruction.
#[inline(always)]
pub(super) fn deposit_at_once(_simd: impl Simd, _bits: u64, _places: u64) -> Option<u64> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = _simd.level().as_avx2() {
        return Some(pdep(avx2, _bits, _places));
    }
    None
}

/// Whether [`extract`] and [`deposit`] do.
#[inline]
pub(crate) fn takes_one_instruction() -> bool {
    dispatch!(simd => deposit_at_once(simd, 0, 0).is_some())
}

/// Each run of set bits, with the number of clear bits below it.
#[inline(always)]
fn runs(mut places: u64) -> impl Iterator<Item = (u64, u32)> {
    let mut passed = 0;
    core::iter::from_fn(move || {
        let start = (places != 0).then(|| places.trailing_zeros())?;
        let (run, gaps) = (places & !places.wrapping_add(1 << start), start - passed);
        (places, passed) = (places ^ run, passed + (run >> start).trailing_ones());
        Some((run, gaps))
    })
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn pdep(avx2: Avx2, bits: u64, places: u64) -> u64 {
        core::arch::x86_64::_pdep_u64(bits, places)
    }
);

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn pext(avx2: Avx2, bits: u64, places: u64) -> u64 {
        core::arch::x86_64::_pext_u64(bits, places)
    }
);

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::bits::{lanes::forced::on_every_level, random::mix, words::bit};

    #[test]
    fn every_instruction_set_moves_each_bit_to_its_rank_and_back() {
        for seed in 0..200 {
            let word = |i: u64| [0, u64::MAX, mix(i), mix(i) | mix(!i) | mix(3 * i)][mix(7 * i) as usize % 4];
            let [bits, places] =
                [0, 9].map(|first| Vec::from_iter((0..1 + seed % 5).map(|i| word(20 * seed + first + i))));
            let all = 0..64 * bits.len();
            let mut expected: Vec<_> = all.clone().filter(|&i| bit(&places, i)).map(|i| bit(&bits, i)).collect();
            expected.resize(all.end, false);
            on_every_level(|| {
                let mut moved = bits.clone();
                close(&mut moved, &places);
                assert!(all.clone().all(|i| bit(&moved, i) == expected[i]));
                open(&mut moved, &places);
                assert!(all.clone().all(|i| bit(&moved, i) == (bit(&bits, i) && bit(&places, i))));
            });
        }
    }
}
