//! The measures of a position, each written as its definition reads.
//!
//! A position is a slice of `labels`: one ASCII character for each cell, in index order, with `.` for an empty cell.
//! Labels are compared exactly, so `x` is not `X`.

use crate::oracle::{CELLS, Members, Oracle};

const EMPTY: u8 = b'.';

impl Oracle {
    /// The least `(a, b)`, with `a < b`, of adjacent cells that hold one of `pairs` in either order.
    #[must_use]
    pub fn first_clash(&self, labels: &[u8], pairs: &[(u8, u8)]) -> Option<(usize, usize)> {
        let listed = |a: usize, b: usize| pairs.contains(&(labels[a], labels[b]));
        (0..self.count(CELLS))
            .flat_map(|a| self.related[CELLS][CELLS][a].iter().map(move |&b| (a, b)))
            .filter(|&(a, b)| a < b && (listed(a, b) || listed(b, a)))
            .min()
    }

    /// Whether one group of `label` has a cell in the top row and a cell in the bottom row.
    #[must_use]
    pub fn crossing(&self, labels: &[u8], label: u8) -> bool {
        let (Some(top), Some(bottom)) = (self.rows.first(), self.rows.last()) else { return false };
        let joined = self.flood(CELLS, &top.iter().copied().collect(), &self.holding(labels, label));
        bottom.iter().any(|cell| joined.contains(cell))
    }

    /// The number of groups of `label`.
    #[must_use]
    pub fn clusters(&self, labels: &[u8], label: u8) -> usize {
        self.groups(labels, label).len()
    }

    /// The size of the largest group of `label`, or 0 if there is none.
    #[must_use]
    pub fn largest(&self, labels: &[u8], label: u8) -> usize {
        self.groups(labels, label).iter().map(Members::len).max().unwrap_or(0)
    }

    /// Whether each group of `X` or of `O` has a liberty. Any other label fills its cell but needs no liberty itself.
    #[must_use]
    pub fn go_legal(&self, labels: &[u8]) -> bool {
        let has_liberty = |group: &Members| self.apply(CELLS, CELLS, group).iter().any(|&cell| labels[cell] == EMPTY);
        [b'X', b'O'].into_iter().all(|colour| self.groups(labels, colour).iter().all(has_liberty))
    }

    /// The position on one line, with `/` between rows: `X.O/.X./O..`.
    #[must_use]
    pub fn text(&self, labels: &[u8]) -> String {
        let spell = |row: &Vec<usize>| row.iter().map(|&cell| char::from(labels[cell])).collect();
        self.rows.iter().map(spell).collect::<Vec<String>>().join("/")
    }

    fn holding(&self, labels: &[u8], label: u8) -> Members {
        (0..self.count(CELLS)).filter(|&cell| labels[cell] == label).collect()
    }

    fn groups(&self, labels: &[u8], label: u8) -> Vec<Members> {
        self.components(CELLS, &self.holding(labels, label))
    }
}
