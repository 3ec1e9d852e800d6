use bitlattice::prelude::*;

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

fn main() {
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
