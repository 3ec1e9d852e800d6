//! The board whose shape is chosen at run time.

use alloc::{borrow::Cow, boxed::Box, sync::Arc, vec::Vec};
use core::{fmt, hash, str::FromStr};

use once_cell::race::{OnceBool, OnceBox};

use super::kind::Relation;
use super::{Board, Kind};
use super::{containers::DynWords, containers::Words, storage::Storage};
use crate::bits::compose::doubled;
use crate::bits::shift::{count_terms, or_terms};
use crate::bits::{gaps, gather::Gather, nudge::Nudge, rotor::Rotor, seams::Seamed, stencil::Stencil};
use crate::lattice::{BoardSide, Coord, Element, Shape, ShapeError, site::Frame};
use crate::tables::compile::{Compiler, lazily};
use crate::tables::layout::{Layout, is_box};
use crate::tables::{RELATIONS, lookup::Entry, lookup::Lookup, terms::Term};

/// A board of any [`Shape`], with the same functions, numbering and answers as a built-in one.
///
/// It numbers its cells when it is made, and builds each other table when that is first used. Clones share them.
/// Boards of equal shapes are equal, and take each other's ids and sets. An id or set of any other shape causes a panic,
/// not a wrong answer.
///
/// ```
/// use bitlattice::prelude::*;
///
/// let map: DynBoard = "odd-r:200x120".parse()?;
/// assert_eq!(map.cells().len(), 24_000);
///
/// let ring = DynBoard::from_cells(Catan.neighbours(Catan.cell(9)?).map(|cell| Catan.coord(cell)))?;
/// assert_eq!((ring.cells().len(), ring.edges().len(), ring.vertices().len()), (6, 30, 24));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct DynBoard {
    #[expect(clippy::redundant_allocation, reason = "`for_thread` replaces the outer count")]
    tables: Arc<Arc<LazyTables>>,
    gist: Gist,
}

/// What every lookup needs to know of a shape. It is not with the tables, so that the optimiser knows it does not change
/// during a caller's loop, and it is one word, so that a board moves in registers.
#[derive(Clone, Copy)]
struct Gist(u64);

