//! Input planes for neural networks.
//!
//! For a policy's permutation under each symmetry see [`Symmetry::permutation`](crate::search::Symmetry::permutation),
//! and for adjacency as an edge list see [`Graph::edge_list`](crate::Graph::edge_list).

use alloc::vec::Vec;
use core::array::from_fn;

use smallvec::SmallVec;

use crate::bits::{shuffle::Shuffle, words::MOST_DENSE_WORDS};
use crate::board::{Board, Cells, Id, Kind, Map, Set, WrongLength};
use crate::lattice::{Element, site::Site};

/// To mark one member takes as long as to write so many places from their bits.
const PLACES_PER_MEMBER: usize = 12;

/// Where each element lies in a tensor of shape `[channels, height, width]`.
///
/// A row is one value of `r` and a column one of `q`, so every neighbour is at the same offset everywhere, and a 3 by 3
/// kernel covers a hex's six. Cells take one channel. Edges and vertices take one for each of their orientations, and a
/// margin of one all round, so those two kinds can be stacked. An `odd-r` or `odd-q` board slants in such
/// planes, so a long one is mostly padding.
///
/// ```
/// use bitlattice::{learning::Planes, prelude::*};
///
/// let planes = Planes::new(&Hexagon::<1>);
/// let mut input = [9.0_f32; 9];
/// planes.write(&CellSet::FULL, &mut input)?;
/// assert_eq!((planes.shape(), input), ([1, 3, 3], [0., 1., 1., 1., 1., 1., 1., 1., 0.]));
/// # Ok::<(), bitlattice::board::WrongLength>(())
/// ```
///
/// # Panics
/// A method panics if it is given something of a `DynBoard` of another shape.
#[derive(Clone, Debug)]
pub struct Planes<B: Board, K: Kind = Cells> {
    shape: [usize; 3],
    places: Map<B, K, usize>,
    /// What takes a set's bits to their places, if whole rows of them go together.
    shuffle: Option<Shuffle>,
}

impl<B: Board, K: Kind> Planes<B, K> {
    /// The layout for a board.
    pub fn new(board: &B) -> Self {
        let margin = i64::from(K::ELEMENT != Element::Cell);
        let span = |along: fn(Site) -> i64| {
            let values = board.cells().map(|cell| along(cell.site_on(board)));
            let (least, most) =
                values.fold((i64::MAX, i64::MIN), |(least, most), value| (least.min(value), most.max(value)));
            (least - margin, (most - least + 1 + 2 * margin) as usize)
        };
        let ((left, width), (top, height)) = (span(|site| site.q), span(|site| site.r));
        let places = Map::from_fn(board, |id| {
            let Site { q, r, plane } = id.site_on(board);
            (plane * height + (r - top) as usize) * width + (q - left) as usize
        });
        let mut moves: Vec<_> = places.iter().map(|(id, &place)| [id.slot_on(board), place]).collect();
        moves.sort_by_key(|&[_, place]| place);
        Self { shape: [board.lattice().planes(K::ELEMENT).len(), height, width], places, shuffle: Shuffle::new(&moves) }
    }

    /// `[channels, height, width]`. A buffer's length is their product.
    #[must_use]
    pub fn shape(&self) -> [usize; 3] {
        self.shape
    }

    /// Where an element lies in the buffer, which is also where to read its share of a policy.
    #[inline]
    #[track_caller]
    pub fn place(&self, id: Id<B, K>) -> usize {
        self.places[id]
    }

    /// Overwrites a buffer with 1 for each member of a set, and 0 everywhere else.
    ///
    /// # Errors
    /// If the buffer is not of this [`shape`](Self::shape). It is then left as it was.
    #[track_caller]
    pub fn write<T: From<bool> + Copy>(&self, set: &Set<B, K>, buffer: &mut [T]) -> Result<(), WrongLength> {
        let set = set.on(self.places.board());
        self.check(buffer)?;
        let Some(shuffle) = self.shuffle.as_ref().filter(|_| set.len() > buffer.len() / PLACES_PER_MEMBER) else {
            self.scatter(false.into(), set.iter_unordered().map(|id| (id, true.into())), buffer);
            return Ok(());
        };
        let mut bits = SmallVec::<[u64; 2 * MOST_DENSE_WORDS]>::from_elem(0, buffer.len() / 64 + 1);
        shuffle.apply(&mut bits, set.bits());
        let patterns: [[T; 4]; 16] = from_fn(|bits| from_fn(|bit| (bits >> bit & 1 == 1).into()));
        let pattern = |word: u64, four: usize| patterns[(word >> (4 * four)) as usize % 16];
        let (whole, rest) = buffer.as_chunks_mut::<64>();
        for (values, &word) in whole.iter_mut().zip(&bits) {
            values.as_chunks_mut().0.iter_mut().enumerate().for_each(|(four, values)| *values = pattern(word, four));
        }
        rest.iter_mut().enumerate().for_each(|(bit, value)| *value = (bits[whole.len()] >> bit & 1 == 1).into());
        Ok(())
    }

    /// Overwrites a buffer with a map's values, and `padding` where there is no element.
    ///
    /// # Errors
    /// If the buffer is not of this [`shape`](Self::shape). It is then left as it was.
    #[track_caller]
    pub fn write_map<T: Copy>(&self, map: &Map<B, K, T>, padding: T, buffer: &mut [T]) -> Result<(), WrongLength> {
        self.check(buffer).map(|()| self.scatter(padding, map.iter().map(|(id, &value)| (id, value)), buffer))
    }

    #[inline]
    fn check<T>(&self, buffer: &[T]) -> Result<(), WrongLength> {
        WrongLength::check(self.shape.iter().product(), buffer.len())
    }

    #[inline]
    fn scatter<T: Copy>(&self, rest: T, values: impl Iterator<Item = (Id<B, K>, T)>, buffer: &mut [T]) {
        buffer.fill(rest);
        values.for_each(|(id, value)| buffer[self.places[id]] = value);
    }
}
