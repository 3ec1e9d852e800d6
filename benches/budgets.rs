//! Instruction counts of the kernels, on x86-64 with AVX2. A kernel that exceeds its budget fails the run.
//!
//! Each budget is about a tenth over the count. Lower it when a kernel gets faster.

#![allow(missing_docs, reason = "the benchmark macros make public items")]

mod walks;

use std::hint::black_box;

use bitlattice::bulk::{Checker, Dice, Writer};
use bitlattice::games::swamp::{Dealing, Generator, Layout, Ratio};
use bitlattice::games::{Connection, Game, Go, GoRules, catan};
use bitlattice::notation::PositionText;
use bitlattice::prelude::*;
use bitlattice::search::{Orientations, Piece, Walls};
use iai_callgrind::{Callgrind, EventKind, LibraryBenchmarkConfig, library_benchmark, library_benchmark_group, main};

fn budget(instructions: u64) -> LibraryBenchmarkConfig {
    let mut config = LibraryBenchmarkConfig::default();
    config.tool(Callgrind::with_args(["--cache-sim=no"]).hard_limits([(EventKind::Ir, instructions)]));
    config
}

/// A hundred random sets, on a board whose tables are already built.
fn sets<B: Board>(board: B, density: f64) -> Vec<CellSet<B>> {
    let sampler = Sampler::new(board, Fill::density(density).unwrap()).unwrap();
    let sets: Vec<_> = sampler.boards(0..100).map(|position| position.cells('X')).collect();
    black_box((sets[0].components().count(), sets[0].edges()));
    sets
}

fn sampler(spec: &str, fill: Fill) -> Sampler<DynBoard> {
    Sampler::new(spec.parse().unwrap(), fill).unwrap()
}

fn each<T, R>(inputs: Vec<T>, job: impl Fn(&T) -> R) -> Vec<T> {
    inputs.iter().for_each(|input| _ = black_box(job(input)));
    inputs
}

#[library_benchmark]
#[bench::square_19(args = (sets(Square::<19>, 0.6)), config = budget(11_000))]
#[bench::run_time(args = (sets("square:19".parse::<DynBoard>().unwrap(), 0.6)), config = budget(32_000))]
fn border<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, Set::border)
}

#[library_benchmark]
#[bench::catan(args = (sets(Catan, 0.5)), config = budget(3_400))]
#[bench::square_19(args = (sets(Square::<19>, 0.5)), config = budget(39_000))]
#[bench::tall_box(args = (sets("square:3x2000".parse::<DynBoard>().unwrap(), 0.5)), config = budget(750_000))]
fn edges<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, Set::edges)
}

#[library_benchmark]
#[bench::rhombus_11(args = (sets(Rhombus::<11>, 0.5)), config = budget(41_000))]
#[bench::square_27(args = (sets("square:27".parse::<DynBoard>().unwrap(), 0.6)), config = budget(585_000))]
#[bench::square_30(args = (sets("square:30".parse::<DynBoard>().unwrap(), 0.6)), config = budget(850_000))]
fn joins<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, |set| set.joins(&set.board().side(BoardSide::Top), &set.board().side(BoardSide::Bottom)))
}

#[library_benchmark]
#[bench::catan(args = (sets(Catan, 0.5)), config = budget(26_000))]
#[bench::hexagon_10(args = (sets(Hexagon::<10>, 0.7)), config = budget(305_000))]
#[bench::scattered(args = (sets(Square::<19>, 0.35)), config = budget(300_000))]
#[bench::square_64(args = (sets("square:64".parse::<DynBoard>().unwrap(), 0.6)), config = budget(4_300_000))]
fn components<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, |set| set.components().count())
}

#[library_benchmark]
#[bench::hexagon_10(args = (sets(Hexagon::<10>, 0.5)), config = budget(340_000))]
fn outermost<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, |set| (set.bounds(), set.edges().first()))
}

