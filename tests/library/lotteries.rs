//! Draws under rules that few boards obey.

use std::collections::BTreeMap;

use bitlattice::bulk::{BulkError, Dice, Heaps, Lottery};
use bitlattice::prelude::*;
use bitlattice_support::{checks::labels, oracle::Oracle};
use rayon::prelude::*;

use crate::{assert_fit, assert_share, board};

fn pairs(rule: &str) -> Vec<(u8, u8)> {
    rule.split(',').map(|pair| (pair.as_bytes()[0], pair.as_bytes()[1])).collect()
}

/// Every labelling that obeys a rule and has at most so many of each label.
fn outcomes(oracle: &Oracle, most: &[(char, usize)], rule: &str) -> Vec<Vec<u8>> {
    let (pairs, cells) = (pairs(rule), oracle.count(0));
    let obeys = |start: &Vec<u8>| {
        let padded: Vec<u8> = start.iter().copied().chain(std::iter::repeat(b'?')).take(cells).collect();
        oracle.first_clash(&padded, &pairs).is_none()
    };
    let extend = |start: Vec<u8>| {
        let left =
            most.iter().filter(|&&(label, most)| start.iter().filter(|&&held| held == label as u8).count() < most);
        left.map(|&(label, _)| [&start[..], &[label as u8]].concat()).collect::<Vec<_>>()
    };
    (0..cells).fold(vec![Vec::new()], |starts, _| starts.into_iter().flat_map(extend).filter(obeys).collect())
}

/// Checks the count of every outcome, and gives the number of attempts for each board.
#[track_caller]
fn assert_law(lottery: &Lottery, outcomes: &[Vec<u8>], weight: impl Fn(&[u8]) -> f64) -> f64 {
    let (draws, mut counts) = (5_000 + 6 * outcomes.len(), BTreeMap::<_, u64>::new());
    let (mut dice, mut cells, mut attempts) = (Dice::new(1, 2), vec![0; outcomes[0].len()], draws);
    for _ in 0..draws {
        while !lottery.attempt(&mut dice, &mut cells) {
            attempts += 1;
        }
        *counts.entry(cells.clone()).or_default() += 1;
    }
    let total: f64 = outcomes.iter().map(|cells| weight(cells)).sum();
    assert_fit(outcomes.iter().map(|cells| (counts.remove(cells).unwrap_or(0), draws as f64 * weight(cells) / total)));
    assert!(counts.is_empty(), "impossible boards: {counts:?}");
    attempts as f64 / draws as f64
}

/// With less and less room, the table first leaves out the counts, and then cuts the board into bands.
#[test]
fn every_arrangement_is_equally_likely_with_any_room() {
    for (spec, bag, rule) in [
        ("square:4", &[('X', 5), ('.', 11)][..], "XX"),
        ("square:4+torus", &[('X', 3), ('.', 13)], "XX"),
        ("rhombus:3", &[('A', 3), ('B', 2), ('C', 2), ('.', 2)], "AA,BB,CC,.."),
        ("odd-q:3", &[('6', 2), ('8', 1), ('Z', 1), ('.', 5)], "66,68,88"),
        ("square:3", &[('O', 2), ('X', 2), ('.', 5)], "XO,OO"),
        ("triangle:4", &[('O', 2), ('X', 3), ('.', 5)], "XO"),
    ] {
        let (outcomes, all) = (outcomes(&Oracle::from_spec(spec), bag, rule), CellSet::full(&board(spec)));
        let lottery = |room| Lottery::new(&all, &Fill::bag(bag.to_vec()).unwrap(), &rule.parse().unwrap(), room);
        let least = (10..).find(|&room| lottery(room).is_ok()).unwrap();
        assert_eq!(lottery(least - 1).unwrap_err(), BulkError::NoRoom);
        let attempts = [least, 4 * least, 1 << 20].map(|room| assert_law(&lottery(room).unwrap(), &outcomes, |_| 1.0));
        assert!(attempts[0] > attempts[2], "{spec}: {attempts:?}");
    }
}

