//! `bitlattice survey`

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, ensure};
use bitlattice::{instruction_set, prelude::*};
use indicatif::HumanCount;

use crate::draws::{Draws, Job};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    draws: Draws,
    /// What to take of each board: apart=PAIRS, crossing=X, clusters=X, largest=X or go-legal
    #[arg(long, value_name = "M")]
    measure: Measure,
    /// Print one JSON object, whose sums add up exactly over ranges
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    board: &'a str,
    count: u128,
    seed: u64,
    first: u64,
    sum: u128,
    sum_of_squares: u128,
    mean: f64,
    /// NaN for one board, which JSON writes as `null`.
    standard_error: f64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    ensure!(args.draws.numbers.count > 0, "--count 0 gives no boards to take a mean of: use 1 or more");
    args.measure.check(&args.draws.board).context("--measure")?;
    let Job { board, sampler, seed, range } = args.draws.job()?;
    let bar = output::progress(Some(args.draws.numbers.count), "{human_pos} of {human_len} boards", false);
    let start = Instant::now();
    let survey = sampler.survey_with_progress(&args.measure, range, |boards| bar.inc(boards))?;
    let seconds = start.elapsed().as_secs_f64();
    drop(bar);

    let report = Report {
        board: board.spec(),
        count: survey.count,
        seed,
        first: args.draws.numbers.first,
        sum: survey.sum,
        sum_of_squares: survey.sum_of_squares,
        mean: survey.mean(),
        standard_error: survey.standard_error(),
    };
    output::write_to(None, |out| {
        if args.json { writeln!(out, "{}", serde_json::to_string(&report)?) } else { write_text(out, &report) }?;
        Ok(())
    })?;
    let (rate, threads) = (HumanCount((survey.count as f64 / seconds) as u64), rayon::current_num_threads());
    let plural = if threads == 1 { "" } else { "s" };
    _ = writeln!(
        io::stderr(),
        "{rate} boards per second ({seconds:.3} s, {threads} thread{plural}, {})",
        instruction_set()
    );
    Ok(())
}

fn write_text(out: &mut dyn Write, &Report { mean, standard_error, count, .. }: &Report<'_>) -> io::Result<()> {
    // Enough places for two digits of the error, so that a rare event does not print as zero.
    let places = if standard_error > 0.0 { (1.0 - standard_error.log10().floor()).max(6.0) as usize } else { 6 };
    writeln!(out, "mean            {mean:.places$}")?;
    if count > 1 {
        writeln!(out, "standard error  {standard_error:.places$}")?;
    } else {
        writeln!(out, "standard error  unknown for one board")?;
    }
    writeln!(out, "boards          {count}")
}
