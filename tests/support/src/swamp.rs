//! Swamp tiles laid out in the plane, where areas touch if the midpoints of two sixths of a side coincide.

use std::collections::BTreeSet;

use crate::graphs::cheapest;
use crate::oracle::{CELLS, Oracle, Point, turn};

/// A cell, and an area of its tile.
type Area = (usize, usize);

/// One tile, as it lies on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    /// `b'B'`, `b'U'` or `b'G'` for each area, in order. The length is the tile's kind: 3, 4 or 5.
    pub colours: Vec<u8>,
    /// How many steps of 60° the tile is turned anticlockwise.
    pub orientation: usize,
}

/// The 19 tiles of one line of text, or `None` if it is not a board.
#[must_use]
pub fn read(line: &str) -> Option<Vec<Tile>> {
    let line = line.strip_prefix('\u{feff}').unwrap_or(line).trim_ascii_end();
    let mut tiles = Vec::new();
    let mut open_row_ends = BTreeSet::from([3, 7, 12, 16, 19]);
    for word in line.replace('/', " / ").split([' ', '\t']).filter(|word| !word.is_empty()) {
        if word != "/" {
            tiles.push(read_tile(word)?);
        } else if !open_row_ends.remove(&tiles.len()) {
            return None;
        }
    }
    let count = |kind| tiles.iter().filter(|tile| tile.colours.len() == kind).count();
    ([3, 4, 5].map(count) == [12, 6, 1]).then_some(tiles)
}

fn read_tile(word: &str) -> Option<Tile> {
    let (letters, digit) = word.split_once('@')?;
    let colours = letters.as_bytes().to_ascii_uppercase();
    let orientation = ["0", "1", "2", "3", "4", "5"].iter().position(|&known| known == digit)?;
    let valid = (3..=5).contains(&colours.len()) && colours.iter().all(|colour| b"BUG".contains(colour));
    valid.then_some(Tile { colours, orientation })
}

/// Every ordered pair of `(tile, area)` that touch, within a tile or between two. Areas count from 0, and each tile
/// comes with its centre, for side length 1 and y growing downward.
///
/// # Panics
///
/// If a tile does not have 3, 4 or 5 areas.
#[must_use]
pub fn contacts(tiles: &[(Tile, [f64; 2])]) -> BTreeSet<[(usize, usize); 2]> {
    let rims: Vec<_> = tiles.iter().map(|(tile, centre)| sixths(tile, *centre)).collect();
    let mut pairs = BTreeSet::new();
    for (one, (tile, centre)) in tiles.iter().enumerate() {
        pairs.extend(design(tile).1.iter().map(|&(a, b)| [(one, a - 1), (one, b - 1)]));
        // No point of a tile is more than 1 from its centre.
        for other in (0..one).filter(|&other| distance(*centre, tiles[other].1) <= 2.0) {
            for &(point, area) in &rims[one] {
                pairs.extend(area_at(&rims[other], point).map(|facing| [(one, area), (other, facing)]));
            }
        }
    }
    pairs.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).collect()
}

/// The connected groups of one colour, each as ascending `(cell, area)`, in order of their first member.
///
/// # Panics
///
/// Unless there are 19 tiles, each of 3, 4 or 5 areas.
#[must_use]
pub fn regions(board: &[Tile]) -> Vec<Vec<(usize, usize)>> {
    let links = links(board, &contacts(&lay(board)), |from, to| (from == to).then_some(0));
    let areas = areas(board);
    let reached = |start| areas.iter().zip(cheapest(&links, &[start])).filter_map(|(&area, cost)| cost.and(Some(area)));
    (0..areas.len()).map(|start| reached(start).collect()).collect::<BTreeSet<_>>().into_iter().collect()
}

