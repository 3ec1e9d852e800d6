//! Elements that are all alike, so that a table can be worked out for one and copied to the rest.
//!
//! Away from the ends of the rows and from holes, an element's surroundings are those of the element two places before
//! it, two slots on. It is two because a flat-top row zigzags.
//!
//! ```text
//! . . . . . . . . . . . . .
//! 0 1 2 3 4 3 4 3 4 3 5 6 7     the stretches of one row
//! . . . . . . . . . . . . .
//! ```

use core::ops::Range;

use super::layout::{Layout, Row};
use crate::lattice::site::{Frame, Site};

/// No element's relatives, nor the cells that decide them, are further than this from it, in rows or along one.
pub(super) const NEAR: i64 = 3;

/// Every second slot of a range, and the site of the first.
pub(super) struct Stretch {
    pub slots: Range<usize>,
    pub site: Site,
}

impl Stretch {
    /// How far each slot is from the first.
    pub fn offsets(&self) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).step_by(2)
    }

    /// The last of the slots.
    #[inline]
    pub fn last(&self) -> usize {
        self.slots.start + (self.slots.len() - 1) / 2 * 2
    }

    /// Sets the slots' bits in a part of a string, which starts at word `start`.
    #[inline]
    pub fn add_to(&self, part: &mut [u64], start: usize) {
        let (first, last) = (self.slots.start - 64 * start, self.last() - 64 * start);
        if first == last {
            return part[first / 64] |= 1 << (first % 64);
        }
        words(first..last + 1).for_each(|(word, bits)| part[word] |= bits & 0x5555_5555_5555_5555 << (first % 2));
    }
}

/// Each word that a range of slots is in, with their bits there.
pub(super) fn words(Range { start, end }: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    let from = |slot: usize, word: usize| u64::MAX.unbounded_shl(slot.saturating_sub(64 * word) as u32);
    (start / 64..end.div_ceil(64)).map(move |word| (word, from(start, word) & !from(end, word)))
}

impl Layout {
    /// Visits every element once, in order of each stretch's first slot. Those of a stretch have the same elements of
    /// `around` within `reach` of them.
    pub(super) fn for_each_stretch(&self, frame: Frame, around: &Self, reach: i64, visit: &mut dyn FnMut(&Stretch)) {
        for (place, row) in self.rows.iter().enumerate() {
            let (first, len) = (row.slot as usize, row.len as usize);
            let middle = around.plain_part(row, self.top + (place % self.height) as i64, reach);
            let (start, end) = middle.map_or((len, len), |q| ((q.start - row.q) as usize, (q.end - row.q) as usize));
            for along in (0..end.min(start + 2)).chain(end..len).filter(|along| self.holds(first + along)) {
                let slots = first + along..first + if (start..end).contains(&along) { end } else { along + 1 };
                visit(&Stretch { site: self.site_in_row(frame, place, slots.start), slots });
            }
        }
    }

    /// The part of a row at height `y` that no end of this layout's rows is within `reach` of, if those rows have no
    /// holes. On a torus the rows beyond the first and last count as having some.
    fn plain_part(&self, row: &Row, y: i64, reach: i64) -> Option<Range<i64>> {
        let inside = |row: &Row| row.q + reach..row.q + i64::from(row.len) - reach;
        let mut part = Some(inside(row)).filter(|part| !part.is_empty())?;
        for y in y - reach - self.top..=y + reach - self.top {
            for plane in self.rows.chunks(self.height) {
                match usize::try_from(y).ok().and_then(|y| plane.get(y)).filter(|row| row.len > 0) {
                    Some(row) if self.is_solid(row) => {
                        part = part.start.max(inside(row).start)..part.end.min(inside(row).end);
                    }
                    None if self.wrap.is_none() => {}
                    _ => return None,
                }
            }
        }
        Some(part).filter(|part| !part.is_empty())
    }

    fn is_solid(&self, row: &Row) -> bool {
        words(row.slot as usize..(row.slot + row.len) as usize).all(|(word, bits)| self.all[word] & bits == bits)
    }
}
