//! The law of random boards, and what a seed promises.

use std::collections::{BTreeMap, BTreeSet};

use bitlattice::bulk::BulkError;
use bitlattice::prelude::*;
use bitlattice_support::{checks::labels, oracle::Oracle};
use rayon::prelude::*;

use crate::{assert_fit, assert_share, board};

/// Checks every outcome's count against `weight`, which is proportional to its chance.
#[track_caller]
fn assert_law(sampler: &Sampler<DynBoard>, alphabet: &[u8], weight: impl Fn(&[u8]) -> f64) {
    const DRAWS: u64 = 200_000;
    let mut counts = BTreeMap::<_, u64>::new();
    sampler.for_each(0..DRAWS, |position| *counts.entry(labels(position)).or_default() += 1);
    let cells = counts.keys().next().unwrap().len() as u32;
    let outcome =
        |code: usize| (0..cells).map(|cell| alphabet[code / alphabet.len().pow(cell) % alphabet.len()]).collect();
    let outcomes: Vec<Vec<u8>> =
        (0..alphabet.len().pow(cells)).map(outcome).filter(|cells: &Vec<u8>| weight(cells) > 0.0).collect();
    let total: f64 = outcomes.iter().map(|cells| weight(cells)).sum();
    assert_fit(outcomes.iter().map(|cells| (counts.remove(cells).unwrap_or(0), DRAWS as f64 * weight(cells) / total)));
    assert!(counts.is_empty(), "impossible boards: {counts:?}");
}

fn count(cells: &[u8], label: u8) -> usize {
    cells.iter().filter(|&&held| held == label).count()
}

#[test]
fn weights_give_every_board_its_chance_with_and_without_a_rule() {
    let sampler =
        Sampler::new(board("triangle:3"), Fill::weights([('a', 1.0), ('B', 0.7), ('.', 1.3)]).unwrap()).unwrap();
    let weight = |cells: &[u8]| 0.7_f64.powi(count(cells, b'B') as i32) * 1.3_f64.powi(count(cells, b'.') as i32);
    assert_law(&sampler, b"AB.", weight);
    let oracle = Oracle::from_spec("triangle:3");
    let obeys = |cells: &[u8]| oracle.first_clash(cells, &[(b'A', b'A'), (b'B', b'.')]).is_none();
    let sampler = sampler.apart("AA".parse().unwrap()).unwrap().apart(".b".parse().unwrap()).unwrap();
    assert_law(&sampler, b"AB.", |cells| if obeys(cells) { weight(cells) } else { 0.0 });
}

#[test]
fn a_bag_makes_every_arrangement_equally_likely_with_and_without_a_rule() {
    let sampler = Sampler::new(board("square:4x2"), Fill::bag([('A', 3), ('B', 2), ('C', 1)]).unwrap()).unwrap();
    let dealt = |cells: &[u8]| b"ABC".map(|label| count(cells, label)) == [3, 2, 1];
    assert_law(&sampler, b"ABC.", |cells| dealt(cells).into());
    let oracle = Oracle::from_spec("square:4x2");
    let obeys = |cells: &[u8]| oracle.first_clash(cells, &[(b'A', b'A'), (b'B', b'C')]).is_none();
    assert_law(&sampler.apart("AA,CB".parse().unwrap()).unwrap(), b"ABC.", |cells| {
        (dealt(cells) && obeys(cells)).into()
    });
}

#[test]
fn bags_on_large_boards_have_exact_counts_and_even_marginals() {
    // Both sides of the size at which a block becomes one board.
    for spec in ["square:64", "odd-r:65x64"] {
        let board = board(spec);
        let cells = board.cells().len();
        for bag in
            [vec![('A', 1), ('B', 40), ('C', 3000)], vec![('A', cells / 2), ('B', cells / 2 - 1)], vec![('A', cells)]]
        {
            let mut held = CellMap::filled(&board, 0);
            let (last, copies) = bag[bag.len() - 1];
            Sampler::new(board.clone(), Fill::bag(bag.clone()).unwrap()).unwrap().for_each(0..2000, |position| {
                assert!(position.labels().map(|(label, cells)| (label, cells.len())).eq(bag.iter().copied()));
                position.cells(last).iter().for_each(|cell| held[cell] += 1);
            });
            held.values().iter().for_each(|&times| assert_share(times, 2000, copies as f64 / cells as f64));
        }
    }
}

#[test]
fn a_rare_label_of_a_large_bag_falls_evenly() {
    let sampler = Sampler::new(board("square:100x50"), Fill::bag([('A', 2), ('B', 5)]).unwrap()).unwrap();
    let mut counts = [0; 5000];
    sampler.for_each(0..40_000, |position| position.cells('B').iter().for_each(|cell| counts[cell.index()] += 1));
    assert_fit(counts.map(|count| (count, 40.0)));
}

#[test]
fn densities_hold_from_none_to_all() {
    for spec in ["hexagon:9", "hexagon:40"] {
        for density in [0.0, 1e-4, 0.25, 1.0 / 3.0, 0.5, 0.592_746, 0.9999, 1.0] {
            let sampler = Sampler::new(board(spec), Fill::density(density).unwrap()).unwrap();
            let (boards, mut filled) = (20_000_000 / board(spec).cells().len(), 0);
            sampler.for_each(0..boards as u64, |position| filled += position.cells('X').len());
            assert_share(filled as u128, (boards * board(spec).cells().len()) as u128, density);
        }
    }
}

