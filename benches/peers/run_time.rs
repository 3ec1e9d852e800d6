//! A `DynBoard`, beside the built-in board of the same shape. A ratio of 0.67 is one and a half times the time.

use bitlattice::prelude::*;

use crate::contest::{Contest, Job};
use crate::random_sets;

pub fn run(contest: &mut Contest) {
    race(contest, Rhombus::<11>, 0.5);
    race(contest, Hexagon::<10>, 0.7);
    race(contest, Square::<19>, 0.6);
    race(contest, Square::<25>, 0.6);
}

fn race<B: Board>(contest: &mut Contest, built_in: B, density: f64) {
    let run_time: DynBoard = built_in.spec().parse().unwrap();
    let (ours, peer) = (random_sets(run_time.clone(), density), random_sets(built_in.clone(), density));
    let [our_top, our_bottom] = [BoardSide::Top, BoardSide::Bottom].map(|side| run_time.side(side));
    let [top, bottom] = [BoardSide::Top, BoardSide::Bottom].map(|side| built_in.side(side));
    macro_rules! race {
        ($name:literal, $target:expr, |$set:ident| $ours:expr, $peer:expr, $same:expr) => {
            let job =
                Job { name: &format!("DynBoard {}: {}", built_in.spec(), $name), peer: "built-in", target: $target };
            contest.on_inputs(job, (&ours, |$set| $ours), (&peer, |$set| $peer), $same);
        };
    }
    let (search, same_set) =
        (1.0 / 1.5, |ours: CellSet<DynBoard>, peer: CellSet<B>| (ours.to_bitvec(), peer.to_bitvec()));
    race!("flood", search, |set| our_top.flood(set), top.flood(set), same_set);
    race!("joins", search, |set| set.joins(&our_top, &our_bottom), set.joins(&top, &bottom), |a, b| (a, b));
    race!("components", search, |set| set.components().count(), set.components().count(), |a, b| (a, b));
    let (our_ends, ends) = (far_apart(&run_time), far_apart(&built_in));
    race!("distances", search, |set| distance(set, our_ends), distance(set, ends), |a, b| (a, b));
    race!("cheapest path", search, |set| cost(set, our_ends), cost(set, ends), |a, b| (a, b));
    race!("field of view", search, |set| set.field_of_view(our_ends[0], 10), set.field_of_view(ends[0], 10), same_set);
    // One operation may take 50 ns more, which is no ratio.
    race!("border", f64::NAN, |set| set.border(), set.border(), same_set);
    race!("union", f64::NAN, |set| set | &our_top, set | &top, same_set);
    race!("edges", f64::NAN, |set| set.edges(), set.edges(), |a, b| (a.to_bitvec(), b.to_bitvec()));
}

/// The middle cell and the first.
fn far_apart<B: Board>(board: &B) -> [Cell<B>; 2] {
    [board.cells().len() / 2, 0].map(|index| board.cell(index).unwrap())
}

fn distance<B: Board>(open: &CellSet<B>, [from, to]: [Cell<B>; 2]) -> Option<u64> {
    open.graph().distances([from]).cost(to)
}

/// A step costs 1, or 2 if it leaves the road.
fn cost<B: Board>(road: &CellSet<B>, [from, to]: [Cell<B>; 2]) -> Option<u64> {
    let extra = |_, next| Some(u32::from(!road.contains(next)));
    CellSet::full(road.board()).graph().cheapest_path_from_base(from, to, 1, extra).map(|path| path.cost)
}
