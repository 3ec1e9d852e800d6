//! Coordinates are stored as lists of numbers, and directions by their names.

use alloc::{format, string::String};
use core::{convert::Infallible, fmt::Debug};

use super::stored_as;
use crate::arrays::{MatrixEdge, MatrixHex, MatrixVertex, fuego::PointUpTo};
use crate::lattice::{Axial, BoardSide, ColRow, Coord, Cube, DoubledHeight, DoubledWidth, Element};
use crate::lattice::{HexCorner, HexEdge, HexSide, HexVertex, OffsetEvenQ, OffsetEvenR, OffsetOddQ, OffsetOddR};
use crate::lattice::{SquareCorner, SquareEdge, SquareSide, SquareVertex};
use crate::notation::Name;

fn refused(value: impl Debug, kind: &str, why: &str) -> String {
    format!("{value:?} is not a valid {kind}: {why}")
}

macro_rules! pairs {
    ($($type:ident { $a:ident, $b:ident }),+) => {$(
        stored_as!([] $type, [i32; 2], |at| [at.$a, at.$b], |[a, b]| Ok::<_, Infallible>(Self::new(a, b)));
    )+};
}
pairs!(Axial { q, r }, ColRow { column, row }, OffsetOddR { column, row }, OffsetEvenR { column, row });
pairs!(OffsetOddQ { column, row }, OffsetEvenQ { column, row });

/// For types whose `new` may refuse its arguments, for the reason given.
macro_rules! checked {
    ($($type:ident),+: $stored:ty, |$value:ident| $store:expr, $read:tt => $arguments:tt, $why:literal) => {$(
        stored_as!([] $type, $stored, |$value| $store, |stored| {
            let $read = stored;
            Self::new $arguments.ok_or_else(|| refused(stored, stringify!($type), $why))
        });
    )+};
}
checked!(Cube: [i32; 3], |at| at.to_array(), [q, r, s] => (q, r, s), "the three must sum to zero");
checked!(DoubledWidth, DoubledHeight: [i32; 2], |at| at.to_array(), [a, b] => (a, b), "the two must have an even sum");
checked!(MatrixHex, MatrixVertex: [i64; 2], |at| [at.x(), at.y()], [x, y] => (x, y), "it is too far out");
checked!(MatrixEdge: [i64; 2], |at| [at.x(), at.y()], [x, y] => (x, y), "that slot is unused or too far out");
checked!(HexEdge: (Axial, HexSide), |at| at.parts(), (cell, side) => (cell, side), "it is too far out");
checked!(HexVertex: (Axial, HexCorner), |at| at.parts(), (cell, corner) => (cell, corner), "it is too far out");
checked!(SquareEdge: (ColRow, SquareSide), |at| at.parts(), (cell, side) => (cell, side), "it is too far out");
checked!(SquareVertex: (ColRow, SquareCorner), |at| at.parts(), (cell, corner) => (cell, corner), "it is too far out");

stored_as!([const MAX: usize] PointUpTo<MAX>, usize, |point| point.number(), |number| {
    Self::from_number(number).ok_or_else(|| refused(number, "point", "it is outside Fuego's array"))
});

macro_rules! names {
    ($($type:ident),+) => {$(
        stored_as!([] $type, String, |value| format!("{value:?}"), |name| {
            let known = Self::ALL.into_iter().find(|value| format!("{value:?}").eq_ignore_ascii_case(name.trim()));
            known.ok_or_else(|| refused(name, stringify!($type), &format!("use one of {:?}", Self::ALL)))
        });
    )+};
}
names!(HexSide, HexCorner, SquareSide, SquareCorner, BoardSide, Element);

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(remote = "Coord", rename_all = "lowercase")]
enum StoredCoord {
    Hex(Axial),
    Square(ColRow),
}

impl serde::Serialize for Coord {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredCoord::serialize(self, serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Coord {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredCoord::deserialize(deserializer)
    }
}

/// A number, a pair or a string, as the program that uses the notation has it.
impl serde::Serialize for Name {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Pair(pair) => pair.serialize(serializer),
            Self::Point(..) | Self::Letters(_) => serializer.collect_str(self),
        }
    }
}
