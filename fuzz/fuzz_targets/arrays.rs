//! Matrices and mailboxes equal the tables on any shape, and their coordinates hold anywhere.

#![no_main]

use bitlattice::{arrays::fuego::Point, lattice::Lattice, prelude::*};
use bitlattice_fuzz::AnyShape;
use bitlattice_support::array_checks;

libfuzzer_sys::fuzz_target!(|input: ((i64, i32), [usize; 3], AnyShape)| {
    let ((x, y), [column, row, size], shape) = input;
    array_checks::matrix_lookups(x, y.into());
    array_checks::matrix_lookups((x as i32).into(), y.into());
    assert!(
        Point::new(column, row)
            .is_none_or(|point| point.line(size).is_some() == (column.max(row)..=19).contains(&size))
    );
    let (board, _) = shape.build();
    array_checks::mailboxes(&board);
    if board.lattice() == Lattice::Hex {
        array_checks::matrices(&board);
    }
});
