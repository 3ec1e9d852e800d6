//! Sets on a Go board, beside `spooky_go`'s bitboards.

use bitlattice::prelude::*;
use spooky_go::bitboard::{Bitboard, BoardGeometry};

use crate::contest::{Contest, Job};
use crate::random_sets;

type Stones = CellSet<Square<19>>;

pub fn run(contest: &mut Contest) {
    let to_peer = |set: &Stones| Bitboard::<6>::from_words(set.words().try_into().unwrap());
    let same = |ours: Stones, peer| (to_peer(&ours), peer);
    let geometry = BoardGeometry::<6>::new(19, 19);
    let centre = Stones::from_indices(&[180]);
    let sets: Vec<_> = random_sets(Square::<19>, 0.6).into_iter().map(|set| set | centre).collect();
    let (bitboards, peer_centre) = (sets.iter().map(to_peer).collect::<Vec<_>>(), to_peer(&centre));
    contest.on_inputs(
        Job { name: "border of a set on square:19", peer: "spooky_go", target: 2.0 },
        (&sets, Stones::border),
        (&bitboards, |set| geometry.neighbors(set).andnot(*set)),
        same,
    );
    contest.on_inputs(
        Job { name: "flood at 60% on square:19", peer: "spooky_go", target: 2.0 },
        (&sets, |set| centre.flood(set)),
        (&bitboards, |set| geometry.flood_fill(peer_centre, *set)),
        same,
    );
}
