//! Sets as collections, and searches on awkward inputs.

use bitlattice::prelude::*;
use bitlattice_support::checks::{indices, members, random_members, to_set};
use bitlattice_support::{oracle::Oracle, rng};
use bitvec::prelude::*;
use proptest::prelude::*;
use rand::RngExt;

use crate::{any_shape, assert_fit, board, seeded};

fn behaves_as_a_btree_set<B: Board, K: Kind>(board: &B, oracle: &Oracle, seed: u64) {
    let (rng, kind) = (&mut rng(seed), K::ELEMENT as usize);
    let [mut a, b] = [(); 2].map(|()| random_members(oracle, kind, rng.random::<f64>().powi(2), rng));
    let (mut x, y) = (to_set::<B, K>(board, &a), to_set::<B, K>(board, &b));
    assert_eq!([&x | &y, &x & &y, &x ^ &y, &x - &y].each_ref().map(members), [&a | &b, &a & &b, &a ^ &b, &a - &b]);
    assert_eq!(members(&!&x), &oracle.all(kind) - &a);
    assert_eq!(
        [x.is_subset(&y), x.is_superset(&y), x.is_disjoint(&y), x.is_empty(), x == y],
        [a.is_subset(&b), a.is_superset(&b), a.is_disjoint(&b), a.is_empty(), a == b]
    );
    assert_eq!([x.first(), x.last()].map(|id| id.map(Id::index)), [a.first().copied(), a.last().copied()]);
    assert!((0..=a.len()).all(|n| x.nth(n).map(Id::index) == a.iter().nth(n).copied()));
    assert_eq!(Set::from_ids(board, x.iter_unordered()), x);
    let mut asked = Vec::new();
    let is_member = |id: Id<B, K>| (asked.push(id.index()), a.contains(&id.index())).1;
    assert_eq!(Set::from_fn(board, is_member), x);
    assert!(asked.into_iter().eq(0..oracle.count(kind)));
    assert_eq!(Map::from_fn(board, Id::<B, K>::index).select(|index| a.contains(index)), x);

    let (mut ours, mut theirs) = (x.clone().into_iter(), a.iter().copied());
    for _ in 0..a.len() + 2 {
        assert_eq!(ours.len(), theirs.len());
        let (our, their) =
            if rng.random() { (ours.next(), theirs.next()) } else { (ours.next_back(), theirs.next_back()) };
        assert_eq!(our.map(Id::index), their);
    }

    let bits = x.to_bitvec();
    assert!(bits.len() == oracle.count(kind) && bits.iter_ones().eq(a.iter().copied()));
    assert_eq!(Set::from_bitslice(board, &bits.iter().by_vals().collect::<BitVec<u8, Msb0>>()), Ok(x.clone()));
    assert_eq!(Set::from_bitslice(board, &bits), Ok(x.clone()));
    let framed: BitVec<u16> = [true; 19].into_iter().chain(bits.iter().by_vals()).chain([true; 70]).collect();
    assert_eq!(Set::from_bitslice(board, &framed[19..][..bits.len()]), Ok(x.clone()));
    assert!(Set::<B, K>::from_bitslice(board, &bits[1..]).is_err());

    for _ in 0..20 {
        let index = rng.random_range(0..oracle.count(kind));
        let id = board.id(index).unwrap();
        assert_eq!(x.contains(id), a.contains(&index));
        match rng.random_range(0..4) {
            0 => assert_eq!(x.insert(id), a.insert(index)),
            1 => assert_eq!(x.remove(id), a.remove(&index)),
            2 => assert_eq!(x.pop_first().map(Id::index), a.pop_first()),
            _ => (_, _) = (x.toggle(id), a.remove(&index) || a.insert(index)),
        }
    }
    x.retain(|id| id.index() % 3 > 0);
    a.retain(|index| index % 3 > 0);
    assert_eq!(members(&x), a);
    assert_eq!(x.is_connected(), oracle.components(kind, &a).len() <= 1);
    assert_eq!(y.flood_by(&x, Set::neighbours), y.flood(&x));
    assert_eq!(y.reach_by(&x, 2, Set::neighbours), y.reach(&x, 2));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn sets_behave_as_btree_sets(shape in any_shape(), seed: u64) {
        let (board, oracle) = shape.build();
        behaves_as_a_btree_set::<_, Cells>(&board, &oracle, seed);
        behaves_as_a_btree_set::<_, Edges>(&board, &oracle, seed);
        behaves_as_a_btree_set::<_, Vertices>(&board, &oracle, seed);
        behaves_as_a_btree_set::<_, Vertices>(&Catan, &Oracle::from_spec("catan"), seed);
    }

    #[test]
    fn raw_words_are_cells_by_index(words: [u64; 2]) {
        let words = [words[0], words[1] >> 7];
        let expected: Vec<_> = (0..121).filter(|i| words[i / 64] >> (i % 64) & 1 == 1).collect();
        let set = CellSet::from_words(&Rhombus::<11>, &words).unwrap();
        prop_assert_eq!((indices(set.iter()), set.words()), (expected.clone(), &words[..]));
        let set = CellSet::from_words(&board("square:11"), &words).unwrap();
        prop_assert_eq!(set.as_words(), Some(&words[..]));
        let set = CellSet::from_words(&Hexagon::<6>, &words).unwrap();
        prop_assert_eq!((indices(set.iter()), set.as_words()), (expected, None));
    }
}

