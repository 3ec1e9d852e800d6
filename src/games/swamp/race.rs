//! The model of a game: three animals race from alternate corners to the centre tile, each by its cheapest path.

use core::str::FromStr;

use super::{SwampArea, SwampBoard, SwampError};
use crate::prelude::*;
use crate::tile::{Area, Portion};

/// What each of three animals pays for an area of brown, of blue and of green.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Costs(pub [[u16; 3]; 3]);

/// Reads `1,4,2/4,1,2/2,2,1`.
impl FromStr for Costs {
    type Err = SwampError;

    fn from_str(text: &str) -> Result<Self, SwampError> {
        let animal = |costs: &str| three(costs, ',', |cost| cost.trim().parse().ok());
        three(text, '/', animal).map(Self).ok_or_else(|| SwampError::Costs(text.into()))
    }
}

/// Exactly three values, with a separator between them.
pub(super) fn three<T>(text: &str, separator: char, read: impl Fn(&str) -> Option<T>) -> Option<[T; 3]> {
    let mut parts = text.split(separator).map(read);
    let values = [parts.next()??, parts.next()??, parts.next()??];
    parts.next().is_none().then_some(values)
}

/// A win that three tie for is shared in thirds, and one that two tie for in halves.
const WIN: u32 = 6;
/// What all six seatings hand out.
pub(super) const ALL_WINS: u32 = 6 * WIN;

impl SwampBoard {
    /// Where the animals start: on cells 2, 18 and 7, in the area that holds the third sixth of the side that faces
    /// away from the centre.
    #[must_use]
    pub fn seats(&self) -> [SwampArea; 3] {
        [(2, HexSide::NE), (18, HexSide::SE), (7, HexSide::W)].map(|(index, side)| Area {
            cell: Cell::new(index).expect("the seats are on the board"),
            number: self.0[index].to_tile().area_at(side, const { Portion::new(2, 6).unwrap() }),
        })
    }

    /// `[animal][seat]`: the least that the animal pays to reach the centre tile, its first and last areas included.
    #[must_use]
    pub fn fares(&self, costs: &Costs) -> [[u64; 3]; 3] {
        let (graph, seats, centre) = (self.graph(), self.seats(), const { Cell::new(9).unwrap() });
        costs.0.map(|prices| {
            let price = |area: SwampArea| {
                u32::from(prices[self.0[area.cell.index()].colours[usize::from(area.number) - 1] as usize])
            };
            // One search outward serves all three seats. Each step pays for the area that it leaves.
            let goals = (1..=self.0[9].colours().len() as u8).map(|number| Area { cell: centre, number });
            let reached = graph.movement_range(goals, u64::MAX, |from, _| Some(price(from)));
            seats.map(|seat| reached.cost(seat).expect("all areas are connected") + u64::from(price(seat)))
        })
    }

    /// Each seat's share of the wins, over all six seatings. The cheapest animal wins, and ties split.
    #[must_use]
    pub fn seat_shares(&self, costs: &Costs) -> [f64; 3] {
        let wins = self.wins(costs);
        [0, 1, 2].map(|seat| f64::from(wins.iter().map(|animal| animal[seat]).sum::<u32>()) / f64::from(ALL_WINS))
    }

    /// `[animal][seat]`: its wins from there in all six seatings, out of [`ALL_WINS`] for everyone.
    pub(super) fn wins(&self, costs: &Costs) -> [[u32; 3]; 3] {
        let (fares, mut wins) = (self.fares(costs), [[0; 3]; 3]);
        for seats in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let paid = [0, 1, 2].map(|animal| fares[animal][seats[animal]]);
            let won = paid.map(|own| u32::from(paid.iter().all(|&other| own <= other)));
            (0..3).for_each(|animal| wins[animal][seats[animal]] += won[animal] * WIN / won.iter().sum::<u32>());
        }
        wins
    }
}
