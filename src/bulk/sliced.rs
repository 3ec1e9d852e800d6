//! Measures of 512 boards at once, each board in one bit of every word. They read only the table of neighbours.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x8};

use super::planes::Planes;
use super::{Apart, Measure};
use crate::bits::lanes::{Lanes, any};
use crate::bits::sweep::Sweep;
use crate::board::{Board, Id};
use crate::lattice::BoardSide;
use crate::notation::label::EMPTY;

/// Groups are counted one at a time in every board, so the cost grows with area times groups. Above this many cells it
/// is cheaper to take the boards one by one.
const MOST_CELLS_FOR_GROUPS: usize = 512;

/// A board's cells and their adjacency.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    /// Each pair of adjacent cells, once.
    links: Vec<[u16; 2]>,
    sweep: Sweep,
    top: Range<usize>,
    bottom: Range<usize>,
}

/// Working space for [`Graph::measure`].
#[derive(Debug)]
pub(super) struct Scratch {
    set: Vec<Lanes>,
    rest: Vec<Lanes>,
}

impl Scratch {
    pub fn new(cells: usize) -> Self {
        Self { set: vec![Lanes::NONE; cells + 1], rest: vec![Lanes::NONE; cells] }
    }
}

/// A whole number for each board, as binary digits with the lowest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbers([Lanes; Numbers::DIGITS], usize);

impl Numbers {
    const DIGITS: usize = MOST_CELLS_FOR_GROUPS.ilog2() as usize + 1;

    #[inline(always)]
    fn zero(greatest: usize) -> Self {
        Self([Lanes::NONE; Self::DIGITS], greatest.ilog2() as usize + 1)
    }

    pub fn digits(&self) -> &[Lanes] {
        &self.0[..self.1]
    }

    /// Adds one in the lanes of `carry`.
    #[inline(always)]
    fn increment<S: Simd>(&mut self, mut carry: u64x8<S>) {
        for digit in &mut self.0[..self.1] {
            let before = digit.load(carry.simd);
            *digit = (before ^ carry).into();
            carry &= before;
        }
    }

    #[inline(always)]
    fn raise_to<S: Simd>(&mut self, simd: S, other: &Self) {
        let mut less = u64x8::splat(simd, 0);
        for (own, other) in self.digits().iter().zip(other.digits()) {
            let (own, other) = (own.load(simd), other.load(simd));
            less = (other & !own) | (less & !(own ^ other));
        }
        for (own, other) in self.0.iter_mut().zip(other.digits()) {
            *own = ((own.load(simd) & !less) | (other.load(simd) & less)).into();
        }
    }
}

impl Graph {
    pub fn new(board: &impl Board) -> Self {
        let lists: Vec<Vec<_>> = board.cells().map(|cell| board.neighbours(cell).map(Id::index).collect()).collect();
        let later = |(cell, list): (usize, &Vec<usize>)| {
            list.iter().filter(|&&other| other > cell).map(|&other| [cell as u16, other as u16]).collect::<Vec<_>>()
        };
        Self {
            links: lists.iter().enumerate().flat_map(later).collect(),
            sweep: Sweep::new(&lists),
            top: 0..board.side(BoardSide::Top).len(),
            bottom: lists.len() - board.side(BoardSide::Bottom).len()..lists.len(),
        }
    }

    /// Whether [`Self::measure`] is the faster way to take this measure.
    pub fn suits(&self, measure: &Measure) -> bool {
        !matches!(measure, Measure::Clusters(_) | Measure::Largest(_)) || self.bottom.end <= MOST_CELLS_FOR_GROUPS
    }

