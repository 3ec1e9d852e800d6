//! One notation on one board, both ways.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{Name, Notation, catan_codes};
use crate::arrays::{MatrixCoord, MatrixEdge, MatrixHex, MatrixVertex, fuego};
use crate::board::{Board, Cell, Edge, Id, Kind, Vertex};
use crate::lattice::site::{Site, site};
use crate::lattice::{Axial, Element, Sited};

const GTP_COLUMNS: &[u8] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";
const SGF_LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Reads and writes one notation on one board. Only an error allocates.
///
/// Text may have spaces around it, and any letter case except in `sgf`, where case has a meaning.
///
/// ```
/// use bitlattice::prelude::*;
///
/// let (gtp, sgf) = (Notation::Gtp.on(&Square::<9>)?, Notation::Sgf.on(&Square::<9>)?);
/// let point = gtp.cell(" j1 ")?;
/// assert_eq!(Square::<9>.coord(point), ColRow::new(8, 8));
/// assert_eq!(sgf.move_name(Some(point)).to_string(), "ii");
/// assert_eq!(sgf.cell_or_pass("tt")?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Names<B: Board> {
    notation: Notation,
    board: B,
    /// The width and the height, or a hexagon's radius twice.
    size: [i64; 2],
    /// For a notation that has no formula, the names of each kind in index order.
    listed: [Vec<Name>; 3],
}

/// Text names nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// The text is not the name of a notation.
    #[error("unknown notation {0:?}: use {known}", known = Notation::ALL.map(Notation::as_str).join(", "))]
    UnknownNotation(String),
    /// The notation has no names for this kind of element.
    #[error("{text:?} cannot name a single {element}: {notation} names only cells")]
    #[allow(missing_docs, reason = "the message shows each field")]
    NotCovered { text: String, notation: Notation, element: Element },
    /// The text is not of the notation's form.
    #[error("{text:?} is not in {notation} notation: write {form}")]
    #[allow(missing_docs, reason = "the message shows each field")]
    Malformed { text: String, notation: Notation, form: &'static str },
    /// The text is well formed, but the board has no such element.
    #[error("{text:?} names no {element} of {board} in {notation} notation")]
    #[allow(missing_docs, reason = "the message shows each field")]
    OffBoard { text: String, notation: Notation, element: Element, board: String },
}

impl<B: Board> Names<B> {
    pub(super) fn new(notation: Notation, board: &B, size: [u32; 2]) -> Self {
        let listed = match notation {
            Notation::Jsettlers => catan_codes::jsettlers(board),
            Notation::Catanatron => catan_codes::catanatron(board),
            _ => Default::default(),
        };
        Self { notation, board: board.clone(), size: size.map(i64::from), listed }
    }

    /// The notation.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// What an element is called, if the notation [covers](Notation::covers) its kind.
    #[track_caller]
    pub fn name<K: Kind>(&self, id: Id<B, K>) -> Option<Name> {
        let at @ Site { q, r, .. } = id.site_on(&self.board);
        let [radius, height] = self.size;
        let letter = |letters: &[u8], place: i64| char::from(letters[place as usize]);
        Some(match (self.notation, K::ELEMENT) {
            (Notation::Jsettlers | Notation::Catanatron, kind) => self.listed[kind as usize][id.index()],
            (Notation::Matrix, Element::Cell) => Name::Pair(MatrixHex::from_site(at)?.xy()),
            (Notation::Matrix, Element::Edge) => Name::Pair(MatrixEdge::from_site(at)?.xy()),
            (Notation::Matrix, Element::Vertex) => Name::Pair(MatrixVertex::from_site(at)?.xy()),
            (_, Element::Edge | Element::Vertex) => return None,
            (Notation::Axial, _) => Name::Pair([q, r]),
            (Notation::Fuego, _) => Name::Number(((self.fuego_size() + 1) * (height - r) + q + 1) as u32),
            (Notation::Gtp, _) => Name::Point(letter(GTP_COLUMNS, q), (height - r) as u32),
            (Notation::Sgf, _) => Name::Letters([letter(SGF_LETTERS, q), letter(SGF_LETTERS, r)]),
            (Notation::Hex, _) => Name::Point(letter(SGF_LETTERS, q), (r + 1) as u32),
            (Notation::Havannah, _) => Name::Point(letter(SGF_LETTERS, q + r + radius), (r + radius + 1) as u32),
        })
    }

