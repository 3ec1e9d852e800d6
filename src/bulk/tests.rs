//! Every instruction set gives the same bytes. The integration tests hold the best one against the oracle.

use std::{format, string::String};

use super::survey::Surveyor;
use crate::bits::lanes::forced::on_every_level;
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
        text += &format!("{:?}", cells.labels().0.values());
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
