//! The games of stones, on each board that they can be played on.

use bitlattice::games::{Connection, Game, Go, GoRules};
use bitlattice::{bulk::Dice, prelude::*};

use crate::clock::Timer;

pub fn run<B: Board>(timer: &mut Timer<'_>, board: &B) {
    if board.cells().len() >= 1 << 15 {
        return;
    }
    if let Ok(go) = Go::new(board.clone(), GoRules { superko: true, ..GoRules::default() }) {
        time(timer, go);
    }
    for game in [Connection::hex, Connection::y, Connection::havannah] {
        game(board.clone()).into_iter().for_each(|game| time(timer, game));
    }
}

fn time(timer: &mut Timer<'_>, mut game: impl Game) {
    let (dice, cells) = (&mut Dice::new(1, 0), game.board().cells().len());
    timer.each("playout", &[(); 8], |()| game.playout(dice));
    if cells < 500 {
        timer.batch("tally of playouts", 512, &mut || _ = game.tally(1, 0..512));
    }

    // Late in a game, when its groups are large. A move that would end it is taken back.
    let dice = &mut Dice::new(1, 0);
    for _ in 0..cells {
        let is_played = game.empty_cells().choose(dice).is_some_and(|cell| game.play(game.to_move(), cell).is_ok());
        if is_played && (game.outcome().is_some() || 4 * game.empty_cells().len() < cells) {
            game.undo();
        }
    }
    let (colour, mut copy) = (game.to_move(), game.clone());
    let moves = Vec::from_iter(game.legal_moves(colour));
    timer.each("legal moves", &[()], |()| game.legal_moves(colour));
    timer.each("copy a game", &[()], |()| copy.clone_from(&game));
    if !moves.is_empty() {
        timer.each("play and undo", &moves, |&cell| (game.play(colour, cell), game.undo()));
    }
}
