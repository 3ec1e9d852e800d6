//! A crate outside the workspace compiles its own boards.

use std::process::Command;

use bitlattice::build::{self, BuildError};

#[test]
fn a_users_build_script_makes_const_boards() {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/own_board/Cargo.toml");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "run",
        "--quiet",
        "--locked",
        "--manifest-path",
        manifest,
        "--target-dir",
        env!("CARGO_TARGET_TMPDIR"),
    ]);
    let output = cargo.output().unwrap();
    let printed = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(printed, ["121 cells, 12 symmetries, 5 first steps, 0 bytes\n", ""]);
}

#[test]
fn a_bad_name_or_a_large_shape_is_refused() {
    assert_eq!(build::board("my board", "catan".parse().unwrap()), Err(BuildError::Name("my board".into())));
    assert_eq!(build::board("Big", "square:129".parse().unwrap()), Err(BuildError::TooLarge("square:129".into())));
}
