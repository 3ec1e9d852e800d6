//! Boards are stored by spec or by their cells. Whatever holds a board stores it too, and its elements by index.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::stored_as;
use crate::board::{Address, Board, ConstBoard, DynBoard, Id, Kind, Map, Set};
use crate::board::{Catan, Catan6, Hexagon, OddQ, Rhombus, Square, Swamp, Triangle};
use crate::lattice::{Axial, ColRow, Element, Lattice, Shape, ShapeError};
use crate::notation::Position;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredBoard {
    Spec(String),
    HexCells(Vec<Axial>),
    SquareCells(Vec<ColRow>),
}

impl StoredBoard {
    fn of(board: &impl Board) -> Self {
        match board.lattice() {
            _ if board.spec().parse::<Shape>().is_ok() => Self::Spec(board.spec().into()),
            Lattice::Hex => Self::HexCells(board.cells().filter_map(|cell| Axial::of(board, cell)).collect()),
            Lattice::Square => Self::SquareCells(board.cells().filter_map(|cell| ColRow::of(board, cell)).collect()),
        }
    }

    fn shape(self) -> Result<Shape, ShapeError> {
        match self {
            Self::Spec(spec) => spec.parse(),
            Self::HexCells(cells) => Shape::from_cells(cells),
            Self::SquareCells(cells) => Shape::from_cells(cells),
        }
    }

    /// The board of type `B` that has this shape.
    fn board<B: Board>(self) -> Result<B, String> {
        let shape = self.shape().map_err(|error| error.to_string())?;
        let board = B::nearest_to(&shape);
        if Self::of(&board).shape().is_ok_and(|own| own == shape) {
            Ok(board)
        } else {
            Err(format!("the stored board is {shape}, where {} is wanted", board.spec()))
        }
    }
}

stored_as!([] Shape, StoredBoard, |shape| StoredBoard::of(&DynBoard::new(shape.clone())), |stored| stored.shape());

macro_rules! boards {
    ($($board:ident $(<$size:ident>)?),+) => {$(
        impl<$(const $size: usize)?> Serialize for $board $(<$size>)? where Self: Board {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                StoredBoard::of(self).serialize(serializer)
            }
        }

        impl<'de, $(const $size: usize)?> Deserialize<'de> for $board $(<$size>)? where Self: Board {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                StoredBoard::deserialize(deserializer)?.board().map_err(D::Error::custom)
            }
        }
    )+};
}
boards!(DynBoard, Square<N>, Rhombus<N>, Hexagon<R>, Triangle<N>, OddQ<N>, Catan, Catan6, Swamp);

/// The index.
impl<B: Board, K: Kind> Serialize for Id<B, K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.index().serialize(serializer)
    }
}

/// An index says nothing of its board. So for a `DynBoard`, read a `usize` and give it to [`Board::id`].
impl<'de, B: ConstBoard, K: Kind> Deserialize<'de> for Id<B, K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        usize::deserialize(deserializer).and_then(|index| B::BOARD.id(index).map_err(D::Error::custom))
    }
}

#[derive(Serialize, Deserialize)]
struct StoredSet {
    board: StoredBoard,
    kind: Element,
    members: Vec<usize>,
}

stored_as!(
    [B: Board, K: Kind] Set<B, K>,
    StoredSet,
    |set| StoredSet { board: StoredBoard::of(set.board()), kind: K::ELEMENT, members: set.iter().map(Id::index).collect() },
    |stored| board_of::<B, K>(stored.board, stored.kind).and_then(|board| {
        let members: Result<Vec<_>, _> = stored.members.into_iter().map(|index| board.id(index)).collect();
        Ok(Set::from_ids(&board, members.map_err(|error| error.to_string())?))
    })
);

#[derive(Serialize, Deserialize)]
struct StoredMap<V> {
    board: StoredBoard,
    kind: Element,
    values: V,
}

impl<B: Board, K: Kind, T: Serialize> Serialize for Map<B, K, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredMap { board: StoredBoard::of(self.board()), kind: K::ELEMENT, values: self.values() }
            .serialize(serializer)
    }
}

impl<'de, B: Board, K: Kind, T: Deserialize<'de> + Clone> Deserialize<'de> for Map<B, K, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredMap::<Vec<T>>::deserialize(deserializer)?;
        let board = board_of::<B, K>(stored.board, stored.kind).map_err(D::Error::custom)?;
        Map::from_slice(&board, &stored.values).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPosition {
    board: StoredBoard,
    text: String,
}

stored_as!(
    [B: Board] Position<B>,
    StoredPosition,
    |position| StoredPosition { board: StoredBoard::of(position.board()), text: position.to_string() },
    |stored| stored.board.board().and_then(|board| Position::parse(&board, &stored.text).map_err(|error| error.to_string()))
);

fn board_of<B: Board, K: Kind>(board: StoredBoard, kind: Element) -> Result<B, String> {
    if kind == K::ELEMENT {
        board.board()
    } else {
        Err(format!("the stored kind is {kind}, where {} is wanted", K::ELEMENT))
    }
}
