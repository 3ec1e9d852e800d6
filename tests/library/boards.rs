//! Shapes, numbering and lookups.

use bitlattice::board::{OffBoard, built_in_specs};
use bitlattice::lattice::{Element, Shape, ShapeError};
use bitlattice::prelude::*;
use bitlattice_support::{checks, checks::indices, oracle::Oracle, rng, step_checks};
use proptest::prelude::*;

use crate::{AnyShape, any_shape, board, seeded};

#[test]
fn run_time_boards_match_plane_geometry_on_both_sides_of_each_size_boundary() {
    let long =
        ["square:63x3", "square:64x3", "rhombus:65x4", "odd-r:130x2", "odd-q:70x3", "square:1x70", "odd-r:1x200"];
    let wide = ["square:32", "square:33", "rhombus:45", "rhombus:46", "hexagon:26", "triangle:50", "odd-q:47x48"];
    let tall = ["square:5x33", "square:4x17", "rhombus:7", "rhombus:3x200", "square:4x50+torus"];
    let tori = ["square:70x40+torus", "hexagon:27+torus"];
    for spec in built_in_specs().iter().step_by(5).chain(&long).chain(&wide).chain(&tall).chain(&tori) {
        let oracle = Oracle::from_spec(spec);
        checks::tables(&board(spec), &oracle);
        checks::sets(&board(spec), &oracle, &mut rng(2));
        step_checks::all(&board(spec), &oracle, &mut rng(2));
    }
}

