//! Tiles with areas, and Swamp.

use std::collections::BTreeSet;

use bitlattice::games::swamp::*;
use bitlattice::lattice::{Lattice, Side};
use bitlattice::prelude::*;
use bitlattice::tile::{Area, Portion, Tile, TileBoard, TileError, TileKind};
use bitlattice_support::swamp as plane;
use rayon::prelude::*;

use crate::{assert_fit, assert_share};

const COSTS: Costs = Costs([[1, 4, 2], [4, 1, 2], [2, 2, 1]]);

fn boards(count: u64) -> Vec<SwampBoard> {
    let generator = |ratio: &str, layout| Generator::new([ratio.parse().unwrap(); 3], Dealing::Independent, layout);
    generator("1:1:1", Layout::Shuffled)
        .boards(0..count)
        .chain(generator("6:1:0", Layout::Rings).boards(0..count))
        .collect()
}

fn pairs(areas: impl IntoIterator<Item = SwampArea>) -> Vec<(usize, usize)> {
    areas.into_iter().map(|area| (area.cell.index(), usize::from(area.number) - 1)).collect()
}

#[test]
fn every_pair_of_kinds_orientations_and_sides_touches_as_in_the_plane() {
    let ways = || (3..=5).flat_map(|areas| HexCorner::ALL.map(|corner| (areas, corner)));
    let centre = Swamp.cell(9).unwrap();
    for (side, (a, b)) in
        HexSide::ALL.into_iter().flat_map(|side| ways().flat_map(move |a| ways().map(move |b| (side, (a, b)))))
    {
        let (cells, mut board, mut laid) =
            ([centre, Swamp.neighbour(centre, side).unwrap()], TileBoard::new(&Swamp), Vec::new());
        for (cell, (areas, corner)) in cells.into_iter().zip([a, b]) {
            board.place(cell, SwampTile::new(&vec![Colour::Blue; areas], corner).unwrap().to_tile());
            laid.push((plane::Tile { colours: vec![b'U'; areas], orientation: corner.index() }, Swamp.xy(cell)));
        }
        let name = |area: SwampArea| (usize::from(area.cell != centre), usize::from(area.number) - 1);
        let mut steps = BTreeSet::new();
        board.areas().for_each(|area| board.for_each_neighbour(area, |next| _ = steps.insert([area, next].map(name))));
        assert_eq!(steps, plane::contacts(&laid));
        assert!(
            board.contacts(centre, side).map(|pair| pair.map(name)).eq(steps.into_iter().filter(|[a, b]| a.0 < b.0))
        );
    }
}

#[test]
fn regions_contacts_and_wins_are_those_of_the_plane() {
    for board in boards(40) {
        let tiles = plane::read(&board.to_string()).unwrap();
        let expected = plane::regions(&tiles);
        assert_eq!(Vec::from_iter(board.regions().map(|region| pairs(region.iter()))), expected);
        let general = board.to_tile_board();
        assert_eq!(Vec::from_iter(general.regions().into_iter().map(pairs)), expected);

        let (first, graph) = (board.areas().iter().next().unwrap(), board.graph());
        assert_eq!(pairs(general.by_colour().distances([first]).iter().map(|(area, _)| area)), expected[0]);
        assert!(graph.distances([first]).iter().eq(general.distances([first]).iter()));
        assert!(
            board.regions().all(|region| (region
                - board.coloured(board.colour(region.iter().next().unwrap()).unwrap()))
            .is_empty())
        );

        let wins = plane::wins(&tiles, &COSTS.0.map(|costs| costs.map(u32::from)));
        for (seat, share) in board.seat_shares(&COSTS).into_iter().enumerate() {
            assert!((share - wins.iter().map(|animal| animal[seat]).sum::<f64>() / 3.0).abs() < 1e-12);
        }
    }
}

