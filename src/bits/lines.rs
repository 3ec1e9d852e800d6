//! Spreads bits along straight lines, which in a string of bits are places one shift apart.

use super::words::{fill_up, shifted_word};
use crate::tables::terms::Term;

/// Sets `passed`, which starts empty, to the bits of `open` that those of `from` pass over by steps of one term.
///
/// The words are taken in the direction of the term, so each has all that can enter it, and one pass is enough.
#[inline(always)]
pub(crate) fn slide(passed: &mut [u64], from: &[u64], open: &[u64], term: &Term) {
    // With the direction and the usual distance as constants, each loop keeps only its own arithmetic.
    match term.shift {
        1 => slide_by(1, passed, from, open, term),
        by @ 2..64 => slide_by(by, passed, from, open, term),
        by @ -63..=-1 => slide_by(by, passed, from, open, term),
        by => slide_by(by, passed, from, open, term),
    }
}

#[inline(always)]
fn slide_by(by: i32, passed: &mut [u64], from: &[u64], open: &[u64], term: &Term) {
    let (len, mut behind) = (passed.len(), 0);
    let (from, open) = (&from[..len], &open[..len]);
    for turn in 0..len {
        let word = if by > 0 { turn } else { len - 1 - turn };
        let (lines, distance) = (term.mask_word(word), by.unsigned_abs());
        let entering = match by {
            1..64 => from[word] << distance | behind >> (64 - distance),
            -63..=-1 => from[word] >> distance | behind << (64 - distance),
            _ => shifted_word(from, word, by as isize) | shifted_word(passed, word, by as isize),
        };
        passed[word] = fill(entering & open[word] & lines, open[word], lines, by);
        behind = from[word] | passed[word];
    }
}

/// Spreads `bits` through `open` within their word. `lines` has the places that can be entered from `by` places back.
///
/// This is Kogge and Stone's fill, whose reach doubles each round. The rounds end when the word has no longer line, and not
/// when `open` has none, so const `lines` leave no branch.
#[inline(always)]
pub(super) fn fill(mut bits: u64, open: u64, mut lines: u64, by: i32) -> u64 {
    let mut clear = open & lines;
    if by == 1 {
        return fill_up(bits, clear);
    }
    for round in 0..6 {
        let distance = by.unsigned_abs() << round;
        if distance >= 64 || lines == 0 {
            break;
        }
        let shift = |bits: u64| if by > 0 { bits << distance } else { bits >> distance };
        (bits, clear, lines) = (bits | shift(bits) & clear, clear & shift(clear), lines & shift(lines));
    }
    bits
}
