//! A board's breadth-first search, node by node.
//!
//! Whether a neighbour is new is a coin toss, so there is no branch on it. Every neighbour is written at the end of the
//! queue, and the end moves on only past those that are new.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::{BoardGraph, Graph};
use crate::bits::words;
use crate::board::{Board, Edges, Kind, containers::Words};
use crate::tables::{NONE, lookup::Entry, most_relatives};

/// No element has more neighbours, and as a power of two it needs no bounds check.
const ROOM: usize = 8;

/// One search.
struct Search<'a> {
    savings: &'a mut [u64],
    queue: Vec<u32>,
    /// By index, 1 for an open node that has not been found. One more, which is 0, stands for [`NONE`].
    fresh: &'a mut [u8],
    goal: u32,
}

/// The lookup tables that lead from a node to its neighbours.
enum Ways<'a> {
    Direct(&'a [Entry]),
    /// Each node's edges, each edge's two nodes, and a bit for each edge that has a wall.
    ByEdges(&'a [Entry], &'a [[Entry; 2]], &'a [u64]),
}

impl<B: Board, K: Kind> BoardGraph<B, K> {
    /// Finishes a search from its `savings` so far, and the nodes that it found last, which all have the same.
    /// There is at least one. It stops once the `goal` has its saving.
    pub(super) fn widen(&self, savings: &mut [u64], queue: Vec<u32>, goal: Option<u32>) {
        // The byte after the last node's is that of a spare bit, or the one that is added.
        let (board, fresh) = (&self.set.board, &mut words::to_bytes(self.open.padded())[..=savings.len()]);
        // No step will lead to any other node that has been found.
        for &index in &queue {
            fresh[index as usize] = 0;
            self.for_each_beside(self.node(index as usize), |next| {
                fresh[next.index()] &= u8::from(savings[next.index()] == 0);
            });
        }
        let ways = match &self.walls {
            None => Ways::Direct(&board.lookup_table::<K, K>().entries),
            Some(walls) => Ways::ByEdges(
                &board.lookup_table::<K, Edges>().entries,
                board.lookup_table::<Edges, K>().entries.as_chunks().0,
                walls.by_index.padded(),
            ),
        };
        let width = most_relatives(board.page_frame(), K::ELEMENT, K::ELEMENT);
        Search { savings, queue, fresh, goal: goal.unwrap_or(NONE) }.run(&ways, width);
    }
}

impl Search<'_> {
    /// A node's row of either table has so many entries.
    fn run(self, ways: &Ways, width: usize) {
        match width {
            3 => self.run_on_rows::<3>(ways),
            4 => self.run_on_rows::<4>(ways),
            _ => self.run_on_rows::<6>(ways),
        }
    }

    #[inline(always)]
    fn run_on_rows<const WIDTH: usize>(self, ways: &Ways) {
        let row = |table: &[Entry], index: u32| table.as_chunks::<WIDTH>().0[index as usize].map(u32::from_le_bytes);
        match *ways {
            Ways::Direct(neighbours) => self.run_by(|index| row(neighbours, index)),
            Ways::ByEdges(edges, ends, walls) => self.run_by(|index| {
                let mut row = row(edges, index);
                for entry in &mut row {
                    let Some(ends) = ends.get(*entry as usize) else { continue };
                    let [a, b] = ends.map(u32::from_le_bytes);
                    *entry = select_unpredictable(words::bit(walls, *entry as usize), NONE, a ^ b ^ index);
                }
                row
            }),
        }
    }

    #[inline(always)]
    fn run_by<const WIDTH: usize>(self, neighbours: impl Fn(u32) -> [u32; WIDTH]) {
        let Self { savings, mut queue, fresh, goal } = self;
        let (mut done, mut end, mut layer_end) = (0, queue.len(), queue.len());
        let (mut saving, blank) = (savings[queue[0] as usize], fresh.len().checked_sub(1).expect("it has the last"));
        while done < end {
            // The nodes that are done make room, which keeps the queue in the cache.
            queue.copy_within(done..end, 0);
            (done, end, layer_end) = (0, end - done, layer_end - done);
            queue.resize(queue.len().max(4 * end + 256), 0);
            let queue = &mut queue[..];
            while done < end && end <= queue.len() - ROOM {
                let (index, is_deeper) = (queue[done], done == layer_end);
                (saving, layer_end) = (saving - u64::from(is_deeper), select_unpredictable(is_deeper, end, layer_end));
                savings[index as usize] = saving;
                if index == goal {
                    return;
                }
                let (room, mut found) = (&mut queue[end..][..ROOM], 0);
                for next in neighbours(index) {
                    room[found % ROOM] = next;
                    found += usize::from(core::mem::take(&mut fresh[blank.min(next as usize)]));
                }
                (done, end) = (done + 1, end + found);
            }
        }
    }
}
