//! The one form that all the images of a position share.

use alloc::{vec, vec::Vec};
use core::cmp::Ordering;

use super::symmetry::{Symmetries, Symmetry, Whole};
use crate::bits::{network::Network, words::MOST_INLINE_WORDS};
use crate::board::{Board, Id, Kind, Map, Set};
use crate::tables::compile::lazily;

impl<B: Board> Symmetries<B> {
    /// The least image of some sets, such as each player's stones, and the first symmetry that gives it.
    ///
    /// Images are compared by their first sets, then by their second, and so on. Of two sets, the greater is the one
    /// that has the highest index on which they differ. That order is the same in every release.
    ///
    /// # Panics
    /// If a set is of a `DynBoard` of another shape.
    #[inline]
    #[track_caller]
    pub fn canonical<K: Kind, const N: usize>(&self, sets: [&Set<B, K>; N]) -> ([Set<B, K>; N], Symmetry<'_, B>) {
        let mut least = self.least();
        // Any symmetry that is still in the running gives the same image of the sets so far.
        let images = sets.map(|set| least.narrow(set));
        (images, least.symmetry())
    }

    /// Starts a search for the least image of a position that has several kinds of set or map.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let (towns, roads) = (VertexSet::<Catan>::from_indices(&[53]), EdgeSet::from_indices(&[70]));
    /// let group = Symmetries::new(&Catan);
    /// let symmetry = group.least().by_set(&towns).by_set(&roads).symmetry();
    /// assert_eq!(symmetry.set(&towns), VertexSet::from_indices(&[0]));
    /// ```
    #[inline]
    pub fn least(&self) -> Least<'_, B> {
        Least { group: self, running: self.members }
    }
}

/// The symmetries that give the least image of all that has been compared so far. See [`Symmetries::least`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Least<'a, B: Board> {
    group: &'a Symmetries<B>,
    /// A bit for each of them, by number. There is always one.
    running: u16,
}

impl<'a, B: Board> Least<'a, B> {
    /// Keeps those that give the least image of a set, in the order of [`Symmetries::canonical`].
    #[track_caller]
    pub fn by_set<K: Kind>(mut self, set: &Set<B, K>) -> Self {
        self.narrow(set);
        self
    }

    /// Keeps those that give the least image of a map, comparing values from the highest index down.
    #[track_caller]
    pub fn by_map<K: Kind, T: Ord>(mut self, map: &Map<B, K, T>) -> Self {
        self.keep_least(usize::MAX, |id| &map[id]);
        self
    }

    /// The first of them.
    #[inline]
    #[must_use]
    pub fn symmetry(&self) -> Symmetry<'a, B> {
        Symmetry { whole: &self.group.whole, number: self.running.trailing_zeros() as usize }
    }

    /// Keeps those that give the least image of each element's value, from the highest index down, as far as `depth`
    /// elements.
    fn keep_least<K: Kind, T: Ord>(&mut self, depth: usize, value: impl Fn(Id<B, K>) -> T) {
        let (board, value) = (&self.group.whole.board, &value);
        let image = |symmetry: Symmetry<'a, B>| {
            symmetry.inverse().permutation::<K>().iter().rev().take(depth).map(move |&from| value(Id::on(board, from)))
        };
        let (entrants, first) = (self.running, self.symmetry());
        self.running = 1 << first.number;
        for rival in self.group.iter().filter(|rival| entrants >> rival.number & 1 == 1 && rival.number != first.number)
        {
            match image(rival).cmp(image(self.symmetry())) {
                Ordering::Less => self.running = 1 << rival.number,
                Ordering::Equal => self.running |= 1 << rival.number,
                Ordering::Greater => {}
            }
        }
    }

    /// Keeps those that give the least image of a set, and gives that image.
    #[inline]
    #[track_caller]
    fn narrow<K: Kind>(&mut self, set: &Set<B, K>) -> Set<B, K> {
        let whole = &*self.group.whole;
        let mut image = Set::<B, K>::empty(&whole.board);
        let bits = image.bits_of(set);
        // Two symmetries leave most of a network's lanes idle. Only a set that is on the heap already may do without.
        let is_wasteful = !B::IS_CONST && whole.motions.len() <= 2 && bits.len() > MOST_INLINE_WORDS;
        if is_wasteful || bits.len() > Network::MOST_WORDS {
            return self.narrow_large(set);
        }
        let networks = lazily(&whole.networks[K::ELEMENT as usize], || networks::<B, K>(whole));
        self.running = Network::least(networks, self.running, bits, image.bits_mut());
        if set.layout().ordered {
            return image;
        }
        Set::from_index_bits(&whole.board, image.bits())
    }

    /// Most images differ near the top, so only those that are level there are made whole.
    fn narrow_large<K: Kind>(&mut self, set: &Set<B, K>) -> Set<B, K> {
        // An element costs about as much to compare as a word of an image does to make.
        self.keep_least(set.bits().len().clamp(32, 256), |id| set.contains(id));
        let (entrants, first) = (self.running, self.symmetry());
        let mut least = first.set(set);
        self.running = 1 << first.number;
        for rival in self.group.iter().filter(|rival| entrants >> rival.number & 1 == 1).skip(1) {
            let image = rival.set(set);
            match (&image ^ &least).last() {
                None => self.running |= 1 << rival.number,
                Some(id) if least.contains(id) => (self.running, least) = (1 << rival.number, image),
                Some(_) => {}
            }
        }
        least
    }
}

/// The networks of the whole group, eight symmetries to each. They leave an image in slots if those ascend with the
/// indices, and otherwise by index, so that words always compare as indices do.
fn networks<B: Board, K: Kind>(whole: &Whole<B>) -> Vec<Network> {
    let layout = whole.board.slot_layout::<K>();
    let words = layout.all.len().next_power_of_two();
    let targets = |number: usize| {
        let (mut targets, mut taken) = (vec![None; 64 * words], vec![false; 64 * words]);
        for (index, &image) in (Symmetry { whole, number }).permutation::<K>().iter().enumerate() {
            let target = if layout.ordered { layout.slot(image as usize) } else { image as usize };
            (targets[layout.slot(index)], taken[target]) = (Some(target as u16), true);
        }
        // The bits that are always clear go to the places that are left.
        let mut spare = (0..64 * words as u16).filter(|&place| !taken[usize::from(place)]);
        targets.into_iter().filter_map(|target| target.or_else(|| spare.next())).collect()
    };
    let count = whole.motions.len();
    (0..count).step_by(8).map(|first| Network::new(words, (first..count.min(first + 8)).map(targets))).collect()
}
