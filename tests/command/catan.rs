//! `bitlattice catan`

use bitlattice::games::catan::{Generator, Rules};
use bitlattice::prelude::*;
use serde_json::{Value, json};

use crate::{Outcome, run, run_with};

#[test]
fn lines_of_json_are_the_librarys_islands_for_any_range_and_threads() {
    let flags = "catan generate --players 5 --rules reds,extremes --max-pips 12 --format jsonl --seed 9";
    let all = run(&format!("{flags} --count 40 --threads 3"));
    let rules = Rules { max_pips: Some(12), .."reds,extremes".parse().unwrap() };
    let expected = Generator::new(Catan6, rules).unwrap().seed(9);
    let expected = expected.boards(0..40).map(|island| {
        let ports =
            island.ports().map(|port| json!({"vertices": port.vertices.map(Id::index), "trade": port.trade.as_str()}));
        json!({
            "terrain": Vec::from_iter(Catan6.cells().map(|cell| island.terrain(cell).as_str())),
            "numbers": Vec::from_iter(Catan6.cells().map(|cell| island.number(cell))),
            "ports": Vec::from_iter(ports),
        })
    });
    assert!(all.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).eq(expected));
    assert!(run(&format!("{flags} --first 15 --count 20 --threads 1")).lines().eq(all.lines().skip(15).take(20)));
}

#[test]
fn roads_read_alike_however_they_are_saved() {
    let clean = "{\"roads\": [[0, 3], [0, 4]], \"blocked\": [3]}\n{\"roads\": []}\n{\"roads\": [[0, 3], [0, 4], [1, 4], [1, 5]], \"blocked\": [4]}\n";
    let untidy = "\u{feff}{\"blocked\":[3,3],\"roads\":[[3,0],[4,0],[0,3]]}\r\n\r\n  # none\r\n\u{feff}{\"roads\":[],\"blocked\":null}\r\n \t{\"roads\":[[5,1],[1,4],[0,4],[0,3]],\"blocked\":[4]}";
    let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (floats, strings) = (clean.replace('4', "4.0"), clean.replace('4', "\"4\""));
    for input in [clean.as_bytes(), untidy.as_bytes(), &utf16, floats.as_bytes(), strings.as_bytes()] {
        let Outcome { code, out, err } = run_with("catan roads", input);
        assert_eq!((code, out.as_str()), (0, "2\n0\n2\n"), "{err}");
    }
    assert_eq!(run_with("catan roads --players 6", b"{\"roads\": [[75, 78], [74, 78]]}").out, "2\n");
}

#[test]
fn a_bad_line_is_named_after_the_good_ones_are_answered() {
    for (line, cause) in [
        ("{\"roads\": [[0, 5]]}", ", column 17: road [0, 5] is no edge: vertex 0 is adjacent only to [3, 4]"),
        ("{\"roads\": [[3, 0, 4]]}", ", column 20: this road does not have two ends"),
        ("{\"roads\": [[3]]}", ", column 14: this road does not have two ends"),
        ("{\"roads\": [0, 3]}", ", column 12: invalid type: integer `0`, expected a road's two ends"),
        ("{\"roads\": [[3, 3]]}", ", column 17: road [3, 3] is no edge"),
        ("{\"roads\": [[0, 54]]}", ", column 17: vertex 54 is not on the board: catan has vertices 0 to 53"),
        ("{\"roads\": [], \"blocked\": [54]}", ", column 28: vertex 54 is not on the board"),
        ("{\"roads\": [[0, -3]]}", ", column 17: invalid value"),
        ("{\"roads\": [[0, 3.5]]}", ", column 18: invalid value"),
        ("{\"roads\": [[0, 3]", ", column 17: EOF"),
        (&format!("{{\"roads\": [[0, 3, {}", "[".repeat(100_000)), ", column 100018: EOF"),
        ("{\"roads\": [], \"block\": [3]}", ", column 21: unknown field `block`"),
        ("{\"blocked\": []}", ", column 15: missing field `roads`"),
        ("[[[0, 3]], []]", ": this is not a JSON object"),
        ("{\"roads\": []}\r{\"roads\": []}", ", column 14: a carriage return"),
    ] {
        let Outcome { code, out, err } =
            run_with("catan roads", format!("{{\"roads\": [[0, 3]]}}\n\n{line}\n").as_bytes());
        assert!(code == 2 && out == "1\n" && err.contains(&format!("standard input, line 3{cause}")), "{err}");
    }
}
