//! Any bytes read as the plain reader reads them, and a position prints as the plain writer prints it.

#![no_main]

use bitlattice::{notation::PositionText, prelude::*};
use bitlattice_fuzz::AnyShape;
use bitlattice_support::checks::labels;

libfuzzer_sys::fuzz_target!(|input: (AnyShape, &[u8])| {
    let (board, oracle) = input.0.build();
    let (text, mut position) = (PositionText::new(&board), Position::empty(&board));
    for line in input.1.split(|&byte| byte == b'\n') {
        let found = text.read(line, &mut position).is_ok_and(|found| found).then(|| labels(&position));
        assert_eq!(found, oracle.read(&String::from_utf8_lossy(line)));
        if let Some(labels) = found {
            assert_eq!(position.to_string(), oracle.text(&labels));
        }
    }
});
