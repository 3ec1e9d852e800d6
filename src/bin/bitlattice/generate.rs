//! `bitlattice generate`

use std::path::PathBuf;

use anyhow::ensure;
use bitlattice::{Board, bulk::Writer, notation::PositionText};
use npyz::{AutoSerialize, WriteOptions, WriterBuilder};

use crate::draws::{Draws, Job};
use crate::{numbers::pieces, output, pipeline};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    draws: Draws,
    /// How to write the boards
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
    /// Write to this file, which is replaced only once every board is written
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One board a line, one character a cell, and / between rows
    Text,
    /// A NumPy array of uint8, of shape (boards, cells), that holds each cell's character
    Npy,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    if let Format::Npy = args.format {
        let bytes = u128::from(args.draws.numbers.count) * args.draws.board.cells().len() as u128;
        ensure!(bytes < 1 << 63, "--format npy holds under 2^63 bytes, and these boards need {bytes}: lower --count");
    }
    let Job { board, sampler, range, .. } = args.draws.job()?;
    let text = PositionText::new(board);
    let len = (pipeline::PIECE_BYTES / (text.line_len() + 1)).max(1).next_multiple_of(sampler.block_len()) as u64;
    output::write_to(args.output.as_deref(), |out| {
        if let Format::Npy = args.format {
            let shape = [args.draws.numbers.count, board.cells().len() as u64];
            WriteOptions::new_header_only()
                .dtype(u8::default_dtype())
                .shape(&shape)
                .writer(&mut *out)
                .write_header_only()?;
        }
        pipeline::boards(pieces(range, len), args.draws.numbers.count, args.output.is_none(), out, || {
            let mut writer = match args.format {
                Format::Text => Writer::lines(&sampler, &text),
                Format::Npy => Writer::cells(&sampler, &text),
            };
            move |piece, lines| writer.write(piece, lines)
        })
    })
}
