//! Playouts of Havannah, in which the order of the moves matters.
//!
//! A playout shuffles all the empty cells into turns, and then finds the first turn that wins. The earlier stones of a
//! stone's colour form up to three arcs around it, which one pass of vectors finds for the whole board. With no arc, or
//! with one and off the rim, it gives no group anything new, so most turns need no search for a root. If two arcs are one
//! group already, the stone closes a loop with a gap inside it, which is a ring. The pass finds any ring that has no gap.

use alloc::{vec, vec::Vec};
use core::array::from_fn;

use fearless_simd::{dispatch, prelude::*, u32x16};

use crate::bulk::Dice;
use crate::games::{Colour, Outcome, Playout, Win};
use crate::prelude::*;

/// A point's stamp is its turn, plus this if it is White's. Stamps are of one colour just if they differ by under [`NEAR`].
const WHITE: u32 = 1 << 29;
const NEAR: u32 = WHITE / 2;
/// The stamp of a point that is off the board.
const NEVER: u32 = 2 * WHITE + NEAR - 1;

/// The first of the marks for corners. Those below it are for sides.
const CORNER: u16 = 1 << 6;

const LANES: usize = 16;

/// So many turns are linked at a time, before those of them that can win are looked at.
const STRETCH: usize = 64;

/// The buffers of playouts.
#[derive(Clone, Debug)]
pub(super) struct Sandbox<B: Board> {
    /// Each cell's place in a padded array, and the other way round.
    points: Vec<u32>,
    cells: Vec<Cell<B>>,
    array: Array,
}

#[derive(Clone, Debug)]
struct Array {
    stride: usize,
    /// By the sides on which a point has earlier stones of its colour, the way to each arc. A missing arc is the point.
    arcs: [[i32; 3]; 64],
    /// A mark for the side or the corner of the board that each point is on.
    rim: Vec<u16>,
    /// The point of each turn.
    order: Vec<u32>,
    stamps: Vec<u32>,
    /// Those sides, for each point.
    earlier: Vec<u32>,
    parents: Vec<u32>,
    /// At a root, the marks of its whole group.
    marks: Vec<u16>,
}

impl<B: Board> Sandbox<B> {
    pub fn new(base: usize, sides: &[CellSet<B>; 6], corners: &CellSet<B>) -> Self {
        let (board, stride) = (corners.board(), 2 * base);
        let point = |Axial { q, r }| (r + base as i32) as u32 * stride as u32 + (q + base as i32) as u32;
        let points: Vec<_> = board.cells().filter_map(|cell| Axial::of(board, cell).map(point)).collect();
        // Room for whole vectors of points, with a row on each side.
        let len = (stride * (stride - 1)).next_multiple_of(LANES) + 2 * stride;
        let (mut rim, mut cells) = (vec![0; len], vec![corners.first().expect("a hexagon has corners"); len]);
        for (cell, &point) in board.cells().zip(&points) {
            let side = sides.iter().position(|side| side.contains(cell)).map_or(0, |side| 1 << side);
            rim[point as usize] =
                corners.iter().position(|corner| corner == cell).map_or(side, |corner| CORNER << corner);
            cells[point as usize] = cell;
        }
        Self { array: Array::new(stride, rim, points.clone()), points, cells }
    }

    /// Plays to the end from a position that nobody has won.
    #[inline]
    pub fn play(&mut self, stones: &[CellSet<B>; 2], first: Colour, dice: &mut Dice) -> Playout<B> {
        let (Array { order, stamps, .. }, mut played) = (&mut self.array, 0);
        order.copy_from_slice(&self.points);
        for cell in &stones[0] | &stones[1] {
            stamps[order[cell.index()] as usize] = played as u32 + WHITE * u32::from(stones[1].contains(cell));
            order.swap(played, cell.index());
            played += 1;
        }
        let win = self.array.first_win(played, first, dice);

        let (moves, mut owned) =
            (&self.array.order[played..win.map_or(self.points.len(), |(turn, _)| turn + 1)], stones.clone());
        for (turn, &point) in (first as usize..).zip(moves) {
            owned[turn % 2].toggle(self.cells[point as usize]);
        }
        let last = if moves.len() % 2 == 1 { first } else { !first };
        Playout { outcome: win.map_or(Outcome::Draw, |(_, win)| Outcome::Win(last, win)), owned, moves: moves.len() }
    }
}

/// The ways to a point's neighbours, in order round it.
#[inline(always)]
fn around(stride: usize) -> [isize; 6] {
    let stride = stride as isize;
    [1 - stride, 1, stride, stride - 1, -1, -stride]
}

impl Array {
    fn new(stride: usize, rim: Vec<u16>, order: Vec<u32>) -> Self {
        let arcs = from_fn(|sides| {
            let mut firsts = (0..6).filter(|side| (sides & !(sides << 1 | sides >> 5)) >> side & 1 == 1);
            from_fn(|_| firsts.next().map_or(0, |side| around(stride)[side] as i32))
        });
        let (stamps, zeros) = (vec![NEVER; rim.len()], vec![0; rim.len()]);
        Self { stride, arcs, order, stamps, earlier: zeros.clone(), parents: zeros, marks: rim.clone(), rim }
    }

