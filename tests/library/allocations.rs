//! What is documented as free of allocation is.

use std::fmt::Write;
use std::hint::black_box;

use bitlattice::games::{Connection, Game, Go, GoRules, catan};
use bitlattice::prelude::*;
use bitlattice_support::rng;

use crate::winding_path;

fn look_up<B: Board>(board: &B) {
    for cell in board.cells() {
        let side = board.lattice().sides().next().unwrap();
        let [a, b] = board.ends(board.edge_at(cell, side));
        black_box((board.neighbour(cell, side), board.edge_between(a, b), board.coord(cell), board.xy(a)));
        black_box(
            board.neighbours(cell).flat_map(|cell| board.vertices_of(cell)).flat_map(|at| board.cells_of(at)).last(),
        );
    }
}

fn work_on_sets<B: ConstBoard, K: Kind>(board: B) {
    let (set, rim): (Set<B, K>, _) = (board.ids().step_by(2).collect(), board.rim::<K>());
    let side = board.lattice().sides().next().unwrap();
    black_box((set.cells(), set.edges(), set.vertices(), set.shrink(), set.shift(side), !&set | &rim));
    black_box((rim.flood(&set), rim.reach(&set, 3), set.joins(&rim, &set.border()), set.components().count()));
    black_box((set.components().sizes().max(), (!&rim).components().sizes().max(), set.component_map()));
    black_box((set.iter().last(), set.nth(3), set.choose(&mut rng(1)), Map::from_fn(&board, |id| set.contains(id))));
}

#[test]
fn lookups_and_built_in_sets_allocate_nothing() {
    fn work<B: ConstBoard>(board: B) {
        look_up(&board);
        work_on_sets::<B, Cells>(board);
        work_on_sets::<B, Edges>(board);
        work_on_sets::<B, Vertices>(board);
    }
    let run_time: DynBoard = "odd-r:40x30".parse().unwrap();
    look_up(&run_time);
    let counts = allocation_counter::measure(|| {
        look_up(&run_time);
        work(Catan);
        work(Square::<25>);
        work(Hexagon::<10>);
    });
    assert_eq!(counts.count_total, 0);
}

#[test]
fn parsing_and_printing_a_point_allocate_nothing() {
    for (spec, notation) in [("square:19", "gtp"), ("square:19", "sgf"), ("square:19", "fuego"), ("rhombus:11", "hex")]
        .into_iter()
        .chain(["axial", "matrix", "havannah", "jsettlers", "catanatron"].map(|notation| ("catan", notation)))
    {
        let board: DynBoard = spec.parse().unwrap();
        let (names, mut text) = (notation.parse::<Notation>().unwrap().on(&board).unwrap(), String::with_capacity(32));
        let counts = allocation_counter::measure(|| {
            for cell in board.cells().map(Some).chain([None]) {
                text.clear();
                write!(text, "{}", names.move_name(cell)).unwrap();
                assert_eq!(names.cell_or_pass(&text), Ok(cell));
            }
        });
        assert_eq!(counts.count_total, 0, "{notation}");
    }
}

#[test]
fn groups_and_canonical_forms_allocate_nothing_once_set_up() {
    let (empty, group, set) =
        (Groups::new(&Square::<19>), Symmetries::new(&Square::<19>), Square.side(BoardSide::Left));
    let mut groups = empty.clone();
    let images = || group.iter().for_each(|symmetry| _ = black_box(symmetry.set(&!set)));
    group.canonical([&set]);
    images();
    let counts = allocation_counter::measure(|| {
        Square.cells().step_by(2).chain(Square.cells()).for_each(|cell| _ = groups.add(cell));
        while groups.undo() {}
        groups.clone_from(&empty);
        black_box(group.canonical([&set, &!set]));
        images();
    });
    assert_eq!(counts.count_total, 0);
}

