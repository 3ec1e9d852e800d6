//! The pieces on an island, and where more may go.

use super::{Edition, IllegalMove, Island, Resource, Terrain, Trade};
use crate::prelude::*;
use crate::search::TooTangled;

/// A player, by the colour of their pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "they are colours")]
pub enum Player {
    Red,
    Blue,
    White,
    Orange,
    Green,
    Brown,
}

impl Player {
    /// All of them, in the order of their values as `usize`.
    pub const ALL: [Self; 6] = [Self::Red, Self::Blue, Self::White, Self::Orange, Self::Green, Self::Brown];
}

/// Which rules of placement apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A settlement needs no road, and a road starts at the player's settlement that has none yet.
    SetUp,
    /// The rest of the game.
    Play,
}

/// An island with its robber and the players' pieces. It is `Copy`, so a search undoes a move by keeping the state
/// before it. Nothing here allocates, and a refused move changes nothing.
///
/// ```
/// use bitlattice::games::catan::{Generator, Phase, Player, Rules, State};
/// use bitlattice::prelude::*;
///
/// let mut state = State::new(Generator::new(Catan, Rules::default())?.board(0));
/// state.build_settlement(Player::Red, Catan.vertex(18)?, Phase::SetUp)?;
/// assert_eq!(state.legal_roads(Player::Red, Phase::SetUp).len(), 3);
/// assert_eq!(state.legal_settlements(Player::Blue, Phase::SetUp).len(), 50);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<B: Edition> {
    island: Island<B>,
    robber: Option<Cell<B>>,
    players: [Pieces<B>; 6],
    /// The rest follow from the players' pieces, and are kept so that each query is a few operations.
    built: VertexSet<B>,
    /// The vertices with no building on or next to them.
    open: VertexSet<B>,
    unpaved: EdgeSet<B>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Pieces<B: Edition> {
    roads: EdgeSet<B>,
    road_ends: VertexSet<B>,
    /// Settlements and cities.
    buildings: VertexSet<B>,
    cities: VertexSet<B>,
}

impl<B: Edition> State<B> {
    /// An island with no pieces, and the robber on its first desert.
    #[must_use]
    pub fn new(island: Island<B>) -> Self {
        let (board, players) = (&B::BOARD, [Pieces::default(); 6]);
        let robber = board.cells().find(|&cell| island.terrain(cell) == Terrain::Desert);
        Self { island, robber, players, built: Set::empty(board), open: Set::full(board), unpaved: Set::full(board) }
    }

    /// The island.
    #[inline]
    pub fn island(&self) -> &Island<B> {
        &self.island
    }

    /// Where the robber is. On an island with no desert it starts nowhere.
    #[inline]
    pub fn robber(&self) -> Option<Cell<B>> {
        self.robber
    }

    /// A player's roads.
    #[inline]
    pub fn roads(&self, player: Player) -> EdgeSet<B> {
        self.of(player).roads
    }

    /// A player's settlements, without those that became cities.
    #[inline]
    pub fn settlements(&self, player: Player) -> VertexSet<B> {
        self.of(player).buildings - self.cities(player)
    }

    /// A player's cities.
    #[inline]
    pub fn cities(&self, player: Player) -> VertexSet<B> {
        self.of(player).cities
    }

    /// The empty vertices with no building next to them, and after set-up with one of the player's roads.
    #[inline]
    pub fn legal_settlements(&self, player: Player, phase: Phase) -> VertexSet<B> {
        if phase == Phase::SetUp { self.open } else { self.open & self.of(player).road_ends }
    }

    /// The empty edges that end at the player's building, or at the player's road where no opponent has built.
    #[inline]
    pub fn legal_roads(&self, player: Player, phase: Phase) -> EdgeSet<B> {
        let Pieces { buildings, road_ends, .. } = *self.of(player);
        let starts = if phase == Phase::SetUp { buildings - road_ends } else { buildings | (road_ends - self.built) };
        starts.edges() & self.unpaved
    }

    /// Where a player may build a city: on their settlements.
    #[inline]
    pub fn legal_cities(&self, player: Player) -> VertexSet<B> {
        self.settlements(player)
    }

