//! Distances, paths, territory and incremental groups.

use std::collections::VecDeque;

use bitlattice::prelude::*;
use bitlattice::search::{BoardGraph, Path};
use bitlattice_support::checks::{random_members, to_set};
use bitlattice_support::graphs::{cheapest, territory};
use bitlattice_support::oracle::{CELLS, EDGES, Members, Oracle};
use bitlattice_support::{TestRng, rng};
use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{any_shape, board, seeded, winding_path};

/// A user's own graph, whose steps may go one way only.
struct Lists(Vec<Vec<usize>>);

impl Graph for Lists {
    type Node = usize;

    fn node_count(&self) -> usize {
        self.0.len()
    }

    fn index(&self, node: usize) -> usize {
        node
    }

    fn node(&self, index: usize) -> usize {
        index
    }

    fn for_each_neighbour(&self, node: usize, visit: impl FnMut(usize)) {
        self.0[node].iter().copied().for_each(visit);
    }
}

/// Holds every search of a graph against plain ones of `lists`, which are its steps.
fn check_searches<G: Graph>(graph: &G, lists: &[Vec<usize>], rng: &mut TestRng) {
    let [starts, ends] = graph.edge_list();
    let mut steps: Vec<_> = starts.into_iter().zip(ends).map(|(a, b)| (a as usize, b as usize)).collect();
    let mut expected: Vec<_> =
        lists.iter().enumerate().flat_map(|(a, list)| list.iter().map(move |&b| (a, b))).collect();
    steps.sort_unstable();
    expected.sort_unstable();
    assert_eq!(steps, expected);

    let prices: &[Option<u32>] =
        [&[Some(1)][..], &[Some(0), Some(1), Some(3), None], &[Some(1), Some(63), Some(64), Some(200), Some(u32::MAX)]]
            .choose(rng)
            .unwrap();
    let price = |a: usize, b: usize| prices[(a * 7 + b * b) % prices.len()];
    let cost = |a, b| price(graph.index(a), graph.index(b));
    let links = |price: &dyn Fn(usize, usize) -> Option<u64>| -> Vec<Vec<_>> {
        lists
            .iter()
            .enumerate()
            .map(|(a, list)| list.iter().filter_map(|&b| Some((b, price(a, b)?))).collect())
            .collect()
    };
    let priced = |base: u16| links(&|a, b| price(a, b).map(|price| u64::from(price) + u64::from(base)));
    let [a, b, c, goal] = [(); 4].map(|()| rng.random_range(0..lists.len()));
    let nodes = || (0..lists.len()).map(|index| graph.node(index));

    let distances = graph.distances([a, b].map(|index| graph.node(index)));
    assert_eq!(Vec::from_iter(nodes().map(|node| distances.cost(node))), cheapest(&links(&|_, _| Some(1)), &[a, b]));
    let range = graph.movement_range([graph.node(a)], 70, cost);
    let within = cheapest(&priced(0), &[a])
        .into_iter()
        .enumerate()
        .filter_map(|(index, cost)| Some((index, cost.filter(|&cost| cost <= 70)?)));
    assert!(range.iter().map(|(node, cost)| (graph.index(node), cost)).eq(within));

    let (from, to) = (graph.node(a), graph.node(goal));
    for (path, links) in [
        (graph.shortest_path(from, to), links(&|_, _| Some(1))),
        (graph.cheapest_path(from, to, cost), priced(0)),
        (graph.cheapest_path_from_base(from, to, 9, cost), priced(9)),
    ] {
        assert_eq!(path.as_ref().map(|path| path.cost), cheapest(&links, &[a])[goal]);
        if let Some(path) = path {
            let indices: Vec<_> = path.nodes.iter().map(|&node| graph.index(node)).collect();
            let paid = indices.windows(2).map(|step| links[step[0]].iter().find(|link| link.0 == step[1]).unwrap().1);
            assert_eq!((indices[0], indices[indices.len() - 1], paid.sum()), (a, goal, path.cost));
        }
    }
    let owners = [vec![a, b], vec![c], vec![goal]];
    let found = graph.territory(owners.iter().map(|sources| sources.iter().map(|&index| graph.node(index))), cost);
    assert_eq!(found, territory(&priced(0), &owners));
}