#[test]
fn turning_the_whole_board_keeps_its_regions() {
    let group = Symmetries::new(&Swamp);
    let turn = group.get(1).unwrap();
    for board in boards(100) {
        let mut turned = SwampBoard::new(
            turn.map(&CellMap::from_slice(&Swamp, board.tiles()).unwrap()).values().try_into().unwrap(),
        )
        .unwrap();
        Swamp.cells().for_each(|cell| turned.orient(cell, turned.tiles()[cell.index()].orientation().rotated(-1)));
        let moved =
            board.regions().map(|region| region.iter().map(|area| Area { cell: turn.id(area.cell), ..area }).collect());
        assert_eq!(moved.collect::<std::collections::HashSet<AreaSet>>(), turned.regions().collect());
    }
}

#[test]
fn tiles_of_another_game_turn_match_and_come_off() {
    let road = TileKind::new(Lattice::Square, &["123", "3", "321", "1"], &[(1, 2), (2, 3)]).unwrap();
    let halves = TileKind::new(Lattice::Square, &["12", "2", "21", "1"], &[(1, 2)]).unwrap();
    let [north, east, south, _] = SquareSide::ALL.map(Side::from);
    assert_eq!([1, 2, 3].map(|area| road.facing(north, area, &halves, south)), [0b01, 0b11, 0b10]);
    assert_eq!([0, 1, 2, 3].map(|thirds| road.area_at(north, Portion::new(thirds, 3).unwrap())), [1, 2, 3, 3]);
    assert_eq!(
        Vec::from_iter(road.portions(north, 2).map(|part| [part.start.fraction(), part.end.fraction()])),
        [[(1, 3), (2, 3)]]
    );
    assert_eq!((Portion::new(2, 4), Portion::new(3, 2), Portion::new(0, 0)), (Portion::new(1, 2), None, None));

    let (tile, mut board) = (Tile::new(&road, &['f', 'r', 'f']).unwrap(), TileBoard::new(&Square::<2>));
    let [top, below] = [0, 2].map(|index| Square.cell(index).unwrap());
    let turned = tile.rotated(1);
    assert_eq!((turned.orientation(), turned.board_side(north), turned.own_side(east)), (1, east, north));
    assert_eq!(board.place(top, tile), None);
    assert_eq!([0, 1, 2].map(|steps| board.matches(below, &tile.rotated(steps))), [true, false, true]);
    board.place(below, tile);
    assert_eq!(board.regions().len(), 3);
    board.rotate(below, 1);
    assert_eq!((board.regions().len(), board.remove(below), board.areas().count()), (4, Some(tile.rotated(1)), 3));
}

#[test]
fn bad_tiles_name_the_place() {
    let error = |sides: &[&str], touching: &[(u8, u8)]| TileKind::new(Lattice::Square, sides, touching).unwrap_err();
    assert_eq!(error(&["1", "1", "1 2", "1"], &[]), TileError::NoArea { side: 2, part: 1 });
    assert_eq!(error(&["1", "", "1", "1"], &[]), TileError::PartCount { side: 1, found: 0 });
    assert_eq!(error(&["1"; 6], &[]), TileError::SideCount { found: 6, lattice: Lattice::Square });
    assert_eq!(
        [error(&["1", "3", "1", "1"], &[]), error(&["1"; 4], &[(1, 0)])],
        [TileError::Unused(2), TileError::Contact(1, 0)]
    );
    assert_eq!(Tile::new(&KINDS[0], &[0; 4]), Err(TileError::ColourCount { found: 4, areas: 3 }));
}

