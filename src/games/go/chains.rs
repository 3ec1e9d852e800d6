//! The stones in a padded array, with their chains and liberties kept up to date.
//!
//! A chain counts a liberty once for each of its stones beside it. That count is zero exactly when the true one is, and
//! a move changes it only for the four neighbours.

use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;
use core::ops::{Index, IndexMut};

/// What a point holds, in the low bits of its tag. Black and White are 0 and 1.
pub(super) const EMPTY: u32 = 2;
pub(super) const BORDER: u32 = 3;
const HOLDS: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    /// The root of its chain, times four, and what it holds. A point with no stone is its own root.
    tag: u32,
    /// The stones of a chain form a ring.
    pub next: u32,
    /// The rest are the chain's, at its root. An empty point counts its empty neighbours here too.
    pub liberties: u32,
    pub size: u32,
    /// The liberties that a playout has set aside, and no longer counts above: how many, and the sum of their points.
    pub aside: [u32; 2],
}

impl Point {
    #[inline(always)]
    pub fn holds(self) -> u32 {
        self.tag & HOLDS
    }

    #[inline(always)]
    pub fn root(self) -> u32 {
        self.tag >> 2
    }

    #[inline(always)]
    fn alone(point: u32, holds: u32, liberties: u32) -> Self {
        Self { tag: point << 2 | holds, next: point, liberties, size: 0, aside: [0; 2] }
    }
}

/// The points, owned or borrowed.
#[derive(Clone, Debug)]
pub(super) struct Chains<P = Vec<Point>> {
    points: P,
    /// One border point parts each row from the next.
    stride: u32,
}

impl<P: AsRef<[Point]>> Index<u32> for Chains<P> {
    type Output = Point;

    #[inline(always)]
    fn index(&self, point: u32) -> &Point {
        &self.points.as_ref()[point as usize]
    }
}

impl<P: AsRef<[Point]> + AsMut<[Point]>> IndexMut<u32> for Chains<P> {
    #[inline(always)]
    fn index_mut(&mut self, point: u32) -> &mut Point {
        &mut self.points.as_mut()[point as usize]
    }
}

impl Chains {
    /// An empty board.
    pub fn new(width: usize, height: usize) -> Self {
        let len = (width + 1) * (height + 2) + 1;
        let mut chains = Self { points: vec![Point::alone(0, BORDER, 0); len], stride: width as u32 + 1 };
        (0..len as u32).for_each(|point| chains[point] = Point::alone(point, BORDER, 1 << 8));
        for point in (0..width * height).map(|index| chains.point(index)).collect::<Vec<_>>() {
            chains.vacate(point);
        }
        chains
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.points.copy_from_slice(&other.points);
    }

    /// Sets the bit of each stone's index, in its colour's words.
    pub fn write_stones(&self, height: usize, black: &mut [u64], white: &mut [u64]) {
        let (stride, mut index) = (self.stride as usize, 0);
        for part in self.points[stride..].chunks(stride).take(height).flat_map(|row| row[1..].chunks(32)) {
            // Black's stones gather in the low half, and White's in the high.
            let both =
                part.iter().rev().fold(0_u64, |both, point| both << 1 | [1, 1 << 32, 0, 0][point.holds() as usize]);
            for (words, bits) in [(&mut *black, both & 0xffff_ffff), (&mut *white, both >> 32)] {
                let bits = u128::from(bits) << (index % 64);
                words[index / 64] |= bits as u64;
                words[(index + part.len() - 1) / 64] |= (bits >> 64) as u64;
            }
            index += part.len();
        }
    }

    /// The same points, with their address and number where the optimiser can keep them in registers.
    #[inline(always)]
    pub fn borrowed(&mut self) -> Chains<&mut [Point]> {
        Chains { points: &mut self.points, stride: self.stride }
    }
}

impl<P: AsRef<[Point]>> Chains<P> {
    /// The point of the cell with this index.
    #[inline(always)]
    pub fn point(&self, index: usize) -> u32 {
        index as u32 + index as u32 / (self.stride - 1) + self.stride + 1
    }

    #[inline(always)]
    pub fn neighbours(&self, point: u32) -> [u32; 4] {
        [point - self.stride, point - 1, point + 1, point + self.stride]
    }

    #[inline(always)]
    pub fn diagonals(&self, point: u32) -> [u32; 4] {
        [point - self.stride - 1, point - self.stride + 1, point + self.stride - 1, point + self.stride + 1]
    }

