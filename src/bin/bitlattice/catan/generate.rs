//! `bitlattice catan generate`

use std::io::Write;

use anyhow::{Context, ensure};
use bitlattice::games::catan::{Edition, Generator, Rules};

use super::{Players, json::Json};
use crate::numbers::{Numbers, pieces};
use crate::{output, pipeline};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub(super) players: Players,
    /// What no two adjacent hexes may hold: reds (6 or 8), numbers (the same), terrain (the same), extremes (2 or 12).
    /// List any of them, or say none
    #[arg(long, value_name = "LIST", default_value = "reds")]
    rules: Rules,
    /// The most pips that the hexes around any vertex may have together
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_pips: Option<u64>,
    /// Lay the numbers along the lettered spiral
    #[arg(long)]
    spiral: bool,
    /// How to write the boards
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    numbers: Numbers,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Drawings, with a blank line between them. A port is drawn with *
    Text,
    /// One line of JSON for each board
    Jsonl,
    /// A picture of one board, to set a table from
    Svg,
}

pub fn run<B: Edition>(board: B, args: &Args) -> anyhow::Result<()> {
    let (range, count) = (args.numbers.range()?, args.numbers.count);
    ensure!(
        count == 1 || !matches!(args.format, Format::Svg),
        "an SVG holds one board, and --count is {count}: leave it out, and pick each board with --seed and --first"
    );
    let max_pips = args.max_pips.map(|most| u8::try_from(most).unwrap_or(u8::MAX));
    let generator = Generator::new(board, Rules { max_pips, spiral: args.spiral, ..args.rules });
    let generator = generator.context("--rules, --max-pips and --spiral")?.seed(args.numbers.start()?);
    // A board under a low cap may take millions of attempts.
    let pieces = pieces(range, if max_pips.is_some() { 16 } else { 512 });
    let json = Json::new();
    output::write_to(None, |out| {
        pipeline::boards(pieces, count, true, out, || {
            |piece, text| {
                for index in piece {
                    let island = generator.board(index);
                    let written = match args.format {
                        Format::Text if index == args.numbers.first => write!(text, "{island}"),
                        Format::Text => write!(text, "\n{island}"),
                        Format::Jsonl => {
                            json.write(&island, text);
                            Ok(())
                        }
                        Format::Svg => writeln!(text, "{}", island.to_svg()),
                    };
                    written.expect("a vector takes any bytes");
                }
            }
        })
    })
}
