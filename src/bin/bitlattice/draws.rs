//! The flags that say which random boards to draw.

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, anyhow};
use bitlattice::prelude::*;

/// More threads than this only exhaust the system's.
const MOST_THREADS: usize = 1024;

#[derive(clap::Args)]
pub struct Draws {
    /// The board, such as catan, square:19 or odd-r:20x10. `bitlattice boards` lists the forms
    pub board: DynBoard,
    #[command(flatten)]
    fill: FillFlags,
    /// Draw only boards in which no listed pair of labels is adjacent, as in RR,68
    #[arg(long, value_name = "PAIRS")]
    apart: Option<Apart>,
    /// How many boards to draw
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    pub count: u64,
    /// The seed [default: a fresh one, printed on standard error]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The number of the first board. Board I of a seed is the same in any range
    #[arg(long, value_name = "I", default_value_t = 0, allow_negative_numbers = true)]
    pub first: u64,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = threads)]
    threads: Option<NonZero<usize>>,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct FillFlags {
    /// Each cell is X with probability P, and otherwise empty
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = density)]
    density: Option<Fill>,
    /// Each cell takes a label independently, in proportion, as in X=1,O=1,.=2
    #[arg(long, value_name = "LIST", value_parser = weights)]
    weights: Option<Fill>,
    /// Exactly these counts in a random arrangement, as in X=61,O=60. The other cells are empty
    #[arg(long, value_name = "LIST", value_parser = bag)]
    bag: Option<Fill>,
}

/// What the flags come to.
pub struct Job<'a> {
    pub board: &'a DynBoard,
    pub sampler: Sampler<DynBoard>,
    pub seed: u64,
    pub range: RangeInclusive<u64>,
}

impl Draws {
    /// Checks the flags against each other, starts the threads, and picks a seed if none was given.
    pub fn job(&self) -> anyhow::Result<Job<'_>> {
        let (first, count) = (self.first, self.count);
        let too_far = || anyhow!("--first {first} with --count {count} runs past the last board, {}", u64::MAX);
        let last = count.checked_sub(1).map(|more| first.checked_add(more).ok_or_else(too_far)).transpose()?;

        let FillFlags { density, weights, bag } = &self.fill;
        let fill = [density, weights, bag].into_iter().flatten().next().context("no fill was given")?;
        let mut sampler = Sampler::new(self.board.clone(), fill.clone()).context("--bag")?;
        if let Some(rule) = &self.apart {
            sampler = sampler.apart(rule.clone()).context("--apart")?;
        }

        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZero::get));
        pool.build_global().context("--threads")?;
        let seed = self.seed.map_or_else(fresh_seed, Ok)?;
        Ok(Job {
            board: &self.board,
            sampler: sampler.seed(seed),
            seed,
            range: last.map_or(RangeInclusive::new(1, 0), |last| first..=last),
        })
    }
}

fn fresh_seed() -> anyhow::Result<u64> {
    // It is kept to 53 bits, so that it survives JSON readers that hold every number as a float.
    let seed = getrandom::u64().context("cannot pick a seed: give one with --seed")? >> 11;
    _ = writeln!(io::stderr(), "seed {seed}");
    Ok(seed)
}

fn threads(text: &str) -> anyhow::Result<NonZero<usize>> {
    let threads = text.parse().ok().filter(|threads: &NonZero<usize>| threads.get() <= MOST_THREADS);
    threads.with_context(|| format!("use a whole number from 1 to {MOST_THREADS}"))
}

fn density(text: &str) -> anyhow::Result<Fill> {
    Ok(Fill::density(text.trim().parse().ok().context("use a number from 0 to 1, such as 0.5")?)?)
}

fn weights(text: &str) -> anyhow::Result<Fill> {
    Ok(Fill::weights(labelled(text, "a number, as in X=0.5")?)?)
}

fn bag(text: &str) -> anyhow::Result<Fill> {
    Ok(Fill::bag(labelled(text, "a whole number, as in X=4")?)?)
}

/// Reads a list such as `X=1,O=2`.
fn labelled<T: FromStr>(text: &str, value: &str) -> anyhow::Result<Vec<(char, T)>> {
    let entry = |entry: &str| {
        let parts = entry.split_once('=');
        let parsed = parts.and_then(|(label, value)| label.trim().parse().ok().zip(value.trim().parse().ok()));
        parsed.with_context(|| format!("{entry:?} is not one label, '=' and {value}"))
    };
    text.split(',').map(entry).collect()
}
