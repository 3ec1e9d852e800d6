//! What the games of black and white stones have in common.

use core::ops::{Not, Range};

use rand_core::Rng;
#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::playout::Counter;
use super::{Playout, Tally};
use crate::board::Misfit;
use crate::lattice::{Coord, Shape, ShapeError};
use crate::prelude::*;

/// A player. `!colour` is the other, and `colour as usize` indexes a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// The one who moves first.
    Black,
    /// The other.
    White,
}

impl Colour {
    /// Black, and then White.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];
}

impl Not for Colour {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Who won, and how.
    Win(Colour, Win),
    /// Go's score is level, or Havannah's board is full.
    Draw,
}

impl Outcome {
    /// Who won, if anyone did.
    #[inline]
    #[must_use]
    pub fn winner(self) -> Option<Colour> {
        if let Self::Win(colour, _) = self { Some(colour) } else { None }
    }
}

/// The reason for a win. If one move of Havannah gives several, it is the first of them here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Win {
    /// Go: more area, after komi.
    Area,
    /// Hex: a group joins the player's two sides. Y: it joins all three.
    Sides,
    /// Havannah: a group joins three sides, to which the corners do not belong.
    Fork,
    /// Havannah: a group joins two corners.
    Bridge,
    /// Havannah: a group encloses a cell, whoever holds that.
    Ring,
}

/// The rule that a move breaks. The position is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The address names no cell.
    #[error("off the board")]
    OffBoard,
    /// There is a stone there.
    #[error("occupied: there is a stone there")]
    Occupied,
    /// Go: a group would have no liberty.
    #[error("suicide: a group would have no liberty")]
    Suicide,
    /// Go: it would take back the stone that has just captured.
    #[error("ko: the stone that has just captured cannot be taken back at once")]
    Ko,
    /// Go: the position has occurred before.
    #[error("superko: the position has occurred before")]
    Superko,
    /// The game has ended.
    #[error("game over")]
    GameOver,
    /// Only the second move can swap, and pieces only in Hex with equal sides.
    #[error("swap: only the second move can swap, and pieces only in Hex with equal sides")]
    Swap,
}

/// Checks that a board has the shape that `shape` makes of one more than its greatest coordinates, and gives those.
pub(super) fn check_shape<B: Board>(
    board: &B,
    [system, needs]: [&'static str; 2],
    shape: impl FnOnce(u32, u32) -> Result<Shape, ShapeError>,
) -> Result<[usize; 2], Misfit> {
    let cells = board.cells().map(|cell| Into::<Coord>::into(board.coord(cell)));
    let (q, r) = cells.clone().map(Coord::pair).fold((0, 0), |most, (q, r)| (q.max(most.0), r.max(most.1)));
    let fits = !board.is_torus() && shape(q as u32 + 1, r as u32 + 1).is_ok_and(|shape| shape.cells().eq(cells));
    fits.then_some([q as usize + 1, r as usize + 1]).ok_or_else(|| Misfit { system, board: board.spec().into(), needs })
}

/// A game of black and white stones, as tree search uses it.
///
/// ```
/// use bitlattice::games::{Colour, Connection, Game};
/// use bitlattice::prelude::*;
///
/// let mut hex = Connection::hex(Rhombus::<11>)?;
/// hex.play(Colour::Black, Rhombus.cell(60)?)?;
///
/// let tally = hex.tally(7, 0..10_000);
/// assert!(tally.wins(Colour::Black) > tally.wins(Colour::White));
/// assert!(hex.undo() && hex.to_move() == Colour::Black);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// A game's methods panic if they are given a cell or a set of a `DynBoard` of another shape.
pub trait Game: Clone + Send + Sync {
    /// The type of its board.
    type Board: Board;

    /// A player's stones.
    fn stones(&self, colour: Colour) -> &CellSet<Self::Board>;

    /// Whose turn it is: not the player who moved last.
    fn to_move(&self) -> Colour;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Where [`Self::play`] accepts a player's stone.
    fn legal_moves(&self, colour: Colour) -> CellSet<Self::Board>;

    /// Places a stone. Either player may move at any time.
    ///
    /// # Errors
    /// If the move is not one of [`Self::legal_moves`].
    fn play(&mut self, colour: Colour, cell: Cell<Self::Board>) -> Result<(), IllegalMove>;

    /// Takes back the last move, pass or swap, and says whether there was one.
    fn undo(&mut self) -> bool;

    /// Plays uniformly random moves to the end, on a copy that the game keeps for the purpose. The position does not
    /// change. It allocates nothing, unless the board is a `DynBoard` so large that its sets do.
    fn playout(&mut self, rng: &mut (impl Rng + ?Sized)) -> Playout<Self::Board>;

    /// Lends `visit` the playouts with these numbers, each with its number, in no stated order.
    ///
    /// They have the law of [`Self::playout`], and run side by side in vector lanes where that is faster. Playout `i`
    /// depends on the position and the seed alone: not on the range, the CPU or the thread count.
    fn for_each_playout(&self, seed: u64, range: Range<u64>, visit: impl FnMut(u64, &Playout<Self::Board>));

    /// The board.
    #[inline]
    fn board(&self) -> &Self::Board {
        self.stones(Colour::Black).board()
    }

    /// The cells with no stone.
    #[inline]
    fn empty_cells(&self) -> CellSet<Self::Board> {
        !(self.stones(Colour::Black) | self.stones(Colour::White))
    }

    /// [`Self::play`] at an index or a coordinate.
    ///
    /// # Errors
    /// As that, or if it is off the board.
    #[inline]
    fn play_at(&mut self, colour: Colour, address: impl Address<crate::board::Cells>) -> Result<(), IllegalMove> {
        self.play(colour, address.locate(self.board()).ok_or(IllegalMove::OffBoard)?)
    }

    /// The totals of [`Self::for_each_playout`], on this thread.
    fn tally(&self, seed: u64, range: Range<u64>) -> Tally<Self::Board> {
        let mut counter = Counter::new(self.board());
        self.for_each_playout(seed, range, |_, playout| counter.add(playout));
        counter.finish()
    }

    /// The same totals, on all cores.
    #[cfg(feature = "rayon")]
    fn par_tally(&self, seed: u64, range: Range<u64>) -> Tally<Self::Board> {
        // A few pieces for each thread. Long ones are cut between blocks, so that no block is drawn twice.
        let len = (range.end.saturating_sub(range.start) / (8 * rayon::current_num_threads() as u64)).max(64);
        let len = len.next_power_of_two().min(1 << 16);
        let piece = |n: u64| (n * len).max(range.start)..(n * len).saturating_add(len).min(range.end);
        let pieces = (range.start / len..range.end.div_ceil(len)).into_par_iter();
        pieces.map(|n| self.tally(seed, piece(n))).reduce(|| self.tally(seed, 0..0), |a, b| a + &b)
    }
}
