//! Searches on boards that reach each kernel, against a search of one element at a time.

use bitlattice::prelude::*;
use bitlattice_support::rng;
use rand::RngExt;

use crate::{board, winding_path};

/// The groups of a set by lowest index, each found depth first through the table of neighbours.
fn plain_groups<B: Board, K: Kind>(set: &Set<B, K>) -> Vec<Vec<Id<B, K>>> {
    let (mut rest, mut groups) = (set.clone(), Vec::new());
    for first in set {
        let (mut stack, mut group) = (vec![first], Vec::new());
        while let Some(id) = stack.pop() {
            if rest.remove(id) {
                group.push(id);
                stack.extend(set.board().neighbours(id));
            }
        }
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}

/// What lies at most so many steps from some members, found breadth first through the table of neighbours.
fn plain_reach<B: Board, K: Kind>(set: &Set<B, K>, from: &Set<B, K>, steps: usize) -> Set<B, K> {
    let (mut reached, mut front) = (from.clone(), Vec::from_iter(from));
    for _ in 0..steps {
        let beside = front.iter().flat_map(|&id| set.board().neighbours(id));
        front = beside.filter(|&id| set.contains(id) && reached.insert(id)).collect();
    }
    reached
}

fn check<B: Board, K: Kind>(set: &Set<B, K>) {
    let (board, groups) = (set.board(), plain_groups(set));
    let case = format!("{} of {}", set.len(), board.spec());
    assert_eq!(set.components().count(), groups.len(), "{case}");
    assert!(set.components().sizes().eq(groups.iter().map(Vec::len)), "{case}");
    let (labels, count) = set.component_map();
    let is_labelled = |(group, number): (&Vec<_>, u32)| group.iter().all(|&id| labels[id] == number);
    assert!(count == groups.len() && groups.iter().zip(1..).all(is_labelled), "{case}");
    let as_set = |group: &[_]| Set::from_ids(board, group.iter().copied());
    let (mut rest, (first, later)) = (set.components(), groups.split_at(groups.len().min(50)));
    assert!(rest.by_ref().take(50).eq(first.iter().map(|group| as_set(group))), "{case}");
    assert!(rest.clone().count() == later.len() && rest.sizes().eq(later.iter().map(Vec::len)), "{case}");
    assert!([set.first(), set.last()] == [set.iter().next(), set.iter().next_back()], "{case}");

    let largest = groups.iter().max_by_key(|group| group.len()).unwrap();
    let (whole, only) = (as_set(largest), |id| Set::from_ids(board, id));
    let seeds = [whole.first(), whole.nth(whole.len() / 2), whole.last()].map(only);
    for (seed, other) in seeds.iter().zip(seeds.iter().cycle().skip(1)) {
        assert!((seed | !set).flood(set) == whole, "{case}");
        assert!(set.joins(seed, other) && !set.joins(seed, &!&whole) && !set.joins(&!&whole, seed), "{case}");
    }
    for (seed, steps) in seeds.iter().zip([5, 2, 18]) {
        assert!(seed.reach(set, steps) == plain_reach(set, seed, steps), "{case}");
    }
}

fn check_at_random<K: Kind>(specs: &[&str], densities: &[f64]) {
    for spec in specs {
        let (board, rng) = (board(spec), &mut rng(1));
        densities.iter().for_each(|&density| check(&Set::<_, K>::from_fn(&board, |_| rng.random_bool(density))));
    }
}

/// Counts and sizes change from floods to labelling and back as the board fills.
#[test]
fn groups_are_found_at_every_density() {
    fn check_all<B: Board, K: Kind>(board: &B) {
        let rng = &mut rng(1);
        (1..=20).for_each(|step| check(&Set::<B, K>::from_fn(board, |_| rng.random_bool(f64::from(step) / 20.0))));
    }
    check_all::<_, Cells>(&Square::<19>);
    check_all::<_, Cells>(&Square::<25>);
    check_all::<_, Cells>(&Hexagon::<10>);
    check_all::<_, Edges>(&Hexagon::<10>);
    check_all::<_, Vertices>(&Hexagon::<10>);
    for spec in ["rhombus:11", "square:25x20", "odd-q:19", "square:33"] {
        check_all::<_, Cells>(&board(spec));
        check_all::<_, Edges>(&board(spec));
    }
}

#[test]
fn groups_go_round_the_seams_of_small_tori() {
    let specs = ["square:9+torus", "square:45+torus", "rhombus:5x40+torus", "hexagon:4+torus", "hexagon:22+torus"];
    check_at_random::<Cells>(&specs, &[0.3, 0.5, 0.55, 0.6, 0.65, 1.0]);
    check_at_random::<Cells>(&["square:23+torus", "square:27+torus", "square:63x65+torus"], &[0.5, 0.6, 0.8]);
}

#[test]
fn groups_of_every_kind_are_found_in_sets_of_one_vector() {
    let specs =
        ["hexagon:1+torus", "hexagon:2+torus", "hexagon:3", "hexagon:5", "odd-q:7", "square:5+torus", "square:12"];
    check_at_random::<Cells>(&specs, &[0.5, 0.7]);
    check_at_random::<Edges>(&specs, &[0.4, 0.55, 0.9]);
    check_at_random::<Vertices>(&specs, &[0.6, 0.75, 0.9]);
}

/// In the widest of these, a front that goes straight down moves by nearly a word at every step.
#[test]
fn groups_are_found_in_sets_that_are_too_long_for_the_registers() {
    let specs = ["square:63x32", "square:63x9", "rhombus:62x19", "odd-q:30x50", "square:9x128", "hexagon:17"];
    check_at_random::<Cells>(&specs, &[0.3, 0.5, 0.6, 0.8, 1.0]);
    check_at_random::<Cells>(&["square:63x65", "rhombus:62x40", "odd-q:50x64", "square:32x128"], &[0.5, 0.6, 0.8]);
}

#[test]
fn a_step_and_a_search_are_right_at_every_count_of_words_that_a_stencil_takes() {
    for words in 1..=65 {
        let (board, rng) = (board(&format!("rhombus:32x{}", 2 * words)), &mut rng(1));
        let set = CellSet::from_fn(&board, |_| rng.random_bool(0.55));
        let few = set.sample(set.len() / 4, rng);
        assert!(
            few.neighbours() == Set::from_ids(&board, few.iter().flat_map(|cell| board.neighbours(cell))),
            "{board}"
        );
        check(&set);
    }
}

/// Rows of one to two words need a broad stencil. Longer ones, and those of a torus, are gathered by blocks.
#[test]
fn a_step_and_a_reach_are_right_along_rows_of_any_length() {
    let widths = [63, 64, 65, 100, 126, 127, 128, 129, 200];
    let forms = ["square:Wx17", "square:Wx128", "rhombus:Wx40", "odd-q:Wx30", "odd-r:Wx129", "rhombus:Wx90+torus"];
    for spec in widths.iter().flat_map(|width| forms.map(|form| form.replace('W', &width.to_string()))) {
        let (board, rng) = (board(&spec), &mut rng(1));
        let (all, rough) = (CellSet::full(&board), CellSet::from_fn(&board, |_| rng.random_bool(0.7)));
        let few = all.sample(all.len() / 20, rng);
        assert!(
            few.neighbours() == Set::from_ids(&board, few.iter().flat_map(|cell| board.neighbours(cell))),
            "{spec}"
        );
        let around = few.iter().flat_map(|cell| board.surrounding(cell));
        assert!(few.surrounding() == Set::from_ids(&board, around), "{spec}");
        for (set, steps) in [(&all, 13), (&rough, 9), (&rough, 70)] {
            for seed in [set.first(), set.choose(rng), set.last()].map(|cell| Set::from_ids(&board, cell)) {
                assert!(seed.reach(set, steps) == plain_reach(set, &seed, steps), "{spec}");
            }
        }
    }
}

/// Some pairs are joined by heading straight from one to the other, some by a flood after that, and some not at all.
#[test]
fn far_edges_or_vertices_are_joined_if_they_are_in_one_group() {
    fn check_pairs<K: Kind>(spec: &str, density: f64) {
        let (board, rng) = (board(spec), &mut rng(4));
        let set = Set::<_, K>::from_fn(&board, |_| rng.random_bool(density));
        for group in plain_groups(&set).into_iter().filter(|group| group.len() > 100).take(2) {
            let whole = Set::from_ids(&board, group);
            for [from, to] in [(); 8].map(|()| [whole.sample(1, rng), set.sample(1, rng)]) {
                assert_eq!(set.joins(&from, &to), to.is_subset(&whole), "{spec} at {density}");
            }
        }
    }
    for spec in ["hexagon:40", "hexagon:80", "odd-q:90x70", "triangle:100", "hexagon:40+torus", "square:70"] {
        [0.55, 0.9].into_iter().for_each(|density| check_pairs::<Edges>(spec, density));
        [0.72, 0.9].into_iter().for_each(|density| check_pairs::<Vertices>(spec, density));
    }
}

/// Their fronts start thick or thin, and fade fast or slowly, so whole steps give way to a frontier at different points.
#[test]
fn scattered_seeds_reach_as_far_as_they_would_one_by_one() {
    let (board, rng) = (board("square:150"), &mut rng(3));
    for (density, share) in [(0.1, 0.1), (0.1, 0.9), (0.3, 0.03), (0.5, 0.3), (0.6, 0.02)] {
        let set = CellSet::from_fn(&board, |_| rng.random_bool(density));
        let seeds = Set::from_ids(&board, set.iter().filter(|_| rng.random_bool(share)));
        assert!(seeds.flood(&set) == plain_reach(&set, &seeds, set.len()), "{density} {share}");
        assert!(seeds.reach(&set, 40) == plain_reach(&set, &seeds, 40), "{density} {share}");
    }
}

/// The shortest path crosses too few seams for its flood to give up going inland, and the longest far too many.
#[test]
fn a_path_winds_round_a_large_torus() {
    let board = board("hexagon:40+torus");
    for len in [300, 700, 1500] {
        let path = board.ray(board.cell(0).unwrap(), HexSide::E).take(len);
        check(&CellSet::from_ids(&board, path));
    }
}

#[test]
fn a_winding_or_tall_flood_of_cells_reaches_its_end() {
    for (width, height) in [(45, 45), (63, 63), (20, 21), (3, 400), (700, 1), (170, 3)] {
        check(&winding_path(width, height));
    }
    // Along columns a flood gains so little at each turn that it ends by labelling.
    let upright = Symmetries::new(winding_path(99, 99).board()).get(1).unwrap().set(&winding_path(99, 99));
    check(&upright);
    check(&(&upright - CellSet::from_ids(upright.board(), upright.nth(2500))));
    // With a margin, the same path takes no short cut round the back.
    let (path, torus) = (winding_path(39, 39), board("square:41+torus"));
    check(&CellSet::from_ids(&torus, path.iter().map(|cell| torus.cell(path.board().coord(cell)).unwrap())));
}

#[test]
fn groups_are_found_on_large_narrow_and_long_boards() {
    let specs = [
        "square:46",
        "odd-q:50",
        "square:3x900",
        "odd-r:10x300",
        "odd-q:5x500",
        "square:200x3",
        "square:64x2",
        "square:2x300",
        "hexagon:30+torus",
    ];
    check_at_random::<Cells>(&specs, &[0.1, 0.55, 0.7, 0.95]);
    check_at_random::<Edges>(&["square:12", "square:40", "hexagon:20", "hexagon:45"], &[0.3, 0.6]);
    check_at_random::<Vertices>(&["hexagon:9", "hexagon:30", "hexagon:50", "square:70x3"], &[0.7, 0.9]);
    check_at_random::<Cells>(&["square:600"], &[0.6]);
}

/// Two edges in a row of hexes can be three steps apart, and zigzags and seams give those steps many terms.
#[test]
fn groups_of_the_edges_of_hexes_are_labelled() {
    let specs = ["hexagon:9", "rhombus:30", "odd-q:33x31", "odd-r:3x150", "hexagon:22+torus", "rhombus:40x25+torus"];
    check_at_random::<Edges>(&specs, &[0.4, 0.52, 0.7, 0.95]);
}

#[test]
fn groups_are_found_on_wide_and_open_ground() {
    let specs =
        ["square:256x17", "rhombus:256x20", "odd-r:301x19", "odd-q:333x18", "square:270x21+torus", "triangle:260"];
    check_at_random::<Cells>(&specs, &[0.72, 0.88, 0.97, 1.0]);
    check_at_random::<Cells>(&["square:127x20", "rhombus:128x20", "square:191x17", "odd-r:200x20"], &[0.72, 0.97]);
    check_at_random::<Vertices>(&["square:300x20"], &[0.95]);
}

/// The ground is open, but nothing may leak through a wall of one cell, along a word or between two.
#[test]
fn rooms_on_open_ground_stay_apart() {
    for (spec, width) in [
        ("square:320x40", 320),
        ("rhombus:257x40", 257),
        ("odd-q:300x40", 300),
        ("square:130x40", 130),
        ("rhombus:193x40", 193),
    ] {
        for wall in [37, 63, 64, 127, 255] {
            let is_floor = |index: usize| index % width != wall && index / width != 13;
            check(&CellSet::from_fn(&board(spec), |cell| is_floor(cell.index())));
        }
    }
}

/// It is too long for whole steps, and is handed to a frontier part of the way along.
#[test]
fn a_winding_flood_of_edges_reaches_its_end() {
    let board = board("square:25");
    let on_path = |column: usize, row: usize| row.is_multiple_of(3) || column == if row % 6 < 3 { 24 } else { 0 };
    check(&CellSet::from_fn(&board, |cell| on_path(cell.index() % 25, cell.index() / 25)).edges());
}

fn slides_as_far_as_single_steps<K: Kind>(board: &DynBoard) {
    let rng = &mut rng(2);
    for (direction, blockers) in board.lattice().directions().flat_map(|way| [0, 1, 30].map(|count| (way, count))) {
        let [sliders, blockers] = [2, blockers].map(|count| Set::<_, K>::full(board).sample(count, rng));
        let open = !blockers;
        let expected = (sliders.shift(direction) & &open).flood_by(&open, |front| front.shift(direction));
        assert!(sliders.slide(direction, &open) == expected, "{direction:?} on {board}");
    }
}

#[test]
fn a_slide_passes_from_word_to_word_whatever_the_length_of_a_row() {
    for width in [1, 3, 31, 32, 33, 63, 64, 65, 128, 200] {
        slides_as_far_as_single_steps::<Cells>(&board(&format!("square:{width}x40")));
        slides_as_far_as_single_steps::<Edges>(&board(&format!("rhombus:{width}x9")));
    }
}

/// One line of a hexagon's torus passes through every cell.
#[test]
fn a_slide_goes_on_round_a_torus_and_along_a_zigzag() {
    for spec in ["hexagon:17+torus", "square:64+torus", "rhombus:9x31+torus", "odd-q:90x30", "hexagon:30"] {
        slides_as_far_as_single_steps::<Cells>(&board(spec));
    }
    slides_as_far_as_single_steps::<Edges>(&board("hexagon:6+torus"));
    slides_as_far_as_single_steps::<Vertices>(&board("odd-q:21x9"));
}

/// Near these densities groups are as ragged as they can be, and some are too long for any brief search.
#[test]
fn long_searches_of_edges_and_vertices_go_by_hubs_on_every_shape() {
    let specs = [
        "square:70",
        "square:3x700",
        "square:700x2",
        "square:47x60+torus",
        "square:3x400+torus",
        "hexagon:40",
        "hexagon:34+torus",
        "rhombus:3x500+torus",
        "odd-q:70x50",
        "odd-r:400x2",
        "rhombus:1x900",
    ];
    check_at_random::<Edges>(&specs, &[0.2, 0.53, 0.9, 1.0]);
    check_at_random::<Vertices>(&specs[5..], &[0.3, 0.71, 0.9, 1.0]);

    let (whole, rng) = (board("hexagon:45"), &mut rng(1));
    // Between islands that lie so far apart, a relation between kinds has a term for each row.
    let islands = [0, 700].into_iter().flat_map(|q| Axial::new(q, 0).range(20).unwrap());
    let islands = DynBoard::from_cells(islands).unwrap();
    check(&EdgeSet::from_fn(&islands, |_| rng.random_bool(0.7)));
    let holed = DynBoard::from_cells(whole.shape().cells().filter(|_| rng.random_bool(0.6))).unwrap();
    check(&EdgeSet::from_fn(&holed, |_| rng.random_bool(0.75)));
    check(&VertexSet::from_fn(&holed, |_| rng.random_bool(0.85)));
    let path = winding_path(45, 45);
    check(&path.shared_relatives::<Edges>());
}

#[test]
fn a_lone_vertex_of_both_ends_joins_them() {
    let board = board("hexagon:60");
    // A brief search spends all its turns at the wall across the middle, and never gets back to the first cell.
    let rows = |test: fn(i32) -> bool| CellSet::from_fn(&board, |cell| test(board.coord(cell).pair().1)).vertices();
    let (wall, above, below) = (rows(|r| r.abs() < 3 || r < -57), rows(|r| r == -30), rows(|r| r > 50));
    for lone in board.vertices_of(board.cell(0).unwrap()) {
        let lone = Set::from_ids(&board, [lone]);
        let within = !&wall | &lone;
        assert!(!within.joins(&above, &below));
        assert!(within.joins(&(&above | &lone), &(&below | &lone)));
    }
}
