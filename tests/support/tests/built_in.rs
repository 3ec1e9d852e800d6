//! Every built-in board against the oracle. It lives in this package, which is not optimised, because it compiles the
//! whole library once for each board.

use bitlattice::{board::built_in_specs, prelude::*};
use bitlattice_support::{checks, for_each_built_in, oracle::Oracle, rng, step_checks};

#[test]
fn every_built_in_board_matches_plane_geometry() {
    fn check(board: &impl Board, seen: &mut Vec<String>) {
        let oracle = Oracle::from_spec(board.spec());
        checks::tables(board, &oracle);
        checks::sets(board, &oracle, &mut rng(1));
        step_checks::diagonals(board, &oracle, &mut rng(1));
        seen.push(board.spec().to_owned());
    }
    let mut seen = Vec::new();
    for_each_built_in!(|board| check(board, &mut seen));
    assert_eq!(seen, built_in_specs());
}
