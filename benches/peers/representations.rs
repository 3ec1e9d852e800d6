//! The same neighbour walk in each representation, beside the same arithmetic on bare arrays.

use crate::contest::{Contest, Job};
use crate::walks;

pub fn run(contest: &mut Contest) {
    type Walk<T> = fn(&T) -> usize;
    fn race<T>(contest: &mut Contest, inputs: &[T], (name, ours): (&str, Walk<T>), (peer, bare): (&str, Walk<T>)) {
        // The table and the bitboard do other arithmetic, and are here for comparison.
        let target = if name.ends_with("table") || name.ends_with("bitboard") { f64::NAN } else { 1.0 };
        contest.on_inputs(Job { name, peer, target }, (inputs, ours), (inputs, bare), |ours, peer| (ours, peer));
    }
    let hexes: Vec<_> = (0..256).map(walks::hexes).collect();
    let bare_mailbox = ("bare mailbox", walks::by_bare_mailbox as Walk<_>);
    race(contest, &hexes, ("walk odd-q:10 by matrix", walks::by_matrix), ("bare matrix", walks::by_bare_matrix));
    race(contest, &hexes, ("walk odd-q:10 by mailbox", walks::by_mailbox), bare_mailbox);
    race(contest, &hexes, ("walk odd-q:10 by table", walks::by_table), bare_mailbox);
    race(contest, &hexes, ("walk odd-q:10 by bitboard", walks::by_bitboard), bare_mailbox);
    let points: Vec<_> = (0..256).map(walks::points).collect();
    race(contest, &points, ("walk square:19 by Fuego's array", walks::by_fuego), ("bare array", walks::by_bare_fuego));
}
