use std::fs;
use std::io::{Read, Write};
use std::process::Command;

use bitlattice::prelude::*;

use crate::{command, run, run_with};

#[test]
fn boards_are_the_librarys_for_any_threads_and_ranges() {
    let sampler =
        Sampler::new(Catan, Fill::bag([('R', 4)]).unwrap()).unwrap().apart("RR".parse().unwrap()).unwrap().seed(9);
    let expected =
        |first, last| sampler.boards(first..=last).map(|position| format!("{position}\n")).collect::<String>();
    let generate = |flags: &str| run(&format!("generate catan --bag r=4 --apart rr --seed 9 {flags}"));
    for threads in [1, 2, 5] {
        assert!(generate(&format!("--first 3 --count 70000 --threads {threads}")) == expected(3, 70_002));
    }
    assert_eq!(generate("--first 18446744073709551614 --count 2"), expected(u64::MAX - 1, u64::MAX));
    assert_eq!(generate("--count 0"), "");
}

#[test]
fn a_fresh_seed_is_printed_and_repeats_the_run() {
    let first = run_with("generate square:9 --density 0.5", b"");
    let seed = first.err.strip_prefix("seed ").unwrap().trim();
    assert_eq!(run(&format!("generate square:9 --density 0.5 --seed {seed}")), first.out);
    assert_ne!(run("generate square:9 --density 0.5"), first.out);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command("generate square:19 --density 0.5 --seed 1 --count 1000000000000").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn output_replaces_a_file_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.txt");
    let generate = |flags: &str| {
        let mut generate = command(&format!("generate square:2 --density 1 --seed 1 {flags} --output"));
        generate.arg(&path).spawn().unwrap()
    };
    assert!(generate("--count 2").wait().unwrap().success());
    assert_eq!(fs::read_to_string(&path).unwrap(), "XX/XX\nXX/XX\n");

    assert_eq!(generate("--apart XX").wait().unwrap().code(), Some(2));
    let mut endless = generate("--count 1000000000000");
    std::thread::sleep(std::time::Duration::from_millis(100));
    endless.kill().unwrap();
    endless.wait().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "XX/XX\nXX/XX\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_device_is_an_error() {
    let outcome = run_with("generate catan --density 1 --seed 1 --output /dev/full", b"");
    assert!(outcome.code == 2 && outcome.err.starts_with("error: cannot write /dev/full"), "{}", outcome.err);
}

#[test]
fn numpy_reads_the_same_boards_back() {
    let has_numpy = |python: &&str| {
        Command::new(python).args(["-c", "import numpy"]).output().is_ok_and(|run| run.status.success())
    };
    let Some(python) = ["python3", "/usr/bin/python3"].into_iter().find(has_numpy) else {
        assert!(std::env::var_os("CI").is_none(), "CI needs numpy");
        return writeln!(std::io::stderr(), "skipped reading with numpy: it is not installed").unwrap();
    };
    let folder = tempfile::tempdir().unwrap();
    let (path, flags) =
        (folder.path().join("boards.npy"), "generate catan --weights X=1,7=1,.=1 --seed 3 --count 20000");
    assert!(command(&format!("{flags} --format npy --output")).arg(&path).status().unwrap().success());
    let script = "import numpy, sys; a = numpy.load(sys.argv[1]); print(a.dtype, a.shape); [print(bytes(row).decode()) for row in a]";
    let printed = Command::new(python).args(["-c", script]).arg(&path).output().unwrap().stdout;
    assert!(printed == format!("uint8 (20000, 19)\n{}", run(flags).replace('/', "")).into_bytes());
}
