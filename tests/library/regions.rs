//! The regions of tiles that are laid here and there, on boards of any shape.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};

use bitlattice::lattice::Lattice;
use bitlattice::prelude::*;
use bitlattice::tile::{Area, ByColour, Portion, Tile, TileBoard, TileKind};
use bitlattice_support::oracle::{CELLS, Oracle};
use bitlattice_support::{TestRng, rng};
use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{any_shape, seeded};

/// Areas 1 to 3 may lie along the sides. Area 4 is inside, and touches area 1 as area 2 does area 3.
const INSIDE: [(u8, u8); 2] = [(1, 4), (2, 3)];

/// The area on each twelfth of each of the board's sides, and the colours.
type Plain = (Vec<[u8; 12]>, [bool; 4]);

fn random_sides(lattice: Lattice, rng: &mut TestRng) -> Vec<String> {
    let mut side = || (0..rng.random_range(1..=4)).map(|_| *['1', '1', '2', '3'].choose(rng).unwrap()).collect();
    lattice.sides().map(|_| side()).collect()
}

/// An area's region, and whether it is closed.
fn plain_region(oracle: &Oracle, tiles: &BTreeMap<usize, Plain>, start: (usize, u8)) -> (Vec<(usize, u8)>, bool) {
    let colour = |(cell, area): (usize, u8)| tiles[&cell].1[usize::from(area) - 1];
    let (mut region, mut pending, mut is_closed) = (BTreeSet::new(), vec![start], true);
    while let Some((cell, area)) = pending.pop() {
        if colour((cell, area)) != colour(start) || !region.insert((cell, area)) {
            continue;
        }
        pending.extend(INSIDE.iter().filter(|&&(a, b)| a == area || b == area).map(|(a, b)| (cell, a + b - area)));
        let sides = &tiles[&cell].0;
        for (side, twelfths) in sides.iter().enumerate() {
            let across = oracle.step(CELLS, cell, side).filter(|next| tiles.contains_key(next));
            for twelfth in (0..12).filter(|&twelfth| twelfths[twelfth] == area) {
                let opposite = (side + sides.len() / 2) % sides.len();
                pending.extend(across.map(|next| (next, tiles[&next].0[opposite][11 - twelfth])));
                is_closed &= across.is_some();
            }
        }
    }
    (Vec::from_iter(region), is_closed)
}

fn pairs(areas: impl IntoIterator<Item = Area<DynBoard>>) -> Vec<(usize, u8)> {
    areas.into_iter().map(|area| (area.cell.index(), area.number)).collect()
}

fn check(board: &DynBoard, oracle: &Oracle, rng: &mut TestRng) {
    let texts = [(); 4].map(|()| random_sides(board.lattice(), rng));
    let kinds = texts.each_ref().map(|sides| {
        TileKind::new(board.lattice(), &Vec::from_iter(sides.iter().map(String::as_str)), &INSIDE).unwrap()
    });
    let (mut table, mut plain) = (TileBoard::new(board), BTreeMap::new());
    for _ in 0..90 {
        let cell = board.cell(rng.random_range(0..oracle.count(CELLS).min(50))).unwrap();
        let (kind, turns, colours) = (rng.random_range(0..4), rng.random_range(0..4), rng.random::<[bool; 4]>());
        let twelfths = |text: &String| std::array::from_fn(|i| text.as_bytes()[i * text.len() / 12] - b'0');
        let mut sides: Vec<_> = texts[kind].iter().map(twelfths).collect();
        sides.rotate_right(turns);
        if rng.random_bool(0.1) {
            assert_eq!(table.remove(cell).is_some(), plain.remove(&cell.index()).is_some());
        } else {
            let (tile, before) = (Tile::new(&kinds[kind], &colours).unwrap(), table.tile(cell).copied());
            assert_eq!(table.place(cell, tile.rotated(turns as i32)), before);
            plain.insert(cell.index(), (sides, colours));
        }
    }
    assert!(table.occupied().iter().map(Id::index).eq(plain.keys().copied()));

    let mut regions = BTreeSet::new();
    for area in table.areas() {
        let (region, is_closed) = plain_region(oracle, &plain, (area.cell.index(), area.number));
        assert_eq!((&pairs(table.region(area)), table.is_closed(area)), (&region, is_closed));
        regions.insert(region);
    }
    assert_eq!(Vec::from_iter(table.regions().into_iter().map(pairs)), Vec::from_iter(regions.clone()));

    let mut groups = Groups::on_graph(ByColour(Box::new(TileBoard::new(board))), |_| 0);
    for cell in table.occupied().iter().rev() {
        groups.graph_mut().0.place(cell, *table.tile(cell).unwrap());
        (1..=4).for_each(|number| _ = groups.add(Area { cell, number }));
    }
    let (again, hasher) = (&*groups.graph().0, RandomState::new());
    assert_eq!((groups.count(), again, hasher.hash_one(again)), (regions.len(), &table, hasher.hash_one(&table)));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn regions_are_those_of_a_plain_search(shape in any_shape(), seed: u64) {
        let (board, oracle) = shape.build();
        check(&board, &oracle, &mut rng(seed));
    }
}

fn blank(lattice: Lattice) -> TileKind {
    TileKind::new(lattice, &["1"; 6][..lattice.degree()], &[]).unwrap()
}

#[test]
fn an_area_that_is_not_there_has_no_region() {
    let (kind, mut table) = (blank(Lattice::Square), TileBoard::new(&Square::<2>));
    let [laid, empty] = [0, 1].map(|index| Square.cell(index).unwrap());
    table.place(laid, Tile::new(&kind, &[()]).unwrap());
    for (cell, number) in [(empty, 1), (laid, 0), (laid, 2), (laid, 200)] {
        assert!(table.region(Area { cell, number }).is_empty() && !table.is_closed(Area { cell, number }));
    }
}

#[test]
fn sides_and_tiles_of_the_other_lattice_panic() {
    let kinds = [Lattice::Square, Lattice::Hex].map(blank);
    let [square, hex] = kinds.each_ref().map(|kind| Tile::new(kind, &[()]).unwrap());
    let (cell, middle) = (Square::<2>.cell(0).unwrap(), Portion::new(1, 2).unwrap());
    let panics = |job: &(dyn Fn() + std::panic::RefUnwindSafe)| std::panic::catch_unwind(job).is_err();
    assert!(panics(&|| _ = TileBoard::new(&Square).place(cell, hex)));
    assert!(panics(&|| _ = TileBoard::new(&Square).matches(cell, &hex)));
    assert!(panics(&|| _ = square.contacts(SquareSide::N, &hex)));
    assert!(panics(&|| _ = square.area_at(HexSide::NW, middle)));
    assert!(panics(&|| _ = square.kind().area_at(HexSide::NW, middle)));
}

#[test]
fn a_tile_board_crosses_threads_whatever_its_board() {
    fn share(_: impl Send + Sync) {}
    fn on<B: Board>(board: &B) {
        share(TileBoard::<B, char>::new(board));
    }
    on(&Catan);
}
