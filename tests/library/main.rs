//! The library, through its public interface.

mod allocations;
mod arrays;
mod boards;
mod catan;
mod connections;
mod fills;
mod floods;
mod go;
mod graphs;
mod interchange;
mod known_answers;
mod lattices;
mod learning;
mod lotteries;
mod notations;
mod pictures;
mod pieces;
mod positions;
mod regions;
mod sets;
mod shapes;
mod surveys;
mod symmetries;
mod tiles;
mod walls;

use bitlattice::prelude::*;
use bitlattice_support::oracle::Oracle;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn board(spec: &str) -> DynBoard {
    spec.parse().unwrap()
}

/// Every other row of a box, joined at the right and the left in turn.
fn winding_path(width: usize, height: usize) -> CellSet<DynBoard> {
    let on_path = |column: usize, row: usize| row.is_multiple_of(2) || column == [width - 1, 0][row / 2 % 2];
    CellSet::from_fn(&board(&format!("square:{width}x{height}")), |cell| {
        on_path(cell.index() % width, cell.index() / width)
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// A spec of any form, or a list of cells with holes and islands.
#[derive(Clone, Debug)]
enum AnyShape {
    Spec(String),
    Cells(bool, Vec<(i32, i32)>),
}

impl AnyShape {
    fn build(&self) -> (DynBoard, Oracle) {
        match self {
            Self::Spec(spec) => (board(spec), Oracle::from_spec(spec)),
            Self::Cells(hex, cells) => {
                let lattice =
                    if *hex { bitlattice::lattice::Lattice::Hex } else { bitlattice::lattice::Lattice::Square };
                let board = DynBoard::from_cells(cells.iter().map(|&(q, r)| lattice.cell(q, r))).unwrap();
                (board, Oracle::from_cells(*hex, cells))
            }
        }
    }
}

fn any_shape() -> impl Strategy<Value = AnyShape> {
    let oblong = (prop::sample::select(&["square", "rhombus", "odd-r", "odd-q"][..]), 1..14_u32, 1..14_u32);
    let list = (1..40_i32, 1..14_i32, -50..50_i32).prop_flat_map(|(width, height, at)| {
        prop::collection::vec((at..at + width, -at..height - at), 1..=(2 * width * height).min(300) as usize)
    });
    prop_oneof![
        3 => oblong.prop_map(|(form, width, height)| AnyShape::Spec(format!("{form}:{width}x{height}"))),
        1 => (0..7).prop_map(|radius| AnyShape::Spec(format!("hexagon:{radius}"))),
        1 => (1..14).prop_map(|side| AnyShape::Spec(format!("triangle:{side}"))),
        2 => (prop::sample::select(&["square", "rhombus"][..]), 3..12, 3..12)
            .prop_map(|(form, width, height)| AnyShape::Spec(format!("{form}:{width}x{height}+torus"))),
        1 => (1..6).prop_map(|radius| AnyShape::Spec(format!("hexagon:{radius}+torus"))),
        6 => (any::<bool>(), list).prop_map(|(hex, cells)| AnyShape::Cells(hex, cells)),
    ]
}

/// Asserts that a count of successes is within five standard errors of its expectation.
#[track_caller]
fn assert_share(successes: u128, trials: u128, probability: f64) {
    let (share, error) = (successes as f64 / trials as f64, (probability * (1.0 - probability) / trials as f64).sqrt());
    assert!((share - probability).abs() <= 5.0 * error, "{share} is not {probability} ± {error}");
}

/// Asserts that counts fit their expectations, by a chi-square within five standard errors.
#[track_caller]
fn assert_fit(counts: impl IntoIterator<Item = (u64, f64)>) {
    let terms: Vec<_> =
        counts.into_iter().map(|(count, expected)| (count as f64 - expected).powi(2) / expected).collect();
    let (chi_square, freedom) = (terms.iter().sum::<f64>(), terms.len() as f64 - 1.0);
    assert!(chi_square < freedom + 5.0 * (2.0 * freedom).sqrt(), "chi-square {chi_square} on {freedom} degrees");
}
