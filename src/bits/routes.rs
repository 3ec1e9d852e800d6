//! Works out which bits a [`Network`](super::network::Network) swaps, from its outermost two stages inward.
//!
//! Between two such stages lie two networks of half the size. Two bits that the first stage could swap must go through
//! different halves, and so must two that the last could. Those constraints form even cycles, and a walk round each sends
//! every other bit through the lower half.

use alloc::{vec, vec::Vec};

use super::words::pack;

pub(super) const MOST_WORDS: usize = 32;

/// What is left to do of one permutation.
pub(super) struct Routes {
    outer: Ends,
    /// Room for those of the next level.
    inner: Ends,
}

/// For each place, where the bit that starts there is going, and where the bit that ends there comes from.
#[derive(Clone)]
struct Ends {
    targets: Vec<u16>,
    sources: Vec<u16>,
}

impl Routes {
    pub fn new(targets: Vec<u16>) -> Self {
        let mut sources = vec![0; targets.len()];
        targets.iter().zip(0..).for_each(|(&target, bit)| sources[usize::from(target)] = bit);
        let outer = Ends { targets, sources };
        Self { inner: outer.clone(), outer }
    }

    /// The lower bit of each pair, so far apart, that the first stage swaps, and the same for the last. The distance must
    /// halve from one call to the next.
    pub fn descend(&mut self, distance: usize) -> [[u64; MOST_WORDS]; 2] {
        let len = self.outer.targets.len();
        let (targets, sources) = (&self.outer.targets[..], &self.outer.sources[..len]);
        let (next_targets, next_sources) = (&mut self.inner.targets[..len], &mut self.inner.sources[..len]);
        let [mut is_routed, mut first, mut last] = [[0; 64 * MOST_WORDS]; 3];
        for pair in 0..len / 2 {
            let mut bit = pair + (pair & !(distance - 1));
            while is_routed[bit & !distance] == 0 {
                let [lower, upper] = [bit, bit ^ distance].map(|bit| usize::from(targets[bit]));
                for (from, to) in [(bit & !distance, lower & !distance), (bit | distance, upper | distance)] {
                    (next_targets[from], next_sources[to]) = (to as u16, from as u16);
                }
                is_routed[bit & !distance] = 1;
                first[bit & !distance] = u8::from(bit & distance != 0);
                last[lower & !distance] = u8::from(lower & distance != 0);
                bit = sources[upper ^ distance].into();
            }
        }
        core::mem::swap(&mut self.outer, &mut self.inner);
        [&first, &last].map(|flags| {
            let mut swaps = [0; MOST_WORDS];
            pack(&mut swaps, &flags[..len]);
            swaps
        })
    }
}
