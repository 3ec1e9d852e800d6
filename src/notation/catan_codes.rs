//! The numbers that two Catan programs give to hexes, edges and vertices. Each list is in index order.

use alloc::vec::Vec;

use super::Name;
use crate::board::{Address, Board, CellMap, VertexMap};
use crate::lattice::{Axial, HexSide};

/// The JSettlers client and server use two hexadecimal digits, one along each diagonal of the board.
pub(super) fn jsettlers<B: Board>(board: &B) -> [Vec<Name>; 3] {
    let hexes = CellMap::from_fn(board, |cell| {
        let site = cell.site_on(board);
        (0x77 + 0x22 * site.q + 0x20 * site.r) as u32
    });
    let mut nodes = VertexMap::filled(board, 0);
    for (cell, hex) in hexes.iter() {
        for (corner, offset) in board.vertices_of(cell).zip([0x01, 0x12, 0x21, 0x10, -0x01, -0x10]) {
            nodes[corner] = hex.wrapping_add_signed(offset);
        }
    }
    let edges = board.edges().map(|edge| {
        let [a, b] = board.ends(edge).map(|end| nodes[end]);
        Name::Number(a.min(b) - u32::from(a.abs_diff(b) != 0x11))
    });
    [numbers(hexes.values()), edges.collect(), numbers(nodes.values())]
}

/// catanatron's tiles spiral clockwise from the centre, each ring from its east. Nodes count as the spiral meets them.
pub(super) fn catanatron<B: Board>(board: &B) -> [Vec<Name>; 3] {
    let centre = Axial::new(0, 0);
    let spiral = centre.spiral(2).into_iter().flatten();
    let spiral = spiral.filter_map(|hex| hex.rotated(centre, HexSide::E.index() as i32)?.locate(board));
    let (mut tiles, mut nodes, mut next_node) = (CellMap::filled(board, 0), VertexMap::filled(board, None), 0..);
    for (tile, cell) in (0..).zip(spiral) {
        tiles[cell] = tile;
        for corner in board.vertices_of(cell) {
            nodes[corner] = nodes[corner].or_else(|| next_node.next());
        }
    }
    let nodes = nodes.map(|node| node.expect("the spiral covers the board"));
    let edges = board.edges().map(|edge| {
        let [a, b] = board.ends(edge).map(|end| i64::from(nodes[end]));
        Name::Pair([a.min(b), a.max(b)])
    });
    [numbers(tiles.values()), edges.collect(), numbers(nodes.values())]
}

fn numbers(numbers: &[u32]) -> Vec<Name> {
    numbers.iter().copied().map(Name::Number).collect()
}
