//! For each job, the time of the work that its design cannot skip, at rates that are measured in the same run.

use std::hint::black_box;
use std::{sync::Arc, time::Instant};

use bitlattice::bulk::Dice;
use fearless_simd::{dispatch, prelude::*, u64x8};

#[derive(Clone, Copy)]
enum Work {
    /// Random bits from eight SFC64 generators in vector lanes.
    LaneBits(u32),
    /// Random bits from one xoshiro256++.
    Bits(u32),
    /// Bytes that are read or written.
    Bytes(u32),
    /// Instructions, at four a cycle.
    Instructions(u32),
    /// That of a peer which is our own code at its best.
    Peer,
    HalfThePeer,
    /// The peer's, and an atomic count that goes up and down again.
    PeerAndReference,
}
use Work::{Bits, Bytes, HalfThePeer, Instructions, LaneBits, Peer, PeerAndReference};

/// A step of one vector of a set: for each term two shifts, a mask and two unions, and six more to slide and to test.
const fn step(terms: u32) -> u32 {
    5 * terms + 6
}

/// By a part of a job's name. The first that fits counts.
const FLOORS: &[(&str, Work)] = &[
    ("on two threads", HalfThePeer),
    ("shared by two threads", Peer),
    // A `DynBoard` does what a built-in board does, and each new set refers to it.
    (": joins", Peer),
    (": components", Peer),
    (": distances", Peer),
    (": cheapest path", Peer),
    ("DynBoard", PeerAndReference),
    ("survey rhombus:11", LaneBits(121)),
    // Sixteen for each cell but the last.
    ("survey catan", LaneBits(16 * 18)),
    // The two ends are ten rows apart, and step together.
    ("winner of a full", Instructions(5 * step(6))),
    // Such a set is two vectors, and ten steps lead from the middle to the rim.
    ("ten-step reach", Instructions(10 * 2 * step(6))),
    ("distances on hexagon", Instructions(10 * 2 * step(6) + 331)),
    ("components on hexagon", Instructions(10 * 2 * step(6))),
    ("border of a set", Bytes(2 * 48)),
    ("flood at 60%", Instructions(9 * 2 * step(4))),
    ("label square:1024", Bytes(4 << 20)),
    ("cheapest path", Instructions(10 * 6 * 5)),
    ("field of view", Instructions(331)),
    ("Catan: legal", Instructions(4)),
    // A step of the vertices for each road of half the trail.
    ("Catan: longest road", Instructions(4 * step(3))),
    // Eight to draw and place each of 23 tokens and ports.
    ("Catan: generate", Instructions(8 * 23)),
    // About 110 moves on 9x9, and in proportion on other boards. A move reads four neighbours and writes one point.
    ("Go 9x9", Instructions(110 * 10)),
    ("Go 13x13", Instructions(220 * 10)),
    ("Go 19x19", Instructions(450 * 10)),
    ("Hex on rhombus:11", Instructions(5 * step(6))),
    ("Y on triangle:19", Instructions(18 * 2 * 8)),
    // About 120 moves, each of which looks at six neighbours.
    ("Havannah", Instructions(120 * 12)),
    // The colours of 76 areas, on average.
    ("generate a Swamp", Bits(32 * 76)),
    ("command: generate", Bytes(2)),
    ("command: check", Bytes(2)),
];

/// Nanoseconds for one of each kind of [`Work`].
pub struct Rates {
    lane_bit: f64,
    bit: f64,
    byte: f64,
    instruction: f64,
    reference: f64,
}

impl Rates {
    pub fn measure() -> Self {
        const COUNT: usize = 1 << 20;
        let least = |job: &mut dyn FnMut()| {
            let mut once = || {
                let start = Instant::now();
                job();
                start.elapsed().as_nanos() as f64 / COUNT as f64
            };
            (0..20).map(|_| once()).fold(f64::MAX, f64::min)
        };
        let (mut dice, mut buffer) = (Dice::new(1, 0), vec![0_u8; COUNT]);
        // A multiplication and an exclusive or that wait on each other take four cycles.
        let mut chain = || _ = black_box((0..COUNT).fold(black_box(1_u64), |x, _| x.wrapping_mul(x) ^ 0x55));
        let counted = Arc::new(());
        Self {
            lane_bit: least(&mut || draw_in_lanes(COUNT)) / 512.0,
            bit: least(&mut || (0..COUNT).for_each(|_| _ = black_box(dice.word()))) / 64.0,
            byte: least(&mut || black_box(&mut buffer).fill(1)),
            instruction: least(&mut chain) / 16.0,
            reference: least(&mut || (0..COUNT).for_each(|_| drop(black_box(Arc::clone(&counted))))),
        }
    }

    /// The floor of a job whose peer takes so many nanoseconds, and what it consists of.
    pub fn floor(&self, job: &str, peer: f64) -> Option<(f64, String)> {
        let (_, work) = FLOORS.iter().find(|(part, _)| job.contains(part))?;
        let (amount, rate, unit) = match *work {
            Peer => return Some((peer, "the peer".into())),
            HalfThePeer => return Some((peer / 2.0, "half the peer".into())),
            PeerAndReference => return Some((peer + self.reference, "the peer and a reference".into())),
            LaneBits(bits) => (bits, self.lane_bit, "random bits"),
            Bits(bits) => (bits, self.bit, "random bits"),
            Bytes(bytes) => (bytes, self.byte, "bytes"),
            Instructions(count) => (count, self.instruction, "instructions"),
        };
        Some((f64::from(amount) * rate, format!("{amount} {unit}")))
    }
}

fn draw_in_lanes(count: usize) {
    dispatch!(bitlattice::simd_level(), simd => {
        let [mut a, mut b, mut c, mut counter] = [u64x8::splat(simd, black_box(1)); 4];
        for _ in 0..count {
            let output = a + b + counter;
            (a, b, c, counter) = (b ^ (b >> 11), c + (c << 3), ((c << 24) | (c >> 40)) + output, counter + 1);
        }
        black_box(c.to_array());
    });
}
