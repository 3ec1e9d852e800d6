//! Go's rules and playouts.

use std::collections::BTreeMap;

use bitlattice::games::Colour::{Black, White};
use bitlattice::games::{Game, Go, GoRules, IllegalMove, Outcome, Playout, Win};
use bitlattice::prelude::*;
use bitlattice_support::checks::members;
use bitlattice_support::game_checks::GoPair;
use bitlattice_support::{go::PlainGo, rng};
use proptest::prelude::*;
use rand::RngExt;

use crate::{assert_fit, assert_share, board, seeded};

fn game(spec: &str) -> Go<DynBoard> {
    Go::new(board(spec), GoRules::default()).unwrap()
}

fn play_all<B: Board>(go: &mut Go<B>, points: &str) {
    let gtp = Notation::Gtp.on(go.board()).unwrap();
    points.split(' ').for_each(|point| go.play(go.to_move(), gtp.cell(point).unwrap()).unwrap());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_moves_and_undos_agree_with_a_plain_board(width in 1..6_usize, height in 1..5_usize, superko: bool, suicide: bool, seed: u64) {
        let (mut pair, rng) = (GoPair::new(width, height, superko, suicide), &mut rng(seed));
        (0..90).for_each(|_| pair.act(rng.random(), rng.random()));
    }

    #[test]
    fn a_playout_makes_only_light_moves_from_any_position(width in 1..8_usize, height in 1..7_usize, seed: u64) {
        let (mut pair, rng) = (GoPair::new(width, height, false, false), &mut rng(seed));
        for _ in 0..3 {
            (0..rng.random_range(0..12)).for_each(|_| pair.act(rng.random(), rng.random()));
            pair.check_playout(rng);
        }
    }
}

#[test]
fn playouts_on_rows_longer_than_a_word_make_only_light_moves() {
    GoPair::new(67, 2, false, false).check_playout(&mut rng(1));
}

/// Chains that are put back wrongly would show in the legal moves, or in the playouts that start from them.
#[test]
fn a_whole_game_is_taken_back_through_the_same_positions() {
    for (spec, superko, suicide) in
        [("square:9", false, false), ("square:19x16", true, false), ("square:11x8", true, true)]
    {
        let (mut go, rng) = (Go::new(board(spec), GoRules { superko, suicide, komi: 0.5 }).unwrap(), &mut rng(2));
        let seen =
            |go: &Go<DynBoard>| (go.hash(), [Black, White].map(|colour| go.legal_moves(colour)), go.tally(1, 0..1));
        let (mut earlier, mut copy) = (Vec::new(), game(spec));
        while let Some(cell) = go.legal_moves(go.to_move()).choose(rng).filter(|_| earlier.len() < 700) {
            earlier.push(seen(&go));
            go.play(go.to_move(), cell).unwrap();
        }
        assert!(go.captures(Black) + go.captures(White) > 50, "{spec}");
        copy.clone_from(&go);
        assert_eq!(copy.rules(), go.rules());
        for expected in earlier.into_iter().rev() {
            assert!(copy.undo() && seen(&copy) == expected, "{spec}");
        }
        copy.clone_from(&game("square:2"));
        assert_eq!(copy.legal_moves(Black).len(), 4);
    }
}

fn sequences<B: Board>(go: &mut Go<B>, depth: usize) -> usize {
    let (colour, is_over) = (go.to_move(), go.outcome().is_some());
    let moves = go.legal_moves(colour);
    if depth == 1 || is_over {
        return moves.len() + usize::from(!is_over);
    }
    let count = |cell| {
        match cell {
            Some(cell) => go.play(colour, cell).unwrap(),
            None => go.pass(colour).unwrap(),
        }
        let count = sequences(go, depth - 1);
        assert!(go.undo());
        count
    };
    moves.into_iter().map(Some).chain([None]).map(count).sum()
}

/// The counts are those of the `board-game` crate.
#[test]
fn move_sequences_are_as_many_as_published() {
    let rules = |suicide| GoRules { superko: true, suicide, ..GoRules::default() };
    let counts = |suicide| {
        [1, 2, 3, 4, 5, 6, 7].map(|depth| sequences(&mut Go::new(Square::<3>, rules(suicide)).unwrap(), depth))
    };
    assert_eq!(counts(false), [10, 91, 738, 5281, 33_384, 179_712, 842_696]);
    assert_eq!(counts(true)[4..], [33_384, 180_768, 857_576]);
    assert_eq!(
        [1, 2, 3, 4].map(|depth| sequences(&mut Go::new(Square::<5>, rules(false)).unwrap(), depth)),
        [26, 651, 15_650, 361_041]
    );
}