#[test]
fn words_with_a_bit_off_the_board_are_refused() {
    assert_eq!(CellSet::from_words(&Square::<3>, &[1 << 9]).unwrap_err().address, 9);
    assert_eq!(CellSet::from_words(&Square::<8>, &[!0, 0, 2]).unwrap_err().address, 129);
    assert_eq!(CellSet::from_words(&Catan, &[]), Ok(CellSet::EMPTY));
}

#[test]
fn an_empty_set_has_no_member_to_give() {
    let empty = VertexSet::<Catan>::EMPTY;
    assert_eq!([empty.first(), empty.last(), empty.nth(0), empty.choose(&mut rng(1))], [None; 4]);
    assert_eq!(VertexSet::<Catan>::FULL.nth(54), None);
}

#[test]
fn a_random_member_is_uniform_and_the_same_on_a_run_time_board() {
    let (set, twin) = (Hexagon::<5>.rim::<Edges>(), board("hexagon:5").rim::<Edges>());
    let (mut counts, mut rngs) = (EdgeMap::filled(&Hexagon::<5>, 0), [rng(3), rng(3)]);
    for _ in 0..66_000 {
        let edge = set.choose(&mut rngs[0]).unwrap();
        assert_eq!(edge.index(), twin.choose(&mut rngs[1]).unwrap().index());
        counts[edge] += 1;
    }
    assert_eq!(counts.select(|&count| count > 0), set);
    assert_fit(set.iter().map(|edge| (counts[edge], 1000.0)));
}

#[test]
fn sets_are_built_at_compile_time() {
    const CORNER: VertexSet<Catan> = VertexSet::from_indices(&[0, 3]).with(Vertex::new(53).unwrap());
    assert_eq!(indices(CORNER.iter()), [0, 3, 53]);
    assert_eq!(VertexSet::FULL, Catan.cells().flat_map(|cell| Catan.vertices_of(cell)).collect());
}

#[test]
fn debug_draws_the_board() {
    let drawn = |set: &dyn std::fmt::Debug| format!("{set:?}");
    let hex = CellSet::<Triangle<2>>::from_indices(&[0]);
    assert_eq!(drawn(&hex.edges()), "\n / \\ . .\n|   |   .\n \\ / . .\n  .   .\n   . .\n");
    assert_eq!(drawn(&hex.vertices()), "\n X .\nX X .\nX X .\n X .\n . .\n  .\n");
    let square = CellSet::<Square<2>>::from_indices(&[1]);
    assert_eq!(drawn(&square.edges()), "\n . -\n. | |\n . -\n. . .\n . .\n");
    let flat = board("odd-q:3x1");
    assert_eq!(drawn(&CellSet::from_ids(&flat, flat.cell(1))), "\n.   .\n  X\n");
}

