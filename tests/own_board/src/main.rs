use bitlattice::{prelude::*, search::Walls};

include!(concat!(env!("OUT_DIR"), "/boards.rs"));

const HOME: CellSet<Star> = CellSet::from_indices(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);

/// Every table, as lookups and on sets.
fn describe<B: Board>(board: &B) -> String {
    let some = CellSet::from_fn(board, |cell| cell.index() % 7 < 3);
    let lookups = EdgeMap::from_fn(board, |edge| (board.ends(edge), Vec::from_iter(board.cells_of(edge))));
    let corners = Vec::from_iter(board.cells().flat_map(|cell| board.vertices_of(cell)));
    format!(
        "{:?}",
        (lookups, corners, some.grow(), some.edges().vertices().border(), some.diagonals(), some.component_map())
    )
}

/// The searches that take other kernels on a const torus than on a `DynBoard`.
fn search<B: Board>(board: &B) -> String {
    let (open, start) = (CellSet::from_fn(board, |cell| cell.index() % 13 != 5), Set::from_ids(board, board.cell(2)));
    let walls = Walls::new(&EdgeSet::from_fn(board, |edge| edge.index() % 5 < 2));
    let slides = Vec::from_iter(board.lattice().directions().map(|direction| start.slide(direction, &open)));
    let (roads, end) =
        (EdgeSet::from_fn(board, |edge| edge.index() % 11 < 7), Set::from_ids(board, board.edges().last()));
    let by_road = (start.edges().flood(&roads), roads.joins(&start.edges(), &end.grow()), roads.components().count());
    format!("{:?}", (slides, start.flood(&open), walls.flood(&start, &open), by_road))
}

fn main() {
    assert_eq!(search(&Donut), search(&Donut.spec().parse::<DynBoard>().unwrap()));
    assert_eq!(search(&Tyre), search(&Tyre.spec().parse::<DynBoard>().unwrap()));
    let twin = DynBoard::from_cells(Star.cells().map(|cell| Star.coord(cell))).unwrap();
    assert_eq!(describe(&Star), describe(&twin));
    assert_eq!(describe(&Donut), describe(&"square:6+torus".parse::<DynBoard>().unwrap()));
    let (cells, symmetries) = (Star.cells().len(), Symmetries::new(&Star).iter().count());
    println!(
        "{cells} cells, {symmetries} symmetries, {} first steps, {} bytes",
        HOME.border().len(),
        size_of::<Star>()
    );
}
