//! The oracles that the tests, fuzz targets and benchmarks share, and the checks that hold the library against them.

pub mod array_checks;
pub mod catan;
pub mod checks;
pub mod connection;
pub mod game_checks;
pub mod go;
pub mod graphs;
pub mod lattice_checks;
mod measures;
pub mod name_checks;
pub mod oracle;
pub mod step_checks;
pub mod swamp;
mod symmetries;
pub mod text;

use rand::SeedableRng;
pub use rand_sfc::Sfc64 as TestRng;

/// A generator with a fixed seed.
#[must_use]
pub fn rng(seed: u64) -> TestRng {
    TestRng::seed_from_u64(seed)
}

/// Calls a generic function with each built-in board.
#[macro_export]
macro_rules! for_each_built_in {
    ($visit:expr) => {{
        use bitlattice::prelude::*;
        $crate::for_each_built_in!($visit, Square: 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 25);
        $crate::for_each_built_in!($visit, Rhombus: 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19);
        $crate::for_each_built_in!($visit, Hexagon: 1 2 3 4 5 6 7 8 9 10);
        $crate::for_each_built_in!($visit, Triangle: 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19);
        $crate::for_each_built_in!($visit, OddQ: 10);
        $visit(&Catan);
        $visit(&Swamp);
        $visit(&Catan6);
    }};
    ($visit:expr, $family:ident: $($size:literal)+) => {
        $($visit(&$family::<$size>);)+
    };
}
