//! A search over a long string of bits that touches only the words at its front.
//!
//! Growing the whole set at every step costs area times diameter. Here a word is taken only when it has gained a bit, so
//! even a spiral takes linear time. All terms are those of a symmetric relation, by ascending shift.

use alloc::vec::Vec;
use core::ops::Range;

use smallvec::SmallVec;

use super::agenda::Agenda;
use super::lanes::{dispatch, simd_level};
use super::links::MOST_PLANES;
use super::runs::Runs;
use super::shift::or_terms;
use super::stencil::MOST_PAIRS;
use super::words::{MOST_INLINE_WORDS, admit, any, combine, count, count_long, held, size, zeros};
use super::{lines::fill, raster, seams};
use crate::tables::{layout::Layout, terms::Term};

/// With this many bits of the front in an average word, a step of the whole set is cheaper than visiting its words.
const THICK: usize = 2;

/// A front that has just halved will soon be gone, and is worth a whole step if it has 64 bits and one for so many words.
const FADING_SHARE: usize = 8;

/// A flood is small while it has taken no more turns than one for so many words.
const SMALL_SHARE: usize = 8;

/// A long flood goes in rounds, of a turn for so many words, one for so many open bits, and a few besides.
const WORDS_PER_TURN: usize = 4;
const BITS_PER_TURN: usize = 24;
const FEW_TURNS: usize = 8;

/// Labelling takes as long as about so many rounds.
const LABELLING_ROUNDS: usize = 4;

/// A brief search has one turn for so many words, and so many besides. That costs under half of what hubs do.
const BRIEF_SHARE: usize = 16;
const BRIEF_TURNS: usize = 72;

/// A flood that crosses seams more often than this takes them word by word from then on, which keeps it linear.
const MOST_CROSSINGS: usize = 12;

/// An empty string, which is off the heap if a set of its length would be.
#[inline(always)]
fn zeroed(len: usize) -> SmallVec<[u64; MOST_INLINE_WORDS]> {
    if len <= MOST_INLINE_WORDS { SmallVec::from_buf_and_len([0; _], len) } else { zeros(len).into() }
}

/// Drops the seeds that are outside `within`, and gives the words that had any, if some had.
#[inline(always)]
fn keep_seeds(set: &mut [u64], within: &[u64]) -> Option<Range<usize>> {
    let seeded = held(set)?;
    combine(&mut set[seeded.clone()], &within[seeded.start..], |seeds, within| seeds & within);
    Some(seeded)
}

/// Replaces `set` by what its members that are in `within` reach there, within `steps` if there is a limit.
pub(crate) fn spread(terms: &[Term], set: &mut [u64], within: &[u64], mut steps: Option<usize>) {
    let Some(mut seeded) = keep_seeds(set, within) else { return };
    if steps.is_none() && raster::suits(terms, within) {
        raster::flood(terms, set, within);
        seeded = 0..set.len();
    }
    let (mut front, words) = (None, set.len());
    dispatch!(_simd => {
        let (mut bits, mut last_bits) = (count(&set[seeded.clone()]), usize::MAX);
        let is_fading = |bits, last_bits: usize| bits <= last_bits / 2 && bits >= words / FADING_SHARE + 64;
        while steps != Some(0) && (bits >= THICK * words || is_fading(bits, last_bits)) {
            let front = front.get_or_insert_with(|| zeroed(words));
            or_terms(front, set, terms);
            admit(set, front, within);
            (bits, last_bits, steps) = (count(front), bits, steps.map(|steps| steps - 1));
        }
    });
    Frontier::with(terms, within, set, |mut frontier| {
        match &front {
            Some(front) => frontier.agenda.add_held(0, front),
            None => frontier.agenda.add_held(seeded.start, &frontier.reached[seeded]),
        }
        match steps {
            Some(steps) => frontier.reach(steps),
            None => _ = frontier.flood(&[]),
        }
    });
}

/// [`spread`] with no limit on the steps, if that is brief. It says whether it was. If not, `set` has only a part.
#[inline]
pub(crate) fn flood_briefly(terms: &[Term], set: &mut [u64], within: &[u64]) -> bool {
    let Some(seeded) = keep_seeds(set, within) else { return true };
    Frontier::with(terms, within, set, |mut frontier| {
        frontier.agenda.add_held(seeded.start, &frontier.reached[seeded]);
        frontier.sweep(terms, brief_turns(within), &[]).is_some()
    })
}

/// Whether a path inside `within` joins two sets.
pub(crate) fn joins(terms: &[Term], a: &[u64], b: &[u64], within: &[u64]) -> bool {
    between(terms, None, [a, b], within, within.len(), |frontier, goal| Some(frontier.flood(goal))) == Some(true)
}

/// [`joins`] on the planes of a layout, if heading briefly from one set to the other is enough to tell.
pub(crate) fn joins_briefly(terms: &[Term], planes: &Layout, a: &[u64], b: &[u64], within: &[u64]) -> Option<bool> {
    // On open ground it arrives in under a turn for each row and column of each plane.
    let across = (planes.rows.len() + planes.count / planes.height).min(within.len());
    between(terms, Some(planes), [a, b], within, brief_turns(within).max(across), |_, _| None)
}

