//! Every `--help` ends with an example, which works when it is pasted into a shell.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

/// Runs a line of bash in an empty folder, and gives what it prints.
fn shell(line: &str) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_bitlattice")).parent().unwrap();
    let path = format!("{0}:{0}/examples:{1}", programs.display(), env::var("PATH").unwrap());
    let (folder, mut bash) = (tempfile::tempdir().unwrap(), Command::new("bash"));
    bash.args(["-o", "pipefail", "-c", line]).env("PATH", path).current_dir(&folder).stdin(Stdio::null());
    let output = bash.output().unwrap();
    let err = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !err.contains("error"), "{line}: {err}");
    String::from_utf8(output.stdout).unwrap()
}

/// Runs the examples of a command and of all below it, and gives what they print.
pub fn run_examples(command: &str) -> Vec<String> {
    let help = shell(&format!("{command} --help"));
    let (_, example) = help.split_once("\nExample: ").unwrap_or_else(|| panic!("{command} has no example"));
    assert!(example.contains(command) && example.lines().count() == 1, "{command}: {example}");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line[2..].split(' ').next()).filter(|&name| !matches!(name, "" | "help"));
    let below = names.flat_map(|name| run_examples(&format!("{command} {name}")));
    [shell(example)].into_iter().chain(below).collect()
}

#[test]
fn every_command_has_an_example_that_runs() {
    assert_eq!(run_examples("bitlattice").len(), 16);
}
