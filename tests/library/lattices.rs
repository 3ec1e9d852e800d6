//! Unbounded coordinates.

use bitlattice::lattice::*;
use bitlattice::prelude::*;
use bitlattice_support::{lattice_checks, oracle::Oracle};
use proptest::prelude::*;

use crate::{board, seeded};

/// Near the origin, near the ends of the range, or anywhere.
fn any_pair() -> impl Strategy<Value = (i32, i32)> {
    let number =
        || prop_oneof![4 => -9..9, 1 => i32::MIN..i32::MIN + 9, 1 => i32::MAX - 9..=i32::MAX, 1 => any::<i32>()];
    (number(), number())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn arithmetic_is_exact_or_refuses(a in any_pair(), b in any_pair(), steps: i32, radius: u8) {
        lattice_checks::systems(a);
        lattice_checks::hexes(a, b, steps, radius);
        lattice_checks::squares(a, b, steps, radius);
    }

    #[test]
    fn a_line_is_the_same_backward_and_wherever_it_is(ends in [-20..20, -20..20, -20..20, -20..20], by in -1_000_000_000..1_000_000_000) {
        macro_rules! check {
            ($($cell:ident),+) => {$(
                let (a, b, by) = ($cell::new(ends[0], ends[1]), $cell::new(ends[2], ends[3]), $cell::new(by, 7 - by / 3));
                let (line, moved): (Vec<_>, _) = (a.line_to(b).collect(), |cell: $cell| cell.checked_add(by).unwrap());
                prop_assert!(b.line_to(a).eq(line.iter().rev().copied()));
                prop_assert!(moved(a).line_to(moved(b)).eq(line.into_iter().map(moved)));
            )+};
        }
        { check!(Axial); }
        { check!(ColRow); }
    }
}

#[test]
fn known_answers() {
    let hex = |(q, r)| Axial::new(q, r);
    for at in [(3, -2), (16_777_217, 0)].map(hex) {
        assert!(at.line_to(at).eq([at]));
    }
    assert_eq!(hex((i32::MAX, 0)).distance(hex((-2, 0))), 2_147_483_649);
    assert!(hex((2, -1)).ring(1).unwrap().eq([(3, -2), (3, -1), (2, 0), (1, 0), (1, -1), (2, -2)].map(hex)));
    assert_eq!(hex((1, 0)).reflected(hex((0, 0)), SquareSide::N), None);
    assert_eq!(OffsetOddR::try_from(hex((0, -1))), Ok(OffsetOddR::new(-1, -1)));
    assert!(hex((0, 0)).line_to(hex((1, 1))).eq([(0, 0), (1, 0), (1, 1)].map(hex)));
    assert!(hex((0, 0)).spiral(u32::MAX).is_none() && hex((0, 0)).spiral(i32::MAX as u32).is_some());
    assert_eq!((DoubledWidth::new(1, 0), Cube::new(1, 1, 1), Cube::new(i32::MIN, i32::MIN, 0)), (None, None, None));
    assert_eq!(ColRow::new(i32::MIN, 5).king_distance(ColRow::new(i32::MAX, 0)), u64::from(u32::MAX));
}