#[library_benchmark]
#[bench::square_19(args = (vec![Map::from_fn(&Square::<19>, |cell| cell.index() as u8); 100]), config = budget(16_500))]
fn select<B: Board>(maps: Vec<CellMap<B, u8>>) -> Vec<CellMap<B, u8>> {
    each(maps, |map| map.select(|value| value % 4 == 0))
}

#[library_benchmark]
#[bench::square_19(args = (Square::<19>), config = budget(12_000))]
fn lookups<B: Board>(board: B) -> usize {
    board.cells().flat_map(|cell| board.neighbours(black_box(cell))).map(Id::index).sum()
}

#[library_benchmark]
#[bench::coin(args = (sampler("rhombus:11", Fill::density(0.5).unwrap())), config = budget(2_550_000))]
#[bench::weights(args = (sampler("square:9", Fill::weights([('X', 1.0), ('O', 1.0), ('.', 1.0)]).unwrap())), config = budget(3_000_000))]
#[bench::bag(args = (sampler("catan", Fill::bag([('R', 4)]).unwrap())), config = budget(1_750_000))]
fn generate_and_read(sampler: Sampler<DynBoard>) -> usize {
    let mut copy = sampler.board(0);
    let (text, mut line) = (PositionText::new(copy.board()), Vec::new());
    sampler.for_each(0..2048, |position| {
        line.clear();
        text.write(position, &mut line);
        black_box(text.read(&line, &mut copy).unwrap());
    });
    line.len()
}

// Across lanes, and one board at a time.
#[library_benchmark]
#[bench::square_19(args = (sampler("square:19", Fill::density(0.3).unwrap()), 2048), config = budget(14_000_000))]
#[bench::narrow_rows(args = (sampler("square:3x2000", Fill::density(0.3).unwrap()), 200), config = budget(40_000_000))]
fn write_and_check(sampler: Sampler<DynBoard>, count: u64) -> u64 {
    let (board, mut lines) = (sampler.board(0).board().clone(), Vec::new());
    Writer::lines(&sampler, &PositionText::new(&board)).write(0..count, &mut lines);
    Checker::new(&board, "XX".parse().unwrap()).count(&lines).unwrap().failed
}

/// A sampler, with this thread as rayon's only one, because callgrind counts only the thread that it is started on.
fn on_this_thread(spec: &str, fill: Fill, measure: &str) -> (Sampler<DynBoard>, Measure) {
    #[cfg(feature = "rayon")]
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    (sampler(spec, fill), measure.parse().unwrap())
}

#[library_benchmark]
#[bench::crossing(args = (on_this_thread("rhombus:11", Fill::density(0.5).unwrap(), "crossing=X")), config = budget(2_150_000))]
#[bench::apart(args = (on_this_thread("catan", Fill::bag([('R', 4)]).unwrap(), "apart=RR")), config = budget(1_300_000))]
#[bench::clusters(args = (on_this_thread("square:9", Fill::density(0.4).unwrap(), "clusters=X")), config = budget(12_000_000))]
fn survey((sampler, measure): (Sampler<DynBoard>, Measure)) -> u128 {
    sampler.survey(&measure, 0..1 << 15).unwrap().sum
}

#[library_benchmark]
#[bench::matrix(args = (walks::hexes(0), walks::by_matrix), config = budget(5_300))]
#[bench::bare_matrix(args = (walks::hexes(0), walks::by_bare_matrix), config = budget(5_300))]
#[bench::mailbox(args = (walks::hexes(0), walks::by_mailbox), config = budget(2_200))]
#[bench::bare_mailbox(args = (walks::hexes(0), walks::by_bare_mailbox), config = budget(2_200))]
#[bench::table(args = (walks::hexes(0), walks::by_table), config = budget(2_800))]
#[bench::bitboard(args = (walks::hexes(0), walks::by_bitboard), config = budget(680))]
fn hex_walk(hexes: walks::Hexes, walk: fn(&walks::Hexes) -> usize) -> (usize, walks::Hexes) {
    (walk(&hexes), hexes)
}

