//! serde. The JSON here is what users have stored, so it must always read.

use std::fmt::Debug;

use bitlattice::arrays::{MatrixEdge, MatrixHex, MatrixVertex, fuego};
use bitlattice::{lattice::*, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use crate::board;

#[track_caller]
fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(), value);
}

#[track_caller]
fn refused<T: DeserializeOwned + Debug>(json: &str, why: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(why), "{error}");
}

#[test]
fn coordinates() {
    stored((Axial::new(1, -2), ColRow::new(3, 4), OffsetEvenQ::new(5, 6)), "[[1,-2],[3,4],[5,6]]");
    stored((Cube::new(1, 2, -3).unwrap(), DoubledHeight::new(1, 3).unwrap()), "[[1,2,-3],[1,3]]");
    stored((Coord::from(Axial::new(1, 2)), HexSide::SW, BoardSide::Top), r#"[{"hex":[1,2]},"SW","Top"]"#);
    stored(HexEdge::new(Axial::new(1, 0), HexSide::W).unwrap(), r#"[[0,0],"E"]"#);
    stored(SquareVertex::new(ColRow::new(0, 0), SquareCorner::SE).unwrap(), r#"[[1,1],"NW"]"#);
    stored(
        (MatrixHex::new(1, 2).unwrap(), MatrixVertex::new(-1, 0).unwrap(), fuego::Point::new(1, 1).unwrap()),
        "[[1,2],[-1,0],21]",
    );
    refused::<Cube>("[1,1,1]", "sum to zero");
    refused::<DoubledWidth>("[1,2]", "even sum");
    refused::<MatrixEdge>("[1,1]", "unused");
    refused::<fuego::Point>("421", "outside");
    refused::<HexEdge>(r#"[[-2147483648,0],"W"]"#, "too far");
    refused::<HexSide>(r#""N""#, "use one of [NE, E");
}

#[test]
fn boards_and_what_is_on_them() {
    stored((Catan, board("odd-r:3x2"), Catan.vertex(53).unwrap()), r#"[{"spec":"catan"},{"spec":"odd-r:3x2"},53]"#);
    let islands = DynBoard::from_cells([ColRow::new(5, 0), ColRow::new(-1, 0)]).unwrap();
    stored(islands.shape().clone(), r#"{"square_cells":[[-1,0],[5,0]]}"#);
    stored(Position::parse(&islands, "x.").unwrap(), r#"{"board":{"square_cells":[[-1,0],[5,0]]},"text":"X."}"#);
    stored(
        CellMap::from_fn(&Square::<2>, Id::index),
        r#"{"board":{"spec":"square:2"},"kind":"Cell","values":[0,1,2,3]}"#,
    );

    let (json, twin) = (r#"{"board":{"spec":"catan"},"kind":"Vertex","members":[0,3,4,53]}"#, board("catan"));
    stored(VertexSet::<Catan>::from_indices(&[0, 3, 4, 53]), json);
    stored(Set::from_ids(&twin, [0, 3, 4, 53].map(|index| twin.vertex(index).unwrap())), json);
    assert_eq!(serde_json::from_str::<VertexSet<Hexagon<2>>>(json).unwrap().len(), 4);

    refused::<VertexSet<Catan6>>(json, "the stored board is catan, where catan-6 is wanted");
    refused::<EdgeSet<Catan>>(json, "the stored kind is vertex");
    refused::<VertexSet<DynBoard>>(&json.replace("53", "54"), "vertex 54 is not on the board");
    refused::<Cell<Catan>>("19", "cell 19 is not on the board");
    refused::<DynBoard>(r#"{"spec":"square:9999"}"#, "too large");
    refused::<DynBoard>(r#"{"hex_cells":[]}"#, "no cells");
    refused::<CellMap<Square<2>, u8>>(r#"{"board":{"spec":"square:2"},"kind":"Cell","values":[0]}"#, "has 1 entries");
}
