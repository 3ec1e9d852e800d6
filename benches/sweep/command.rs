//! The command as a process, on one thread. Its start-up is in each time.

use std::{fs::File, path::Path, process::Stdio};

use bitlattice::prelude::*;

use crate::clock::Timer;
use crate::program::{ours, pipe};

/// Enough that start-up is a small part.
const CELLS_IN_ALL: usize = 1 << 25;

pub fn run(timer: &mut Timer<'_>, board: &DynBoard) {
    let (spec, cells) = (board.spec(), board.cells().len());
    if spec.parse::<DynBoard>().is_err() {
        return;
    }
    let (count, path) = (CELLS_IN_ALL / cells.max(16), Path::new(env!("CARGO_TARGET_TMPDIR")).join("sweep.txt"));
    let boards = format!("{spec} --weights X=1,O=1,.=2 --seed 1 --count {count}");
    if timer.wants("command: check") {
        pipe([ours(&format!("generate {boards}"), 1)], File::create(&path).unwrap());
        timer.batch("command: check", count, &mut || {
            let mut check = ours(&format!("check {spec} --apart XO --quiet"), 1);
            check.arg(&path);
            pipe([check], Stdio::null());
        });
    }
    let mut time = |name, count, line: String| timer.batch(name, count, &mut || pipe([ours(&line, 1)], Stdio::null()));
    time("command: generate", count, format!("generate {boards}"));
    time("command: npy", count, format!("generate {boards} --format npy"));
    time("command: survey", count, format!("survey {boards} --measure go-legal"));
    if cells <= 1 << 16 {
        time("command: tables", 1, format!("tables {spec}"));
        time("command: draw", 1, format!("draw {spec} --format svg"));
    }
}