macro_rules! against_a_board {
    ($name:ident, $spec:literal, $cell:ident, $edge:ident, $vertex:ident, $pixels:ident) => {
        #[test]
        fn $name() {
            let (board, oracle) = (board($spec), Oracle::from_spec($spec));
            let (screen, centre) = (Pixels::$pixels(10.0, [3.0, -4.0]).unwrap(), $cell::new(3, 2));
            let to_pixels = |[x, y]: [f64; 2]| [10.0 * x + 3.0, 10.0 * y - 4.0];
            let gap = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
            for cell in board.cells() {
                let at = $cell::of(&board, cell).unwrap();
                assert!(at.edges().unwrap().map(|edge| board.edge(edge).unwrap()).into_iter().eq(board.edges_of(cell)));
                assert!(
                    at.neighbours().unwrap().into_iter().filter_map(|at| at.locate(&board)).eq(board.neighbours(cell))
                );
                assert!(
                    at.diagonals().unwrap().into_iter().filter_map(|at| at.locate(&board)).eq(board.diagonals(cell))
                );
                for (vertex, id) in at.vertices().unwrap().into_iter().zip(board.vertices_of(cell)) {
                    assert_eq!(
                        (Some(vertex), Some(vertex)),
                        ($vertex::of(&board, id), $vertex::new(vertex.parts().0, vertex.parts().1))
                    );
                    assert!(gap(screen.centre(vertex), to_pixels(oracle.xy[2][id.index()])) < 1e-6);
                    assert!(
                        vertex.neighbours().unwrap().iter().all(|&next| (gap(
                            screen.centre(next),
                            screen.centre(vertex)
                        ) - 10.0)
                            .abs()
                            < 1e-6)
                    );
                }
                let (mut edges, mut corners) = (at.edges().unwrap(), at.vertices().unwrap());
                edges.rotate_right(1);
                corners.rotate_right(1);
                let turned = at.rotated(centre, 1).unwrap();
                assert_eq!(Some(edges.map(|edge| edge.rotated(centre, 1).unwrap())), turned.edges());
                assert_eq!(Some(corners.map(|corner| corner.rotated(centre, 1).unwrap())), turned.vertices());
            }
            let middle = to_pixels(oracle.xy[0][oracle.count(0) / 2]);
            for click in (0..3000)
                .map(|i| [middle[0] + f64::from(i % 55) * 0.731 - 20.0, middle[1] + f64::from(i / 55) * 0.719 - 20.0])
            {
                let nearest = |kind: usize| {
                    let gaps = oracle.xy[kind].iter().map(|&xy| gap(to_pixels(xy), click));
                    gaps.fold(f64::MAX, f64::min)
                };
                let edge: $edge = screen.edge_at(click).unwrap();
                let found = [
                    screen.centre(screen.cell_at(click).unwrap()),
                    screen.centre(edge),
                    screen.centre(screen.vertex_at(click).unwrap()),
                ];
                assert!((0..3).all(|kind| gap(found[kind], click) < nearest(kind) + 1e-6), "{click:?}");
            }
            for far in [f64::NAN, f64::INFINITY, 1e300, -5e10] {
                assert!(screen.cell_at([far, 0.0]).is_none() && screen.vertex_at([0.0, far]).is_none());
            }
            let far = $cell::new(i32::MAX, i32::MIN);
            assert_eq!(screen.cell_at(screen.centre(far)), Some(far));
            assert!([0.0, -1.0, f64::NAN, f64::INFINITY].iter().all(|&size| Pixels::$pixels(size, [0.0; 2]).is_none()));
        }
    };
}
against_a_board!(pointy_places_and_pixels_match_a_board, "hexagon:4", Axial, HexEdge, HexVertex, pointy);
against_a_board!(flat_places_and_pixels_match_a_board, "odd-q:9", Axial, HexEdge, HexVertex, flat);
against_a_board!(square_places_and_pixels_match_a_board, "square:9", ColRow, SquareEdge, SquareVertex, square);

#[test]
fn directions_of_either_lattice_turn_through_their_list() {
    for lattice in [bitlattice::lattice::Lattice::Hex, bitlattice::lattice::Lattice::Square] {
        let all: Vec<_> = lattice.directions().collect();
        for (index, direction) in all.iter().enumerate() {
            let later = |places: usize| all[(index + places) % all.len()];
            assert_eq!((direction.index(), direction.opposite()), (index, later(all.len() / 2)));
            assert_eq!([1, -1].map(|steps| direction.rotated(steps)), [2, all.len() - 2].map(later));
        }
        assert!(lattice.sides().all(|side| side.opposite() == side.rotated(lattice.degree() as i32 / 2)));
        assert!(lattice.corners().all(|corner| corner.opposite() == corner.rotated(lattice.degree() as i32 / 2)));
    }
}