    /// The stones of the chain at a point.
    #[inline]
    pub fn stones(&self, start: u32) -> impl Iterator<Item = u32> {
        core::iter::successors(Some(start), move |&stone| Some(self[stone].next).filter(|&next| next != start))
    }

    /// For each neighbour of an empty point: what it holds, its root, and whether the point is its only liberty.
    #[inline(always)]
    pub fn around(&self, point: u32) -> [(u32, u32, bool); 4] {
        let tags @ [a, b, c, d] = self.tags(self.neighbours(point));
        each(tags, |tag| {
            let shared = u32::from(a == tag) + u32::from(b == tag) + u32::from(c == tag) + u32::from(d == tag);
            let chain = &self[tag >> 2];
            (tag & HOLDS, tag >> 2, (chain.liberties ^ shared) | chain.aside[0] == 0)
        })
    }

    /// Whether a stone on an empty point would capture nothing and have no liberty.
    #[inline(always)]
    pub fn is_suicide(&self, point: u32, colour: u32) -> bool {
        let saves = |(holds, _, last): (u32, u32, bool)| holds == colour ^ u32::from(last);
        self[point].liberties == 0 && each(self.around(point), saves) == [false; 4]
    }

    /// The colour whose eye an empty point is, if any: it has only that colour's stones beside it, and at most one enemy
    /// on its diagonals, or none on the rim. On a board of one point, that is every colour's, and this gives `either`.
    #[inline(always)]
    pub fn eye_of(&self, point: u32, either: u32) -> Option<u32> {
        // A byte for each thing that a point can hold, which counts them.
        let census = |points| {
            let [a, b, c, d] = each(self.tags(points), |tag| 1_u32 << (8 * (tag & HOLDS)));
            a + b + c + d
        };
        let (beside, diagonal) = (census(self.neighbours(point)), census(self.diagonals(point)));
        let owner = select_unpredictable(beside >> 24 == 4, either, u32::from(beside & 0xff == 0));
        let enemies = |census: u32| census >> (8 * (owner ^ 1)) & 0xff;
        let is_enclosed = enemies(beside) | beside & 0xff_0000 == 0;
        (is_enclosed & (enemies(diagonal) + u32::from(beside >> 24 > 0) < 2)).then_some(owner)
    }

    #[inline(always)]
    fn tags(&self, points: [u32; 4]) -> [u32; 4] {
        each(points, |point| self[point].tag)
    }
}

/// `map` for four items. The standard one is often left as a call.
#[inline(always)]
fn each<T: Copy, U>([a, b, c, d]: [T; 4], change: impl Fn(T) -> U) -> [U; 4] {
    [change(a), change(b), change(c), change(d)]
}

impl<P: AsRef<[Point]> + AsMut<[Point]>> Chains<P> {
    /// Puts a stone on an empty point, and captures nothing. The result says whether its own chain or an enemy's beside
    /// it may be left with no liberties counted. `merged` is told of each root that another chain takes over.
    #[inline(always)]
    pub fn place(&mut self, point: u32, colour: u32, mut merged: impl FnMut(u32)) -> bool {
        let tags = self.tags(self.neighbours(point));
        let (mut smothers, mut greatest, mut least) = (false, 0, u32::MAX);
        for tag in tags {
            self[tag >> 2].liberties -= 1;
            smothers |= self[tag >> 2].liberties | (tag & HOLDS ^ colour ^ 1) == 0;
            let is_own = tag & HOLDS == colour;
            greatest = greatest.max(select_unpredictable(is_own, tag, 0));
            least = least.min(select_unpredictable(is_own, tag, u32::MAX));
        }
        // The stone joins one chain, or starts one, with no branch. Joining several is rarer.
        let mut tag = select_unpredictable(greatest == 0, point << 2 | colour, greatest);
        let liberties = core::mem::take(&mut self[point].liberties);
        let root = &mut self[tag >> 2];
        (root.liberties, root.size) = (root.liberties + liberties, root.size + 1);
        self[point].next = core::mem::replace(&mut root.next, point);
        self[point].tag = tag;
        if least < greatest {
            tag = self.merge(least, greatest, &mut merged);
            for neighbour in self.neighbours(point) {
                let other = self[neighbour].tag;
                if (other & HOLDS == colour) & (other != tag) {
                    tag = self.merge(tag, other, &mut merged);
                }
            }
        }
        smothers | (self[tag >> 2].liberties == 0)
    }

