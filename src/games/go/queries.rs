//! What a position of Go says about its groups, its score and its random continuations.

use core::cmp::Ordering;
use core::ops::Range;

use rand_core::Rng;

use super::chains::Chains;
use super::light::Turn;
use super::position::cell_at;
use super::rows::Bits;
use super::{Go, GoRules, lanes};
use crate::bulk::Dice;
use crate::games::{Colour, Game, Outcome, Playout, Win};
use crate::prelude::*;

impl<B: Board> Go<B> {
    /// The options.
    pub fn rules(&self) -> GoRules {
        self.rules
    }

    /// The point that ko bars to the player to move. The other player may fill it.
    #[inline]
    pub fn ko(&self) -> Option<Cell<B>> {
        self.status.ko
    }

    /// How many passes in a row have just been made. Two end the game.
    #[inline]
    pub fn passes(&self) -> usize {
        self.status.passes
    }

    /// How many of the other player's stones have been taken off.
    #[inline]
    pub fn captures(&self, colour: Colour) -> usize {
        self.status.captures[colour as usize]
    }

    /// The [`Zobrist`](crate::search::Zobrist) hash of the stones alone, with Black's in state 0 and White's in state 1.
    #[inline]
    pub fn stones_hash(&self) -> u64 {
        self.status.hash
    }

    /// A hash for a transposition table: of the stones, whose turn it is, the ko and the passes.
    #[inline]
    pub fn hash(&self) -> u64 {
        let ko = self.status.ko.map_or(0, |cell| cell.index() as u32 + 1);
        self.status.hash ^ self.keys.spare(ko << 3 | (self.status.passes as u32) << 1 | self.status.to_move as u32)
    }

    /// The stones that are joined to the one on a point, itself included. An empty point has none.
    #[inline]
    pub fn group(&self, cell: Cell<B>) -> CellSet<B> {
        Set::from_ids(self.board(), [cell]).flood(&self.stones[usize::from(self.stones[1].contains(cell))])
    }

    /// The empty points beside that group.
    #[inline]
    pub fn liberties(&self, cell: Cell<B>) -> CellSet<B> {
        self.group(cell).neighbours() & self.empty_cells()
    }

    /// The empty points whose neighbours are all a player's, with at most one enemy on a diagonal, or none on the rim.
    pub fn eyes(&self, colour: Colour) -> CellSet<B> {
        let enclosed = self.empty_cells() - (!self.stones(colour)).neighbours();
        let is_eye = |cell: &Cell<B>| self.chains.eye_of(self.chains.point(cell.index()), colour as u32).is_some();
        Set::from_ids(self.board(), enclosed.iter_unordered().filter(is_eye))
    }

    /// A player's stones, and the empty points from which only those can be reached. No stones count as dead.
    pub fn area(&self, colour: Colour) -> CellSet<B> {
        self.ending(self.stones.clone(), 0).owned[colour as usize].clone()
    }

    /// Black's area less White's, less the komi.
    pub fn score(&self) -> f64 {
        self.ending(self.stones.clone(), 0).score() as f64 - self.rules.komi
    }

    /// [`Game::playout`], which shows `moved` each move in turn, with `None` for a pass.
    #[inline]
    pub fn playout_with(
        &mut self,
        rng: &mut (impl Rng + ?Sized),
        mut moved: impl FnMut(Option<Cell<B>>),
    ) -> Playout<B> {
        let (turn, board, width) = (self.turn(), self.stones[0].board(), self.size[0]);
        let moves =
            self.light.play(&self.chains, turn, rng, |point| moved((point != 0).then(|| cell_at(board, width, point))));
        self.ending(self.stones_of(&self.light.chains), moves)
    }

    pub(super) fn play_batch(&self, seed: u64, range: Range<u64>, mut visit: impl FnMut(u64, &Playout<B>)) {
        let (board, turn) = (self.board(), self.turn());
        let Some(play) = lanes::kernel(self.size).filter(|_| !self.is_over()) else {
            let mut light = self.light.clone();
            return range.for_each(|number| {
                let moves = light.play(&self.chains, turn, &mut Dice::new(seed, number), |_| {});
                visit(number, &self.ending(self.stones_of(&light.chains), moves));
            });
        };
        let bits = |cells: &CellSet<B>| {
            let words = cells.as_words().expect("a board of Go is a box");
            core::array::from_fn(|word| words.get(word).copied().unwrap_or(0))
        };
        let set = |bits: Bits| CellSet::from_words(board, &bits).expect("stones are on the board");
        let ko = bits(&Set::from_ids(board, self.status.ko));
        let start = lanes::Start {
            width: self.size[0],
            board: bits(&Set::full(board)),
            stones: self.stones.each_ref().map(bits),
            ko,
            turn,
        };
        play(crate::simd_level(), &start, seed, range, &mut |number, stones, moves| {
            visit(number, &self.ending(stones.map(set), moves));
        });
    }

    fn turn(&self) -> Turn {
        let ko = self.status.ko.map_or(0, |cell| self.chains.point(cell.index()));
        Turn {
            colour: self.status.to_move as u32,
            ko,
            passes: self.status.passes,
            cap: 5 * self.size[0] * self.size[1],
        }
    }

    #[inline]
    fn stones_of(&self, chains: &Chains) -> [CellSet<B>; 2] {
        let mut words =
            [0, 1].map(|_| smallvec::SmallVec::<[u64; 10]>::from_elem(0, self.board().cells().len().div_ceil(64)));
        let [black, white] = &mut words;
        chains.write_stones(self.size[1], black, white);
        words.map(|words| CellSet::from_words(self.board(), &words).expect("stones are on the board"))
    }

    /// Scores a final position.
    #[inline]
    pub(super) fn ending(&self, [black, white]: [CellSet<B>; 2], moves: usize) -> Playout<B> {
        let empty = !(&black | &white);
        let [to_black, to_white] = [&black, &white].map(|stones| stones.neighbours().flood(&empty));
        let owned = [black | (&to_black - &to_white), white | (to_white - to_black)];
        let mut ending = Playout { outcome: Outcome::Draw, owned, moves };
        match (ending.score() as f64).partial_cmp(&self.rules.komi) {
            Some(Ordering::Greater) => ending.outcome = Outcome::Win(Colour::Black, Win::Area),
            Some(Ordering::Less) => ending.outcome = Outcome::Win(Colour::White, Win::Area),
            _ => {}
        }
        ending
    }
}