/// Tables are worked out for one element of a plain stretch of a row, and copied to the rest.
#[test]
fn wide_boards_with_a_few_holes_match_plane_geometry() {
    for hex in [false, true] {
        let is_there = |&(q, r): &(i32, i32)| (q, r) != (20, 4) && r != 9 && (r < 14 || q > 17);
        let cells = Vec::from_iter((0..19).flat_map(|r| (0..40 - r / 5 * 4).map(move |q| (q, r))).filter(is_there));
        let (board, oracle) = AnyShape::Cells(hex, cells).build();
        checks::tables(&board, &oracle);
        checks::sets(&board, &oracle, &mut rng(2));
        step_checks::all(&board, &oracle, &mut rng(2));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_shapes_match_plane_geometry(shape in any_shape(), seed: u64) {
        let (board, oracle) = shape.build();
        checks::tables(&board, &oracle);
        checks::sets(&board, &oracle, &mut rng(seed));
        step_checks::all(&board, &oracle, &mut rng(seed));
    }

    #[test]
    fn only_what_is_on_the_board_is_found(shape in any_shape()) {
        let (board, oracle) = shape.build();
        let (q, r) = oracle.coords[0];
        for (q, r) in (-45..45).flat_map(|dq| (-3..18).map(move |dr| (q + dq, r + dr))) {
            let found = board.cell(board.lattice().cell(q, r)).ok().map(Id::index);
            prop_assert_eq!(found, oracle.coords.iter().position(|&cell| cell == (q, r)));
        }
        let first = board.vertex(0).unwrap();
        let joined = indices(board.vertices().filter(|&other| board.edge_between(first, other).is_some()));
        prop_assert_eq!(&joined, &oracle.related[2][2][0]);
    }
}

#[test]
fn counts_and_numbering_are_pinned() {
    let counts =
        [("catan", 19, 72, 54), ("catan-6", 30, 109, 80), ("rhombus:11", 121, 406, 286), ("square:19", 361, 760, 400)];
    for (spec, cells, edges, vertices) in counts.into_iter().chain([("odd-q:10x10", 100, 339, 240)]) {
        let board = board(spec);
        assert_eq!((board.cells().len(), board.edges().len(), board.vertices().len()), (cells, edges, vertices));
    }
    let first = Catan.cell(0).unwrap();
    assert_eq!(indices(Catan.vertices_of(first)), [0, 4, 8, 12, 7, 3]);
    assert_eq!(indices(Catan.edges_of(first)), [1, 7, 12, 11, 6, 0]);
    assert_eq!(Catan.vertices().filter(|&vertex| Catan.edges_of(vertex).len() == 2).count(), 18);
}

#[test]
fn small_sets_fit_the_words_that_they_should() {
    assert_eq!([size_of::<VertexSet<Catan>>(), size_of::<CellSet<Square<8>>>(), size_of::<Catan>()], [8, 8, 0]);
    assert_eq!(size_of::<CellSet<Rhombus<11>>>(), 16);
}

#[test]
fn slanted_sides_of_a_hexagon_run_from_corner_to_corner() {
    let sides = BoardSide::ALL.map(|side| indices(Catan.side(side).iter()));
    let [_, upper_right, _, lower_right, _, lower_left, _, upper_left] = sides;
    assert_eq!([upper_right, lower_right, lower_left, upper_left], [[2, 6, 11], [11, 15, 18], [7, 12, 16], [0, 3, 7]]);
    assert_eq!(indices(Square::<3>.side(BoardSide::UpperRight).iter()), [2]);
}

#[test]
fn off_board_errors_carry_the_value() {
    assert_eq!(Catan.vertex(54), Err(OffBoard { element: Element::Vertex, address: 54 }));
    assert_eq!(Catan.cell(Axial::new(2, 1)).unwrap_err().to_string(), "cell (q 2, r 1) is not on the board");
    assert!(Catan.cell(ColRow::new(0, 0)).is_err() && Catan.edge(usize::MAX).is_err());
    assert_eq!(Cell::<Catan>::new(19), None);
    for (q, r) in [(i32::MAX, i32::MAX), (i32::MIN, i32::MIN), (i32::MAX, i32::MIN), (1 << 16, 0)] {
        assert!(OddQ::<10>.cell(Axial::new(q, r)).is_err() && board("odd-r:9").cell(Axial::new(q, r)).is_err());
    }
}

#[test]
fn cells_at_the_ends_of_the_coordinate_range_work() {
    for (q, r) in [(i32::MAX - 1, i32::MAX), (i32::MIN, i32::MIN), (i32::MIN, i32::MAX)] {
        let cells = [Axial::new(q, r), Axial::new(q + 1, r)];
        let board = DynBoard::from_cells(cells).unwrap();
        assert!(board.cells().map(|cell| board.coord(cell)).eq(cells.map(Into::into)));
        assert_eq!((CellSet::full(&board).edges().len(), board.vertices().len()), (11, 10));
    }
}

#[test]
fn specs_read_as_people_type_them() {
    for (typed, spec) in [
        (" Square : 9 X 13 ", "square:9x13"),
        ("odd-q:4×4", "odd-q:4"),
        ("CATAN-6", "catan-6"),
        ("catan6", "catan-6"),
        ("odd_r:19*3", "odd-r:19x3"),
        ("catan + Torus", "hexagon:2+torus"),
    ] {
        assert_eq!(board(typed).spec(), spec);
    }
    assert_eq!(board("swamp"), board("hexagon:2"));
    assert_eq!(DynBoard::from_cells(board("odd-r:5x4").shape().cells()).unwrap(), board("odd-r:5x4"));
    assert!(board("square:3") != board("rhombus:3") && board("square:3") != board("square:3+torus"));
}

#[test]
fn bad_shapes_say_why() {
    let error = |spec: &str| spec.parse::<Shape>().unwrap_err();
    for spec in ["", "squares:3", "catan-7"] {
        assert_eq!(error(spec), ShapeError::Unknown(spec.into()));
    }
    for spec in ["square", "square:", "square:3x", "square:-3", "square:+3", "square:3x4x5", "hexagon:2x2", "catan:2"] {
        assert!(matches!(error(spec), ShapeError::Size { .. }), "{spec}");
    }
    for spec in ["square:0", "rhombus:5x0", "triangle:0"] {
        assert_eq!(error(spec), ShapeError::Empty(spec.into()));
    }
    for spec in ["square:2049x2048", "hexagon:1182", "triangle:2896", "odd-r:4294967295", "square:99999999999999999999"]
    {
        assert_eq!(error(spec), ShapeError::TooLarge(spec.into()));
    }
    for spec in ["square:2x9", "hexagon:0", "triangle:5", "odd-r:4", "catan-6"] {
        assert_eq!(error(&format!("{spec}+torus")), ShapeError::Unwrappable(spec.into()));
    }
    assert!("square:3+torus+torus".parse::<Shape>().is_err());
    assert_eq!(Shape::square(2048, 2048).unwrap().cell_count(), Shape::MAX_CELLS);

    assert!(matches!(Shape::from_cells(None::<Axial>), Err(ShapeError::Empty(_))));
    assert!(matches!(Shape::from_cells((0..).map(|q| Axial::new(q, 0))), Err(ShapeError::TooLarge(_))));
    let far = [ColRow::new(i32::MIN, i32::MIN), ColRow::new(i32::MAX, i32::MAX)];
    assert_eq!(Shape::from_cells(far), Err(ShapeError::Scattered { width: 1 << 32, height: 1 << 32 }));
    let mixed = [Axial::default().into(), bitlattice::lattice::Coord::from(ColRow::default())];
    assert_eq!(Shape::from_cells(mixed), Err(ShapeError::MixedLattices(mixed[1])));
}

#[test]
#[should_panic(expected = "cell 0 belongs to a board of another shape than square:4x3")]
fn an_id_of_another_shape_is_caught() {
    _ = board("square:4x3").neighbours(board("square:3x4").cell(0).unwrap());
}

#[test]
#[should_panic(expected = "is not a direction of the hex lattice")]
fn a_direction_of_the_other_lattice_is_caught() {
    _ = CellSet::full(&Catan).shift(SquareSide::N);
}

#[test]
#[should_panic(expected = "is not an offset of the hex lattice")]
fn an_offset_of_the_other_lattice_is_caught() {
    Catan.offset(Catan.cell(0).unwrap(), ColRow::new(1, 0));
}

#[test]
fn directions_turn_both_ways() {
    assert_eq!(
        [HexSide::NE.rotated(-1), HexSide::NW.rotated(7), HexSide::E.opposite()],
        [HexSide::NW, HexSide::NE, HexSide::W]
    );
    assert_eq!(SquareCorner::NW.rotated(i32::MIN + 1), SquareCorner::NE);
}

#[test]
fn maps_hold_a_value_for_each_id() {
    let mut map = EdgeMap::from_fn(&Catan, |edge| edge.index() as u8);
    let copy = map;
    map[Catan.edge(70).unwrap()] = 1;
    assert_eq!(indices(map.select(|&value| value == 1).iter()), [1, 70]);
    assert!(copy.iter().all(|(edge, &value)| edge.index() == usize::from(value)));
    assert_eq!(EdgeMap::from_slice(&Catan, map.values()), Ok(map));
    let error = CellMap::from_slice(&board("square:2"), &[0; 5]).unwrap_err();
    assert_eq!((error.expected, error.found), (4, 5));
    assert_eq!(format!("{:?}", CellMap::from_fn(&Square::<2>, |cell| 5 * cell.index())), "\n 0   5\n10  15\n");
}
