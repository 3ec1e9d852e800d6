//! Counts that others have published.

use std::collections::BTreeSet;

use bitlattice::prelude::*;

use crate::board;

fn subsets(board: &DynBoard) -> impl Iterator<Item = CellSet<DynBoard>> {
    (0..1 << board.cells().len()).map(|bits| CellSet::from_words(board, &[bits]).unwrap())
}

/// How many shapes of 1 to 7 cells there are, up to translation. Each is grown from its first cell in reading order.
fn count_animals<B: ConstBoard>(first: Cell<B>) -> Vec<usize> {
    let allowed: CellSet<B> = B::BOARD.cells().filter(|&cell| cell > first).collect();
    let grow = |animals: &Vec<CellSet<B>>| {
        let larger = animals
            .iter()
            .flat_map(|&animal| (animal.border() & allowed).into_iter().map(move |cell| animal | Set::from(cell)));
        Some(larger.collect::<std::collections::HashSet<_>>().into_iter().collect())
    };
    std::iter::successors(Some(vec![Set::from(first)]), grow).take(7).map(|animals| animals.len()).collect()
}

#[test]
fn fixed_polyhexes_and_polyominoes() {
    // OEIS A001207 and A001168.
    assert_eq!(count_animals(Hexagon::<7>.cell(Axial::new(0, 0)).unwrap()), [1, 3, 11, 44, 186, 814, 3652]);
    assert_eq!(count_animals(Square::<15>.cell(ColRow::new(7, 0)).unwrap()), [1, 2, 6, 19, 63, 216, 760]);
}

#[test]
fn self_avoiding_walks_on_the_honeycomb() {
    fn walks(at: Vertex<Hexagon<5>>, seen: VertexSet<Hexagon<5>>, steps: u32) -> u64 {
        let onward = Hexagon.neighbours(at).filter(|&next| !seen.contains(next));
        if steps == 0 { 1 } else { onward.map(|next| walks(next, seen.with(at), steps - 1)).sum() }
    }
    // OEIS A001668.
    let start = Hexagon::<5>.vertex_at(Hexagon.cell(Axial::new(0, 0)).unwrap(), HexCorner::N);
    assert_eq!(
        (0..9).map(|steps| walks(start, Set::EMPTY, steps)).collect::<Vec<_>>(),
        [1, 3, 6, 12, 24, 48, 90, 174, 336]
    );
}

#[test]
fn sets_with_no_two_cells_adjacent() {
    // OEIS A006506 and A066864.
    let count = |spec: String| subsets(&board(&spec)).filter(|set| set.is_disjoint(&set.neighbours())).count();
    assert_eq!([1, 2, 3, 4].map(|side| count(format!("square:{side}"))), [2, 7, 63, 1234]);
    assert_eq!([1, 2, 3, 4].map(|side| count(format!("rhombus:{side}"))), [2, 6, 42, 524]);
    let reds: Vec<_> = subsets(&board("catan")).filter(|set| set.len() == 4).collect();
    assert_eq!((reds.iter().filter(|set| set.is_disjoint(&set.neighbours())).count(), reds.len()), (532, 3876));
}

#[test]
fn sets_that_cross_from_top_to_bottom() {
    for (spec, crossings) in [("square:2", 7), ("square:3", 197), ("rhombus:3", 256), ("rhombus:4", 32_768)] {
        let board = board(spec);
        let (top, bottom) = (board.side(BoardSide::Top), board.side(BoardSide::Bottom));
        assert_eq!(subsets(&board).filter(|set| set.joins(&top, &bottom)).count(), crossings, "{spec}");
    }
    let oblong = board("rhombus:3x4");
    let black = Set::from_ids(&oblong, [1, 4, 7, 10].map(|index| oblong.cell(index).unwrap()));
    assert!(black.joins(&oblong.side(BoardSide::Top), &oblong.side(BoardSide::Bottom)));
}

#[test]
fn legal_go_positions() {
    // John Tromp's counts.
    for (spec, legal) in [("square:2", 57), ("square:3", 12_675)] {
        let (board, mut found) = (board(spec), 0);
        let cells = board.cells().len() as u32;
        for code in 0..3_usize.pow(cells) {
            let text: String = (0..cells).map(|cell| ['.', 'X', 'O'][code / 3_usize.pow(cell) % 3]).collect();
            found += Measure::GoLegal.of(&Position::parse(&board, &text).unwrap());
        }
        assert_eq!(found, legal);
    }
}

#[test]
fn shared_corners_and_sides_have_one_id() {
    let corners: BTreeSet<_> = Catan.cells().flat_map(|cell| Catan.vertices_of(cell)).collect();
    let sides: BTreeSet<_> = Catan.cells().flat_map(|cell| Catan.edges_of(cell)).collect();
    assert_eq!((corners.len(), sides.len()), (54, 72));
}
