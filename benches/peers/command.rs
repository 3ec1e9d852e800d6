//! The built command, beside `cat` moving the same bytes through a pipe. An item is a byte, or for start-up a run.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::contest::{Contest, Job};
use crate::program::{ours, pipe};

/// About how much text each run moves.
const BYTES: usize = 32 << 20;

pub fn run(contest: &mut Contest) {
    let folder = tempfile::tempdir().unwrap();
    let file = &folder.path().join("boards.txt");
    for (spec, fill, rule) in [
        ("catan", "--bag R=4", "RR"),
        ("square:19", "--weights X=1,O=1,.=2", "XO"),
        ("square:200", "--density 0.3", "XX"),
    ] {
        let one_board = format!("generate {spec} {fill} --seed 1");
        let count = BYTES / ours(&one_board, 1).output().unwrap().stdout.len();
        let (generate, check) =
            (format!("{one_board} --count {count}"), format!("check {spec} --apart {rule} --quiet"));
        pipe([ours(&generate, 1)], File::create(file).unwrap());
        let last_line = ours(&check, 1).arg(file).output().unwrap().stdout;
        assert!(last_line.ends_with(format!(" of {count} boards pass\n").as_bytes()));

        let bytes = fs::metadata(file).unwrap().len() as usize;
        let peer = (bytes, || pipe([cat(file), Command::new("cat")], Stdio::null()));
        let job = Job { name: &format!("command: generate {spec}, a byte"), peer: "cat", target: 0.5 };
        contest.time(job, (bytes, || pipe([ours(&generate, 1), Command::new("cat")], Stdio::null())), peer);
        let job = Job { name: &format!("command: check {spec}, a byte"), ..job };
        contest.time(job, (bytes, || pipe([cat(file), ours(&check, 1)], Stdio::null())), peer);
    }

    // With no pipe, which would be the limit, and for long enough that start-up is not.
    let (generate, bytes) = ("generate square:19 --weights X=1,O=1,.=1 --seed 1 --count 524288", 380 << 19);
    let on = |threads| (bytes, move || pipe([ours(generate, threads)], Stdio::null()));
    let job = Job { name: "command: generate square:19 on two threads, a byte", peer: "one thread", target: 1.8 };
    contest.time(job, on(2), on(1));

    let generate = "generate catan --bag R=4 --seed 1";
    pipe([ours(generate, 1)], File::create(file).unwrap());
    let job = Job { name: "command: start-up for one board, to be under 5 ms", peer: "cat", target: f64::NAN };
    contest.time(job, (1, || pipe([ours(generate, 0)], Stdio::null())), (1, || pipe([cat(file)], Stdio::null())));
}

fn cat(file: &Path) -> Command {
    let mut command = Command::new("cat");
    command.arg(file);
    command
}