impl Gist {
    fn new(shape: &Shape) -> Self {
        let numbers = shape.runs.iter().flat_map(|run| [run.row, run.first, run.last]);
        let hash = numbers.fold(2 * shape.frame as u64 + u64::from(shape.wrap.is_some()) + 1, |hash, number| {
            (hash.rotate_left(29) ^ number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        Self(hash >> 32 << 32 | u64::from(is_box(shape)) << 8 | shape.frame as u64)
    }

    #[inline]
    fn fingerprint(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    fn is_box(self) -> bool {
        self.0 >> 8 & 1 == 1
    }

    #[inline]
    fn frame(self) -> Frame {
        match self.0 as u8 {
            0 => Frame::Square,
            1 => Frame::Pointy,
            _ => Frame::Flat,
        }
    }
}

/// By `n`, the terms of 2ⁿ steps in some direction. No line has more steps than a board has slots.
type Leaps = [OnceBox<Vec<Term<'static>>>; u32::BITS as usize];

struct LazyTables {
    compiler: Compiler,
    lookups: [[OnceBox<Lookup>; 3]; 3],
    across: OnceBox<Vec<Entry>>,
    terms: [OnceBox<Vec<Term<'static>>>; RELATIONS],
    steps: [[OnceBox<Vec<Term<'static>>>; 12]; 3],
    leaps: [[OnceBox<Leaps>; 12]; 3],
    nudges: [[OnceBox<Option<Nudge>>; 12]; 3],
    stencils: [OnceBox<Option<Stencil>>; RELATIONS],
    rotors: [OnceBox<Option<Rotor>>; RELATIONS],
    seamed_stencils: [OnceBox<Option<Seamed>>; 3],
    gathers: [OnceBox<Option<Gather>>; RELATIONS],
    have_short_terms: [OnceBool; RELATIONS],
    rims: [OnceBox<Vec<u64>>; 3],
    sides: [OnceBox<Vec<u64>>; 8],
}

impl DynBoard {
    /// The board with these cells.
    #[must_use]
    pub fn new(shape: Shape) -> Self {
        let gist = Gist::new(&shape);
        let tables = LazyTables {
            compiler: Compiler::spacing_tall_boxes(shape),
            lookups: Default::default(),
            across: OnceBox::new(),
            terms: Default::default(),
            steps: Default::default(),
            leaps: Default::default(),
            nudges: Default::default(),
            stencils: Default::default(),
            rotors: Default::default(),
            seamed_stencils: Default::default(),
            gathers: Default::default(),
            have_short_terms: Default::default(),
            rims: Default::default(),
            sides: Default::default(),
        };
        Self { tables: Arc::new(Arc::new(tables)), gist }
    }

    /// The board with any cells of one lattice, holes and islands included.
    ///
    /// # Errors
    /// As [`Shape::from_cells`].
    pub fn from_cells<C: Into<Coord>>(cells: impl IntoIterator<Item = C>) -> Result<Self, ShapeError> {
        Shape::from_cells(cells).map(Self::new)
    }

    /// An equal board, with the same tables, for another thread to make its sets from.
    ///
    /// Every set holds a counted reference to its board, and threads that share one count wait on each other. This
    /// board has a count of its own.
    #[must_use]
    pub fn for_thread(&self) -> Self {
        Self { tables: Arc::new(Arc::clone(&*self.tables)), ..*self }
    }

    /// The cells that the board was made from.
    #[must_use]
    pub fn shape(&self) -> &Shape {
        &self.tables.compiler.shape
    }

    /// Overwrites `to` with the relatives of at least one member of `from`, or if `twice`, of at least two.
    #[inline]
    fn relate<R: Relation>(&self, to: &mut impl Words, from: &impl Words, twice: bool) {
        let Some(Layout { all: places, .. }) = self.tables.compiler.spaced_cells(R::From::ELEMENT, R::To::ELEMENT)
        else {
            return self.apply_terms::<R>(to, from, twice);
        };
        let mut spaced = DynWords::zeroed(places.len());
        if R::From::ELEMENT == Element::Cell {
            spaced.as_mut()[..from.as_ref().len()].copy_from_slice(from.as_ref());
            gaps::open(spaced.as_mut(), places);
            self.apply_terms::<R>(to, &spaced, twice);
        } else {
            self.apply_terms::<R>(&mut spaced, from, twice);
            gaps::close(spaced.as_mut(), places);
            let to = to.as_mut();
            to.copy_from_slice(&spaced.as_ref()[..to.len()]);
        }
    }

    /// [`Self::relate`] for sets that are laid out as the terms expect.
    #[inline]
    fn apply_terms<R: Relation>(&self, to: &mut impl Words, from: &impl Words, twice: bool) {
        if !twice && let Some(rotor) = self.relation_rotor::<R>() {
            return rotor.apply(to.padded_mut(), from.padded());
        }
        if let Some(gather) = self.step_gather::<R>() {
            gather.apply(to.padded_mut(), from.padded(), twice);
        } else {
            to.as_mut().fill(0);
            (if twice { count_terms } else { or_terms })(to.as_mut(), from.as_ref(), self.relation_terms::<R>());
        }
    }
}

impl Board for DynBoard {
    type Coord = Coord;
}

impl Storage for DynBoard {
    const IS_CONST: bool = false;
    type Tag = u32;
    type CellWords = DynWords;
    type EdgeWords = DynWords;
    type VertexWords = DynWords;
    type TermWords = Box<[DynWords]>;
    type CellArray<T> = Box<[T]>;
    type EdgeArray<T> = Box<[T]>;
    type VertexArray<T> = Box<[T]>;

    #[inline]
    fn id_tag(&self) -> u32 {
        self.gist.fingerprint()
    }

    #[inline]
    fn page_frame(&self) -> Frame {
        self.gist.frame()
    }

    #[inline(always)]
    fn slot_layout<K: Kind>(&self) -> &Layout {
        self.tables.compiler.layout(K::ELEMENT)
    }

    #[inline]
    fn slots_are_indices<K: Kind>(&self) -> bool {
        K::ELEMENT == Element::Cell && self.gist.is_box()
    }

    #[inline(always)]
    fn lookup_table<F: Kind, T: Kind>(&self) -> &Lookup {
        let table = &self.tables.lookups[F::ELEMENT as usize][T::ELEMENT as usize];
        lazily(table, || self.tables.compiler.lookup(F::ELEMENT, T::ELEMENT))
    }

    #[inline]
    fn across_table(&self) -> &[Entry] {
        lazily(&self.tables.across, || self.tables.compiler.across()).as_slice()
    }

    #[inline]
    fn relation_terms<R: Relation>(&self) -> &[Term<'static>] {
        lazily(&self.tables.terms[R::NUMBER], || self.tables.compiler.terms(R::NUMBER)).as_slice()
    }

    #[inline]
    fn step_terms<K: Kind>(&self, direction: usize) -> &[Term<'static>] {
        let table = &self.tables.steps[K::ELEMENT as usize][direction];
        lazily(table, || self.tables.compiler.step(K::ELEMENT, direction)).as_slice()
    }

    #[inline]
    fn step_nudge<K: Kind>(&self, direction: usize) -> Option<&Nudge> {
        let build = || Nudge::new(self.step_terms::<K>(direction), self.slot_layout::<K>().all.len());
        lazily(&self.tables.nudges[K::ELEMENT as usize][direction], build).as_ref()
    }

    #[inline]
    fn search_stencil<R: Relation>(&self) -> Option<&Stencil> {
        let build = || Stencil::narrow_or_broad(self.relation_terms::<R>(), self.slot_layout::<R::From>().all.len());
        R::WITHIN_KIND.then(|| lazily(&self.tables.stencils[R::NUMBER], build).as_ref())?
    }

    #[inline]
    fn relation_rotor<R: Relation>(&self) -> Option<&Rotor> {
        let build = || {
            let [from, to] = self.tables.compiler.layouts_of_terms(R::From::ELEMENT, R::To::ELEMENT);
            Rotor::new(self.relation_terms::<R>(), from.all.len().max(to.all.len()))
        };
        lazily(&self.tables.rotors[R::NUMBER], build).as_ref()
    }

    #[inline]
    fn seamed_stencil<K: Kind>(&self) -> Option<&Seamed> {
        let build = || Seamed::new(self.relation_terms::<(K, K)>(), self.slot_layout::<K>().all.len());
        lazily(&self.tables.seamed_stencils[K::ELEMENT as usize], build).as_ref()
    }

    #[inline]
    fn leap_terms<K: Kind>(&self, direction: usize, doublings: usize, half: &[Term]) -> Cow<'_, [Term<'static>]> {
        let table = &lazily(&self.tables.leaps[K::ELEMENT as usize][direction], Default::default)[doublings];
        lazily(table, || doubled(half, &self.slot_layout::<K>().all)).into()
    }

    #[inline]
    fn relation_gather<R: Relation>(&self) -> Option<&Gather> {
        let build = || {
            let [from, to] = self.tables.compiler.layouts_of_terms(R::From::ELEMENT, R::To::ELEMENT);
            Gather::new(self.relation_terms::<R>(), from.all.len(), to.all.len(), R::WITHIN_KIND)
        };
        lazily(&self.tables.gathers[R::NUMBER], build).as_ref()
    }

    #[inline]
    fn step_gather<R: Relation>(&self) -> Option<&Gather> {
        let suits = || Gather::suits_one_step(self.relation_terms::<R>());
        self.tables.have_short_terms[R::NUMBER].get_or_init(suits).then(|| self.relation_gather::<R>())?
    }

    #[inline]
    fn rim_words<K: Kind>(&self) -> &[u64] {
        lazily(&self.tables.rims[K::ELEMENT as usize], || self.tables.compiler.rim(K::ELEMENT)).as_slice()
    }

    #[inline]
    fn side_words(&self, side: BoardSide) -> &[u64] {
        lazily(&self.tables.sides[side as usize], || self.tables.compiler.side(side)).as_slice()
    }

    fn spec_text(&self) -> &str {
        &self.shape().name
    }

    fn unshared(&self) -> Self {
        self.for_thread()
    }

    fn nearest_to(shape: &Shape) -> Self {
        Self::new(shape.clone())
    }

    #[inline]
    fn write_relatives<R: Relation>(&self, to: &mut impl Words, from: &impl Words) {
        if let Some(stencil) = self.search_stencil::<R>() {
            return stencil.step(to.padded_mut(), from.padded());
        }
        self.relate::<R>(to, from, false);
    }

    #[inline]
    fn write_shared_relatives<R: Relation>(&self, to: &mut impl Words, from: &impl Words) {
        self.relate::<R>(to, from, true);
    }
}

impl From<Shape> for DynBoard {
    fn from(shape: Shape) -> Self {
        Self::new(shape)
    }
}

/// Reads one of [`Shape::FORMS`].
impl FromStr for DynBoard {
    type Err = ShapeError;

    fn from_str(spec: &str) -> Result<Self, ShapeError> {
        spec.parse().map(Self::new)
    }
}

impl PartialEq for DynBoard {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&*self.tables, &*other.tables) || self.id_tag() == other.id_tag() && self.shape() == other.shape()
    }
}

impl Eq for DynBoard {}

impl hash::Hash for DynBoard {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.id_tag().hash(state);
    }
}

impl fmt::Debug for DynBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DynBoard({})", self.shape())
    }
}

impl fmt::Display for DynBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shape().fmt(f)
    }
}
