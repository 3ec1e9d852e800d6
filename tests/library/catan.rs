//! Catan's pieces and its generator.

use std::collections::BTreeMap;

use bitlattice::games::catan::{
    CatanError, Edition, Generator, IllegalMove, Island, Phase, Player, Resource, Rules, State, Terrain, Trade,
};
use bitlattice::prelude::*;
use bitlattice_support::{catan::PlainCatan, rng};
use proptest::prelude::*;
use rand::RngExt;
use rayon::prelude::*;

use crate::{assert_fit, assert_share, seeded};

const RULES: [&str; 4] = ["reds", "numbers", "terrain", "extremes"];

fn indices<B: Board, K: Kind>(set: Set<B, K>) -> Vec<usize> {
    set.iter().map(Id::index).collect()
}

/// The terrain and the numbers, as the oracle takes them.
fn lists<B: Edition>(island: &Island<B>) -> (Vec<u8>, Vec<u8>) {
    B::BOARD.cells().map(|cell| (island.terrain(cell) as u8, island.number(cell))).unzip()
}

fn vertex(index: usize) -> Vertex<Catan> {
    Catan.vertex(index).unwrap()
}

fn road(a: usize, b: usize) -> Edge<Catan> {
    Catan.edge_between(vertex(a), vertex(b)).unwrap()
}

/// Tries random moves, legal or not, and compares every query with the oracle's.
fn play_at_random<B: Edition>(board: B, seed: u64) {
    let (rng, mut plain) = (&mut rng(seed), PlainCatan::new(board.spec()));
    let island = Generator::new(board, Rules::NONE).unwrap().board(seed);
    let mut state = State::new(island);
    for turn in 0..70 {
        let (index, before) = (rng.random_range(0..3), state);
        let (player, phase) = (Player::ALL[2 * index + 1], if turn < 6 { Phase::SetUp } else { Phase::Play });
        let (towns, roads) = (state.legal_settlements(player, phase), state.legal_roads(player, Phase::Play));
        assert_eq!(indices(towns), plain.settlements(player as usize, turn < 6));
        assert_eq!(indices(roads), plain.roads_for(player as usize));
        for at in board.vertices() {
            let mut copy = state;
            assert_eq!(copy.build_settlement(player, at, phase).is_ok(), towns.contains(at));
            assert_eq!(copy == before, !towns.contains(at));
        }
        for edge in board.edges() {
            let mut copy = state;
            assert_eq!(copy.build_road(player, edge, Phase::Play).is_ok(), roads.contains(edge));
            assert_eq!(copy == before, !roads.contains(edge));
        }
        if let Some(at) = towns.choose(rng) {
            state.build_settlement(player, at, phase).unwrap();
            plain.buildings[at.index()] = Some((player as usize, false));
        } else if let Some(at) = state.legal_cities(player).choose(rng).filter(|_| turn % 7 == 0) {
            state.build_city(player, at).unwrap();
            plain.buildings[at.index()] = Some((player as usize, true));
        } else if let Some(edge) = roads.choose(rng) {
            state.build_road(player, edge, Phase::Play).unwrap();
            plain.roads[edge.index()] = Some(player as usize);
        }
        assert_eq!(state.longest_road(player), Ok(plain.longest_road(player as usize)));

        let (cell, robber) = (CellSet::full(&board).choose(rng).unwrap(), state.robber());
        assert_eq!(state.move_robber(cell).is_err(), robber == Some(cell));
        let (roll, (terrain, numbers), mut cards) = (rng.random_range(0..=13), lists(&island), [[0; 5]; 6]);
        for (player, cell, amount) in plain.produce(&numbers, Some(cell.index()), roll).into_iter().filter(|_| roll > 0)
        {
            cards[player][usize::from(terrain[cell])] += amount as u8;
        }
        assert_eq!(state.production(roll), cards);
        let owners = board.vertices_of(cell).filter_map(|at| plain.buildings[at.index()]).map(|(owner, _)| owner);
        assert!(state.players_at(cell).map(|player| player as usize).eq(std::collections::BTreeSet::from_iter(owners)));
    }
}