#[library_benchmark]
#[bench::fuego(args = (walks::points(0), walks::by_fuego), config = budget(4_800))]
#[bench::bare_fuego(args = (walks::points(0), walks::by_bare_fuego), config = budget(4_800))]
fn go_walk(points: walks::Points, walk: fn(&walks::Points) -> usize) -> (usize, walks::Points) {
    (walk(&points), points)
}

#[library_benchmark]
#[bench::square_64(args = (sets("square:64".parse::<DynBoard>().unwrap(), 0.59)), config = budget(10_100_000))]
fn labels<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, Set::component_map)
}

#[library_benchmark]
#[bench::hexagon_10(args = (sets(Hexagon::<10>, 0.8)), config = budget(3_100_000))]
#[bench::run_time(args = (sets("hexagon:10".parse::<DynBoard>().unwrap(), 0.8)), config = budget(3_950_000))]
fn sight_and_paths<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, |open| {
        let [from, to] = [0, 200].map(|n| open.nth(n).unwrap());
        (open.field_of_view(to, 10), open.graph().shortest_path(from, to))
    })
}

// Whole steps by a stencil and by a broad one, and then the queue.
#[library_benchmark]
#[bench::square_19(args = (sets(Square::<19>, 0.7)), config = budget(1_450_000))]
#[bench::square_100(args = (sets("square:100".parse::<DynBoard>().unwrap(), 0.8)), config = budget(53_000_000))]
#[bench::queue(args = (sets("hexagon:50".parse::<DynBoard>().unwrap(), 0.52)), config = budget(41_000_000))]
fn distances<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, distance_across)
}

fn distance_across<B: Board>(open: &CellSet<B>) -> Option<u64> {
    open.graph().distances(open.nth(open.len() / 2)).cost(open.first()?)
}

// One board for each kernel: a stencil, a rotor, gathered terms, a frontier, a broad stencil, and blocks that sleep.
#[library_benchmark]
#[bench::hexagon_10(args = (sets(Hexagon::<10>, 0.7)), config = budget(160_000))]
#[bench::torus_19(args = (sets("square:19+torus".parse::<DynBoard>().unwrap(), 0.6)), config = budget(395_000))]
#[bench::torus_30(args = (sets("square:30+torus".parse::<DynBoard>().unwrap(), 0.6)), config = budget(850_000))]
#[bench::square_200(args = (sets("square:200".parse::<DynBoard>().unwrap(), 0.6)), config = budget(3_600_000))]
#[bench::square_100(args = (sets("square:100".parse::<DynBoard>().unwrap(), 0.6)), config = budget(1_570_000))]
#[bench::torus_90(args = (sets("square:90+torus".parse::<DynBoard>().unwrap(), 0.6)), config = budget(1_380_000))]
fn reach<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, |open| CellSet::from_ids(open.board(), open.nth(open.len() / 2)).reach(open, 10))
}

// A stencil of 12 words, two waves, one with seams, open ground, a frontier, and one that goes inland first.
#[library_benchmark]
#[bench::square_27(args = (sets("square:27".parse::<DynBoard>().unwrap(), 0.6)), config = budget(535_000))]
#[bench::square_45(args = (sets("square:45".parse::<DynBoard>().unwrap(), 0.6)), config = budget(1_910_000))]
#[bench::square_60(args = (sets("square:60".parse::<DynBoard>().unwrap(), 0.6)), config = budget(3_500_000))]
#[bench::torus_19(args = (sets("square:19+torus".parse::<DynBoard>().unwrap(), 0.6)), config = budget(540_000))]
#[bench::open_ground(args = (sets("square:256x64".parse::<DynBoard>().unwrap(), 0.95)), config = budget(5_100_000))]
#[bench::square_100(args = (sets("square:100".parse::<DynBoard>().unwrap(), 0.6)), config = budget(16_400_000))]
#[bench::large_torus(args = (sets("hexagon:40+torus".parse::<DynBoard>().unwrap(), 0.6)), config = budget(14_300_000))]
fn flood<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, |open| CellSet::from_ids(open.board(), open.nth(open.len() / 2)).flood(open))
}

