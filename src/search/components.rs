//! The connected groups of a set.

use core::iter::FusedIterator;

use either::Either;

use super::hubs::Hubs;
use crate::bits::{pile::Pile, raster, runs::List, stencil::MOST_COUNTED_WORDS, tally::Tally, words};
use crate::board::{Board, Kind, Set, containers::Words};
use crate::lattice::Element;

/// On a board of more rows or columns than this, a stencil's floods are slower than labelling, since each step crosses only one.
const LONGEST_FLOODED_SIDE: usize = 24;

/// A few gaps cut a board that is narrower than this into many groups, however open it is.
const NARROWEST_GROUND: usize = 8;

/// Labelling takes as long to set up as floods take over about so many members.
const SET_UP_MEMBERS: usize = 12;

/// Open ground is nearly always among its first so many groups.
const FIRST_FLOODS: usize = 3;

impl<B: Board, K: Kind> Set<B, K> {
    /// The connected groups of members, in the order of their lowest indices.
    ///
    /// Each group is a set as large as the board. Counting them, or taking [`Components::sizes`], makes no sets, and
    /// takes time linear in the board.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let stones = CellSet::<Square<3>>::from_indices(&[0, 1, 4, 8]);
    /// assert!(stones.components().map(|group| group.len()).eq([3, 1]));
    /// ```
    #[inline]
    pub fn components(&self) -> Components<B, K> {
        Components { rest: self.clone(), linked: None, word: 0, taken: 0, pile: None }
    }

    /// [`Self::components`] under a symmetric step of your own, such as [`Set::surrounding`] for eight neighbours.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let stones = CellSet::<Square<3>>::from_indices(&[0, 4, 8]);
    /// assert_eq!(stones.components_by(Set::surrounding).count(), 1);
    /// ```
    pub fn components_by<F: FnMut(&Self) -> Self>(&self, mut step: F) -> impl Iterator<Item = Self> + use<B, K, F> {
        let mut rest = self.clone();
        core::iter::from_fn(move || {
            let group = Self::from_ids(&rest.board, [rest.first()?]).flood_by(&rest, &mut step);
            rest ^= &group;
            Some(group)
        })
    }

    /// Whether the members form one group, or none.
    #[inline]
    pub fn is_connected(&self) -> bool {
        self.components().next().is_none_or(|group| group == *self)
    }
}

/// The connected groups of a [`Set`]. See [`Set::components`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Components<B: Board, K: Kind> {
    rest: Set<B, K>,
    /// The neighbours of members. A member that is not among them is a group by itself, as many are, and needs no flood.
    linked: Option<K::Words<B>>,
    /// No earlier word of `rest` has a member.
    word: usize,
    /// How many groups have been found one by one.
    taken: usize,
    /// The groups of `rest`, once it has been labelled.
    pile: Option<Pile>,
}

impl<B: Board, K: Kind> Components<B, K> {
    /// How many members each remaining group has.
    #[inline]
    pub fn sizes(mut self) -> impl Iterator<Item = usize> {
        if self.is_worth_labelling() {
            Either::Left(self.labelled_sizes().into_sizes())
        } else {
            Either::Right(core::iter::from_fn(move || self.next_size()))
        }
    }

    #[inline]
    fn next_size(&mut self) -> Option<usize> {
        self.seed().map(|slot| if self.take_if_lone(slot) { 1 } else { self.take_group(slot).len() })
    }

    fn labelled_sizes(&mut self) -> Tally<K::Words<B>> {
        let (mut tally, mut sizes) = (Tally::new(Words::zeroed(self.rest.bits().len())), List::new());
        tally.extend(self.take_open_ground().map(|group| group.len()));
        self.rest.with_runs(|runs| runs.measure(&mut sizes));
        tally.extend(sizes.iter().map(|&size| size as usize));
        tally
    }

    /// On open ground one of the first groups is nearly everything, and flooding it is far faster than labelling it.
    fn take_open_ground(&mut self) -> impl Iterator<Item = Set<B, K>> {
        let layout = self.rest.layout();
        let is_broad = layout.height.min(layout.count / layout.rows.len()) >= NARROWEST_GROUND;
        // A short set of several planes would take whole steps even round a spiral.
        let is_long =
            if layout.is_one_plane() { self.rest.bits().len() > MOST_COUNTED_WORDS } else { self.rest.is_large() };
        let next = move || {
            let is_open = is_broad && is_long && raster::is_open(self.rest.bits());
            let slot = is_open.then(|| self.seed())??;
            Some(self.take_group(slot))
        };
        core::iter::from_fn(next).take(FIRST_FLOODS)
    }

