//! The labelled groups of a string of bits, to be taken one at a time.

use alloc::vec::Vec;

use super::runs::Runs;

/// Each group, as a chain of the parts that its runs have in each word.
#[derive(Clone, Debug)]
pub(crate) struct Pile {
    parts: Vec<Part>,
    /// For each group that is left, the place of its last part. The next group is at the end.
    chains: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Part {
    bits: u64,
    word: u32,
    /// The place of the group's part before this, or one beyond the list.
    earlier: u32,
}

impl Pile {
    pub fn new(runs: &Runs) -> Self {
        let (mut parts, mut chains) = (Vec::with_capacity(runs.most_parts()), alloc::vec![u32::MAX; runs.count]);
        runs.for_each_part(|word, bits, group| {
            let earlier = core::mem::replace(&mut chains[runs.count - group as usize], parts.len() as u32);
            parts.push(Part { bits, word: word as u32, earlier });
        });
        Self { parts, chains }
    }

    /// Moves the next group from `rest` to `group`, if there is one.
    #[inline]
    pub fn take(&mut self, rest: &mut [u64], group: &mut [u64]) -> Option<()> {
        let mut place = self.chains.pop()?;
        while let Some(&Part { bits, word, earlier }) = self.parts.get(place as usize) {
            group[word as usize] |= bits;
            rest[word as usize] ^= bits;
            place = earlier;
        }
        Some(())
    }
}