#[test]
fn an_independent_fill_keeps_its_relative_chances() {
    let fill = Fill::weights([('A', 1.0), ('B', 0.7), ('C', 0.9), ('.', 1.3)]).unwrap();
    let weight = |cells: &[u8]| {
        cells.iter().map(|&label| [1.3, 1.0, 0.7, 0.9][usize::from(label.saturating_sub(b'@'))]).product()
    };
    let outcomes =
        outcomes(&Oracle::from_spec("square:3x2"), &['A', 'B', 'C', '.'].map(|label| (label, 6)), "AA,AB,BB,C.");
    for room in [70, 1000] {
        let lottery = Lottery::new(&CellSet::full(&board("square:3x2")), &fill, &"AA,AB,BB,C.".parse().unwrap(), room);
        assert_law(&lottery.unwrap(), &outcomes, weight);
    }
}

#[test]
fn tickets_count_catans_terrains() {
    let fill = Fill::bag([('F', 4), ('P', 4), ('W', 4), ('H', 3), ('M', 3)]).unwrap();
    for (desert, terrains) in [(9, 9_414_780), (4, 8_078_988), (0, 3_653_376), (1, 4_595_988)] {
        let land = !CellSet::<Catan>::from_indices(&[desert]);
        let lottery = |room| Lottery::new(&land, &fill, &"FF,PP,WW,HH,MM".parse().unwrap(), room).unwrap();
        // The counts can be shared among the five labels in ten ways.
        assert_eq!(lottery(1 << 22).tickets(), Some(10 * terrains));
        let (loose, mut dice, mut cells) = (lottery(3000), Dice::new(1, 0), [b'D'; 19]);
        let wins = (0..50_000).filter(|_| loose.attempt(&mut dice, &mut cells)).count();
        assert_share(wins as u128, 50_000, 10.0 * terrains as f64 / loose.tickets().unwrap() as f64);
        assert!(wins < 40_000 && cells[desert] == b'D');
    }
}

/// Dealing again would take from 10⁸ to 10¹³ tries for each of these.
#[test]
fn a_sampler_meets_rare_rules_on_narrow_and_wide_boards() {
    for (spec, bag, rule) in [
        ("square:8", &[('A', 16), ('B', 16), ('C', 16), ('D', 16)][..], "AA,BB,CC,DD"),
        ("square:19", &[('X', 60)], "XX"),
        ("odd-r:5x900", &[('X', 200)], "XX"),
    ] {
        let (oracle, fill) = (Oracle::from_spec(spec), Fill::bag(bag.to_vec()).unwrap());
        let sampler = Sampler::new(board(spec), fill).unwrap().seed(4).apart(rule.parse().unwrap()).unwrap();
        let boards: Vec<_> = sampler.boards(500..520).collect();
        for position in &boards {
            assert_eq!(oracle.first_clash(&labels(position), &pairs(rule)), None);
            assert!(position.labels().map(|(label, cells)| (label, cells.len())).eq(bag.iter().copied()));
        }
        assert!(boards[0] != boards[1] && sampler.par_boards(511..514).collect::<Vec<_>>() == boards[11..14]);
        let measure = Measure::Crossing('.');
        let crossings: u64 = boards.iter().map(|position| measure.of(position)).sum();
        assert_eq!(sampler.survey(&measure, 500..520).unwrap().sum, crossings.into());
    }
}

