//! Labels the connected groups of a string of bits, in time linear in its length whatever their shapes.
//!
//! A run is a stretch of set bits that are each linked to the one before. Runs are numbered by counting their starts,
//! and a union-find joins two of them once, where they last lie side by side, by however many terms they touch:
//!
//! ```text
//! row above   . 0 0 0 0 . 1 1 .
//! this row    2 2 2 . 3 3 3 3 .
//! joins           ^   ^     ^
//! ```

use smallvec::SmallVec;

use super::gaps::deposit;
use super::lanes::{dispatch, simd_level};
use super::links::link;
use super::words::{MOST_DENSE_WORDS, fill_up, shifted_word};
use crate::tables::{lookup::Entry, terms::Term};

/// A value for each run or group of a string. Up to [`MOST_DENSE_WORDS`], labelling does not allocate.
pub(crate) type List<T> = SmallVec<[T; 64 * MOST_DENSE_WORDS]>;

type Words = SmallVec<[Word; MOST_DENSE_WORDS]>;

/// The runs of a string, and the group that each belongs to.
pub(crate) struct Runs<'a> {
    set: &'a [u64],
    words: &'a [Word],
    /// For each run, its group. Groups count from 1, in the order of their first bits.
    groups: &'a mut [u32],
    pub count: usize,
}

#[derive(Clone, Copy, Default)]
struct Word {
    /// The first bit of each run that starts here, and the last bit that each run has here.
    starts: u64,
    ends: u64,
    /// How many runs start in earlier words.
    before: u32,
}

