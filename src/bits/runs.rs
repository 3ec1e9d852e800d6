//! Labels the connected groups of a string of bits, in time linear in its length whatever their shapes.
//!
//! A run is a stretch of set bits that are each linked to the one before. Runs are numbered by counting their starts,
//! and a union-find joins two of them once for each stretch along which they touch:
//!
//! ```text
//! row above   . 0 0 0 0 . 1 1 .
//! this row    2 2 2 . 3 3 3 3 .
//! joins         ^     ^   ^
//! ```

use alloc::{vec, vec::Vec};

use super::lanes::dispatch;
use super::words::{self, shifted_word};
use crate::tables::terms::Term;

/// The runs of a string, and the group that each belongs to.
pub(crate) struct Runs {
    /// For each word, the first bit of each run, and how many runs start in earlier words.
    starts: Vec<(u64, u32)>,
    /// For each word, the last bit of each run. A run never crosses from one word to the next.
    ends: Vec<u64>,
    /// For each run, its group. Groups count from 1, in the order of their first bits.
    pub groups: Vec<u32>,
    pub count: usize,
}

impl Runs {
    /// `terms` are those of a symmetric relation.
    pub fn new(set: &[u64], terms: &[Term]) -> Self {
        let along = terms.iter().find(|term| term.shift == 1);
        let continuing = |(word, &bits): (usize, &u64)| bits & bits << 1 & along.map_or(0, |term| term.mask_word(word));
        let continuing: Vec<u64> = set.iter().enumerate().map(continuing).collect();
        let ends = set.iter().zip(&continuing).map(|(bits, continuing)| bits & !(continuing >> 1)).collect();
        let mut starts = vec![(0, 0); set.len()];
        dispatch!(_simd => {
            let mut total = 0;
            for (start, (bits, continuing)) in starts.iter_mut().zip(set.iter().zip(&continuing)) {
                *start = (bits & !continuing, total);
                total += start.0.count_ones();
            }
            let mut parents: Vec<u32> = (0..total).collect();
            for (word, &bits) in set.iter().enumerate() {
                for term in terms.iter().filter(|term| term.shift > 0) {
                    let shift = term.shift as isize;
                    let touching = bits & shifted_word(set, word, shift) & term.mask_word(word);
                    let mut joins = if shift == 1 {
                        touching & 1
                    } else {
                        touching & !(touching << 1 & continuing[word] & shifted_word(&continuing, word, shift))
                    };
                    while joins != 0 {
                        let slot = 64 * word + joins.trailing_zeros() as usize;
                        unite(&mut parents, run_at(&starts, slot), run_at(&starts, slot - shift as usize));
                        joins &= joins - 1;
                    }
                }
            }
            let count = number_roots(&mut parents);
            Self { starts, ends, groups: parents, count }
        })
    }

    /// The group of a set bit.
    #[inline]
    pub fn group_at(&self, slot: usize) -> u32 {
        self.groups[run_at(&self.starts, slot) as usize]
    }

    /// How many bits each group has.
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.count];
        self.for_each(|_, start, end, group| sizes[group as usize - 1] += end - start);
        sizes
    }

    /// Writes the group of each set bit at its place in `labels`, which start as zeros.
    pub fn paint(&self, labels: &mut [u32]) {
        const STROKE: usize = 8;
        dispatch!(_simd => self.for_each(
            #[inline(always)]
            |word, start, end, group| match labels[64 * word..].first_chunk_mut::<{ 64 + STROKE }>() {
                // Whole strokes, and one of zeros over what they overshoot, need fewer branches than an exact fill.
                Some(labels) => {
                    let mut place = start;
                    while {
                        labels[place % 64..][..STROKE].fill(group);
                        place += STROKE;
                        place < end
                    } {}
                    labels[end..][..STROKE].fill(0);
                }
                None => labels[64 * word..][start..end].fill(group),
            }
        ));
    }

    /// Gives each run's word, its bits there, and its group, in order.
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(usize, usize, usize, u32)) {
        for (word, (&(mut starts, first), &(mut ends))) in self.starts.iter().zip(&self.ends).enumerate() {
            for &group in &self.groups[first as usize..][..words::count(&[starts])] {
                visit(word, starts.trailing_zeros() as usize, ends.trailing_zeros() as usize % 64 + 1, group);
                (starts, ends) = (starts & starts.wrapping_sub(1), ends & ends.wrapping_sub(1));
            }
        }
    }
}

#[inline(always)]
fn run_at(starts: &[(u64, u32)], slot: usize) -> u32 {
    let (bits, before) = starts[slot / 64];
    before + (bits << (63 - slot % 64)).count_ones() - 1
}

/// Rem's union: it climbs from both runs at once, splicing as it goes. No run's parent is ever later than itself.
#[inline(always)]
fn unite(parents: &mut [u32], mut a: u32, mut b: u32) {
    loop {
        let (above_a, above_b) = (parents[a as usize], parents[b as usize]);
        let (later, above, lower) = if above_a > above_b { (a, above_a, above_b) } else { (b, above_b, above_a) };
        parents[later as usize] = lower;
        if (above == lower) | (above == later) {
            return;
        }
        (a, b) = (above, a ^ b ^ later);
    }
}

/// Replaces each parent by its group's number, and gives how many groups there are.
#[inline(always)]
fn number_roots(parents: &mut [u32]) -> usize {
    let mut count = 0;
    for run in 0..parents.len() {
        let parent = parents[run] as usize;
        count += u32::from(parent == run);
        parents[run] = core::hint::select_unpredictable(parent == run, count, parents[parent]);
    }
    count as usize
}
