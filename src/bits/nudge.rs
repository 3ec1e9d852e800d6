//! One step of a short set in a direction that may be known only at run time.
//!
//! Rotating a word moves the bits that stay in it, and those that leave it, to their new places at once. Each word of the
//! result then takes what it needs from three rotated words, by masks. Nothing is indexed or chosen by the direction but
//! those masks, so the set stays in registers, and no branch is taken.
//!
//! ```text
//! rotated   [ w0 | w1 | w2 ]
//! result 1    w0 & below | w1 & own | w2 & above
//! ```

use crate::tables::{entries, terms::Term};

const MOST_WORDS: usize = 8;

/// The one term of a direction, whose shift is under a word.
#[derive(Clone, Copy, Debug)]
pub struct Nudge {
    rotation: u32,
    /// For each word, the bits that come from the one below it, from itself, and from the one above.
    masks: [[u64; 3]; MOST_WORDS],
}

impl Nudge {
    pub(crate) const NOWHERE: Self = Self { rotation: 0, masks: [[0; 3]; MOST_WORDS] };

    /// For sets of that many words, if they and the terms are short enough.
    pub(crate) const fn new(terms: &[Term], words: usize) -> Option<Self> {
        match terms {
            [] if words <= MOST_WORDS => Some(Self::NOWHERE),
            [term] if words <= MOST_WORDS && term.shift.abs() < 64 => {
                let (mut nudge, mask, mut i) = (Self::NOWHERE, entries(&term.mask), 0);
                nudge.rotation = term.shift as u32 % 64;
                let high = u64::MAX << nudge.rotation;
                while i < mask.len() {
                    let (high, low) = (mask[i] & high, mask[i] & !high);
                    nudge.masks[term.start + i] = if term.shift < 0 { [0, low, high] } else { [low, high, 0] };
                    i += 1;
                }
                Some(nudge)
            }
            _ => None,
        }
    }

    /// Adds the image of `from` to `to`.
    #[inline(always)]
    pub(crate) fn apply(&self, to: &mut [u64], from: &[u64]) {
        let rotated = |i: usize| from.get(i).map_or(0, |word| word.rotate_left(self.rotation));
        for (i, (to, [below, own, above])) in to.iter_mut().zip(&self.masks).enumerate() {
            *to |= rotated(i.wrapping_sub(1)) & below | rotated(i) & own | rotated(i + 1) & above;
        }
    }
}
