//! A search over a long string of bits that touches only the words at its front.
//!
//! Growing the whole set at every step costs area times diameter. Here a word is taken only when it has gained a bit, so
//! even a spiral takes linear time. All terms are those of a symmetric relation, by ascending shift.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::agenda::Agenda;
use super::lanes::{dispatch, simd_level};
use super::links::MOST_PLANES;
use super::runs::Runs;
use super::shift::or_terms;
use super::stencil::MOST_PAIRS;
use super::words::{MOST_INLINE_WORDS, combine, count, held, zeros};
use super::{lines::fill, raster, seams};
use crate::tables::terms::Term;

/// With this many bits of the front in an average word, a step of the whole set is cheaper than visiting its words.
const THICK: usize = 2;

/// A front that has just halved will soon be gone, and is worth a whole step if it has 64 bits and one for so many words.
const FADING_SHARE: usize = 8;

/// A flood is small while it has taken no more turns than one for so many words.
const SMALL_SHARE: usize = 8;

/// A flood that crosses seams more often than this takes them word by word from then on, which keeps it linear.
const MOST_CROSSINGS: usize = 12;

/// An empty string, which is off the heap if a set of its length would be.
#[inline(always)]
fn zeroed(len: usize) -> SmallVec<[u64; MOST_INLINE_WORDS]> {
    if len <= MOST_INLINE_WORDS { SmallVec::from_buf_and_len([0; _], len) } else { zeros(len).into() }
}

/// Removes from `rest`, which starts as `within`, what `seeds` reach there, within `steps` if there is a limit. The seeds
/// are used up.
pub(crate) fn spread(terms: &[Term], seeds: &mut [u64], within: &[u64], rest: &mut [u64], mut steps: Option<usize>) {
    combine(seeds, within, |seeds, within| seeds & within);
    if steps.is_none() && raster::suits(terms, within) {
        raster::flood(terms, seeds, within);
    }
    let (mut next, mut last_count) = (None, usize::MAX);
    dispatch!(_simd => {
        while steps != Some(0) {
            let (bits, words) = (count(seeds), seeds.len());
            let is_fading = bits <= core::mem::replace(&mut last_count, bits) / 2;
            if bits < THICK * words && !(is_fading && bits >= words / FADING_SHARE + 64) {
                break;
            }
            let next = next.get_or_insert_with(|| zeroed(words));
            or_terms(next, seeds, terms);
            for (front, (rest, next)) in seeds.iter_mut().zip(rest.iter_mut().zip(next)) {
                *rest ^= *front;
                *front = core::mem::take(next) & *rest;
            }
            steps = steps.map(|steps| steps - 1);
        }
    });
    Frontier::with(terms, within, rest, |mut frontier| {
        frontier.visit_all(seeds);
        match steps {
            Some(steps) => frontier.reach(steps),
            None => _ = frontier.flood(&[]),
        }
    });
}

/// Removes from `rest`, which starts as `within`, the group of one slot.
pub(crate) fn take_group(terms: &[Term], slot: usize, within: &[u64], rest: &mut [u64]) {
    Frontier::with(terms, within, rest, |mut frontier| {
        frontier.visit(slot / 64, 1 << (slot % 64));
        frontier.flood(&[]);
    });
}

/// Whether a path inside `within` joins two sets. It searches from the smaller, and uses up `rest`, which starts as `within`.
pub(crate) fn joins(terms: &[Term], a: &[u64], b: &[u64], within: &[u64], rest: &mut [u64]) -> bool {
    let (Some(in_a), Some(in_b)) = (held(a), held(b)) else { return false };
    let is_a_smaller = count(&a[in_a.clone()]) <= count(&b[in_b.clone()]);
    let ((start, in_start), (goal, in_goal)) =
        if is_a_smaller { ((a, in_a), (b, in_b)) } else { ((b, in_b), (a, in_a)) };
    let backward = in_goal.start < in_start.start;
    Frontier::with(terms, within, rest, |mut frontier| {
        in_start.for_each(|word| frontier.visit(word, start[word]));
        let target = if backward { in_goal.start } else { in_goal.end - 1 };
        frontier.head_for(goal, target, backward).unwrap_or_else(|| frontier.flood(goal))
    })
}

/// Whether some steps lead along rows. With none, as among the vertices of hexes, a turn gains only a bit or two.
pub(crate) fn has_rows(terms: &[Term]) -> bool {
    terms.get(terms.len() / 2).is_some_and(|term| term.shift == 1)
}

