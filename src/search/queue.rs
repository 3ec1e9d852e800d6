//! A priority queue for keys that never fall below the last one taken.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;

/// Keys just above the last one taken go in a ring of 64 buckets, where the least is found by counting zeros. The rest
/// go in a heap, which games with small costs never touch.
pub(super) struct Queue {
    last: u64,
    /// Bit `i` says whether the bucket of key `last + i` has entries.
    occupied: u64,
    /// By key modulo 64, one more than the place in `entries` of the bucket's newest, or 0.
    newest: [u32; 64],
    /// A node, and the entry that was its bucket's newest before it.
    entries: Vec<(u32, u32)>,
    far: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Queue {
    pub fn with_capacity(entries: usize) -> Self {
        Self { last: 0, occupied: 0, newest: [0; 64], entries: Vec::with_capacity(entries), far: BinaryHeap::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, node: u32) {
        match (key.wrapping_sub(self.last), u32::try_from(self.entries.len() + 1)) {
            (ahead @ 0..64, Ok(place)) => {
                self.entries.push((node, core::mem::replace(&mut self.newest[key as usize % 64], place)));
                self.occupied |= 1 << ahead;
            }
            _ => self.far.push(Reverse((key, node))),
        }
    }

    /// The least key, and one of its nodes.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, u32)> {
        let near = (self.occupied != 0).then(|| self.last + u64::from(self.occupied.trailing_zeros()));
        if self.far.peek().is_some_and(|Reverse((far, _))| near.is_none_or(|near| *far < near)) {
            let Reverse((key, node)) = self.far.pop()?;
            self.advance(key.max(self.last));
            return Some((key, node));
        }
        self.advance(near?);
        let newest = &mut self.newest[self.last as usize % 64];
        let (node, older) = self.entries[*newest as usize - 1];
        *newest = older;
        self.occupied ^= u64::from(older == 0);
        Some((self.last, node))
    }

    /// No bucket below `key` may have entries.
    #[inline(always)]
    fn advance(&mut self, key: u64) {
        self.occupied >>= (key - self.last) % 64;
        self.last = key;
    }
}
