//! What is built on a board: walls, pieces, arrays, names, tiles and pictures.

use bitlattice::arrays::{Mailbox, Matrices};
use bitlattice::lattice::Shape;
use bitlattice::search::{Orientations, Piece, Walls};
use bitlattice::tile::{Tile, TileBoard, TileKind};
use bitlattice::{bulk::Dice, prelude::*, render::Picture};

use crate::clock::Timer;
use crate::fills::{self, FILLS};

pub fn run<B: Board>(timer: &mut Timer<'_>, board: &B) {
    let sets = fills::sets(board, FILLS[0]);
    moves(timer, board, &sets);
    arrays(timer, board, &sets);
    if board.cells().len() < 1 << 17 {
        tiles(timer, board);
        text(timer, board, &sets[0]);
    }
}

fn moves<B: Board>(timer: &mut Timer<'_>, board: &B, sets: &[CellSet<B>]) {
    let (all, middle) = (CellSet::full(board), fills::middle(board));
    let [start, end] = [middle, board.cells().next().unwrap()].map(|cell| CellSet::from_ids(board, [cell]));
    let walls: Vec<_> = fills::walls(board, sets.len().min(64)).iter().map(Walls::new).collect();
    timer.each("build walls", &walls, |walls| Walls::new(walls.edges()));
    timer.each("flood between walls", &walls, |walls| walls.flood(&start, &all));
    timer.each("joins between walls", &walls, |walls| walls.joins(&start, &end, &all));

    let offsets = [(0, 0), (0, 1), (0, 2), (1, 2)].map(|(q, r)| board.lattice().cell(q, r));
    let leaps = Moves::new(board, offsets);
    timer.each("leaps", sets, |set| leaps.apply(set));
    if board.cells().len() < 1 << 17 {
        let piece = Piece::new(board, &Shape::from_cells(offsets).unwrap(), Orientations::Rotations);
        timer.each("placements", sets, |set| piece.placements(set).len());
    }
    timer.each("coordinates and back", &[()], |()| {
        board.cells().filter_map(|cell| board.cell(board.coord(cell)).ok()).max()
    });
    timer.each("offsets", &[()], |()| board.cells().filter_map(|cell| board.offset(cell, offsets[3])).max());
}

fn arrays<B: Board>(timer: &mut Timer<'_>, board: &B, sets: &[CellSet<B>]) {
    if let Ok(mut mailbox) = Mailbox::new(board, 0_u8, 0) {
        timer.each("mailbox in and out", sets, |set| {
            mailbox.fill(set, 1);
            mailbox.select(|&value| value == 1)
        });
        timer.each("mailbox walk", &[()], |()| {
            mailbox.points().flat_map(|point| mailbox.neighbours(point)).filter(|&next| mailbox[next] == 1).count()
        });
    }
    if board.cells().len() < 1 << 17 && Matrices::filled(board, (), (), ()).is_ok() {
        timer.each("matrices", &[()], |()| Matrices::filled(board, 0_u8, 0_u8, 0_u8));
    }
}

/// Each tile is cut in two across the middle, and turned at random.
fn tiles<B: Board>(timer: &mut Timer<'_>, board: &B) {
    let (lattice, dice) = (board.lattice(), &mut Dice::new(1, 0));
    let sides: Vec<_> = lattice.sides().map(|side| ["1", "2"][2 * side.index() / lattice.sides().count()]).collect();
    let kind = TileKind::new(lattice, &sides, &[(1, 2)]).unwrap();
    let tiles = CellMap::from_fn(board, |_| Tile::new(&kind, &[false, true]).unwrap().rotated(dice.below(12) as i32));
    let lay = || {
        let mut table = TileBoard::new(board);
        tiles.iter().for_each(|(cell, &tile)| _ = table.place(cell, tile));
        table
    };
    timer.each("lay tiles", &[()], |()| lay());
    timer.each("regions of tiles", &[lay()], |table| table.regions().len());
}

fn text<B: Board>(timer: &mut Timer<'_>, board: &B, set: &CellSet<B>) {
    if let Ok(names) = Notation::Axial.on(board).or_else(|_| Notation::Fuego.on(board)) {
        let round_trip = |cell| names.cell(&names.name(cell)?.to_string()).ok();
        timer.each("names and back", &[()], |()| board.cells().filter_map(round_trip).max());
    }
    timer.each("set as JSON", &[set], |set| serde_json::to_vec(set).unwrap());
    let picture = Picture::new(board).unwrap().cells(|cell| cell);
    timer.each("picture as SVG", &[&picture], |picture| picture.to_svg());
    if picture.to_text().is_ok() {
        timer.each("picture as text", &[&picture], |picture| picture.to_text());
    }
}