fn check_board<K: Kind>(
    board: &DynBoard,
    oracle: &Oracle,
    walls: &Members,
    wall: impl Fn(BoardGraph<DynBoard, K>, &EdgeSet<DynBoard>) -> BoardGraph<DynBoard, K>,
    rng: &mut TestRng,
) {
    let kind = K::ELEMENT as usize;
    let open = random_members(oracle, kind, *[0.7, 1.0].choose(rng).unwrap(), rng);
    let edges = &oracle.related[kind][EDGES];
    let passes = |a: usize, b: usize| {
        open.contains(&b) && !edges[a].iter().any(|edge| edges[b].contains(edge) && walls.contains(edge))
    };
    let lists = oracle.related[kind][kind]
        .iter()
        .enumerate()
        .map(|(a, list)| list.iter().copied().filter(|&b| passes(a, b)).collect());
    let lists: Vec<_> = lists.collect();
    check_searches(&wall(to_set(board, &open).graph(), &to_set(board, walls)), &lists, rng);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn searches_of_boards_equal_plain_ones(shape in any_shape(), seed: u64) {
        let ((board, oracle), rng) = (shape.build(), &mut rng(seed));
        let walls = random_members(&oracle, EDGES, 0.2, rng);
        check_board::<Cells>(&board, &oracle, &walls, BoardGraph::walled, rng);
        check_board::<Vertices>(&board, &oracle, &walls, BoardGraph::walled, rng);
        check_board::<Cells>(&board, &oracle, &Members::new(), |graph, _| graph, rng);
        check_board::<Edges>(&board, &oracle, &Members::new(), |graph, _| graph, rng);
    }

    #[test]
    fn searches_of_a_users_graph_equal_plain_ones(lists in prop::collection::vec(prop::collection::vec(0..40_usize, 0..5), 40), seed: u64) {
        check_searches(&Lists(lists.clone()), &lists, &mut rng(seed));
    }

    #[test]
    fn groups_follow_additions_merges_and_undos(shape in any_shape(), seed: u64) {
        let ((board, oracle), rng) = (shape.build(), &mut rng(seed));
        // Each entry is a cell that was added, twice over, or two that were merged.
        let (mut groups, mut done) = (Groups::new(&board), Vec::<(usize, usize)>::new());
        let cell = |index: usize| board.cell(index).unwrap();
        for _ in 0..120 {
            let [a, b] = [(); 2].map(|()| rng.random_range(0..oracle.count(CELLS).min(60)));
            match rng.random_range(0..8) {
                0 | 1 => prop_assert_eq!(groups.undo(), done.pop().is_some()),
                2 => done.extend(groups.merge(cell(a), cell(b)).then_some((a, b))),
                _ => {
                    prop_assert_eq!(groups.add(cell(a)), !done.contains(&(a, a)));
                    done.extend((!done.contains(&(a, a))).then_some((a, a)));
                }
            }
            let mut expected = oracle.components(CELLS, &done.iter().map(|&(a, _)| a).collect());
            for (a, b) in &done {
                let (joined, rest): (Vec<_>, _) = expected.into_iter().partition(|group| group.contains(a) || group.contains(b));
                expected = [rest, vec![joined.into_iter().flatten().collect()]].concat();
            }
            let own = expected.iter().find(|group| group.contains(&a)).cloned().unwrap_or_default();
            prop_assert_eq!((groups.count(), groups.size(cell(a)), groups.joined(cell(a), cell(b))), (expected.len(), own.len(), own.contains(&b)));
            prop_assert_eq!(&groups.members(cell(a)).map(Id::index).collect::<Members>(), &own);
            for side in BoardSide::ALL {
                prop_assert_eq!(groups.touches(cell(a), &[side]), board.side(side).iter().any(|cell| own.contains(&cell.index())));
            }
        }
    }
}

