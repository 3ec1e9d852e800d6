//! The three matrices, and padded arrays.

use bitlattice::arrays::fuego::{self, Point, PointUpTo, Rotation};
use bitlattice::arrays::{Mailbox, Matrices, MatrixEdge, MatrixHex, MatrixVertex};
use bitlattice::{board::built_in_specs, lattice::Lattice, prelude::*};
use bitlattice_support::array_checks;
use proptest::prelude::*;

use crate::{any_shape, board, seeded};

fn check(board: &DynBoard) {
    array_checks::mailboxes(board);
    if board.lattice() == Lattice::Hex {
        array_checks::matrices(board);
    }
}

#[test]
fn arrays_equal_the_tables_of_every_built_in_shape() {
    built_in_specs().iter().for_each(|spec| check(&board(spec)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn arrays_equal_the_tables_of_random_shapes(shape in any_shape()) {
        check(&shape.build().0);
    }

    #[test]
    fn matrix_lookups_agree_anywhere(x: i32, y: i32, far: i64) {
        array_checks::matrix_lookups(x.into(), y.into());
        array_checks::matrix_lookups(far, y.into());
    }
}

#[test]
fn matrix_lookups_follow_the_published_formulas() {
    for (x, y) in (-3..4_i64).flat_map(|x| (-3..4).map(move |y| (x, y))) {
        let (hex, top) = (MatrixHex::new(x, y).unwrap(), 2 * y + x.rem_euclid(2));
        let edges = [(0, 0), (0, 1), (1, 0), (1, 2), (2, 0), (2, 1)].map(|(dx, dy)| (2 * x + dx, top + dy));
        assert_eq!(hex.edges().map(|at| (at.x(), at.y())), edges);
        assert!(hex.vertices().map(|at| (at.x(), at.y())).into_iter().eq((0..6).map(|i| (x + i / 3, top + i % 3))));
        assert!(hex.hexes().contains(&MatrixHex::new(x + 1, if x % 2 == 0 { y - 1 } else { y + 1 }).unwrap()));
        let level = if (x + y) % 2 == 0 { 2 * x + 1 } else { 2 * x - 1 };
        assert_eq!(
            MatrixVertex::new(x, y).unwrap().edges().map(|at| (at.x(), at.y())),
            [(2 * x, y - 1), (2 * x, y), (level, y)]
        );
        assert_eq!(MatrixEdge::new(2 * x + 1, y).is_some(), (x + y) % 2 == 0);
    }
    assert_eq!(MatrixHex::of(&OddQ::<10>, OddQ.cell(37).unwrap()), MatrixHex::new(7, 3));
}

#[test]
fn arrays_take_memory_linear_in_the_cells_or_refuse() {
    let matrices = Matrices::filled(&board("odd-q:300x2"), (), (), ()).unwrap();
    assert_eq!([matrices.hexes.columns(), matrices.edges.columns(), matrices.vertices.rows()], [0..300, 0..601, 0..6]);
    let error = Matrices::filled(&board("rhombus:3000x1"), (), (), ()).unwrap_err();
    assert!(error.to_string().starts_with("the matrix system does not fit rhombus:3000x1"));
    assert_eq!(Matrices::filled(&Square::<3>, (), (), ()).unwrap_err().needs, "hexes");
    assert_eq!(Mailbox::new(&Square::<19>, (), ()).unwrap().as_slice().len(), 421);
    for spec in ["odd-q:3000x4", "odd-r:4x3000"] {
        assert!(Mailbox::new(&board(spec), (), ()).unwrap().as_slice().len() < 2 * 12_000, "{spec}");
    }
}

#[test]
fn fuego_has_its_exact_numbers_at_every_size() {
    let corners = [(1, 1), (19, 1), (1, 19), (19, 19)].map(|(column, row)| Point::new(column, row).unwrap().number());
    assert_eq!((corners, Point::SLOTS, Point::PASS), ([21, 39, 381, 399], 421, 422));
    assert_eq!((Point::NEIGHBOURS, Point::DIAGONALS), ([-20, -1, 1, 20], [-21, -19, 19, 21]));
    assert_eq!((PointUpTo::<25>::new(1, 1).unwrap().number(), PointUpTo::<25>::PASS), (27, 704));
    assert_eq!([Point::new(0, 1), Point::new(1, 20), Point::new(usize::MAX, 1), Point::from_number(422)], [None; 4]);
    assert!(
        fuego::Array::numbered(&board("square:20"), (), ()).is_err() && fuego::Array::numbered(&Catan, (), ()).is_err()
    );

    for size in 1..=19 {
        let board = board(&format!("square:{size}"));
        let lines: Vec<_> = (0..12).map(|line| fuego::line(&board, line)).collect();
        for cell in board.cells() {
            let (point, (c, r)) =
                (Point::of(&board, cell).unwrap(), (cell.index() % size + 1, size - cell.index() / size));
            assert_eq!((point.number(), point.column(), point.row()), (20 * r + c, c, r));
            let offsets = |points: [Point; 4]| points.map(|next| next.number() as isize - point.number() as isize);
            assert_eq!(
                (offsets(point.neighbours()), offsets(point.diagonals())),
                (Point::NEIGHBOURS, Point::DIAGONALS)
            );
            assert_eq!(point.line(size), lines.iter().position(|line| line.contains(cell)));
            assert!(
                Rotation::ALL
                    .iter()
                    .all(|&turn| point.rotated(turn, size).unwrap().rotated(turn.inverse(), size) == Some(point))
            );
        }
        assert_eq!((0..421).filter_map(|number| Point::from_number(number)?.locate(&board)).count(), size * size);
    }
    let images =
        Rotation::ALL.map(|turn| Point::new(2, 3).unwrap().rotated(turn, 9).map(|at| (at.column(), at.row())).unwrap());
    assert_eq!(images, [(2, 3), (8, 3), (2, 7), (3, 2), (7, 2), (3, 8), (8, 7), (7, 8)]);
    let outside = Point::new(10, 1).unwrap();
    assert_eq!((outside.line(9), outside.rotated(Rotation::ALL[1], 9), outside.line(usize::MAX)), (None, None, None));
}
