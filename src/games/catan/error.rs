//! Why an island, a request or a move is refused.

use alloc::string::String;

/// Why an island or a request for islands is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a field is what its name says")]
pub enum CatanError {
    /// A list for an island has the wrong length.
    #[error("there are {found} {what}, and the board has {expected}")]
    Count { what: &'static str, found: usize, expected: usize },
    /// A desert has a number, or another hex has one that no token shows.
    #[error("cell {cell} has the number {number}: a desert has 0, and other hexes have 2 to 6 or 8 to 12")]
    Number { cell: usize, number: u8 },
    /// The text names no rule.
    #[error("unknown rule {0:?}: use none, or any of reds, numbers, terrain and extremes, with commas between them")]
    Rule(String),
    /// No island meets the rules.
    #[error("no board meets these rules: drop one, or allow more pips")]
    Impossible,
    /// Too few attempts of a trial met the rules.
    #[error(
        "no board meets these rules, or too few to draw: {passed} of {tried} attempts did. Drop a rule, or allow more pips"
    )]
    TooRare { passed: u64, tried: u64 },
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A road or a building is there.
    #[error("the place is taken")]
    Occupied,
    /// A building stands on the next vertex.
    #[error("a building stands on the next vertex")]
    TooClose,
    /// The player's roads and buildings do not lead there.
    #[error("the player's roads and buildings do not lead there")]
    Unconnected,
    /// The player has no settlement there to make a city of.
    #[error("a city replaces one of the player's settlements, and there is none there")]
    NoSettlement,
}