/// Tromp's counts of legal positions.
#[test]
fn set_up_takes_just_the_legal_positions() {
    for (side, legal) in [(2, 57), (3, 12_675)] {
        let (mut go, cells) = (game(&format!("square:{side}")), side * side);
        let is_legal = |&code: &usize| {
            let [black, white] =
                [1, 2].map(|held| Set::from_fn(go.board(), |cell| code / 3_usize.pow(cell.index() as u32) % 3 == held));
            go.set_up(&black, &white, White).is_ok()
        };
        assert_eq!((0..3_usize.pow(cells)).filter(is_legal).count(), legal);
    }
}

#[test]
fn set_up_stones_play_as_played_ones_do() {
    let (mut played, mut set_up) = (game("square:4x3"), game("square:4x3"));
    play_all(&mut played, "A2 B2 B3 C3 B1 C1");
    set_up.set_up(played.stones(Black), played.stones(White), Black).unwrap();
    assert_eq!(set_up.set_up(played.stones(Black), played.stones(Black), White), Err(IllegalMove::Occupied));
    assert_eq!((set_up.hash(), set_up.tally(1, 0..50)), (played.hash(), played.tally(1, 0..50)));
    play_all(&mut set_up, "C2");
    assert!(set_up.captures(Black) == 1 && set_up.undo() && !set_up.undo());
}

#[test]
fn positions_that_engines_get_wrong() {
    let mut go = Go::new(Square::<19>, GoRules::default()).unwrap();
    play_all(&mut go, "D4 C3 C5 C4 E3 D6 B4 D5 D2 E4 C2 F4 B3 D3 D4");
    assert_eq!((go.captures(Black), go.ko()), (3, None));

    let mut go = Go::new(Square::<19>, GoRules::default()).unwrap();
    play_all(&mut go, "A2 A1 B1");
    assert_eq!(go.play_at(White, 342), Err(IllegalMove::Suicide));
    assert_eq!(go.play_at(White, ColRow::new(19, 0)), Err(IllegalMove::OffBoard));
    assert_eq!(
        [go.pass(White), go.pass(Black), go.pass(White), go.play_at(White, 0)],
        [Ok(()), Ok(()), Err(IllegalMove::GameOver), Err(IllegalMove::GameOver)]
    );
    assert_eq!((go.score(), go.outcome()), (353.5, Some(Outcome::Win(Black, Win::Area))));
    go.set_komi(361.0);
    assert_eq!(go.outcome(), Some(Outcome::Draw));

    for spec in ["rhombus:5", "square:5+torus"] {
        assert_eq!(
            Go::new(board(spec), GoRules::default()).unwrap_err().to_string(),
            format!("Go does not fit {spec}: it needs square:WxH")
        );
    }
    assert!(Go::new(DynBoard::from_cells([ColRow::new(-3, 0)]).unwrap(), GoRules::default()).is_err());
}

#[test]
fn the_hash_tells_turns_kos_and_passes_apart() {
    let mut go = game("square:4x3");
    play_all(&mut go, "A2 B2 B3 C3 B1 C1 A1 D2 C2");
    let (mut hashes, stones) = (vec![go.hash()], go.stones_hash());
    for colour in [White, White] {
        go.pass(colour).unwrap();
        hashes.push(go.hash());
    }
    go.resume();
    hashes.push(go.hash());
    let (black, white) = (go.stones(Black).clone(), go.stones(White).clone());
    go.set_up(&black, &white, White).unwrap();
    hashes.push(go.hash());
    assert_eq!((std::collections::BTreeSet::from_iter(hashes).len(), go.stones_hash()), (5, stones));
}