#[library_benchmark]
#[bench::hexagon_20(args = (sets("hexagon:20".parse::<DynBoard>().unwrap(), 0.5)), config = budget(6_000_000))]
fn groups_of_vertices<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, count_groups_of_vertices)
}

#[library_benchmark]
#[bench::hexagon_20(args = (sets("hexagon:20".parse::<DynBoard>().unwrap(), 0.5)), config = budget(5_400_000))]
fn edges_in_order<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, sum_of_edges)
}

fn sum_of_edges<B: Board>(set: &CellSet<B>) -> usize {
    set.edges().iter().map(Id::index).sum()
}

#[library_benchmark]
#[bench::torus(args = (sets("hexagon:10+torus".parse::<DynBoard>().unwrap(), 0.8)), config = budget(14_700_000))]
fn weighted_searches<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, territory_and_path)
}

fn territory_and_path<B: Board>(open: &CellSet<B>) -> (Vec<Option<usize>>, Option<u64>) {
    let (graph, [a, b]) = (open.graph(), [0, 100].map(|n| open.nth(n).unwrap()));
    let extra = |_, to: Cell<B>| Some(to.index() as u32 % 3);
    (graph.territory([[a], [b]], extra), graph.cheapest_path_from_base(a, b, 2, extra).map(|path| path.cost))
}

#[library_benchmark]
#[bench::hexagon_70(args = (sets("hexagon:70".parse::<DynBoard>().unwrap(), 0.9)), config = budget(39_500_000))]
fn joins_of_edges<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, edges_join_ends)
}

fn edges_join_ends<B: Board>(open: &CellSet<B>) -> bool {
    let [from, to] = [open.nth(open.len() / 2), open.first()].map(|cell| CellSet::from_ids(open.board(), cell).edges());
    open.edges().joins(&from, &to)
}

// Whole steps alone, then hubs after those, and hubs after a frontier.
#[library_benchmark]
#[bench::hexagon_20(args = (sets("hexagon:20".parse::<DynBoard>().unwrap(), 0.8)), config = budget(9_400_000))]
#[bench::hexagon_50(args = (sets("hexagon:50".parse::<DynBoard>().unwrap(), 0.8)), config = budget(29_200_000))]
#[bench::hexagon_100(args = (sets("hexagon:100".parse::<DynBoard>().unwrap(), 0.8)), config = budget(63_500_000))]
fn flood_of_vertices<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, first_flood::<_, Vertices>)
}

#[library_benchmark]
#[bench::hexagon_50(args = (sets("hexagon:50".parse::<DynBoard>().unwrap(), 0.8)), config = budget(51_200_000))]
#[bench::built_in(args = (sets(Hexagon::<10>, 0.8)), config = budget(1_310_000))]
fn flood_of_edges<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, first_flood::<_, Edges>)
}

fn first_flood<B: Board, K: Kind>(set: &CellSet<B>) -> Set<B, K> {
    let within = set.relatives();
    Set::from_ids(set.board(), within.first()).flood(&within)
}

/// Not a closure: callgrind stops counting inside one that the compiler does not inline.
fn count_groups_of_vertices<B: Board>(set: &CellSet<B>) -> usize {
    set.vertices().components().count()
}

#[library_benchmark]
#[bench::torus_19(args = (sets("square:19+torus".parse::<DynBoard>().unwrap(), 0.7)), config = budget(420_000))]
fn joins_over_seams(sets: Vec<CellSet<DynBoard>>) -> Vec<CellSet<DynBoard>> {
    each(sets, joins_first_to_middle)
}

fn joins_first_to_middle(set: &CellSet<DynBoard>) -> bool {
    let [first, middle] = [0, set.len() / 2].map(|n| CellSet::from_ids(set.board(), set.nth(n)));
    set.joins(&first, &middle)
}

