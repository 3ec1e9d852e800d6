//! A game of Go, and the moves that change it.

use alloc::sync::Arc;
use core::ops::Range;

use rand_core::Rng;

use super::chains::Chains;
use super::history::{History, Record, Status};
use super::light::Light;
use crate::board::Misfit;
use crate::games::{Colour, Game, IllegalMove, Outcome, Playout, game::check_shape};
use crate::lattice::Shape;
use crate::prelude::*;
use crate::search::Zobrist;

/// The options of Go. The default is simple ko, no suicide, and a komi of 7.5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GoRules {
    /// No move may bring back any earlier arrangement of the stones, whoever was to move then.
    pub superko: bool,
    /// A move may leave its own group with no liberty, and that group is then taken off.
    pub suicide: bool,
    /// What is added to White's area.
    pub komi: f64,
}

impl Default for GoRules {
    fn default() -> Self {
        Self { superko: false, suicide: false, komi: 7.5 }
    }
}

/// A game of Go, which ends at two passes in a row and is scored by area. Most of its methods are those of [`Game`].
///
/// ```
/// use bitlattice::games::{Colour::{Black, White}, Game, Go, GoRules, IllegalMove};
/// use bitlattice::prelude::*;
///
/// let (mut go, gtp) = (Go::new(Square::<9>, GoRules::default())?, Notation::Gtp.on(&Square::<9>)?);
/// for (colour, point) in [(Black, "A2"), (White, "A1"), (Black, "B1")] {
///     go.play(colour, gtp.cell(point)?)?;
/// }
/// assert_eq!(go.captures(Black), 1);
/// assert_eq!(go.play(White, gtp.cell("A1")?), Err(IllegalMove::Suicide));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Playouts
///
/// Each move is uniform over the legal ones that do not fill one of the mover's [eyes](Self::eyes), and is a pass if
/// there are none. A playout ends at two passes, or after five moves for each point of the board. It keeps simple ko and
/// no suicide, whatever the game's options. Batches on boards of up to 15 by 14 run side by side in vector lanes.
#[derive(Debug)]
pub struct Go<B: Board> {
    pub(super) rules: GoRules,
    pub(super) size: [usize; 2],
    pub(super) stones: [CellSet<B>; 2],
    pub(super) status: Status<B>,
    pub(super) chains: Chains,
    pub(super) keys: Arc<Zobrist<B>>,
    pub(super) light: Light,
    history: History<B>,
}

impl<B: Board> Go<B> {
    /// An empty board, with Black to move.
    ///
    /// # Errors
    /// If the board is not `square:WxH`.
    pub fn new(board: B, rules: GoRules) -> Result<Self, Misfit> {
        let size @ [width, height] = check_shape(&board, ["Go", "square:WxH"], Shape::square)?;
        let chains = Chains::new(width, height);
        Ok(Self {
            stones: Colour::ALL.map(|_| Set::empty(&board)),
            status: Status { to_move: Colour::Black, ko: None, passes: 0, hash: 0, captures: [0; 2] },
            keys: Arc::new(Zobrist::new(&board, 2)),
            light: Light::new(&chains, width * height),
            history: History::new(rules.superko),
            rules,
            size,
            chains,
        })
    }

    /// Starts a new game from some stones, such as a handicap or a problem.
    ///
    /// # Errors
    /// [`IllegalMove::Occupied`] if a point has both colours, and [`IllegalMove::Suicide`] if a group has no liberty.
    pub fn set_up(&mut self, black: &CellSet<B>, white: &CellSet<B>, to_move: Colour) -> Result<(), IllegalMove> {
        if !black.is_disjoint(white) {
            return Err(IllegalMove::Occupied);
        }
        let breathing = (!(black | white)).neighbours();
        if [black, white].into_iter().any(|stones| breathing.flood(stones) != *stones) {
            return Err(IllegalMove::Suicide);
        }
        let hash = self.keys.hash([black, white]);
        (self.chains, self.history) = (Chains::new(self.size[0], self.size[1]), History::new(self.rules.superko));
        self.stones = [black.clone(), white.clone()];
        self.status = Status { to_move, ko: None, passes: 0, hash, captures: [0; 2] };
        for (colour, stones) in (0..).zip(&self.stones) {
            stones.iter().for_each(|cell| _ = self.chains.place(self.chains.point(cell.index()), colour, |_| {}));
        }
        Ok(())
    }

