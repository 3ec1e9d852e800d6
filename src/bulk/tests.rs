//! Every instruction set gives the same bytes. Those of the fast paths are the oracle's.

use std::{format, string::String, vec, vec::Vec};

use bitlattice_support::oracle::Oracle;

use super::sliced::Graph;
use super::surveyor::Surveyor;
use super::{Checker, Survey, Writer};
use crate::bits::lanes::forced::on_every_level;
use crate::notation::PositionText;
use crate::prelude::*;

/// The text of some boards and of all that is computed from them, on this thread.
fn transcript(spec: &str, fill: &Fill, rule: &str) -> String {
    let board: DynBoard = spec.parse().unwrap();
    let sampler = Sampler::new(board.clone(), fill.clone()).unwrap().apart(rule.parse().unwrap()).unwrap().seed(3);
    let (mut text, group) = (String::new(), Symmetries::new(&board));
    for measure in ["apart=XO", "crossing=X", "clusters=X", "largest=X", "go-legal"] {
        text += &format!("{:?}\n", Surveyor::new(&sampler).survey(&measure.parse().unwrap(), 500..530));
    }
    sampler.for_each(505..520, |position| {
        let line = format!("{position}");
        assert_eq!(Position::parse(&board, &line.to_lowercase()).as_ref(), Ok(position));
        let (cells, top, bottom) = (position.cells('X'), board.side(BoardSide::Top), board.side(BoardSide::Bottom));
        let ([least], _) = group.canonical([&cells]);
        text += &format!("{:?}", cells.component_map().0.values());
        let sets = [least, cells.border(), top.reach(&cells, 3), cells.edges().vertices().cells()];
        text += &format!("{line} {} {:?}\n", cells.joins(&top, &bottom), sets.map(|set| set.words));
    });
    text
}

#[test]
fn every_instruction_set_gives_the_same_bytes() {
    let fills = [
        (Fill::density(0.5), "AB"),
        (Fill::weights([('X', 0.6), ('O', 0.1), ('.', 0.3)]), "AB"),
        (Fill::bag([('X', 9), ('O', 5)]), "OO"),
    ];
    for spec in ["catan", "rhombus:11", "odd-q:14", "square:19", "square:25", "hexagon:20", "square:70"] {
        for (fill, rule) in &fills {
            let results = on_every_level(|| transcript(spec, fill.as_ref().unwrap(), rule));
            assert_eq!(results[0].0, "portable code");
            for (name, text) in &results {
                assert!(*text == results[0].1, "{name} differs on {spec} under {fill:?}");
            }
        }
    }
}

/// A sampler, and the labels of some of its boards, read cell by cell.
fn boards(spec: &str, weights: &[(char, f64)], range: core::ops::Range<u64>) -> (Sampler<DynBoard>, Vec<Vec<u8>>) {
    let sampler = Sampler::new(spec.parse().unwrap(), Fill::weights(weights.iter().copied()).unwrap()).unwrap();
    let labels = |position: Position<DynBoard>| position.board().cells().map(|cell| position.get(cell) as u8).collect();
    let boards = sampler.boards(range).map(labels).collect();
    (sampler, boards)
}

const TEXT_BOARDS: [(&str, u64); 6] =
    [("square:1", 700), ("square:1x2", 700), ("catan", 700), ("odd-q:9x8", 100), ("square:70", 3), ("hexagon:37", 3)];

#[test]
fn every_instruction_set_writes_the_oracles_text() {
    for (spec, count) in TEXT_BOARDS {
        let oracle = Oracle::from_spec(spec);
        for labels in [".", "X.", "OX", "09AMNOPXZ."] {
            let weights: Vec<_> = labels.chars().map(|label| (label, 1.0)).collect();
            let (sampler, boards) = boards(spec, &weights, 477..477 + count);
            let lines: String = boards.iter().map(|board| oracle.text(board) + "\n").collect();
            let text = PositionText::new(&sampler.board);
            let write = |mut writer: Writer<'_, DynBoard>| {
                let mut out = Vec::new();
                [477..478, 478..478, 478..477 + count].into_iter().for_each(|range| writer.write(range, &mut out));
                out
            };
            let both = || (write(Writer::lines(&sampler, &text)), write(Writer::cells(&sampler, &text)));
            for (name, written) in on_every_level(both) {
                assert!(written == (lines.clone().into_bytes(), boards.concat()), "{name}, {spec}, {labels}");
            }
        }
    }
}

