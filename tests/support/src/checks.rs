//! Holds a board against the oracle. Each check panics at the first difference.

use bitlattice::board::{Cells, Edges, Vertices};
use bitlattice::lattice::Coord;
use bitlattice::prelude::*;
use rand::{Rng, RngExt};

use crate::oracle::{CELLS, EDGES, Members, Oracle, VERTICES};

/// The set with these indices.
pub fn to_set<B: Board, K: Kind>(board: &B, members: &Members) -> Set<B, K> {
    Set::from_ids(board, members.iter().map(|&index| board.id(index).unwrap()))
}

/// The indices of a set, which must come in ascending order, and leave no stray bit behind.
pub fn members<B: Board, K: Kind>(set: &Set<B, K>) -> Members {
    let indices = indices(set.iter());
    assert!(indices.is_sorted() && indices.len() == set.len(), "{indices:?}");
    indices.into_iter().collect()
}

/// The indices of some ids.
pub fn indices<B: Board, K: Kind>(ids: impl Iterator<Item = Id<B, K>>) -> Vec<usize> {
    ids.map(Id::index).collect()
}

/// Each element of a kind, with this probability.
pub fn random_members(oracle: &Oracle, kind: usize, density: f64, rng: &mut dyn Rng) -> Members {
    (0..oracle.count(kind)).filter(|_| rng.random_bool(density)).collect()
}

/// Numbering, positions, the nine relations, and lookups by coordinate and direction.
pub fn tables<B: Board>(board: &B, oracle: &Oracle) {
    tables_of::<B, Cells>(board, oracle);
    tables_of::<B, Edges>(board, oracle);
    tables_of::<B, Vertices>(board, oracle);
    let lattice = board.lattice();
    for (cell, &(q, r)) in board.cells().zip(&oracle.coords) {
        let [_, sides, corners] = oracle.related[CELLS].each_ref().map(|lists| &lists[cell.index()]);
        assert_eq!(Into::<Coord>::into(board.coord(cell)), lattice.cell(q, r));
        assert_eq!(board.cell(lattice.cell(q, r)), Ok(cell));
        assert_eq!(&indices(lattice.corners().map(|corner| board.vertex_at(cell, corner))), corners);
        for (i, side) in lattice.sides().enumerate() {
            let (edge, across) = (board.edge_at(cell, side), board.neighbour(cell, side));
            assert_eq!((edge.index(), across.map(Id::index)), (sides[i], oracle.step(CELLS, cell.index(), i)));
            let [a, b] = board.ends(edge);
            assert_eq!([a.index(), b.index()], oracle.related[EDGES][VERTICES][edge.index()][..]);
            assert_eq!([board.edge_between(a, b), board.edge_between(b, a)], [Some(edge); 2]);
            assert_eq!(across.and_then(|other| board.edge_between(cell, other)), across.map(|_| edge));
        }
    }
    if oracle.torus {
        return assert!(BoardSide::ALL.into_iter().all(|side| board.side(side).is_empty()));
    }
    let ends = |pick: fn(&Vec<usize>) -> usize| oracle.rows.iter().map(pick).collect::<Members>();
    assert_eq!(indices(board.side(BoardSide::Top).iter()), oracle.rows[0]);
    assert_eq!(indices(board.side(BoardSide::Bottom).iter()), oracle.rows[oracle.rows.len() - 1]);
    assert_eq!(members(&board.side(BoardSide::Left)), ends(|row| row[0]));
    assert_eq!(members(&board.side(BoardSide::Right)), ends(|row| row[row.len() - 1]));
}

fn tables_of<B: Board, K: Kind>(board: &B, oracle: &Oracle) {
    let kind = K::ELEMENT as usize;
    assert_eq!(board.ids::<K>().len(), oracle.count(kind), "{}", board.spec());
    assert!(board.id::<K, _>(oracle.count(kind)).is_err());
    assert_eq!(members(&board.rim::<K>()), oracle.rim(kind), "the rim of {}", board.spec());
    for id in board.ids::<K>() {
        let lists = [indices(board.cells_of(id)), indices(board.edges_of(id)), indices(board.vertices_of(id))];
        check_element(oracle, (kind, id.index()), board.xy(id), &lists, board.spec());
    }
}

fn check_element(oracle: &Oracle, (kind, index): (usize, usize), xy: [f64; 2], lists: &[Vec<usize>; 3], spec: &str) {
    let [x, y] = oracle.xy[kind][index];
    assert!((xy[0] - x).hypot(xy[1] - y) < 1e-6, "kind {kind}, index {index} of {spec} lies at {xy:?}");
    for (to, list) in lists.iter().enumerate() {
        assert_eq!(*list, oracle.related[kind][to][index], "kind {kind} to {to}, index {index} of {spec}");
    }
}

