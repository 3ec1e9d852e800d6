//! What both engines do, whatever the game.

use std::io::Write;

use super::{Engine, example};
use crate::feed;

const ENGINES: [&str; 2] = ["go_gtp --seed 1", "hex_gtp --seed 1"];

#[track_caller]
fn assert_replies(input: &[u8], replies: &str) {
    for engine in ENGINES {
        let outcome = feed(example(engine), input);
        assert_eq!((outcome.code, &*outcome.out, &*outcome.err), (0, replies, ""), "{engine}");
    }
}

#[test]
fn ids_come_back_and_quit_is_the_last_command() {
    let input = b"protocol_version\n7 known_command play\n8 known_command fly\n9 fly\n10\nquit now\n11 quit\nname\n";
    let replies =
        "= 2\n\n=7 true\n\n=8 false\n\n?9 unknown command\n\n?10 unknown command\n\n? syntax error\n\n=11 \n\n";
    assert_replies(input, replies);
}

#[test]
fn comments_spacing_and_byte_order_marks_make_no_difference() {
    let plain = "1 play b a1\n2 undo\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{plain}").encode_utf16().flat_map(bytes).collect();
    for input in [
        b"\n \t\r\n# 0 name\n1 play b a1#\xFF\n\n2 undo # twice # over".to_vec(),
        b" 1\tplay  BLACK \t A1 \r\n2 un\x00\x07\x0C\x7F\rdo\r\n".to_vec(),
        format!("\u{feff}{plain}").into(),
        format!("1 play b a1 #{}\n2 undo\n", "long ".repeat(100_000)).into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_replies(&input, "=1 \n\n=2 \n\n");
    }
}

#[test]
fn a_bad_line_gets_one_failure_and_changes_nothing() {
    let (spaces, letters) = (" ".repeat(1 << 20), "x".repeat(1 << 20));
    for (line, failure) in [
        (&b"\xFF\xC0name"[..], "? unknown command"),
        (b"NAME", "? unknown command"),
        (b"play b a\xFF1", "? syntax error"),
        (b"play b", "? syntax error"),
        (b"play b a1 a2", "? syntax error"),
        (b"play red a1", "? syntax error"),
        (b"play b z26", "? illegal move: off the board"),
        (b"genmove", "? syntax error"),
        (b"komi nan", "? syntax error"),
        (b"komi 6,5", "? syntax error"),
        (b"boardsize -1", "? syntax error"),
        (b"boardsize 0", "? unacceptable size"),
        (b"boardsize 2000", "? unacceptable size"),
        (b"boardsize 99999999999999999999", "? unacceptable size"),
        (format!("3 play b {letters}").as_bytes(), "?3 line too long"),
        (format!("quit{spaces}now").as_bytes(), "? line too long"),
        (format!("{spaces}name").as_bytes(), "? line too long"),
    ] {
        let input = [b"play w b2\n", line, b"\nundo\nundo\n"].concat();
        assert_replies(&input, &format!("= \n\n{failure}\n\n= \n\n? cannot undo\n\n"));
    }
}

#[test]
fn the_required_commands_are_listed() {
    let common = "protocol_version name version known_command list_commands quit boardsize clear_board komi play genmove \
                  undo showboard";
    for (engine, own) in ENGINES.into_iter().zip(["final_score all_legal list_stones countlib", "winner"]) {
        let mut engine = Engine::start(engine);
        assert_eq!(engine.ask("list_commands"), format!("{common} {own}").replace(' ', "\n"));
        assert_eq!(engine.ask("version"), env!("CARGO_PKG_VERSION"));
        assert!(engine.ask("name").starts_with("bitlattice"));
        engine.check("komi -300.5; play b a1; clear_board; undo -> ? cannot undo; play w a1");
    }
}

#[test]
fn a_closed_pipe_ends_an_engine_quietly() {
    for engine in ENGINES {
        let mut child = example(engine).spawn().unwrap();
        drop(child.stdout.take());
        // The input stays open, so only a reply that fails can end it.
        while child.stdin.as_mut().unwrap().write_all(b"name\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
    }
}

#[test]
fn the_seed_that_is_printed_replays_the_game() {
    let input = format!("boardsize 7\n{}", "genmove b\ngenmove w\n".repeat(5));
    for engine in ["go_gtp", "hex_gtp"] {
        let game = |flags: &str| feed(example(&format!("{engine} --playouts 20{flags}")), input.as_bytes());
        let fresh = game("");
        assert_eq!(game(&format!(" --{}", fresh.err.trim())).out, fresh.out);
        assert_ne!(game(" --seed 1").out, game(" --seed 2").out);
    }
}

#[test]
fn bad_flags_exit_2() {
    for (line, cause) in [("go_gtp --playouts 0", "--playouts"), ("hex_gtp --game chess", "hex, y, havannah")] {
        let outcome = feed(example(line), b"");
        assert!(outcome.code == 2 && outcome.err.contains(cause), "{line}: {}", outcome.err);
    }
}

#[test]
#[cfg(unix)]
fn the_example_in_the_help_gets_a_move() {
    for engine in ["go_gtp", "hex_gtp"] {
        let printed = crate::help::run_examples(engine).concat();
        assert!(matches!(Vec::from_iter(printed.split_whitespace())[..], ["=", "=", _]), "{engine}: {printed}");
    }
}
