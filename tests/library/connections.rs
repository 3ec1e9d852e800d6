//! Hex, Y and Havannah, and what the playouts of all the games promise.

use std::collections::BTreeMap;

use bitlattice::games::Colour::{self, Black, White};
use bitlattice::games::{Connection, Game, Go, GoRules, IllegalMove, Outcome, Playout, Win};
use bitlattice::prelude::*;
use bitlattice_support::connection::{PlainConnection, Win as PlainWin};
use bitlattice_support::rng;
use proptest::prelude::*;

use crate::{assert_fit, assert_share, board, seeded};

fn pair(game: usize, a: usize, b: usize) -> (Connection<DynBoard>, PlainConnection) {
    match game {
        0 => (Connection::hex(board(&format!("rhombus:{a}x{b}"))).unwrap(), PlainConnection::hex(a, b)),
        1 => (Connection::y(board(&format!("triangle:{a}"))).unwrap(), PlainConnection::y(a)),
        _ => (Connection::havannah(board(&format!("hexagon:{}", a - 1))).unwrap(), PlainConnection::havannah(a)),
    }
}

/// The oracle's verdict on some stones, of which at most one colour has won.
fn verdict(plain: &mut PlainConnection, [black, white]: [&CellSet<DynBoard>; 2]) -> Option<Outcome> {
    plain.stones =
        black.board().cells().map(|cell| [black, white].iter().position(|stones| stones.contains(cell))).collect();
    let reasons = [
        (PlainWin::Sides, Win::Sides),
        (PlainWin::Fork, Win::Fork),
        (PlainWin::Bridge, Win::Bridge),
        (PlainWin::Ring, Win::Ring),
    ];
    let win = |colour: Colour| {
        let wins = plain.wins(colour as usize);
        reasons.into_iter().find(|(reason, _)| wins.contains(reason)).map(|(_, reason)| Outcome::Win(colour, reason))
    };
    assert!(win(Black).is_none() || win(White).is_none());
    win(Black).or(win(White)).or_else(|| plain.stones.iter().all(Option::is_some).then_some(Outcome::Draw))
}

fn check_playout(
    game: &Connection<DynBoard>,
    plain: &mut PlainConnection,
    playout: &Playout<DynBoard>,
    stops_at_the_win: bool,
) {
    assert_eq!(Some(playout.outcome), verdict(plain, playout.owned.each_ref()));
    let (first, added) = (game.to_move(), |colour: Colour| &playout.owned[colour as usize] - game.stones(colour));
    assert!(Colour::ALL.iter().all(|&colour| game.stones(colour).is_subset(&playout.owned[colour as usize])));
    assert_eq!([added(first).len(), added(!first).len()], [playout.moves.div_ceil(2), playout.moves / 2]);
    if let Some(winner) = playout.outcome.winner().filter(|_| stops_at_the_win && playout.moves > 0) {
        let was_needed = |cell| {
            let mut before = playout.owned.clone();
            before[winner as usize].remove(cell);
            verdict(plain, before.each_ref()).is_none()
        };
        assert!((winner == first) == (playout.moves % 2 == 1) && added(winner).iter().any(was_needed));
    }
}

proptest! {
    #![proptest_config(seeded(45))]

    #[test]
    fn the_winner_is_known_on_the_move_that_wins(kind in 0..3_usize, a in 1..6_usize, b in 1..6_usize, seed: u64) {
        let ((mut game, mut plain), rng, mut earlier) = (pair(kind, a, b), &mut rng(seed), Vec::new());
        while let Some(cell) = game.legal_moves(game.to_move()).choose(rng) {
            earlier.push((game.empty_cells(), game.to_move()));
            // Black sometimes moves twice, which makes rings common.
            game.play(if earlier.len() % 5 == 0 { Black } else { game.to_move() }, cell).unwrap();
            prop_assert_eq!(game.outcome(), verdict(&mut plain, Colour::ALL.map(|colour| game.stones(colour))));
            prop_assert_eq!(game.play(White, cell), Err(if game.outcome().is_some() { IllegalMove::GameOver } else { IllegalMove::Occupied }));
            let playout = game.playout(rng);
            check_playout(&game, &mut plain, &playout, kind == 2);
            game.for_each_playout(seed, 511..513, |_, playout| check_playout(&game, &mut plain, playout, kind == 2));
        }
        while let Some(before) = earlier.pop() {
            prop_assert!(game.undo() && game.outcome().is_none() && before == (game.empty_cells(), game.to_move()));
        }
        prop_assert!(!game.undo());
    }
}

