//! Turns blocks, the boards that share one stream of random bits, into positions.

use alloc::vec::Vec;
use core::ops::Range;

use once_cell::race::OnceBox;

use super::deck::{Deck, Filter};
use super::planes::Planes;
use super::sliced::{self, Graph};
use super::{Apart, Measure, Sampler};
use crate::bits::lanes::{LANES, Lanes, dispatch, simd_level};
use crate::bits::{gaps, transpose::transpose};
use crate::board::{Board, CellSet, Cells};
use crate::notation::Position;
use crate::tables::{compile::lazily, layout::Layout};

/// How the boards of a block lie in its planes.
#[derive(Clone, Debug)]
pub(super) enum Packing {
    /// 512 boards, each in one bit of every [`Lanes`].
    Across(Graph),
    /// One board, with a bit for each cell in index order.
    Along(Along),
}

/// What large boards may need, which all threads share.
#[derive(Clone, Debug, Default)]
pub(super) struct Along {
    /// Built if a survey stacks them.
    pub graph: OnceBox<Graph>,
    /// By index, the cells that are beside the one before. Built if a rule is tested.
    in_rows: OnceBox<Vec<u64>>,
}

impl Packing {
    pub fn new(board: &impl Board) -> Self {
        if board.cell_total() <= sliced::MOST_CELLS {
            Self::Across(Graph::new(board))
        } else {
            Self::Along(Along::default())
        }
    }

    /// How many boards a block has.
    #[inline]
    pub fn block_len(&self) -> usize {
        if matches!(self, Self::Across(_)) { LANES } else { 1 }
    }
}

/// One thread's buffers for reading a sampler.
pub(super) struct Block<'a, B: Board> {
    pub sampler: &'a Sampler<B>,
    deck: Deck,
    by_board: ByBoard,
    /// The number of the block in `by_board`.
    ready: Option<u64>,
    position: Position<B>,
}

impl<'a, B: Board> Block<'a, B> {
    pub fn new(sampler: &'a Sampler<B>) -> Self {
        let deck = Deck::new(&sampler.fill, sampler.board.cell_total(), sampler.packing.block_len() > 1);
        let mut position = Position::empty(&sampler.board.unshared());
        sampler.fill.labels.iter().for_each(|&label| _ = position.cells_mut(label));
        Self { sampler, deck, by_board: ByBoard::default(), ready: None, position }
    }

    /// Board `index`, of a caller that will ask for none outside `range`.
    #[inline]
    pub fn board(&mut self, index: u64, range: &Range<u128>) -> &Position<B> {
        let (number, lane) = (index / LANES as u64, (index % LANES as u64) as usize);
        match &self.sampler.packing {
            Packing::Along(_) => {
                self.draw_along(index);
                unpack(&self.deck.planes, &mut self.position);
            }
            Packing::Across(graph) => {
                if self.ready != Some(number) {
                    self.draw_across(graph, number, lanes_in(range, number));
                    let planes = self.sampler.fill.labels.iter().map(|&label| self.deck.planes.of(label));
                    self.by_board.transpose(&self.sampler.board, planes);
                    self.ready = Some(number);
                }
                self.by_board.read(lane, self.position.sets.iter_mut().map(|(_, cells)| cells));
            }
        }
        &self.position
    }

    /// A measure of [`Self::board`].
    #[inline]
    pub fn measure(&mut self, measure: &Measure, index: u64, range: &Range<u128>) -> u64 {
        let (Measure::Apart(rule), Packing::Along(_)) = (measure, &self.sampler.packing) else {
            return measure.of(self.board(index, range));
        };
        self.draw_along(index);
        obeys(rule, &self.deck.planes, &mut self.position, &self.sampler.packing).into()
    }

    /// The planes of a block of 512 boards. Those outside the `wanted` lanes may be left out.
    pub fn draw_across(&mut self, graph: &Graph, number: u64, wanted: Range<usize>) -> &Planes {
        let Sampler { seed, rule, lottery, .. } = self.sampler;
        match (lottery, rule) {
            (Some(lottery), _) => {
                let boards = wanted.map(|lane| (number * LANES as u64 + lane as u64, lane));
                self.deck.draw_lots(lottery, *seed, boards, LANES);
            }
            (None, Some(rule)) => self.deck.draw(*seed, number, Filter::Lanes { graph, rule, wanted }),
            (None, None) => self.deck.draw(*seed, number, Filter::Whole(&mut |_| true)),
        }
        &self.deck.planes
    }

