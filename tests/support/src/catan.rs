//! Catan's building rules, balance rules and lettered spiral, each read straight from its definition.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::oracle::{CELLS, EDGES, Oracle, VERTICES};

/// The numbers of `catan`, in the order of their letters.
const LETTERS: [u8; 18] = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];
/// The spiral of `catan` that starts at the top left corner.
const PATH: [usize; 19] = [0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 4, 8, 13, 14, 10, 5, 9];

/// The numbers of `catan-6`, in the order of their letters.
const LETTERS_6: [u8; 28] =
    [2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6];
/// The one spiral of `catan-6`.
const PATH_6: [usize; 30] =
    [12, 7, 3, 0, 1, 2, 6, 11, 17, 22, 26, 29, 28, 27, 23, 18, 13, 8, 4, 5, 10, 16, 21, 25, 24, 19, 14, 9, 15, 20];

/// The pieces on a Catan board, which are set directly.
///
/// Methods take `terrain` and `numbers` by cell. Terrains 0 to 4 are the lands and 5 is desert, whose number is 0.
#[derive(Clone, Debug)]
pub struct PlainCatan {
    /// The owner of the road on each edge, if any.
    pub roads: Vec<Option<usize>>,
    /// The building on each vertex, if any: its owner, and whether it is a city.
    pub buildings: Vec<Option<(usize, bool)>>,
    board: Arc<Oracle>,
}

impl PlainCatan {
    /// A board with no pieces.
    ///
    /// # Panics
    ///
    /// If the spec is neither `catan` nor `catan-6`.
    #[must_use]
    pub fn new(spec: &str) -> Self {
        assert!(matches!(spec, "catan" | "catan-6"), "`{spec}` is not a Catan board");
        let board = Arc::new(Oracle::from_spec(spec));
        Self { roads: vec![None; board.count(EDGES)], buildings: vec![None; board.count(VERTICES)], board }
    }

    /// The vertices where a player may settle, ascending. During set-up no road is needed.
    #[must_use]
    pub fn settlements(&self, player: usize, setup: bool) -> Vec<usize> {
        let allowed = |&vertex: &usize| {
            self.owner(vertex).is_none()
                && self.board.related[VERTICES][VERTICES][vertex].iter().all(|&next| self.owner(next).is_none())
                && (setup || self.has_road_at(player, vertex))
        };
        (0..self.buildings.len()).filter(allowed).collect()
    }

    /// The edges where a player may build a road, ascending.
    #[must_use]
    pub fn roads_for(&self, player: usize) -> Vec<usize> {
        let leads_on = |&vertex: &usize| match self.owner(vertex) {
            Some(owner) => owner == player,
            None => self.has_road_at(player, vertex),
        };
        let allowed = |&edge: &usize| {
            self.roads[edge].is_none() && self.board.related[EDGES][VERTICES][edge].iter().any(leads_on)
        };
        (0..self.roads.len()).filter(allowed).collect()
    }

    /// The length of a player's longest road, which may end at an opponent's building but not pass through one.
    #[must_use]
    pub fn longest_road(&self, player: usize) -> usize {
        let own = (0..self.roads.len()).filter(|&edge| self.roads[edge] == Some(player));
        let blocked =
            (0..self.buildings.len()).filter(|&vertex| self.owner(vertex).is_some_and(|owner| owner != player));
        self.board.longest_trail(&own.collect(), &blocked.collect())
    }

    /// What a roll yields, as `(player, cell, amount)`, ascending. A player's buildings on one cell are summed, and
    /// no amount is zero.
    #[must_use]
    pub fn produce(&self, numbers: &[u8], robber: Option<usize>, roll: u8) -> Vec<(usize, usize, usize)> {
        let mut amounts = BTreeMap::new();
        for (cell, corners) in self.board.related[CELLS][VERTICES].iter().enumerate() {
            if numbers[cell] != 0 && numbers[cell] == roll && robber != Some(cell) {
                for (player, city) in corners.iter().filter_map(|&vertex| self.buildings[vertex]) {
                    *amounts.entry((player, cell)).or_default() += if city { 2 } else { 1 };
                }
            }
        }
        amounts.into_iter().map(|((player, cell), amount)| (player, cell, amount)).collect()
    }

    /// Whether a layout keeps one balance rule, whatever it does with the others.
    ///
    /// # Panics
    ///
    /// If the rule is not `reds`, `numbers`, `terrain` or `extremes`.
    #[must_use]
    pub fn keeps(&self, rule: &str, terrain: &[u8], numbers: &[u8]) -> bool {
        let clash = |a: usize, b: usize| match rule {
            "reds" => matches!((numbers[a], numbers[b]), (6 | 8, 6 | 8)),
            "numbers" => numbers[a] != 0 && numbers[a] == numbers[b],
            "terrain" => terrain[a] == terrain[b],
            "extremes" => matches!((numbers[a], numbers[b]), (2 | 12, 2 | 12)),
            _ => panic!("unknown balance rule `{rule}`"),
        };
        !self.board.related[EDGES][CELLS].iter().any(|cells| cells.len() == 2 && clash(cells[0], cells[1]))
    }

    /// The greatest total of pips on the cells around one vertex.
    #[must_use]
    pub fn most_pips(&self, numbers: &[u8]) -> usize {
        // A number has one pip for each way that two dice can show it.
        let pips = |&cell: &usize| (1..=6).filter(|die| (die + 1..=die + 6).contains(&numbers[cell])).count();
        self.board.related[VERTICES][CELLS].iter().map(|cells| cells.iter().map(pips).sum()).max().unwrap_or(0)
    }

    /// The numbers that the lettered spiral lays, for each start and each choice of deserts: 6 × 19 layouts on
    /// `catan`, and 435 on `catan-6`.
    #[must_use]
    pub fn spirals(&self) -> Vec<Vec<u8>> {
        let cells = self.board.count(CELLS);
        let mut layouts = Vec::new();
        if cells == PATH.len() {
            let mut path = PATH;
            for _ in 0..6 {
                layouts.extend((0..cells).map(|desert| lay(&LETTERS, &path, &[desert])));
                path = path.map(|cell| self.rotated(cell));
            }
        } else {
            for first in 0..cells {
                layouts.extend((first + 1..cells).map(|second| lay(&LETTERS_6, &PATH_6, &[first, second])));
            }
        }
        layouts
    }

    /// Where a cell of `catan` lands after a sixth of a turn about the centre.
    fn rotated(&self, cell: usize) -> usize {
        let (q, r) = self.board.coords[cell];
        self.board.coords.iter().position(|&coord| coord == (-r, q + r)).expect("a hexagon turns onto itself")
    }

    fn owner(&self, vertex: usize) -> Option<usize> {
        self.buildings[vertex].map(|(owner, _)| owner)
    }

    fn has_road_at(&self, player: usize, vertex: usize) -> bool {
        self.board.related[VERTICES][EDGES][vertex].iter().any(|&edge| self.roads[edge] == Some(player))
    }
}

/// The number on each cell when `letters` are laid along `path`, skipping `deserts`.
fn lay(letters: &[u8], path: &[usize], deserts: &[usize]) -> Vec<u8> {
    let mut numbers = vec![0; path.len()];
    for (&cell, &number) in path.iter().filter(|cell| !deserts.contains(cell)).zip(letters) {
        numbers[cell] = number;
    }
    numbers
}
