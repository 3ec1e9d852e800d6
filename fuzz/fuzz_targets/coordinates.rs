//! Coordinates and ids round-trip, anywhere in the range of `i32`.

#![no_main]

use bitlattice::prelude::*;
use bitlattice_fuzz::AnyShape;
use bitlattice_support::checks;

libfuzzer_sys::fuzz_target!(|input: (AnyShape, (i32, i32), (i32, i32))| {
    let (shape, (dq, dr), probe) = input;
    let (board, oracle) = shape.build();
    checks::tables(&board, &oracle);
    let lattice = board.lattice();
    let found = |board: &DynBoard, (q, r)| board.cell(lattice.cell(q, r)).ok().map(Id::index);
    assert_eq!(found(&board, probe), oracle.coords.iter().position(|&cell| cell == probe));

    let moved: Option<Vec<_>> = oracle.coords.iter().map(|&(q, r)| q.checked_add(dq).zip(r.checked_add(dr))).collect();
    let Some(moved) = moved.filter(|_| !board.is_torus()) else { return };
    let far = DynBoard::from_cells(moved.iter().map(|&(q, r)| lattice.cell(q, r))).unwrap();
    assert_eq!((far.edges().len(), far.vertices().len()), (board.edges().len(), board.vertices().len()));
    assert!(far.cells().all(|cell| far.cell(far.coord(cell)) == Ok(cell)));
    assert!(moved.iter().all(|&cell| found(&far, cell).is_some()));
    assert_eq!(found(&far, probe).is_some(), moved.contains(&probe));
});
