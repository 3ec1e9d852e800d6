//! Eight SFC64 generators side by side, seeded from a seed and a block number alone.
//!
//! SFC64 is Chris Doty-Humphrey's generator from PractRand. It needs no multiplication, so it runs at full width on
//! every instruction set, and all its output bits are equally good, which matters when each bit goes to another board.

use fearless_simd::{Simd, prelude::*, u64x8};

use super::lanes::{Lanes, dispatch};
use super::random::mix;

/// The generators.
#[derive(Clone, Debug)]
pub(crate) struct LaneRng {
    state: [Lanes; 3],
    counter: u64,
}

impl LaneRng {
    pub fn new(seed: u64, block: u64) -> Self {
        let mut rng = Self { state: lane_seeds(seed, block).map(Lanes), counter: 1 };
        // As many outputs as the `rand_sfc` crate discards.
        dispatch!(simd => rng.fill(simd, &mut [Lanes::NONE; 18]));
        rng
    }

    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, outputs: &mut [Lanes]) {
        let [mut a, mut b, mut c] = [self.state[0].load(simd), self.state[1].load(simd), self.state[2].load(simd)];
        let mut counter = u64x8::splat(simd, self.counter);
        self.counter += outputs.len() as u64;
        for place in outputs {
            let output = a + b + counter;
            (a, b, c, counter) = (b ^ (b >> 11), c + (c << 3), ((c << 24) | (c >> 40)) + output, counter + 1);
            *place = output.into();
        }
        self.state = [a.into(), b.into(), c.into()];
    }

    /// The next outputs, from a call of its own. Hot loops use [`Self::fill`].
    #[inline(never)]
    pub fn take<const N: usize>(&mut self) -> [Lanes; N] {
        let mut outputs = [Lanes::NONE; N];
        dispatch!(simd => self.fill(simd, &mut outputs));
        outputs
    }
}

/// The three state words of each lane. No two triples of seed, block and lane give the same three.
#[inline(always)]
fn lane_seeds(seed: u64, block: u64) -> [[u64; 8]; 3] {
    let a = mix(seed);
    let b = mix(block ^ a);
    [[a; 8], [b; 8], core::array::from_fn(|lane| mix(b.wrapping_add(lane as u64)))]
}

#[cfg(test)]
mod tests {
    use rand_core::{Rng, SeedableRng};
    use rand_sfc::Sfc64;

    use super::*;
    use crate::bits::lanes::forced::on_every_level;

    #[test]
    fn each_lane_is_the_published_generator() {
        let seeds = lane_seeds(7, 1 << 40);
        let mut references: [Sfc64; 8] = core::array::from_fn(|lane| {
            Sfc64::from_seed(core::array::from_fn(|byte| seeds[byte / 8][lane].to_le_bytes()[byte % 8]))
        });
        let expected = [(); 100].map(|()| references.each_mut().map(Rng::next_u64));
        let draw = || LaneRng::new(7, 1 << 40).take::<100>().map(|lanes| lanes.0);
        for (name, drawn) in on_every_level(draw) {
            assert_eq!(drawn, expected, "{name}");
        }
    }
}