    /// Shuffles the turns after the `played` ones, and gives the first that wins.
    fn first_win(&mut self, played: usize, first: Colour, dice: &mut Dice) -> Option<(usize, Win)> {
        dispatch!(crate::simd_level(), simd => {
            dice.shuffle(&mut self.order[played..]);
            let (stamps, mut stamp) = (&mut self.stamps[..], played as u32 + WHITE * first as u32);
            for &point in &self.order[played..] {
                (stamps[point as usize], stamp) = (stamp, (stamp + 1) ^ WHITE);
            }
            let tight_ring = self.look_around(simd);
            let turns = tight_ring.map_or(self.order.len(), |turn| turn + 1);
            self.first_union_to_win(turns).or(tight_ring.map(|turn| (turn, Win::Ring)))
        })
    }

    /// Finds the `earlier` sides of every point, and the first turn on which one has six stones of a colour around it.
    #[inline(always)]
    fn look_around<S: Simd>(&mut self, simd: S) -> Option<usize> {
        let (stride, zero, mut first) = (self.stride, u32x16::splat(simd, 0), u32x16::splat(simd, NEVER % WHITE));
        for point in (stride..self.stamps.len() - stride).step_by(LANES) {
            let near = &self.stamps[point - stride..][..2 * stride + LANES];
            let own = u32x16::from_slice(simd, &near[stride..][..LANES]);
            let (mut sides, mut least, mut last) = (zero, !zero, zero);
            for (side, way) in around(stride).into_iter().enumerate() {
                let stamps = u32x16::from_slice(simd, &near[stride.wrapping_add_signed(way)..][..LANES]);
                sides |= (own - stamps).simd_lt(NEAR).select(zero + (1 << side), zero);
                (least, last) = (least.min(stamps), last.max(stamps));
            }
            sides.store_slice(&mut self.earlier[point..][..LANES]);
            first = (last - least).simd_lt(NEAR).select(first.min(last & (WHITE - 1)), first);
        }
        first.to_array().into_iter().min().filter(|&turn| turn < NEVER % WHITE).map(|turn| turn as usize)
    }

    /// The first of so many turns to give a group a fork, a bridge or a loop.
    #[inline(always)]
    fn first_union_to_win(&mut self, turns: usize) -> Option<(usize, Win)> {
        let len = self.rim.len();
        let (rim, earlier) = (&self.rim[..], &self.earlier[..len]);
        let (parents, marks) = (&mut self.parents[..len], &mut self.marks[..len]);
        marks.fill(0);
        let mut telling = [0; STRETCH];
        for stretch in self.order[..turns].chunks(STRETCH) {
            let mut count = 0;
            for &point in stretch {
                let (at, [first, second, _]) = (point as usize, self.arcs[earlier[point as usize] as usize % 64]);
                parents[at] = point;
                parents[at] = parents[at.wrapping_add_signed(first as isize)];
                telling[count % STRETCH] = point;
                count += usize::from(second | i32::from(rim[at]) != 0);
            }
            for &point in &telling[..count] {
                let (at, [_, second, third]) = (point as usize, self.arcs[earlier[point as usize] as usize % 64]);
                let mut root = find(parents, at);
                let (mut group, mut is_ring) = (rim[at] | marks[root], false);
                // A missing arc changes nothing. That spares a branch, but for a third arc.
                for (arc, way) in [second, third].into_iter().enumerate() {
                    if arc == 0 || way != 0 {
                        let other = find(parents, at.wrapping_add_signed(way as isize));
                        is_ring |= (other == root) & (way != 0);
                        (parents[root], root, group) = (other as u32, other, group | marks[other]);
                    }
                }
                marks[root] = group;
                if let Some(win) = win_of(group, is_ring) {
                    return Some(((self.stamps[at] % WHITE) as usize, win));
                }
            }
        }
        None
    }
}

#[inline(always)]
fn win_of(marks: u16, is_ring: bool) -> Option<Win> {
    if (marks % CORNER).count_ones() >= 3 {
        Some(Win::Fork)
    } else if (marks / CORNER).count_ones() >= 2 {
        Some(Win::Bridge)
    } else {
        is_ring.then_some(Win::Ring)
    }
}

/// The root of a stone's group. The path to it is shortened on the way.
#[inline(always)]
fn find(parents: &mut [u32], mut point: usize) -> usize {
    loop {
        // Three steps at a time nearly always arrive, which the branch predictor learns.
        let far = (0..3).fold(point, |point, _| parents[point] as usize);
        parents[point] = far as u32;
        if parents[far] as usize == far {
            return far;
        }
        point = far;
    }
}
