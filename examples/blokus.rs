//! Blokus Duo, which the library does not ship, written on its `Piece`: plays a game at random, and draws it.

use bitlattice::lattice::Shape;
use bitlattice::prelude::*;
use bitlattice::search::{Orientations, Piece, Placement};
use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

type Duo = Square<14>;

/// The polyominoes of up to five cells, with a slash between rows.
const SHAPES: &str = "X XX XXX XX/X XXXX XXX/X XXX/.X XX/XX XX/.XX XXXXX XXXX/X XXXX/.X XXX/..XX XXX/XX XXX/X.X \
    XXX/X/X XXX/.X/.X XX/.X/.XX .XX/XX/.X X/XX/.XX .X/XXX/.X";

fn pieces<B: Board>(board: &B) -> Vec<Piece<B>> {
    let piece = |text: &str| {
        let rows = text.split('/').zip(0..);
        let cells =
            rows.flat_map(|(marks, row)| marks.match_indices('X').map(move |(x, _)| ColRow::new(x as i32, row)));
        Piece::new(board, &Shape::from_cells(cells).expect("a piece has cells"), Orientations::RotationsAndReflections)
    };
    SHAPES.split_whitespace().map(piece).collect()
}

struct Player {
    start: CellSet<Duo>,
    covered: CellSet<Duo>,
    hand: Vec<Piece<Duo>>,
}

impl Player {
    fn new(start: usize) -> Self {
        Self { start: CellSet::from_indices(&[start]), covered: CellSet::EMPTY, hand: pieces(&Square) }
    }

    /// Each move, as a place in the hand and a placement. A piece must meet the player's own at a corner, and never
    /// along a side.
    fn moves(&self, other: &Self) -> Vec<(usize, Placement<Duo>)> {
        let free = !(self.covered.grow() | other.covered);
        let corners = self.covered.diagonals() | self.start;
        let mut moves = Vec::new();
        for (place, piece) in self.hand.iter().enumerate() {
            moves.extend(piece.placements_covering(&free, &corners).map(|placement| (place, placement)));
        }
        moves
    }
}

fn main() {
    let (mut mover, mut other) = (Player::new(4 * 14 + 4), Player::new(9 * 14 + 9));
    let (mut rng, mut passes) = (SmallRng::seed_from_u64(1), 0);
    while passes < 2 {
        if let Some(&(place, placement)) = mover.moves(&other).choose(&mut rng) {
            mover.covered |= mover.hand.swap_remove(place).cells(placement);
            passes = 0;
        } else {
            passes += 1;
        }
        (mover, other) = (other, mover);
    }
    for Player { covered, hand, .. } in [mover, other] {
        println!("{} cells, and {} pieces left:{covered:?}", covered.len(), hand.len());
    }
}

#[test]
fn counts_are_the_known_ones() {
    assert_eq!(Player::new(4 * 14 + 4).moves(&Player::new(9 * 14 + 9)).len(), 414);

    let classic: DynBoard = "square:20".parse().unwrap();
    let (pieces, all) = (pieces(&classic), CellSet::full(&classic));
    let corner = CellSet::from_ids(&classic, all.first());
    assert_eq!(pieces.iter().flat_map(Piece::orientations).count(), 91);
    assert_eq!(pieces.iter().flat_map(|piece| piece.placements(&all)).count(), 30_433);
    assert_eq!(pieces.iter().flat_map(|piece| piece.placements_covering(&all, &corner)).count(), 58);
}
