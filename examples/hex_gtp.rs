//! An engine for Hex, Y and Havannah that speaks the Go Text Protocol, as Hex's front ends do. See `docs/engines.md`.

mod gtp;

use std::process::ExitCode;

use bitlattice::games::{Colour, Connection, Game, IllegalMove, Outcome};
use bitlattice::lattice::Shape;
use bitlattice::prelude::*;
use clap::Parser;
use gtp::protocol::{Reply, exactly};
use gtp::{Command, Engine, Flags, Searchable, Variant};

/// Plays Hex, Y or Havannah by Monte Carlo tree search, speaking the Go Text Protocol on standard input and output.
#[derive(Parser)]
#[command(
    name = "hex_gtp",
    version,
    after_help = r"Example: printf 'boardsize 5\ngenmove b\n' | hex_gtp --playouts 100"
)]
struct Args {
    /// The game
    #[arg(long, default_value = "hex", ignore_case = true)]
    game: Rules,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Rules {
    Hex,
    Y,
    Havannah,
}

fn main() -> ExitCode {
    let Args { game, flags } = Args::parse();
    gtp::run(game, &flags)
}

impl<B: Board> Searchable for Connection<B> {}

impl Variant for Rules {
    type Game = Connection<DynBoard>;

    const NAME: &str = "bitlattice Hex";
    const COMMANDS: &[Command<Self>] = &[("winner", winner)];

    fn usual_size(&self) -> u32 {
        if *self == Self::Havannah { 8 } else { 11 }
    }

    fn notation(&self) -> Notation {
        if *self == Self::Havannah { Notation::Havannah } else { Notation::Hex }
    }

    fn start(&self, width: u32, height: u32) -> Option<Self::Game> {
        match self {
            Self::Hex => Connection::hex(DynBoard::new(Shape::rhombus(width, height).ok()?)).ok(),
            _ if width != height => None,
            Self::Y => Connection::y(DynBoard::new(Shape::triangle(width).ok()?)).ok(),
            Self::Havannah => Connection::havannah(DynBoard::new(Shape::hexagon(width - 1).ok()?)).ok(),
        }
    }

    fn play_word(game: &mut Self::Game, colour: Colour, word: &str) -> Option<Result<(), IllegalMove>> {
        let swap = match word {
            "swap-pieces" => Connection::swap_pieces,
            "swap-sides" => Connection::swap_sides,
            _ => return None,
        };
        Some(if colour == game.to_move() { swap(game) } else { Err(IllegalMove::Swap) })
    }
}

fn winner(engine: &mut Engine<Rules>, arguments: &[&str]) -> Reply {
    let winner = match engine.game.outcome() {
        Some(Outcome::Win(Colour::Black, _)) => "black",
        Some(Outcome::Win(Colour::White, _)) => "white",
        Some(Outcome::Draw) => "draw",
        None => "none",
    };
    exactly(arguments).map(|[]| winner.into())
}
