//! Runs the built command.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The command, as `cargo build --release` makes it.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    assert!(
        Command::new(env!("CARGO"))
            .args(["build", "--quiet", "--release", "--package", "bitlattice"])
            .status()
            .unwrap()
            .success()
    );
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("../release/bitlattice")
});

/// The command, on so many threads, or on all cores for 0.
pub fn ours(line: &str, threads: usize) -> Command {
    let mut command = Command::new(&*PROGRAM);
    command.args(line.split(' ')).env("RAYON_NUM_THREADS", threads.to_string()).stderr(Stdio::null());
    command
}

/// Runs commands to their ends, with a pipe from each to the next.
pub fn pipe<const N: usize>(commands: [Command; N], output: impl Into<Stdio>) {
    let (mut children, mut input, mut output) = (Vec::new(), None, Some(output.into()));
    for (number, mut command) in (1..).zip(commands) {
        command.stdin(input.take().map_or_else(Stdio::null, Stdio::from));
        children.push(command.stdout(output.take_if(|_| number == N).unwrap_or_else(Stdio::piped)).spawn().unwrap());
        input = children[number - 1].stdout.take();
    }
    // `check` exits with 1 when a board fails.
    children.iter_mut().for_each(|child| assert!(matches!(child.wait().unwrap().code(), Some(0 | 1))));
}
