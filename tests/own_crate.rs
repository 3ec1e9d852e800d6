//! A crate outside the workspace compiles its own boards.

use std::process::Command;

use bitlattice::build::{self, BuildError};
use bitlattice::{board::built_in_specs, prelude::*};

#[test]
fn a_users_build_script_makes_const_boards_and_other_boards_add_no_bytes() {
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

    // The program names boards of its own, and none that is built in.
    let path = format!("{}/debug/own-board{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let program = std::fs::read(path).unwrap();
    let holds_table_of = |spec: &str| {
        let board: DynBoard = spec.parse().unwrap();
        let corners = board.cells().flat_map(|cell| board.vertices_of(cell));
        let table = Vec::from_iter(corners.flat_map(|corner| (corner.index() as u32).to_le_bytes()));
        memchr::memmem::find(&program, &table).is_some()
    };
    assert!(holds_table_of("square:6+torus"));
    assert_eq!(built_in_specs().iter().find(|spec| holds_table_of(spec)), None);
}

#[test]
fn a_bad_name_or_a_large_shape_is_refused() {
    assert_eq!(build::board("my board", "catan".parse().unwrap()), Err(BuildError::Name("my board".into())));
    assert_eq!(build::board("Big", "square:129".parse().unwrap()), Err(BuildError::TooLarge("square:129".into())));
}
