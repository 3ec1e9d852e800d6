//! On any shape, names round-trip, and any text is a name or an error that quotes it.

#![no_main]

use bitlattice::board::{Cells, Edges, Vertices};
use bitlattice::prelude::*;
use bitlattice_fuzz::AnyShape;
use bitlattice_support::name_checks::{any_text, round_trips};

libfuzzer_sys::fuzz_target!(|input: (AnyShape, &str)| {
    let ((board, _), text) = (input.0.build(), input.1);
    round_trips(&board);
    for names in Notation::ALL.into_iter().filter_map(|notation| notation.on(&board).ok()) {
        any_text::<Cells>(&names, text);
        any_text::<Edges>(&names, text);
        any_text::<Vertices>(&names, text);
        assert!(names.cell_or_pass(text).is_ok() || names.cell(text).is_err());
    }
});