fn longest_road_of_a_random_network<B: Edition>(board: B, seed: u64) {
    let (rng, mut plain) = (&mut rng(seed), PlainCatan::new(board.spec()));
    let (rings, density) = (rng.random_range(0.0..0.2), rng.random_range(0.0..0.4));
    let rings = CellSet::from_fn(&board, |_| rng.random_bool(rings)).edges();
    let roads = rings | Set::from_fn(&board, |_| rng.random_bool(density));
    let blocked = VertexSet::from_fn(&board, |_| rng.random_bool(0.08));
    roads.iter().for_each(|edge| plain.roads[edge.index()] = Some(0));
    blocked.iter().for_each(|at| plain.buildings[at.index()] = Some((1, false)));
    assert_eq!(roads.longest_trail(&blocked), Ok(plain.longest_road(0)), "{roads:?} {blocked:?}");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn pieces_follow_the_plain_rules(seed: u64) {
        play_at_random(Catan, seed);
        play_at_random(Catan6, seed);
    }

    #[test]
    fn the_longest_road_is_that_of_brute_force(seeds: [u64; 12]) {
        for seed in seeds {
            longest_road_of_a_random_network(Catan, seed);
            longest_road_of_a_random_network(Catan6, seed);
        }
    }
}

#[test]
fn a_refused_move_says_why() {
    let (red, blue) = (Player::Red, Player::Blue);
    let mut state = State::new(Generator::new(Catan, Rules::NONE).unwrap().board(0));
    assert_eq!(state.robber().map(|cell| state.island().terrain(cell)), Some(Terrain::Desert));
    state.build_settlement(red, vertex(3), Phase::SetUp).unwrap();
    state.build_settlement(blue, vertex(4), Phase::SetUp).unwrap();
    assert_eq!(state.build_settlement(blue, vertex(3), Phase::SetUp), Err(IllegalMove::Occupied));
    assert_eq!(state.build_settlement(blue, vertex(7), Phase::SetUp), Err(IllegalMove::TooClose));
    assert_eq!(state.build_settlement(blue, vertex(30), Phase::Play), Err(IllegalMove::Unconnected));
    assert_eq!(state.build_city(blue, vertex(3)), Err(IllegalMove::NoSettlement));

    state.build_road(red, road(0, 3), Phase::SetUp).unwrap();
    assert_eq!(state.build_road(blue, road(0, 3), Phase::Play), Err(IllegalMove::Occupied));
    state.build_settlement(red, vertex(53), Phase::SetUp).unwrap();
    assert_eq!(state.legal_roads(red, Phase::SetUp), VertexSet::from(vertex(53)).edges());
    // A road may end at an opponent's building, and not go on past it.
    state.build_road(red, road(0, 4), Phase::Play).unwrap();
    assert_eq!(state.build_road(red, road(1, 4), Phase::Play), Err(IllegalMove::Unconnected));
    assert_eq!(state.longest_road(red), Ok(2));
}

