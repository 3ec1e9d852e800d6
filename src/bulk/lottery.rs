//! Exactly fair draws of boards that shuffling would almost never find.

use alloc::vec::Vec;

use super::classes::{Classes, IN_ORDER, MOST_CLASSES};
use super::diagram::Diagram;
use super::route::{Ground, Route};
use super::{Apart, BulkError, Dice, Fill};
use crate::board::{Board, CellSet};

/// Draws labels for some cells under a rule, by counting the ways that obey it. [`Sampler::apart`](super::Sampler::apart)
/// makes one when that pays; make your own to build a generator on it.
///
/// ```
/// use bitlattice::{bulk::Dice, bulk::Lottery, prelude::*};
///
/// // Two arrangements in 10¹⁸: the dark squares, and the light.
/// let lottery = Lottery::new(&CellSet::<Square<8>>::FULL, &Fill::bag([('X', 32)])?, &"XX".parse()?, 100_000)?;
/// assert_eq!(lottery.tickets(), Some(2));
///
/// let (mut dice, mut labels) = (Dice::new(7, 0), [0; 64]);
/// while !lottery.attempt(&mut dice, &mut labels) {}
/// assert!(labels.starts_with(b"X.X.X.X..X") || labels.starts_with(b".X.X.X.XX."));
/// # Ok::<(), bitlattice::bulk::BulkError>(())
/// ```
///
/// # Why it is exact
///
/// 1. The cells are visited in turn. For each way that the visited cells can constrain the rest, a table holds the total
///    weight of the ways to finish, where a labelling weighs the product of its labels' weights.
/// 2. Each label is picked with a chance in proportion to the weight that it leaves, in whole numbers. Those ratios
///    cancel along the way, so a labelling's chance is its weight times a constant. Large totals are rounded up, and the
///    surplus tickets lose the whole attempt, so rounding costs time and never fairness.
/// 3. What the table has no room for is checked afterwards, and loses the whole attempt too. That may be a bag's counts,
///    and on a wide board the pairs of cells on the lines between bands of it.
/// 4. All arrangements of a bag have the same weight, whatever the labels' weights are, so all that obey the rule are
///    equally likely. The weights are tuned only to make the right counts common. For an independent fill they are its
///    own chances.
/// 5. Labels that the rule treats alike are drawn as one and then dealt out at random. Labels that can swap places are
///    matched to their counts afterwards, which sends equally many labellings to each arrangement.
#[derive(Clone, Debug)]
pub struct Lottery {
    classes: Classes,
    route: Route,
    diagram: Diagram,
    /// Whether the diagram keeps a bag's counts itself.
    counted: bool,
    pub(super) board_cells: usize,
}

impl Lottery {
    /// The lottery of a fill of some cells, with a table of at most `room` entries. An entry takes 16 bytes, and
    /// about 0.1 µs to make. With more room, more attempts succeed.
    ///
    /// # Errors
    /// If a bag does not fit the cells, the table shows that nothing obeys the rule, there is too little room for even a
    /// line of cells, or the rule tells over 16 kinds of label apart.
    pub fn new<B: Board>(cells: &CellSet<B>, fill: &Fill, rule: &Apart, room: u32) -> Result<Self, BulkError> {
        fill.check_fits(cells.len())?;
        let classes = Classes::new(fill, rule, cells.len()).ok_or(BulkError::NoRoom)?;
        Self::on(&Ground::new(cells), classes, room as usize, cells.board().cell_total())
    }

    /// The part that is not generic, and so is compiled once.
    fn on(ground: &Ground, classes: Classes, room: usize, board_cells: usize) -> Result<Self, BulkError> {
        let fitted = |route: Route| Diagram::new(&route.ahead, &classes, false, room).map(|diagram| (route, diagram));
        let (route, loose) = ground.routes().find_map(fitted).ok_or(BulkError::NoRoom)?;
        let counted = classes.is_bag.then(|| Diagram::new(&route.ahead, &classes, true, room)).flatten();
        let mut lottery =
            Self { counted: counted.is_some(), diagram: counted.unwrap_or(loose), classes, route, board_cells };
        if lottery.diagram.is_empty() {
            return Err(BulkError::Impossible);
        }
        if !lottery.classes.is_bag {
            lottery.diagram.weigh(lottery.classes.amounts.clone());
        } else if !lottery.counted && lottery.classes.families.len() > 1 {
            lottery.tune();
        }
        Ok(lottery)
    }

