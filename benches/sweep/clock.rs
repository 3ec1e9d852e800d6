//! Times each case briefly, since there are tens of thousands.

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
    pub costs: Vec<Cost>,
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
        Self { filter, costs: Vec::new() }
    }

    pub fn on(&mut self, family: &'static str, board: &impl Board) -> Timer<'_> {
        Timer { clock: self, family, cells: board.cells().len(), fill: crate::fills::FILLS[0] }
    }
}

impl Timer<'_> {
    /// Times a job on each input in turn.
    pub fn each<I, R>(&mut self, operation: &'static str, inputs: &[I], mut job: impl FnMut(&I) -> R) {
        self.batch(operation, inputs.len(), &mut || inputs.iter().for_each(|input| _ = black_box(job(input))));
    }

    /// Times a job that does so many boards. Noise only ever adds, so it keeps the least of a few tries.
    pub fn batch(&mut self, operation: &'static str, boards: usize, job: &mut dyn FnMut()) {
        let Self { family, cells, fill, .. } = *self;
        let name = format!("{family} {operation} {fill}");
        if !self.clock.filter.iter().all(|word| name.contains(word)) {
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
        let is_long = first > 1e7 && operation.starts_with("first");
        let least = (0..if is_long {
            0
        } else if first > 1e6 {
            1
        } else {
            3
        })
            .fold(first, |least, _| least.min(once()));
        self.clock.costs.push(Cost { family, operation, fill, cells, nanoseconds: least / boards as f64 });
    }
}
