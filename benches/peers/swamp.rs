//! A Swamp board and its regions, beside the plain design: a struct for each area, with a map of its sides.

use std::collections::HashMap;
use std::hint::black_box;
use std::ops::Range;

use bitlattice::games::swamp::{Colour, Dealing, Generator, KINDS, Layout, Ratio, SwampTile};
use bitlattice::prelude::*;
use rand::seq::IndexedRandom;

use crate::contest::{Contest, Job};

const BOARDS: u64 = 2000;

pub fn run(contest: &mut Contest) {
    let generator = Generator::new([Ratio::EVEN; 3], Dealing::Independent, Layout::Rings);
    assert!(generator.boards(0..BOARDS).all(|board| board.regions().count() == count_regions(board.tiles())));
    let (kinds, rng) = (generator.board(0).tiles().map(|tile| tile.colours().len()), &mut bitlattice_support::rng(1));
    let mut plain_board = || {
        let mut tile = |areas| {
            let colours = [(); 5].map(|()| *Colour::ALL.choose(rng).unwrap());
            SwampTile::new(&colours[..areas], *HexCorner::ALL.choose(rng).unwrap()).unwrap()
        };
        kinds.map(&mut tile)
    };
    contest.time(
        Job { name: "generate a Swamp board and find its regions", peer: "a struct for each area", target: 20.0 },
        (BOARDS as usize, || {
            generator.boards(0..BOARDS).for_each(|board| board.regions().for_each(|region| _ = black_box(region)));
        }),
        (BOARDS as usize, || (0..BOARDS).for_each(|_| _ = black_box(count_regions(&plain_board())))),
    );
}

struct Area {
    colour: Colour,
    /// By the board's side, the sixths of it that the area holds.
    sides: HashMap<HexSide, Range<usize>>,
    /// The areas of its own tile that it touches, a bit for each.
    inside: u16,
}

fn count_regions(tiles: &[SwampTile; 19]) -> usize {
    let areas_of = |tile: &SwampTile| -> Vec<Area> {
        let kind = &KINDS[tile.colours().len() - 3];
        let held = |number: u8, side: HexSide| {
            let parts = kind.parts(side.rotated(tile.orientation().index() as i32));
            Some((
                side,
                parts.iter().position(|&part| part == number)?..parts.iter().rposition(|&part| part == number)? + 1,
            ))
        };
        let sides = |number| HexSide::ALL.into_iter().filter_map(|side| held(number, side)).collect();
        (1..)
            .zip(tile.colours())
            .map(|(number, &colour)| Area { colour, sides: sides(number), inside: kind.touching(number) })
            .collect()
    };
    let (areas, mut seen, mut stack, mut count) = (tiles.each_ref().map(areas_of), [[false; 5]; 19], Vec::new(), 0);
    for start in Swamp.cells().flat_map(|cell| (0..areas[cell.index()].len()).map(move |area| (cell, area))) {
        count += usize::from(!seen[start.0.index()][start.1]);
        stack.push(start);
        while let Some((cell, index)) = stack.pop() {
            if std::mem::replace(&mut seen[cell.index()][index], true) {
                continue;
            }
            let area = &areas[cell.index()][index];
            let alike = |cell: Cell<Swamp>| {
                areas[cell.index()].iter().enumerate().filter(|(_, other)| other.colour == area.colour)
            };
            stack
                .extend(alike(cell).filter(|(other, _)| area.inside >> other & 1 == 1).map(|(other, _)| (cell, other)));
            for (side, held) in &area.sides {
                let Some(next) = Swamp.neighbour(cell, *side) else { continue };
                let faces = |other: &Area| {
                    other
                        .sides
                        .get(&side.opposite())
                        .is_some_and(|theirs| 6 - theirs.end < held.end && held.start < 6 - theirs.start)
                };
                stack.extend(alike(next).filter(|(_, other)| faces(other)).map(|(other, _)| (next, other)));
            }
        }
    }
    count
}