/// Both ways of playing out are held to the exact chance of every pair of final areas and length.
#[test]
fn playouts_have_the_exact_law_in_lanes_and_on_one_board() {
    const COUNT: u64 = 30_000;
    // The second position has a ko, and the third is too wide for lanes.
    for (width, height, moves) in
        [(3, 2, &[][..]), (4, 2, &[0, 3, 5, 6, 2, 1]), (10, 1, &[1, 8, 3, 6]), (2, 3, &[2, 3])]
    {
        let (mut go, mut plain) =
            (game(&format!("square:{width}x{height}")), PlainGo::new(width, height, false, false));
        for &point in moves {
            plain.play(go.to_move() as usize, point).unwrap();
            go.play_at(go.to_move(), point).unwrap();
        }
        assert_eq!(go.ko().is_some(), width == 4);
        let mut law = BTreeMap::<_, f64>::new();
        for ((stones, length), chance) in plain.playout_law(go.to_move() as usize, 5 * width * height) {
            plain.stones = stones;
            *law.entry((plain.area(), length)).or_default() += chance * COUNT as f64;
        }
        let (mut lanes, mut singly, rng) = (BTreeMap::<_, u64>::new(), BTreeMap::new(), &mut rng(1));
        let key = |playout: &Playout<DynBoard>| {
            (playout.owned.each_ref().map(|area| Vec::from_iter(members(area))), playout.moves)
        };
        go.for_each_playout(1, 0..COUNT, |_, playout| *lanes.entry(key(playout)).or_default() += 1);
        (0..COUNT).for_each(|_| *singly.entry(key(&go.playout(rng))).or_default() += 1);
        for counts in [lanes, singly] {
            assert!(counts.keys().all(|key| law.contains_key(key)));
            let (common, rare): (Vec<_>, Vec<_>) = law
                .iter()
                .map(|(key, &expected)| (counts.get(key).copied().unwrap_or(0), expected))
                .partition(|cell| cell.1 >= 5.0);
            assert_fit(common.into_iter().chain(rare.into_iter().reduce(|a, b| (a.0 + b.0, a.1 + b.1))));
        }
    }
}

#[test]
fn playouts_have_the_lengths_and_winners_that_other_engines_find() {
    let near = |moves: u64, count: u64, mean: f64, deviation: f64| {
        assert!(
            (moves as f64 / count as f64 - mean).abs() < 5.0 * deviation / (count as f64).sqrt(),
            "{moves} in {count}"
        );
    };
    for (komi, share) in [(0.5, 0.525), (7.5, 0.422)] {
        let (mut go, rng) = (Go::new(Square::<9>, GoRules { komi, ..GoRules::default() }).unwrap(), &mut rng(1));
        let (tally, singly) = (go.tally(1, 0..10_000), Vec::from_iter((0..10_000).map(|_| go.playout(rng))));
        near(tally.moves(), 10_000, 111.07, 16.0);
        near(singly.iter().map(|playout| playout.moves as u64).sum(), 10_000, 111.07, 16.0);
        assert_share(tally.wins(Black).into(), 10_000, share);
        assert_share(
            singly.iter().filter(|playout| playout.outcome.winner() == Some(Black)).count() as u128,
            10_000,
            share,
        );
    }
    near(game("square:19").tally(1, 0..2000).moves(), 2000, 455.4, 27.5);
}

#[test]
fn lanes_and_one_board_agree_on_owners_in_the_middle_of_a_game() {
    ["square:9x8", "square:15x3", "square:10", "square:15x14", "square:4x11"]
        .into_iter()
        .for_each(lanes_agree_with_one_board);
}

fn lanes_agree_with_one_board(spec: &str) {
    const COUNT: u64 = 5000;
    let (mut go, rng) = (game(spec), &mut rng(5));
    while go.empty_cells().len() > 30 || go.ko().is_none() {
        if go.empty_cells().len() < 15 {
            go = game(spec);
        }
        go.play(go.to_move(), go.legal_moves(go.to_move()).choose(rng).unwrap()).unwrap();
    }
    for passes in 0..3 {
        let (lanes, singly) = (go.tally(1, 0..COUNT), Vec::from_iter((0..COUNT).map(|_| go.playout(rng))));
        for (cell, &count) in lanes.owned(Black).iter() {
            let owned = singly.iter().filter(|playout| playout.owned[0].contains(cell)).count() as u64;
            assert!(count.abs_diff(owned) < 250, "{cell} of {spec}: {count} and {owned}");
        }
        assert!(lanes.moves().abs_diff(singly.iter().map(|playout| playout.moves as u64).sum()) < 2 * COUNT);
        assert_eq!(go.pass(go.to_move()).is_ok(), passes < 2);
    }
}
