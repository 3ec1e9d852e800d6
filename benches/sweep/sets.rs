//! Operations on one board at a time.

use bitlattice::{bulk::Dice, learning::Planes, notation::PositionText, prelude::*, search::Zobrist};

use crate::clock::Timer;
use crate::fills::{self, FILLS};

pub fn run<B: Board>(timer: &mut Timer<'_>, board: &B) {
    let sets = fills::sets(board, FILLS[0]);
    relations(timer, board, &sets);
    conversions(timer, board, &sets);
    for fill in FILLS {
        timer.fill = fill;
        let sets = fills::sets(board, fill);
        searches(timer, board, &sets);
        other_kind::<_, Edges>(timer, ["flood of edges", "joins of edges", "components of edges"], &sets);
        other_kind::<_, Vertices>(timer, ["flood of vertices", "joins of vertices", "components of vertices"], &sets);
        members(timer, board, &sets);
    }
}

fn relations<B: Board>(timer: &mut Timer<'_>, board: &B, sets: &[CellSet<B>]) {
    let (edges, vertices): (Vec<_>, Vec<_>) = sets.iter().map(|set| (set.edges(), set.vertices())).unzip();
    let shifts = |set: &CellSet<B>| board.lattice().directions().fold(set.clone(), |all, way| all ^ set.shift(way));
    timer.each("union", sets, |set| set | &sets[0]);
    timer.each("border", sets, Set::border);
    timer.each("surrounding", sets, Set::surrounding);
    timer.each("every shift", sets, shifts);
    timer.each("edges of cells", sets, Set::edges);
    timer.each("vertices of cells", sets, Set::vertices);
    timer.each("shared edges", sets, Set::shared_relatives::<Edges>);
    timer.each("cells of edges", &edges, Set::cells);
    timer.each("edges of edges", &edges, Set::edges);
    timer.each("edges of vertices", &vertices, Set::edges);
    timer.each("ends of edges", &edges, |set| (set.first(), set.last()));
    timer.each("iter of edges", &edges, |set| set.iter().map(Id::index).sum::<usize>());
}

/// Searches of the edges or vertices of some cells.
fn other_kind<B: Board, K: Kind>(
    timer: &mut Timer<'_>,
    [flood, joins, count]: [&'static str; 3],
    cells: &[CellSet<B>],
) {
    let [start, end] = ends(cells[0].board()).map(|end| end.relatives::<K>());
    let sets = &Vec::from_iter(cells.iter().map(|cells| cells.relatives() | &start | &end));
    timer.each(flood, sets, |set| start.flood(set));
    timer.each(joins, sets, |set| set.joins(&start, &end));
    timer.each(count, sets, |set| set.components().count());
}

/// Where searches start and end: the middle and the first cell, each with its neighbours.
fn ends<B: Board>(board: &B) -> [CellSet<B>; 2] {
    [fills::middle(board), board.cells().next().unwrap()].map(|cell| CellSet::from_ids(board, [cell]).grow())
}

fn conversions<B: Board>(timer: &mut Timer<'_>, board: &B, sets: &[CellSet<B>]) {
    let (bits, planes) = (Vec::from_iter(sets.iter().map(Set::to_bitvec)), Planes::new(board));
    let mut buffer = vec![0.0_f32; planes.shape().iter().product()];
    let map = CellMap::from_fn(board, |cell| u8::from(sets[0].contains(cell)));
    let (maps, symmetries) = (&[map], Symmetries::new(board));
    timer.each("select from a map", maps, |map| map.select(|&value| value == 1));
    timer.each("copy a map", maps, Map::clone);
    timer.each("image of a map", maps, |map| symmetries.iter().last().map(|symmetry| symmetry.map(map)));
    timer.each("to bits", sets, Set::to_bitvec);
    timer.each("from bits", &bits, |bits| CellSet::from_bitslice(board, bits));
    timer.each("planes", sets, |set| planes.write(set, &mut buffer));
    timer.each("lookups", &sets[..1], |set| {
        set.iter().map(|cell| board.neighbours(cell).filter(|&next| set.contains(next)).count()).sum::<usize>()
    });

    let (text, mut position, mut line) = (PositionText::new(board), Position::empty(board), Vec::new());
    position.fill(&sets[0], 'X').unwrap();
    timer.each("print and parse", &[&position], |position| Position::parse(board, &position.to_string()).unwrap());
    timer.each("text out and in", &[()], |()| {
        line.clear();
        text.write(&position, &mut line);
        text.read(line.trim_ascii_end(), &mut position).unwrap()
    });
}

fn searches<B: Board>(timer: &mut Timer<'_>, board: &B, sets: &[CellSet<B>]) {
    let (middle, side) = (fills::middle(board), board.lattice().sides().last().unwrap());
    let [start, end] = ends(board);
    let sets = &Vec::from_iter(sets.iter().map(|set| set | &start | &end));
    timer.each("flood", sets, |set| start.flood(set));
    timer.each("reach", sets, |set| start.reach(set, 10));
    timer.each("joins", sets, |set| set.joins(&start, &end));
    timer.each("slide", sets, |set| (!set).slide(side, set));
    timer.each("slide sideways", sets, |set| (!set).slide(board.lattice().sides().nth(1).unwrap(), set));
    timer.each("count components", sets, |set| set.components().count());
    timer.each("sizes of components", sets, |set| set.components().sizes().max());
    timer.each("component map", sets, Set::component_map);
    timer.each("field of view", sets, |set| set.field_of_view(middle, 10));
    // Each group is a set as large as the board, so these two are quadratic by their nature.
    if board.cells().len() < 1 << 13 {
        timer.each("each component", sets, |set| set.components().map(|group| group.len()).max());
        timer.each("flood by eight", sets, |set| start.flood_by(set, Set::surrounding));
    }
}

fn members<B: Board>(timer: &mut Timer<'_>, board: &B, sets: &[CellSet<B>]) {
    let (symmetries, keys, dice) = (Symmetries::new(board), Zobrist::new(board, 1), &mut Dice::new(1, 0));
    let mut groups = Groups::new(board);
    timer.each("iter", sets, |set| set.iter().map(Id::index).sum::<usize>());
    timer.each("count members", sets, Set::len);
    timer.each("bounds", sets, Set::bounds);
    timer.each("choose", sets, |set| set.choose(dice));
    timer.each("sample", sets, |set| set.sample(set.len() / 3, dice));
    timer.each("canonical", sets, |set| symmetries.canonical([set]).0);
    timer.each("image", sets, |set| symmetries.iter().last().map(|symmetry| symmetry.set(set)));
    timer.each("hash", sets, |set| keys.hash([set]));
    timer.each("groups and undo", sets, |set| {
        set.iter().for_each(|cell| _ = groups.add(cell));
        while groups.undo() {}
    });
}