#[test]
fn a_sampler_with_a_lottery_is_uniform_and_pinned() {
    let sampler =
        Sampler::new(Square::<5>, Fill::bag([('X', 11)]).unwrap()).unwrap().apart("XX".parse().unwrap()).unwrap();
    let (outcomes, mut counts) =
        (outcomes(&Oracle::from_spec("square:5"), &[('X', 11), ('.', 14)], "XX"), BTreeMap::new());
    sampler.for_each(0..20_000, |position| *counts.entry(labels(position)).or_insert(0) += 1);
    assert_fit(outcomes.iter().map(|cells| (counts[cells], 20_000.0 / outcomes.len() as f64)));
    assert_eq!(counts.len(), outcomes.len());

    assert_eq!(sampler.board(9).to_string(), "X.X.X/.X.X./X.X../...X./X.X.X");

    // Both are tuned. The second is too tall for one band, so its attempts also fail on the links that are cut.
    for (spec, count, first_row) in [
        ("square:40x9", 90, ".......X.X...X...X....X.X......X.X.X.X../"),
        ("square:32", 200, "..........X....X..X....X...X..../"),
    ] {
        let sampler = Sampler::new(board(spec), Fill::bag([('X', count)]).unwrap()).unwrap();
        let text = sampler.apart("XX".parse().unwrap()).unwrap().board(9).to_string();
        assert_eq!(&text[..first_row.len()], first_row);
    }
}

#[test]
fn heaps_are_dealt_in_every_arrangement_alike() {
    let deal = |heaps: &Heaps, number, places| {
        let on = |level| fearless_simd::dispatch!(level, simd => heaps.deal(simd, &mut Dice::new(1, number), places, [b'.'; 32]));
        assert_eq!(on(bitlattice::simd_level()), on(fearless_simd::Level::fallback()));
        on(bitlattice::simd_level())
    };
    let (heaps, mut counts) = (Heaps::new(&[(b'A', 2), (b'B', 0), (b'C', 1), (b'D', 2)]), BTreeMap::new());
    (0..6000).for_each(|number| *counts.entry(deal(&heaps, number, 0x8000_0017)).or_insert(0) += 1);
    for row in counts.keys() {
        let mut items = [0, 1, 2, 4, 31].map(|place| row[place]);
        items.sort_unstable();
        assert_eq!((&items, row.iter().filter(|&&item| item == b'.').count()), (b"AACDD", 27));
    }
    assert_eq!(counts.len(), 30);
    assert_fit(counts.into_values().map(|count| (count, 200.0)));

    // So large a heap takes several steps.
    let (heaps, mut counts) = (Heaps::new(&[(1, 9), (0, 23)]), [0; 32]);
    for row in (0..3200).map(|number| deal(&heaps, number, u32::MAX)) {
        assert_eq!(row.iter().sum::<u8>(), 9);
        counts.iter_mut().zip(row).for_each(|(count, item)| *count += u64::from(item));
    }
    assert_fit(counts.map(|count| (count, 900.0)));

    // So many heaps take three words, and the last of those must be as fair as the first.
    let (heaps, mut counts) = (Heaps::new(&Vec::from_iter((0..32).map(|item| (item, 1)))), [[0; 32]; 32]);
    for row in (0..3200).map(|number| deal(&heaps, number, u32::MAX)) {
        counts.iter_mut().zip(row).for_each(|(counts, item)| counts[usize::from(item)] += 1);
    }
    assert_fit(counts.into_iter().flatten().map(|count| (count, 100.0)));
}

#[test]
fn a_shuffle_gives_every_order_alike() {
    let mut counts = BTreeMap::<_, u64>::new();
    // The ends of a long list are drawn by the first word and the last.
    let (mut first, mut last) = ([0; 40], [0; 600]);
    for board in 0..24_000 {
        let (mut dice, mut short) = (Dice::new(board % 7, board), [0, 1, 2, 3, 4]);
        let (mut long, mut longer): ([usize; 40], [usize; 600]) =
            (std::array::from_fn(|i| i), std::array::from_fn(|i| i));
        dice.shuffle(&mut short);
        dice.shuffle(&mut long);
        dice.shuffle(&mut longer);
        *counts.entry(short).or_default() += 1;
        (first[long[0]], last[longer[599]]) = (first[long[0]] + 1, last[longer[599]] + 1);
    }
    assert_eq!(counts.len(), 120);
    assert_fit(counts.into_values().map(|count| (count, 200.0)));
    assert_fit(first.map(|count| (count, 600.0)));
    assert_fit(last.map(|count| (count, 40.0)));
}
