//! `bitlattice check`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use bitlattice::bulk::{BadLine, Checked, Checker, Clash};
use bitlattice::prelude::*;

use crate::snippet::push_number;
use crate::{input::Input, output, piece::Piece, pipeline};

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

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let checker = Checker::new(&args.board, args.apart.clone());
    let line_len = checker.line_len();
    let input = Input::open(args.file.as_deref(), line_len)?.in_blocks_of(checker.block_len() * (line_len + 1));
    let mut total = Checked::default();
    let outcome = output::write_to(None, |out| {
        let bar = output::progress(input.size, "{bytes}", !args.quiet);
        pipeline::in_order(
            input,
            || |piece, report| (piece.text.len(), check(args, &checker, &piece, report)),
            |(bytes, checked), report| {
                bar.inc(bytes as u64);
                if let Ok(Checked { boards, failed }) = checked {
                    total = Checked { boards: total.boards + boards, failed: total.failed + failed };
                }
                out.write_all(report)?;
                checked.map(drop)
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

fn check(args: &Args, checker: &Checker<DynBoard>, piece: &Piece, report: &mut Vec<u8>) -> anyhow::Result<Checked> {
    let write = |Clash { line, cells, labels }| {
        report.extend_from_slice(b"line ");
        push_number(report, piece.first_line + line as u64);
        report.extend_from_slice(b": cells ");
        push_number(report, cells[0] as u64);
        report.extend_from_slice(b" and ");
        push_number(report, cells[1] as u64);
        report.extend_from_slice(b" are adjacent and hold ");
        report.extend_from_slice(&[labels[0] as u8, labels[1] as u8, b'\n']);
    };
    let checked = if args.quiet { checker.count(&piece.text) } else { checker.report(&piece.text, write) };
    checked.map_err(|BadLine { line, error }| piece.fault(line, error))
}
