//! Symmetries, canonical forms and hashes.

use std::collections::BTreeSet;

use bitlattice::{prelude::*, search::Symmetry, search::Zobrist};
use bitlattice_support::checks::{members, random_members, to_set};
use bitlattice_support::{oracle::Members, oracle::Oracle, rng};
use proptest::prelude::*;

use crate::{AnyShape, any_shape, board, seeded};

fn lists(symmetry: Symmetry<'_, DynBoard>) -> [Vec<usize>; 3] {
    [symmetry.permutation::<Cells>(), symmetry.permutation::<Edges>(), symmetry.permutation::<Vertices>()]
        .map(|list| list.iter().map(|&index| index as usize).collect())
}

/// Any shape, or half of the time a list of cells together with its half-turn, so that it has a symmetry.
fn often_symmetric() -> impl Strategy<Value = AnyShape> {
    (any_shape(), any::<bool>()).prop_map(|(shape, doubled)| match shape {
        AnyShape::Cells(hex, cells) if doubled => {
            let (q0, r0) = cells[0];
            AnyShape::Cells(hex, cells.iter().flat_map(|&(q, r)| [(q, r), (2 * q0 - q + 1, 2 * r0 - r)]).collect())
        }
        shape => shape,
    })
}

fn check_canonical<K: Kind>(group: &Symmetries<DynBoard>, board: &DynBoard, oracle: &Oracle, seed: u64) {
    let (kind, rng) = (K::ELEMENT as usize, &mut rng(seed));
    for first in [oracle.rim(kind), random_members(oracle, kind, 0.02, rng), random_members(oracle, kind, 0.5, rng)] {
        let position = [first, random_members(oracle, kind, 0.3, rng)];
        let image = |symmetry: Symmetry<'_, _>| {
            position
                .each_ref()
                .map(|set| set.iter().map(|&index| symmetry.permutation::<K>()[index] as usize).collect::<Members>())
        };
        let best = group
            .iter()
            .min_by_key(|&symmetry| image(symmetry).map(|set| Vec::from_iter(set.into_iter().rev())))
            .unwrap();
        let [a, b] = position.each_ref().map(|set| to_set::<_, K>(board, set));
        let (found, symmetry) = group.canonical([&a, &b]);
        assert_eq!((found.each_ref().map(members), symmetry), (image(best), best));
        assert_eq!(found, [best.set(&a), best.set(&b)]);

        let map = Map::from_fn(board, |id| a.contains(id));
        assert_eq!(group.least().by_map(&map).by_set(&b).symmetry(), best);
        assert_eq!(best.map(&map).select(|&held| held), found[0]);

        let (plain, symmetric) = (Zobrist::new(board, 2), Zobrist::symmetric(group, 2));
        let hash = symmetric.hash([&a, &b]);
        assert_eq!(hash.plain(), plain.hash([&a, &b]));
        assert_eq!(hash.invariant(), symmetric.hash(&found).invariant());
        let id = board.id(0).unwrap();
        let changed = symmetric.hash([&a, &(&b ^ Set::from_ids(board, [id]))]);
        assert!(changed == hash ^ symmetric.key(id, 1) && changed.invariant() != hash.invariant());
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn symmetries_are_the_planes_and_form_a_group(shape in often_symmetric()) {
        let (board, oracle) = shape.build();
        let (group, expected) = (Symmetries::new(&board), oracle.symmetries());
        let identity = group.get(0).unwrap();
        prop_assert_eq!((lists(identity), group.iter().count()), (expected[0].clone(), expected.len()));
        prop_assert_eq!(group.iter().map(lists).collect::<BTreeSet<_>>(), expected.into_iter().collect());
        for a in group.iter() {
            prop_assert_eq!([a.then(a.inverse()), a.inverse().then(a)], [identity; 2]);
            for b in group.iter() {
                prop_assert!(board.edges().all(|edge| a.then(b).id(edge) == b.id(a.id(edge))));
                prop_assert_eq!(a.then(b).is_reflection(), a.is_reflection() != b.is_reflection());
            }
        }
    }

    #[test]
    fn the_canonical_form_is_the_least_image(shape in often_symmetric(), seed: u64) {
        let (board, oracle) = shape.build();
        let whole = Symmetries::new(&board);
        for group in [whole.generated_by(|symmetry| symmetry.number() == seed as usize % 12), whole] {
            check_canonical::<Cells>(&group, &board, &oracle, seed);
            check_canonical::<Edges>(&group, &board, &oracle, seed);
            check_canonical::<Vertices>(&group, &board, &oracle, seed);
        }
    }
}

#[test]
fn canonical_forms_hold_on_both_sides_of_the_largest_network() {
    for spec in ["square:19", "square:45", "square:46", "hexagon:14", "odd-q:21", "odd-q:23", "rhombus:20x30"] {
        let (board, oracle) = (board(spec), Oracle::from_spec(spec));
        check_canonical::<Cells>(&Symmetries::new(&board), &board, &oracle, 1);
        check_canonical::<Edges>(&Symmetries::new(&board), &board, &oracle, 1);
    }
}

