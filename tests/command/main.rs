//! The `bitlattice` command, run as users run it.

mod catan;
mod catan_pictures;
mod check;
mod draw;
mod engines;
mod generate;
#[cfg(unix)]
mod help;
mod input;
mod manual;
mod survey;
mod swamp;
mod tables;

use std::io::Write;
use std::process::{Command, Stdio};

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bitlattice"));
    command.args(line.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_with(line: &str, input: &[u8]) -> Outcome {
    feed(command(line), input)
}

fn feed(mut command: Command, input: &[u8]) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may stop reading at an error.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// What a command that succeeds prints.
#[track_caller]
fn run(line: &str) -> String {
    let Outcome { code, out, err } = run_with(line, b"");
    assert_eq!(code, 0, "{err}");
    out
}

#[track_caller]
fn json(line: &str) -> serde_json::Value {
    serde_json::from_str(&run(line)).unwrap()
}

#[test]
fn bad_requests_exit_2_and_name_the_cause() {
    for (line, cause) in [
        ("tables circle:3", "unknown board \"circle:3\": use square:WxH"),
        (
            "tables square:26 --notation gtp",
            "gtp does not fit square:26: it needs squares, in columns and rows from 0 to 24",
        ),
        ("tables catan --notation chess", "unknown notation \"chess\""),
        ("tables square:3x", "write square:WxH"),
        ("generate square:100000 --density 0.5", "at most 4194304 cells"),
        ("generate catan", "--density"),
        ("generate catan --density 0.5 --bag X=1", "cannot be used with"),
        ("generate catan --density -0.1", "not a probability"),
        ("generate catan --density 0,5", "such as 0.5"),
        ("generate catan --weights X=1,O", "\"O\" is not one label"),
        ("generate catan --bag X=1.5", "a whole number"),
        ("generate catan --bag X=20", "--bag: the bag holds 20 and the board has 19 cells"),
        ("generate catan --density 1 --apart XX", "--apart: the rule is impossible"),
        ("catan generate --players 7", "3..=6"),
        ("catan generate --rules reds,blues", "unknown rule \"blues\""),
        ("catan generate --spiral --max-pips 9", "no board meets these rules"),
        ("generate catan --density 1 --apart X", "not a pair"),
        ("generate catan --density 1 --count -1", "--count"),
        ("generate catan --density 1 --threads 0", "from 1 to"),
        ("generate catan --density 1 --first 18446744073709551615 --count 2", "past the last board"),
        ("survey square:5+torus --density 1 --measure crossing=X", "a torus has neither"),
        ("tables square:2+torus", "cannot be a torus"),
        ("generate catan --density 1 --format npy --count 18446744073709551615", "lower --count"),
        ("survey catan --density 1 --measure size", "unknown measure"),
        ("survey catan --density 1 --measure go-legal --count 0", "--count 0"),
        ("draw square:2048 --labels edges", "a picture shows at most 262144"),
        ("draw rhombus:1x9000", "draw it as SVG"),
        ("draw catan --labels gtp", "--labels: gtp does not fit"),
        ("draw catan --labels corners", "cells, edges, vertices, axial"),
        ("draw square:2 X./.?", "the position, column 5: '?' is not a label"),
        ("draw square:2 X.\n.O", "column 3: '\\n' is not a label: write the whole board on one line"),
        ("draw square:2 X…", "an editor has joined three dots"),
        ("draw square:2 X,O,X,O", "nothing between the cells"),
        ("draw square:2 X\u{a0}OXO", "a space from formatted text"),
        ("draw square:2 Cargo.toml", "write - < Cargo.toml"),
        ("draw square:2 -", "standard input has no board to draw"),
        ("completions cmd", "bash"),
        ("swamp generate --ratio 0:0:0", "not a ratio"),
        ("swamp generate --min-share 0.2", "--costs"),
        ("swamp generate --costs 1,1,1/1,1,1/1,1,1 --min-share 0.4", "cannot be met"),
        ("swamp fair --costs 1,2/3", "three animals' costs"),
        ("check catan no-such-file --apart XX", "cannot read no-such-file"),
    ] {
        let Outcome { code, out, err } = run_with(line, b"");
        assert!(code == 2 && out.is_empty() && err.starts_with("error: ") && err.contains(cause), "{line}: {err}");
    }
}

#[test]
fn boards_lists_forms_and_counts() {
    let lines: Vec<_> =
        run("boards").lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for expected in ["catan-6 30 109 80", "square:19 361 760 400", "odd-q:10 100 339 240", "swamp hexagon:2"] {
        assert!(lines.iter().any(|line| line == expected), "{expected}");
    }
}
