//! How much work it is worth doing to flood the groups of 512 boards in lanes, one group after another.
//!
//! That is far faster than labelling the boards one by one if the groups are few and plain, and far slower if not. Work is
//! counted in visits to a cell's lanes.

use crate::bits::lanes::Lanes;

/// Labelling takes as long as so many visits for each cell, for each member, and for each run of members.
const VISITS_A_CELL: usize = 100;
const VISITS_A_MEMBER: usize = 200;
const VISITS_A_RUN: usize = 1900;

/// The visits that are left before labelling would have finished.
pub(super) struct Patience {
    pub visits: usize,
    /// At the last review: the visits that were left, and the members of all boards that were not yet flooded.
    reviewed: Option<(usize, u64)>,
}

impl Patience {
    /// It takes the first board to be like the rest. Labelling takes a quarter longer if it must find `sizes`.
    #[inline(always)]
    pub fn new(members: &[Lanes], sizes: bool) -> Self {
        let (mut visits, mut before) = (VISITS_A_CELL * members.len(), 0);
        for is_member in members.iter().map(|cell| cell.0[0] as usize & 1) {
            visits += VISITS_A_MEMBER * is_member + VISITS_A_RUN * (is_member & !before);
            before = is_member;
        }
        Self { visits: if sizes { visits * 5 / 4 } else { visits }, reviewed: None }
    }

    /// Whether the `wanted` members, among `all` that are left, would be flooded in time at the rate since the last review.
    #[inline(always)]
    pub fn will_last(&mut self, wanted: u64, all: u64) -> bool {
        self.reviewed.replace((self.visits, all)).is_none_or(|(visits, members)| {
            wanted * (visits - self.visits) as u64 <= (members - all) * self.visits as u64
        })
    }
}