#[test]
fn an_island_of_your_own_gives_pips_ports_and_rates() {
    let (mut terrain, mut numbers, mut trades) = ([Terrain::Hills; 19], [2; 19], [Trade::Any; 9]);
    (terrain[1], numbers[0], numbers[1], numbers[4], trades[1]) = (Terrain::Desert, 8, 0, 10, Trade::Ore);
    let island = Island::new(Catan, &terrain, &numbers, &trades).unwrap();
    assert_eq!([0, 8, 12].map(|at| island.pips(vertex(at))), [5, 8, 9]);
    assert_eq!([3, 4, 5].map(|at| island.port(vertex(at))), [Some(Trade::Any), None, Some(Trade::Ore)]);

    let mut state = State::new(island);
    let rates =
        |state: &State<Catan>| [Resource::Wood, Resource::Ore].map(|resource| state.rate(Player::Red, resource));
    assert_eq!(rates(&state), [4, 4]);
    state.build_settlement(Player::Red, vertex(5), Phase::SetUp).unwrap();
    assert_eq!(rates(&state), [4, 2]);
    state.build_settlement(Player::Red, vertex(0), Phase::SetUp).unwrap();
    assert_eq!(rates(&state), [3, 2]);

    for (cell, number) in [(1, 5), (2, 0), (2, 7), (2, 13)] {
        let mut numbers = numbers;
        numbers[cell] = number;
        assert_eq!(Island::new(Catan, &terrain, &numbers, &trades), Err(CatanError::Number { cell, number }));
    }
    assert!(matches!(Island::new(Catan6, &terrain, &numbers, &trades), Err(CatanError::Count { expected: 30, .. })));
}

fn islands_keep_their_rules<B: Edition>(board: B, masks: &[usize], terrains: [usize; 6], trades: [usize; 6]) {
    let (plain, copies) = (PlainCatan::new(board.spec()), terrains[5]);
    let spirals = plain.spirals();
    for &mask in masks {
        let named: Vec<_> = (0..4).filter(|bit| mask >> bit & 1 == 1).map(|bit| RULES[bit]).collect();
        let adjacency = if named.is_empty() { "none".parse() } else { named.join(",").parse() }.unwrap();
        let rules = Rules { max_pips: (mask & 16 != 0).then_some(12), spiral: mask & 32 != 0, ..adjacency };
        let (mut broken, mut most_pips) = ([false; 4], 0);
        for island in Generator::new(board, rules).unwrap().boards(0..60) {
            let (terrain, numbers) = lists(&island);
            assert_eq!(Terrain::ALL.map(|kind| terrain.iter().filter(|&&held| held == kind as u8).count()), terrains);
            assert_eq!(Trade::ALL.map(|trade| island.ports().filter(|port| port.trade == trade).count()), trades);
            let expected = [copies, 0, copies, copies + 1, copies + 1, copies + 1, copies + 1, 0];
            assert!(
                (0..=12)
                    .all(|n| island.cells_numbered(n).len() == expected[usize::from(if n > 7 { 14 - n } else { n })])
            );
            assert!(terrain.iter().zip(&numbers).all(|(&terrain, &number)| (terrain == 5) == (number == 0)));
            assert!(
                island
                    .ports()
                    .all(|port| board.rim().contains(board.edge_between(port.vertices[0], port.vertices[1]).unwrap()))
            );
            assert_eq!(spirals.contains(&numbers), rules.spiral);
            (0..4).for_each(|rule| broken[rule] |= !plain.keeps(RULES[rule], &terrain, &numbers));
            most_pips = most_pips.max(plain.most_pips(&numbers));
        }
        // Among so many, some island breaks each rule that was not asked for.
        assert!(
            (0..4).all(|rule| if mask >> rule & 1 == 1 { !broken[rule] } else { broken[rule] || rules.spiral }),
            "{rules:?}"
        );
        assert!(if rules.max_pips.is_some() { most_pips == 12 } else { most_pips > 12 || rules.spiral }, "{rules:?}");
    }
}

#[test]
fn every_choice_of_rules_is_kept_and_no_other() {
    islands_keep_their_rules(Catan, &Vec::from_iter(0..64), [4, 4, 4, 3, 3, 1], [1, 1, 1, 1, 1, 4]);
    islands_keep_their_rules(Catan6, &[0, 1, 2, 15, 17, 24, 33, 38, 49], [6, 6, 6, 5, 5, 2], [1, 2, 1, 1, 1, 5]);
}

/// The centre, the inner ring, the corners and the rest of the coast.
fn ring_of(cell: usize) -> usize {
    [2, 3, 2, 3, 1, 1, 3, 2, 1, 0, 1, 2, 3, 1, 1, 3, 2, 3, 2][cell]
}

