//! `bitlattice swamp generate`

use anyhow::Context;
use bitlattice::games::swamp::{Costs, Dealing, Generator, Layout, Ratio};

use super::writer::Writer;
use crate::numbers::{Numbers, pieces};
use crate::{output, pipeline, typed};

#[derive(clap::Args)]
pub struct Args {
    /// The ratio brown:blue:green of every kind of tile
    #[arg(long, value_name = "B:U:G", default_value = "1:1:1", allow_hyphen_values = true)]
    ratio: Ratio,
    /// The ratio of the tiles of three areas, in place of --ratio
    #[arg(long, value_name = "B:U:G")]
    ratio3: Option<Ratio>,
    /// The ratio of the tiles of four areas
    #[arg(long, value_name = "B:U:G")]
    ratio4: Option<Ratio>,
    /// The ratio of the tile of five areas
    #[arg(long, value_name = "B:U:G")]
    ratio5: Option<Ratio>,
    /// Meet each ratio as nearly as whole numbers can, not by probability
    #[arg(long)]
    exact: bool,
    /// Where each kind of tile lies
    #[arg(long, value_enum, ignore_case = true, default_value_t = LayoutName::Rings)]
    layout: LayoutName,
    /// What three animals pay for brown, blue and green, as in 1,4,2/4,1,2/2,2,1
    #[arg(long, requires = "min_share")]
    costs: Option<Costs>,
    /// Keep only the boards on which every seat has this share of the wins, from 0 to 1/3
    #[arg(long, value_name = "X", requires = "costs", allow_negative_numbers = true, value_parser = typed::share)]
    min_share: Option<f64>,
    #[command(flatten)]
    numbers: Numbers,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LayoutName {
    /// Five areas in the centre, four in the inner ring, three in the outer
    Rings,
    /// Anywhere
    Shuffled,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let range = args.numbers.range()?;
    let ratios = [args.ratio3, args.ratio4, args.ratio5].map(|ratio| ratio.unwrap_or(args.ratio));
    let dealing = if args.exact { Dealing::Exact } else { Dealing::Independent };
    let mut generator = Generator::new(ratios, dealing, [Layout::Rings, Layout::Shuffled][args.layout as usize]);
    if let Some((costs, share)) = args.costs.zip(args.min_share) {
        generator = generator.fair(costs, share).context("--min-share")?;
    }
    let generator = generator.seed(args.numbers.start()?);
    // A fair board may take thousands of tries.
    let pieces = pieces(range, if args.costs.is_some() { 16 } else { 2048 });
    let writer = Writer::new();
    output::write_to(None, |out| {
        pipeline::boards(pieces, args.numbers.count, true, out, || {
            |piece, lines| {
                piece.for_each(|index| writer.write(&generator.board(index), lines));
            }
        })
    })
}