#[test]
fn every_instruction_set_finds_the_oracles_clashes() {
    let pairs = [(b'X', b'X'), (b'0', b'Z'), (b'A', b'.')];
    let stylings: [fn(usize, String) -> String; 5] = [
        |_, line| line,
        |_, line| line.to_lowercase().replace('/', "") + "\r",
        |number, line| line.replace('.', [". ", "\t.", "."][number % 3]),
        |number, line| {
            [line.replace('/', ""), format!("\u{feff}{line} "), line.clone(), line + "/"][number % 4].clone()
        },
        // Comments, and runs of blank lines, that are as long as a board.
        |number, line| [format!("#{}", &line[1..]), "\n".repeat(line.len()), line.clone(), line][number % 4].clone(),
    ];
    for (spec, count) in TEXT_BOARDS {
        let (oracle, board) = (Oracle::from_spec(spec), spec.parse::<DynBoard>().unwrap());
        let rare = 0.3 / board.cells().len() as f64;
        let weights = [('X', rare.sqrt()), ('0', 0.1), ('Z', rare), ('A', rare), ('9', 0.3), ('.', 0.6)];
        let (checker, (_, boards)) =
            (Checker::new(&board, "XX,0Z,A.".parse().unwrap()), boards(spec, &weights, 0..count));
        for style in stylings {
            let text: String = (0..).zip(&boards).map(|(n, board)| style(n, oracle.text(board)) + "\n").collect();
            let read: Vec<_> = (0..).zip(text.lines()).filter_map(|(n, line)| Some((n, oracle.read(line)?))).collect();
            let clash = |(line, labels): &(usize, Vec<u8>)| {
                oracle.first_clash(labels, &pairs).map(|(a, b)| (*line, [a, b], [labels[a].into(), labels[b].into()]))
            };
            let expected: Vec<_> = read.iter().filter_map(clash).collect();
            let check = || {
                let mut found = Vec::new();
                let tally =
                    checker.report(text.as_bytes(), |clash| found.push((clash.line, clash.cells, clash.labels)));
                assert_eq!(tally, checker.count(text.as_bytes()));
                (tally.map(|tally| (tally.boards as usize, tally.failed as usize)), found)
            };
            for (name, found) in on_every_level(check) {
                assert_eq!(found, (Ok((read.len(), expected.len())), expected.clone()), "{name}, {spec}");
            }
        }
    }
}

#[test]
fn any_byte_among_many_lines_is_judged_as_on_a_line_alone() {
    for (spec, lines) in [("square:2", 80), ("square:2x2049", 1)] {
        let board: DynBoard = spec.parse().unwrap();
        let (checker, reader) = (Checker::new(&board, "XX".parse().unwrap()), PositionText::new(&board));
        let (tidy, oracle) = (format!("{}\n", Position::empty(&board)), Oracle::from_spec(spec));
        for (byte, column) in (0..=u8::MAX).filter(|&byte| byte != b'\n').flat_map(|byte| [(byte, 1), (byte, 2)]) {
            for indent in ["", " "] {
                let mut line = format!("{indent}{tidy}").into_bytes();
                line[indent.len() + column] = byte;
                let alone = reader.read(&line, &mut Position::empty(&board));
                assert_eq!(alone.is_ok(), oracle.read(&String::from_utf8_lossy(&line)).is_some());
                let text = [tidy.repeat(lines).as_bytes(), &line, tidy.repeat(2).as_bytes()].concat();
                for (name, tally) in on_every_level(|| checker.count(&text)) {
                    let found = tally.map(|tally| tally.boards as usize).map_err(|bad| (bad.line, bad.error));
                    assert_eq!(found, alone.map(|_| lines + 3).map_err(|error| (lines, error)), "{name}, byte {byte}");
                }
            }
        }
    }
}

#[test]
fn every_instruction_set_measures_stacks_and_seams_as_the_oracle_does() {
    for spec in ["square:65", "hexagon:37", "rhombus:9+torus", "rhombus:5x12+torus", "square:7x5+torus"] {
        let oracle = Oracle::from_spec(spec);
        for weights in [[('X', 0.59), ('O', 0.001), ('.', 0.4)], [('X', 0.9), ('O', 0.0), ('.', 0.1)]] {
            let (sampler, boards) = boards(spec, &weights, 502..514);
            let values = |board: &Vec<u8>| {
                let apart = oracle.first_clash(board, &[(b'O', b'.')]).is_none();
                let [clusters, largest] = [oracle.clusters(board, b'X'), oracle.largest(board, b'X')];
                vec![
                    apart.into(),
                    oracle.go_legal(board).into(),
                    clusters,
                    largest,
                    oracle.crossing(board, b'X').into(),
                ]
            };
            let (values, graph): (Vec<_>, _) = (boards.iter().map(values).collect(), Graph::new(&sampler.board));
            let measures = ["apart=O.", "go-legal", "clusters=X", "largest=X", "crossing=X"];
            for (place, measure) in measures[..5 - usize::from(oracle.torus)].iter().enumerate() {
                let expected: Survey = values.iter().map(|values| Survey::of_one(values[place] as u64)).sum();
                let survey =
                    |graph| Surveyor::new(&sampler).stacking(graph).survey(&measure.parse().unwrap(), 502..514);
                for (name, found) in on_every_level(|| [survey(None), survey(Some(&graph))]) {
                    assert_eq!(found, [expected; 2], "{name}, {spec}, {measure}");
                }
            }
        }
    }
}