    /// Gives `tally` the measure of each board, as binary digits with the lowest first.
    #[inline(always)]
    pub fn measure<S: Simd>(
        &self,
        simd: S,
        measure: &Measure,
        planes: &Planes,
        scratch: &mut Scratch,
        tally: impl FnOnce(&[Lanes]),
    ) {
        let of = |label: char| planes.of(label.to_ascii_uppercase() as u8);
        let truth = match *measure {
            Measure::Apart(ref rule) => self.obeys(simd, rule, planes),
            Measure::Crossing(label) => self.crosses(simd, of(label), &mut scratch.set),
            Measure::GoLegal => self.is_legal(simd, planes, &mut scratch.set),
            Measure::Clusters(label) | Measure::Largest(label) => {
                return tally(self.groups(simd, of(label), matches!(measure, Measure::Largest(_)), scratch).digits());
            }
        };
        tally(&[truth.into()]);
    }

    #[inline(always)]
    pub fn obeys<S: Simd>(&self, simd: S, rule: &Apart, planes: &Planes) -> u64x8<S> {
        let mut clash = u64x8::splat(simd, 0);
        for &[a, b] in &rule.pairs {
            for (first, second) in [(a, b), (b, a)].into_iter().take(1 + usize::from(a != b)) {
                let (first, second) = (planes.of(first), planes.of(second));
                for &[cell, other] in &self.links {
                    clash |= first[usize::from(cell)].load(simd) & second[usize::from(other)].load(simd);
                }
            }
        }
        !clash
    }

    #[inline(always)]
    fn crosses<S: Simd>(&self, simd: S, own: &[Lanes], set: &mut [Lanes]) -> u64x8<S> {
        set[self.top.clone()].copy_from_slice(&own[self.top.clone()]);
        set[self.top.end..].fill(Lanes::NONE);
        self.sweep.flood(simd, set, own, self.bottom.clone())
    }

    #[inline(always)]
    fn is_legal<S: Simd>(&self, simd: S, planes: &Planes, set: &mut [Lanes]) -> u64x8<S> {
        let mut smothered = u64x8::splat(simd, 0);
        for stones in [planes.of(b'X'), planes.of(b'O')] {
            self.beside(simd, stones, planes.of(EMPTY), set);
            self.sweep.flood(simd, set, stones, 0..0);
            for (stone, breathing) in stones.iter().zip(&*set) {
                smothered |= stone.load(simd) ^ breathing.load(simd);
            }
        }
        !smothered
    }

    /// How many groups `own` forms, or the size of the largest. Each round floods the first group left in every board.
    #[inline(always)]
    fn groups<S: Simd>(&self, simd: S, own: &[Lanes], largest: bool, Scratch { set, rest }: &mut Scratch) -> Numbers {
        let zero = u64x8::splat(simd, 0);
        let mut answer = Numbers::zero(own.len());
        // Lone cells are often most of the groups, and need no flood.
        self.beside(simd, own, own, rest);
        let mut occupied = zero;
        for (own, joined) in own.iter().zip(&*rest) {
            occupied |= own.load(simd);
            if !largest {
                answer.increment(own.load(simd) ^ joined.load(simd));
            }
        }
        if largest {
            answer.increment(occupied);
        }
        loop {
            let mut found = zero;
            for (seed, rest) in set.iter_mut().zip(&*rest) {
                *seed = (rest.load(simd) & !found).into();
                found |= rest.load(simd);
            }
            if !any(found) {
                return answer;
            }
            self.sweep.flood(simd, set, rest, 0..0);
            let mut size = Numbers::zero(own.len());
            for (rest, group) in rest.iter_mut().zip(&*set) {
                *rest = (rest.load(simd) ^ group.load(simd)).into();
                if largest {
                    size.increment(group.load(simd));
                }
            }
            if largest { answer.raise_to(simd, &size) } else { answer.increment(found) }
        }
    }

    /// Sets `found` to the cells of `own` that have a neighbour in `others`.
    #[inline(always)]
    fn beside<S: Simd>(&self, simd: S, own: &[Lanes], others: &[Lanes], found: &mut [Lanes]) {
        found.fill(Lanes::NONE);
        for &[a, b] in &self.links {
            for (cell, other) in [(usize::from(a), usize::from(b)), (usize::from(b), usize::from(a))] {
                found[cell] = (found[cell].load(simd) | (own[cell].load(simd) & others[other].load(simd))).into();
            }
        }
    }
}
