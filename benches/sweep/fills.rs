//! The sets that operations are timed on.

use bitlattice::{bulk::Dice, lattice::Coord, lattice::Lattice, prelude::*};

/// The first is the usual one. At that density groups just span the board, which makes them as ragged as they can be.
pub const FILLS: [&str; 7] = ["critical", "sparse", "scattered", "dense", "spiral", "comb", "maze"];

/// The share of the cells that a random fill takes.
pub fn density(board: &impl Board, fill: &str) -> Option<f64> {
    match fill {
        "critical" if board.lattice() == Lattice::Hex => Some(0.5),
        "critical" => Some(0.593),
        "sparse" => Some(0.05),
        "scattered" => Some(0.3),
        "dense" => Some(0.95),
        _ => None,
    }
}

/// Enough different sets that the branch predictor cannot learn them, or the one pattern.
pub fn sets<B: Board>(board: &B, fill: &str) -> Vec<CellSet<B>> {
    let count = (1 << 16) / board.cells().len() as u64;
    if fill == "maze" {
        return (0..count.max(1)).map(|number| maze(board, &mut Dice::new(1, number))).collect();
    }
    if let Some(density) = density(board, fill) {
        return random(board, density, count.max(4));
    }
    let middle = place(board, middle(board));
    let holds = |(q, r): (i32, i32)| if fill == "comb" { q % 2 == 0 || r == middle.1 } else { on_spiral(q, r, middle) };
    vec![Set::from_fn(board, |cell| holds(place(board, cell)))]
}

/// A cell's luck goes by its offset from where searches start, or from where they end if that is nearer. Boards of nearly one
/// size then have nearly the same groups, so that a step between them shows the cost of the size and not of the luck.
fn random<B: Board>(board: &B, density: f64, count: u64) -> Vec<CellSet<B>> {
    let ends = [middle(board), board.cells().next().unwrap()].map(|end| place(board, end));
    let keys = CellMap::from_fn(board, |cell| {
        let (q, r) = place(board, cell);
        let offsets = ends.iter().zip(0..).map(|(end, number)| (q - end.0, r - end.1, number));
        let (q, r, end) = offsets.min_by_key(|&(q, r, _)| q.abs() + r.abs()).unwrap();
        Dice::new(end, u64::from(q as u32) << 32 | u64::from(r as u32)).word()
    });
    // An odd multiple of a random key is as random, and its top bits have little to do with those of another.
    let factors = (0..count).map(|number| Dice::new(2, number).word() | 1);
    factors.map(|factor| keys.select(|key| key.wrapping_mul(factor) < (density * u64::MAX as f64) as u64)).collect()
}

/// Sets of about a quarter of the edges, whose luck is as [`random`]'s.
pub fn walls<B: Board>(board: &B, count: usize) -> Vec<EdgeSet<B>> {
    let sides = Vec::from_iter(board.lattice().sides().take(board.lattice().sides().count() / 2));
    let walled = |cells: &[CellSet<B>]| {
        let edges =
            cells.iter().zip(&sides).flat_map(|(cells, &side)| cells.iter().map(move |cell| board.edge_at(cell, side)));
        EdgeSet::from_ids(board, edges)
    };
    random(board, 0.25, (count * sides.len()) as u64).chunks(sides.len()).map(walled).collect()
}

/// The cell that is nearest to the mean of them all.
pub fn middle<B: Board>(board: &B) -> Cell<B> {
    let places = || board.cells().map(|cell| place(board, cell)).map(|(q, r)| (i64::from(q), i64::from(r)));
    let ((q, r), count) = (places().fold((0, 0), |sum, at| (sum.0 + at.0, sum.1 + at.1)), board.cells().len() as i64);
    let distances = places().map(|at| (at.0 * count - q).abs() + (at.1 * count - r).abs());
    distances.zip(board.cells()).min().unwrap().1
}

fn place<B: Board>(board: &B, cell: Cell<B>) -> (i32, i32) {
    Coord::pair(board.coord(cell).into())
}

/// Corridors that are dug depth first from the middle, two cells at a time.
fn maze<B: Board>(board: &B, dice: &mut Dice) -> CellSet<B> {
    let mut trail = vec![middle(board)];
    let mut dug = CellSet::from_ids(board, trail.clone());
    while let Some(&cell) = trail.last() {
        let onward = |&(q, r): &(i32, i32)| {
            let [near, far] = [1, 2].map(|steps| board.offset(cell, board.lattice().cell(steps * q, steps * r)));
            near.zip(far.filter(|&far| !dug.contains(far)))
        };
        let ways = [(1, 0), (0, 1), (-1, 0), (0, -1)].iter().cycle().skip(dice.below(4) as usize);
        match ways.take(4).find_map(onward) {
            Some((near, far)) => {
                dug.extend([near, far]);
                trail.push(far);
            }
            None => _ = trail.pop(),
        }
    }
    dug
}

/// Every other square ring, each cut just left of its top left corner and joined to the next there.
fn on_spiral(q: i32, r: i32, middle: (i32, i32)) -> bool {
    let (x, y) = (q - middle.0, r - middle.1);
    let ring = x.abs().max(y.abs());
    (ring % 2 == 0) != (x == -ring && y == x + 1)
}
