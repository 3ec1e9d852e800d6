//! `bitlattice swamp`

mod fair;
mod generate;
mod read;
mod writer;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print random boards, one a line
    #[command(after_help = "Example: bitlattice swamp generate --ratio 2:2:1 --exact --count 10")]
    Generate(generate::Args),
    /// Print each board's regions as a line of JSON
    #[command(after_help = "Example: bitlattice swamp generate | bitlattice swamp regions")]
    Regions(read::Boards),
    /// Draw boards
    #[command(after_help = "Example: bitlattice swamp generate | bitlattice swamp draw --format svg > board.svg")]
    Draw(read::DrawArgs),
    /// Find the ratio of colours that is fairest to three animals
    #[command(after_help = "Example: bitlattice swamp fair --costs 1,4,2/4,1,2/2,2,1 --count 400 --svg map.svg")]
    Fair(fair::Args),
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Generate(args) => generate::run(args),
        Command::Regions(boards) => read::regions(boards),
        Command::Draw(args) => read::draw(args),
        Command::Fair(args) => fair::run(args),
    }
}