#[test]
fn boards_too_large_for_lanes_are_played_out_too() {
    for (kind, side) in [(0, 65), (1, 91)] {
        let (game, mut plain) = pair(kind, side, side);
        game.for_each_playout(1, 0..2, |_, playout| check_playout(&game, &mut plain, playout, false));
    }
}

#[test]
fn positions_that_engines_get_wrong() {
    let (mut hex, _) = pair(0, 3, 4);
    [1, 2, 4, 5, 7, 8, 10].into_iter().for_each(|cell| hex.play_at(hex.to_move(), cell).unwrap());
    assert_eq!(hex.outcome(), Some(Outcome::Win(Black, Win::Sides)));

    let (mut havannah, names) =
        (Connection::havannah(Hexagon::<3>).unwrap(), Notation::Havannah.on(&Hexagon::<3>).unwrap());
    for name in "b2 f3 b3 f4 c2 f5 c4 f6 d3 f7 c3 e6 d4".split(' ') {
        havannah.play(havannah.to_move(), names.cell(name).unwrap()).unwrap();
    }
    assert_eq!(havannah.outcome(), Some(Outcome::Win(Black, Win::Ring)));
    assert!(
        Connection::hex(Square::<5>).is_err()
            && Connection::y(Rhombus::<5>).is_err()
            && Connection::havannah(Catan6).is_err()
    );
}

#[test]
fn only_the_second_move_can_swap() {
    let (mut hex, _) = pair(0, 4, 4);
    assert_eq!([hex.swap_sides(), hex.swap_pieces()], [Err(IllegalMove::Swap); 2]);
    hex.play_at(Black, Axial::new(2, 0)).unwrap();
    let state = |hex: &Connection<DynBoard>| {
        (Colour::ALL.map(|colour| hex.stones(colour).first().map(Id::index)), hex.to_move(), hex.sides_swapped())
    };
    hex.swap_pieces().unwrap();
    assert_eq!(hex.playout(&mut rng(1)).owned.map(|stones| stones.len()), [8, 8]);
    assert_eq!(hex.tally(1, 0..1).moves(), 15);
    assert_eq!((state(&hex), hex.swap_sides()), (([None, Some(8)], Black, false), Err(IllegalMove::Swap)));
    hex.undo();
    hex.swap_sides().unwrap();
    assert_eq!(state(&hex), ([Some(2), None], White, true));
    hex.undo();
    assert_eq!(state(&hex), ([Some(2), None], White, false));
    for (mut game, _) in [pair(0, 4, 3), pair(1, 4, 4), pair(2, 4, 4)] {
        game.play_at(Black, 1).unwrap();
        assert_eq!([game.swap_pieces(), game.swap_sides()], [Err(IllegalMove::Swap), Ok(())]);
    }
}

#[test]
fn winners_have_their_exact_chances_from_any_position() {
    const COUNT: u64 = 20_000;
    // In the last, Black lacks one stone of a full ring.
    for (kind, side, black, white) in [
        (0, 4, &[5, 9, 3][..], &[6, 10, 0, 12][..]),
        (1, 5, &[5, 6, 14], &[7, 9, 0]),
        (2, 3, &[4, 5, 8, 9, 10, 13], &[0, 3, 6, 15, 17]),
    ] {
        let ((mut game, mut plain), rng) = (pair(kind, side, side), &mut rng(1));
        black.iter().for_each(|&cell| game.play_at(Black, cell).unwrap());
        white.iter().for_each(|&cell| game.play_at(White, cell).unwrap());
        assert_eq!(verdict(&mut plain, Colour::ALL.map(|colour| game.stones(colour))), None);
        let (law, tally) = (plain.playout_law(0), game.tally(1, 0..COUNT));
        let singly = (0..COUNT).filter(|_| game.playout(rng).outcome.winner() == Some(Black)).count();
        for (wins, colour) in [(tally.wins(Black), 0), (singly as u64, 0), (tally.wins(White), 1)] {
            assert_share(wins.into(), COUNT.into(), law[&Some(colour)]);
        }
    }
}

