//! `bitlattice completions`

use std::io::Write;

use clap::CommandFactory;

use crate::{Command, output};

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    // `generate` panics when a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Command::command(), env!("CARGO_BIN_NAME"), &mut script);
    output::write_to(None, |out| Ok(out.write_all(&script)?))
}
