//! `bitlattice catan roads`

use std::path::PathBuf;

use bitlattice::{games::catan::Edition, notation::board_in_line};

use super::{Players, network};
use crate::{input::Input, pipeline, snippet::push_number};

#[derive(clap::Args)]
pub struct Args {
    /// Lines such as {"roads": [[0, 3], [0, 4]], "blocked": [3]}, which give one player's roads by their ends, and the
    /// vertices that opponents hold [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) players: Players,
}

pub fn run<B: Edition>(args: &Args) -> anyhow::Result<()> {
    pipeline::print_lines(Input::open(args.file.as_deref(), 0)?, |line, text| {
        if let Some(line) = board_in_line(line)? {
            let (roads, blocked) = network::read::<B>(line)?;
            push_number(text, roads.longest_trail(&blocked)? as u64);
            text.push(b'\n');
        }
        Ok(())
    })
}
