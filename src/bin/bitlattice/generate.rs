//! `bitlattice generate`

use std::io::Write;
use std::path::PathBuf;

use bitlattice::notation::PositionText;

use crate::draws::{Draws, Job};
use crate::{output, pipeline};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    draws: Draws,
    /// How to write the boards
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Write to this file, which is replaced only once every board is written
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One board a line, one character a cell, and / between rows
    Text,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let Job { board, sampler, range, .. } = args.draws.job()?;
    let Format::Text = args.format;
    let text = PositionText::new(board);
    let len = (pipeline::PIECE_BYTES / (text.line_len() + 1)).max(1).next_multiple_of(sampler.block_len()) as u64;
    let (first, last) = range.into_inner();
    let pieces = (first / len..=last / len).map(|n| (n * len).max(first)..=(n * len).saturating_add(len - 1).min(last));
    let pieces = pieces.filter(|piece| !piece.is_empty()).map(Ok);
    output::write_to(args.output.as_deref(), |out| {
        let bar = output::progress(Some(args.draws.count), "{human_pos} of {human_len} boards", args.output.is_none());
        pipeline::in_order(
            pieces,
            |piece, lines| {
                let count = piece.end() - piece.start() + 1;
                sampler.for_each(piece, |position| {
                    text.write(position, lines);
                    lines.push(b'\n');
                });
                count
            },
            |count, lines| {
                bar.inc(count);
                Ok(out.write_all(lines)?)
            },
        )
    })
}
