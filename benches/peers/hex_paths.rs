//! Paths and sight on `hexagon:10`, beside hexx's own.

use bitlattice::prelude::*;
use hexx::Hex;
use hexx::algorithms::{a_star, range_fov};
use hexx::storage::{HexStore, RombusMap};
use rand::RngExt;

use crate::contest::{Contest, Job};
use crate::hex_searches::to_maps;
use crate::random_sets;

pub fn run(contest: &mut Contest) {
    let (board, corner, rng) = (Hexagon::<10>, Hex::new(-10, -10), &mut bitlattice_support::rng(1));
    let (centre, to_hex) =
        (board.cell(Axial::new(0, 0)).unwrap(), |cell| Hex::new(board.coord(cell).q, board.coord(cell).r));
    let sets: Vec<_> = random_sets(board, 0.8).into_iter().take(1024).map(|open| open.with(centre)).collect();

    let mut trip = |open: &CellSet<_>| {
        let ends = [(); 2].map(|()| open.choose(rng).unwrap());
        (CellMap::from_fn(&board, |cell| open.contains(cell).then(|| rng.random_range(1..=3))), ends)
    };
    let ours: Vec<_> = sets.iter().map(&mut trip).collect();
    let to_peer = |(costs, ends): &(CellMap<_, Option<u32>>, [Cell<_>; 2])| {
        (RombusMap::new(corner, 21, 21, |hex| costs[board.cell(Axial::new(hex.x, hex.y)).ok()?]), ends.map(to_hex))
    };
    let (peer, graph) = (ours.iter().map(to_peer).collect::<Vec<_>>(), CellSet::FULL.graph());
    contest.on_inputs(
        Job { name: "cheapest path on hexagon:10, costs 1 to 3, 20% blocked", peer: "hexx a_star", target: 5.0 },
        (&ours, |(costs, [from, to])| {
            graph.cheapest_path_from_base(*from, *to, 1, |_, next| Some(costs[next]? - 1)).map(|path| path.cost)
        }),
        (&peer, |(costs, [from, to])| {
            let path = a_star(*from, *to, |_, next| *costs.get(next)?)?;
            path[1..].iter().map(|&hex| costs[hex].map(u64::from)).sum()
        }),
        |ours, peer| (ours, peer),
    );

    // hexx follows lines to the outer ring only, and is not symmetric, so the two agree just where nothing blocks.
    for (name, sets) in [("20% blocked", sets), ("open", vec![CellSet::FULL])] {
        let (maps, must_agree) = (to_maps(&sets, corner, 21), sets.len() == 1);
        contest.on_inputs(
            Job { name: &format!("field of view on hexagon:10, {name}"), peer: "hexx range_fov", target: 5.0 },
            (&sets, |open| open.field_of_view(centre, 10)),
            (&maps, |open| range_fov(Hex::ZERO, 10, |hex| open.get(hex) != Some(&true))),
            |ours, peer| (must_agree.then(|| ours.len()), must_agree.then_some(peer.len())),
        );
    }
}