#[test]
#[should_panic(expected = "different shapes: square:3x4, and square:4x3")]
fn sets_of_two_shapes_do_not_mix() {
    _ = CellSet::full(&board("square:3x4")) & CellSet::full(&board("square:4x3"));
}

/// Short searches on such boards take a kernel of their own, and longer ones a frontier.
#[test]
fn a_reach_on_a_large_board_is_so_many_steps() {
    for spec in ["square:100", "hexagon:60", "odd-q:300x20", "square:90+torus", "square:3x2000", "square:129"] {
        let (board, rng) = (board(spec), &mut rng(4));
        let open = CellSet::from_fn(&board, |_| rng.random_bool(0.7));
        let start = open.sample(3, rng);
        let mut expected = start.clone();
        for steps in 0..36 {
            assert!(start.reach(&open, steps) == expected, "{steps} steps on {spec}");
            let beside = Set::from_ids(&board, expected.iter().flat_map(|cell| board.neighbours(cell)));
            expected |= beside & &open;
        }
    }
}

#[test]
fn a_winding_flood_on_a_small_board_reaches_its_end() {
    for (spec, width) in [("square:40+torus", 40), ("square:20+torus", 20), ("square:200x4", 200)] {
        let board = board(spec);
        let (last_row, last_column) = (board.cells().len() / width - 1, width - 1);
        let on_path = |column: usize, row: usize| {
            let turn = if row % 4 == 1 { last_column - 1 } else { 0 };
            row < last_row && column < last_column && (row.is_multiple_of(2) || column == turn)
        };
        let path = CellSet::from_fn(&board, |cell| on_path(cell.index() % width, cell.index() / width));
        assert!(Set::from_ids(&board, path.first()).flood(&path) == path, "{spec}");
    }
}

#[test]
fn two_members_of_a_large_board_touch_only_if_they_are_neighbours() {
    for spec in ["square:40", "square:46", "hexagon:27+torus", "odd-q:70x31"] {
        let (board, oracle) = (board(spec), Oracle::from_spec(spec));
        for first in [0, 63, 700, board.cells().len() - 1].map(|index| board.cell(index).unwrap()) {
            for second in board.cells() {
                let [a, b] = [first, second].map(|cell| CellSet::from_ids(&board, [cell]));
                let (both, expected) = (&a | &b, oracle.related[0][0][first.index()].contains(&second.index()));
                assert_eq!([a.touches(&b), both.touches(&both)], [expected; 2], "{first} and {second} on {spec}");
            }
        }
    }
}

#[test]
fn a_serpent_of_half_a_million_cells_is_one_path() {
    let board = board("square:1001");
    let on_path = |column: i32, row: i32| column % 2 == 0 || row == if column % 4 == 1 { 1000 } else { 0 };
    let path = Set::from_ids(
        &board,
        board.cells().filter(|&cell| on_path(cell.index() as i32 % 1001, cell.index() as i32 / 1001)),
    );
    let start = Set::from_ids(&board, board.cell(0));
    assert!(start.flood(&path) == path);
    assert!(path.component_map().0.select(|&label| label == 1) == path);
    assert_eq!(start.reach(&path, 123_456).len(), 123_457);
}

#[test]
fn a_map_iterates_with_its_ids_however_it_is_held() {
    let board = crate::board("hexagon:1");
    let mut map = VertexMap::from_fn(&board, Id::index);
    for (vertex, value) in &mut map {
        *value += vertex.index();
    }
    let expected = || board.vertices().map(|vertex| (vertex, 2 * vertex.index()));
    assert!((&map).into_iter().rev().map(|(vertex, &value)| (vertex, value)).eq(expected().rev()));
    assert!(map.into_iter().eq(expected()));
}