fn brief_turns(within: &[u64]) -> usize {
    within.len() / BRIEF_SHARE + BRIEF_TURNS
}

/// Heads from the smaller set for the other, its goal. If so many turns do not tell, it leaves the search to `finish`.
fn between(
    terms: &[Term],
    planes: Option<&Layout>,
    [a, b]: [&[u64]; 2],
    within: &[u64],
    turns: usize,
    finish: fn(Frontier, &[u64]) -> Option<bool>,
) -> Option<bool> {
    let (Some(in_a), Some(in_b)) = (held(a), held(b)) else { return Some(false) };
    let is_a_smaller = size(&a[in_a.clone()]) <= size(&b[in_b.clone()]);
    let ((start, in_start), (goal, in_goal)) =
        if is_a_smaller { ((a, in_a), (b, in_b)) } else { ((b, in_b), (a, in_a)) };
    let backward = in_goal.start < in_start.start;
    let target = if backward { in_goal.start } else { in_goal.end - 1 };
    let mut targets = [target; MOST_PLANES];
    let planes = planes.map_or(1, |layout| {
        let slots = layout.in_each_plane(64 * target + goal[target].trailing_zeros() as usize);
        targets.iter_mut().zip(slots).map(|(target, slot)| *target = slot / 64).count()
    });
    Frontier::with(terms, within, &mut zeroed(within.len()), |mut frontier| {
        in_start.filter(|&word| start[word] != 0).for_each(|word| frontier.visit(word, start[word]));
        frontier.head_for(goal, &targets[..planes], backward, turns).or_else(|| finish(frontier, goal))
    })
}

/// Whether some steps lead along rows. With none, as among the vertices of hexes, a turn gains only a bit or two.
pub(crate) fn has_rows(terms: &[Term]) -> bool {
    terms.get(terms.len() / 2).is_some_and(|term| term.shift == 1)
}

/// One search.
struct Frontier<'a, 'm> {
    terms: &'a [Term<'a>],
    within: &'a [u64],
    reached: &'a mut [u64],
    /// The words that have gained bits since they were last stepped from.
    agenda: Agenda<'m>,
}

impl Frontier<'_, '_> {
    /// Gives `search` an empty front.
    #[inline(always)]
    fn with<T>(terms: &[Term], within: &[u64], reached: &mut [u64], search: impl FnOnce(Frontier) -> T) -> T {
        let mut marks = zeroed(reached.len().div_ceil(64));
        search(Frontier { terms, within, agenda: Agenda::new(&mut marks), reached })
    }

    /// Takes so many steps, breadth first.
    fn reach(mut self, steps: usize) {
        let mut front = Vec::new();
        dispatch!(up to AVX2 of simd_level(), _simd => {
            for _ in 0..steps {
                let mut word = 0;
                while let Some(next) = self.agenda.take(word, false) {
                    word = next;
                    front.push((word, self.reached[word]));
                }
                if front.is_empty() {
                    break;
                }
                for (word, bits) in front.drain(..) {
                    self.step(word, bits, true);
                }
            }
        });
    }

    /// Goes as far as it can, or until it meets `goal`, and says whether it has.
    fn flood(mut self, goal: &[u64]) -> bool {
        let (terms, words) = (self.terms, self.reached.len());
        // With no rows, a flood that is not small is better finished by labelling every group.
        if !has_rows(terms) {
            return self.sweep(terms, words, goal).unwrap_or_else(|| self.finish_by_labelling(goal));
        }
        let over_seams = if terms.len() > 2 * MOST_PAIRS { self.flood_inland_first(goal) } else { None };
        over_seams.or_else(|| self.sweep_unless_winding(goal)).unwrap_or_else(|| self.finish_by_labelling(goal))
    }

    /// [`Self::sweep`] to the end, unless a round gains so little, as in a maze, that labelling would end sooner.
    fn sweep_unless_winding(&mut self, goal: &[u64]) -> Option<bool> {
        let mut turns = self.reached.len() / WORDS_PER_TURN + FEW_TURNS;
        // Most floods are too small to be worth counting.
        if let Some(has_arrived) = self.sweep(self.terms, 2 * turns, goal) {
            return Some(has_arrived);
        }
        let [open, mut reached] = [self.within, self.reached].map(count_long);
        turns += open / BITS_PER_TURN;
        loop {
            if let Some(has_arrived) = self.sweep(self.terms, turns, goal) {
                return Some(has_arrived);
            }
            let before = core::mem::replace(&mut reached, count_long(self.reached));
            if LABELLING_ROUNDS * (reached - before) < open - reached {
                return None;
            }
        }
    }

    fn finish_by_labelling(&mut self, goal: &[u64]) -> bool {
        Runs::with(self.within, self.terms, 1, |runs| runs.complete(self.reached));
        any(goal, self.reached, |goal, reached| goal & reached)
    }

