//! Turns the byte strings that [`print`](super::print) writes back into const arrays.
//!
//! The compiler would check every literal of every board, whereas it makes these calls only for the boards that a
//! program names. Numbers have their lowest byte first.

use alloc::borrow::Cow::Borrowed;

use super::terms::Term;

/// Eight bytes to a word.
#[must_use]
pub const fn words<const N: usize>(bytes: &[u8]) -> [u64; N] {
    let (mut words, bytes, mut i) = ([0; N], bytes.as_chunks().0, 0);
    while i < N {
        (words[i], i) = (u64::from_le_bytes(bytes[i]), i + 1);
    }
    words
}

/// `heads` has each term's shift, start and length of mask, in four bytes each. `masks` are end to end.
#[must_use]
pub const fn terms<const N: usize>(heads: &[u8], mut masks: &'static [u64]) -> [Term<'static>; N] {
    let (mut terms, mut i) = ([const { Term { shift: 0, start: 0, mask: Borrowed(&[]) } }; N], 0);
    let heads = heads.as_chunks().0.as_chunks().0;
    while i < N {
        let [shift, start, len] = heads[i];
        let (mask, rest) = masks.split_at(u32::from_le_bytes(len) as usize);
        (terms[i].shift, terms[i].start) = (i32::from_le_bytes(shift), u32::from_le_bytes(start) as usize);
        // A `const fn` cannot drop the old one.
        core::mem::forget(core::mem::replace(&mut terms[i].mask, Borrowed(mask)));
        (masks, i) = (rest, i + 1);
    }
    terms
}

/// Cuts some terms into lists, whose lengths take four bytes each.
#[must_use]
pub const fn lists<const N: usize>(lens: &[u8], mut terms: &'static [Term<'static>]) -> [&'static [Term<'static>]; N] {
    let (mut lists, mut i) = ([terms; N], 0);
    while i < N {
        (lists[i], terms) = terms.split_at(u32::from_le_bytes(lens.as_chunks().0[i]) as usize);
        i += 1;
    }
    lists
}
