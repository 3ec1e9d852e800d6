//! What a picture shows, in either format.

use alloc::{format, string::ToString};
use core::fmt::Display;

use super::labels::Labels;
use crate::board::{Board, Cell, Cells, Edge, Edges, Id, Kind, Vertex, Vertices};
use crate::lattice::{Element, site::Site};
use crate::notation::{Name, Names, Position};

const MAX_CELLS: usize = 1 << 18;
pub(super) const MAX_CHARACTERS: u64 = 1 << 26;
/// All that a cell can hold, as digits in base 36.
pub(super) const PIECES: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A board to draw, with any position, and a label on any of its cells, edges and vertices.
///
/// A label is anything that prints, and an id prints as its index. An empty one is left out. Cells grow to fit the
/// longest. On a torus, an edge or vertex of the seam is labelled wherever it appears.
///
/// ```
/// use bitlattice::{prelude::*, render::Picture};
///
/// let position: Position<Square<2>> = "X./.O".parse()?;
/// let picture = Picture::new(&Square::<2>)?.position(&position).vertices(|vertex| vertex);
/// assert_eq!(picture.to_text()?, "\
/// 0 --- 1 --- 2
/// |  X  |  .  |
/// 3 --- 4 --- 5
/// |  .  |  O  |
/// 6 --- 7 --- 8
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<B: Board> {
    pub(super) board: B,
    pub(super) position: Option<Position<B>>,
    /// For each kind, a label for every element in index order, or none at all.
    labels: [Labels; 3],
}

/// A picture would be too large to be of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TooLarge {
    /// The board has this many cells, which is over 262,144.
    #[error("the board has {0} cells, and a picture shows at most {MAX_CELLS}: draw a smaller board")]
    Board(usize),
    /// The text would be at least this many columns wide, and the box around it would hold over 2²⁶ characters.
    #[error("the text would be at least {0} columns wide, and fill over {MAX_CHARACTERS} characters: draw it as SVG")]
    Text(u64),
}

impl<B: Board> Picture<B> {
    /// The bare board.
    ///
    /// # Errors
    /// If it has over 262,144 cells, which is 512 by 512.
    pub fn new(board: &B) -> Result<Self, TooLarge> {
        match board.cell_total() {
            0..=MAX_CELLS => Ok(Self { board: board.clone(), position: None, labels: Default::default() }),
            cells => Err(TooLarge::Board(cells)),
        }
    }

    /// Shows what each cell holds.
    ///
    /// # Panics
    /// If the position is of a `DynBoard` of another shape.
    #[track_caller]
    pub fn position(self, position: &Position<B>) -> Self {
        position.check_board(&self.board);
        Self { position: Some(position.clone()), ..self }
    }

    /// Labels the cells, in place of any labels that they had.
    pub fn cells<L: Display>(self, label: impl FnMut(Cell<B>) -> L) -> Self {
        self.labelled(label)
    }

    /// Labels the edges, in place of any labels that they had.
    pub fn edges<L: Display>(self, label: impl FnMut(Edge<B>) -> L) -> Self {
        self.labelled(label)
    }

    /// Labels the vertices, in place of any labels that they had.
    pub fn vertices<L: Display>(self, label: impl FnMut(Vertex<B>) -> L) -> Self {
        self.labelled(label)
    }

    /// Labels every kind of element that a notation covers. A pair is written `1,-2`, which the notation also reads.
    ///
    /// # Panics
    /// If the names are those of a `DynBoard` of another shape.
    #[track_caller]
    pub fn names(self, names: &Names<B>) -> Self {
        self.named::<Cells>(names).named::<Edges>(names).named::<Vertices>(names)
    }

    fn named<K: Kind>(self, names: &Names<B>) -> Self {
        if !names.notation().covers(K::ELEMENT) {
            return self;
        }
        self.labelled(|id| match names.name::<K>(id) {
            Some(Name::Pair([a, b])) => format!("{a},{b}"),
            name => name.map(|name| name.to_string()).unwrap_or_default(),
        })
    }

    fn labelled<K: Kind, L: Display>(mut self, label: impl FnMut(Id<B, K>) -> L) -> Self {
        self.labels[K::ELEMENT as usize] = self.board.ids().map(label).collect();
        self
    }

    /// An element's label, unless it has none or an empty one.
    pub(super) fn label<K: Kind>(&self, id: Id<B, K>) -> Option<&str> {
        self.labels[K::ELEMENT as usize].get(id.index())
    }

    /// The columns that the widest label of each kind takes.
    pub(super) fn widths(&self) -> [i64; 3] {
        self.labels.each_ref().map(|labels| labels.widest)
    }

    /// What a cell holds, unless it is empty.
    pub(super) fn piece(&self, cell: Cell<B>) -> Option<&'static str> {
        let digit = self.position.as_ref()?.get(cell).to_digit(36)? as usize;
        Some(&PIECES[digit..=digit])
    }

    /// Each place where an edge or a vertex is drawn, once, with any label. One on the seam of a torus has two to four.
    pub(super) fn places<K: Kind>(&self) -> impl Iterator<Item = (Site, Option<&str>)> {
        const { assert!(!matches!(K::ELEMENT, Element::Cell)) };
        let (board, lattice) = (&self.board, self.board.lattice());
        let sites = board.cells().flat_map(move |cell| {
            let centre = cell.site_on(board);
            lattice.around(K::ELEMENT).iter().map(move |&offset| centre.plus(offset)).filter(move |&site| {
                lattice.owners(K::ELEMENT, site).find_map(|(owner, _)| Id::at_site(board, owner)) == Some(cell)
            })
        });
        // A board numbers a kind only when it is asked for an id.
        let is_labelled = self.widths()[K::ELEMENT as usize] > 0;
        sites.map(move |site| (site, is_labelled.then(|| self.label::<K>(Id::at_any_copy(board, site)?)).flatten()))
    }
}
