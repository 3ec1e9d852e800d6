//! Times each case briefly, since there are tens of thousands.

use std::collections::{BTreeMap, BTreeSet};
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

/// A family, a count of cells, an operation and a fill.
type Case = (&'static str, usize, &'static str, &'static str);

impl Cost {
    fn case(&self) -> Case {
        (self.family, self.cells, self.operation, self.fill)
    }

    pub fn per_cell(&self) -> f64 {
        self.nanoseconds / self.cells as f64
    }
}

pub struct Clock {
    /// The words that the name of a case must hold.
    filter: Vec<String>,
    /// The only cases to time, once it has been narrowed.
    chosen: Option<BTreeSet<Case>>,
    costs: BTreeMap<Case, Cost>,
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
        Self { filter, chosen: None, costs: BTreeMap::new() }
    }

    /// The least cost of each case, with each series in order of size.
    pub fn costs(&self) -> Vec<Cost> {
        self.costs.values().copied().collect()
    }

    /// From now on it times these cases alone.
    pub fn narrow(&mut self, cases: &[Cost]) {
        self.chosen = Some(cases.iter().map(Cost::case).collect());
    }

    /// Whether any case may be timed on a board.
    pub fn wants(&self, family: &str, board: &impl Board) -> bool {
        let is_on_it = |case: &Case| (case.0, case.1) == (family, board.cells().len());
        self.chosen.as_ref().is_none_or(|chosen| chosen.iter().any(is_on_it))
    }

    pub fn on(&mut self, family: &'static str, board: &impl Board) -> Timer<'_> {
        Timer { clock: self, family, cells: board.cells().len(), fill: crate::fills::FILLS[0] }
    }
}

impl Timer<'_> {
    pub fn wants(&self, operation: &'static str) -> bool {
        let name = format!("{} {operation} {}", self.family, self.fill);
        let case = (self.family, self.cells, operation, self.fill);
        self.clock.filter.iter().all(|word| name.contains(word))
            && self.clock.chosen.as_ref().is_none_or(|chosen| chosen.contains(&case))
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
        let kept = self.clock.costs.entry(cost.case()).or_insert(cost);
        kept.nanoseconds = kept.nanoseconds.min(nanoseconds);
    }
}
