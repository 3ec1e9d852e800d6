//! Position text.

use bitlattice::notation::{BadLabel, ParseError, PositionText, Problem};
use bitlattice::prelude::*;
use bitlattice_support::{checks::labels, rng};
use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{any_shape, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn text_reads_as_a_plain_reader_reads_it(shape in any_shape(), seed: u64) {
        let ((board, oracle), rng) = (shape.build(), &mut rng(seed));
        let (text, mut position) = (PositionText::new(&board), Position::empty(&board));
        for _ in 0..12 {
            let alphabet = &b".XO0A9Z"[..rng.random_range(1..=7)];
            let cells: Vec<u8> = board.cells().map(|_| *alphabet.choose(rng).unwrap()).collect();
            let mut line: Vec<char> = oracle.text(&cells).chars().collect();
            prop_assert_eq!(Position::parse(&board, &String::from_iter(&line)).unwrap().to_string(), oracle.text(&cells));

            if rng.random() {
                line.retain(|&character| character != '/');
            }
            for _ in 0..rng.random_range(0..3) {
                let (place, new) = (rng.random_range(0..line.len()), *['/', ' ', '\t', 'x', 'q', '{', '@', 'é'].choose(rng).unwrap());
                if rng.random() { line.insert(place, new) } else { line[place] = new }
            }
            let line = String::from_iter(line);
            let read = text.read(line.as_bytes(), &mut position).is_ok_and(|found| found);
            prop_assert_eq!(read.then(|| labels(&position)), oracle.read(&line), "{}", line);
        }
    }
}

#[test]
fn spacing_case_and_slashes_make_no_difference() {
    let clean: Position<Square<3>> = "X.O/.X./O..".parse().unwrap();
    for typed in ["x.o.x.o..", "\u{feff}X . O / . X .\t/ O . .\r\n", "X.O/.X.O../"] {
        assert_eq!(typed.parse(), Ok(clean.clone()), "{typed:?}");
    }
}

#[test]
fn errors_give_the_column_and_the_cause() {
    let slash = |row, found| Problem::Slash { row, found, expected: 3 };
    let count = |found| Problem::Count { found, expected: 9 };
    for (text, column, problem) in [
        ("X.O/.é./O..", 6, Problem::Label(BadLabel('é'))),
        ("X.O/.X/.O..", 7, slash(2, 2)),
        ("/X.O/.X./O..", 1, slash(1, 0)),
        ("X.O//.X./O..", 5, slash(2, 0)),
        ("X.O/.X./O.", 11, count(8)),
        ("X.O/.X./O../XX/X", 13, count(12)),
        ("", 1, count(0)),
        ("X.O/.X./O..\rX.O/.X./O..", 12, Problem::CarriageReturn),
    ] {
        assert_eq!(text.parse::<Position<Square<3>>>(), Err(ParseError { column, problem }), "{text:?}");
    }
    assert!("X.O/.X./O..//".parse::<Position<Square<3>>>().is_err());
}

#[test]
fn a_comment_cannot_swallow_a_file_of_carriage_returns() {
    let read = PositionText::new(&Square::<2>).read(b"# old\rXX/..\r", &mut Position::empty(&Square));
    assert_eq!(read, Err(ParseError { column: 6, problem: Problem::CarriageReturn }));
}

#[test]
#[should_panic(expected = "different shapes")]
fn a_set_of_another_shape_cannot_empty_cells() {
    _ = Position::empty(&crate::board("square:3")).fill(&CellSet::empty(&crate::board("catan")), '.');
}

#[test]
fn filling_replaces_labels() {
    let mut position = Position::empty(&Square::<2>);
    position.fill(&CellSet::FULL, 'a').unwrap();
    position.fill(&CellSet::from_indices(&[0, 1]), '7').unwrap();
    position.fill(&CellSet::from_indices(&[1, 2, 3]), '.').unwrap();
    assert_eq!(position.fill(&CellSet::FULL, '?'), Err(BadLabel('?')));
    assert_eq!(position, "7./..".parse().unwrap());
    assert_eq!(position.labels().map(|(label, _)| label).collect::<String>(), "7");
    assert_eq!(format!("{position:?}"), "\n7 .\n. .\n");
}
