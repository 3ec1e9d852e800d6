//! The labels of a block of boards, as one plane of bits for each label.

use alloc::{vec, vec::Vec};

use crate::bits::lanes::Lanes;
use crate::notation::label::EMPTY;

/// A plane for each label of a fill, then one for empty cells, then one that stays clear.
///
/// Across many boards, a plane has one [`Lanes`] for each cell. Along one large board, it has one for each 512 cells.
#[derive(Clone, Debug)]
pub(super) struct Planes {
    labels: Vec<u8>,
    pub depth: usize,
    lanes: Vec<Lanes>,
}

impl Planes {
    pub fn new(labels: &[u8], depth: usize) -> Self {
        Self { labels: labels.to_vec(), depth, lanes: vec![Lanes::NONE; (labels.len() + 2) * depth] }
    }

    /// The plane of any label, whether or not the fill has it.
    #[inline]
    pub fn of(&self, label: u8) -> &[Lanes] {
        let after = self.labels.len() + usize::from(label != EMPTY);
        &self.lanes[self.labels.iter().position(|&held| held == label).unwrap_or(after) * self.depth..][..self.depth]
    }

    /// The planes that a fill writes, end to end.
    #[inline]
    pub fn written(&mut self) -> &mut [Lanes] {
        &mut self.lanes[..(self.labels.len() + 1) * self.depth]
    }
}
