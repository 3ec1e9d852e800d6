//! Distances, paths and trails.

use bitlattice::{bulk::Dice, prelude::*};

use crate::clock::Timer;
use crate::fills::{self, FILLS};

pub fn run<B: Board>(timer: &mut Timer<'_>, board: &B) {
    let (middle, first) = (fills::middle(board), board.cells().next().unwrap());
    let (all, dice) = (CellSet::full(board).graph(), &mut Dice::new(1, 0));
    let road = fills::sets(board, FILLS[0]).swap_remove(0);
    let cost = |_, to: Cell<B>| Some(1 + u32::from(road.contains(to)));
    timer.each("cheapest path", &[()], |()| all.cheapest_path(middle, first, cost).map(|path| path.cost));
    timer.each("movement range", &[()], |()| all.movement_range([middle], 10, cost).to_set());
    if board.cells().len() < 1 << 17 {
        let walled = all.clone().walled(&fills::walls(board, 1)[0]);
        timer.each("distances between walls", &[()], |()| walled.distances([middle]).cost(first));
        timer.each("territory", &[()], |()| all.territory([[middle], [first]], cost));
        // So few edges have only short cycles, which are far apart.
        let roads = (0..(1 << 17) / board.cells().len()).map(|_| EdgeSet::from_fn(board, |_| dice.below(5) == 0));
        timer.each("longest trail", &Vec::from_iter(roads), |roads| roads.longest_trail(&Set::empty(board)));
    }

    let ends = CellSet::from_ids(board, [middle, first]).grow();
    for fill in FILLS {
        timer.fill = fill;
        let graphs: Vec<_> = fills::sets(board, fill).iter().map(|set| (set | &ends).graph()).collect();
        timer.each("distances", &graphs, |graph| graph.distances([middle]).cost(middle));
        if board.cells().len() < 1 << 17 {
            timer.each("shortest path", &graphs, |graph| graph.shortest_path(middle, first));
        }
    }
}
