//! Why a board or a request is refused.

use alloc::string::String;

/// Why a Swamp board, ratio or request is refused. Columns and tiles count from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a field is what its name says")]
pub enum SwampError {
    /// The line is not text that any board could be.
    #[error(transparent)]
    Line(#[from] crate::notation::ParseError),
    /// A character of a tile is not `B`, `U` or `G`.
    #[error("column {column}: {found:?} is not a colour: use B, U or G, and end each tile with @ and its orientation")]
    Colour { column: usize, found: char },
    /// A tile does not end in `@` and a digit from 0 to 5.
    #[error("column {column}: tile {tile} needs @ and an orientation from 0 to 5 here")]
    Orientation { column: usize, tile: usize },
    /// A tile has too few colours, or too many.
    #[error("column {column}: tile {tile} has {found} areas, and a tile has 3, 4 or 5")]
    AreaCount { column: usize, tile: usize, found: usize },
    /// A `/` is not at the end of a row.
    #[error("column {column}: '/' does not follow the last tile of a row: the rows have 3, 4, 5, 4 and 3")]
    Slash { column: usize },
    /// The line does not have 19 tiles.
    #[error("column {column}: the line has {found} tiles, and a board has 19")]
    TileCount { column: usize, found: usize },
    /// The counts of tiles of 3, 4 and 5 areas are not 12, 6 and 1.
    #[error("there are {}, {} and {} tiles of 3, 4 and 5 areas, and a board has 12, 6 and 1", .0[0], .0[1], .0[2])]
    Kinds([usize; 3]),
    /// The text or the parts are not a ratio.
    #[error("{0:?} is not a ratio: write brown:blue:green, as in 2:1:1, with no part negative and not all zero")]
    Ratio(String),
    /// The text is not three animals' costs.
    #[error(
        "{0:?} is not three animals' costs: write brown,blue,green for each, from 0 to 65535, as in 1,4,2/4,1,2/2,2,1"
    )]
    Costs(String),
    /// A least share is not from 0 to 1/3.
    #[error("a share of {0} cannot be met: three seats share one win, so use a number from 0 to 1/3")]
    Share(f64),
    /// Too few boards of a trial gave every seat the least share.
    #[error(
        "a share of {share} is impossible or too rare to meet: {passed} of {tried} random boards give it to every seat"
    )]
    TooRare { share: f64, passed: u64, tried: u64 },
    /// An estimate was asked for on too few boards.
    #[error("the estimates need at least {least} boards each, and these are {found}")]
    TooFewBoards { found: u64, least: u64 },
}
