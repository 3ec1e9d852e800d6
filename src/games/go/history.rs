//! The moves so far: to take them back, and to find a position that has occurred before.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::chains::Point;
use crate::games::Colour;
use crate::prelude::*;

/// A move or a pass, with what it replaced.
#[derive(Clone, Debug)]
pub(super) struct Record<B: Board> {
    pub colour: Colour,
    pub cell: Option<Cell<B>>,
    /// The colour of the stones that it took off the board, and where they start in [`History::removed`].
    pub removed: (Colour, usize),
    /// How many of [`History::merged`] are its own.
    pub merges: u8,
    pub before: Status<B>,
}

/// All that a game is besides its stones.
#[derive(Clone, Debug)]
pub(super) struct Status<B: Board> {
    pub to_move: Colour,
    /// The point that is barred to the player to move.
    pub ko: Option<Cell<B>>,
    pub passes: usize,
    pub hash: u64,
    pub captures: [usize; 2],
}

impl<B: Board> Copy for Record<B> {}

impl<B: Board> Copy for Status<B> {}

#[derive(Clone, Debug)]
pub(super) struct History<B: Board> {
    records: Vec<Record<B>>,
    /// Each stone that was taken off the board, and what its point was.
    pub removed: Vec<(Cell<B>, Point)>,
    /// The roots of the chains that others took over.
    pub merged: Vec<u32>,
    /// Under superko, the place of each record, by the hash before it.
    places: Option<HashTable<usize>>,
}

impl<B: Board> History<B> {
    pub fn new(superko: bool) -> Self {
        Self { records: Vec::new(), removed: Vec::new(), merged: Vec::new(), places: superko.then(HashTable::new) }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.records.clone_from(&other.records);
        self.removed.clone_from(&other.removed);
        self.merged.clone_from(&other.merged);
        self.places.clone_from(&other.places);
    }

    #[inline]
    pub fn push(&mut self, record: Record<B>) {
        if let Some(places) = &mut self.places {
            places.insert_unique(record.before.hash, self.records.len(), |&place| self.records[place].before.hash);
        }
        self.records.push(record);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Record<B>> {
        let (record, last) = (self.records.pop()?, self.records.len());
        if let Some(Ok(entry)) =
            self.places.as_mut().map(|places| places.find_entry(record.before.hash, |&place| place == last))
        {
            entry.remove();
        }
        Some(record)
    }

    /// Whether the position that `after` gives, which has this hash, came before some move. The stones are compared
    /// too, so a collision of hashes never bars a move.
    pub fn has_had(&self, hash: u64, now: &[CellSet<B>; 2], after: impl Fn() -> [CellSet<B>; 2]) -> bool {
        let is_repeated =
            |&place: &usize| self.records[place].before.hash == hash && self.rewound(now, place) == after();
        self.places.as_ref().is_some_and(|places| places.find(hash, is_repeated).is_some())
    }

    /// The stones before the move at a place.
    fn rewound(&self, now: &[CellSet<B>; 2], place: usize) -> [CellSet<B>; 2] {
        let (mut stones, mut end) = (now.clone(), self.removed.len());
        for &Record { colour, cell, removed: (victim, start), .. } in self.records[place..].iter().rev() {
            stones[victim as usize].extend(self.removed[start..end].iter().map(|&(cell, _)| cell));
            cell.into_iter().for_each(|cell| stones[colour as usize].toggle(cell));
            end = start;
        }
        stones
    }
}
