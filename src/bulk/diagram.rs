//! Every way to give the steps of a route classes that do not clash, as paths through a layered graph.
//!
//! A state is all that the steps so far mean for the rest: for each class, which of the next cells it is barred from,
//! and perhaps how many copies of it are left. The states of a family's classes are kept sorted, so that paths which
//! differ by a swap of those classes share their states.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::hint::select_unpredictable;
use core::ops::{Add, Sub};

use fearless_simd::{prelude::*, u8x16};
use hashbrown::HashTable;

use super::Dice;
use super::classes::{Classes, IN_ORDER, MOST_CLASSES, Order};
use crate::bits::lanes::{dispatch, simd_level};
use crate::bits::random::mix;

/// One copy, in a class's word of a state. The bits below it are the cells that it is barred from.
const COPY: u64 = 1 << 32;

#[derive(Clone, Debug)]
pub(super) struct Diagram {
    /// A choice that leads to the first state, then those of each state in turn, and then a blank for each class.
    choices: Vec<Choice>,
    /// Where each layer's choices start, and where the last ends.
    layers: Vec<u32>,
    /// How choices reorder the classes.
    turns: Vec<Order>,
    /// What taking each class multiplies a path's weight by.
    weights: Vec<u64>,
    /// For each layer, how many bits its masses are shifted down by.
    shifts: Vec<u32>,
    /// Whether masses are just counts of paths, and so small that those of any few choices add up in a word.
    is_plain: bool,
}

/// It holds all that a walk needs of the state that it leads to, so that a step waits for memory only once.
#[derive(Clone, Copy, Debug, Default)]
struct Choice {
    /// The weight of all the paths from that state, shifted down and rounded up.
    mass: u64,
    /// That state's first choice, and how many it has.
    next: u32,
    count: u8,
    /// The class's place in the order before the choice.
    place: u8,
    turn: u16,
}

impl Diagram {
    /// The diagram of a route's `ahead` links, if it has at most `room` choices. If it is `counted`, its paths use up
    /// the bag exactly. Every weight is 1.
    pub fn new(ahead: &[u32], classes: &Classes, counted: bool, room: usize) -> Option<Self> {
        let width = classes.amounts.len();
        let mut states: Vec<u64> =
            classes.amounts.iter().map(|&count| if counted { count * COPY } else { 0 }).collect();
        let (mut layers, mut firsts, mut choices) =
            (vec![0, 1], Vec::new(), vec![Choice { mass: 1, ..Choice::default() }]);
        let (mut turns, mut turn_numbers) = (vec![IN_ORDER], BTreeMap::new());
        let (mut next_states, mut known) = (Vec::new(), HashTable::new());
        for &neighbours in ahead {
            // A layer far over its share is the first of many, so it is time to give up.
            let (start, most) =
                (choices.len(), room.min(choices.len().saturating_add(room.saturating_mul(4) / ahead.len())));
            firsts.clear();
            for state in states.chunks_exact(width) {
                firsts.push(choices.len() as u32);
                for place in (0..width).filter(|&place| state[place] & 1 == 0 && (!counted || state[place] >= COPY)) {
                    let next = &mut [0; MOST_CLASSES][..width];
                    for (other, (next, &word)) in next.iter_mut().zip(state).enumerate() {
                        let barred = word as u32 | (neighbours * u32::from(classes.clashes[place] >> other & 1));
                        let left = word / COPY - u64::from(counted && other == place);
                        *next = if counted && left == 0 { 0 } else { left * COPY + u64::from(barred >> 1) };
                    }
                    let turn = match classes.sort(next) {
                        IN_ORDER => 0,
                        order => *turn_numbers.entry(u128::from_le_bytes(order)).or_insert_with(|| {
                            turns.push(order);
                            turns.len() - 1
                        }),
                    };
                    let (next, turn) = (intern(&mut known, &mut next_states, next), turn.try_into().ok()?);
                    choices.push(Choice { mass: 1, next, count: 0, place: place as u8, turn });
                }
                if choices.len() > most {
                    return None;
                }
            }
            // Until now the layer before knew these states only by number.
            firsts.push(choices.len() as u32);
            for choice in &mut choices[layers[layers.len() - 2] as usize..start] {
                let state = choice.next as usize;
                (choice.next, choice.count) = (firsts[state], (firsts[state + 1] - firsts[state]) as u8);
            }
            layers.push(choices.len() as u32);
            core::mem::swap(&mut states, &mut next_states);
            next_states.clear();
            known.clear();
        }
        choices.resize(choices.len() + width, Choice::default());
        choices.shrink_to_fit();
        let mut diagram =
            Self { choices, layers, turns, weights: Vec::new(), shifts: vec![0; ahead.len()], is_plain: false };
        diagram.weigh(vec![1; width]);
        Some(diagram)
    }

