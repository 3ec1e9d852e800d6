//! Floods that do not cross walls.

use bitlattice::{prelude::*, search::Walls};
use bitlattice_support::checks::{members, random_members, to_set};
use bitlattice_support::oracle::{CELLS, EDGES, Members, Oracle};
use bitlattice_support::rng;
use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{any_shape, board, seeded};

fn check<B: Board>(board: &B, oracle: &Oracle, seed: u64) {
    let rng = &mut rng(seed);
    let mut edges = random_members(oracle, EDGES, rng.random_range(0.1..0.6), rng);
    let mut walls = Walls::new(&to_set(board, &edges));
    for _ in 0..8 {
        for _ in 0..10 {
            let index = rng.random_range(0..oracle.count(EDGES));
            if rng.random() {
                assert_eq!(walls.insert(board.edge(index).unwrap()), edges.insert(index));
            } else {
                assert_eq!(walls.remove(board.edge(index).unwrap()), edges.remove(&index));
            }
        }
        assert!(members(walls.edges()) == edges && walls == Walls::new(walls.edges()));

        let within = random_members(oracle, CELLS, *[0.85, 1.0].choose(rng).unwrap(), rng);
        let [a, b] =
            [2, 1].map(|count| (0..count).map(|_| rng.random_range(0..oracle.count(CELLS))).collect::<Members>());
        let expected = oracle.walled_flood(&a, &within, &edges);
        let [a_set, b_set, within] = [&a, &b, &within].map(|members| to_set(board, members));
        assert_eq!(members(&walls.flood(&a_set, &within)), expected, "{}", board.spec());
        assert_eq!(walls.joins(&a_set, &b_set, &within), !expected.is_disjoint(&b), "{}", board.spec());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn floods_stop_at_walls_that_come_and_go(shape in any_shape(), seed: u64) {
        let (board, oracle) = shape.build();
        check(&board, &oracle, seed);
    }
}

#[test]
fn floods_stop_at_walls_in_every_size_of_register_and_beyond() {
    let plain = ["square:20", "square:63x16", "square:64x3", "square:35", "square:46", "odd-r:30", "rhombus:21"];
    for spec in plain
        .into_iter()
        .chain(["odd-q:30x20", "odd-q:40", "square:35+torus", "hexagon:9+torus", "square:46+torus"])
        .chain(["square:23", "square:27+torus", "square:9+torus"])
    {
        let oracle = Oracle::from_spec(spec);
        (0..3).for_each(|seed| check(&board(spec), &oracle, seed));
    }
    check(&OddQ::<10>, &Oracle::from_spec("odd-q:10"), 1);
    check(&Square::<9>, &Oracle::from_spec("square:9"), 1);
}

/// The way runs down and up each column in turn, so a frontier gains a cell at a time and ends by labelling.
#[test]
fn a_flood_winds_between_long_walls() {
    let (board, side) = (board("square:70"), 70);
    let (all, cell) = (CellSet::full(&board), |index| board.cell(index).unwrap());
    let is_gap = |index: usize| index / side == [side - 1, 0][index % 2];
    let east_sides =
        (0..side * side).filter(|&index| !is_gap(index)).map(|index| board.edge_at(cell(index), SquareSide::E));
    let mut walls = Walls::new(&EdgeSet::from_ids(&board, east_sides));
    let [first, last] = [0, side - 1].map(|index| CellSet::from_ids(&board, [cell(index)]));
    assert!(walls.flood(&first, &all) == all && walls.joins(&first, &last, &all));

    walls.insert(board.edge_at(cell(41), SquareSide::E));
    assert!(walls.flood(&first, &all) == Set::from_fn(&board, |cell| cell.index() % side <= 41));
    assert!(!walls.joins(&first, &last, &all));
}
