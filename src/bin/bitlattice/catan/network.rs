//! One player's roads, read from a line of JSON straight into sets.

use std::fmt;
use std::marker::PhantomData;

use anyhow::{anyhow, ensure};
use bitlattice::games::catan::Edition;
use bitlattice::prelude::*;
use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, SeqAccess, Unexpected, Visitor};

const FORM: &str = r#"write one object on each line, as in {"roads": [[0, 3], [0, 4]], "blocked": [3]}"#;

/// The roads, and the vertices that opponents hold.
pub fn read<B: Edition>(line: &[u8]) -> anyhow::Result<(EdgeSet<B>, VertexSet<B>)> {
    ensure!(line.trim_ascii_start().starts_with(b"{"), "this is not a JSON object: {FORM}");
    let Network { roads, blocked } = serde_json::from_slice::<Network<B>>(line).map_err(|error| {
        // The parser sees one line at a time, so the place that it adds to its message is always on line 1.
        let (message, column) = (error.to_string(), error.column());
        let message = message.trim_end_matches(&format!(" at line 1 column {column}"));
        if error.is_data() {
            anyhow!("column {column}: {message}")
        } else {
            anyhow!("column {column}: {message}: {FORM}")
        }
    })?;
    Ok((roads.0, blocked.map_or(VertexSet::empty(&B::BOARD), |blocked| blocked.0)))
}

/// A misspelt `blocked` would give a wrong answer, so no other field is taken.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
struct Network<B: Edition> {
    roads: Read<EdgeSet<B>>,
    blocked: Option<Read<VertexSet<B>>>,
}

/// What a [`Reader`] has read.
struct Read<T>(T);

struct Reader<T>(PhantomData<T>);

impl<'de, T> Deserialize<'de> for Read<T>
where
    Reader<T>: Visitor<'de, Value = T>,
{
    #[inline]
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Reader(PhantomData)).map(Self)
    }
}

impl<'de, B: Edition, K: Kind> Visitor<'de> for Reader<Set<B, K>>
where
    Read<Id<B, K>>: Deserialize<'de>,
{
    type Value = Set<B, K>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Set<B, K>, A::Error> {
        let mut set = Set::empty(&B::BOARD);
        while let Some(Read::<Id<B, K>>(member)) = list.next_element()? {
            set.insert(member);
        }
        Ok(set)
    }
}

impl<'de, B: Edition> Visitor<'de> for Reader<Edge<B>> {
    type Value = Edge<B>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a road's two ends, such as [0, 3]")
    }

    #[inline]
    fn visit_seq<A: SeqAccess<'de>>(self, mut ends: A) -> Result<Edge<B>, A::Error> {
        let (Some(Read::<Vertex<B>>(a)), Some(Read::<Vertex<B>>(b)), None::<IgnoredAny>) =
            (ends.next_element()?, ends.next_element()?, ends.next_element()?)
        else {
            return Err(Error::custom("this road does not have two ends: write each road as a pair"));
        };
        B::BOARD.edge_between(a, b).ok_or_else(|| {
            let next = Vec::from_iter(B::BOARD.neighbours(a).map(Id::index));
            Error::custom(format!("road [{a}, {b}] is no edge: vertex {a} is adjacent only to {next:?}"))
        })
    }
}

/// Data frames write a whole number as `3.0`, and the keys of an object come out as `"3"`.
impl<B: Edition> Visitor<'_> for Reader<Vertex<B>> {
    type Value = Vertex<B>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a vertex's number")
    }

    #[inline]
    fn visit_u64<E: Error>(self, index: u64) -> Result<Vertex<B>, E> {
        usize::try_from(index).ok().and_then(|index| B::BOARD.vertex(index).ok()).ok_or_else(|| {
            let (board, last) = (B::BOARD, B::BOARD.vertices().len() - 1);
            E::custom(format!("vertex {index} is not on the board: {} has vertices 0 to {last}", board.spec()))
        })
    }

    fn visit_i64<E: Error>(self, negative: i64) -> Result<Vertex<B>, E> {
        Err(E::invalid_value(Unexpected::Signed(negative), &self))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Vertex<B>, E> {
        let index = Some(number as u64).filter(|&index| index as f64 == number);
        let index = index.ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))?;
        self.visit_u64(index)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vertex<B>, E> {
        let index = text.trim().parse().map_err(|_| E::invalid_value(Unexpected::Str(text), &self))?;
        self.visit_u64(index)
    }
}