fn mazes() -> Vec<Walls<Square<9>>> {
    (0..100).map(|number| Walls::new(&EdgeSet::FULL.sample(45, &mut Dice::new(1, number)))).collect()
}

#[library_benchmark]
#[bench::square_9(args = (mazes()), config = budget(23_500))]
fn way_between_walls(mazes: Vec<Walls<Square<9>>>) -> Vec<Walls<Square<9>>> {
    each(mazes, |walls| walls.joins(&Square.side(BoardSide::Top), &Square.side(BoardSide::Bottom), &Set::FULL))
}

fn with_piece<B: Board>(sets: Vec<CellSet<B>>) -> (Vec<CellSet<B>>, Piece<B>) {
    let piece = Piece::new(sets[0].board(), &"square:3x2".parse().unwrap(), Orientations::Rotations);
    (sets, piece)
}

#[library_benchmark]
#[bench::square_20(args = (with_piece(sets(Square::<20>, 0.7))), config = budget(170_000))]
fn placements<B: Board>((sets, piece): (Vec<CellSet<B>>, Piece<B>)) -> (Vec<CellSet<B>>, Piece<B>) {
    (each(sets, |set| piece.placements(set).len()), piece)
}

#[library_benchmark]
#[bench::hexagon_4(args = (sets(Hexagon::<4>, 0.5)), config = budget(14_000))]
fn shifts<B: ConstBoard>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, |&set| black_box(HexSide::ALL).into_iter().fold(set, |all, side| all ^ set.shift(side)))
}

#[library_benchmark]
#[bench::torus(args = (sets("hexagon:20+torus".parse::<DynBoard>().unwrap(), 0.9)), config = budget(1_600_000))]
#[bench::hexagon_20(args = (sets("hexagon:20".parse::<DynBoard>().unwrap(), 0.9)), config = budget(305_000))]
fn slide<B: Board>(sets: Vec<CellSet<B>>) -> Vec<CellSet<B>> {
    each(sets, slide_from_the_gaps)
}

fn slide_from_the_gaps<B: Board>(open: &CellSet<B>) -> CellSet<B> {
    (!open).slide(HexSide::SE, open)
}

#[library_benchmark]
#[bench::hexagon_100(args = ("hexagon:100"), config = budget(30_000_000))]
fn first_use(spec: &str) -> usize {
    CellSet::full(&spec.parse::<DynBoard>().unwrap()).grow().edges().len()
}

#[library_benchmark]
#[bench::square_32(args = ("square:32"), config = budget(4_800_000))]
fn first_canonical(spec: &str) -> usize {
    let board: DynBoard = spec.parse().unwrap();
    Symmetries::new(&board).canonical([&board.side(BoardSide::Left)]).1.number()
}

fn with_group<B: Board>(sets: Vec<CellSet<B>>) -> (Vec<CellSet<B>>, Symmetries<B>) {
    let group = Symmetries::new(sets[0].board());
    sets.iter().for_each(|set| _ = group.canonical([set]));
    (sets, group)
}

#[library_benchmark]
#[bench::square_19(args = (with_group(sets(Square::<19>, 0.3))), config = budget(250_000))]
#[bench::square_64(args = (with_group(sets("square:64".parse::<DynBoard>().unwrap(), 0.3))), config = budget(1_550_000))]
fn canonical<B: Board>((sets, group): (Vec<CellSet<B>>, Symmetries<B>)) -> (Vec<CellSet<B>>, Symmetries<B>) {
    (each(sets, |set| group.canonical([set]).0), group)
}

#[library_benchmark]
#[bench::hundred(args = (100), config = budget(815_000))]
fn swamp_regions(boards: u64) -> usize {
    let generator = Generator::new([Ratio::EVEN; 3], Dealing::Independent, Layout::Rings);
    generator.boards(0..boards).map(|board| board.regions().map(black_box).count()).sum()
}