    /// The planes of one large board.
    pub fn draw_along(&mut self, index: u64) -> &Planes {
        let Sampler { seed, rule, lottery, packing, .. } = self.sampler;
        let mut passes =
            |planes: &Planes| rule.as_ref().is_none_or(|rule| obeys(rule, planes, &mut self.position, packing));
        match lottery {
            Some(lottery) => self.deck.draw_lots(lottery, *seed, [(index, 0)].into_iter(), 1),
            None => self.deck.draw(*seed, index, Filter::Whole(&mut passes)),
        }
        &self.deck.planes
    }
}

/// Some planes of 512 boards, turned round. Each of 64 rows has all the words of eight boards, one board in each lane, so
/// a board is read in the order of memory.
#[derive(Debug, Default)]
pub(super) struct ByBoard(Vec<Lanes>);

impl ByBoard {
    pub fn transpose<'a>(&mut self, board: &impl Board, planes: impl ExactSizeIterator<Item = &'a [Lanes]>) {
        let layout = board.slot_layout::<Cells>();
        self.0.resize(64 * planes.len() * layout.all.len(), Lanes::NONE);
        planes.enumerate().for_each(|(place, plane)| self.transpose_plane(layout, place, plane));
    }

    fn transpose_plane(&mut self, layout: &Layout, place: usize, plane: &[Lanes]) {
        let (width, mut matrix) = (self.0.len() / 64, [[Lanes::NONE; 64]]);
        dispatch!(up to AVX2 of simd_level(), _simd => {
            for (word, &all) in layout.all.iter().enumerate() {
                for (bit, row) in matrix[0].iter_mut().enumerate() {
                    *row = if all >> bit & 1 == 1 { plane[layout.index(64 * word + bit) as usize] } else { Lanes::NONE };
                }
                transpose(&mut matrix);
                let column = self.0[place * layout.all.len() + word..].iter_mut().step_by(width);
                column.zip(&matrix[0]).for_each(|(to, from)| *to = *from);
            }
        });
    }

    /// Overwrites a set for each plane with that of one board.
    #[inline]
    pub fn read<'a, B: Board>(&self, lane: usize, sets: impl IntoIterator<Item = &'a mut CellSet<B>>) {
        let mut row = self.0[lane % 64 * (self.0.len() / 64)..].iter();
        for cells in sets {
            for (word, lanes) in cells.bits_mut().iter_mut().zip(&mut row) {
                *word = lanes.0[lane / 64];
            }
        }
    }
}

/// Whether the planes of one large board obey a rule. Most failures show within a row, and so need no unpacking.
fn obeys<B: Board>(rule: &Apart, planes: &Planes, position: &mut Position<B>, packing: &Packing) -> bool {
    let Packing::Along(Along { in_rows, .. }) = packing else { unreachable!("the board is large") };
    let in_rows = lazily(in_rows, || {
        let (mut cells, terms) = (CellSet::empty(&position.board), position.board.relation_terms::<(Cells, Cells)>());
        terms.iter().filter(|term| term.shift == 1).for_each(|term| term.write_targets(cells.bits_mut()));
        cells.by_index().as_ref().to_vec()
    });
    let clashes = |(a, b)| {
        planes.of(a).iter().zip(planes.of(b)).zip(in_rows.as_chunks::<8>().0).any(|((a, b), in_rows)| {
            (0..8).fold(0, |found, word| found | a.0[word] & b.0[word] << 1 & in_rows[word]) != 0
        })
    };
    !rule.both_ways().any(clashes) && {
        unpack(planes, position);
        rule.allows(position)
    }
}

/// Turns the planes of one large board into its position.
fn unpack<B: Board>(planes: &Planes, position: &mut Position<B>) {
    let layout = position.board.slot_layout::<Cells>();
    for (label, cells) in &mut position.sets {
        let (plane, slots) = (planes.of(*label), cells.bits_mut());
        let (chunks, rest) = slots[..layout.count.div_ceil(64)].as_chunks_mut::<8>();
        chunks.iter_mut().zip(plane).for_each(|(words, lanes)| *words = lanes.0);
        rest.iter_mut().zip(plane[plane.len() - 1].0).for_each(|(word, bits)| *word = bits);
        if layout.slots.is_empty() {
            slots[slots.len() - 1] &= layout.all[slots.len() - 1];
        } else {
            gaps::open(slots, &layout.all);
        }
    }
}

/// The numbers of the blocks of 512 that hold a range of boards.
pub(super) fn blocks_of(range: &Range<u128>) -> Range<u64> {
    (range.start / LANES as u128) as u64..if range.is_empty() { 0 } else { range.end.div_ceil(LANES as u128) as u64 }
}

/// The lanes of block `number`, of 512 boards, that lie in a range of boards.
pub(super) fn lanes_in(range: &Range<u128>, number: u64) -> Range<usize> {
    let lane = |board: u128| board.saturating_sub(u128::from(number) * LANES as u128).min(LANES as u128) as usize;
    lane(range.start)..lane(range.end)
}
