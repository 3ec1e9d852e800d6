//! Measures of 512 boards at once, each board in one bit of every word. They read only the table of neighbours.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x8};

use super::patience::Patience;
use super::planes::Planes;
use super::{Apart, Measure};
use crate::bits::lanes::{Lanes, any, dispatch};
use crate::bits::numbers::Numbers;
use crate::bits::sweep::{List, Sweep};
use crate::bits::transpose::transpose;
use crate::board::{Board, Id};
use crate::lattice::BoardSide;

/// The most cells of a board that is drawn 512 at a time. It is part of what a seed means.
pub(super) const MOST_CELLS: usize = 4096;

/// A board's cells and their adjacency.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    /// Each pair of adjacent cells, once, in ascending order.
    links: Vec<[u32; 2]>,
    sweep: Sweep,
    top: Range<usize>,
    bottom: Range<usize>,
}

/// Working space for [`Graph::measure`].
#[derive(Debug)]
pub(super) struct Scratch {
    set: Vec<Lanes>,
    rest: Vec<Lanes>,
    answer: Numbers,
}

impl Scratch {
    pub fn new(cells: usize) -> Self {
        Self { set: vec![Lanes::NONE; cells + 1], rest: vec![Lanes::NONE; cells], answer: Numbers::zero(1) }
    }
}

impl Graph {
    pub fn new(board: &impl Board) -> Self {
        let lists: Vec<List> = board.cells().map(|cell| board.neighbours(cell).map(Id::index).collect()).collect();
        let mut links = Vec::new();
        for (cell, list) in lists.iter().enumerate() {
            let first = links.len();
            links.extend(list.iter().filter(|&&other| other > cell).map(|&other| [cell as u32, other as u32]));
            links[first..].sort_unstable();
        }
        Self {
            links,
            sweep: Sweep::new(&lists),
            top: 0..board.side(BoardSide::Top).len(),
            bottom: lists.len() - board.side(BoardSide::Bottom).len()..lists.len(),
        }
    }

