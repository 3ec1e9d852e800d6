//! Families of boards that differ only in size.

use bitlattice::{bulk::Dice, prelude::*};

/// Specs in which `N` is the size. One with holes has lost a tenth of its cells, at random.
pub const FAMILIES: [&str; 11] = [
    "square:N",
    "rhombus:N",
    "hexagon:N",
    "triangle:N",
    "odd-r:N",
    "odd-q:N",
    "square:N+torus",
    "hexagon:N+torus",
    "hexagon:N with holes",
    "square:3xN",
    "square:Nx3",
];

/// Counts of cells at which words or algorithms change. Shapes with padding meet some of them sooner.
const BOUNDARIES: [usize; 8] = [64, 128, 256, 512, 1024, 2048, 4096, 104_857];

/// The smallest board, those on both sides of each boundary and midway between them, and then every factor of four.
pub fn of_family(family: &str, most_cells: usize) -> impl Iterator<Item = DynBoard> {
    let spec = family.trim_end_matches(" with holes");
    let board = move |size: usize| spec.replace('N', &size.to_string()).parse::<DynBoard>().ok();
    let sizes: Vec<_> = (3..1 << 21).collect();
    let last_within = |cells: usize| {
        let is_within = |&size: &usize| board(size).is_some_and(|board| board.shape().cell_count() <= cells);
        2 + sizes.partition_point(is_within)
    };
    let mut sizes = vec![0, 1, 3];
    for cells in BOUNDARIES {
        sizes.extend([last_within(cells * 3 / 4), last_within(cells), last_within(cells) + 1]);
    }
    sizes.extend([14, 16, 18, 20, 22].map(|power| last_within(1 << power)));
    sizes.sort_unstable();
    sizes.dedup();
    let boards = sizes.into_iter().filter_map(board).take_while(move |board| board.shape().cell_count() <= most_cells);
    boards.map(move |board| if spec == family { board } else { with_holes(&board) })
}

fn with_holes(board: &DynBoard) -> DynBoard {
    let mut dice = Dice::new(1, 0);
    DynBoard::from_cells(board.shape().cells().filter(|_| dice.below(10) > 0)).unwrap_or_else(|_| board.clone())
}
