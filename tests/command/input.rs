//! What all the readers of files and flags have in common.

use crate::{Outcome, run, run_with};

#[test]
fn every_reader_names_a_file_that_was_saved_wrongly() {
    for (reader, line) in [
        ("check square:2 --apart XX", "X./.O\n".into()),
        ("draw square:2 -", "X./.O\n".into()),
        ("catan roads", "{\"roads\": []}\n".into()),
        ("swamp regions", run("swamp generate --seed 1")),
        ("swamp draw --format svg", run("swamp generate --seed 1")),
    ] {
        let (unmarked_utf16, old_mac) = (line.encode_utf16().flat_map(u16::to_le_bytes), line.replace('\n', "\r"));
        let carriage_return = format!("column {}: a carriage return", line.len());
        for (input, cause) in [
            (unmarked_utf16.collect(), "column 2: this is not plain text"),
            (b"\x1f\x8b\x08\x00".to_vec(), "column 1: this is not plain text"),
            (b"\x93NUMPY\x01\x00".to_vec(), "column 1: this is not plain text"),
            (old_mac.repeat(2).into_bytes(), &carriage_return),
            (old_mac.repeat((2 << 20) / line.len()).into_bytes(), &carriage_return),
        ] {
            let Outcome { code, err, .. } = run_with(reader, &input);
            assert!(
                code == 2 && err.starts_with(&format!("error: standard input, line 1, {cause}")),
                "{reader}: {err}"
            );
        }
    }
}

#[test]
fn a_message_quotes_little_of_its_line_and_no_control_character() {
    let Outcome { code, err, .. } =
        run_with("catan roads", format!(r#"{{"\u001b[2J{}": 1}}"#, "x".repeat(9999)).as_bytes());
    assert!(code == 2 && err.len() < 400 && err.contains("unknown field `\u{fffd}[2Jxxx"), "{err}");
}

#[test]
fn flags_read_alike_however_they_are_typed() {
    for (typed, plain) in [
        (
            "generate catan --density 35% --count 1.2e1 --first 1,000 --seed 0x1F --format TEXT",
            "generate catan --density 0.35 --count 12 --first 1000 --seed 31",
        ),
        ("generate square:40 --bag x=1e3,o=1_0 --seed 1", "generate square:40 --bag X=1000,O=10 --seed 1"),
        ("generate catan --weights X=25%,.=75% --seed 1", "generate catan --weights X=0.25,.=0.75 --seed 1"),
        ("draw catan --labels cells,\tedges --format SVG", "draw catan --labels cells,edges --format svg"),
        ("tables catan --notation axial,matrix", "tables catan --notation axial --notation matrix"),
        ("catan generate --format JSONL --seed 1", "catan generate --format jsonl --seed 1"),
        ("swamp generate --layout Shuffled --seed 1", "swamp generate --layout shuffled --seed 1"),
        ("completions PowerShell", "completions powershell"),
    ] {
        assert_eq!(run(typed), run(plain), "{typed}");
    }
}
