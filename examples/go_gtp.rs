//! A Go engine for any front end that speaks the Go Text Protocol. See `docs/engines.md`.

mod gtp;

use std::process::ExitCode;

use bitlattice::games::{Colour, Game, Go, GoRules};
use bitlattice::lattice::Shape;
use bitlattice::prelude::*;
use clap::Parser;
use gtp::protocol::{Failure, Reply, exactly, read_colour};
use gtp::{Command, Engine, Flags, Searchable, Variant};

/// Plays Go by Monte Carlo tree search, speaking the Go Text Protocol on standard input and output.
#[derive(Parser)]
#[command(name = "go_gtp", version, after_help = r"Example: printf 'boardsize 9\ngenmove b\n' | go_gtp --playouts 100")]
struct Args {
    #[command(flatten)]
    flags: Flags,
}

fn main() -> ExitCode {
    gtp::run(GoRules::default(), &Args::parse().flags)
}

impl<B: Board> Searchable for Go<B> {
    fn candidates(&self, colour: Colour) -> (CellSet<B>, bool) {
        let cells = self.legal_moves(colour) - self.eyes(colour);
        // Playouts cannot tell an early pass from a move, so it is tried only late, or where it would end the game.
        let is_late = 4 * cells.len() <= self.board().cells().len();
        (cells, is_late || self.passes() == 1)
    }

    fn try_pass(&mut self, colour: Colour) -> bool {
        self.pass(colour).is_ok()
    }
}

impl Variant for GoRules {
    type Game = Go<DynBoard>;

    const NAME: &str = "bitlattice Go";
    const COMMANDS: &[Command<Self>] = &[
        ("final_score", final_score),
        ("all_legal", |engine, arguments| list(engine, arguments, Go::legal_moves)),
        ("list_stones", |engine, arguments| list(engine, arguments, |go, colour| go.stones(colour).clone())),
        ("countlib", countlib),
    ];

    fn usual_size(&self) -> u32 {
        19
    }

    fn notation(&self) -> Notation {
        Notation::Gtp
    }

    fn start(&self, width: u32, height: u32) -> Option<Self::Game> {
        Go::new(DynBoard::new(Shape::square(width, height).ok()?), *self).ok()
    }

    fn set_komi(&mut self, go: &mut Self::Game, komi: f64) {
        self.komi = komi;
        go.set_komi(komi);
    }

    // It is for the front end to say when the game is over.
    fn after_move(go: &mut Self::Game) {
        go.resume();
    }
}

fn final_score(engine: &mut Engine<GoRules>, arguments: &[&str]) -> Reply {
    let [] = exactly(arguments)?;
    // Fewer digits hide the rounding of a komi such as 0.9.
    Ok(match engine.game.score() as f32 {
        0.0 => "0".into(),
        lead @ 0.0.. => format!("B+{lead}"),
        lead => format!("W+{}", -lead),
    })
}

fn list(engine: &Engine<GoRules>, arguments: &[&str], cells: fn(&Go<DynBoard>, Colour) -> CellSet<DynBoard>) -> Reply {
    let [colour] = exactly(arguments)?;
    let cells = cells(&engine.game, read_colour(colour)?);
    Ok(cells.iter().map(|cell| engine.names.move_name(Some(cell)).to_string()).collect::<Vec<_>>().join(" "))
}

fn countlib(engine: &mut Engine<GoRules>, arguments: &[&str]) -> Reply {
    let [point] = exactly(arguments)?;
    let cell = engine.names.cell(point).map_err(|_| Failure::Other("invalid coordinate"))?;
    if engine.game.empty_cells().contains(cell) {
        return Err(Failure::Other("vertex must not be empty"));
    }
    Ok(engine.game.liberties(cell).len().to_string())
}