/// Holds distances from two sources, and the paths that they give, against a plain queue over the lookup tables.
fn check_distances<B: Board, K: Kind>(
    graph: &BoardGraph<B, K>,
    [a, b]: [Id<B, K>; 2],
    steps_from: impl Fn(Id<B, K>) -> Vec<Id<B, K>>,
) {
    for sources in [vec![a], vec![a, b]] {
        let mut expected = vec![None; graph.node_count()];
        let mut queue = VecDeque::from_iter(sources.iter().map(|&source| (source, 0)));
        while let Some((node, cost)) = queue.pop_front() {
            if expected[node.index()].is_none() {
                expected[node.index()] = Some(cost);
                queue.extend(steps_from(node).into_iter().map(|next| (next, cost + 1)));
            }
        }
        let distances = graph.distances(sources.clone());
        assert!(distances.to_map().values() == expected, "{graph:?}");
        let furthest = distances.iter().max_by_key(|&(_, cost)| cost).unwrap().0;
        for goal in [a, b, furthest] {
            let direct = (sources.len() == 1).then(|| graph.shortest_path(a, goal));
            for path in direct.into_iter().chain([distances.path_to(goal)]) {
                assert_eq!(path.as_ref().map(|path| path.cost), expected[goal.index()]);
                let Some(Path { nodes, cost }) = path else { continue };
                assert!(sources.contains(&nodes[0]) && nodes[cost as usize..] == [goal]);
                assert!(nodes.windows(2).all(|step| steps_from(step[0]).contains(&step[1])));
            }
        }
    }
}

fn check_set<B: Board, K: Kind>(open: &Set<B, K>, ends: [Id<B, K>; 2]) {
    let steps_from = |node| open.board().neighbours(node).filter(|&next| open.contains(next)).collect();
    check_distances(&open.graph(), ends, steps_from);
}

fn check_at_random<B: Board, K: Kind>(board: &B) {
    let rng = &mut rng(4);
    for density in [0.5, 0.62, 0.8, 1.0] {
        let ends = [(); 2].map(|()| Set::full(board).choose(rng).unwrap());
        check_set(&Set::<B, K>::from_fn(board, |_| rng.random_bool(density)), ends);
    }
}

#[test]
fn distances_and_paths_are_right_whichever_way_the_steps_are_taken() {
    for spec in [
        "square:33",
        "square:64",
        "square:65",
        "hexagon:30",
        "odd-q:90x40",
        "rhombus:70+torus",
        "square:3x700",
        "odd-r:126x40",
        "hexagon:1+torus",
    ] {
        check_at_random::<_, Cells>(&board(spec));
    }
    for spec in ["square:20", "hexagon:25", "hexagon:9+torus"] {
        check_at_random::<_, Edges>(&board(spec));
        check_at_random::<_, Vertices>(&board(spec));
    }
    check_at_random::<_, Cells>(&Square::<19>);
    check_at_random::<_, Cells>(&Hexagon::<10>);
    check_at_random::<_, Edges>(&Catan);
    check_at_random::<_, Vertices>(&Catan);
}

#[test]
fn a_run_time_board_chooses_the_same_paths_as_a_built_in_one() {
    fn paths<B: Board, K: Kind>(board: &B) -> Vec<Option<Vec<usize>>> {
        let (rng, all) = (&mut rng(6), Set::<B, K>::full(board));
        let path = |_| {
            let [from, to] = [(); 2].map(|()| all.choose(rng).unwrap());
            let path = Set::from_fn(board, |_| rng.random_bool(0.66)).graph().shortest_path(from, to)?;
            Some(path.nodes.into_iter().map(Id::index).collect())
        };
        (0..40).map(path).collect()
    }
    assert_eq!(paths::<_, Cells>(&Square::<19>), paths::<_, Cells>(&board("square:19")));
    assert_eq!(paths::<_, Edges>(&Catan), paths::<_, Edges>(&board("catan")));
}

