//! A game of Hex, Y or Havannah, and the moves that change it.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::ops::Range;

use rand_core::Rng;

use super::goal::{Goal, wins_y};
use super::havannah::Sandbox;
use crate::board::Misfit;
use crate::bulk::{Batch, Dice};
use crate::games::{Colour, Game, IllegalMove, Outcome, Playout, Win, game::check_shape};
use crate::lattice::Shape;
use crate::prelude::*;

/// A game of Hex, Y or Havannah, which ends on the move that wins it. Most of its methods are those of [`Game`].
///
/// ```
/// use bitlattice::games::{Colour::Black, Connection, Game, Outcome, Win};
/// use bitlattice::prelude::*;
///
/// let mut y = Connection::y(Triangle::<3>)?;
/// for index in [1, 3, 4] {
///     y.play_at(Black, index)?;
/// }
/// assert_eq!(y.outcome(), Some(Outcome::Win(Black, Win::Sides)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Playouts
///
/// The players take turns on uniformly chosen empty cells. In Hex and Y just one player wins a full board, and it is the
/// one who won first, so a playout deals each player their exact number of the empty cells at once. Their batches on up
/// to 4,096 cells run 512 at a time. A playout of Havannah stops at its win.
#[derive(Clone, Debug)]
pub struct Connection<B: Board> {
    goal: Arc<Goal<B>>,
    can_swap_pieces: bool,
    stones: [CellSet<B>; 2],
    to_move: Colour,
    outcome: Option<Outcome>,
    /// Each move, with whose turn it was.
    history: Vec<(Move<B>, Colour)>,
    /// Havannah's.
    sandbox: Option<Box<Sandbox<B>>>,
}

#[derive(Clone, Debug)]
enum Move<B: Board> {
    Stone(Colour, Cell<B>),
    SwapSides,
    SwapPieces,
}

impl<B: Board> Connection<B> {
    /// An empty board of Hex. Black joins the top to the bottom, and White the left to the right.
    ///
    /// # Errors
    /// If the board is not `rhombus:WxH`.
    pub fn hex(board: B) -> Result<Self, Misfit> {
        let [width, height] = check_shape(&board, ["Hex", "rhombus:WxH"], Shape::rhombus)?;
        Ok(Self { can_swap_pieces: width == height, ..Self::new(&board, Goal::hex(&board)) })
    }

    /// An empty board of Y. A corner is on both of its sides.
    ///
    /// # Errors
    /// If the board is not `triangle:N`.
    pub fn y(board: B) -> Result<Self, Misfit> {
        check_shape(&board, ["Y", "triangle:N"], |side, _| Shape::triangle(side))?;
        Ok(Self::new(&board, Goal::y(&board)))
    }

    /// An empty board of Havannah, whose base size is one more than the hexagon's radius.
    ///
    /// # Errors
    /// If the board is not `hexagon:R`.
    pub fn havannah(board: B) -> Result<Self, Misfit> {
        let [base, _] = check_shape(&board, ["Havannah", "hexagon:R"], |base, _| Shape::hexagon(base - 1))?;
        let mut game = Self::new(&board, Goal::havannah(&board));
        if let Goal::Havannah { sides, corners } = &*game.goal {
            game.sandbox = Some(Box::new(Sandbox::new(base, sides, corners)));
        }
        Ok(game)
    }

    fn new(board: &B, goal: Goal<B>) -> Self {
        let (goal, stones) = (Arc::new(goal), Colour::ALL.map(|_| Set::empty(board)));
        Self {
            goal,
            can_swap_pieces: false,
            stones,
            to_move: Colour::Black,
            outcome: None,
            history: Vec::new(),
            sandbox: None,
        }
    }

    /// As the second move, the players exchange colours. The stone stays, and so does the colour to move.
    ///
    /// # Errors
    /// If it is not the second move, or the game is over.
    pub fn swap_sides(&mut self) -> Result<(), IllegalMove> {
        self.swap(Move::SwapSides)
    }

    /// As the second move of Hex, the stone is mirrored in the long diagonal and changes colour. The first player is
    /// then to move again.
    ///
    /// # Errors
    /// If it is not the second move, the game is over, or it is not Hex on a board with equal sides.
    pub fn swap_pieces(&mut self) -> Result<(), IllegalMove> {
        if !self.can_swap_pieces {
            return Err(IllegalMove::Swap);
        }
        self.swap(Move::SwapPieces)?;
        self.mirror();
        self.to_move = !self.to_move;
        Ok(())
    }

    /// Whether [`Self::swap_sides`] was played, so that the first player now has the other colour.
    pub fn sides_swapped(&self) -> bool {
        matches!(self.history.get(1), Some((Move::SwapSides, _)))
    }

    fn swap(&mut self, swap: Move<B>) -> Result<(), IllegalMove> {
        match (self.outcome, self.history.len()) {
            (Some(_), _) => return Err(IllegalMove::GameOver),
            (None, 1) => self.history.push((swap, self.to_move)),
            _ => return Err(IllegalMove::Swap),
        }
        Ok(())
    }

