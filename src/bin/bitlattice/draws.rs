//! The flags that say which random boards to draw.

use std::ops::RangeInclusive;

use anyhow::Context;
use bitlattice::prelude::*;

use crate::{numbers::Numbers, typed};

#[derive(clap::Args)]
pub struct Draws {
    /// The board, such as catan, square:19 or odd-r:20x10. `bitlattice boards` lists the forms
    pub board: DynBoard,
    #[command(flatten)]
    fill: FillFlags,
    /// Draw only boards in which no listed pair of labels is adjacent, as in RR,68
    #[arg(long, value_name = "PAIRS")]
    apart: Option<Apart>,
    #[command(flatten)]
    pub numbers: Numbers,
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
        let range = self.numbers.range()?;
        let FillFlags { density, weights, bag } = &self.fill;
        let fill = [density, weights, bag].into_iter().flatten().next().context("no fill was given")?;
        let mut sampler = Sampler::new(self.board.clone(), fill.clone()).context("--bag")?;
        if let Some(rule) = &self.apart {
            sampler = sampler.apart(rule.clone()).context("--apart")?;
        }
        let seed = self.numbers.start()?;
        Ok(Job { board: &self.board, sampler: sampler.seed(seed), seed, range })
    }
}

fn density(text: &str) -> anyhow::Result<Fill> {
    Ok(Fill::density(typed::share(text)?)?)
}

fn weights(text: &str) -> anyhow::Result<Fill> {
    Ok(Fill::weights(labelled(text, typed::share, "a number, as in X=0.5")?)?)
}

fn bag(text: &str) -> anyhow::Result<Fill> {
    Ok(Fill::bag(labelled(text, |count| Ok(typed::count(count)?.try_into()?), "a whole number, as in X=4")?)?)
}

/// Reads a list such as `X=1,O=2`.
fn labelled<T>(text: &str, read: fn(&str) -> anyhow::Result<T>, value: &str) -> anyhow::Result<Vec<(char, T)>> {
    let entry = |entry: &str| {
        let parts = entry.split_once('=');
        let parsed = parts.and_then(|(label, value)| label.trim().parse().ok().zip(read(value).ok()));
        parsed.with_context(|| format!("{entry:?} is not one label, '=' and {value}"))
    };
    text.split(',').map(entry).collect()
}
