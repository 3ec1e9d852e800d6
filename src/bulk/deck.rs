//! Draws one block from its stream of random bits, dealing again until enough boards obey the rule.

use alloc::vec;
use core::ops::Range;

use fearless_simd::{prelude::*, u64x8};

use super::deal::Dealer;
use super::planes::Planes;
use super::sliced::Graph;
use super::{Apart, Dice, Fill, Lottery};
use crate::bits::lane_rng::LaneRng;
use crate::bits::lanes::{LANES, Lanes, any, dispatch};
use crate::bits::packer::Packer;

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

    /// Draws each numbered board by itself. Its cells go to the bits of the planes that are `stride` apart, from the
    /// one that comes with its number.
    pub fn draw_lots(
        &mut self,
        lottery: &Lottery,
        seed: u64,
        boards: impl Iterator<Item = (u64, usize)>,
        stride: usize,
    ) {
        let mut labels = vec![0; lottery.board_cells];
        self.planes.written().fill(Lanes::NONE);
        for (number, first) in boards {
            let mut dice = Dice::new(seed, number);
            while !lottery.attempt(&mut dice, &mut labels) {}
            (first..).step_by(stride).zip(&labels).for_each(|(bit, &label)| self.planes.set(label, bit));
        }
    }

    pub fn draw(&mut self, seed: u64, number: u64, filter: Filter<'_>) {
        let rng = &mut LaneRng::new(seed, number);
        match filter {
            Filter::Whole(passes) => loop {
                self.dealer.deal(rng, &mut self.planes);
                if passes(&self.planes) {
                    break;
                }
            },
            Filter::Lanes { graph, rule, wanted } => {
                let (candidates, mut held) = (self.candidates.get_or_insert_with(|| self.planes.clone()), Lanes::NONE);
                let is_short = |held: &Lanes, word: usize| (held.0[word] as usize) < (wanted.end - 64 * word).min(64);
                while (wanted.start / 64..wanted.end.div_ceil(64)).any(|word| is_short(&held, word)) {
                    self.dealer.deal(rng, candidates);
                    let obeying = graph.obeys(rule, candidates);
                    keep(self.planes.written(), &mut held, candidates.written(), &obeying);
                }
            }
        }
    }
}

/// Appends the chosen candidates of each word to that word of `kept`, whose number of boards is in `held`.
///
/// The boards kept are independent draws that passed, in the order drawn, so their relative chances are unchanged.
fn keep(kept: &mut [Lanes], held: &mut Lanes, candidates: &[Lanes], chosen: &Lanes) {
    dispatch!(simd => {
        let (zero, before) = (u64x8::splat(simd, 0), held.load(simd));
        let chosen = before.simd_lt(64).select(chosen.load(simd), zero);
        if any(chosen) {
            let (packer, earlier) = (Packer::new(chosen), before.simd_eq(0).select(zero, !zero));
            for (kept, candidate) in kept.iter_mut().zip(candidates) {
                *kept = ((kept.load(simd) & earlier) | (packer.pack(candidate.load(simd)) << (before & 63))).into();
            }
            *held = (before + chosen.count_ones()).into();
        }
    });
}
