//! `bitlattice swamp regions` and `bitlattice swamp draw`

use std::array::from_fn;
use std::io::Write;
use std::path::PathBuf;

use bitlattice::games::swamp::{Marks, SwampBoard};

use crate::snippet::{Snippet, replace_end};
use crate::{draw::Format, input::Input, output, pipeline};

#[derive(clap::Args)]
pub struct Boards {
    /// Swamp boards, one a line [default: standard input]
    file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct DrawArgs {
    #[command(flatten)]
    boards: Boards,
    /// Text takes any number of boards, and SVG takes one
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
    /// Mark each area with its number, not its colour
    #[arg(long)]
    numbers: bool,
}

impl Boards {
    fn open(&self) -> anyhow::Result<Input> {
        Input::open(self.file.as_deref(), 0)
    }

    /// Prints what `write` makes of each board, in order.
    fn print_each(&self, write: impl Fn(&SwampBoard, &mut Vec<u8>) -> anyhow::Result<()> + Sync) -> anyhow::Result<()> {
        pipeline::print_lines(self.open()?, |line, text| {
            SwampBoard::read(line)?.map_or(Ok(()), |board| write(&board, text))
        })
    }
}

pub fn regions(boards: &Boards) -> anyhow::Result<()> {
    let pairs: [[Snippet<8>; 5]; 19] =
        from_fn(|cell| from_fn(|area| Snippet::new(format_args!("[{cell},{}],", area + 1))));
    boards.print_each(|board, text| {
        text.extend_from_slice(br#"{"regions":[["#);
        for region in board.regions() {
            region.iter().for_each(|area| pairs[area.cell.index()][usize::from(area.number) - 1].push_to(text));
            replace_end(text, 1, b"],[");
        }
        replace_end(text, 2, b"]}\n");
        Ok(())
    })
}

pub fn draw(args: &DrawArgs) -> anyhow::Result<()> {
    let marks = if args.numbers { Marks::Numbers } else { Marks::Colours };
    if let Format::Text = args.format {
        return args.boards.print_each(|board, text| Ok(writeln!(text, "{}", board.draw(marks))?));
    }
    let board = args.boards.open()?.only_board(|line| Ok(SwampBoard::read(line)?))?;
    output::write_to(None, |out| Ok(writeln!(out, "{}", board.to_svg(marks))?))
}