    /// Most terms of a hexagon's torus are seams, which few steps cross. Once a flood has shown that it is not small, it
    /// does without them, and they are taken for the whole string at once. It ends as [`Self::sweep`] does.
    fn flood_inland_first(&mut self, goal: &[u64]) -> Option<bool> {
        let (terms, words) = (self.terms, self.reached.len());
        if let Some(has_arrived) = self.sweep(terms, words / SMALL_SHARE, goal) {
            return Some(has_arrived);
        }
        // The seams of a hexagon lead about half way along the string, and no other step leads a quarter of the way.
        let inland = seams::shorter_than(64 * words / 4, terms)?;
        let beyond = &mut *zeroed(words);
        for _ in 0..MOST_CROSSINGS {
            if self.sweep(&terms[inland.clone()], usize::MAX, goal)? {
                return Some(true);
            }
            or_terms(beyond, self.reached, &terms[..inland.start]);
            or_terms(beyond, self.reached, &terms[inland.end..]);
            if !admit(self.reached, beyond, self.within) {
                return Some(false);
            }
            self.agenda.add_held(0, beyond);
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
        let (reached, agenda) = (&mut self.reached[..self.within.len()], core::mem::take(&mut self.agenda));
        let mut own = Frontier { terms, reached, agenda, ..*self };
        let (mut word, mut backward) = (0, false);
        let mut has_arrived = None;
        for _ in 0..turns {
            let Some(next) = own.agenda.take_or_turn(word, &mut backward) else {
                has_arrived = Some(false);
                break;
            };
            word = next;
            if own.advance(word, goal, terms.len() > 2 * MOST_PAIRS) {
                has_arrived = Some(true);
                break;
            }
        }
        self.agenda = own.agenda;
        has_arrived
    }

    /// Takes the front's last word that is not beyond a target, or if `backward` its first, which on easy ground leads
    /// straight there. There is a target for each plane, and they take turns. It says whether the front can reach `goal`,
    /// if so many turns are enough to tell.
    fn head_for(&mut self, goal: &[u64], targets: &[usize], backward: bool, turns: usize) -> Option<bool> {
        let (mut from, span) = (targets[0], self.terms.last().map_or(0, |term| term.shift as usize / 64 + 1));
        dispatch!(up to AVX2 of simd_level(), _simd => {
            // This spares each visit a second bounds check.
            assert!(self.reached.len() == self.within.len());
            for &target in targets.iter().cycle().skip(1).take(turns) {
                let Some(word) = self.agenda.take_or_turn(from, &mut !backward) else { return Some(false) };
                if self.advance(word, goal, true) {
                    return Some(true);
                }
                from = match (targets.len(), backward) {
                    (1, true) => target.max(word.saturating_sub(span)),
                    (1, false) => target.min(word + span),
                    _ => target,
                };
            }
            None
        })
    }

    /// Goes on from all that has been reached in a word, and says whether that meets `goal`.
    #[inline(always)]
    fn advance(&mut self, word: usize, goal: &[u64], skips: bool) -> bool {
        let bits = self.take_lines(word);
        self.step(word, bits, skips);
        goal.get(word).is_some_and(|goal| bits & goal != 0)
    }

    /// Reaches along the terms' lines as far as they stay in a word, and gives all that has been reached there.
    #[inline(always)]
    fn take_lines(&mut self, word: usize) -> u64 {
        let (open, mut bits) = (self.within[word], self.reached[word]);
        for term in self.terms[self.terms.len() / 2..].iter().take_while(|term| term.shift < 64) {
            let links = term.mask_word(word);
            let both_ways =
                |by: i32| fill(bits, open & links, u64::MAX, by) | fill(bits, open & links >> by, u64::MAX, -by);
            // The clamp changes nothing, but tells the optimiser which way each fill goes.
            bits = if term.shift == 1 { both_ways(1) } else { both_ways(term.shift.clamp(2, 63)) };
        }
        self.reached[word] = bits;
        bits
    }

    /// Visits what some bits of a word lead to. Each term lands in two adjacent words, and what several bring to one is
    /// added up first. Where there are planes or seams, most terms start in other words, and a step that `skips` those is faster.
    #[inline(always)]
    fn step(&mut self, word: usize, bits: u64, skips: bool) {
        let Some(first) = self.terms.first() else { return };
        let (mut at, mut here, mut next) = (first.words_and_bits().0, 0, 0);
        // A term's sources are the targets of the term that leads back.
        for (term, back) in self.terms.iter().zip(self.terms.iter().rev()) {
            let sources = match back.mask.get(word.wrapping_sub(back.start)) {
                None if skips => continue,
                sources => sources.copied().unwrap_or(0),
            };
            let ((words, shift), bits) = (term.words_and_bits(), bits & sources);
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

    /// Adds to the front those of some bits of a word that are open and new.
    #[inline(always)]
    fn visit(&mut self, word: usize, bits: u64) {
        if let Some(reached) = self.reached.get_mut(word) {
            let new = bits & self.within[word] & !*reached;
            // Whether any are new is a coin toss, so there is no branch on it.
            self.agenda.add(word, new != 0);
            *reached |= new;
        }
    }
}
