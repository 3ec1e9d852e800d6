//! Light playouts on several small boards at once, with no chains: a flood from the liberties finds what is dead.
//!
//! In each step every board draws a point that is not its mover's eye. If that is suicide, the point is barred and the
//! board draws again in the next step, so each move is uniform over those that are allowed. A board that ends starts the
//! next playout at once. Each playout has its own random numbers, so which lane it runs in makes no difference.

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use super::light::Turn;
use super::rows::{BOARDS, Bits, Rows, Truth, Word, fits, pack};
use crate::bulk::Dice;

/// A position. Each set has a bit for each index.
pub(super) struct Start {
    pub width: usize,
    pub board: Bits,
    /// Black's and White's.
    pub stones: [Bits; 2],
    pub ko: Bits,
    pub turn: Turn,
}

struct Boards<S: Simd, const N: usize> {
    /// The stones of the player to move, and the other's.
    own: Rows<S, N>,
    other: Rows<S, N>,
    /// The points that ko bars, or that have turned out to be suicide in this turn.
    barred: Rows<S, N>,
    passes: Word<S>,
    moves: Word<S>,
    /// The state of xoshiro128++.
    random: [Word<S>; 4],
}

/// Plays a range of playouts of a seed. Its last argument is given the number of each, Black's and White's stones at its
/// end, and its number of moves.
pub(super) type Kernel<R> = fn(Level, &Start, u64, R, &mut dyn FnMut(u64, [Bits; 2], usize));

/// The kernel for boards of this width and height, unless chains are as fast. Which one plays is part of what a seed means.
///
/// Being generic, they are compiled only in programs that use them.
pub(super) fn kernel<R: Iterator<Item = u64>>(size: [usize; 2]) -> Option<Kernel<R>> {
    let kernels: [(_, Kernel<R>); 3] = [(3, play::<3>), (5, play::<5>), (7, play::<7>)];
    kernels.into_iter().find_map(|(words, kernel)| fits(size, words).then_some(kernel))
}

fn play<const N: usize>(
    level: Level,
    start: &Start,
    seed: u64,
    range: impl Iterator<Item = u64>,
    ended: &mut dyn FnMut(u64, [Bits; 2], usize),
) {
    dispatch!(level, simd => play_on::<_, N>(simd, start, seed, range, ended));
}

#[inline(always)]
fn play_on<S: Simd, const N: usize>(
    simd: S,
    start: &Start,
    seed: u64,
    mut range: impl Iterator<Item = u64>,
    ended: &mut dyn FnMut(u64, [Bits; 2], usize),
) {
    let (Turn { colour, passes, cap, .. }, width, zero) = (start.turn, start.width, Word::<S>::splat(simd, 0));
    let [board, own, other, barred] =
        [start.board, start.stones[colour as usize], start.stones[colour as usize ^ 1], start.ko]
            .map(|bits| pack::<N>(&bits, width));
    let (board, own, other) = (Rows::splat(simd, board), Rows::splat(simd, own), Rows::splat(simd, other));
    let first = Boards {
        own,
        other,
        barred: Rows::splat(simd, barred),
        passes: zero + passes as u32,
        moves: zero,
        random: [zero; 4],
    };
    let rim = board - (board.up() & board.down() & board.left() & board.right());

    let (mut boards, mut numbers, mut over) = (Boards { ..first }, [None; BOARDS], Truth::<S>::splat(simd, true));
    loop {
        let mut lanes = over.to_bitmask();
        if lanes != 0 {
            let mut seeds = [zero; 4];
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % BOARDS;
                lanes &= lanes - 1;
                if let Some(number) = numbers[lane] {
                    let mut stones = [boards.own.unpack(lane, width), boards.other.unpack(lane, width)];
                    stones.rotate_left((boards.moves[lane] + colour) as usize % 2);
                    ended(number, stones, boards.moves[lane] as usize);
                }
                // With no playout left to start, a lane plays one that nobody reads.
                numbers[lane] = range.next();
                let mut dice = Dice::new(seed, numbers[lane].unwrap_or(0));
                let (a, b) = (dice.word(), dice.word() | 1);
                seeds.iter_mut().zip([a, a >> 32, b, b >> 32]).for_each(|(seeds, half)| seeds[lane] = half as u32);
            }
            if numbers == [None; BOARDS] {
                return;
            }
            boards.restart(over, &first, seeds);
        }
        boards.step(board, rim);
        over = boards.passes.simd_eq(2) | boards.moves.simd_eq(cap as u32);
    }
}

impl<S: Simd, const N: usize> Boards<S, N> {
    #[inline(always)]
    fn restart(&mut self, over: Truth<S>, first: &Self, seeds: [Word<S>; 4]) {
        (self.own, self.other) = (first.own.when(over, self.own), first.other.when(over, self.other));
        self.barred = first.barred.when(over, self.barred);
        (self.passes, self.moves) = (over.select(first.passes, self.passes), over.select(first.moves, self.moves));
        for (state, seeds) in self.random.iter_mut().zip(seeds) {
            *state = over.select(seeds, *state);
        }
    }