#[library_benchmark]
#[bench::go_9(args = (Go::new(Square::<9>, GoRules::default()).unwrap(), 100), config = budget(1_800_000))]
#[bench::go_13(args = (Go::new(Square::<13>, GoRules::default()).unwrap(), 100), config = budget(9_600_000))]
#[bench::go_19(args = (Go::new(Square::<19>, GoRules::default()).unwrap(), 10), config = budget(2_900_000))]
#[bench::hex_11(args = (Connection::hex(Rhombus::<11>).unwrap(), 2048), config = budget(1_300_000))]
#[bench::y_19(args = (Connection::y(Triangle::<19>).unwrap(), 2048), config = budget(3_700_000))]
#[bench::havannah_8(args = (Connection::havannah(Hexagon::<7>).unwrap(), 100), config = budget(2_000_000))]
fn playout_batch<G: Game>(game: G, count: u64) -> u64 {
    game.tally(1, 0..count).moves()
}

#[library_benchmark]
#[bench::hex_11(args = (Connection::hex(Rhombus::<11>).unwrap()), config = budget(1_100_000))]
#[bench::y_19(args = (Connection::y(Triangle::<19>).unwrap()), config = budget(2_600_000))]
fn single_playouts<G: Game>(mut game: G) -> G {
    (0..1000).for_each(|number| _ = black_box(game.playout(&mut Dice::new(1, number))));
    game
}

/// A game that is most of the way through a playout.
fn late_game() -> Go<Square<19>> {
    let (mut go, mut moves) = (Go::new(Square::<19>, GoRules::default()).unwrap(), Vec::new());
    go.playout_with(&mut Dice::new(1, 0), |cell| moves.extend(cell));
    moves[..350].iter().for_each(|&cell| go.play(go.to_move(), cell).unwrap());
    go
}

#[library_benchmark]
#[bench::go_19(args = (late_game()), config = budget(63_000))]
fn play_and_undo<G: Game>(mut game: G) -> G {
    for cell in game.legal_moves(game.to_move()) {
        _ = black_box((game.play(game.to_move(), cell), game.undo()));
    }
    game
}

#[library_benchmark]
#[bench::reds(args = (catan::Generator::new(Catan, catan::Rules::default()).unwrap()), config = budget(580_000))]
#[bench::all_rules(args = (catan::Generator::new(Catan, catan::Rules::ALL).unwrap()), config = budget(9_100_000))]
fn islands(generator: catan::Generator<Catan>) -> catan::Generator<Catan> {
    generator.boards(0..1000).for_each(|island| _ = black_box(island));
    generator
}

fn networks(roads: usize) -> Vec<EdgeSet<Catan>> {
    let near = CellSet::from_indices(&[0, 1, 3, 4, 5]).edges();
    (0..100).map(|number| near.sample(roads, &mut Dice::new(1, number))).collect()
}

#[library_benchmark]
#[bench::sparse(args = (networks(10)), config = budget(17_000))]
#[bench::with_rings(args = (networks(20)), config = budget(2_200_000))]
fn longest_road(networks: Vec<EdgeSet<Catan>>) -> Vec<EdgeSet<Catan>> {
    each(networks, |roads| roads.longest_trail(&Set::EMPTY))
}

library_benchmark_group!(name = games; benchmarks = playout_batch, single_playouts, play_and_undo, islands, longest_road);
library_benchmark_group!(name = kernels; benchmarks = edges_in_order, weighted_searches, joins_of_edges, outermost, select, flood, flood_of_vertices, flood_of_edges, slide, groups_of_vertices, way_between_walls, placements, write_and_check, reach, shifts, first_use, first_canonical, swamp_regions, labels, distances, sight_and_paths, canonical, hex_walk, go_walk, border, edges, joins, joins_over_seams, components, lookups, generate_and_read, survey);
main!(library_benchmark_groups = kernels, games);
