//! Relations and searches on any sets of any shape equal the oracle's.

#![no_main]

use bitlattice::board::{Cells, Edges, Vertices};
use bitlattice_fuzz::AnyShape;
use bitlattice_support::checks::sets_of;

libfuzzer_sys::fuzz_target!(|input: (AnyShape, u8, &[u8])| {
    let (shape, kind, bytes) = input;
    let ((board, oracle), kind) = (shape.build(), usize::from(kind % 3));
    // Three bits of each byte say which of the three sets hold an element.
    let members =
        |bit: u8| (0..oracle.count(kind)).zip(bytes.iter().cycle()).filter(move |(_, byte)| *byte >> bit & 1 == 1);
    let sets = [0, 1, 2].map(|bit| members(bit).map(|(index, _)| index).collect());
    [sets_of::<_, Cells>, sets_of::<_, Edges>, sets_of::<_, Vertices>][kind](&board, &oracle, &sets);
});