#[test]
fn board_text_is_tolerant_and_its_errors_name_the_place() {
    let (board, text) = (boards(1)[1], boards(1)[1].to_string());
    for typed in [
        format!("\u{feff} {}\r\n", text.to_lowercase()),
        text.replace('/', ""),
        text.replace(' ', ""),
        text.replace('@', "\t@ "),
    ] {
        assert_eq!(SwampBoard::read(typed.as_bytes()), Ok(Some(board)));
    }
    assert_eq!([&b" "[..], b"# note"].map(SwampBoard::read), [Ok(None), Ok(None)]);
    for (typed, error) in [
        ("BBR@0".into(), SwampError::Colour { column: 3, found: 'R' }),
        ("BBB@0 BBB@6".into(), SwampError::Orientation { column: 10, tile: 2 }),
        ("BBB@0 BBB".into(), SwampError::Orientation { column: 10, tile: 2 }),
        ("BB@0".into(), SwampError::AreaCount { column: 3, tile: 1, found: 2 }),
        ("BBB@0/".into(), SwampError::Slash { column: 6 }),
        ("BBB@0 ".repeat(21), SwampError::TileCount { column: 115, found: 21 }),
        ("BBB@0 ".repeat(19), SwampError::Kinds([19, 0, 0])),
    ] {
        assert_eq!(typed.parse::<SwampBoard>(), Err(error));
    }
    for ratio in ["0:0:0", "1:1", "1:-1:1", "1:nan:1", "1:1:1:1"] {
        assert_eq!(ratio.parse::<Ratio>(), Err(SwampError::Ratio(ratio.into())));
    }
}

#[test]
fn each_mark_lies_beside_the_sides_that_its_area_holds() {
    for (areas, corner) in (3..=5).flat_map(|areas| HexCorner::ALL.map(|corner| (areas, corner))) {
        let tile =
            SwampTile::new(&[Colour::Green, Colour::Blue, Colour::Brown, Colour::Blue, Colour::Green][..areas], corner)
                .unwrap();
        let (picture, mut seen) = (tile.draw(Marks::Numbers), BTreeSet::new());
        for (y, line) in picture.lines().enumerate() {
            for (x, area) in line.chars().enumerate().filter_map(|(x, found)| Some((x, found.to_digit(10)? as u8))) {
                let sixth = ((x as f64 - 4.0).atan2(4.0 - y as f64).to_degrees().rem_euclid(360.0) / 10.0) as usize;
                let expected =
                    tile.to_tile().area_at(HexSide::ALL[sixth / 6], Portion::new(sixth as u32 % 6, 6).unwrap());
                assert!(seen.insert(area) && area == if (x, y) == (4, 4) { 5 } else { expected }, "{picture}");
            }
        }
        let coloured = picture
            .chars()
            .map(|found| found.to_digit(10).map_or(found, |area| tile.colours()[area as usize - 1].letter()));
        assert_eq!((seen.len(), tile.draw(Marks::Colours)), (areas, coloured.collect()));
    }
    let three = SwampTile::new(&[Colour::Blue; 3], HexCorner::N).unwrap().draw(Marks::Numbers);
    assert_eq!(
        three,
        "   /1\\\n  /   \\\n /\\   /\\\n|  \\ /  |\n|   Y   |\n|   |   |\n \\  |  /\n  \\3|2/\n   \\|/\n"
    );
}

#[test]
fn ratios_are_met_by_probability_or_exactly() {
    const BOARDS: u64 = 20_000;
    let ratios = ["1:2:5", "1:0:1", "0.1:0.3:0.6"].map(|ratio| ratio.parse::<Ratio>().unwrap());
    let counts = |board: &SwampBoard, areas: usize| {
        let colours = || board.tiles().iter().map(SwampTile::colours).filter(move |tile| tile.len() == areas).flatten();
        Colour::ALL.map(|colour| colours().filter(|&&found| found == colour).count())
    };
    let independent: Vec<_> =
        Generator::new(ratios, Dealing::Independent, Layout::Shuffled).boards(0..BOARDS).collect();
    for (kind, total) in [36, 24, 5].into_iter().enumerate() {
        for (colour, share) in ratios[kind].shares().into_iter().enumerate() {
            assert_share(
                independent.iter().map(|board| counts(board, kind + 3)[colour] as u128).sum(),
                u128::from(BOARDS) * total,
                share,
            );
        }
    }
    let mut fives = [[0; 6]; 19];
    for (cell, tile) in independent
        .iter()
        .flat_map(|board| board.tiles().iter().enumerate())
        .filter(|(_, tile)| tile.colours().len() == 5)
    {
        fives[cell][tile.orientation().index()] += 1;
    }
    assert_fit(fives.as_flattened().iter().map(|&count| (count, BOARDS as f64 / 114.0)));

    let (mut tie_to_brown, mut first_green) = (0, 0);
    for board in Generator::new(ratios, Dealing::Exact, Layout::Rings).boards(0..BOARDS) {
        assert!(matches!(
            [3, 4, 5].map(|areas| counts(&board, areas)),
            [[5, 9, 22] | [4, 9, 23], [12, 0, 12], [1, 1, 3] | [0, 2, 3]]
        ));
        assert!(Swamp.cells().all(|cell| board.tiles()[cell.index()].colours().len() as u64
            == 5 - Swamp.coord(cell).distance(Axial::new(0, 0))));
        tie_to_brown += counts(&board, 5)[0] as u128;
        first_green += u128::from(board.tiles()[9].colours()[0] == Colour::Green);
    }
    assert_share(tie_to_brown, BOARDS.into(), 0.5);
    assert_share(first_green, BOARDS.into(), 0.6);
}

