//! The matrices and the mailboxes, against a board's tables.

use std::collections::BTreeSet;

use bitlattice::arrays::{Mailbox, Matrix, MatrixCoord, MatrixEdge, MatrixHex, MatrixVertex, Point, fuego};
use bitlattice::lattice::Lattice;
use bitlattice::prelude::*;

/// Every matrix coordinate round-trips, every lookup equals the table's, and the storage holds just the board.
pub fn matrices(board: &DynBoard) {
    if board.is_torus() {
        return assert!(Matrix::<MatrixHex, _>::from_fn(board, |_| ()).is_err());
    }
    macro_rules! check {
        ($($coord:ident),+) => {$(
            for id in board.ids() {
                let at = $coord::of(board, id).unwrap();
                assert_eq!((at.locate(board), $coord::new(at.x(), at.y())), (Some(id), Some(at)));
                assert_eq!(on(board, &at.hexes()), board.cells_of(id).collect());
                assert_eq!(on(board, &at.edges()), board.edges_of(id).collect());
                // Two vertices of a board may be neighbours in the lattice, by an edge that the board lacks.
                assert!(on(board, &at.vertices()).is_superset(&board.vertices_of(id).collect()));
            }
            storage::<$coord>(board);
        )+};
    }
    check!(MatrixHex, MatrixEdge, MatrixVertex);
}

fn on<C: MatrixCoord>(board: &DynBoard, coords: &[C]) -> BTreeSet<Id<DynBoard, C::Kind>> {
    coords.iter().filter_map(|at| at.locate(board)).collect()
}

fn storage<C: MatrixCoord>(board: &DynBoard) {
    let places: Vec<_> = board.ids().map(|id| C::of(board, id).unwrap().xy()).collect();
    let span = |axis: usize| {
        places.iter().map(|at| at[axis]).max().unwrap() - places.iter().map(|at| at[axis]).min().unwrap() + 1
    };
    let matrix = Matrix::<C, _>::from_fn(board, |id| id);
    assert_eq!(matrix.is_ok(), span(0) * span(1) <= (16 * places.len() as i64).max(4096), "{}", board.spec());
    let Ok(matrix) = matrix else { return };
    assert_eq!(matrix.to_map(board), Some(Map::from_fn(board, |id| id)));
    assert_eq!(matrix.iter().filter(|(at, id)| at.locate(board) == Some(**id)).count(), board.ids::<C::Kind>().len());
    let (columns, rows) = (matrix.columns(), matrix.rows());
    for at in (rows.start - 2..rows.end + 2)
        .flat_map(|y| (columns.start - 2..columns.end + 2).filter_map(move |x| C::at(x, y)))
    {
        assert_eq!(matrix.get(at).copied(), at.locate(board));
    }
}

/// Every step from a cell finds its neighbour or the border, in the shortest mailbox and in Fuego's if that fits.
pub fn mailboxes(board: &DynBoard) {
    let Ok(shortest) = Mailbox::new(board, None, None) else { return assert!(board.is_torus()) };
    mailbox(board, shortest);
    if let Ok(array) = fuego::Array::numbered(board, None, None) {
        assert_eq!(array.as_slice().len(), 421);
        for cell in board.cells() {
            let point = array.point(cell);
            assert_eq!((fuego::Point::of(board, cell), point.locate(board)), (Some(point), Some(cell)));
            assert!(array.neighbours(point).eq([point.north(), point.east(), point.south(), point.west()]));
        }
        mailbox(board, array);
    }
}

fn mailbox<P: Point>(board: &DynBoard, mut mailbox: Mailbox<DynBoard, Option<Cell<DynBoard>>, P>) {
    for (cell, point) in board.cells().zip(mailbox.points().collect::<Vec<_>>()) {
        mailbox[point] = Some(cell);
    }
    assert_eq!(mailbox.as_slice().iter().flatten().count(), board.cells().len());
    for cell in board.cells() {
        let point = mailbox.point(cell);
        let sides = board.lattice().sides().map(|side| board.neighbour(cell, side));
        assert!(mailbox.neighbours(point).map(|next| mailbox[next]).eq(sides.clone()));
        assert!(board.lattice().sides().map(|side| mailbox.cell(mailbox.neighbour(point, side))).eq(sides));
        let corners = board.lattice().corners().filter(|_| board.lattice() == Lattice::Square);
        assert!(
            mailbox.diagonals(point).map(|next| mailbox[next]).eq(corners.map(|corner| board.neighbour(cell, corner)))
        );
    }
    let thirds = CellSet::from_fn(board, |cell| cell.index() % 3 == 0);
    mailbox.fill(&thirds, None);
    assert_eq!(mailbox.select(Option::is_none), thirds);
}

/// The lookups around any hex agree with one another, and with the unbounded lattice.
pub fn matrix_lookups(x: i64, y: i64) {
    let Some(hex) = MatrixHex::new(x, y) else { return assert!(x.unsigned_abs().max(y.unsigned_abs()) > 1 << 40) };
    for edge in hex.edges() {
        let [other] = edge.hexes().into_iter().filter(|&other| other != hex).collect::<Vec<_>>()[..] else {
            panic!("{edge}")
        };
        assert!(hex.hexes().contains(&other) && other.edges().contains(&edge));
        for end in edge.vertices() {
            assert!(hex.vertices().contains(&end) && end.hexes().contains(&hex) && end.hexes().contains(&other));
            assert!(end.edges().iter().all(|next| *next == edge || edge.edges().contains(next)));
            assert!(
                end.edges()
                    .into_iter()
                    .zip(end.vertices())
                    .all(|(edge, far)| far != end && edge.vertices().contains(&far))
            );
        }
    }
}