/// Whole steps give way to a queue at once on the winding path, and on the others when their count would overflow.
#[test]
fn distances_go_on_beyond_what_a_byte_holds() {
    let full =
        ["square:8x253", "square:8x248", "square:8x249", "rhombus:8x400"].map(|spec| CellSet::full(&board(spec)));
    for open in full.into_iter().chain([winding_path(31, 31)]) {
        check_set(&open, [open.first().unwrap(), open.last().unwrap()]);
    }
}

#[test]
fn distances_go_round_few_walls_or_many() {
    let rng = &mut rng(5);
    for board in ["square:9", "square:70", "hexagon:20", "rhombus:30+torus"].map(board) {
        for share in [0.05, 0.3, 0.5] {
            let (walls, all) = (EdgeSet::from_fn(&board, |_| rng.random_bool(share)), CellSet::full(&board));
            let is_open = |from, to| !walls.contains(board.edge_between(from, to).unwrap());
            let steps_from = |from| board.neighbours(from).filter(|&to| is_open(from, to)).collect();
            check_distances(&all.graph().walled(&walls), [(); 2].map(|()| all.choose(rng).unwrap()), steps_from);
        }
    }
}

#[test]
fn a_walled_in_goal_has_no_path() {
    let board = board("odd-r:400");
    let (from, goal) = (board.cell(0).unwrap(), board.cell(80_200).unwrap());
    let walls = CellSet::from_ids(&board, [goal]).edges();
    assert_eq!(CellSet::full(&board).graph().walled(&walls).shortest_path(from, goal), None);
}

#[test]
fn more_walls_add_to_the_first() {
    let [from, goal] = [0, 4].map(|index| Square::<3>.cell(index).unwrap());
    let walls = |sides: [SquareSide; 2]| EdgeSet::from_iter(sides.map(|side| Square.edge_at(goal, side)));
    let graph = CellSet::FULL.graph().walled(&walls([SquareSide::N, SquareSide::W]));
    assert_eq!(graph.distances([from]).cost(goal), Some(4));
    let mut copy = CellSet::FULL.graph().walled(&walls([SquareSide::S, SquareSide::E]));
    assert_eq!(copy.distances([from]).cost(goal), Some(2));
    copy.clone_from(&graph);
    assert_eq!(copy.distances([from]).cost(goal), Some(4));
    assert_eq!(graph.walled(&walls([SquareSide::S, SquareSide::E])).distances([from]).cost(goal), None);
}

#[test]
fn the_dearest_steps_add_up_exactly() {
    let [from, to] = [0, 80].map(|index| Square::<9>.cell(index).unwrap());
    let path = CellSet::FULL.graph().cheapest_path_from_base(from, to, u16::MAX, |_, _| Some(u32::MAX)).unwrap();
    assert_eq!(path.cost, 16 * (u64::from(u32::MAX) + u64::from(u16::MAX)));
}

#[test]
fn the_estimate_on_an_open_torus_is_the_distance() {
    let boxes = ["square", "rhombus"]
        .into_iter()
        .flat_map(|shape| ["3x3", "3x17", "16x3", "4x7", "8x8", "9x6"].map(|size| format!("{shape}:{size}+torus")));
    for spec in boxes.chain((1..8).map(|radius| format!("hexagon:{radius}+torus"))) {
        let board = board(&spec);
        let graph = CellSet::full(&board).graph();
        for from in board.cells() {
            for (to, steps) in graph.distances([from]).iter() {
                assert_eq!(u64::from(graph.fewest_steps(from, to)), steps, "{spec}: {from:?} to {to:?}");
            }
        }
    }
}
