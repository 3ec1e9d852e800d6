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
    // One operation may take 50 ns more, which is no ratio.
    race!("border", f64::NAN, |set| set.border(), set.border(), same_set);
    race!("union", f64::NAN, |set| set | &our_top, set | &top, same_set);
    race!("edges", f64::NAN, |set| set.edges(), set.edges(), |a, b| (a.to_bitvec(), b.to_bitvec()));
}