/// One search. What it has reached is `within` less `rest`.
struct Frontier<'a, 'm> {
    terms: &'a [Term<'a>],
    within: &'a [u64],
    rest: &'a mut [u64],
    /// The words that have gained bits since they were last stepped from.
    agenda: Agenda<'m>,
}

impl Frontier<'_, '_> {
    /// Gives `search` an empty front.
    #[inline(always)]
    fn with<T>(terms: &[Term], within: &[u64], rest: &mut [u64], search: impl FnOnce(Frontier) -> T) -> T {
        let mut marks = zeroed(rest.len().div_ceil(64));
        search(Frontier { terms, within, agenda: Agenda::new(&mut marks), rest })
    }

    /// Takes so many steps, breadth first.
    fn reach(mut self, steps: usize) {
        let mut front = Vec::new();
        dispatch!(up to AVX2 of simd_level(), _simd => {
            for _ in 0..steps {
                let mut word = 0;
                while let Some(next) = self.agenda.take(word, false) {
                    word = next;
                    front.push((word, self.within[word] ^ self.rest[word]));
                }
                if front.is_empty() {
                    break;
                }
                for (word, bits) in front.drain(..) {
                    self.step(word, bits);
                }
            }
        });
    }

    /// Goes as far as it can, or until it meets `goal`, and says whether it has.
    fn flood(mut self, goal: &[u64]) -> bool {
        let (terms, words) = (self.terms, self.rest.len());
        // With no rows, a flood that is not small is better finished by labelling every group.
        if !has_rows(terms) {
            return self.sweep(terms, words, goal).unwrap_or_else(|| self.finish_by_labelling(goal));
        }
        let over_seams = if terms.len() > 2 * MOST_PAIRS { self.flood_inland_first(goal) } else { None };
        over_seams.or_else(|| self.sweep(terms, usize::MAX, goal)) == Some(true)
    }

    fn finish_by_labelling(&mut self, goal: &[u64]) -> bool {
        Runs::with(self.within, self.terms, MOST_PLANES, |runs| runs.remove_touched(self.rest));
        goal.iter().zip(self.within.iter().zip(&*self.rest)).any(|(goal, (within, rest))| goal & (within ^ rest) != 0)
    }

    /// Most terms of a hexagon's torus are seams, which few steps cross. Once a flood has shown that it is not small, it
    /// does without them, and they are taken for the whole string at once. It ends as [`Self::sweep`] does.
    fn flood_inland_first(&mut self, goal: &[u64]) -> Option<bool> {
        let (terms, words) = (self.terms, self.rest.len());
        if let Some(has_arrived) = self.sweep(terms, words / SMALL_SHARE, goal) {
            return Some(has_arrived);
        }
        // The seams of a hexagon lead about half way along the string, and no other step leads a quarter of the way.
        let inland = seams::shorter_than(64 * words / 4, terms)?;
        let (reached, beyond) = (&mut *zeroed(words), &mut *zeroed(words));
        for _ in 0..MOST_CROSSINGS {
            if self.sweep(&terms[inland.clone()], usize::MAX, goal)? {
                return Some(true);
            }
            reached.copy_from_slice(self.within);
            combine(reached, self.rest, |within, rest| within ^ rest);
            or_terms(beyond, reached, &terms[..inland.start]);
            or_terms(beyond, reached, &terms[inland.end..]);
            combine(beyond, self.rest, |beyond, rest| beyond & rest);
            if !self.visit_all(beyond) {
                return Some(false);
            }
        }
        None
    }

    /// Takes the front's words up and down the string, so that fronts which cross a word at different distances from the
    /// seeds cross it together. It says whether it met `goal`, unless it ran out of turns first.
    fn sweep(&mut self, terms: &[Term], turns: usize, goal: &[u64]) -> Option<bool> {
        dispatch!(up to AVX2 of simd_level(), _simd => match terms.len() {
            // Squares and hexes get loops of their own, in which the number of terms is a constant.
            4 => self.sweep_by(&terms[..4], turns, goal),
            6 => self.sweep_by(&terms[..6], turns, goal),
            _ => self.sweep_by(terms, turns, goal),
        })
    }