    /// The measure of each board, as binary digits with the lowest first. It is `None` if their groups are so many or so
    /// winding that it is faster to take the boards one by one. The planes may be longer than the board.
    pub fn measure<'a>(&self, measure: &Measure, planes: &Planes, scratch: &'a mut Scratch) -> Option<&'a [Lanes]> {
        let of = |label: char| &planes.of(label.to_ascii_uppercase() as u8)[..self.bottom.end];
        let answer = match *measure {
            Measure::Apart(ref rule) => self.obeys(rule, planes),
            Measure::Crossing(label) => self.crosses(of(label), &mut scratch.set),
            Measure::GoLegal => {
                dispatch!(simd => self.is_legal(simd, [of('X'), of('O')], of('.'), &mut scratch.set).into())
            }
            Measure::Clusters(label) | Measure::Largest(label) => {
                let largest = matches!(measure, Measure::Largest(_));
                scratch.answer = dispatch!(simd => self.groups(simd, of(label), largest, scratch))?;
                return Some(scratch.answer.digits());
            }
        };
        Some(scratch.answer.set_to_digit(answer))
    }

    /// The boards that obey a rule.
    pub fn obeys(&self, rule: &Apart, planes: &Planes) -> Lanes {
        dispatch!(simd => {
            let mut clash = u64x8::splat(simd, 0);
            for (a, b) in rule.both_ways() {
                let (first, second) = (planes.of(a), planes.of(b));
                for &[cell, other] in &self.links {
                    clash |= first[cell as usize].load(simd) & second[other as usize].load(simd);
                }
            }
            (!clash).into()
        })
    }

    /// The boards that break a rule, and for any of those the two cells of lowest indices that do.
    pub fn first_clashes(&self, rule: &Apart, planes: &Planes) -> (Lanes, impl Fn(usize) -> [usize; 2] + use<'_>) {
        let pairs: Vec<_> = rule.both_ways().map(|(a, b)| (planes.of(a), planes.of(b))).collect();
        // The binary digits of the number of each board's first link that clashes.
        let mut numbers = [[Lanes::NONE; 64]];
        let broken = dispatch!(simd => {
            let mut broken = u64x8::splat(simd, 0);
            for (mut number, &[cell, other]) in self.links.iter().enumerate() {
                let before = broken;
                for (first, second) in &pairs {
                    broken |= first[cell as usize].load(simd) & second[other as usize].load(simd);
                }
                while number != 0 && any(broken ^ before) {
                    let digit = &mut numbers[0][number.trailing_zeros() as usize];
                    (*digit, number) = ((digit.load(simd) | (broken ^ before)).into(), number & (number - 1));
                }
                if !any(!broken) {
                    break;
                }
            }
            broken.into()
        });
        transpose(&mut numbers);
        (broken, move |lane: usize| {
            let [cell, other] = self.links[numbers[0][lane % 64].0[lane / 64] as usize];
            [cell as usize, other as usize]
        })
    }

    fn crosses(&self, own: &[Lanes], set: &mut [Lanes]) -> Lanes {
        // Fewer floods get far from a short side, such as a triangle's point.
        let [start, goal] =
            if self.bottom.len() < self.top.len() { [&self.bottom, &self.top] } else { [&self.top, &self.bottom] };
        // Hidden from the optimiser, to keep the vector stores: the cost of a call to `memset` varies with the libc.
        dispatch!(_simd => set.fill(core::hint::black_box(Lanes::NONE)));
        set[start.clone()].copy_from_slice(&own[start.clone()]);
        self.sweep.flood(set, own, goal.clone())
    }

    /// The boards in which one group of `own` meets every part. Each flood keeps the groups that meet one more.
    pub fn joins(&self, own: &[Lanes], parts: &[Vec<usize>], [open, set]: &mut [Vec<Lanes>; 2]) -> Lanes {
        let Some((last, others)) = parts.split_last() else { return union(own.iter()) };
        set[..own.len()].copy_from_slice(own);
        for (number, part) in (1..).zip(others) {
            core::mem::swap(open, set);
            set.fill(Lanes::NONE);
            part.iter().for_each(|&cell| set[cell] = open[cell]);
            // The last flood may stop as soon as it arrives, if the cells that it seeks are a range.
            let span = last.first().zip(last.last()).map_or(0..0, |(&first, &last)| first..last + 1);
            self.sweep.flood(set, open, if number == others.len() && span.len() == last.len() { span } else { 0..0 });
        }
        union(last.iter().map(|&cell| &set[cell]))
    }

    #[inline(always)]
    fn is_legal<S: Simd>(&self, simd: S, colours: [&[Lanes]; 2], empty: &[Lanes], set: &mut [Lanes]) -> u64x8<S> {
        let mut smothered = u64x8::splat(simd, 0);
        for stones in colours {
            self.beside(stones, empty, set);
            self.sweep.flood(set, stones, 0..0);
            for (stone, breathing) in stones.iter().zip(&*set) {
                smothered |= stone.load(simd) ^ breathing.load(simd);
            }
        }
        !smothered
    }

    /// How many groups `own` forms, or the size of the largest. Each round floods the first group left in every board.
    #[inline(always)]
    fn groups<S: Simd>(
        &self,
        simd: S,
        own: &[Lanes],
        largest: bool,
        Scratch { set, rest, .. }: &mut Scratch,
    ) -> Option<Numbers> {
        let (zero, cells) = (u64x8::splat(simd, 0), own.len());
        // Lone cells are often most of the groups, and need no flood.
        self.beside(own, own, rest);
        let mut occupied = zero;
        for (lone, (own, joined)) in set.iter_mut().zip(own.iter().zip(&*rest)) {
            (*lone, occupied) = ((own.load(simd) ^ joined.load(simd)).into(), occupied | own.load(simd));
        }
        let mut answer = if largest { Numbers::zero(cells) } else { Numbers::count(simd, &mut set[..cells]) };
        if largest {
            answer.increment(occupied);
        }
        let (mut round, mut patience) = (0_usize, Patience::new(own, largest));
        loop {
            let mut wanting = !zero;
            // Now and then it is worth counting what is left. A group that is larger than all that ends the search.
            if round.is_power_of_two() && (largest || round > 1) {
                set[..cells].copy_from_slice(rest);
                let left = Numbers::count(simd, &mut set[..cells]);
                if largest {
                    wanting = answer.less(simd, &left);
                }
                if !patience.will_last(left.sum(wanting), left.sum(!zero)) {
                    return None;
                }
            }
            let mut found = zero;
            for (seed, rest) in set.iter_mut().zip(&*rest) {
                *seed = (rest.load(simd) & !found).into();
                found |= rest.load(simd);
            }
            if !any(found & wanting) {
                return Some(answer);
            }
            // Finding the seeds and taking the group away are two more visits to each cell.
            patience.visits = self.sweep.flood_within(set, rest, patience.visits)?.checked_sub(2 * cells)?;
            for (rest, group) in rest.iter_mut().zip(&*set) {
                *rest = (rest.load(simd) ^ group.load(simd)).into();
            }
            if largest {
                answer.raise_to(simd, &Numbers::count(simd, &mut set[..cells]));
            } else {
                answer.increment(found);
            }
            round += 1;
        }
    }

    /// Sets `found` to the cells of `own` that have a neighbour in `others`.
    fn beside(&self, own: &[Lanes], others: &[Lanes], found: &mut [Lanes]) {
        found.fill(Lanes::NONE);
        dispatch!(simd => {
            for &[a, b] in &self.links {
                for (cell, other) in [(a as usize, b as usize), (b as usize, a as usize)] {
                    found[cell] = (found[cell].load(simd) | (own[cell].load(simd) & others[other].load(simd))).into();
                }
            }
        });
    }
}

fn union<'a>(cells: impl Iterator<Item = &'a Lanes>) -> Lanes {
    cells.fold(Lanes::NONE, |union, cell| Lanes(core::array::from_fn(|word| union.0[word] | cell.0[word])))
}