    /// Gives the smaller of two chains the tag of the larger, which is the result. Its old root keeps its counts.
    #[inline(always)]
    fn merge(&mut self, a: u32, b: u32, merged: &mut impl FnMut(u32)) -> u32 {
        let (tag, lost) = select_unpredictable(self[a >> 2].size > self[b >> 2].size, (a, b >> 2), (b, a >> 2));
        let Point { next, liberties, size, aside, .. } = self[lost];
        self.retag(lost, size, tag);
        merged(lost);
        let root = &mut self[tag >> 2];
        (root.liberties, root.size) = (root.liberties + liberties, root.size + size);
        root.aside = [root.aside[0] + aside[0], root.aside[1].wrapping_add(aside[1])];
        self[lost].next = core::mem::replace(&mut root.next, next);
        tag
    }

    #[inline(always)]
    fn retag(&mut self, mut stone: u32, stones: u32, tag: u32) {
        for _ in 0..stones {
            self[stone].tag = tag;
            stone = self[stone].next;
        }
    }

    /// Takes the chain at a point off the board, and tells `removed` of each stone and what it was.
    #[inline(always)]
    pub fn remove(&mut self, point: u32, mut removed: impl FnMut(u32, Point)) {
        let mut stone = point;
        loop {
            let was = self[stone];
            self.vacate(stone);
            removed(stone, was);
            if was.next == point {
                break;
            }
            stone = was.next;
        }
    }

    /// Makes a point empty. If it is part of a chain, the rest must follow.
    #[inline(always)]
    fn vacate(&mut self, point: u32) {
        let (old, mut liberties) = (self[point].tag, 0);
        for neighbour in self.neighbours(point) {
            let tag = self[neighbour].tag;
            // The chain's root may be an empty point already.
            self[tag >> 2].liberties += u32::from(tag != old);
            liberties += u32::from(tag & HOLDS == EMPTY);
        }
        self[point] = Point::alone(point, EMPTY, liberties);
    }

    /// Captures the enemy chains beside a new stone that have no liberty, and gives the point that ko now bars, or 0.
    #[inline(always)]
    pub fn capture(&mut self, point: u32, mut removed: impl FnMut(u32, Point)) -> u32 {
        let (enemy, mut count, mut last) = (self[point].holds() ^ 1, 0, 0);
        let is_dead = |chains: &Self, neighbour: u32| {
            let chain = &chains[chains[neighbour].root()];
            (chain.holds() == enemy) & (chain.liberties | chain.aside[0] == 0)
        };
        let neighbours = self.neighbours(point);
        let mut dead = neighbours.iter().rev().fold(0_u32, |bits, &next| bits << 1 | u32::from(is_dead(self, next)));
        while dead != 0 {
            let neighbour = neighbours[dead.trailing_zeros() as usize % 4];
            dead &= dead - 1;
            if self[neighbour].holds() == enemy {
                self.remove(neighbour, |stone, was| {
                    (count, last) = (count + 1, stone);
                    removed(stone, was);
                });
            }
        }
        let own = &self[self[point].root()];
        select_unpredictable((count == 1) & (own.size == 1) & (own.liberties == 1) & (own.aside[0] == 0), last, 0)
    }
}

/// Each of these undoes one change exactly, if all that came after it have been undone.
impl<P: AsRef<[Point]> + AsMut<[Point]>> Chains<P> {
    /// Puts back a stone that was removed.
    #[inline(always)]
    pub fn restore(&mut self, point: u32, was: Point) {
        self[point] = was;
        for tag in self.tags(self.neighbours(point)) {
            self[tag >> 2].liberties -= u32::from(tag != was.tag);
        }
    }

    /// Gives a root that was taken over its own chain again.
    #[inline(always)]
    pub fn split(&mut self, lost: u32) {
        let Point { tag, next, liberties, size, .. } = self[lost];
        let root = &mut self[tag >> 2];
        (root.liberties, root.size) = (root.liberties - liberties, root.size - size);
        self[lost].next = core::mem::replace(&mut root.next, next);
        self.retag(lost, size, lost << 2 | tag & HOLDS);
    }

    /// Takes back a stone that was placed, once the chains that it merged have been split.
    #[inline(always)]
    pub fn lift(&mut self, point: u32) {
        let (Point { tag, next, .. }, beside) = (self[point], self.tags(self.neighbours(point)));
        let liberties = beside.iter().map(|tag| u32::from(tag & HOLDS == EMPTY)).sum();
        let root = &mut self[tag >> 2];
        (root.next, root.liberties, root.size) = (next, root.liberties - liberties, root.size - 1);
        self[point] = Point::alone(point, EMPTY, liberties);
        beside.into_iter().for_each(|tag| self[tag >> 2].liberties += 1);
    }
}
