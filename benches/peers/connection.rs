//! Playouts of Hex, Y and Havannah, beside a shuffle and a search or a union-find.

use std::hint::black_box;

use bitlattice::games::{Colour, Connection, Game};
use bitlattice::lattice::BoardSide::{Bottom, Left, LowerLeft, LowerRight, Right, Top, UpperLeft, UpperRight};
use bitlattice::prelude::*;
use bitlattice_support::{TestRng, rng};
use hexx::{Hex, storage::HexStore, storage::RombusMap};
use rand::{Rng, seq::SliceRandom};

use crate::contest::{Contest, Job};

pub fn run(contest: &mut Contest) {
    for stones in [0, 40] {
        let (mut game, rng) = (Connection::hex(Rhombus::<11>).unwrap(), &mut rng(2));
        (0..stones).for_each(|_| game.play(game.to_move(), game.empty_cells().choose(rng).unwrap()).unwrap());
        let name = format!("Hex on rhombus:11 after {stones} moves");
        compare(
            contest,
            Job { name: &name, peer: "hexx, shuffle and search", target: 8.0 },
            game.clone(),
            hexx_playout(&game),
        );
    }
    let peer = "shuffle and union-find";
    let mut y = Forest::new(&Triangle::<19>, &[Top, Left, Right]);
    compare(
        contest,
        Job { name: "Y on triangle:19", peer, target: 10.0 },
        Connection::y(Triangle::<19>).unwrap(),
        |rng| y.y(rng),
    );
    let mut havannah = Forest::new(&Hexagon::<7>, &[Top, UpperRight, LowerRight, Bottom, LowerLeft, UpperLeft]);
    let game = Connection::havannah(Hexagon::<7>).unwrap();
    compare(contest, Job { name: "Havannah of base 8", peer, target: 2.0 }, game, |rng| havannah.havannah(rng));
}

/// `peer` plays once, and says whether Black won.
fn compare<B: Board>(
    contest: &mut Contest,
    job: Job<'_>,
    mut game: Connection<B>,
    mut peer: impl FnMut(&mut TestRng) -> bool,
) {
    const COUNT: usize = 4096;
    let (mut ours, mut theirs, mut seed) = (rng(1), rng(2), 0);
    let mut peer = || black_box((0..COUNT).filter(|_| peer(&mut theirs)).count());
    assert!(game.tally(0, 0..COUNT as u64).wins(Colour::Black).abs_diff(peer() as u64) < 5 * 46, "{}", job.name);

    let single = || (0..COUNT).for_each(|_| _ = black_box(game.playout(&mut ours)));
    contest.time(
        Job { name: &format!("{}: playouts one at a time", job.name), ..job },
        (COUNT, single),
        (COUNT, || _ = peer()),
    );
    let batch = || {
        seed += 1;
        black_box(game.tally(seed, 0..COUNT as u64));
    };
    contest.time(
        Job { name: &format!("{}: playouts in batches", job.name), ..job },
        (COUNT, batch),
        (COUNT, || _ = peer()),
    );
}

fn hexx_playout(game: &Connection<Rhombus<11>>) -> impl FnMut(&mut TestRng) -> bool + use<> {
    let hex = |cell| Hex::new(Rhombus::<11>.coord(cell).q, Rhombus::<11>.coord(cell).r);
    let [mut empty, black]: [Vec<_>; 2] =
        [&game.empty_cells(), game.stones(Colour::Black)].map(|set| set.iter().map(hex).collect());
    let (mut unvisited, mut stack) = (RombusMap::new(Hex::ZERO, 11, 11, |_| false), Vec::new());
    move |rng| {
        let count = empty.len().div_ceil(2);
        unvisited.values_mut().for_each(|cell| *cell = false);
        empty.partial_shuffle(rng, count).0.iter().chain(&black).for_each(|&cell| unvisited[cell] = true);
        stack.clear();
        stack.extend((0..11).map(|q| Hex::new(q, 0)).filter(|&cell| std::mem::take(&mut unvisited[cell])));
        while let Some(cell) = stack.pop() {
            if cell.y == 10 {
                return true;
            }
            stack.extend(
                cell.all_neighbors().into_iter().filter(|&next| unvisited.get_mut(next).is_some_and(std::mem::take)),
            );
        }
        false
    }
}