#[test]
fn known_groups() {
    let orders =
        [("hexagon:3", 12), ("square:4", 8), ("triangle:5", 6), ("rhombus:4", 4), ("catan-6", 4), ("square:3x5", 4)];
    for (spec, order) in orders.into_iter().chain([("rhombus:3x5", 2), ("rhombus:1x5", 4), ("hexagon:3+torus", 6)]) {
        assert_eq!(Symmetries::new(&board(spec)).iter().count(), order, "{spec}");
    }
    let group = Symmetries::new(&Square::<2>);
    let images: Vec<_> = group.iter().map(|symmetry| symmetry.permutation::<Cells>()).collect();
    assert_eq!(
        images,
        [
            [0, 1, 2, 3],
            [1, 3, 0, 2],
            [3, 2, 1, 0],
            [2, 0, 3, 1],
            [0, 2, 1, 3],
            [1, 0, 3, 2],
            [3, 1, 2, 0],
            [2, 3, 0, 1]
        ]
    );
    let numbers = |group: Symmetries<_>| group.iter().map(Symmetry::number).collect::<Vec<_>>();
    assert_eq!(numbers(group.generated_by(|symmetry| symmetry.number() == 3)), [0, 1, 2, 3]);
    assert_eq!(numbers(group.preserving(&Square.side(BoardSide::Top))), [0, 5]);
    assert_eq!(group.get(8).or(group.get(usize::MAX)), None);
}

#[test]
fn every_image_of_a_position_has_one_canonical_form() {
    let group = Symmetries::new(&Catan);
    for position in Sampler::new(Catan, Fill::bag([('A', 1), ('B', 2), ('C', 9)]).unwrap()).unwrap().boards(0..50) {
        let (canonical, symmetry) = position.canonical(&group);
        assert_eq!(canonical.moved_by(symmetry.inverse()), position);
        assert!(group.iter().all(|symmetry| position.moved_by(symmetry).canonical(&group).0 == canonical));
    }
}

/// Users store hashes in opening books, so these never change.
#[test]
fn keys_are_pinned_and_distinct() {
    let (cells, edges) = (Zobrist::new(&Square::<19>, 3), Zobrist::new(&Catan, 4));
    let corner = Zobrist::symmetric(&Symmetries::new(&Square::<19>), 1).key(Square.cell(0).unwrap(), 0).invariant();
    let found = [
        cells.key(Square.cell(0).unwrap(), 0),
        cells.key(Square.cell(360).unwrap(), 2),
        edges.key(Catan.edge(71).unwrap(), 3),
        cells.spare(0),
        corner,
    ];
    assert_eq!(found, GOLDEN);
    let keys = (0..3)
        .flat_map(|state| Square.cells().map(move |cell| (cell, state)))
        .map(|(cell, state)| cells.key(cell, state));
    assert_eq!(keys.chain(Catan.edges().map(|edge| edges.key(edge, 0))).collect::<BTreeSet<_>>().len(), 3 * 361 + 72);
}

const GOLDEN: [u64; 5] =
    [0xa706_dd2f_4d19_7e6f, 0x6814_ac4e_4f02_5e8d, 0x11da_0837_99b6_77af, 0x2e93_88bf_432c_e118, 0x2fe8_d9df_c3ec_7174];

/// Above 32 words, images that are level near the top are compared whole.
#[test]
fn a_large_set_with_empty_margins_has_its_least_image() {
    for spec in ["square:50", "hexagon:30", "rhombus:47"] {
        let (board, rng) = (board(spec), &mut rng(3));
        let (group, middle) = (Symmetries::new(&board), board.layers().skip(12).reduce(|a, b| a | b).unwrap());
        let some = middle.sample(9, rng);
        for set in [group.iter().last().unwrap().set(&some) | &some, some, middle] {
            let tie_break = CellSet::from_ids(&board, set.first());
            let key = |symmetry: &Symmetry<'_, DynBoard>| {
                [&set, &tie_break].map(|set| Vec::from_iter(symmetry.set(set).iter().rev()))
            };
            let first = group.iter().min_by_key(key).unwrap();
            assert_eq!(group.canonical([&set, &tie_break]), ([first.set(&set), first.set(&tie_break)], first));
        }
    }
}

#[test]
fn the_image_of_a_large_set_has_the_image_of_each_member() {
    fn check<K: Kind>(board: &DynBoard, group: &Symmetries<DynBoard>) {
        let rng = &mut rng(1);
        let set = Set::<_, K>::from_fn(board, |_| rng.random());
        for symmetry in group.iter() {
            let expected = Set::from_ids(board, set.iter().map(|id| symmetry.id(id)));
            assert!(symmetry.set(&set) == expected, "{symmetry:?} of {board}");
        }
    }
    let squares =
        ["square:29", "square:64", "square:65", "square:200", "square:3x400", "square:700x5", "square:40+torus"];
    for spec in squares.into_iter().chain(["hexagon:40", "triangle:70", "rhombus:66", "odd-q:51", "hexagon:18+torus"]) {
        let (board, group) = (board(spec), Symmetries::new(&board(spec)));
        [check::<Cells>, check::<Edges>, check::<Vertices>].iter().for_each(|check| check(&board, &group));
    }
}
