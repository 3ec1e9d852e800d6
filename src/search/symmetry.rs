//! The rotations and reflections that map a board to itself.

use alloc::{sync::Arc, vec::Vec};
use core::{fmt, hash};

use once_cell::race::OnceBox;

use crate::bits::{network::Network, shuffle::Shuffle, words};
use crate::board::{Board, Cells, Id, Kind, Map, Set};
use crate::lattice::motion::Motion;
use crate::lattice::site::{Site, site};
use crate::tables::compile::lazily;

/// So many members, and one more for each word, are moved one by one in less time than a byte for each element takes.
const FEW_MEMBERS: usize = 16;

/// A board's symmetries, or a subgroup of them. They are derived from its shape, and the identity comes first.
///
/// A torus has those of the unwrapped board that respect the wrap. Translations are not among them.
///
/// ```
/// use bitlattice::prelude::*;
///
/// let hex = Rhombus::<11>;
/// let all = Symmetries::new(&hex);
/// let same_sides = all.preserving(&(hex.side(BoardSide::Top) | hex.side(BoardSide::Bottom)));
/// assert_eq!((all.iter().count(), same_sides.iter().count()), (4, 2));
///
/// let ([black], symmetry) = same_sides.canonical([&CellSet::from_indices(&[120])]);
/// assert_eq!(black, CellSet::from_indices(&[0]));
/// assert_eq!(symmetry.inverse().set(&black), CellSet::from_indices(&[120]));
/// ```
#[derive(Clone)]
pub struct Symmetries<B: Board> {
    pub(super) whole: Arc<Whole<B>>,
    /// A bit for each member, by its number in the whole group.
    pub(super) members: u16,
}

/// The whole group, with tables that are built when they are first used.
pub(super) struct Whole<B: Board> {
    pub board: B,
    /// Each symmetry, as a motion about the origin and the offset that then brings the board back.
    pub motions: Vec<(Motion, Site)>,
    /// By number, the number of the symmetry that undoes it.
    inverses: Vec<usize>,
    permutations: [[OnceBox<Vec<u32>>; 12]; 3],
    shuffles: [[OnceBox<Option<Shuffle>>; 12]; 3],
    pub networks: [OnceBox<Vec<Network>>; 3],
}

/// One rotation or reflection of a board.
///
/// # Panics
/// A method panics if it is given something of a [`DynBoard`](crate::DynBoard) of another shape.
#[derive(Clone)]
pub struct Symmetry<'a, B: Board> {
    pub(super) whole: &'a Whole<B>,
    pub(super) number: usize,
}

const ORIGIN: Site = site(0, 0, 0);

impl<B: Board> Symmetries<B> {
    /// All the symmetries of a board.
    pub fn new(board: &B) -> Self {
        let wrap = board.slot_layout::<Cells>().wrap;
        let cells: Vec<_> = board.cells().map(|cell| cell.site_on(board)).map(|cell| [cell.q, cell.r]).collect();
        // A shape that maps to itself keeps its first cell, in any order that moving it along does not change.
        let first = cells.iter().min();
        let fit = |&motion: &Motion| {
            let (images, &[q, r]) = (|| cells.iter().map(|&cell| motion.apply(cell)), first?);
            let offset = images().min().map(|first| site(q - first[0], r - first[1], 0))?;
            let keeps_wrap = wrap.is_none_or(|wrap| {
                wrap.0
                    .map(|period| motion.apply(period))
                    .iter()
                    .all(|&[q, r]| wrap.near_origin(site(q, r, 0)) == ORIGIN)
            });
            let lands = |[q, r]: [i64; 2]| Id::<B, Cells>::at_site(board, offset.plus(site(q, r, 0))).is_some();
            (keeps_wrap && images().all(lands)).then_some((motion, offset))
        };
        let motions: Vec<_> = board.lattice().motions().iter().filter_map(fit).collect();
        let inverse = |&(own, _): &(Motion, Site)| number_of(&motions, |motion| own.then(motion) == motions[0].0);
        let (members, inverses) = ((1 << motions.len()) - 1, motions.iter().map(inverse).collect());
        let whole = Whole {
            board: board.clone(),
            motions,
            inverses,
            permutations: Default::default(),
            shuffles: Default::default(),
            networks: Default::default(),
        };
        Self { whole: Arc::new(whole), members }
    }

    /// The members: the rotations, clockwise from the identity, and then the reflections.
    pub fn iter(&self) -> impl Iterator<Item = Symmetry<'_, B>> + Clone {
        (0..self.whole.motions.len()).filter_map(|number| self.get(number))
    }

    /// The member with this [`Symmetry::number`].
    #[must_use]
    pub fn get(&self, number: usize) -> Option<Symmetry<'_, B>> {
        (number < 16 && self.members >> number & 1 == 1).then(|| Symmetry { whole: &self.whole, number })
    }

    /// The subgroup that maps a set to itself.
    #[must_use]
    #[track_caller]
    pub fn preserving<K: Kind>(&self, set: &Set<B, K>) -> Self {
        let kept = self.iter().filter(|symmetry| symmetry.set(set) == *set);
        Self { whole: self.whole.clone(), members: kept.map(|symmetry| 1 << symmetry.number).sum() }
    }

    /// The smallest subgroup that has the members that pass a test.
    #[must_use]
    pub fn generated_by(&self, test: impl FnMut(&Symmetry<'_, B>) -> bool) -> Self {
        let generators: Vec<_> = self.iter().filter(test).collect();
        let mut group = Self { whole: self.whole.clone(), members: 1 };
        loop {
            let products = group.iter().flat_map(|member| generators.iter().map(move |&next| member.then(next)));
            let members = products.fold(group.members, |members, product| members | 1 << product.number);
            if core::mem::replace(&mut group.members, members) == members {
                return group;
            }
        }
    }
}