impl Runs<'_> {
    /// Lends the runs to `job`. `terms` are those of a symmetric relation. The string has at most so many `planes`.
    #[inline]
    pub fn with<T>(set: &[u64], terms: &[Term], planes: usize, job: impl FnOnce(Runs) -> T) -> T {
        let (mut words, mut groups) = (Words::new(), List::new());
        Self::forest(set, terms, planes, &mut words, &mut groups);
        job(Runs { set, words: &words, count: number_roots(&mut groups), groups: &mut groups })
    }

    /// The count that [`Self::with`] gives, with no group numbered.
    pub fn count(set: &[u64], terms: &[Term], planes: usize) -> usize {
        let mut parents = List::new();
        Self::forest(set, terms, planes, &mut Words::new(), &mut parents);
        parents.iter().zip(0..parents.len() as u32).map(|(&parent, run)| u32::from(parent == run)).sum::<u32>() as usize
    }

    /// Fills two empty lists with the runs, and the parent of each in a tree of its group.
    fn forest(set: &[u64], terms: &[Term], planes: usize, words: &mut Words, parents: &mut List<u32>) {
        let upward = &terms[terms.partition_point(|term| term.shift <= 1)..];
        let mut links = SmallVec::<[u64; MOST_DENSE_WORDS]>::from_elem(0, set.len());
        let links = &mut links[..];
        words.resize(set.len(), Word::default());
        let words = &mut words[..];
        dispatch!(up to AVX2 of simd_level(), _simd => {
            link(links, set, terms, planes);
            for (word, (bits, links)) in words.iter_mut().zip(set.iter().zip(&*links)) {
                *word = Word { starts: bits & !links, ends: bits & !(links >> 1), before: 0 };
            }
            parents.extend(0..count_starts(words));
            let parents = &mut parents[..];
            for (word, (&bits, &own_links)) in set.iter().zip(&*links).enumerate() {
                if bits == 0 {
                    continue;
                }
                // The bits that are known to be in one group with those that lie the last shift below them.
                let (mut joined, mut last_shift, mut last_links) = (0, 0, 0);
                for term in upward {
                    let (shift, mask) = (term.shift as isize, term.mask_word(word));
                    if mask == 0 {
                        continue;
                    }
                    let (other_bits, other_links) = (shifted_word(set, word, shift), shifted_word(links, word, shift));
                    let known = if shift == last_shift + 1 { joined & last_links | joined << 1 & own_links } else { 0 };
                    let side_by_side = own_links & other_links;
                    joined = fill_up(bits & other_bits & mask | known, side_by_side);
                    (last_shift, last_links) = (shift, other_links);
                    let mut joins = joined & !(side_by_side >> 1) & !fill_up(known, side_by_side);
                    // A run's number is the count of starts up to it: before this word, or its shifted twin, and within.
                    let last_before = (64 * word).checked_sub(shift as usize + 1);
                    let other_before = last_before.map_or(0, |slot| starts_up_to(words, slot));
                    let sides = [(words[word].before, bits & !own_links), (other_before, other_bits & !other_links)];
                    while joins != 0 {
                        let up_to_join = joins ^ (joins - 1);
                        let [own, other] = sides.map(|(before, starts)| before + (starts & up_to_join).count_ones() - 1);
                        unite(parents, own, other);
                        joins &= joins - 1;
                    }
                }
            }
        });
    }

    /// Numbers the groups in the order of their least keys. Each bit has a key of its own, below the length of the string.
    pub fn renumber(&mut self, keys: &[Entry]) {
        let (mut least, mut ranks) = (List::new(), Words::new());
        least.resize(self.count, u32::MAX);
        ranks.resize(self.words.len(), Word::default());
        let (least, ranks) = (&mut least[..], &mut ranks[..]);
        dispatch!(up to AVX2 of simd_level(), _simd => {
            self.for_each(
                #[inline(always)]
                |word, start, end, group| {
                    let (least, keys) = (&mut least[group as usize - 1], &keys[64 * word..][start..end]);
                    *least = keys.iter().fold(*least, |least, &key| least.min(u32::from_le_bytes(key)));
                },
            );
            least.iter().for_each(|&key| ranks[key as usize / 64].starts |= 1 << (key % 64));
            count_starts(ranks);
            self.groups.iter_mut().for_each(|group| *group = starts_up_to(ranks, least[*group as usize - 1] as usize));
        });
    }

    /// Fills an empty list with how many bits each group has.
    pub fn measure(&self, sizes: &mut List<u32>) {
        sizes.resize(self.count, 0);
        let sizes = &mut sizes[..];
        dispatch!(up to AVX2 of simd_level(), _simd => {
            for (word, &bits) in self.set.iter().enumerate() {
                // Additions to one size would each wait for the last.
                match self.groups_in(word) {
                    [first, others @ ..] if others.iter().fold(0, |differ, group| differ | group ^ first) == 0 => {
                        sizes[*first as usize - 1] += bits.count_ones();
                    }
                    _ => self.in_word(word).for_each(|(start, end, group)| sizes[group as usize - 1] += (end - start) as u32),
                }
            }
        });
    }

    /// Adds to a part of the string the whole of every group of which it has a bit.
    pub fn complete(&self, part: &mut [u64]) {
        let is_touched = &mut List::from_elem(false, self.count + 1)[..];
        dispatch!(up to AVX2 of simd_level(), simd => {
            for (word, &bits) in part.iter().enumerate().filter(|&(_, &bits)| bits != 0) {
                for (start, end, group) in self.in_word(word) {
                    is_touched[group as usize] |= bits_of(start, end) & bits != 0;
                }
            }
            for (word, bits) in part.iter_mut().enumerate() {
                let add = |runs: u64, &group: &u32| 2 * runs + u64::from(is_touched[group as usize]);
                let (touched, firsts) = (self.groups_in(word).iter().rfold(0, add), self.firsts_in(word));
                *bits = fill_up(deposit(simd, touched, firsts), self.set[word] & !firsts);
            }
        });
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

    /// At least as many as [`Self::for_each_part`] gives.
    pub fn most_parts(&self) -> usize {
        self.groups.len() + self.words.len()
    }

    /// [`Self::for_each`], with the bits as a mask.
    #[inline]
    pub fn for_each_part(&self, mut visit: impl FnMut(usize, u64, u32)) {
        dispatch!(up to AVX2 of simd_level(), _simd => self.for_each(
            #[inline(always)]
            |word, start, end, group| visit(word, bits_of(start, end), group)
        ));
    }

    /// Gives each word of each run, its bits there, and its group, in order.
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(usize, usize, usize, u32)) {
        for word in 0..self.words.len() {
            for (start, end, group) in self.in_word(word) {
                visit(word, start, end, group);
            }
        }
    }

    /// The groups of the runs that have bits in a word.
    #[inline(always)]
    fn groups_in(&self, word: usize) -> &[u32] {
        let Word { starts, ends, before } = self.words[word];
        let end = (before + starts.count_ones()) as usize;
        &self.groups[end - ends.count_ones() as usize..end]
    }

    /// The first bit that each run has in a word.
    #[inline(always)]
    fn firsts_in(&self, word: usize) -> u64 {
        self.words[word].starts | self.set[word] & 1
    }

    /// Where each run starts and ends in a word, and its group.
    #[inline(always)]
    fn in_word(&self, word: usize) -> impl Iterator<Item = (usize, usize, u32)> {
        let (mut starts, mut ends) = (self.firsts_in(word), self.words[word].ends);
        self.groups_in(word).iter().map(
            #[inline(always)]
            move |&group| {
                let run = (starts.trailing_zeros() as usize, ends.trailing_zeros() as usize % 64 + 1, group);
                (starts, ends) = (starts & starts.wrapping_sub(1), ends & ends.wrapping_sub(1));
                run
            },
        )
    }
}

#[inline(always)]
fn bits_of(start: usize, end: usize) -> u64 {
    (u64::MAX << start) & (u64::MAX >> (64 - end))
}

/// Fills in how many runs start before each word, and gives how many there are.
#[inline(always)]
fn count_starts(words: &mut [Word]) -> u32 {
    words.iter_mut().fold(0, |before, word| {
        word.before = before;
        before + word.starts.count_ones()
    })
}

/// How many runs start at a slot or before it.
#[inline(always)]
fn starts_up_to(words: &[Word], slot: usize) -> u32 {
    let Word { starts, before, .. } = words[slot / 64];
    before + (starts << (63 - slot % 64)).count_ones()
}

/// Rem's union: it climbs from both runs at once, splicing as it goes. No run's parent is ever later than itself,
/// and `b` is not later than `a`.
#[inline(always)]
fn unite(parents: &mut [u32], mut a: u32, mut b: u32) {
    // Most joins are a run's first, and here the place to write to does not wait for a load.
    if parents[a as usize] == a {
        parents[a as usize] = parents[b as usize];
        return;
    }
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
fn number_roots(parents: &mut [u32]) -> usize {
    let mut count = 0;
    for run in 0..parents.len() {
        let parent = parents[run] as usize;
        count += u32::from(parent == run);
        parents[run] = core::hint::select_unpredictable(parent == run, count, parents[parent]);
    }
    count as usize
}
