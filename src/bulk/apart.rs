//! The rule that certain labels are never adjacent.

use alloc::vec::Vec;
use core::str::FromStr;

use super::BulkError;
use crate::board::{Board, Cell, CellSet};
use crate::notation::Position;
use crate::notation::label::{EMPTY, label};

/// Pairs of labels that must not be on adjacent cells, in either order.
///
/// ```
/// use bitlattice::prelude::*;
///
/// let reds: Apart = "66,68,88".parse()?;
/// let position: Position<Square<2>> = "6./86".parse()?;
/// assert_eq!(reds.first_clash(&position).map(|cells| cells.map(Id::index)), Some([0, 2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Apart {
    /// Ascending, each with its lower label first.
    pub(super) pairs: Vec<[u8; 2]>,
}

impl Apart {
    /// The rule for these pairs. A label may be paired with itself, or with `.` for empty cells.
    ///
    /// # Errors
    /// If a character is not a label.
    pub fn new(pairs: impl IntoIterator<Item = (char, char)>) -> Result<Self, BulkError> {
        let ordered = |(a, b)| Ok([label(a)?.min(label(b)?), label(a)?.max(label(b)?)]);
        let mut pairs = pairs.into_iter().map(ordered).collect::<Result<Vec<_>, BulkError>>()?;
        pairs.sort_unstable();
        pairs.dedup();
        Ok(Self { pairs })
    }

    /// Whether a position obeys the rule.
    #[inline]
    pub fn allows<B: Board>(&self, position: &Position<B>) -> bool {
        let held = |label: u8| position.held(label.into());
        !self.pairs.iter().any(|&[a, b]| held(a).zip(held(b)).is_some_and(|(a, b)| a.touches(&b)))
    }

    /// The two adjacent cells of lowest indices that break the rule, if any do.
    pub fn first_clash<B: Board>(&self, position: &Position<B>) -> Option<[Cell<B>; 2]> {
        let first = self.both_ways().filter_map(|(a, b)| beside(position, a, b)?.first()).min()?;
        let held = position.get(first) as u8;
        let second =
            position.board().neighbours(first).filter(|&cell| self.parts(held, position.get(cell) as u8)).min()?;
        Some([first, second])
    }

    /// Whether two labels must not be adjacent.
    pub(super) fn parts(&self, a: u8, b: u8) -> bool {
        self.pairs.contains(&[a.min(b), a.max(b)])
    }

    /// The labels that it names, ascending, without the empty one.
    pub(super) fn labels(&self) -> Vec<u8> {
        let mut labels: Vec<_> = self.pairs.as_flattened().iter().copied().filter(|&label| label != EMPTY).collect();
        labels.sort_unstable();
        labels.dedup();
        labels
    }

    /// Each pair, and its reverse if that differs.
    #[inline]
    pub(super) fn both_ways(&self) -> impl Iterator<Item = (u8, u8)> {
        self.pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)].into_iter().take(1 + usize::from(a != b)))
    }
}

/// The cells with label `a` that have a neighbour with label `b`, or `None` if either label is absent.
#[inline]
fn beside<B: Board>(position: &Position<B>, a: u8, b: u8) -> Option<CellSet<B>> {
    let (a, b) = (position.held(a.into())?, position.held(b.into())?);
    Some(b.neighbours() & &*a)
}

/// Reads pairs with commas or spaces between them, as in `RR,68`.
impl FromStr for Apart {
    type Err = BulkError;

    fn from_str(text: &str) -> Result<Self, BulkError> {
        let pair = |pair: &str| match pair.chars().collect::<Vec<_>>()[..] {
            [a, b] => Ok((a, b)),
            _ => Err(BulkError::Pair(pair.into())),
        };
        let pairs = text.split(|found: char| found == ',' || found.is_whitespace()).filter(|pair| !pair.is_empty());
        // An empty text is more likely an unset variable than a rule that allows everything.
        pairs.clone().next().ok_or_else(|| BulkError::Pair(text.into()))?;
        Self::new(pairs.map(pair).collect::<Result<Vec<_>, _>>()?)
    }
}
