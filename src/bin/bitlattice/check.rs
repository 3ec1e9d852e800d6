//! `bitlattice check`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;
use bitlattice::{notation::PositionText, prelude::*};

use crate::input::{Input, Piece};
use crate::{output, pipeline};

#[derive(clap::Args)]
pub struct Args {
    /// The board, such as catan, square:19 or odd-r:20x10. `bitlattice boards` lists the forms
    board: DynBoard,
    /// Position text, one board a line [default: standard input]
    file: Option<PathBuf>,
    /// The pairs of labels that must not be adjacent, as in RR,68
    #[arg(long, value_name = "PAIRS")]
    apart: Apart,
    /// Print only how many boards pass
    #[arg(long)]
    quiet: bool,
}

#[derive(Default)]
struct Tally {
    boards: u64,
    failed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let text = PositionText::new(&args.board);
    let input = Input::open(args.file.as_deref(), text.line_len())?;
    let (name, mut total) = (input.name.clone(), Tally::default());
    let outcome = output::write_to(None, |out| {
        let bar = output::progress(input.size, "{bytes}", !args.quiet);
        pipeline::in_order(
            input,
            |piece, report| (piece.text.len(), check(args, &text, &name, &piece, report)),
            |(bytes, tally), report| {
                bar.inc(bytes as u64);
                if let Ok(Tally { boards, failed }) = tally {
                    total = Tally { boards: total.boards + boards, failed: total.failed + failed };
                }
                out.write_all(report)?;
                tally.map(drop)
            },
        )?;
        drop(bar);
        Ok(writeln!(out, "{} of {} boards pass", total.boards - total.failed, total.boards)?)
    });
    match outcome {
        Err(error) if !output::is_closed_pipe(&error) => Err(error),
        _ => Ok(ExitCode::from(u8::from(total.failed > 0))),
    }
}

fn check(
    args: &Args,
    text: &PositionText<DynBoard>,
    name: &str,
    piece: &Piece,
    report: &mut Vec<u8>,
) -> anyhow::Result<Tally> {
    let (mut position, mut tally) = (Position::empty(&args.board.for_thread()), Tally::default());
    for (number, line) in piece.lines() {
        if !text.read(line, &mut position).map_err(|error| anyhow!("{name}, line {number}, {error}"))? {
            continue;
        }
        tally.boards += 1;
        if args.quiet {
            tally.failed += u64::from(!args.apart.allows(&position));
        } else if let Some([a, b]) = args.apart.first_clash(&position) {
            tally.failed += 1;
            writeln!(
                report,
                "line {number}: cells {a} and {b} are adjacent and hold {}{}",
                position.get(a),
                position.get(b)
            )?;
        }
    }
    Ok(tally)
}