#[test]
fn a_board_depends_on_its_seed_and_number_alone() {
    let fills =
        [Fill::density(0.01), Fill::weights([('X', 1.0), ('O', 1.0), ('.', 150.0)]), Fill::bag([('X', 9), ('O', 3)])];
    for (spec, fill) in
        ["hexagon:3", "square:70x60"].into_iter().flat_map(|spec| fills.clone().map(|fill| (spec, fill)))
    {
        let free = Sampler::new(board(spec), fill.unwrap()).unwrap().seed(5);
        for sampler in [free.clone(), free.apart("XX".parse().unwrap()).unwrap()] {
            let all: Vec<_> = sampler.boards(0..2100).collect();
            for (start, end) in [(0, 1), (63, 65), (500, 530), (1023, 2049), (7, 7)] {
                assert!(sampler.boards(start..end).eq(all[start as usize..end as usize].iter().cloned()));
            }
            assert_eq!(sampler.board(777), all[777]);
            for threads in [1, 3] {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                assert!(pool.install(|| sampler.par_boards(1..2100).collect::<Vec<_>>()) == all[1..]);
            }
            assert_eq!(sampler.boards(u64::MAX - 1..).last(), Some(sampler.board(u64::MAX)));
            assert!(sampler.seed(6).boards(0..2100).ne(all));
        }
    }
}

#[test]
fn built_in_and_run_time_boards_draw_the_same() {
    let fill = |order: [(char, usize); 2]| Fill::bag(order).unwrap();
    let built_in = Sampler::new(OddQ::<10>, fill([('X', 30), ('O', 20)])).unwrap();
    let run_time = Sampler::new(board("odd-q:10"), fill([('o', 20), ('x', 30)])).unwrap();
    assert!(
        built_in
            .boards(0..600)
            .map(|position| labels(&position))
            .eq(run_time.boards(0..600).map(|position| labels(&position)))
    );
}

/// Users store seeds in place of boards, so these never change.
#[test]
fn seeded_boards_are_pinned() {
    let fills = [
        Fill::density(0.5),
        Fill::density(0.3),
        Fill::weights([('X', 1.0), ('O', 1.0), ('.', 1.0)]),
        Fill::bag([('R', 4), ('6', 2)]),
    ];
    let mut found = Vec::new();
    for fill in fills.map(Result::unwrap) {
        let small = Sampler::new(Catan, fill.clone()).unwrap().seed(7);
        let apart = small.clone().apart("RR,XO".parse().unwrap()).unwrap();
        let large = Sampler::new(board("rhombus:80"), fill).unwrap().seed(7).board(3);
        let digest = digest(&large);
        found.push(format!("{} {} {} {digest}", small.board(0), small.board(u64::MAX), apart.board(1000)));
    }
    assert_eq!(found, GOLDEN);

    let crowded = Fill::bag([('X', 2000), ('O', 1500), ('R', 100)]).unwrap();
    assert_eq!(digest(&Sampler::new(board("rhombus:80"), crowded).unwrap().seed(7).board(3)), 2_418_449_646);
}

fn digest(position: &Position<DynBoard>) -> u32 {
    labels(position).into_iter().fold(0, |hash, label| hash.wrapping_mul(31).wrapping_add(label.into()))
}

const GOLDEN: [&str; 4] = [
    ".XX/X.XX/X.XX./.XXX/.XX .XX/..XX/XXXX./.X../X.. X.X/..X./X...X/XX../XXX 1611460590",
    ".X./..../.X.../..../... .X./X.../X..X./..XX/X.. .X./..../X..../X.../XX. 144685818",
    "XX./..X./OOOO./XXX./XOO XOX/OX.X/XXX../.O../X.X O../OOO./.O.../OO.O/..O 2316139673",
    ".6./..../R..../R6R./.R. .6R/R.../....R/R6../... .../..R./6...R/..R6/R.. 1685257200",
];

#[test]
fn bad_fills_say_why() {
    assert_eq!(Fill::density(1.5), Err(BulkError::Density(1.5)));
    assert!(Fill::density(f64::NAN).is_err() && Fill::weights([('X', f64::NAN)]).is_err());
    assert_eq!(Fill::weights([('X', -1.0)]), Err(BulkError::Weight('X', -1.0)));
    assert_eq!(Fill::weights([('X', 0.0), ('.', 0.0)]), Err(BulkError::NoWeight));
    assert_eq!(Fill::weights([('X', f64::MAX), ('.', f64::MAX)]), Fill::density(0.5));
    assert_eq!(Fill::bag([('x', 1), ('X', 1)]), Err(BulkError::Repeated('X')));
    assert!(matches!(Fill::bag([('/', 1)]), Err(BulkError::Label(_))));
    for (bag, found) in [
        ([('X', 10), ('O', 10)], 20),
        ([('X', 4), ('.', 4)], 8),
        ([('X', usize::MAX), ('O', 1)], usize::MAX as u128 + 1),
    ] {
        assert_eq!(Sampler::new(Catan, Fill::bag(bag).unwrap()).unwrap_err(), BulkError::BagSize { found, cells: 19 });
    }
}

#[test]
fn an_impossible_rule_is_refused_and_a_rare_one_is_met() {
    let reds = |count| Sampler::new(Catan, Fill::bag([('R', count)]).unwrap()).unwrap().apart("RR".parse().unwrap());
    assert_eq!(reds(8).unwrap_err(), BulkError::Impossible);
    let too_large_to_count = Sampler::new(board("square:300"), Fill::density(0.5).unwrap()).unwrap();
    assert!(matches!(too_large_to_count.apart("XX".parse().unwrap()), Err(BulkError::TooRare { passed: 0, .. })));
    // Two arrangements in 50,388.
    let drawn = BTreeSet::from_iter(reds(7).unwrap().boards(0..50).map(|position| position.to_string()));
    assert!(drawn.iter().eq([".R./R..R/..R../R..R/.R.", "R.R/..../R.R.R/..../R.R"]));
}