/// A union-find over a table of neighbours, with one more cell that stands for the outside.
struct Forest {
    neighbours: Vec<[u16; 6]>,
    /// A bit for each side that a cell is on.
    sides: Vec<u16>,
    order: Vec<u16>,
    /// 0 for none.
    colours: Vec<u8>,
    parents: Vec<u16>,
    marks: Vec<u16>,
}

impl Forest {
    fn new<B: Board>(board: &B, sides: &[BoardSide]) -> Self {
        let cells = board.cells().len();
        let across = |cell| HexSide::ALL.map(|side| board.neighbour(cell, side).map_or(cells, Id::index) as u16);
        let bits = |cell| sides.iter().fold(0, |bits, &side| bits << 1 | u16::from(board.side(side).contains(cell)));
        let (neighbours, sides) =
            (board.cells().map(across).chain([[cells as u16; 6]]).collect(), board.cells().map(bits).collect());
        Self {
            neighbours,
            sides,
            order: (0..cells as u16).collect(),
            colours: vec![0; cells + 1],
            parents: vec![0; cells],
            marks: vec![0; cells],
        }
    }

    fn find(&mut self, mut cell: usize) -> usize {
        while usize::from(self.parents[cell]) != cell {
            self.parents[cell] = self.parents[usize::from(self.parents[cell])];
            cell = self.parents[cell].into();
        }
        cell
    }

    /// Plays a random cell of those from `turn` on. It gives that cell, its group's marks, and whether it closed a loop.
    fn play(&mut self, turn: usize, colour: u8, rng: &mut TestRng, marks: impl Fn(u16) -> u16) -> (usize, u16, bool) {
        let drawn = turn + ((u64::from(rng.next_u32()) * (self.order.len() - turn) as u64) >> 32) as usize;
        self.order.swap(turn, drawn);
        let (cell, mut looped) = (usize::from(self.order[turn]), false);
        (self.colours[cell], self.parents[cell], self.marks[cell]) = (colour, cell as u16, marks(self.sides[cell]));
        let (around, mut root) = (self.neighbours[cell].map(usize::from), cell);
        for side in 0..6 {
            if self.colours[around[side]] == colour && self.colours[around[(side + 5) % 6]] != colour {
                let other = self.find(around[side]);
                looped |= other == root;
                (self.parents[root], self.marks[other], root) =
                    (other as u16, self.marks[other] | self.marks[root], other);
            }
        }
        (cell, self.marks[root], looped)
    }

    /// Only Black's stones matter.
    fn y(&mut self, rng: &mut TestRng) -> bool {
        self.colours.fill(0);
        (0..self.order.len().div_ceil(2)).any(|turn| self.play(turn, 1, rng, |sides| sides).1 == 0b111)
    }

    fn havannah(&mut self, rng: &mut TestRng) -> bool {
        self.colours.fill(0);
        // A corner is on two sides, and gets a bit of its own above theirs.
        let marks =
            |sides: u16| if sides.count_ones() == 2 { (sides & !(sides >> 1 | sides << 5)) << 6 } else { sides };
        let won = (0..self.order.len()).position(|turn| {
            let colour = 1 + turn as u8 % 2;
            let (cell, marks, looped) = self.play(turn, colour, rng, marks);
            let is_own = |&cell: &u16| self.colours[usize::from(cell)] == colour;
            let filled = self.neighbours[cell]
                .iter()
                .any(|next| is_own(next) && self.neighbours[usize::from(*next)].iter().all(is_own));
            looped || filled || (marks & 63).count_ones() >= 3 || (marks >> 6).count_ones() >= 2
        });
        won.is_some_and(|turn| turn % 2 == 0)
    }
}