#[test]
fn groups_on_a_run_time_board_allocate_nothing_once_set_up() {
    let board: DynBoard = "square:40".parse().unwrap();
    let (empty, mut groups) = (Groups::new(&board), Groups::new(&board));
    let counts = allocation_counter::measure(|| {
        board.cells().for_each(|cell| _ = groups.add(cell));
        groups.clone_from(&empty);
    });
    assert_eq!(counts.count_total, 0);
}

#[test]
fn the_largest_board_is_measured_in_under_200_megabytes() {
    let counts = allocation_counter::measure(|| {
        let sampler = Sampler::new("square:2048".parse::<DynBoard>().unwrap(), Fill::density(0.5).unwrap()).unwrap();
        sampler.for_each(0..1, |position| _ = black_box(Measure::Largest('X').of(position)));
    });
    assert!(counts.bytes_max < 200_000_000, "{}", counts.bytes_max);
}

#[test]
fn memory_does_not_grow_with_the_count() {
    let sampler = Sampler::new(Catan, Fill::bag([('R', 4)]).unwrap()).unwrap().apart("RR".parse().unwrap()).unwrap();
    let allocations =
        |count| allocation_counter::measure(|| _ = black_box(sampler.boards(0..count).last())).count_total;
    assert_eq!(allocations(100_000), allocations(1));
}

#[test]
fn playouts_allocate_nothing() {
    fn play_out(mut game: impl Game) {
        game.play_at(game.to_move(), 7).unwrap();
        // A `DynBoard` builds its tables on first use.
        black_box((game.playout(&mut rng(1)), game.tally(1, 0..1)));
        let count = |job: &mut dyn FnMut()| allocation_counter::measure(job).count_total;
        assert_eq!(count(&mut || (0..20).for_each(|seed| _ = black_box(game.playout(&mut rng(seed))))), 0);
        // A batch has buffers, and no more for being long.
        let [short, long] = [1, 600].map(|end| count(&mut || _ = black_box(game.tally(1, 0..end))));
        assert_eq!(short, long);
    }
    play_out(Go::new(Square::<9>, GoRules::default()).unwrap());
    play_out(Go::new(Square::<25>, GoRules::default()).unwrap());
    play_out(Go::new("square:19x13".parse::<DynBoard>().unwrap(), GoRules::default()).unwrap());
    play_out(Connection::hex(Rhombus::<11>).unwrap());
    for spec in ["rhombus:3x150", "rhombus:1x400", "rhombus:150x3", "rhombus:22"] {
        play_out(Connection::hex(spec.parse::<DynBoard>().unwrap()).unwrap());
    }
    play_out(Connection::y(Triangle::<19>).unwrap());
    play_out(Connection::havannah(Hexagon::<7>).unwrap());
}

#[test]
fn long_floods_of_a_short_run_time_set_allocate_nothing() {
    for (width, height) in [(22, 22), (3, 170), (170, 3), (500, 1)] {
        let path = winding_path(width, height);
        let [first, last] = [path.first(), path.last()].map(|end| CellSet::from_ids(path.board(), end));
        let search = || assert!(first.flood(&path) == path && path.joins(&first, &last));
        search();
        assert_eq!(allocation_counter::measure(search).count_total, 0, "{width}x{height}");
    }
}

#[test]
fn catans_state_allocates_nothing() {
    let (generator, player) = (catan::Generator::new(Catan6, catan::Rules::default()).unwrap(), catan::Player::Red);
    let counts = allocation_counter::measure(|| {
        let mut state = catan::State::new(generator.board(0));
        state.build_settlement(player, Catan6.vertex(0).unwrap(), catan::Phase::SetUp).unwrap();
        for _ in 0..24 {
            state
                .build_road(player, state.legal_roads(player, catan::Phase::Play).first().unwrap(), catan::Phase::Play)
                .unwrap();
            black_box((
                state.longest_road(player).unwrap(),
                state.production(8),
                state.rate(player, catan::Resource::Ore),
            ));
        }
    });
    assert_eq!(counts.count_total, 0);
}
