//! Draws one block from its stream of random bits, dealing again until enough boards obey the rule.

use core::ops::Range;

use fearless_simd::{Simd, dispatch, prelude::*, u64x8};

use super::deal::Dealer;
use super::planes::Planes;
use super::sliced::Graph;
use super::{Apart, Fill};
use crate::bits::lanes::{LANES, any, level};
use crate::bits::random::LaneRng;
use crate::bits::transpose::Packer;

/// Which of the boards that are dealt to keep.
pub(super) enum Filter<'a> {
    /// All of a deal, if it passes this test.
    Whole(&'a mut dyn FnMut(&Planes) -> bool),
    /// Those of 512 that obey a rule, until the `wanted` lanes of the block are filled.
    Lanes { graph: &'a Graph, rule: &'a Apart, wanted: Range<usize> },
}

/// A dealer and its buffers. It is not generic over the board, so its kernels are compiled once.
#[derive(Debug)]
pub(super) struct Deck {
    dealer: Dealer,
    /// The block that was drawn last.
    pub planes: Planes,
    /// Boards that are dealt before it is known which to keep.
    candidates: Option<Planes>,
}

impl Deck {
    /// `across` says whether a block is 512 boards, not one.
    pub fn new(fill: &Fill, cells: usize, across: bool) -> Self {
        let planes = Planes::new(&fill.labels, if across { cells } else { cells.div_ceil(LANES) });
        Self { dealer: Dealer::new(fill, cells, across), planes, candidates: None }
    }

    pub fn draw(&mut self, seed: u64, number: u64, mut filter: Filter<'_>) {
        let (dealt, mut kept) = match filter {
            Filter::Whole(_) => (&mut self.planes, None),
            Filter::Lanes { .. } => {
                (self.candidates.get_or_insert_with(|| self.planes.clone()), Some(&mut self.planes))
            }
        };
        dispatch!(level(), simd => {
            let (mut rng, mut held) = (LaneRng::new(simd, seed, number), u64x8::splat(simd, 0));
            loop {
                self.dealer.deal(simd, &mut rng, dealt);
                let done = match (&mut filter, &mut kept) {
                    (Filter::Lanes { graph, rule, wanted }, Some(kept)) => {
                        let obeying = graph.obeys(simd, rule, dealt);
                        held = keep(kept, held, dealt, obeying);
                        let words = wanted.start / 64..wanted.end.div_ceil(64);
                        words.into_iter().all(|word| held[word] as usize >= (wanted.end - 64 * word).min(64))
                    }
                    (Filter::Whole(passes), _) => passes(dealt),
                    (Filter::Lanes { .. }, None) => unreachable!("a filter of lanes has planes to keep them in"),
                };
                if done {
                    break;
                }
            }
        });
    }
}

/// Appends the chosen candidates of each word to the `held` boards of that word of `kept`. Gives the new counts.
///
/// The boards kept are independent draws that passed, in the order drawn, so their relative chances are unchanged.
#[inline(always)]
fn keep<S: Simd>(kept: &mut Planes, held: u64x8<S>, candidates: &mut Planes, chosen: u64x8<S>) -> u64x8<S> {
    let (simd, zero) = (held.simd, u64x8::splat(held.simd, 0));
    let chosen = held.simd_lt(64).select(chosen, zero);
    if !any(chosen) {
        return held;
    }
    let (packer, earlier) = (Packer::new(chosen), held.simd_eq(0).select(zero, !zero));
    for (kept, candidate) in kept.written().iter_mut().zip(candidates.written()) {
        *kept = ((kept.load(simd) & earlier) | (packer.pack(candidate.load(simd)) << (held & 63))).into();
    }
    held + chosen.count_ones()
}
