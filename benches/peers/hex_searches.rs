//! Searches on one hex board, beside the same searches on hexx's fastest storage with buffers reused.

use bitlattice::prelude::*;
use hexx::Hex;
use hexx::storage::{HexStore, RombusMap};

use crate::contest::{Contest, Job};
use crate::random_sets;

pub fn run(contest: &mut Contest) {
    let board = Rhombus::<11>;
    let sets = random_sets(board, 0.5);
    let (maps, mut search) = (to_maps(&sets, Hex::ZERO, 11), Search::new(Hex::ZERO, 11));
    let (top, bottom) = (board.side(BoardSide::Top), board.side(BoardSide::Bottom));
    contest.on_inputs(
        Job { name: "winner of a full rhombus:11", peer: "hexx, depth first", target: 10.0 },
        (&sets, |black| black.joins(&top, &bottom)),
        (&maps, |black| {
            search.start(black);
            (0..11).for_each(|q| _ = search.visit(Hex::new(q, 0)));
            search.depth_first(|hex| hex.y == 10)
        }),
        |ours, peer| (ours, peer),
    );

    let (board, corner) = (Hexagon::<10>, Hex::new(-10, -10));
    let centre = CellSet::from(board.cell(Axial::new(0, 0)).unwrap());
    let sets: Vec<_> = random_sets(board, 0.7).into_iter().map(|open| open | centre).collect();
    let (maps, mut search) = (to_maps(&sets, corner, 21), Search::new(corner, 21));
    contest.on_inputs(
        Job { name: "ten-step reach on hexagon:10, 30% blocked", peer: "hexx, breadth first", target: 25.0 },
        (&sets, |open| centre.reach(open, 10)),
        (&maps, |open| {
            search.start(open);
            search.visit(Hex::ZERO);
            search.breadth_first(10)
        }),
        |ours, peer| (ours.len(), peer),
    );

    let mut distances = RombusMap::new(corner, 21, 21, |_| 0);
    contest.on_inputs(
        Job { name: "distances on hexagon:10, 30% blocked", peer: "hexx, breadth first", target: 2.0 },
        (&sets, |open| open.graph().distances(centre).cost(Hexagon.cell(Axial::new(7, -2)).unwrap())),
        (&maps, |open| {
            search.start(open);
            search.visit(Hex::ZERO);
            search.distances(&mut distances);
            Some(distances[Hex::new(7, -2)]).filter(|&distance| distance > 0).map(u64::from)
        }),
        |ours, peer| (ours, peer),
    );

    let hexes: Vec<_> = Hex::ZERO.range(10).collect();
    contest.on_inputs(
        Job { name: "components on hexagon:10, 30% blocked", peer: "hexx, depth first", target: 10.0 },
        (&sets, |open| open.components().map(std::hint::black_box).count()),
        (&maps, |open| {
            search.start(open);
            hexes.iter().filter(|&&hex| search.visit(hex) && !search.depth_first(|_| false)).count()
        }),
        |ours, peer| (ours, peer),
    );
}

pub fn to_maps<B: Board>(sets: &[CellSet<B>], corner: Hex, side: u32) -> Vec<RombusMap<bool>> {
    let holds =
        |set: &CellSet<B>, hex: Hex| set.board().cell(Axial::new(hex.x, hex.y)).is_ok_and(|cell| set.contains(cell));
    sets.iter().map(|set| RombusMap::new(corner, side, side, |hex| holds(set, hex))).collect()
}

struct Search {
    unvisited: RombusMap<bool>,
    found: Vec<Hex>,
}

impl Search {
    fn new(corner: Hex, side: u32) -> Self {
        Self { unvisited: RombusMap::new(corner, side, side, |_| false), found: Vec::new() }
    }

    fn start(&mut self, open: &RombusMap<bool>) {
        self.unvisited.values_mut().zip(open.values()).for_each(|(unvisited, &open)| *unvisited = open);
        self.found.clear();
    }

    #[inline(always)]
    fn visit(&mut self, hex: Hex) -> bool {
        let new = self.unvisited.get_mut(hex).is_some_and(std::mem::take);
        if new {
            self.found.push(hex);
        }
        new
    }

    fn depth_first(&mut self, is_goal: impl Fn(Hex) -> bool) -> bool {
        while let Some(hex) = self.found.pop() {
            if is_goal(hex) {
                return true;
            }
            for next in hex.all_neighbors() {
                self.visit(next);
            }
        }
        false
    }

    /// Overwrites each hex's distance, or 0 if it is out of reach.
    fn distances(&mut self, distances: &mut RombusMap<u32>) {
        distances.values_mut().for_each(|distance| *distance = 0);
        let mut done = 0;
        while let Some(&hex) = self.found.get(done) {
            let distance = distances[hex] + 1;
            for next in hex.all_neighbors() {
                if self.visit(next) {
                    distances[next] = distance;
                }
            }
            done += 1;
        }
    }

    /// How many hexes lie within that many steps.
    fn breadth_first(&mut self, steps: usize) -> usize {
        let mut done = 0;
        for _ in 0..steps {
            for place in std::mem::replace(&mut done, self.found.len())..self.found.len() {
                for next in self.found[place].all_neighbors() {
                    self.visit(next);
                }
            }
        }
        self.found.len()
    }
}
