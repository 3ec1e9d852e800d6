//! One thread's part of a survey, which takes each block in the faster of two ways: across lanes, or board by board.

use core::ops::Range;

use super::block::{Block, Packing, blocks_of, lanes_in};
use super::sliced::{Graph, Scratch};
use super::stack::Stack;
use super::{Measure, Sampler, Survey};
use crate::bits::lanes::{LANES, Lanes};
use crate::board::Board;

/// One thread's buffers for a survey.
pub(super) struct Surveyor<'a, B: Board> {
    block: Block<'a, B>,
    /// `None` if boards are to be measured one by one.
    graph: Option<&'a Graph>,
    scratch: Option<Scratch>,
    stack: Option<Stack>,
    /// How many more blocks have had too many groups for the lanes than have not.
    misses: u32,
}

/// Lanes are given up after so many misses. One might be bad luck.
const MOST_MISSES: u32 = 2;

impl<'a, B: Board> Surveyor<'a, B> {
    pub fn new(sampler: &'a Sampler<B>) -> Self {
        let graph = match &sampler.packing {
            Packing::Across(graph) => Some(graph),
            Packing::Along(_) => None,
        };
        Self { block: Block::new(sampler), graph, scratch: None, stack: None, misses: 0 }
    }

    /// It stacks boards that are drawn one at a time, if there is a graph for them. It then serves one measure only.
    pub fn stacking(self, graph: Option<&'a Graph>) -> Self {
        Self { graph: self.graph.or(graph), ..self }
    }

    pub fn survey(&mut self, measure: &Measure, boards: Range<u128>) -> Survey {
        let take = |number| {
            let (lanes, start) = (lanes_in(&boards, number), u128::from(number) * LANES as u128);
            let boards = start + lanes.start as u128..start + lanes.end as u128;
            self.across_lanes(measure, number, &boards).unwrap_or_else(|| {
                let one = |index| Survey::of_one(self.block.measure(measure, index as u64, &boards));
                boards.clone().map(one).sum()
            })
        };
        blocks_of(&boards).map(take).sum()
    }

    /// The survey of some boards that lie in block `number` of 512, unless they are better taken one by one.
    #[inline]
    fn across_lanes(&mut self, measure: &Measure, number: u64, boards: &Range<u128>) -> Option<Survey> {
        let (graph, sampler) = (self.graph.filter(|_| self.misses < MOST_MISSES)?, self.block.sampler);
        let (planes, wanted) = match &sampler.packing {
            Packing::Across(_) => {
                let lanes = lanes_in(boards, number);
                (self.block.draw_across(graph, number, lanes.clone()), Lanes::between(lanes.start, lanes.end))
            }
            Packing::Along(_) => {
                let stack =
                    self.stack.get_or_insert_with(|| Stack::new(measure, &sampler.fill, sampler.board.cell_total()));
                let wanted = stack.draw(&mut self.block, boards.clone());
                (&stack.planes, wanted)
            }
        };
        let scratch = self.scratch.get_or_insert_with(|| Scratch::new(sampler.board.cell_total()));
        let digits = graph.measure(measure, planes, scratch);
        self.misses = if digits.is_some() { self.misses.saturating_sub(1) } else { self.misses + 1 };
        Some(Survey::of_lanes(digits?, wanted))
    }
}