/// Users store seeds in place of boards, so these never change.
#[test]
fn seeded_boards_are_pinned_for_any_threads() {
    let generator = Generator::new([Ratio::EVEN; 3], Dealing::Exact, Layout::Shuffled).seed(7);
    assert!(generator.par_boards(5..3000).collect::<Vec<_>>().into_iter().eq(generator.boards(5..3000)));
    assert_eq!(
        [generator.board(u64::MAX), boards(1)[0]].map(|board| board.to_string()),
        [
            "BBB@4 UGBUG@5 GUGU@1 / UGG@1 GGGU@2 GBB@5 BBU@2 / UBG@2 BBGB@3 GGB@3 BBBG@5 UGG@4 / GGU@1 UUU@3 UUU@3 UUGB@4 / BUB@2 GGB@3 UUUB@2",
            "GUU@4 UBUG@3 GUB@3 / GUG@5 UUBG@3 UGG@4 BGBGG@4 / GUG@5 GBBB@4 BBG@2 GGGU@5 BUB@0 / BUUG@2 UGU@0 GBB@0 UUBB@5 / GGU@1 GGU@0 GBU@5"
        ]
    );
}

#[test]
fn the_filter_keeps_just_the_fair_boards() {
    let all = Generator::new([Ratio::EVEN; 3], Dealing::Independent, Layout::Rings);
    let is_fair = |board: &SwampBoard| board.seat_shares(&COSTS).iter().all(|&share| share >= 0.25);
    for (first_try, kept) in all.boards(0..200).zip(all.fair(COSTS, 0.25).unwrap().boards(0..200)) {
        assert!(is_fair(&kept) && (kept == first_try) == is_fair(&first_try));
    }
    assert_eq!(all.fair(COSTS, 0.34).unwrap_err(), SwampError::Share(0.34));
}

#[test]
fn the_fairest_ratios() {
    for (costs, ratio, when_even) in
        [(Costs([[1, 3, 3], [3, 1, 3], [3, 3, 1]]), [1.0 / 3.0; 3], 0.33), (COSTS, [0.45, 0.45, 0.10], 0.20)]
    {
        let fairest = Fairest::find(&costs, 1, 0..=2399, |_| {}).unwrap();
        // The known ratios are on a grid of twentieths.
        assert!(
            (0..3).all(|i| (fairest.ratio.shares()[i] - ratio[i]).abs() < 0.025 + 5.0 * fairest.ratio_error[i]),
            "{:?}",
            fairest.ratio
        );
        assert!((fairest.smallest_share - 0.33).abs() < 0.01 && fairest.ratio_error.iter().all(|&error| error < 0.02));

        let even = Generator::new([Ratio::EVEN; 3], Dealing::Independent, Layout::Rings);
        let wins = |board: SwampBoard| {
            plane::wins(&plane::read(&board.to_string()).unwrap(), &costs.0.map(|costs| costs.map(u32::from)))
        };
        let share = even.boards(0..150).map(|board| wins(board)[0].iter().sum::<f64>() / 3.0).sum::<f64>() / 150.0;
        assert!((share - when_even).abs() < 5.0 * 0.25 / 150_f64.sqrt(), "{share}");
    }
}