    /// Moves each family's weight, by Newton's method on samples, until its mean count is near the bag's.
    fn tune(&mut self) {
        const ROUNDS: u64 = 32;
        const SAMPLES: usize = 48;
        let Classes { families, amounts, .. } = &self.classes;
        let mut logs: Vec<f64> = families.iter().map(|family| libm::log(amounts[family.start] as f64)).collect();
        for round in 0..ROUNDS {
            let greatest = logs.iter().fold(f64::MIN, |greatest, &log| greatest.max(log));
            let weight = |log: f64| libm::exp(log - greatest + 20.0) as u64 + 1;
            let weights =
                families.iter().zip(&logs).flat_map(|(family, &log)| family.clone().map(move |_| weight(log)));
            self.diagram.weigh(weights.collect());

            let (mut dice, mut samples, mut settled) = (Dice::new(0, round), [[0_u32; MOST_CLASSES]; SAMPLES], true);
            for counts in &mut samples {
                self.diagram.walk(&mut dice, |_, class| {
                    counts[usize::from(class)] += 1;
                    true
                });
            }
            for (family, log) in families.iter().zip(&mut logs) {
                let totals = samples.iter().map(|counts| f64::from(counts[family.clone()].iter().sum::<u32>()));
                let mean = totals.clone().sum::<f64>() / SAMPLES as f64;
                let variance = totals.map(|total| (total - mean) * (total - mean)).sum::<f64>() / SAMPLES as f64;
                let miss = amounts[family.clone()].iter().sum::<u64>() as f64 - mean;
                settled &= miss * miss <= 0.1 * variance + 0.1;
                // All the families move at once, so each goes only part of the way.
                *log += (miss / (variance + 0.1) * (1.0 - 1.0 / families.len() as f64)).clamp(-0.5, 0.5);
            }
            if settled {
                break;
            }
        }
    }

    /// Tries once to write each cell's label at its index, and says whether that gave an arrangement that obeys the
    /// rule. The other cells of the board are left as they are.
    ///
    /// # Panics
    /// If `labels` is shorter than the board.
    #[must_use]
    pub fn attempt(&self, dice: &mut Dice, labels: &mut [u8]) -> bool {
        self.attempt_counting(dice, labels, &mut 0)
    }

    /// [`Self::attempt`], which adds the number of cells that it visited to `visits`.
    pub(super) fn attempt_counting(&self, dice: &mut Dice, labels: &mut [u8], visits: &mut u64) -> bool {
        let (Route { cells, cut, .. }, labels) = (&self.route, &mut labels[..self.board_cells]);
        let (mut counts, mut cut) = ([0; MOST_CLASSES], &cut[..]);
        let finished = self.diagram.walk(
            dice,
            #[inline(always)]
            |step, class| {
                labels[cells[step] as usize] = class;
                counts[usize::from(class) % MOST_CLASSES] += 1;
                *visits += 1;
                while let [[later, earlier], rest @ ..] = cut
                    && *later as usize == step
                {
                    if self.classes.clashes[usize::from(class)] >> labels[cells[*earlier as usize] as usize] & 1 == 1 {
                        return false;
                    }
                    cut = rest;
                }
                true
            },
        );
        let order = if self.classes.is_bag { self.classes.sort(&mut counts) } else { IN_ORDER };
        let won = finished && (!self.classes.is_bag || counts.starts_with(&self.classes.amounts));
        if won {
            self.classes.label(&order, dice, cells, labels);
        }
        won
    }

    /// Among lotteries of one bag and rule, an attempt gives any one arrangement with a chance that is inversely
    /// proportional to this. So picking a lottery in proportion to its tickets, and picking again if its attempt fails,
    /// makes all the arrangements of them all equally likely.
    ///
    /// It is `None` if the table has weights, or the number is too large.
    #[must_use]
    pub fn tickets(&self) -> Option<u64> {
        self.diagram.paths()?.checked_mul(if self.counted { self.classes.sharings() } else { 1 })
    }
}