    #[inline(always)]
    fn sweep_by(&mut self, terms: &[Term], turns: usize, goal: &[u64]) -> Option<bool> {
        // As a local, its fields need not be read again after each store.
        let mut own = Frontier { terms, rest: &mut *self.rest, agenda: core::mem::take(&mut self.agenda), ..*self };
        let (mut word, mut backward) = (0, false);
        let mut has_arrived = None;
        for _ in 0..turns {
            let Some(next) = own.agenda.take_or_turn(word, &mut backward) else {
                has_arrived = Some(false);
                break;
            };
            word = next;
            if own.advance(word, goal) {
                has_arrived = Some(true);
                break;
            }
        }
        self.agenda = own.agenda;
        has_arrived
    }

    /// Takes the front's last word that is not beyond `target` again and again, or if `backward` its first, which on easy
    /// ground leads straight there. It says whether the front can reach `goal`, if a turn for each word is enough to tell.
    fn head_for(&mut self, goal: &[u64], target: usize, backward: bool) -> Option<bool> {
        let (mut from, span) = (target, self.terms.last().map_or(0, |term| term.shift as usize / 64 + 1));
        dispatch!(up to AVX2 of simd_level(), _simd => {
            for _ in 0..goal.len() {
                let Some(word) = self.agenda.take_or_turn(from, &mut !backward) else { return Some(false) };
                if self.advance(word, goal) {
                    return Some(true);
                }
                from = if backward { target.max(word.saturating_sub(span)) } else { target.min(word + span) };
            }
            None
        })
    }

    /// Goes on from all that has been reached in a word, and says whether that meets `goal`.
    #[inline(always)]
    fn advance(&mut self, word: usize, goal: &[u64]) -> bool {
        let bits = self.take_lines(word);
        self.step(word, bits);
        goal.get(word).is_some_and(|goal| bits & goal != 0)
    }

    /// Reaches along the terms' lines as far as they stay in a word, and gives all that has been reached there.
    #[inline(always)]
    fn take_lines(&mut self, word: usize) -> u64 {
        let (open, mut bits) = (self.within[word], self.within[word] ^ self.rest[word]);
        for term in self.terms[self.terms.len() / 2..].iter().take_while(|term| term.shift < 64) {
            let links = term.mask_word(word);
            let both_ways =
                |by: i32| fill(bits, open & links, u64::MAX, by) | fill(bits, open & links >> by, u64::MAX, -by);
            // The clamp changes nothing, but tells the optimiser which way each fill goes.
            bits = if term.shift == 1 { both_ways(1) } else { both_ways(term.shift.clamp(2, 63)) };
        }
        self.rest[word] = open ^ bits;
        bits
    }

    /// Visits what some bits of a word lead to. Each term lands in two adjacent words, and what several bring to one is
    /// added up first.
    #[inline(always)]
    fn step(&mut self, word: usize, bits: u64) {
        let Some(first) = self.terms.first() else { return };
        let (mut at, mut here, mut next) = (first.words_and_bits().0, 0, 0);
        // A term's sources are the targets of the term that leads back.
        for (term, back) in self.terms.iter().zip(self.terms.iter().rev()) {
            let ((words, shift), bits) = (term.words_and_bits(), bits & back.mask_word(word));
            if words != at {
                self.visit(word.wrapping_add_signed(at), here);
                if words != at + 1 {
                    self.visit(word.wrapping_add_signed(at + 1), core::mem::take(&mut next));
                }
                (at, here, next) = (words, next, 0);
            }
            (here, next) = (here | bits << shift, next | bits >> 1 >> (63 - shift));
        }
        self.visit(word.wrapping_add_signed(at), here);
        self.visit(word.wrapping_add_signed(at + 1), next);
    }

    /// [`Self::visit`] for a whole string. It says whether that has any bit.
    fn visit_all(&mut self, bits: &[u64]) -> bool {
        let mut has_any = false;
        for (word, &bits) in bits.iter().enumerate().filter(|&(_, &bits)| bits != 0) {
            self.visit(word, bits);
            has_any = true;
        }
        has_any
    }

    /// Adds those of `bits` that are in `rest[word]` to the front.
    #[inline(always)]
    fn visit(&mut self, word: usize, bits: u64) {
        if let Some(rest) = self.rest.get_mut(word) {
            // Whether any are new is a coin toss, so there is no branch on it.
            self.agenda.add(word, bits & *rest != 0);
            *rest &= !bits;
        }
    }
}