/// The shares come from counting every island, by a recurrence over sets of hexes.
#[test]
fn marginals_are_those_of_all_the_islands() {
    const ISLANDS: u64 = 200_000;
    let all_four = [1_264_044_054_100_u64, 6_469_655_610_147, 1_985_647_303_104, 2_840_706_646_992];
    for (rules, deserts, red_corner) in [
        (Rules::NONE, [1, 6, 6, 6], 4.0 / 19.0),
        (Rules::default(), [70, 461, 381, 418], 151.0 / 532.0),
        (Rules::ALL, all_four, 20_229_549_223_567.0 / 75_360_321_686_058.0),
    ] {
        let (mut desert, mut reds, mut land, mut port, mut pair) = ([0; 19], 0, [0; 6], [0; 9], [0; 2]);
        for island in Generator::new(Catan, rules).unwrap().seed(3).boards(0..ISLANDS) {
            let corner = Catan.cell(0).unwrap();
            desert[island.cells_numbered(0).first().unwrap().index()] += 1;
            reds += u128::from(matches!(island.number(corner), 6 | 8));
            (6..=8)
                .step_by(2)
                .zip(&mut pair)
                .for_each(|(red, count)| *count += u64::from(island.number(corner) == red));
            land[island.terrain(corner) as usize] += 1;
            port[island.ports().position(|port| port.trade == Trade::Ore).unwrap()] += 1;
        }
        let share = |cell| {
            deserts[ring_of(cell)] as f64 / deserts.iter().sum::<u64>() as f64 / if cell == 9 { 1.0 } else { 6.0 }
        };
        assert_fit((0..19).map(|cell| (desert[cell], ISLANDS as f64 * share(cell))));
        assert_share(reds, ISLANDS.into(), red_corner);
        // Pieces of which there are as many are as likely.
        for alike in [&land[..3], &land[3..5], &port, &pair] {
            assert_fit(alike.iter().map(|&count| (count, alike.iter().sum::<u64>() as f64 / alike.len() as f64)));
        }
    }
}

#[test]
fn a_cap_on_pips_keeps_its_exact_share_of_islands() {
    let (plain, generator) =
        (PlainCatan::new("catan"), Generator::new(Catan, Rules { max_pips: Some(12), ..Rules::default() }));
    let lower = generator.unwrap().boards(0..20_000).filter(|island| plain.most_pips(&lists(island).1) <= 11).count();
    assert_share(lower as u128, 20_000, 1_296_243_270.0 / 12_068_075_250.0);
}

#[test]
fn spirals_come_as_often_as_they_have_terrains() {
    // How many ways there are to keep the terrains apart, by the ring that the desert is in.
    let terrains = [9_414_780.0, 8_078_988.0, 3_653_376.0, 4_595_988.0];
    let (spirals, mut counts) = (PlainCatan::new("catan").spirals(), BTreeMap::<_, u64>::new());
    for island in Generator::new(Catan, Rules { spiral: true, ..Rules::ALL }).unwrap().boards(0..50_000) {
        *counts.entry(lists(&island).1).or_default() += 1;
    }
    let weight = |numbers: &Vec<u8>| terrains[ring_of(numbers.iter().position(|&number| number == 0).unwrap())];
    let total: f64 = spirals.iter().map(weight).sum();
    assert_fit(spirals.iter().map(|numbers| (counts[numbers], 50_000.0 * weight(numbers) / total)));
}