    /// Builds on one of [`Self::legal_settlements`].
    ///
    /// # Errors
    /// If the vertex is not one of those.
    #[inline]
    pub fn build_settlement(&mut self, player: Player, vertex: Vertex<B>, phase: Phase) -> Result<(), IllegalMove> {
        require(!self.built.contains(vertex), IllegalMove::Occupied)?;
        require(self.open.contains(vertex), IllegalMove::TooClose)?;
        require(self.legal_settlements(player, phase).contains(vertex), IllegalMove::Unconnected)?;
        self.players[player as usize].buildings.insert(vertex);
        self.built.insert(vertex);
        self.open -= Set::from(vertex).grow();
        Ok(())
    }

    /// Builds on one of [`Self::legal_roads`].
    ///
    /// # Errors
    /// If the edge is not one of those.
    #[inline]
    pub fn build_road(&mut self, player: Player, edge: Edge<B>, phase: Phase) -> Result<(), IllegalMove> {
        require(self.unpaved.contains(edge), IllegalMove::Occupied)?;
        require(self.legal_roads(player, phase).contains(edge), IllegalMove::Unconnected)?;
        self.unpaved.remove(edge);
        self.players[player as usize].roads.insert(edge);
        self.players[player as usize].road_ends.extend(B::BOARD.ends(edge));
        Ok(())
    }

    /// Builds on one of [`Self::legal_cities`].
    ///
    /// # Errors
    /// If the vertex is not one of those.
    #[inline]
    pub fn build_city(&mut self, player: Player, vertex: Vertex<B>) -> Result<(), IllegalMove> {
        require(self.legal_cities(player).contains(vertex), IllegalMove::NoSettlement)?;
        self.players[player as usize].cities.insert(vertex);
        Ok(())
    }

    /// Moves the robber.
    ///
    /// # Errors
    /// If it is on that hex already.
    #[inline]
    pub fn move_robber(&mut self, cell: Cell<B>) -> Result<(), IllegalMove> {
        require(self.robber.replace(cell) != Some(cell), IllegalMove::Occupied)
    }

    /// The players with a building on a corner of a hex, from whom the robber can steal there.
    #[inline]
    pub fn players_at(&self, cell: Cell<B>) -> impl Iterator<Item = Player> {
        let corners = CellSet::from(cell).vertices();
        Player::ALL.into_iter().filter(move |&player| !self.of(player).buildings.is_disjoint(&corners))
    }

    /// How many cards a roll gives, as `[player as usize][resource as usize]`: one for a settlement and two for a city,
    /// from each hex with that number and no robber.
    #[must_use]
    pub fn production(&self, roll: u8) -> [[u8; 5]; 6] {
        let mut cards = [[0; 5]; 6];
        for cell in self.island.cells_numbered(roll).iter().filter(|&cell| self.robber != Some(cell)) {
            let Some(resource) = self.island.terrain(cell).resource() else { continue };
            for corner in (CellSet::from(cell).vertices() & self.built).iter_unordered() {
                for (cards, pieces) in cards.iter_mut().zip(&self.players) {
                    cards[resource as usize] +=
                        u8::from(pieces.buildings.contains(corner)) + u8::from(pieces.cities.contains(corner));
                }
            }
        }
        cards
    }

    /// How many of a resource a player gives for one card: 2 or 3 with a building at a port that takes it, and else 4.
    #[must_use]
    pub fn rate(&self, player: Player, resource: Resource) -> u8 {
        let held =
            self.island.ports().filter(|port| port.vertices.iter().any(|&at| self.of(player).buildings.contains(at)));
        let rate = |trade: Trade| trade.resource().map_or(3, |taken| if taken == resource { 2 } else { 4 });
        held.map(|port| rate(port.trade)).fold(4, u8::min)
    }

    /// The length of a player's longest road, which may end at an opponent's building but not pass through it.
    ///
    /// # Errors
    /// As [`Set::longest_trail`], so never with the fifteen roads that a player has.
    #[inline]
    pub fn longest_road(&self, player: Player) -> Result<usize, TooTangled> {
        self.roads(player).longest_trail(&(self.built - self.of(player).buildings))
    }

    #[inline(always)]
    fn of(&self, player: Player) -> &Pieces<B> {
        &self.players[player as usize]
    }
}

#[inline(always)]
fn require(holds: bool, otherwise: IllegalMove) -> Result<(), IllegalMove> {
    if holds { Ok(()) } else { Err(otherwise) }
}