    /// The element with this name, if there is one. A `catanatron` edge's two nodes may come in either order.
    pub fn find<K: Kind>(&self, name: Name) -> Option<Id<B, K>> {
        let [radius, height] = self.size;
        let place =
            |letters: &[u8], letter: char| Some(letters.iter().position(|&known| char::from(known) == letter)? as i64);
        let small = |letter: char| place(SGF_LETTERS, letter.to_ascii_lowercase());
        let listed = |name| self.listed[K::ELEMENT as usize].iter().position(|&known| known == name);
        let at = match (self.notation, K::ELEMENT, name) {
            (Notation::Catanatron, _, Name::Pair([a, b])) => {
                return self.board.id(listed(Name::Pair([a.min(b), a.max(b)]))?).ok();
            }
            (Notation::Jsettlers | Notation::Catanatron, ..) => return self.board.id(listed(name)?).ok(),
            (Notation::Matrix, Element::Cell, Name::Pair([x, y])) => MatrixHex::new(x, y)?.site(),
            (Notation::Matrix, Element::Edge, Name::Pair([x, y])) => MatrixEdge::new(x, y)?.site(),
            (Notation::Matrix, Element::Vertex, Name::Pair([x, y])) => MatrixVertex::new(x, y)?.site(),
            (_, Element::Edge | Element::Vertex, _) => return None,
            (Notation::Axial, _, Name::Pair([q, r])) => Axial::from_site(site(q, r, 0))?.site(),
            (Notation::Fuego, _, Name::Number(point)) => {
                let (point, stride) = (i64::from(point), self.fuego_size() + 1);
                site(point % stride - 1, height - point / stride, 0)
            }
            (Notation::Gtp, _, Name::Point(column, row)) => {
                site(place(GTP_COLUMNS, column.to_ascii_uppercase())?, height - i64::from(row), 0)
            }
            (Notation::Sgf, _, Name::Letters([q, r])) => site(place(SGF_LETTERS, q)?, place(SGF_LETTERS, r)?, 0),
            (Notation::Hex, _, Name::Point(q, row)) => site(small(q)?, i64::from(row) - 1, 0),
            (Notation::Havannah, _, Name::Point(diagonal, row)) => {
                site(small(diagonal)? + 1 - i64::from(row), i64::from(row) - 1 - radius, 0)
            }
            _ => return None,
        };
        Id::at_site(&self.board, at)
    }

    /// The element of any kind that some text names.
    ///
    /// # Errors
    /// If the notation does not cover that kind, or the text is malformed, or the board has no such element.
    pub fn parse<K: Kind>(&self, text: &str) -> Result<Id<B, K>, NameError> {
        let (notation, element, trimmed) = (self.notation, K::ELEMENT, text.trim());
        if !notation.covers(element) {
            return Err(NameError::NotCovered { text: text.into(), notation, element });
        }
        let (name, form) = match (notation, element) {
            (Notation::Axial | Notation::Matrix, _) | (Notation::Catanatron, Element::Edge) => {
                (Name::pair(trimmed), "two whole numbers, such as [1, 2]")
            }
            (Notation::Fuego | Notation::Jsettlers | Notation::Catanatron, _) => {
                (Name::number(trimmed), "a whole number, in decimal or after 0x")
            }
            (Notation::Gtp, _) => (
                Name::point(trimmed).filter(|_| !trimmed.starts_with(['I', 'i'])),
                "a letter other than I and then a number from 1, such as D4",
            ),
            (Notation::Hex | Notation::Havannah, _) => {
                (Name::point(trimmed), "a letter and then a number from 1, such as d4")
            }
            (Notation::Sgf, _) => (Name::letters(trimmed), "two letters, such as dp"),
        };
        let name = name.ok_or_else(|| NameError::Malformed { text: text.into(), notation, form })?;
        self.find(name).ok_or_else(|| NameError::OffBoard {
            text: text.into(),
            notation,
            element,
            board: self.board.spec().into(),
        })
    }

    /// The cell that some text names.
    ///
    /// # Errors
    /// As [`Self::parse`].
    pub fn cell(&self, text: &str) -> Result<Cell<B>, NameError> {
        self.parse(text)
    }

    /// The edge that some text names.
    ///
    /// # Errors
    /// As [`Self::parse`].
    pub fn edge(&self, text: &str) -> Result<Edge<B>, NameError> {
        self.parse(text)
    }

    /// The vertex that some text names.
    ///
    /// # Errors
    /// As [`Self::parse`].
    pub fn vertex(&self, text: &str) -> Result<Vertex<B>, NameError> {
        self.parse(text)
    }

    /// A move: a cell, or `None` for a pass. In `sgf` a pass is the empty text, or `tt` on a board of up to 19 by 19.
    /// In `fuego` it is a number, and in the others the word `pass`.
    ///
    /// # Errors
    /// As [`Self::parse`].
    pub fn cell_or_pass(&self, text: &str) -> Result<Option<Cell<B>>, NameError> {
        let trimmed = text.trim();
        let is_pass = match self.notation {
            Notation::Sgf => trimmed.is_empty() || trimmed == "tt" && self.size[0].max(self.size[1]) <= 19,
            Notation::Fuego => Name::number(trimmed) == Some(self.fuego_pass()),
            _ => trimmed.eq_ignore_ascii_case("pass"),
        };
        if is_pass { Ok(None) } else { self.cell(text).map(Some) }
    }

    /// The text that [`Self::cell_or_pass`] reads as this move.
    #[track_caller]
    pub fn move_name(&self, cell: Option<Cell<B>>) -> impl fmt::Display + use<B> {
        match cell.and_then(|cell| self.name(cell)) {
            Some(name) => MoveName::Name(name),
            None if self.notation == Notation::Fuego => MoveName::Name(self.fuego_pass()),
            None => MoveName::Word(if self.notation == Notation::Sgf { "" } else { "pass" }),
        }
    }

    fn fuego_size(&self) -> i64 {
        self.size[0].max(self.size[1]).max(19)
    }

    fn fuego_pass(&self) -> Name {
        Name::Number(fuego::pass(self.fuego_size() as usize) as u32)
    }
}

enum MoveName {
    Name(Name),
    Word(&'static str),
}

impl fmt::Display for MoveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => name.fmt(f),
            Self::Word(word) => f.pad(word),
        }
    }
}
