//! Sight and trails.

use bitlattice::board::{Cells, Edges};
use bitlattice::lattice::Coord;
use bitlattice::prelude::*;
use bitlattice::search::TooTangled;
use bitlattice_support::checks::{members, random_members, to_set};
use bitlattice_support::oracle::{CELLS, EDGES, Members, Oracle, VERTICES};
use bitlattice_support::rng;
use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{any_shape, board, seeded};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_cell_is_seen_when_its_line_is_clear_and_so_it_sees_back(shape in any_shape(), radius in 0..13_i32, seed: u64) {
        let ((board, oracle), rng) = (shape.build(), &mut rng(seed));
        let clear = random_members(&oracle, CELLS, rng.random_range(0.6..1.0), rng);
        let (set, eye) = (to_set::<_, Cells>(&board, &clear), rng.random_range(0..oracle.count(CELLS)));
        let [width, height] = [oracle.rows.iter().map(Vec::len).max().unwrap(), oracle.rows.len()].map(|side| side as i32);
        let is_near = |&(q, r): &(i32, i32)| !oracle.torus || q.abs() <= width / 2 && r.abs() <= height / 2;
        let line = |(q, r)| -> Vec<_> {
            if oracle.hex {
                Axial::new(0, 0).line_to(Axial::new(q, r)).map(|at| Coord::from(at).pair()).collect()
            } else {
                ColRow::new(0, 0).line_to(ColRow::new(q, r)).map(|at| Coord::from(at).pair()).collect()
            }
        };
        let is_clear = |&by: &(i32, i32)| oracle.offset(eye, by).is_some_and(|cell| clear.contains(&cell));
        let offsets = (-radius..=radius).flat_map(|q| (-radius..=radius).map(move |r| (q, r))).filter(is_near);
        let visible = offsets.filter(|&by| line(by).len() as i32 <= radius + 1 && line(by).iter().skip(1).rev().skip(1).all(is_clear));
        let eye_cell = board.cell(eye).unwrap();
        let seen = set.field_of_view(eye_cell, radius as u32);
        prop_assert_eq!(members(&seen), visible.filter_map(|by| oracle.offset(eye, by)).collect::<Members>());

        let far = set.field_of_view(eye_cell, u32::MAX);
        prop_assert!(board.cells().all(|cell| set.field_of_view(cell, u32::MAX).contains(eye_cell) == far.contains(cell)));
    }

    #[test]
    fn the_longest_trail_is_that_of_brute_force(shape in any_shape(), seed: u64) {
        let ((board, oracle), rng) = (shape.build(), &mut rng(seed));
        for _ in 0..6 {
            // Edges from one neighbourhood, so that they form cycles.
            let near = oracle.reach(EDGES, &[rng.random_range(0..oracle.count(EDGES))].into(), &oracle.all(EDGES), 2 + usize::from(oracle.hex));
            let count = rng.random_range(0..18);
            let edges: Members = Vec::from_iter(near).sample(rng, count).copied().collect();
            let blocked = random_members(&oracle, VERTICES, *[0.0, 0.15].choose(rng).unwrap(), rng);
            let found = to_set::<_, Edges>(&board, &edges).longest_trail(&to_set(&board, &blocked));
            prop_assert_eq!(found, Ok(oracle.longest_trail(&edges, &blocked)), "{:?} {:?}", edges, blocked);
        }
    }
}

#[test]
fn sight_round_a_narrow_torus_sees_each_cell_and_stops() {
    let all = CellSet::full(&board("square:3x30000+torus"));
    assert!(all.field_of_view(all.first().unwrap(), u32::MAX) == all);
}

#[test]
fn longest_roads_that_engines_miscount() {
    let roads = |ends: &[(usize, usize)]| -> EdgeSet<Catan> {
        ends.iter()
            .map(|&(a, b)| Catan.edge_between(Catan.vertex(a).unwrap(), Catan.vertex(b).unwrap()).unwrap())
            .collect()
    };
    let (chain, ring) = (roads(&[(0, 3), (0, 4), (1, 4), (1, 5)]), CellSet::from_indices(&[0]).edges());
    for (edges, blocked, longest) in [
        (roads(&[(0, 3), (0, 4)]), &[3][..], 2),
        (chain, &[3, 5], 4),
        (chain, &[4], 2),
        (ring | roads(&[(1, 4)]), &[], 7),
        (ring | roads(&[(1, 4)]), &[4], 6),
        (ring | roads(&[(1, 4)]), &[7], 6),
        (ring | roads(&[(47, 51)]), &[], 6),
        (CellSet::from_indices(&[0, 1, 4]).edges(), &[], 14),
    ] {
        assert_eq!(edges.longest_trail(&VertexSet::from_indices(blocked)), Ok(longest), "{edges:?}");
    }
}

#[test]
fn many_cycles_are_refused_and_long_trails_are_not() {
    assert_eq!(EdgeSet::<Square<3>>::FULL.longest_trail(&Set::EMPTY), Ok(21));
    assert_eq!(EdgeSet::<Square<9>>::FULL.longest_trail(&Set::EMPTY), Err(TooTangled));
    let board = board("square:20000x1");
    let (ring, nobody) = (board.rim::<Edges>(), Set::empty(&board));
    let comb = EdgeSet::from_fn(&board, |edge| edge.index() < 40_001);
    assert_eq!([ring.longest_trail(&nobody), comb.longest_trail(&nobody)], [Ok(40_002), Ok(20_002)]);
}

/// Short paths are trimmed and long ones searched, as is each group that has a cycle.
#[test]
fn the_longest_trail_on_a_large_board_is_that_of_brute_force() {
    let rng = &mut rng(1);
    for spec in ["hexagon:16", "square:35", "square:13"] {
        let (board, oracle) = (board(spec), Oracle::from_spec(spec));
        for share in [0.01, 0.1, 0.2, 0.25] {
            let [edges, blocked] =
                [(EDGES, share), (VERTICES, 0.05)].map(|(kind, share)| random_members(&oracle, kind, share, rng));
            let found = to_set::<_, Edges>(&board, &edges).longest_trail(&to_set(&board, &blocked));
            assert_eq!(found, Ok(oracle.longest_trail(&edges, &blocked)), "{spec} {share}");
        }
    }
}
