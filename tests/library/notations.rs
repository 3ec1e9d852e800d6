//! The names that other programs use.

use bitlattice::board::{Cells, Edges, built_in_specs};
use bitlattice::notation::{Name, NameError};
use bitlattice::prelude::*;
use bitlattice_support::name_checks;
use proptest::prelude::*;

use crate::{board, seeded};

fn named(notation: Notation, spec: &str, text: &str) -> Result<(i32, i32), NameError> {
    let board = board(spec);
    notation.on(&board).unwrap().cell(text).map(|cell| board.coord(cell).pair())
}

#[test]
fn every_name_round_trips_on_every_built_in_shape_and_at_each_limit() {
    for spec in built_in_specs() {
        assert!(name_checks::round_trips(&board(spec)) >= 2, "{spec}");
    }
    let limits = [("square:25x3", 3), ("square:26", 2), ("square:3x52", 2), ("square:53", 1), ("rhombus:26x2", 3)];
    let more = [
        ("rhombus:27x2", 2),
        ("triangle:26", 3),
        ("triangle:27", 2),
        ("hexagon:12", 3),
        ("hexagon:13", 2),
        ("odd-r:4", 2),
    ];
    for (spec, fitting) in limits.into_iter().chain(more).chain([("hexagon:2", 5), ("catan-6", 3)]) {
        assert_eq!(name_checks::round_trips(&board(spec)), fitting, "{spec}");
    }
}

#[test]
fn known_points() {
    use Notation::*;
    for (notation, spec, text, at) in [
        (Gtp, "square:9", "J1", (8, 8)),
        (Gtp, "square:25x3", "z3", (24, 0)),
        (Sgf, "square:9x13", "am", (0, 12)),
        (Sgf, "square:52", "Az", (26, 25)),
        (Fuego, "square:9", "21", (0, 8)),
        (Fuego, "square:25", "27", (0, 24)),
        (Hex, "rhombus:11", "I2", (8, 1)),
        (Havannah, "hexagon:3", "a1", (0, -3)),
        (Havannah, "hexagon:3", "g7", (0, 3)),
        (Havannah, "hexagon:3", "a4", (-3, 0)),
        (Axial, "catan", "(-1, 2)", (-1, 2)),
        (Matrix, "catan", "-1 0", (-1, 1)),
        (Jsettlers, "catan", "0xbb", (2, 0)),
        (Jsettlers, "catan-6", "0x11", (-3, 0)),
    ] {
        assert_eq!(named(notation, spec, text), Ok(at), "{text}");
    }
}

#[test]
fn bad_text_is_quoted_with_the_reason() {
    for text in ["I5", "A1x", "A0", "A01", "A+1", "A 1", "1A", "", "é1", "A99999999999", "pass"] {
        assert!(matches!(named(Notation::Gtp, "square:9", text), Err(NameError::Malformed { .. })), "{text}");
    }
    let message = |text| named(Notation::Gtp, "square:9", text).unwrap_err().to_string();
    assert_eq!(message("K1"), "\"K1\" names no cell of square:9 in gtp notation");
    assert!(message("I5").starts_with("\"I5\" is not in gtp notation: write a letter other than I"));
    assert!(matches!(named(Notation::Sgf, "square:19", "AA"), Err(NameError::OffBoard { .. })));
    assert!(matches!(named(Notation::Axial, "catan", "[4294967296, 0]"), Err(NameError::OffBoard { .. })));
    assert!(matches!(Notation::Axial.on(&Catan).unwrap().edge("[0, 0]"), Err(NameError::NotCovered { .. })));
}

#[test]
fn names_line_up_in_columns() {
    assert_eq!(format!("{:>4}|{:<3}|", Name::Point('C', 1), Name::Number(7)), "  C1|7  |");
}

#[test]
fn passes() {
    let read = |notation: Notation, spec, text| {
        notation.on(&board(spec)).unwrap().cell_or_pass(text).map(|cell| cell.map(Id::index))
    };
    for (notation, text) in
        [(Notation::Gtp, " PASS "), (Notation::Sgf, ""), (Notation::Sgf, "tt"), (Notation::Fuego, "422")]
    {
        assert_eq!(read(notation, "square:19", text), Ok(None));
    }
    assert_eq!(read(Notation::Sgf, "square:20", "tt"), Ok(Some(399)));
    assert!(read(Notation::Sgf, "square:20x9", "tt").is_err());
}

#[test]
fn catan_programs_numbers() {
    fn numbers<K: Kind>(notation: Notation) -> Vec<u32> {
        let names = notation.on(&Catan).unwrap();
        Catan.ids::<K>().map(|id| names.name(id).unwrap().to_string().parse().unwrap()).collect()
    }
    assert_eq!(
        numbers::<Cells>(Notation::Catanatron),
        [15, 16, 17, 14, 5, 6, 18, 13, 4, 0, 1, 7, 12, 3, 2, 8, 11, 10, 9]
    );
    let nodes = "45 48 50 47 46 49 51 43 19 22 52 44 21 20 23 53 40 16 0 6 24 42 18 5 1 7 25 41 17 4 2 8 26 39 15 3 9 27 \
                 38 14 12 10 28 37 13 11 29 36 34 32 30 35 33 31";
    assert!(
        nodes
            .split(' ')
            .map(|node| node.parse::<u32>().unwrap())
            .eq(numbers::<bitlattice::board::Vertices>(Notation::Catanatron))
    );
    assert_eq!(Notation::Catanatron.on(&Catan).unwrap().edge("(47, 45)"), Ok(Catan.edge(0).unwrap()));

    // Some of the ports of JSettlers: the edge, its nodes, and where it lies.
    for (spec, code, nodes, (q, r), side) in [
        ("catan", 0x5a, [0x5a, 0x6b], (1, -2), HexSide::NE),
        ("catan", 0xcc, [0xcd, 0xdc], (2, 0), HexSide::E),
        ("catan-6", 0xa3, [0xb4, 0xa3], (-2, 3), HexSide::SE),
        ("catan-6", 0x00, [0x01, 0x10], (-3, 0), HexSide::W),
    ] {
        let board = board(spec);
        let (names, edge) =
            (Notation::Jsettlers.on(&board).unwrap(), board.edge_at(board.cell(Axial::new(q, r)).unwrap(), side));
        assert_eq!(names.name(edge), Some(Name::Number(code)));
        assert_eq!(board.ends(edge).map(|end| names.name(end).unwrap()), nodes.map(Name::Number));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_a_name_or_an_error(text in r"[ \[(]?[-+a-kI0-9é]{0,3}[, ]?-?[0-9]{0,2}[\]) ]?") {
        for board in ["square:9x13", "rhombus:5", "catan"].map(board) {
            for names in Notation::ALL.into_iter().filter_map(|notation| notation.on(&board).ok()) {
                name_checks::any_text::<Cells>(&names, &text);
                name_checks::any_text::<Edges>(&names, &text);
            }
        }
    }
}
