//! `bitlattice swamp fair`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use bitlattice::games::swamp::{Costs, Fairest};

use crate::{numbers::Numbers, output};

#[derive(clap::Args)]
#[command(mut_arg("count", |count| count.default_value(&*Fairest::BOARDS.to_string().leak()).help("How many boards for each estimate")))]
pub struct Args {
    /// What three animals pay for brown, blue and green, as in 1,4,2/4,1,2/2,2,1
    #[arg(long)]
    costs: Costs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Write a ternary heat map of the smallest share to this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    numbers: Numbers,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    const TICKS: f64 = 1e6;
    let (range, seed) = (args.numbers.range()?, args.numbers.start()?);
    let bar = output::progress(Some(TICKS as u64), "{percent}%", false);
    let fairest = Fairest::find(&args.costs, seed, range, |done| bar.inc((done * TICKS) as u64)).context("--count")?;
    drop(bar);

    let Fairest { ratio, ratio_error, smallest_share, share_error, .. } = fairest;
    output::write_to(None, |out| {
        if args.json {
            let report = serde_json::json!({
                "ratio": ratio.shares(),
                "ratio_error": ratio_error,
                "smallest_share": smallest_share,
                "smallest_share_error": share_error,
                "count": args.numbers.count,
                "first": args.numbers.first,
                "seed": seed,
            });
            return Ok(writeln!(out, "{report}")?);
        }
        for ((colour, share), error) in ["brown", "blue", "green"].into_iter().zip(ratio.shares()).zip(ratio_error) {
            writeln!(out, "{colour:<15} {share:.3} ± {error:.4}")?;
        }
        Ok(writeln!(out, "smallest share  {smallest_share:.3} ± {share_error:.4}")?)
    })?;
    args.svg.iter().try_for_each(|path| output::write_to(Some(path), |out| Ok(writeln!(out, "{}", fairest.to_svg())?)))
}
