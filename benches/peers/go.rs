//! Light playouts of Go, beside `go_game_board`'s own sampler, which has the same law.

use std::hint::black_box;

use bitlattice::games::{Colour, Game, Go, GoRules};
use bitlattice::prelude::*;
use bitlattice_support::rng;
use go_game_board::{Gammas, Player, Sampler, fast_random::FastRandom};

use crate::contest::{Contest, Job};

pub fn run(contest: &mut Contest) {
    playouts(contest, Square::<9>, 1024, [10.0, 4.0]);
    playouts(contest, Square::<13>, 256, [2.0, 2.0]);
    playouts(contest, Square::<19>, 128, [5.0, 3.0]);
}

fn playouts<B: Board>(contest: &mut Contest, board: B, count: u64, [in_batches, singly]: [f64; 2]) {
    let side = board.cells().len().isqrt();
    let (start, gammas, mut random) = (go_game_board::Board::with_size(side, side), Gammas::new(), FastRandom::new(1));
    let (mut theirs, mut sampler) = (start.clone(), Sampler::new(&start, &gammas));
    let mut peer_playout = || {
        theirs.load(&start);
        sampler.new_playout(&theirs, &gammas);
        while !theirs.both_player_pass() {
            let point = sampler.sample_move(&theirs, &mut random);
            theirs.play_legal(theirs.act_player(), point);
            sampler.move_played(&theirs, &gammas);
        }
        black_box(theirs.playout_winner() == Player::Black);
        theirs.move_count()
    };
    let mut peer = || (0..count).map(|_| peer_playout()).sum::<usize>() as f64 / count as f64;

    let (mut go, rng, mut seed) = (Go::new(board, GoRules::default()).unwrap(), &mut rng(1), 0);
    let mean_length = go.tally(0, 0..count).moves() as f64 / count as f64;
    assert!((mean_length - peer()).abs() < 5.0 * 28.0 * (2.0 / count as f64).sqrt());

    let name = |how| format!("Go {side}x{side}: playouts {how}");
    let job = |name, target| Job { name, peer: "go_game_board", target };
    let (batches, single, replayed) = (name("in batches"), name("one at a time"), name("replayed through `play`"));
    let batch = || {
        seed += 1;
        black_box(go.tally(seed, 0..count));
    };
    contest.time(job(&batches, in_batches), (count as usize, batch), (count as usize, || _ = black_box(peer())));
    let one_by_one = || (0..count).for_each(|_| _ = black_box(go.playout(rng)));
    contest.time(job(&single, singly), (count as usize, one_by_one), (count as usize, || _ = black_box(peer())));

    // The moves are given, so neither side draws them. Ours checks each, and keeps a hash and a record for undo.
    let mut record = |_| {
        let mut moves = Vec::new();
        go.playout_with(rng, |cell| moves.push(cell));
        moves
    };
    let games: Vec<_> = (0..count).map(&mut record).collect();
    let vertex = |cell: Cell<B>| {
        go_game_board::vertex_of_coords_full((cell.index() / side + 1) as i32, (cell.index() % side + 1) as i32)
    };
    let peer_games: Vec<Vec<_>> = games
        .iter()
        .map(|moves| moves.iter().map(|cell| cell.map_or(go_game_board::Vertex::pass(), vertex)).collect())
        .collect();
    let (empty, mut theirs) = (go.clone(), start.clone());
    contest.on_inputs(
        job(&replayed, f64::NAN),
        (&games, |moves| {
            go.clone_from(&empty);
            for (&cell, &colour) in moves.iter().zip(Colour::ALL.iter().cycle()) {
                match cell {
                    Some(cell) => go.play(colour, cell).unwrap(),
                    None => go.pass(colour).unwrap(),
                }
            }
            go.empty_cells().len()
        }),
        (&peer_games, |moves| {
            theirs.load(&start);
            for &point in moves {
                assert!(theirs.is_legal(theirs.act_player(), point));
                theirs.play_legal(theirs.act_player(), point);
            }
            theirs.empty_vertex_count()
        }),
        |ours, theirs| (ours, theirs),
    );
}
