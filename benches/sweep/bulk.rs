//! Work on many boards at once: what the command's `generate`, `check` and `survey` spend their time in.

use std::hint::black_box;

use bitlattice::bulk::{Checker, Writer};
use bitlattice::{notation::PositionText, prelude::*};

use crate::clock::Timer;
use crate::fills::{self, FILLS};

pub fn run(timer: &mut Timer<'_>, board: &DynBoard) {
    let cells = board.cells().len();
    let labels = |count| "XO012345".chars().take(count);
    let weights = |count| Fill::weights(labels(count).chain(['.']).map(|label| (label, 1.0)));
    let bag = |count| Fill::bag(labels(count).map(|label| (label, cells / (count + 1))));
    let fills = [
        (["draw 1 label", "write 1 label", "check 1 label"], Fill::density(0.3)),
        (["draw 2 labels", "write 2 labels", "check 2 labels"], weights(2)),
        (["draw 8 labels", "write 8 labels", "check 8 labels"], weights(8)),
        (["draw a bag of 2", "", ""], bag(2)),
        (["draw a bag of 8", "", ""], bag(8)),
    ];
    for (names, fill) in fills {
        text(timer, names, board, &Sampler::new(board.clone(), fill.unwrap()).unwrap());
    }

    let measures = [
        ("survey apart", Measure::Apart("XX".parse().unwrap())),
        ("survey crossing", Measure::Crossing('X')),
        ("survey clusters", Measure::Clusters('X')),
        ("survey largest", Measure::Largest('X')),
        ("survey go-legal", Measure::GoLegal),
    ];
    for (fill, density) in FILLS.into_iter().filter_map(|fill| Some((fill, fills::density(board, fill)?))) {
        let sampler = Sampler::new(board.clone(), Fill::density(density).unwrap()).unwrap();
        let boards = if cells <= 1 << 17 { 2048 } else { 4 };
        timer.fill = fill;
        for (name, measure) in measures.iter().filter(|(_, measure)| measure.check(board).is_ok()) {
            timer.batch(name, boards, &mut || _ = black_box(sampler.survey(measure, 0..boards as u64)));
        }
    }
}

fn text(timer: &mut Timer<'_>, [draw, write, check]: [&'static str; 3], board: &DynBoard, sampler: &Sampler<DynBoard>) {
    let boards = (1_usize << 16).div_ceil(board.cells().len()).next_multiple_of(sampler.block_len());
    timer.batch(draw, boards, &mut || sampler.for_each(0..boards as u64, |position| _ = black_box(position)));
    if !write.is_empty() {
        let (format, checker) = (PositionText::new(board), Checker::new(board, "XX".parse().unwrap()));
        let (mut writer, mut text) = (Writer::lines(sampler, &format), Vec::new());
        let mut write_next = |text: &mut Vec<u8>, first: u64| {
            text.clear();
            writer.write(first..first + boards as u64, text);
        };
        write_next(&mut text, 0);
        timer.batch(check, boards, &mut || _ = black_box(checker.count(&text).unwrap()));
        let mut firsts = (1..).map(|piece| piece * boards as u64);
        timer.batch(write, boards, &mut || write_next(&mut text, firsts.next().unwrap()));
    }
}