    /// Labelling costs by the run. Floods cost by the step, so they win only where one vector holds a short board, and
    /// its members are either nearly all lone or nearly all one group.
    #[inline(always)]
    fn is_worth_labelling(&self) -> bool {
        let (set, layout) = (&self.rest, self.rest.layout());
        let is_short =
            || layout.height <= LONGEST_FLOODED_SIDE && layout.count <= LONGEST_FLOODED_SIDE * layout.rows.len();
        // Above this share one group has nearly all, and is too thick to wind. A hex's vertices have the fewest neighbours.
        let crowded = layout.count * if K::ELEMENT == Element::Vertex && !layout.is_one_plane() { 26 } else { 21 } / 32;
        let scattered = layout.count / 16 + SET_UP_MEMBERS..crowded.saturating_sub(SET_UP_MEMBERS);
        match set.bits().len() {
            // Its floods fold into the caller.
            ..=2 if B::IS_CONST => false,
            ..=MOST_COUNTED_WORDS if set.board.search_stencil::<(K, K)>().is_some() && is_short() => {
                scattered.contains(&set.len())
            }
            1 => false,
            ..=MOST_COUNTED_WORDS if set.len() >= scattered.end && is_short() => false,
            ..=words::MOST_IN_REGISTERS if B::IS_CONST => false,
            ..=words::MOST_DENSE_WORDS => set.len() >= SET_UP_MEMBERS,
            _ => true,
        }
    }

    /// A caller that has taken several groups is likely to take them all, and labelling repays that if many are left.
    #[inline(always)]
    fn is_time_to_pile(&self) -> bool {
        let words = self.rest.bits().len();
        self.rest.may_allocate()
            && self.pile.is_none()
            && self.taken == (words / 8).clamp(4, 32)
            && self.rest.len() > 2 * words + SET_UP_MEMBERS
    }

    /// The slot of the remaining member of lowest index.
    #[inline(always)]
    fn seed(&mut self) -> Option<usize> {
        if self.rest.layout().ordered { self.lowest_slot() } else { Some(self.rest.first()?.slot_on(&self.rest.board)) }
    }

    #[inline(always)]
    fn lowest_slot(&mut self) -> Option<usize> {
        let rest = &self.rest;
        if B::IS_CONST && rest.bits().len() <= words::MOST_IN_REGISTERS {
            return words::lowest(rest.bits());
        }
        self.word += rest.bits()[self.word..].iter().position(|&word| word != 0)?;
        Some(64 * self.word + rest.bits()[self.word].trailing_zeros() as usize)
    }

    /// What is left, and [`Self::linked`].
    #[inline(always)]
    fn rest_and_linked(&mut self) -> (&mut [u64], &[u64]) {
        let linked = self.linked.get_or_insert_with(|| self.rest.neighbours().words);
        (self.rest.bits_mut(), (*linked).as_ref())
    }

    /// Takes out the groups of one member, and says how many there were.
    #[inline(always)]
    fn take_all_lone(&mut self) -> usize {
        let (rest, linked) = self.rest_and_linked();
        let before = words::count(rest);
        words::combine(rest, linked, |rest, linked| rest & linked);
        before - words::count(rest)
    }

    #[inline(always)]
    fn take_if_lone(&mut self, slot: usize) -> bool {
        let (rest, linked) = self.rest_and_linked();
        let is_lone = words::near(rest.len(), slot).fold(0, |found, (i, bit)| found | linked[i] & bit) == 0;
        if is_lone {
            words::near(rest.len(), slot).for_each(|(i, bit)| rest[i] ^= bit);
        }
        is_lone
    }

    #[inline(always)]
    fn take_group(&mut self, slot: usize) -> Set<B, K> {
        let mut group = self.only(slot);
        // Most groups are small, and a frontier is the quickest to set up.
        if self.rest.is_large() && !self.rest.suits_hubs() {
            group.spread_sparsely(self.rest.board.relation_terms::<(K, K)>(), &self.rest, None);
        } else {
            group.spread(&self.rest, None);
        }
        self.rest ^= &group;
        group
    }

    #[inline(always)]
    fn only(&self, slot: usize) -> Set<B, K> {
        let mut set = Set::<B, K>::empty(&self.rest.board);
        words::insert(set.bits_mut(), slot);
        set
    }
}

impl<B: Board, K: Kind> Iterator for Components<B, K> {
    type Item = Set<B, K>;

    #[inline]
    fn next(&mut self) -> Option<Set<B, K>> {
        if self.is_time_to_pile() {
            self.pile = Some(self.rest.with_runs(Pile::new));
        }
        if let Some(pile) = self.pile.as_mut().filter(|_| self.rest.may_allocate()) {
            let mut group = Set::<B, K>::empty(&self.rest.board);
            return pile.take(self.rest.bits_mut(), group.bits_mut()).map(|()| group);
        }
        let slot = self.seed()?;
        self.taken += 1;
        Some(if self.take_if_lone(slot) { self.only(slot) } else { self.take_group(slot) })
    }

    #[inline]
    fn count(mut self) -> usize {
        if self.rest.suits_count_of_hubs() {
            let lone = if K::ELEMENT == Element::Vertex { self.take_all_lone() } else { 0 };
            return lone + Hubs::new(&self.rest).count_groups();
        }
        if self.is_worth_labelling() {
            return self.take_open_ground().count() + self.rest.count_by_runs();
        }
        let stencil = self.rest.board.search_stencil::<(K, K)>();
        if let Some(stencil) = stencil.filter(|_| self.rest.bits().len() <= MOST_COUNTED_WORDS) {
            return stencil.count_groups(self.rest.bits());
        }
        let mut count = self.take_all_lone();
        while let Some(slot) = self.lowest_slot() {
            self.take_group(slot);
            count += 1;
        }
        count
    }
}

impl<B: Board, K: Kind> FusedIterator for Components<B, K> {}
