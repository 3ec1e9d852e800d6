//! A set of places that is emptied in order, from any place and in either direction.

/// A bit for each place, and a word that says which sixty-fourths of them are worth looking through.
#[derive(Debug, Default)]
pub(super) struct Agenda<'a> {
    marks: &'a mut [u64],
    /// It has a bit for each part that has a mark, and perhaps for others.
    parts: u64,
    /// A part is 2 to this power words of marks.
    scale: u32,
}

impl<'a> Agenda<'a> {
    /// `marks` has a clear bit for each place.
    pub fn new(marks: &'a mut [u64]) -> Self {
        Self { scale: marks.len().div_ceil(64).next_power_of_two().ilog2(), marks, parts: 0 }
    }

    /// Adds a place if it is `wanted`, with no branch on that.
    #[inline(always)]
    pub fn add(&mut self, place: usize, wanted: bool) {
        self.marks[place / 64] |= u64::from(wanted) << (place % 64);
        self.parts |= 1 << ((place / 64) >> self.scale);
    }

    /// Adds the place of each word that has a bit, where the first word's place is `first`.
    #[inline]
    pub fn add_held(&mut self, first: usize, words: &[u64]) {
        (first..).zip(words).filter(|&(_, &bits)| bits != 0).for_each(|(place, _)| self.add(place, true));
    }

    /// Takes the first place at or after `from`, or if `backward` the last at or before it.
    #[inline(always)]
    pub fn take(&mut self, from: usize, backward: bool) -> Option<usize> {
        if backward { self.take_next::<true>(from) } else { self.take_next::<false>(from) }
    }

    /// [`Self::take`], which turns round if there is none that way.
    #[inline(always)]
    pub fn take_or_turn(&mut self, from: usize, backward: &mut bool) -> Option<usize> {
        let place = self.take(from, *backward);
        *backward ^= place.is_none();
        if place.is_some() { place } else { self.take(from, *backward) }
    }

    #[inline(always)]
    fn take_next<const BACKWARD: bool>(&mut self, from: usize) -> Option<usize> {
        let (mut word, mut marks) = (from / 64, self.marks[from / 64] & onward::<BACKWARD>(from % 64));
        if marks == 0 {
            word = self.word_beyond::<BACKWARD>(word)?;
            marks = self.marks[word];
        }
        let bit = nearest::<BACKWARD>(marks);
        self.marks[word] ^= 1 << bit;
        Some(64 * word + bit)
    }

    #[inline(always)]
    fn word_beyond<const BACKWARD: bool>(&mut self, from: usize) -> Option<usize> {
        let mut parts = self.parts & onward::<BACKWARD>(from >> self.scale);
        while parts != 0 {
            let part = nearest::<BACKWARD>(parts);
            let (start, end) = (part << self.scale, self.marks.len().min((part + 1) << self.scale));
            let is_marked = |&word: &usize| self.marks[word] != 0;
            let found = if BACKWARD {
                (start..end.min(from)).rfind(is_marked)
            } else {
                (start.max(from + 1)..end).find(is_marked)
            };
            if found.is_some() {
                return found;
            }
            parts ^= 1 << part;
            self.parts ^= u64::from(part != from >> self.scale) << part;
        }
        None
    }
}

/// A bit, and all that lie beyond it.
#[inline(always)]
fn onward<const BACKWARD: bool>(bit: usize) -> u64 {
    if BACKWARD { u64::MAX >> (63 - bit) } else { u64::MAX << bit }
}

#[inline(always)]
fn nearest<const BACKWARD: bool>(bits: u64) -> usize {
    (if BACKWARD { 63 - bits.leading_zeros() } else { bits.trailing_zeros() }) as usize
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;
    use crate::bits::random::mix;

    #[test]
    fn it_gives_what_an_ordered_set_does() {
        for places in [1_usize, 65, 4096, 4097, 50_000] {
            let mut marks = alloc::vec![0; places.div_ceil(64)];
            let (mut agenda, mut plain) = (Agenda::new(&mut marks), BTreeSet::new());
            for draw in (0..3000).map(mix) {
                let place = (draw >> 8) as usize % places;
                let (taken, expected) = match draw % 5 {
                    0 | 1 => (agenda.take(place, false), plain.range(place..).next().copied()),
                    2 => (agenda.take(place, true), plain.range(..=place).next_back().copied()),
                    _ => {
                        agenda.add(place, draw % 7 > 0);
                        plain.extend((draw % 7 > 0).then_some(place));
                        continue;
                    }
                };
                assert_eq!(taken, expected);
                plain.retain(|&place| Some(place) != taken);
            }
        }
    }
}
