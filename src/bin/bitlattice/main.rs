//! The `bitlattice` command. Each subcommand parses its flags, calls the library and prints.

#![forbid(unsafe_code)]

mod boards;
mod catan;
mod check;
mod completions;
mod draw;
mod draws;
mod generate;
mod input;
mod numbers;
mod output;
mod piece;
mod pipe;
mod pipeline;
mod snippet;
mod survey;
mod swamp;
mod tables;
mod typed;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Hex and square boards in bulk: draw them at random, check them, measure them, and export their tables.
///
/// Exit codes: 0 done; 1 `check` found a violation; 2 bad input, or a request that cannot be met.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
#[command(after_help = "Example: bitlattice survey catan --bag R=4 --measure apart=RR --count 1e6")]
enum Command {
    /// List the forms of a board spec, and the built-in boards
    #[command(after_help = "Example: bitlattice boards")]
    Boards,
    /// Print random boards, one a line
    #[command(after_help = "Example: bitlattice generate catan --bag R=4 --apart RR --count 10 --seed 1")]
    Generate(generate::Args),
    /// Report the boards in which listed labels are adjacent
    #[command(after_help = "Example: echo 6.8/.../8.6 | bitlattice check square:3 --apart 66,68,88")]
    Check(check::Args),
    /// Estimate the mean of a measure over random boards
    #[command(after_help = "Example: bitlattice survey rhombus:11 --density 0.5 --measure crossing=X --count 1000000")]
    Survey(survey::Args),
    /// Print a board's cells, edges and vertices as JSON
    #[command(after_help = "Example: bitlattice tables catan --notation jsettlers")]
    Tables(tables::Args),
    /// Draw a board as text or SVG, with a position and labels
    #[command(after_help = "Example: bitlattice draw square:3 X.O/.X./O.. --labels gtp --format svg > board.svg")]
    Draw(draw::Args),
    /// The game of Catan: balanced boards, and the longest road
    #[command(subcommand, after_help = "Example: bitlattice catan generate --players 6")]
    Catan(catan::Command),
    /// The game of Swamp: random boards, their regions, pictures, and the fairest ratio
    #[command(subcommand, after_help = "Example: bitlattice swamp generate | bitlattice swamp draw")]
    Swamp(swamp::Command),
    /// Print a script that completes this command's words in a shell
    #[command(after_help = "Example: source <(bitlattice completions bash)")]
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let done = |()| ExitCode::SUCCESS;
    let outcome = match Command::parse() {
        Command::Boards => boards::run().map(done),
        Command::Generate(args) => generate::run(&args).map(done),
        Command::Check(args) => check::run(&args),
        Command::Survey(args) => survey::run(&args).map(done),
        Command::Catan(command) => catan::run(&command).map(done),
        Command::Swamp(command) => swamp::run(&command).map(done),
        Command::Tables(args) => tables::run(&args).map(done),
        Command::Draw(args) => draw::run(&args).map(done),
        Command::Completions(args) => completions::run(&args).map(done),
    };
    outcome.unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        // There is nowhere left to report a failure to write this.
        _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::from(2)
    })
}
