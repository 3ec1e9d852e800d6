//! Quoridor, which the library does not ship, written on its `Walls`: counts the sequences of moves from the start.

use bitlattice::{prelude::*, search::Walls};

type Nine = Square<9>;
const BOARD: Nine = Square;

/// The counts for 1, 2 and 3 moves.
const KNOWN: [u64; 3] = [131, 16_677, 2_062_264];

#[derive(Clone, Copy)]
struct Player {
    pawn: CellSet<Nine>,
    goal: CellSet<Nine>,
    fences: u8,
}

#[derive(Clone, Copy)]
struct Quoridor {
    mover: Player,
    other: Player,
    walls: Walls<Nine>,
    /// The middle of each fence, where no other may cross it.
    middles: VertexSet<Nine>,
}

impl Quoridor {
    fn start() -> Self {
        let [mover, other] = [(8, BoardSide::Top), (0, BoardSide::Bottom)].map(|(row, goal)| Player {
            pawn: BOARD.cell(ColRow::new(4, row)).expect("the board has nine rows").into(),
            goal: BOARD.side(goal),
            fences: 10,
        });
        Self { mover, other, walls: Walls::new(&EdgeSet::EMPTY), middles: VertexSet::EMPTY }
    }

    fn step(&self, from: Cell<Nine>, side: SquareSide) -> Option<Cell<Nine>> {
        BOARD.neighbour(from, side).filter(|_| !self.walls.edges().contains(BOARD.edge_at(from, side)))
    }

    /// A pawn jumps the other, or steps round it if something stands behind.
    fn pawn_moves(&self) -> CellSet<Nine> {
        let mut moves = CellSet::EMPTY;
        for side in SquareSide::ALL {
            match self.mover.pawn.first().and_then(|from| self.step(from, side)) {
                Some(to) if self.other.pawn.contains(to) => match self.step(to, side) {
                    Some(beyond) => moves.extend([beyond]),
                    None => moves.extend([-1, 1].into_iter().filter_map(|turn| self.step(to, side.rotated(turn)))),
                },
                to => moves.extend(to),
            }
        }
        moves
    }

    /// The game after a fence is put up, if it meets no other and leaves both pawns a way home.
    fn fenced(mut self, middle: Vertex<Nine>, edges: [Edge<Nine>; 2]) -> Option<Self> {
        self.mover.fences = self.mover.fences.checked_sub(1)?;
        let fits = self.middles.insert(middle) && edges.into_iter().all(|edge| self.walls.insert(edge));
        let gets_home = |player: &Player| self.walls.joins(&player.pawn, &player.goal, &CellSet::FULL);
        (fits && gets_home(&self.mover) && gets_home(&self.other)).then_some(self)
    }

    /// How many sequences there are of this many moves, which is at least one.
    fn sequences(&self, length: usize) -> u64 {
        if self.other.pawn.is_subset(&self.other.goal) {
            return 0;
        }
        let after = |next: Self| match length {
            1 => 1,
            _ => Self { mover: next.other, other: next.mover, ..next }.sequences(length - 1),
        };
        let walk = |pawn| after(Self { mover: Player { pawn, ..self.mover }, ..*self });
        let mut count = self.pawn_moves().iter().map(CellSet::from).map(walk).sum();
        let inner: VertexSet<Nine> = !BOARD.rim();
        for middle in inner {
            // A vertex's edges ascend by index.
            let mut edges = BOARD.edges_of(middle);
            let [north, west, east, south] = [(); 4].map(|()| edges.next().expect("an inner vertex has four edges"));
            for fence in [[north, south], [west, east]] {
                count += self.fenced(middle, fence).map_or(0, after);
            }
        }
        count
    }
}

fn main() {
    for (length, known) in (1..).zip(KNOWN) {
        let count = Quoridor::start().sequences(length);
        println!("{length} {count:7}");
        assert_eq!(count, known);
    }
}

#[test]
fn counts_are_the_known_ones() {
    main();
}
