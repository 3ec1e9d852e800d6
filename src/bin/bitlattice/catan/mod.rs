//! `bitlattice catan`

mod generate;
mod json;
mod network;
mod roads;

use bitlattice::prelude::*;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print random boards, with every one that meets the rules equally likely
    #[command(after_help = "Example: bitlattice catan generate --rules reds,numbers,terrain --max-pips 11")]
    Generate(generate::Args),
    /// Print the length of the longest road in each line of JSON
    #[command(after_help = r#"Example: echo '{"roads": [[0, 3], [0, 4]], "blocked": [3]}' | bitlattice catan roads"#)]
    Roads(roads::Args),
}

#[derive(clap::Args)]
struct Players {
    /// 3 or 4 play on the board catan, and 5 or 6 on catan-6
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(3..=6))]
    players: u8,
}

impl Players {
    fn need_the_larger_board(&self) -> bool {
        self.players > 4
    }
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Generate(args) if args.players.need_the_larger_board() => generate::run(Catan6, args),
        Command::Generate(args) => generate::run(Catan, args),
        Command::Roads(args) if args.players.need_the_larger_board() => roads::run::<Catan6>(args),
        Command::Roads(args) => roads::run::<Catan>(args),
    }
}