/// Relations and searches on random sets of every kind.
pub fn sets<B: Board>(board: &B, oracle: &Oracle, rng: &mut dyn Rng) {
    for density in [0.1, 0.55, 0.95] {
        let mut draw = |kind| [density, 0.03, 0.1].map(|density| random_members(oracle, kind, density, rng));
        sets_of::<B, Cells>(board, oracle, &draw(CELLS));
        sets_of::<B, Edges>(board, oracle, &draw(EDGES));
        sets_of::<B, Vertices>(board, oracle, &draw(VERTICES));
    }
}

/// Every relation of the set `within`, and every search inside it from `a`, and from `a` to `b`.
pub fn sets_of<B: Board, K: Kind>(board: &B, oracle: &Oracle, inputs: &[Members; 3]) {
    let [within, a, b] = inputs.each_ref().map(|members| to_set::<B, K>(board, members));
    let found = Answers {
        relatives: [members(&within.cells()), members(&within.edges()), members(&within.vertices())],
        shared: [
            members::<B, Cells>(&within.shared_relatives()),
            members::<B, Edges>(&within.shared_relatives()),
            members::<B, Vertices>(&within.shared_relatives()),
        ],
        grow_shrink_border: [within.grow(), within.shrink(), within.border()].each_ref().map(members),
        shifts: board.lattice().sides().map(|side| members(&within.shift(side))).collect(),
        reaches: STEPS.map(|steps| members(&a.reach(&within, steps))),
        flood: members(&a.flood(&within)),
        joins: within.joins(&a, &b),
        components: within.components().map(|group| members(&group)).collect(),
        sizes: within.components().sizes().collect(),
    };
    let (labels, count) = within.component_map();
    check_labels(labels.values(), [count, within.components().count()], &found.components);
    found.check(&Answers::expected(oracle, K::ELEMENT as usize, inputs), board.spec());
}

fn check_labels(labels: &[u32], counts: [usize; 2], components: &[Members]) {
    let mut expected = vec![0; labels.len()];
    for (number, group) in (1..).zip(components) {
        group.iter().for_each(|&member| expected[member] = number);
    }
    assert_eq!((labels, counts), (&expected[..], [components.len(); 2]));
}

const STEPS: [usize; 3] = [0, 1, 4];

struct Answers {
    relatives: [Members; 3],
    shared: [Members; 3],
    grow_shrink_border: [Members; 3],
    shifts: Vec<Members>,
    reaches: [Members; 3],
    flood: Members,
    joins: bool,
    components: Vec<Members>,
    sizes: Vec<usize>,
}

impl Answers {
    fn expected(oracle: &Oracle, kind: usize, [within, a, b]: &[Members; 3]) -> Self {
        let relatives = [CELLS, EDGES, VERTICES].map(|to| oracle.apply(kind, to, within));
        let inner = |&&member: &&usize| oracle.related[kind][kind][member].iter().all(|other| within.contains(other));
        let is_shared =
            |to: usize, id: usize| oracle.related[to][kind][id].iter().filter(|from| within.contains(from)).count() > 1;
        let shift = |side| within.iter().filter_map(|&member| oracle.step(kind, member, side)).collect();
        let (flood, components) = (oracle.flood(kind, a, within), oracle.components(kind, within));
        Self {
            grow_shrink_border: [
                &relatives[kind] | within,
                within.iter().filter(inner).copied().collect(),
                &relatives[kind] - within,
            ],
            shared: [CELLS, EDGES, VERTICES]
                .map(|to| relatives[to].iter().copied().filter(|&id| is_shared(to, id)).collect()),
            relatives,
            shifts: (0..if oracle.hex { 6 } else { 4 }).map(shift).collect(),
            reaches: STEPS.map(|steps| oracle.reach(kind, a, within, steps)),
            joins: !flood.is_disjoint(b),
            flood,
            sizes: components.iter().map(Members::len).collect(),
            components,
        }
    }

    fn check(&self, expected: &Self, spec: &str) {
        assert_eq!((&self.relatives, &self.shared), (&expected.relatives, &expected.shared), "relatives on {spec}");
        assert_eq!(self.grow_shrink_border, expected.grow_shrink_border, "grow, shrink and border on {spec}");
        assert_eq!(self.shifts, expected.shifts, "shifts on {spec}");
        assert_eq!(self.reaches, expected.reaches, "reach on {spec}");
        assert_eq!((&self.flood, self.joins), (&expected.flood, expected.joins), "flood on {spec}");
        assert_eq!((&self.components, &self.sizes), (&expected.components, &expected.sizes), "components on {spec}");
    }
}

/// The label of each cell.
pub fn labels<B: Board>(position: &Position<B>) -> Vec<u8> {
    position.board().cells().map(|cell| position.get(cell) as u8).collect()
}
