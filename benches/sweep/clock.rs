//! Times each case briefly, since there are tens of thousands.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use bitlattice::Board;

/// What one operation took on one board.
#[derive(Clone, Copy)]
pub struct Cost {
    pub family: &'static str,
    pub operation: &'static str,
    pub fill: &'static str,
    pub cells: usize,
    pub nanoseconds: f64,
}

impl Cost {
    pub fn per_cell(&self) -> f64 {
        self.nanoseconds / self.cells as f64
    }
}

pub struct Clock {
    /// The words that the name of a case must hold.
    filter: Vec<String>,
    costs: BTreeMap<(&'static str, &'static str, &'static str, usize), Cost>,
}

/// The clock, set to one board and fill.
pub struct Timer<'a> {
    clock: &'a mut Clock,
    family: &'static str,
    cells: usize,
    pub fill: &'static str,
}

impl Clock {
    pub fn new(filter: Vec<String>) -> Self {
        Self { filter, costs: BTreeMap::new() }
    }

    /// The least cost of each case, with each series in order of size.
    pub fn into_costs(self) -> Vec<Cost> {
        self.costs.into_values().collect()
    }

    pub fn on(&mut self, family: &'static str, board: &impl Board) -> Timer<'_> {
        Timer { clock: self, family, cells: board.cells().len(), fill: crate::fills::FILLS[0] }
    }
}

impl Timer<'_> {
    pub fn wants(&self, operation: &str) -> bool {
        let name = format!("{} {operation} {}", self.family, self.fill);
        self.clock.filter.iter().all(|word| name.contains(word))
    }

    /// Times a job on each input in turn.
    pub fn each<I, R>(&mut self, operation: &'static str, inputs: &[I], mut job: impl FnMut(&I) -> R) {
        self.batch(operation, inputs.len(), &mut || inputs.iter().for_each(|input| _ = black_box(job(input))));
    }

    /// Times a job that does so many boards. Noise only ever adds, so it keeps the least of a few tries.
    pub fn batch(&mut self, operation: &'static str, boards: usize, job: &mut dyn FnMut()) {
        let Self { family, cells, fill, .. } = *self;
        if !self.wants(operation) {
            return;
        }
        let mut once = || {
            let (start, mut runs) = (Instant::now(), 0);
            while runs == 0 || start.elapsed() < Duration::from_micros(100) {
                (0..=runs).for_each(|_| job());
                runs = 2 * runs + 1;
            }
            start.elapsed().as_nanos() as f64 / f64::from(runs)
        };
        let first = once();
        // Most first tries build tables, so they are repeated however long they take. These are timed with their set-up.
        let has_set_up = ["first", "survey", "command"].iter().any(|start| operation.starts_with(start));
        let further_tries = usize::from(first < 1e7 || !has_set_up) + 2 * usize::from(first < 1e6);
        let nanoseconds = (0..further_tries).fold(first, |least, _| least.min(once())) / boards as f64;
        let cost = Cost { family, operation, fill, cells, nanoseconds };
        let kept = self.clock.costs.entry((family, operation, fill, cells)).or_insert(cost);
        kept.nanoseconds = kept.nanoseconds.min(nanoseconds);
    }
}
