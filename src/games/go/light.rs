//! Light playouts on one board.
//!
//! Each move is drawn from a list of the empty points, and drawn again from the rest if it may not be played, so it is
//! uniform over those that may. Late in a game most empty points are eyes that neither player can fill. Such a point is
//! *set aside* when it is first drawn, and comes back only if one of the two things that could change that happens:
//! an enemy stone lands on its diagonal, or a chain beside it loses its other liberties.

use alloc::{vec, vec::Vec};

use rand_core::Rng;

use super::chains::{Chains, EMPTY, Point};
use crate::bulk::Dice;

/// What a position has besides its stones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub colour: u32,
    /// The point that ko bars, or 0.
    pub ko: u32,
    pub passes: usize,
    /// The most moves that a playout may have.
    pub cap: usize,
}

/// The buffers of a playout.
#[derive(Clone, Debug)]
pub(super) struct Light {
    pub chains: Chains,
    /// Room for every point, and one more.
    list: Vec<u32>,
    /// For a point that is set aside, a bit for the colour that could spoil it.
    marks: Vec<u8>,
}

struct Run<'a> {
    chains: Chains<&'a mut [Point]>,
    list: &'a mut [u32],
    len: usize,
    marks: &'a mut [u8],
}

impl Light {
    pub fn new(chains: &Chains, cells: usize) -> Self {
        let marks = vec![0; chains.diagonals(chains.point(cells - 1))[3] as usize + 1];
        Self { chains: chains.clone(), list: vec![0; cells + 1], marks }
    }

    /// Plays from a position to the end, and gives the number of moves. `moved` sees each point, or 0 for a pass.
    #[inline]
    pub fn play(
        &mut self,
        start: &Chains,
        turn: Turn,
        rng: &mut (impl Rng + ?Sized),
        mut moved: impl FnMut(u32),
    ) -> usize {
        self.chains.copy_from(start);
        self.marks.fill(0);
        let points = self.marks.len() as u32;
        let mut run = Run { chains: self.chains.borrowed(), list: &mut self.list, len: 0, marks: &mut self.marks };
        for point in 0..points {
            run.list[run.len] = point;
            run.len += usize::from(start[point].holds() == EMPTY);
        }
        let (Turn { mut colour, mut ko, mut passes, cap }, mut moves) = (turn, 0);
        let mut dice = Dice::new(rng.next_u64(), rng.next_u64());
        while passes < 2 && moves < cap {
            let point = run.draw(colour, ko, &mut dice);
            (ko, passes) = if point == 0 { (0, passes + 1) } else { (run.play(point, colour), 0) };
            (colour, moves) = (colour ^ 1, moves + 1);
            moved(point);
        }
        moves
    }
}

impl Run<'_> {
    /// Takes a point that a colour may play out of the list, or gives 0.
    #[inline(always)]
    fn draw(&mut self, colour: u32, ko: u32, dice: &mut Dice) -> u32 {
        // The points before this one in the list have been turned down.
        let mut first = 0;
        while first < self.len {
            let place = first + dice.below((self.len - first) as u64) as usize;
            let point = self.list[place];
            if self.chains[point].liberties == 0 {
                let owner = self.chains.eye_of(point, colour);
                let is_suicide = self.chains.is_suicide(point, owner.map_or(colour, |owner| owner ^ 1));
                if let Some(owner) = owner.filter(|_| is_suicide) {
                    self.take(place);
                    self.count_aside(point, 1);
                    self.marks[point as usize] = 1 << (owner ^ 1);
                    continue;
                }
                if (owner == Some(colour)) | is_suicide | (point == ko) {
                    self.list.swap(first, place);
                    first += 1;
                    continue;
                }
            }
            self.take(place);
            return point;
        }
        0
    }

    /// Makes a move, and gives the point that ko bars, or 0.
    #[inline(always)]
    fn play(&mut self, point: u32, colour: u32) -> u32 {
        let mut ko = 0;
        if self.chains.place(point, colour, |_| {}) {
            let Self { chains, list, len, .. } = self;
            ko = chains.capture(point, |stone, _| (list[*len], *len) = (stone, *len + 1));
            let [up, left, right, down] = self.chains.neighbours(point);
            for stone in [up, left, right, down, point] {
                // If all of a chain's liberties are one point, it is their mean. Bringing back any other does no harm.
                let Point { liberties, aside: [count, sum], .. } = self.chains[self.chains[stone].root()];
                if (liberties == 0) & (count.wrapping_sub(1) < 4) && self.marks[(sum / count) as usize] != 0 {
                    self.bring_back(sum / count);
                }
            }
        }
        let diagonals = self.chains.diagonals(point);
        if diagonals.iter().fold(0, |marks, &diagonal| marks | self.marks[diagonal as usize]) >> colour & 1 == 1 {
            for diagonal in diagonals {
                if self.marks[diagonal as usize] >> colour & 1 == 1 {
                    self.bring_back(diagonal);
                }
            }
        }
        ko
    }

    #[inline(always)]
    fn bring_back(&mut self, point: u32) {
        self.marks[point as usize] = 0;
        self.count_aside(point, 1_u32.wrapping_neg());
        self.push(point);
    }

    /// Moves a point from its neighbours' liberties to those that they have aside, or for -1 back again.
    #[inline(always)]
    fn count_aside(&mut self, point: u32, sign: u32) {
        for neighbour in self.chains.neighbours(point) {
            let root = self.chains[neighbour].root();
            let Point { liberties, aside: [count, sum], .. } = &mut self.chains[root];
            (*liberties, *count, *sum) =
                (liberties.wrapping_sub(sign), count.wrapping_add(sign), sum.wrapping_add(sign.wrapping_mul(point)));
        }
    }

    #[inline(always)]
    fn push(&mut self, point: u32) {
        (self.list[self.len], self.len) = (point, self.len + 1);
    }

    #[inline(always)]
    fn take(&mut self, place: usize) {
        self.len -= 1;
        self.list[place] = self.list[self.len];
    }
}
