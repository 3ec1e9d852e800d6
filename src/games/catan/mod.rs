//! Catan's board, for three or four players on [`Catan`](crate::Catan) and for five or six on
//! [`Catan6`](crate::Catan6): fair islands, where pieces may go, what a roll yields, and the longest road.
//!
//! Cards, trading, turns and the supply of pieces are left to the engine.
//!
//! ```
//! use bitlattice::games::catan::{Generator, Phase, Player::Red, Rules, State};
//! use bitlattice::prelude::*;
//!
//! let island = Generator::new(Catan, Rules::ALL)?.seed(7).board(0);
//! let mut state = State::new(island);
//!
//! let best = state.legal_settlements(Red, Phase::SetUp).iter().max_by_key(|&at| island.pips(at)).unwrap();
//! state.build_settlement(Red, best, Phase::SetUp)?;
//! let road = state.legal_roads(Red, Phase::SetUp).first().unwrap();
//! state.build_road(Red, road, Phase::SetUp)?;
//! assert_eq!(state.longest_road(Red), Ok(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draw;
mod edition;
mod error;
mod generator;
mod island;
mod lands;
mod numbers;
mod rules;
mod state;
#[cfg(feature = "svg")]
mod svg;
mod terrain;
mod urn;

pub use edition::Edition;
pub use error::{CatanError, IllegalMove};
pub use generator::Generator;
pub use island::{Island, Port};
pub use rules::Rules;
pub use state::{Phase, Player, State};
pub use terrain::{Resource, Terrain, Trade, pips};
