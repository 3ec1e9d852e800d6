//! Canonical forms and incremental groups, beside the plain ways to write them.

use bitlattice::board::Cells;
use bitlattice::prelude::*;
use rand::seq::SliceRandom;

use crate::contest::{Contest, Job};

pub fn run(contest: &mut Contest) {
    canonical::<_, 2>(contest, Square::<9>);
    canonical::<_, 6>(contest, Square::<19>);
    groups(contest);
}

fn canonical<B: ConstBoard, const WORDS: usize>(contest: &mut Contest, board: B) {
    let sampler = Sampler::new(board, Fill::weights([('X', 1.0), ('O', 1.0), ('.', 2.0)]).unwrap()).unwrap();
    let ours: Vec<_> = sampler.boards(0..4096).map(|position| ['X', 'O'].map(|label| position.cells(label))).collect();
    let to_words = |sets: &[CellSet<B>; 2]| sets.map(|set| <[u64; WORDS]>::try_from(set.as_words().unwrap()).unwrap());
    let (peer, group) = (ours.iter().map(to_words).collect::<Vec<_>>(), Symmetries::new(&board));
    let tables: Vec<_> = group.iter().skip(1).map(|symmetry| symmetry.permutation::<Cells>()).collect();
    let permute = |set: &[u64; WORDS], table: &[u32]| {
        let mut image = [0; WORDS];
        for (word, mut bits) in set.iter().copied().enumerate() {
            while bits != 0 {
                let target = table[64 * word + bits.trailing_zeros() as usize] as usize;
                (image[target / 64], bits) = (image[target / 64] | 1 << (target % 64), bits & (bits - 1));
            }
        }
        image
    };
    contest.on_inputs(
        Job { name: &format!("canonical form on {}, half full", board.spec()), peer: "permute by table", target: 4.0 },
        (&ours, |[black, white]| group.canonical([black, white]).0),
        (&peer, |sets| {
            let images = tables.iter().map(|table| sets.each_ref().map(|set| permute(set, table))).chain([*sets]);
            let from_top = |sets: &[[u64; WORDS]; 2]| sets.map(|mut set| (set.reverse(), set));
            images.min_by_key(from_top).unwrap()
        }),
        |ours, peer| (to_words(&ours), peer),
    );
}

/// Black's stones go down in random order until they join top and bottom.
fn groups(contest: &mut Contest) {
    let (board, rng) = (Rhombus::<11>, &mut bitlattice_support::rng(1));
    let mut games = vec![Vec::from_iter(board.cells()); 1024];
    games.iter_mut().for_each(|game| game.shuffle(rng));
    let (empty, mut groups) = (Groups::new(&board), Groups::new(&board));
    let lists: Vec<Vec<_>> = board.cells().map(|cell| board.neighbours(cell).map(Id::index).collect()).collect();
    let mut nodes = vec![(usize::MAX, 1, 0_u8); 121];
    contest.on_inputs(
        Job { name: "groups through a game on rhombus:11", peer: "union-find on a Vec, no undo", target: f64::NAN },
        (&games, |game| {
            groups.clone_from(&empty);
            game.iter().position(|&cell| groups.add(cell) && groups.touches(cell, &[BoardSide::Top, BoardSide::Bottom]))
        }),
        (&games, |game| {
            nodes.fill((usize::MAX, 1, 0));
            game.iter().map(|cell| cell.index()).position(|cell| {
                let mut root = cell;
                nodes[cell] = (cell, 1, u8::from(cell < 11) | u8::from(cell >= 110) << 1);
                for &(mut other) in &lists[cell] {
                    if nodes[other].0 == usize::MAX {
                        continue;
                    }
                    while nodes[other].0 != other {
                        nodes[other].0 = nodes[nodes[other].0].0;
                        other = nodes[other].0;
                    }
                    if other != root {
                        let (small, large) = if nodes[root].1 > nodes[other].1 { (other, root) } else { (root, other) };
                        nodes[large] = (large, nodes[large].1 + nodes[small].1, nodes[large].2 | nodes[small].2);
                        (nodes[small].0, root) = (large, large);
                    }
                }
                nodes[root].2 == 3
            })
        }),
        |ours, peer| (ours, peer),
    );
}
