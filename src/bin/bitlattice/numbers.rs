//! The flags that say which of a seed's boards to draw, and on how many threads.

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::RangeInclusive;

use anyhow::{Context, anyhow};

use crate::typed;

/// More threads than this only exhaust the system's.
const MOST_THREADS: usize = 1024;

#[derive(clap::Args)]
pub struct Numbers {
    /// How many boards to draw, as in 1000 or 1e9
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true, value_parser = typed::count)]
    pub count: u64,
    /// The seed [default: a fresh one, printed on standard error]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = typed::seed)]
    seed: Option<u64>,
    /// The number of the first board. Board I of a seed is the same in any range
    #[arg(long, value_name = "I", default_value_t = 0, allow_negative_numbers = true, value_parser = typed::count)]
    pub first: u64,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = threads)]
    threads: Option<NonZero<usize>>,
}

impl Numbers {
    /// The numbers of the boards.
    pub fn range(&self) -> anyhow::Result<RangeInclusive<u64>> {
        let Self { first, count, .. } = *self;
        let too_far = || anyhow!("--first {first} with --count {count} runs past the last board, {}", u64::MAX);
        let last = count.checked_sub(1).map(|more| first.checked_add(more).ok_or_else(too_far)).transpose()?;
        Ok(last.map_or(RangeInclusive::new(1, 0), |last| first..=last))
    }

    /// Starts the threads, and gives the seed, which is picked now if none was given.
    pub fn start(&self) -> anyhow::Result<u64> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZero::get));
        pool.build_global().map_err(|error| anyhow!("cannot start the threads: {error}: lower --threads"))?;
        self.seed.map_or_else(fresh_seed, Ok)
    }
}

/// Cuts a range at the multiples of `len`.
pub fn pieces(range: RangeInclusive<u64>, len: u64) -> impl Iterator<Item = RangeInclusive<u64>> {
    let (first, last) = range.into_inner();
    let pieces =
        (first / len..=last / len).map(move |n| (n * len).max(first)..=(n * len).saturating_add(len - 1).min(last));
    pieces.filter(|piece| !piece.is_empty())
}

fn fresh_seed() -> anyhow::Result<u64> {
    // It is kept to 53 bits, so that it survives JSON readers that hold every number as a float.
    let seed = getrandom::u64().context("cannot pick a seed: give one with --seed")? >> 11;
    _ = writeln!(io::stderr(), "seed {seed}");
    Ok(seed)
}

fn threads(text: &str) -> anyhow::Result<NonZero<usize>> {
    let threads = text.trim().parse().ok().filter(|threads: &NonZero<usize>| threads.get() <= MOST_THREADS);
    threads.with_context(|| format!("use a whole number from 1 to {MOST_THREADS}"))
}
