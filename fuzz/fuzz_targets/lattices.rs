//! Unbounded coordinates are exact, or refuse, over the whole range of `i32`.

#![no_main]

use bitlattice::lattice::{Axial, Pixels};
use bitlattice_support::lattice_checks;

libfuzzer_sys::fuzz_target!(|input: ([(i32, i32); 2], i32, u8, [f64; 3])| {
    let ([a, b], steps, radius, [size, x, y]) = input;
    lattice_checks::systems(a);
    lattice_checks::hexes(a, b, steps, radius);
    lattice_checks::squares(a, b, steps, radius);
    let (screen, hex) = (Pixels::pointy(1.0, [0.5, 0.25]).unwrap(), Axial::new(a.0, a.1));
    assert_eq!(screen.cell_at(screen.centre(hex)), Some(hex));
    if let Some(screen) = Pixels::flat(size, [0.0; 2]) {
        let corners = screen.cell_at([x, y]).and_then(Axial::vertices);
        assert!(corners.zip(screen.vertex_at([x, y])).is_none_or(|(corners, nearest)| corners.contains(&nearest)));
    }
});
