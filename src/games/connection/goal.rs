//! What each game asks of a group.

use alloc::vec::Vec;

use crate::games::{Colour, Win};
use crate::lattice::BoardSide::{Bottom, Left, LowerLeft, LowerRight, Right, Top, UpperLeft, UpperRight};
use crate::prelude::*;

#[derive(Debug)]
pub(super) enum Goal<B: Board> {
    /// The sides that each colour must join.
    Sides([Vec<CellSet<B>>; 2]),
    Havannah {
        /// Without their corners.
        sides: [CellSet<B>; 6],
        corners: CellSet<B>,
    },
}

impl<B: Board> Goal<B> {
    pub fn hex(board: &B) -> Self {
        Self::Sides([[Top, Bottom], [Left, Right]].map(|sides| sides.map(|side| board.side(side)).into()))
    }

    pub fn y(board: &B) -> Self {
        Self::Sides(Colour::ALL.map(|_| [Left, Right, Top].map(|side| board.side(side)).into()))
    }

    pub fn havannah(board: &B) -> Self {
        let sides = [Top, UpperRight, LowerRight, Bottom, LowerLeft, UpperLeft].map(|side| board.side(side));
        let corners = (0..6).fold(Set::empty(board), |corners, i| corners | (&sides[i] & &sides[(i + 1) % 6]));
        Self::Havannah { sides: sides.map(|side| side - &corners), corners }
    }

    /// Why a group wins, if it does.
    #[inline]
    pub fn met_by(&self, colour: Colour, group: &CellSet<B>) -> Option<Win> {
        let touches = |side: &&CellSet<B>| !group.is_disjoint(side);
        match self {
            Self::Sides(sides) => sides[colour as usize].iter().all(|side| touches(&side)).then_some(Win::Sides),
            Self::Havannah { sides, .. } if sides.iter().filter(touches).count() >= 3 => Some(Win::Fork),
            Self::Havannah { corners, .. } if (group & corners).len() >= 2 => Some(Win::Bridge),
            Self::Havannah { .. } => (group.len() >= 6 && has_ring(group)).then_some(Win::Ring),
        }
    }
}

/// Whether some stones win a full board of Y, by Schensted's reduction: giving each triangle of three cells to whoever has
/// most of it makes a board that is one smaller, and has the same winner.
#[inline]
pub(super) fn wins_y<B: Board>(stones: &CellSet<B>) -> bool {
    let (board, mut own) = (stones.board(), stones.clone());
    let is_larger_than = |side: &usize| board.cells().len() > side * (side + 1) / 2;
    for _ in (20..).take_while(is_larger_than) {
        own = majorities(&own);
    }
    // Written out, each reduction leaves out the words that can no longer affect the first cell.
    seq_macro::seq!(SIDE in 1..20 {
        if is_larger_than(&SIDE) {
            own = majorities(&own);
        }
    });
    board.cell(0).is_ok_and(|first| own.contains(first))
}

#[inline(always)]
fn majorities<B: Board>(own: &CellSet<B>) -> CellSet<B> {
    let (right, below) = (own.shift(HexSide::W), own.shift(HexSide::NW));
    (&right | &below) & own | right & below
}

/// A ring either cuts some other cell off from the rim, or is full of its own stones.
fn has_ring<B: Board>(group: &CellSet<B>) -> bool {
    let rest = !group;
    !full_rings(group).is_empty() || group.board().rim().flood(&rest) != rest
}

/// The stones that have six of their own around them.
#[inline]
fn full_rings<B: Board>(stones: &CellSet<B>) -> CellSet<B> {
    stones.shrink() - stones.board().rim()
}