    /// Gives each class a weight from 1 to 2³². Those of a family must be equal.
    pub fn weigh(&mut self, weights: Vec<u64>) {
        self.weights = weights;
        let mut sums = Vec::new();
        for step in (0..self.shifts.len()).rev() {
            let layer = self.layers[step] as usize..self.layers[step + 1] as usize;
            let sum = |choice| self.after(choice).iter().map(|next| self.weight(next)).sum::<u128>();
            sums.clear();
            sums.extend(self.choices[layer.clone()].iter().map(sum));
            let shift = (sums.iter().fold(1, |all, sum| all | sum).ilog2() + 1).saturating_sub(63);
            self.shifts[step] = shift;
            for (choice, sum) in self.choices[layer].iter_mut().zip(&sums) {
                choice.mass = ((sum + (1 << shift) - 1) >> shift) as u64;
            }
        }
        let is_small = |choice: &Choice| choice.mass <= u64::MAX / MOST_CLASSES as u64;
        self.is_plain = self.paths().is_some() && self.choices.iter().all(is_small);
    }

    /// Whether there is no path at all.
    pub fn is_empty(&self) -> bool {
        self.choices[0].mass == 0
    }

    /// How many paths there are, if they all weigh the same and none was rounded.
    pub fn paths(&self) -> Option<u64> {
        let exact = self.weights.iter().all(|&weight| weight == 1) && self.shifts.iter().all(|&shift| shift == 0);
        exact.then_some(self.choices[0].mass)
    }

    /// Follows a random path, and gives `take` each step and its class, until that gives `false`. The result says
    /// whether it came to the end.
    ///
    /// A choice is taken with the chance `weight × next mass ÷ (mass << shift)`, and what rounding leaves over ends
    /// the walk. Along a path the masses cancel, so its chance is exactly its weight times a constant.
    #[inline]
    pub fn walk(&self, dice: &mut Dice, mut take: impl FnMut(usize, u8) -> bool) -> bool {
        dispatch!(up to AVX2 of simd_level(), simd => {
            let (mut choice, mut ticket) = (&self.choices[0], dice.below(self.choices[0].mass));
            // The class in each place.
            let mut order = u8x16::from_slice(simd, &IN_ORDER);
            for (step, &shift) in self.shifts.iter().enumerate() {
                let held = if self.is_plain {
                    self.holder(choice, ticket, |next| next.mass)
                } else {
                    self.weighted_holder(choice, ticket, shift, dice)
                };
                let Some(held) = held else { return false };
                (choice, ticket) = held;
                if !take(step, order.to_array()[usize::from(choice.place) % MOST_CLASSES]) {
                    return false;
                }
                order = order.swizzle_dyn(self.turns[usize::from(choice.turn)]);
            }
            !self.is_empty()
        })
    }

    /// The choice after this one that holds a ticket, and the ticket's place among those that it holds.
    #[inline(always)]
    fn holder<T>(&self, choice: &Choice, ticket: T, weight: impl Fn(&Choice) -> T) -> Option<(&Choice, T)>
    where
        T: Copy + Default + Ord + Add<Output = T> + Sub<Output = T>,
    {
        // Where the search would stop is a toss-up, so it always runs as far as any state needs.
        let (mut passed, mut before, mut sum) = (0, T::default(), T::default());
        for next in &self.choices[choice.next as usize..][..self.weights.len()] {
            sum = sum + weight(next);
            (passed, before) = (passed + usize::from(sum <= ticket), select_unpredictable(sum <= ticket, sum, before));
        }
        Some((self.after(choice).get(passed)?, ticket - before))
    }

    /// [`Self::holder`], with a fair ticket for the next state.
    #[inline(always)]
    fn weighted_holder(&self, choice: &Choice, ticket: u64, shift: u32, dice: &mut Dice) -> Option<(&Choice, u64)> {
        let low_bits = if shift > 0 { dice.word() >> (64 - shift) } else { 0 };
        let (next, rest) =
            self.holder(choice, u128::from(ticket) << shift | u128::from(low_bits), |next| self.weight(next))?;
        // With a weight of 1, what is left of the ticket is a fair one.
        Some((next, if self.weights[usize::from(next.place)] == 1 { rest as u64 } else { dice.below(next.mass) }))
    }

    #[inline(always)]
    fn after(&self, choice: &Choice) -> &[Choice] {
        &self.choices[choice.next as usize..][..choice.count.into()]
    }

    #[inline(always)]
    fn weight(&self, choice: &Choice) -> u128 {
        u128::from(self.weights[usize::from(choice.place)]) * u128::from(choice.mass)
    }
}

/// The number of a state among `states`, to which it is added if it is new.
fn intern(known: &mut HashTable<u32>, states: &mut Vec<u64>, state: &[u64]) -> u32 {
    let hash = |state: &[u64]| {
        mix(state.iter().fold(0, |hash, word| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)))
    };
    let (count, numbered) =
        (known.len() as u32, |&number: &u32| &states[number as usize * state.len()..][..state.len()]);
    let entry = known.entry(hash(state), |number| numbered(number) == state, |number| hash(numbered(number)));
    let number = *entry.or_insert(count).get();
    if number == count {
        states.extend_from_slice(state);
    }
    number
}