/// `[animal][seat]`: the animal's share of the race to the centre, cell 9, over the two seatings that put it there.
///
/// `costs[animal]` is what it pays for a brown, a blue and a green area. The seats are cells 2, 18 and 7.
///
/// # Panics
///
/// Unless there are 19 tiles, each of 3, 4 or 5 areas coloured `B`, `U` or `G`.
#[must_use]
pub fn wins(board: &[Tile], costs: &[[u32; 3]; 3]) -> [[f64; 3]; 3] {
    let (areas, laid) = (areas(board), lay(board));
    let touching = contacts(&laid);
    let starts = [2, 18, 7].map(|cell| (cell, starting_area(&board[cell], laid[cell].1)));
    let totals = costs.map(|prices| {
        let price = |colour| u64::from(prices[b"BUG".iter().position(|&known| known == colour).expect("B, U or G")]);
        let links = links(board, &touching, |_, to| Some(price(to)));
        starts.map(|(cell, area)| {
            let onward = areas.iter().zip(cheapest(&links, &[areas.binary_search(&(cell, area)).expect("an area")]));
            let to_centre = onward.filter_map(|(&(end, _), cost)| cost.filter(|_| end == 9)).min();
            price(board[cell].colours[area]) + to_centre.expect("the board is connected")
        })
    });
    let mut shares = [[0.0; 3]; 3];
    for seat_of in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let paid = [0, 1, 2].map(|animal| totals[animal][seat_of[animal]]);
        let winners: Vec<usize> = (0..3).filter(|&animal| paid.iter().all(|&rival| paid[animal] <= rival)).collect();
        for &animal in &winners {
            shares[animal][seat_of[animal]] += 0.5 / winners.len() as f64;
        }
    }
    shares
}

/// The area on the third sixth, clockwise, of the side of a corner tile that faces away from the origin.
fn starting_area(tile: &Tile, centre: Point) -> usize {
    let outward = centre.map(|coordinate| coordinate / distance(centre, [0.0, 0.0]));
    let [from, to] = [-30.0, 30.0].map(|degrees| turn(outward, degrees));
    let point = [0, 1].map(|axis| centre[axis] + from[axis] + (to[axis] - from[axis]) * 2.5 / 6.0);
    area_at(&sixths(tile, centre), point).expect("a side faces straight outward")
}

/// The area on each sixth, clockwise from the tile's own north corner, and the areas that touch inside; all from 1.
fn design(tile: &Tile) -> (&'static str, &'static [(usize, usize)]) {
    const FIVE: &[(usize, usize)] = &[(1, 2), (2, 3), (3, 4), (4, 1), (5, 1), (5, 2), (5, 3), (5, 4)];
    match tile.colours.len() {
        3 => ("111122 222222 222222 333333 333333 331111", &[(1, 2), (2, 3), (3, 1)]),
        4 => ("111122 222222 223333 333344 444444 441111", &[(1, 2), (2, 3), (3, 4), (4, 1)]),
        5 => ("222222 222333 333333 444444 444111 111111", FIVE),
        kind => panic!("no tile has {kind} areas"),
    }
}

/// The midpoint of each sixth of a tile lying at `centre`, with the area that holds it.
fn sixths(tile: &Tile, centre: Point) -> Vec<(Point, usize)> {
    let mut sixths = Vec::new();
    for (side, digits) in design(tile).0.split(' ').enumerate() {
        let [from, to] = [side, side + 1].map(|corner| turn([0.0, -1.0], 60.0 * corner as f64));
        for (sixth, digit) in digits.bytes().enumerate() {
            let upright = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * (sixth as f64 + 0.5) / 6.0);
            let [x, y] = turn(upright, -60.0 * tile.orientation as f64);
            sixths.push(([centre[0] + x, centre[1] + y], usize::from(digit - b'1')));
        }
    }
    sixths
}

fn area_at(sixths: &[(Point, usize)], point: Point) -> Option<usize> {
    sixths.iter().find(|&&(midpoint, _)| distance(midpoint, point) < 1e-6).map(|&(_, area)| area)
}

fn distance([ax, ay]: Point, [bx, by]: Point) -> f64 {
    (ax - bx).hypot(ay - by)
}

/// Each tile with the centre of its cell. The middle tile lies at the origin.
fn lay(board: &[Tile]) -> Vec<(Tile, Point)> {
    assert_eq!(board.len(), 19, "a board has 19 tiles");
    board.iter().cloned().zip(Oracle::from_spec("swamp").xy[CELLS].clone()).collect()
}

/// Every `(cell, area)`, ascending.
fn areas(board: &[Tile]) -> Vec<Area> {
    (0..board.len()).flat_map(|cell| (0..board[cell].colours.len()).map(move |area| (cell, area))).collect()
}

/// The links among [`areas`], each priced by the colours that it leaves and enters; `None` bars the step.
fn links(board: &[Tile], pairs: &BTreeSet<[Area; 2]>, cost: impl Fn(u8, u8) -> Option<u64>) -> Vec<Vec<(usize, u64)>> {
    let (areas, colour) = (areas(board), |(cell, area): Area| board[cell].colours[area]);
    let step = |from, to| cost(colour(from), colour(to)).filter(|_| pairs.contains(&[from, to]));
    areas.iter().map(|&from| (0..areas.len()).filter_map(|to| Some((to, step(from, areas[to])?))).collect()).collect()
}
