//! What games of a user's own ask of pieces, walls and tiles, beside the code that they would write by hand.

use std::collections::{HashMap, HashSet};

use bitlattice::lattice::{Coord, Lattice, Shape};
use bitlattice::prelude::*;
use bitlattice::search::{Orientations, Piece, Walls};
use bitlattice::tile::{Area, Tile, TileBoard, TileKind};
use bitlattice_support::rng;
use rand::RngExt;

use crate::contest::{Contest, Job};
use crate::random_sets;

pub fn run(contest: &mut Contest) {
    pieces(contest, "Blokus moves on square:14", Square::<14>);
    pieces(contest, "Blokus moves on a run-time square:20", "square:20".parse::<DynBoard>().unwrap());
    walls(contest);
    tiles(contest);
}

const PENTOMINOES: &str =
    "XXXXX XXXX/X XXXX/.X XXX/..XX XXX/XX XXX/X.X XXX/X/X XXX/.X/.X XX/.X/.XX .XX/XX/.X X/XX/.XX .X/XXX/.X";

fn pieces<B: Board>(contest: &mut Contest, name: &str, board: B) {
    let piece = |text: &str| {
        let rows = text.split('/').zip(0..);
        let cells =
            rows.flat_map(|(marks, row)| marks.match_indices('X').map(move |(x, _)| ColRow::new(x as i32, row)));
        Piece::new(&board, &Shape::from_cells(cells).unwrap(), Orientations::RotationsAndReflections)
    };
    let pieces: Vec<_> = PENTOMINOES.split(' ').map(piece).collect();
    let orientations = pieces.iter().flat_map(Piece::orientations);
    let shapes: Vec<Vec<_>> = orientations.map(|cells| cells.map(|at| Coord::pair(at.into())).collect()).collect();
    let size = board.cells().len().isqrt();
    let rows = |set: &CellSet<B>| {
        let mut rows = [0_u32; 24];
        set.iter().for_each(|cell| rows[cell.index() / size] |= 16 << (cell.index() % size));
        rows
    };
    let sets = random_sets(board.clone(), 0.7).into_iter().zip(random_sets(board, 0.05).into_iter().rev());
    let ours: Vec<_> = sets.take(500).collect();
    let plain: Vec<_> = ours.iter().map(|(free, corners)| (rows(free), rows(corners))).collect();
    contest.on_inputs(
        Job { name, peer: "a word for each row", target: 2.0 },
        (&ours, |(free, corners)| {
            let mut moves = Vec::new();
            for piece in &pieces {
                let placements = piece.placements_covering(free, corners);
                moves.extend(placements.map(|placement| placement.anchor.index()));
            }
            moves
        }),
        (&plain, |(free, corners)| {
            let mut moves = Vec::new();
            for shape in &shapes {
                for row in 0..size {
                    let (mut fits, mut covers) = (!0, 0);
                    for &(x, y) in shape {
                        fits &= free[row + y as usize] >> (x + 4);
                        covers |= corners[row + y as usize] >> (x + 4);
                    }
                    fits &= covers;
                    while fits != 0 {
                        moves.push(row * size + fits.trailing_zeros() as usize);
                        fits &= fits - 1;
                    }
                }
            }
            moves
        }),
        |ours, plain| (ours, plain),
    );
}

fn walls(contest: &mut Contest) {
    let (board, rng) = (Square::<9>, &mut rng(1));
    let mut position = || {
        let walls = Walls::new(&EdgeSet::from_fn(&board, |_| rng.random_bool(0.25)));
        (walls, board.cell(rng.random_range(36..81_usize)).unwrap())
    };
    let ours: Vec<_> = (0..8192).map(|_| position()).collect();
    let open = |walls: &Walls<_>, side| {
        let is_open =
            |&cell: &_| board.neighbour(cell, side).is_some() && !walls.edges().contains(board.edge_at(cell, side));
        board.cells().filter(is_open).map(|cell| 1 << cell.index()).sum::<u128>()
    };
    let plain = ours.iter().map(|(walls, pawn)| (open(walls, SquareSide::E), open(walls, SquareSide::S), pawn.index()));
    contest.on_inputs(
        Job { name: "a way home between walls on square:9", peer: "a u128 flood", target: 2.0 },
        (&ours, |&(ref walls, pawn)| walls.joins(&pawn.into(), &board.side(BoardSide::Top), &CellSet::FULL)),
        (&Vec::from_iter(plain), |&(east, south, pawn)| {
            let (mut before, mut at) = (0, 1_u128 << pawn);
            while at & 511 == 0 && at != before {
                (before, at) = (at, at | at >> 9 & south | (at & south) << 9 | at >> 1 & east | (at & east) << 1);
            }
            at & 511 != 0
        }),
        |ours, plain| (ours, plain),
    );
}

/// The areas on the thirds of each side, and each area's colour: city, road or field.
const TILES: [([&str; 4], &[u8]); 6] = [
    (["111", "234", "444", "432"], b"CFRF"),
    (["111", "222", "222", "222"], b"CF"),
    (["111", "111", "222", "222"], b"CF"),
    (["111", "222", "111", "333"], b"CFF"),
    (["123", "333", "321", "111"], b"FRF"),
    (["111", "111", "123", "321"], b"FRF"),
];

fn tiles(contest: &mut Contest) {
    let (board, rng) = ("square:143".parse::<DynBoard>().unwrap(), &mut rng(1));
    let kinds = TILES.map(|(sides, _)| TileKind::new(Lattice::Square, &sides, &[]).unwrap());
    let (mut table, mut plain) = (TileBoard::new(&board), HashMap::new());
    for (x, y) in (0..2000).map(|attempt| (66 + attempt % 10, 66 + attempt / 10 % 8)) {
        let (cell, kind, turns) =
            (board.cell(ColRow::new(x, y)).unwrap(), rng.random_range(0..6), rng.random_range(0..4));
        let tile = Tile::new(&kinds[kind], TILES[kind].1).unwrap().rotated(turns as i32);
        if table.tile(cell).is_none() && table.matches(cell, &tile) {
            table.place(cell, tile);
            let mut thirds: [u8; 12] = std::array::from_fn(|i| TILES[kind].0[i / 3].as_bytes()[i % 3] - b'0');
            thirds.rotate_right(3 * turns);
            plain.insert((x, y), thirds);
        }
    }
    let areas: Vec<_> = table.areas().collect();
    let starts: Vec<_> = areas.iter().map(|area| (board.coord(area.cell).pair(), area.number)).collect();
    contest.on_inputs(
        Job { name: "a region of tiles on a run-time square:143", peer: "a flood over a hash map", target: 2.0 },
        (&areas, |&area: &Area<_>| table.region(area).len()),
        (&starts, |&start| {
            let (mut pending, mut seen) = (vec![start], HashSet::from([start]));
            while let Some(((x, y), area)) = pending.pop() {
                let thirds = plain[&(x, y)];
                for third in (0..12).filter(|&third| thirds[third] == area) {
                    let next = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)][third / 3];
                    let across = plain.get(&next).map(|tile| (next, tile[(third / 3 + 2) % 4 * 3 + 2 - third % 3]));
                    pending.extend(across.filter(|&across| seen.insert(across)));
                }
            }
            seen.len()
        }),
        |ours, plain| (ours, plain),
    );
}