#[test]
fn the_larger_island_has_the_law_of_plain_retrying() {
    let (plain, rules) = (PlainCatan::new("catan-6"), "reds,extremes".parse().unwrap());
    let on_coast = |island: &Island<Catan6>, number| (island.cells_numbered(number) & Catan6.rim()).len() as f64;
    let is_kept = |island: &Island<Catan6>| {
        ["reds", "extremes"].iter().all(|rule| plain.keeps(rule, &lists(island).0, &lists(island).1))
    };
    let reds_apart = |island: &Island<Catan6>| {
        Some(island.cells_numbered(6) | island.cells_numbered(8)).is_some_and(|reds| !reds.touches(&reds))
    };
    let retried: Vec<_> =
        Generator::new(Catan6, Rules::NONE).unwrap().boards(0..500_000).filter(reds_apart).filter(is_kept).collect();
    let direct: Vec<_> = Generator::new(Catan6, rules).unwrap().boards(0..retried.len() as u64).collect();
    for number in [0, 2, 5, 6] {
        let gap: f64 = retried.iter().zip(&direct).map(|(a, b)| on_coast(a, number) - on_coast(b, number)).sum();
        // Each count has a variance under 0.75.
        assert!(gap.abs() < 5.0 * (1.5 * retried.len() as f64).sqrt(), "{number}: {gap}");
    }
}

/// A sampler draws the deserts as one more label, where the generator picks them first.
#[test]
fn the_larger_islands_deserts_lie_as_a_samplers_do() {
    const COUNT: u64 = 4000;
    let fill = Fill::bag(('0'..='5').zip([6, 6, 6, 5, 5, 2])).unwrap();
    let sampler = Sampler::new(Catan6, fill).unwrap().apart("00,11,22,33,44,55".parse().unwrap()).unwrap();
    let generator = Generator::new(Catan6, "terrain".parse().unwrap()).unwrap();
    let on_coast = |deserts: CellSet<Catan6>| (deserts & Catan6.rim()).len();
    let sampled: usize = sampler.boards(0..COUNT).map(|position| on_coast(position.cells('5'))).sum();
    let generated: usize = generator.boards(0..COUNT).map(|island| on_coast(island.cells_numbered(0))).sum();
    // Five standard errors. Deserts placed with no regard to the terrain would be on the coast 16 times in 30.
    assert!(sampled.abs_diff(generated) < 320 && sampled + 640 < 2 * COUNT as usize * 16 / 30, "{sampled} {generated}");
}

#[test]
fn rules_that_cannot_be_met_are_refused() {
    let capped = Rules { max_pips: Some(8), ..Rules::NONE };
    assert!(matches!(Generator::new(Catan, Rules { spiral: true, ..capped }), Err(CatanError::Impossible)));
    assert!(matches!(
        Generator::new(Catan, Rules { max_pips: Some(0), ..capped }),
        Err(CatanError::TooRare { passed: 0, .. })
    ));
    assert_eq!("reds, ".parse(), Ok(Rules::default()));
    assert_eq!("reds,none".parse::<Rules>(), Err(CatanError::Rule("none".into())));
    assert_eq!(" Extremes, reds,TERRAIN,numbers,reds".parse(), Ok(Rules::ALL));
}

/// Users store seeds in place of boards, so these never change.
#[test]
fn seeded_islands_are_pinned_for_any_threads() {
    fn text<B: Edition>(board: B, rules: Rules) -> String {
        let generator = Generator::new(board, rules).unwrap().seed(7);
        assert_eq!(generator.par_boards(5..50).collect::<Vec<_>>(), Vec::from_iter(generator.boards(5..50)));
        let (island, hex) = (generator.board(u64::MAX), |digits: Vec<u8>| {
            String::from_iter(digits.iter().map(|digit| format!("{digit:x}")))
        });
        [lists(&island).0, lists(&island).1, island.ports().map(|port| port.trade as u8).collect()].map(hex).join(" ")
    }
    assert_eq!(
        [text(Catan, Rules::default()), text(Catan, Rules::ALL), text(Catan6, Rules::ALL)],
        [
            "1351322100310404422 930858b92c45a636b4a 545025153",
            "1022351140340212430 82839046cba3a5456b9 545025153",
            "102341310205054140312324341202 34cac5b58a60a035b982b464629938 31550215545"
        ]
    );
}