    fn mirror(&mut self) {
        let board = self.board();
        let image = |cell| Axial::of(board, cell).and_then(|Axial { q, r }| board.cell(Axial::new(r, q)).ok());
        self.stones = [1, 0].map(|colour| Set::from_ids(board, self.stones[colour].iter().filter_map(image)));
    }

    /// The empty cells, their number, and how many of them Black will get.
    #[inline]
    fn to_fill(&self) -> (CellSet<B>, usize, usize) {
        // Only the second move can be anything but a stone.
        let swaps = usize::from(matches!(self.history.get(1), Some((Move::SwapSides | Move::SwapPieces, _))));
        let moves = self.board().cells().len() + swaps - self.history.len();
        (self.empty_cells(), moves, (moves + usize::from(self.to_move == Colour::Black)) / 2)
    }

    /// The playout of a game that is over.
    fn ended(&self) -> Option<Playout<B>> {
        self.outcome.map(|outcome| Playout { outcome, owned: self.stones.clone(), moves: 0 })
    }
}

#[inline]
fn filled<B: Board>(black: CellSet<B>, black_wins: bool, moves: usize) -> Playout<B> {
    let white = !&black;
    Playout { outcome: Outcome::Win(Colour::ALL[usize::from(!black_wins)], Win::Sides), owned: [black, white], moves }
}

#[inline]
fn fill<B: Board>(game: &Connection<B>, sides: &[CellSet<B>], rng: &mut (impl Rng + ?Sized)) -> Playout<B> {
    let (empty, moves, count) = game.to_fill();
    let black = empty.sample(count, rng) | &game.stones[0];
    let wins = match sides {
        // Only on a board that is known at compile time are so many small steps faster than two searches.
        [_, _, _] if size_of::<B>() == 0 => wins_y(&black),
        [first, second, third] => first.flood(&black).joins(second, third),
        _ => black.joins(&sides[0], &sides[1]),
    };
    filled(black, wins, moves)
}

impl<B: Board> Game for Connection<B> {
    type Board = B;

    #[inline]
    fn stones(&self, colour: Colour) -> &CellSet<B> {
        &self.stones[colour as usize]
    }

    #[inline]
    fn to_move(&self) -> Colour {
        self.to_move
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    #[inline]
    fn legal_moves(&self, _: Colour) -> CellSet<B> {
        if self.outcome.is_some() { Set::empty(self.board()) } else { self.empty_cells() }
    }

    #[inline]
    fn play(&mut self, colour: Colour, cell: Cell<B>) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if self.stones(!colour).contains(cell) || !self.stones[colour as usize].insert(cell) {
            return Err(IllegalMove::Occupied);
        }
        self.history.push((Move::Stone(colour, cell), core::mem::replace(&mut self.to_move, !colour)));
        let group = Set::from_ids(self.board(), [cell]).flood(self.stones(colour));
        let win = self.goal.met_by(colour, &group).map(|win| Outcome::Win(colour, win));
        self.outcome = win.or_else(|| self.empty_cells().is_empty().then_some(Outcome::Draw));
        Ok(())
    }

    #[inline]
    fn undo(&mut self) -> bool {
        let Some((last, to_move)) = self.history.pop() else { return false };
        match last {
            Move::Stone(colour, cell) => self.stones[colour as usize].toggle(cell),
            Move::SwapPieces => self.mirror(),
            Move::SwapSides => {}
        }
        (self.to_move, self.outcome) = (to_move, None);
        true
    }

    #[inline]
    fn playout(&mut self, rng: &mut (impl Rng + ?Sized)) -> Playout<B> {
        if let Some(ended) = self.ended() {
            return ended;
        }
        if let Goal::Sides([sides, _]) = &*self.goal {
            return fill(self, sides, rng);
        }
        let sandbox = self.sandbox.as_mut().expect("Havannah has a sandbox");
        sandbox.play(&self.stones, self.to_move, &mut Dice::new(rng.next_u64(), rng.next_u64()))
    }

    fn for_each_playout(&self, seed: u64, range: Range<u64>, mut visit: impl FnMut(u64, &Playout<B>)) {
        if let Some(ended) = self.ended() {
            return range.for_each(|number| visit(number, &ended));
        }
        let Goal::Sides([sides, _]) = &*self.goal else {
            let mut sandbox = self.sandbox.clone().expect("Havannah has a sandbox");
            return range.for_each(|number| {
                visit(number, &sandbox.play(&self.stones, self.to_move, &mut Dice::new(seed, number)));
            });
        };
        let (empty, moves, count) = self.to_fill();
        let Some(mut batch) = Batch::new(&self.stones[0], &empty, count) else {
            return range.for_each(|number| visit(number, &fill(self, sides, &mut Dice::new(seed, number))));
        };
        batch.for_each(seed, range, sides, |number, black, wins| visit(number, &filled(black, wins, moves)));
    }
}