    /// Changes the komi.
    pub fn set_komi(&mut self, komi: f64) {
        self.rules.komi = komi;
    }

    /// Passes, which lifts any ko.
    ///
    /// # Errors
    /// If the game is over.
    pub fn pass(&mut self, colour: Colour) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.history.push(Record {
            colour,
            cell: None,
            removed: (colour, self.history.removed.len()),
            merges: 0,
            before: self.status,
        });
        self.status = Status { to_move: !colour, ko: None, passes: self.status.passes + 1, ..self.status };
        Ok(())
    }

    /// Lets a game that two passes have ended go on. A ko that they lifted stays lifted.
    pub fn resume(&mut self) {
        self.status.passes %= 2;
    }

    /// Whether a move is legal, and if not, why.
    ///
    /// # Errors
    /// As [`Game::play`].
    #[inline]
    pub fn check(&self, colour: Colour, cell: Cell<B>) -> Result<(), IllegalMove> {
        let point = self.chains.point(cell.index());
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if self.stones[0].contains(cell) | self.stones[1].contains(cell) {
            Err(IllegalMove::Occupied)
        } else if !self.rules.suicide && self.chains.is_suicide(point, colour as u32) {
            Err(IllegalMove::Suicide)
        } else if self.status.ko == Some(cell) && self.status.to_move == colour {
            Err(IllegalMove::Ko)
        } else if self.rules.superko && self.repeats(colour, cell, point) {
            Err(IllegalMove::Superko)
        } else {
            Ok(())
        }
    }

    fn repeats(&self, colour: Colour, cell: Cell<B>, point: u32) -> bool {
        let is_suicide = self.chains.is_suicide(point, colour as u32);
        let (victim, around) = (if is_suicide { colour } else { !colour }, self.chains.around(point));
        let is_taken = |&i: &usize| around[i].0 == victim as u32 && around[i].2 && !around[..i].contains(&around[i]);
        let taken =
            || (0..4).filter(is_taken).flat_map(|i| self.chains.stones(around[i].1)).map(|stone| self.cell(stone));
        // A lone stone that takes itself off leaves the position as it is.
        if is_suicide && taken().next().is_none() {
            return true;
        }
        let changes = || taken().map(|cell| (victim, cell)).chain((!is_suicide).then_some((colour, cell)));
        let hash = changes().fold(self.status.hash, |hash, (colour, cell)| hash ^ self.keys.key(cell, colour as u16));
        self.history.has_had(hash, &self.stones, || {
            let mut stones = self.stones.clone();
            changes().for_each(|(colour, cell)| stones[colour as usize].toggle(cell));
            stones
        })
    }

    #[inline(always)]
    pub(super) fn is_over(&self) -> bool {
        self.status.passes >= 2
    }

    #[inline(always)]
    pub(super) fn cell(&self, point: u32) -> Cell<B> {
        cell_at(self.board(), self.size[0], point)
    }

    /// Takes off what a new stone captures, or else its own group if that has no liberty, and gives their colour.
    fn remove_dead(&mut self, point: u32, colour: Colour) -> Colour {
        let (Self { chains, history: History { removed, .. }, stones, size, .. }, mut victim) = (&mut *self, !colour);
        let (board, start) = (stones[0].board(), removed.len());
        let mut remove = |stone, was| removed.push((cell_at(board, size[0], stone), was));
        let ko = chains.capture(point, &mut remove);
        if chains[chains[point].root()].liberties == 0 {
            chains.remove(point, remove);
            victim = colour;
        }
        self.status.ko = (ko != 0).then(|| self.cell(ko));
        for &(cell, _) in &self.history.removed[start..] {
            self.stones[victim as usize].toggle(cell);
            self.status.hash ^= self.keys.key(cell, victim as u16);
            self.status.captures[!victim as usize] += 1;
        }
        victim
    }
}