#[test]
fn random_games_end_as_other_engines_find() {
    let (mut hex, rng) = (Connection::hex(Rhombus::<11>).unwrap(), &mut rng(1));
    assert_share(hex.tally(1, 0..100_000).wins(Black).into(), 100_000, 0.523);
    assert_share(
        (0..50_000).filter(|_| hex.playout(rng).outcome.winner() == Some(Black)).count() as u128,
        50_000,
        0.523,
    );
    let tally = Connection::havannah(Hexagon::<7>).unwrap().tally(1, 0..20_000);
    for (reason, share) in [(Win::Ring, 0.720), (Win::Fork, 0.231), (Win::Bridge, 0.049)] {
        assert_share(tally.wins_by(reason).into(), 20_000, share);
    }
}

/// Also gives the totals that are pinned.
fn depends_on_its_seed_and_number_alone<G: Game>(game: &G) -> [u64; 2] {
    let collect = |seed, range| {
        let mut playouts = BTreeMap::new();
        game.for_each_playout(seed, range, |number, playout| {
            assert!(playouts.insert(number, playout.clone()).is_none());
        });
        playouts
    };
    let (all, tally) = (collect(7, 0..1100), game.tally(7, 0..1100));
    assert!(all.keys().copied().eq(0..1100) && collect(8, 0..20) != collect(7, 0..20) && collect(7, 5..5).is_empty());
    assert!(collect(7, 500..517).iter().eq(all.range(500..517)) && collect(7, u64::MAX - 3..u64::MAX).len() == 3);
    assert!(game.par_tally(7, 0..1100) == tally && game.tally(7, 0..77) + &game.par_tally(7, 77..1100) == tally);

    let count = |test: &dyn Fn(&Playout<G::Board>) -> bool| all.values().filter(|playout| test(playout)).count() as u64;
    for colour in Colour::ALL {
        assert_eq!(tally.wins(colour), count(&|playout| playout.outcome.winner() == Some(colour)));
        assert_eq!(
            tally.owned(colour),
            Map::from_fn(game.board(), |cell| count(&|playout| playout.owned[colour as usize].contains(cell)))
        );
    }
    assert_eq!(
        (tally.count(), tally.mean_score()),
        (1100, all.values().map(Playout::score).sum::<i64>() as f64 / 1100.0)
    );
    [tally.wins(Black), tally.moves()]
}

#[test]
fn a_playout_depends_on_its_seed_and_number_alone() {
    let go = |spec| depends_on_its_seed_and_number_alone(&Go::new(board(spec), GoRules::default()).unwrap());
    let others = [0, 1, 2].map(|kind| depends_on_its_seed_and_number_alone(&pair(kind, 6, 7).0));
    assert_eq!(
        (["square:7x9", "square:10x4", "square:3x11", "square:16x2"].map(go), others),
        ([[448, 98_913], [444, 66_181], [418, 56_618], [408, 54_139]], [[479, 46_200], [703, 23_100], [601, 75_489]])
    );
}

#[test]
fn every_sample_of_a_set_is_equally_likely() {
    let (rng, wide) = (&mut rng(1), board("odd-r:90x9"));
    let members = EdgeSet::from_fn(&wide, |edge| edge.index() % 400 == 7);
    assert!(members.sample(0, rng).is_empty());
    assert_eq!((members.len(), members.sample(9, rng)), (7, members.clone()));
    for (count, samples) in [(1, 7), (3, 35), (4, 35), (6, 7)] {
        let mut counts = BTreeMap::<Vec<_>, u64>::new();
        (0..200 * samples).for_each(|_| *counts.entry(members.sample(count, rng).iter().collect()).or_default() += 1);
        assert!(
            counts.len() == samples
                && counts.keys().all(|ids| ids.len() == count && ids.iter().all(|&id| members.contains(id)))
        );
        assert_fit(counts.into_values().map(|count| (count, 200.0)));
    }
    let mut held = CellMap::filled(&wide, 0);
    (0..500).for_each(|_| CellSet::full(&wide).sample(243, rng).iter().for_each(|cell| held[cell] += 1));
    assert_eq!(held.values().iter().sum::<u64>(), 500 * 243);
    assert_fit(held.into_values().map(|count| (count, 150.0)));
}

/// A built-in board finds the winner of Y by reduction, and a `DynBoard` by search.
#[test]
fn y_has_the_same_winner_on_a_built_in_board() {
    fn check(built_in: impl Board) {
        fn outcomes(board: impl Board) -> Vec<Outcome> {
            let (mut game, rng) = (Connection::y(board).unwrap(), &mut rng(5));
            (0..300).map(|_| game.playout(rng).outcome).collect()
        }
        assert_eq!(outcomes(board(built_in.spec())), outcomes(built_in));
    }
    check(Triangle::<2>);
    check(Triangle::<9>);
    check(Triangle::<19>);
}
