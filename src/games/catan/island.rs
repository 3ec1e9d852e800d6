//! The part of a game that never changes: terrain, numbers and ports.

use core::marker::PhantomData;

use super::edition::{MOST_CELLS, MOST_PORTS};
use super::{CatanError, Edition, Terrain, Trade, pips};
use crate::prelude::*;

/// The terrain and number of every hex, and the trade of every port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Island<B> {
    /// Past the board's end these hold desert, 0 and `Any`. A terrain is its place in [`Terrain::ALL`].
    pub(super) terrain: [u8; MOST_CELLS],
    pub(super) numbers: [u8; MOST_CELLS],
    pub(super) trades: [Trade; MOST_PORTS],
    board: PhantomData<B>,
}

/// A port, which serves the two ends of a coastal edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Port<B: Edition> {
    /// Those ends, the lower index first.
    pub vertices: [Vertex<B>; 2],
    /// What it takes.
    pub trade: Trade,
}

impl<B: Edition> Island<B> {
    pub(super) const BARE: Self = Self {
        terrain: [Terrain::Desert as u8; MOST_CELLS],
        numbers: [0; MOST_CELLS],
        trades: [Trade::Any; MOST_PORTS],
        board: PhantomData,
    };

    /// An island of your own. The hexes are in index order, and the trades in the order of [`Self::ports`]. It need not
    /// use the pieces that are in the box.
    ///
    /// # Errors
    /// If a list has the wrong length, a desert's number is not 0, or another hex's is not one that a token shows.
    pub fn new(_board: B, terrain: &[Terrain], numbers: &[u8], trades: &[Trade]) -> Result<Self, CatanError> {
        let mut island = Self::BARE;
        copy("terrains", &mut island.terrain[..B::CONTENTS.cells], terrain.iter().map(|&terrain| terrain as u8))?;
        copy("numbers", &mut island.numbers[..B::CONTENTS.cells], numbers.iter().copied())?;
        copy("ports", &mut island.trades[..B::CONTENTS.ports.len()], trades.iter().copied())?;
        let fits = |cell: usize| match terrain[cell] {
            Terrain::Desert => numbers[cell] == 0,
            _ => B::CONTENTS.tokens.contains(&numbers[cell]),
        };
        let misfit = (0..numbers.len()).find(|&cell| !fits(cell));
        misfit.map_or(Ok(island), |cell| Err(CatanError::Number { cell, number: numbers[cell] }))
    }

    /// The land of a hex.
    #[inline]
    #[must_use]
    pub fn terrain(&self, cell: Cell<B>) -> Terrain {
        Terrain::ALL[usize::from(self.terrain[cell.index()])]
    }

    /// The number on a hex, or 0 for a desert.
    #[inline]
    #[must_use]
    pub fn number(&self, cell: Cell<B>) -> u8 {
        self.numbers[cell.index()]
    }

    /// The hexes that have a number. For 0 those are the deserts.
    #[inline]
    #[must_use]
    pub fn cells_numbered(&self, number: u8) -> CellSet<B> {
        Set::from_fn(&B::BOARD, |cell| self.number(cell) == number)
    }

    /// The pips of all the hexes around a vertex: how many cards a settlement there expects from 36 rolls.
    #[inline]
    #[must_use]
    pub fn pips(&self, vertex: Vertex<B>) -> u8 {
        B::BOARD.cells_of(vertex).map(|cell| pips(self.number(cell))).sum()
    }

    /// The ports, clockwise from the top left.
    #[inline]
    #[must_use]
    pub fn ports(&self) -> impl ExactSizeIterator<Item = Port<B>> + Clone + use<B> {
        let vertex = |index| Vertex::new(index).expect("the ports are on the board");
        B::CONTENTS.ports.iter().zip(self.trades).map(move |(ends, trade)| Port { vertices: ends.map(vertex), trade })
    }

    /// The trade of the port that serves a vertex, if one does.
    #[inline]
    #[must_use]
    pub fn port(&self, vertex: Vertex<B>) -> Option<Trade> {
        self.ports().find(|port| port.vertices.contains(&vertex)).map(|port| port.trade)
    }
}

fn copy<T>(what: &'static str, to: &mut [T], from: impl ExactSizeIterator<Item = T>) -> Result<(), CatanError> {
    if from.len() != to.len() {
        return Err(CatanError::Count { what, found: from.len(), expected: to.len() });
    }
    to.iter_mut().zip(from).for_each(|(to, from)| *to = from);
    Ok(())
}
