//! Turns boards that are drawn one at a time into planes of 512, so that they can be measured together.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::block::{Along, Block, Packing};
use super::planes::Planes;
use super::sliced::Graph;
use super::{Fill, Measure, Sampler};
use crate::bits::lanes::{LANES, Lanes};
use crate::bits::transpose::transpose;
use crate::board::Board;
use crate::notation::label::EMPTY;
use crate::tables::compile::lazily;

/// The most memory that one thread's planes may take. More would be so far from the cache that lanes gain little. It also
/// keeps a count of cells within the digits of `Numbers`.
const MOST_BYTES: usize = 32 << 20;

/// Fewer boards do not repay building the graph and clearing the planes.
const FEWEST_BOARDS: u128 = 4 * LANES as u128;

/// The graph to measure stacks on, if the boards are drawn one at a time and are many and small enough to repay it.
pub(super) fn graph_if_faster<'a, B: Board>(
    sampler: &'a Sampler<B>,
    measure: &Measure,
    boards: u128,
) -> Option<&'a Graph> {
    let Packing::Along(Along { graph, .. }) = &sampler.packing else { return None };
    let cells = sampler.board.cell_total();
    // Beside the labels' planes there are the empty one, the clear one and two to work in.
    let fits = (labels(measure, &sampler.fill).len() + 4) * cells * size_of::<Lanes>() <= MOST_BYTES;
    // A rule takes one step of each board, which is less work than stacking it.
    let repays = boards >= FEWEST_BOARDS && !matches!(measure, Measure::Apart(_));
    (fits && repays).then(|| lazily(graph, || Graph::new(&sampler.board)))
}

/// The labels that need a plane. Any other that a measure looks at is on no board, and reads the clear one.
fn labels(measure: &Measure, fill: &Fill) -> Vec<u8> {
    measure.labels().into_iter().filter(|label| fill.labels.contains(label)).collect()
}

/// The planes that one measure looks at.
#[derive(Debug)]
pub(super) struct Stack {
    labels: Vec<u8>,
    pub planes: Planes,
    /// Each word of each plane, from eight boards. These go to the planes together, which saves most cache misses.
    eight: Vec<Lanes>,
}

impl Stack {
    pub fn new(measure: &Measure, fill: &Fill, cells: usize) -> Self {
        let (mut labels, words) = (labels(measure, fill), cells.next_multiple_of(LANES) / 64);
        let planes = Planes::new(&labels, 64 * words);
        labels.extend(measure.looks_at_empty_cells().then_some(EMPTY));
        Self { eight: vec![Lanes::NONE; labels.len() * words], labels, planes }
    }

    /// Draws up to 512 boards into the planes, and gives the lanes that they went to.
    pub fn draw<B: Board>(&mut self, block: &mut Block<'_, B>, boards: Range<u128>) -> Lanes {
        let (words, mut used) = (self.planes.depth / 64, Lanes::NONE);
        let matrices = &mut self.planes.written().as_chunks_mut::<64>().0[..self.eight.len()];
        for (row, first) in boards.clone().step_by(8).enumerate() {
            for (place, index) in (0..8).zip(first..boards.end) {
                let drawn = block.draw_along(index as u64);
                for (&label, eight) in self.labels.iter().zip(self.eight.chunks_exact_mut(words)) {
                    for (lanes, eight) in drawn.of(label).iter().zip(eight.as_chunks_mut::<8>().0) {
                        eight.iter_mut().zip(lanes.0).for_each(|(eight, word)| eight.0[place] = word);
                    }
                }
                used.0[place] |= 1 << row;
            }
            matrices.iter_mut().zip(&self.eight).for_each(|(rows, &eight)| rows[row] = eight);
        }
        transpose(matrices);
        used
    }
}