#[inline(always)]
pub(super) fn cell_at<B: Board>(board: &B, width: usize, point: u32) -> Cell<B> {
    let stride = width as u32 + 1;
    board.cell((point - point / stride - stride) as usize).expect("a point that is played is on the board")
}

impl<B: Board> Clone for Go<B> {
    fn clone(&self) -> Self {
        Self {
            stones: self.stones.clone(),
            status: self.status,
            chains: self.chains.clone(),
            keys: self.keys.clone(),
            light: self.light.clone(),
            history: self.history.clone(),
            ..*self
        }
    }

    /// A game of the same size keeps its buffers.
    fn clone_from(&mut self, source: &Self) {
        if self.size != source.size {
            return *self = source.clone();
        }
        (self.rules, self.status) = (source.rules, source.status);
        self.stones.clone_from(&source.stones);
        self.chains.copy_from(&source.chains);
        self.history.copy_from(&source.history);
    }
}

impl<B: Board> Game for Go<B> {
    type Board = B;

    #[inline]
    fn stones(&self, colour: Colour) -> &CellSet<B> {
        &self.stones[colour as usize]
    }

    #[inline]
    fn to_move(&self) -> Colour {
        self.status.to_move
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| self.ending(self.stones.clone(), 0).outcome)
    }

    fn legal_moves(&self, colour: Colour) -> CellSet<B> {
        let mut legal = self.empty_cells();
        // A point with an empty neighbour needs no thought, unless a position could come back because it once had a stone.
        let mut doubtful = if self.is_over() { legal.clone() } else { &legal - legal.neighbours() };
        if self.rules.superko {
            doubtful.extend(self.history.removed.iter().map(|&(cell, _)| cell));
            doubtful &= &legal;
        }
        doubtful.iter_unordered().filter(|&cell| self.check(colour, cell).is_err()).for_each(|cell| legal.toggle(cell));
        legal
    }

    #[inline]
    fn play(&mut self, colour: Colour, cell: Cell<B>) -> Result<(), IllegalMove> {
        self.check(colour, cell)?;
        let (point, start, before) = (self.chains.point(cell.index()), self.history.removed.len(), self.status);
        self.stones[colour as usize].toggle(cell);
        self.status = Status {
            to_move: !colour,
            ko: None,
            passes: 0,
            hash: before.hash ^ self.keys.key(cell, colour as u16),
            ..before
        };
        let mut merges = 0;
        let may_capture = self.chains.borrowed().place(point, colour as u32, |root| {
            self.history.merged.push(root);
            merges += 1;
        });
        let victim = if may_capture { self.remove_dead(point, colour) } else { colour };
        self.history.push(Record { colour, cell: Some(cell), removed: (victim, start), merges, before });
        Ok(())
    }

    #[inline]
    fn undo(&mut self) -> bool {
        let Some(Record { colour, cell, removed: (victim, start), merges, before }) = self.history.pop() else {
            return false;
        };
        let (mut chains, History { removed, merged, .. }) = (self.chains.borrowed(), &mut self.history);
        for &(stone, was) in removed[start..].iter().rev() {
            chains.restore(chains.point(stone.index()), was);
            self.stones[victim as usize].toggle(stone);
        }
        removed.truncate(start);
        (0..merges).filter_map(|_| merged.pop()).for_each(|root| chains.split(root));
        if let Some(cell) = cell {
            chains.lift(chains.point(cell.index()));
            self.stones[colour as usize].toggle(cell);
        }
        self.status = before;
        true
    }

    #[inline]
    fn playout(&mut self, rng: &mut (impl Rng + ?Sized)) -> Playout<B> {
        self.playout_with(rng, |_| {})
    }

    fn for_each_playout(&self, seed: u64, range: Range<u64>, visit: impl FnMut(u64, &Playout<B>)) {
        self.play_batch(seed, range, visit);
    }
}