impl<'a, B: Board> Symmetry<'a, B> {
    /// The place among all the board's symmetries. It is the same in every subgroup and every release.
    #[must_use]
    pub fn number(self) -> usize {
        self.number
    }

    /// Whether it turns the board over.
    #[must_use]
    pub fn is_reflection(self) -> bool {
        !self.whole.board.lattice().motions()[..self.whole.board.lattice().degree()].contains(&self.motion())
    }

    /// This symmetry, and then `next`.
    #[must_use]
    #[track_caller]
    pub fn then(self, next: Symmetry<'_, B>) -> Self {
        assert!(self.whole.board == next.whole.board, "the symmetries belong to boards of different shapes");
        Self { number: number_of(&self.whole.motions, |motion| motion == self.motion().then(next.motion())), ..self }
    }

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub fn inverse(self) -> Self {
        Self { number: self.whole.inverses[self.number], ..self }
    }

    /// The index that each element moves to. For a policy over the elements, `moved[permutation[i]] = policy[i]`.
    #[inline]
    #[must_use]
    pub fn permutation<K: Kind>(self) -> &'a [u32] {
        let (board, (motion, offset)) = (&self.whole.board, self.whole.motions[self.number]);
        let image = |id: Id<B, K>| {
            let image = offset.plus(motion.of_site(board.lattice(), K::ELEMENT, id.site_on(board), ORIGIN));
            Id::<B, K>::at_any_copy(board, image).expect("a symmetry maps the board to itself").index() as u32
        };
        // All but a few are one earlier symmetry after another, and looking those up is far quicker than the geometry.
        let build = || {
            let earlier = || (1..self.number).map(|number| Self { number, ..self });
            match earlier().flat_map(|a| earlier().map(move |b| [a, b])).find(|&[a, b]| a.then(b).number == self.number)
            {
                Some(pair) => {
                    let [first, second] = pair.map(Self::permutation::<K>);
                    first.iter().map(|&index| second[index as usize]).collect()
                }
                None => board.ids().map(image).collect(),
            }
        };
        lazily(&self.whole.permutations[K::ELEMENT as usize][self.number], build).as_slice()
    }

    /// Where an element goes.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn id<K: Kind>(self, id: Id<B, K>) -> Id<B, K> {
        Id::on(&self.whole.board, self.permutation::<K>()[id.index_on(&self.whole.board)])
    }

    /// Where a set goes.
    #[must_use]
    #[track_caller]
    pub fn set<K: Kind>(self, set: &Set<B, K>) -> Set<B, K> {
        let (board, set) = (&self.whole.board, set.on(&self.whole.board));
        if self.number == 0 {
            return set.clone();
        }
        let (members, words) = (set.len(), set.bits().len());
        if let Some(shuffle) = self.shuffle::<K>().filter(|shuffle| shuffle.is_faster_for(members, words)) {
            let mut image = Set::<B, K>::empty(board);
            shuffle.apply(image.bits_mut(), set.bits());
            return image;
        }
        if members < FEW_MEMBERS + words {
            return Set::from_ids(board, set.iter_unordered().map(|id| self.id(id)));
        }
        // Bytes need only be stored. Bits that land in one word would each wait for the last.
        let (mut marks, permutation) = (Map::<B, K, u8>::filled(board, 0), self.permutation::<K>());
        let (marks, mut image) = (marks.values_mut(), set.by_index());
        words::ones(image.as_ref()).for_each(|index| marks[permutation[index] as usize] = 1);
        words::pack(image.as_mut(), marks);
        Set::from_index_bits(board, image.as_ref())
    }

    /// The map with each value moved to where its element goes.
    #[must_use]
    #[track_caller]
    pub fn map<K: Kind, T: Clone>(self, map: &Map<B, K, T>) -> Map<B, K, T> {
        let (board, sources) = (&self.whole.board, self.inverse().permutation::<K>());
        let values = map.values_on(board);
        Map::from_items(board, sources, |&source| values[source as usize].clone())
    }

    fn shuffle<K: Kind>(self) -> Option<&'a Shuffle> {
        let build = || {
            let (layout, sources) = (self.whole.board.slot_layout::<K>(), self.inverse().permutation::<K>());
            let source = |slot: usize| layout.slot(sources[layout.index(slot) as usize] as usize);
            Shuffle::new(&Vec::from_iter(words::ones(&layout.all).map(|slot| [source(slot), slot])))
        };
        lazily(&self.whole.shuffles[K::ELEMENT as usize][self.number], build).as_ref()
    }

    fn motion(self) -> Motion {
        self.whole.motions[self.number].0
    }
}

fn number_of(motions: &[(Motion, Site)], test: impl Fn(Motion) -> bool) -> usize {
    motions.iter().position(|&(motion, _)| test(motion)).expect("a board's symmetries are a group")
}

impl<B: Board> Copy for Symmetry<'_, B> {}

impl<B: Board> PartialEq for Symmetry<'_, B> {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number && self.whole.board == other.whole.board
    }
}

impl<B: Board> Eq for Symmetry<'_, B> {}

impl<B: Board> hash::Hash for Symmetry<'_, B> {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl<B: Board> fmt::Debug for Symmetry<'_, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Symmetry({})", self.number)
    }
}

impl<B: Board> fmt::Debug for Symmetries<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
