//! Each job beside its best peer, on the same inputs, in the same run. It ends with a table of the ratios.
//!
//! `cargo bench --bench peers -- FILTER` runs the jobs whose names contain `FILTER`.

mod bulk;
mod catan;
mod command;
mod connection;
mod contest;
mod engine;
mod floors;
mod go;
mod hex_paths;
mod hex_searches;
mod large;
mod own_games;
#[path = "../program.rs"]
mod program;
mod representations;
mod run_time;
mod square_sets;
mod swamp;
mod unbounded;
#[path = "../walks.rs"]
mod walks;

use bitlattice::prelude::*;

fn main() {
    let mut contest = contest::Contest::new();
    bulk::run(&mut contest);
    command::run(&mut contest);
    hex_searches::run(&mut contest);
    square_sets::run(&mut contest);
    large::run(&mut contest);
    run_time::run(&mut contest);
    hex_paths::run(&mut contest);
    engine::run(&mut contest);
    catan::run(&mut contest);
    go::run(&mut contest);
    connection::run(&mut contest);
    swamp::run(&mut contest);
    own_games::run(&mut contest);
    representations::run(&mut contest);
    unbounded::run(&mut contest);
    contest.finish();
}

/// Thousands of distinct sets, so that the branch predictor cannot learn them.
fn random_sets<B: Board>(board: B, density: f64) -> Vec<CellSet<B>> {
    let sampler = Sampler::new(board, Fill::density(density).unwrap()).unwrap().seed(1);
    sampler.boards(0..8192).map(|position| position.cells('X')).collect()
}
