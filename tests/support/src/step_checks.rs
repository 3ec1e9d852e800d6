//! Diagonals, offsets, rays and slides, against arithmetic on the oracle's coordinates.

use bitlattice::board::{Cells, Edges};
use bitlattice::lattice::Coord;
use bitlattice::prelude::*;
use rand::{Rng, RngExt};

use crate::checks::{indices, members, random_members, to_set};
use crate::oracle::{CELLS, EDGES, Members, Oracle};

const HEX: [(i32, i32); 12] =
    [(1, -2), (1, -1), (2, -1), (1, 0), (1, 1), (0, 1), (-1, 2), (-1, 1), (-2, 1), (-1, 0), (-1, -1), (0, -1)];
const SQUARE: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)];

/// Finds the cell at an offset from another.
struct Steps<'a>(&'a Oracle);

impl Steps<'_> {
    /// The offsets through each corner and across each side in turn.
    fn compass(&self) -> &'static [(i32, i32)] {
        if self.0.hex { &HEX } else { &SQUARE }
    }

    fn from(&self, cell: usize, step: (i32, i32)) -> Option<usize> {
        self.0.offset(cell, step)
    }

    fn each(&self, cell: usize, every: usize) -> Vec<usize> {
        self.compass().iter().step_by(every).filter_map(|&step| self.from(cell, step)).collect()
    }

    /// On a torus, it comes round to `cell` and ends there.
    fn ray(&self, cell: usize, step: (i32, i32)) -> impl Iterator<Item = usize> {
        std::iter::successors(self.from(cell, step), move |&at| self.from(at, step).filter(|_| at != cell))
    }
}

/// The tables of diagonals, as lookups and on a random set.
pub fn diagonals<B: Board>(board: &B, oracle: &Oracle, rng: &mut dyn Rng) {
    let (steps, some) = (Steps(oracle), random_members(oracle, CELLS, 0.2, rng));
    for cell in board.cells() {
        assert_eq!(indices(board.diagonals(cell)), steps.each(cell.index(), 2));
        assert_eq!(indices(board.surrounding(cell)), steps.each(cell.index(), 1));
    }
    let set = to_set::<B, Cells>(board, &some);
    assert_eq!(members(&set.diagonals()), some.iter().flat_map(|&cell| steps.each(cell, 2)).collect());
    assert_eq!(members(&set.surrounding()), some.iter().flat_map(|&cell| steps.each(cell, 1)).collect());
    for (direction, &step) in board.lattice().directions().zip(steps.compass()) {
        assert_eq!(members(&set.shift(direction)), some.iter().filter_map(|&cell| steps.from(cell, step)).collect());
    }
}

/// [`diagonals`], and all that is built on steps.
pub fn all(board: &DynBoard, oracle: &Oracle, rng: &mut dyn Rng) {
    diagonals(board, oracle, rng);
    let (steps, lattice) = (Steps(oracle), board.lattice());
    let [some, open] = [0.1, 0.9].map(|density| random_members(oracle, CELLS, density, rng));
    let (set, open_set) = (to_set::<_, Cells>(board, &some), to_set(board, &open));
    for (direction, &step) in lattice.directions().zip(steps.compass()) {
        let slide = |&cell: &usize| steps.ray(cell, step).take_while(|cell| open.contains(cell));
        assert_eq!(members(&set.slide(direction, &open_set)), some.iter().flat_map(slide).collect());
        assert!(set.iter().all(|cell| {
            board
                .ray(cell, direction)
                .take(99)
                .map(Id::index)
                .eq(steps.ray(cell.index(), step).filter(|&at| at != cell.index()).take(99))
        }));
    }

    let mut offsets = vec![(0, 0); rng.random_range(0..4)];
    offsets.fill_with(|| (rng.random_range(-4..=4), rng.random_range(-4..=4)));
    if rng.random() {
        offsets.extend(offsets.clone().into_iter().map(|(q, r)| (-q, -r)));
    }
    let coords = || offsets.iter().map(|&(q, r)| lattice.cell(q, r));
    let landed = some
        .iter()
        .flat_map(|&cell| offsets.iter().map(move |&by| (cell, by)))
        .filter_map(|(cell, by)| steps.from(cell, by));
    assert_eq!(members(&Moves::new(board, coords()).apply(&set)), landed.collect(), "{offsets:?}");
    let edges = to_set::<_, Edges>(board, &random_members(oracle, EDGES, 0.1, rng));
    let one_by_one = edges.iter().flat_map(|edge| coords().filter_map(move |by| board.offset(edge, by)));
    assert_eq!(Moves::new(board, coords()).apply(&edges), Set::from_ids(board, one_by_one));

    let (qs, rs): (Vec<_>, Vec<_>) = some.iter().map(|&cell| oracle.coords[cell]).unzip();
    let corners = [qs.iter().min().zip(rs.iter().min()), qs.iter().max().zip(rs.iter().max())];
    assert_eq!(
        set.bounds().map(|bounds| bounds.map(Coord::pair)),
        corners[0].zip(corners[1]).map(|(a, b)| [(*a.0, *a.1), (*b.0, *b.1)])
    );
    assert_eq!(set.touches(&!&open_set), !oracle.apply(CELLS, CELLS, &some).is_subset(&open));

    let mut peeled = Members::new();
    for (depth, layer) in board.layers().enumerate() {
        peeled.extend(members(&layer));
        assert_eq!(peeled, oracle.reach(CELLS, &oracle.rim(CELLS), &oracle.all(CELLS), depth));
    }
    assert_eq!(peeled, oracle.flood(CELLS, &oracle.rim(CELLS), &oracle.all(CELLS)));
}