    #[inline(always)]
    fn step(&mut self, board: Rows<S, N>, rim: Rows<S, N>) {
        let Self { own, other, barred, .. } = *self;
        let (empty, none) = (board ^ own ^ other, Rows::splat(board.0[0].token(), [0; N]));
        let (left, right) = (other.left() & board, other.right() & board);
        let (either, both) = (left | right, left & right);
        let false_eyes =
            both.up() | both.down() | (either.up() & either.down()) | (rim & (either.up() | either.down()));
        let allowed = (empty - barred) & ((board ^ own).neighbours() | false_eyes);

        let counts = allowed.running_counts();
        let stone = allowed.nth(self.below(counts[N - 1]), counts);
        let (beside, free) = (stone.neighbours() & board, empty ^ stone);
        let dead = dead(own | stone, other, free, stone | (beside & other));
        let (taken, passes) = (dead & other, stone.is_empty());
        let is_legal = dead.is_empty() | !taken.is_empty();

        // Ko is one stone taken, by one that had only enemies beside it.
        let ko = taken.when(taken.has_at_most_one() & (beside - other).is_empty(), none);
        (self.own, self.other) = ((other ^ taken).when(is_legal, own), (own | stone).when(is_legal, other));
        self.barred = ko.when(is_legal, barred | stone);
        self.passes = is_legal.select((self.passes + 1) & passes.to_vector().cast_unsigned(), self.passes);
        self.moves -= is_legal.to_vector().cast_unsigned();
    }

    /// A number below each bound, every one exactly as likely, by Lemire's method on 24 bits.
    #[inline(always)]
    fn below(&mut self, bounds: Word<S>) -> Word<S> {
        const LOW: u32 = (1 << 24) - 1;
        let mut products = (next::<S>(&mut self.random) >> 8) * bounds;
        while (products & LOW).cast_signed().simd_lt(bounds.cast_signed()).any_true() {
            let surplus =
                (products & LOW).simd_lt(Word::<S>::from_fn(bounds.token(), |lane| (LOW + 1) % bounds[lane].max(1)));
            if !surplus.any_true() {
                break;
            }
            // Only the lanes that draw again use up their numbers.
            let mut random = self.random;
            products = surplus.select((next::<S>(&mut random) >> 8) * bounds, products);
            for (state, advanced) in self.random.iter_mut().zip(random) {
                *state = surplus.select(advanced, *state);
            }
        }
        products >> 24
    }
}

/// Blackman and Vigna's xoshiro128++, in each lane.
#[inline(always)]
fn next<S: Simd>(state: &mut [Word<S>; 4]) -> Word<S> {
    let [a, b, c, d] = *state;
    *state = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ b << 9, (b ^ d) << 11 | (b ^ d) >> 21];
    ((a + d) << 7 | (a + d) >> 25) + a
}

/// The stones with no liberty, on boards where only the groups of `doubtful` stones can lack one.
#[inline(always)]
fn dead<S: Simd, const N: usize>(
    own: Rows<S, N>,
    other: Rows<S, N>,
    free: Rows<S, N>,
    doubtful: Rows<S, N>,
) -> Rows<S, N> {
    // The stones that are joined to the one on their right, to the one below, and to the one above.
    let across = (own & own.left()) | (other & other.left());
    let down = (own & own.up()) | (other & other.up());
    let up = down.down();
    let mut alive = free.neighbours() & (own | other);
    loop {
        let mut before = alive;
        for _ in 0..2 {
            before = alive;
            // Each word is used as soon as it has grown, which carries the flood further in one pass.
            for word in 0..N {
                let (links, grown) = (across.0[word], alive.0[word]);
                alive.0[word] |= grown >> 1 & links
                    | (grown & links) << 1
                    | alive.rows_below(word) & down.0[word]
                    | alive.rows_above(word) & up.0[word];
            }
        }
        let all_live = (doubtful - alive).is_empty();
        if (all_live | (alive ^ before).is_empty()).all_true() {
            return (own | other) ^ (own | other).when(all_live, alive);
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use fearless_simd::{Fallback, u32x4};
    use rand_core::{Rng, SeedableRng};
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;

    #[test]
    fn each_lane_is_the_published_generator() {
        let simd = Fallback::new();
        let mut state = [1, 2, 3, 4].map(|word| u32x4::splat(simd, word));
        let mut reference = Xoshiro128PlusPlus::from_seed([1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0]);
        (0..100).for_each(|_| assert_eq!(next::<Fallback>(&mut state)[3], reference.next_u32()));
    }

    #[test]
    fn a_surplus_product_is_drawn_again_in_its_lane_alone() {
        let simd = Fallback::new();
        let (rows, zero) = (Rows::splat(simd, [0; 3]), u32x4::splat(simd, 0));
        // This state gives 0 first, which is surplus for a bound of 3 and not for 4.
        let random = [0, 1 << 20, 7, 0].map(|word| u32x4::splat(simd, word));
        let mut boards =
            Boards::<Fallback, 3> { own: rows, other: rows, barred: rows, passes: zero, moves: zero, random };
        boards.below(u32x4::from_fn(simd, |lane| 3 + lane as u32 % 2));
        let mut once = random;
        next::<Fallback>(&mut once);
        assert_eq!(
            [0, 1].map(|lane| boards.random.map(|word| word[lane]) == once.map(|word| word[lane])),
            [false, true]
        );
    }

    #[test]
    fn every_instruction_set_plays_the_same_games() {
        let turn = Turn { colour: 1, ko: 0, passes: 0, cap: 300 };
        for [width, height] in [[9, 7], [10, 6], [5, 12]] {
            let [board, black, none] = [(1 << (width * height)) - 1, 1 << 30, 0].map(|word| [word, 0, 0, 0]);
            let start = Start { width, board, stones: [black, none], ko: none, turn };
            let results = crate::bits::lanes::forced::on_every_level(|| {
                let (mut ends, play) = (Vec::new(), kernel([width, height]).unwrap());
                play(crate::simd_level(), &start, 1, 0..40, &mut |number, stones, moves| {
                    ends.push((number, stones, moves));
                });
                ends.sort_unstable();
                ends
            });
            assert!(results.iter().all(|(_, ends)| ends.len() == 40 && *ends == results[0].1));
        }
    }
}
