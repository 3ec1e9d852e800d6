//! The placements of pieces.

use bitlattice::lattice::{Coord, Shape};
use bitlattice::prelude::*;
use bitlattice::search::{Orientations, Piece, Placement};
use bitlattice_support::checks::{members, random_members, to_set};
use bitlattice_support::oracle::{CELLS, Members, Oracle};
use bitlattice_support::rng;
use proptest::prelude::*;

use crate::{any_shape, board, seeded};

const ORIENTATIONS: [(Orientations, bool, bool); 3] = [
    (Orientations::Fixed, false, false),
    (Orientations::Rotations, true, false),
    (Orientations::RotationsAndReflections, true, true),
];

fn check<B: Board>(board: &B, oracle: &Oracle, cells: &[(i32, i32)], seed: u64) {
    let rng = &mut rng(seed);
    let [within, wanted] = [0.85, 0.1].map(|density| random_members(oracle, CELLS, density, rng));
    let [within_set, wanted_set] = [&within, &wanted].map(|members| to_set(board, members));
    let shape = Shape::from_cells(cells.iter().map(|&(q, r)| board.lattice().cell(q, r))).unwrap();
    for (allowed, rotate, reflect) in ORIENTATIONS {
        let piece = Piece::new(board, &shape, allowed);
        let placements: Vec<_> = piece.placements(&within_set).collect();
        let covered = |placement: &Placement<B>| members(&piece.cells(*placement));
        let mut found: Vec<_> = placements.iter().map(covered).collect();
        found.sort();
        assert_eq!(found, Vec::from_iter(oracle.placements(cells, rotate, reflect, &within)));

        assert_eq!(piece.placements(&within_set).skip(1).len(), found.len().saturating_sub(1));

        let covering = placements.iter().copied().filter(|placement| !covered(placement).is_disjoint(&wanted));
        assert!(piece.placements_covering(&within_set, &wanted_set).eq(covering));

        for (orientation, offsets) in piece.orientations().enumerate() {
            let offsets: Vec<_> = offsets.map(|offset| Coord::pair(offset.into())).collect();
            let mut anchors = Members::new();
            for placement in placements.iter().filter(|placement| placement.orientation == orientation) {
                let anchor = placement.anchor.index();
                assert_eq!(covered(placement), offsets.iter().map(|&by| oracle.offset(anchor, by).unwrap()).collect());
                anchors.insert(anchor);
            }
            assert_eq!((offsets[0], members(&piece.anchors(orientation, &within_set))), ((0, 0), anchors));
        }
        assert!(piece.anchors(piece.orientations().len(), &within_set).is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn placements_are_all_the_distinct_ones(shape in any_shape(), cells in prop::collection::vec((0..4, -1..2), 1..5), seed: u64) {
        let (board, oracle) = shape.build();
        check(&board, &oracle, &cells, seed);
    }
}

#[test]
fn pieces_that_wrap_onto_their_own_cells_are_placed_once() {
    let square = [(0, 0), (1, 0), (0, 1), (1, 1)];
    for spec in ["square:3+torus", "square:4x3+torus", "rhombus:3x4+torus", "hexagon:1+torus"] {
        for cells in [&[(0, 0), (1, 0), (2, 0)][..], &[(0, 0), (2, 0)], &[(0, 0), (3, 0)], &[(0, 0), (2, 1)], &square] {
            (0..4).for_each(|seed| check(&board(spec), &Oracle::from_spec(spec), cells, seed));
        }
    }
}

#[test]
fn placements_on_boards_of_many_words_are_right() {
    let ell = [(0, 0), (0, 1), (0, 2), (-1, 2)];
    for spec in ["square:270x4", "odd-q:23x14", "rhombus:19x17+torus"] {
        check(&board(spec), &Oracle::from_spec(spec), &ell, 1);
    }
    check(&Square::<19>, &Oracle::from_spec("square:19"), &ell, 1);
}

#[test]
#[should_panic(expected = "a hex piece does not fit the square lattice")]
fn a_piece_of_the_other_lattice_panics() {
    let _ = Piece::new(&Square::<5>, &Shape::hexagon(1).unwrap(), Orientations::Fixed);
}

#[test]
#[should_panic(expected = "is not an offset of the square lattice")]
fn moves_of_the_other_lattice_panic() {
    let _: Moves<_> = Moves::new(&Square::<5>, [Axial::new(1, 0)]);
}
