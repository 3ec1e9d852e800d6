//! The search for a longest trail, among the only vertices at which a trail has a choice.

use smallvec::SmallVec;

use super::TooTangled;

/// Junctions, and the links between them. Each has two to four ends of links.
#[derive(Default)]
pub(super) struct Junctions(SmallVec<[Junction; 32]>);

#[derive(Clone, Copy, Default)]
struct Junction {
    /// The lengths of the two longest branches that hang from it.
    branches: [u32; 2],
    links: [Link; 4],
    /// A bit for each link that the trail does not hold.
    unused: u8,
}

#[derive(Clone, Copy, Default)]
struct Link {
    to: u32,
    /// This link's bit at that junction.
    back: u8,
    length: u32,
}

impl Junctions {
    /// Adds a junction, and gives its number.
    #[inline]
    pub fn add(&mut self, branches: [u32; 2]) -> u32 {
        self.0.push(Junction { branches, ..Junction::default() });
        self.0.len() as u32 - 1
    }

    /// Links two junctions, or one to itself.
    #[inline]
    pub fn join(&mut self, a: u32, b: u32, length: u32) {
        let junctions = &mut self.0[..];
        let [bit_a, bit_b] = [a, b].map(|end| {
            let unused = &mut junctions[end as usize].unused;
            *unused = *unused << 1 | 1;
            *unused ^ *unused >> 1
        });
        junctions[a as usize].links[bit_a.trailing_zeros() as usize] = Link { to: b, back: bit_b, length };
        junctions[b as usize].links[bit_b.trailing_zeros() as usize] = Link { to: a, back: bit_a, length };
    }

    /// The longest trail that takes in a link, with a branch at either end.
    ///
    /// A trail that ends within a link could go on to the link's end, so only junctions need be tried as starts.
    pub fn longest_trail(&mut self) -> Result<u32, TooTangled> {
        let (junctions, mut steps_left, mut longest) = (&mut self.0[..], TooTangled::MAX_STEPS, 0);
        // For each step of the trail: the junction that it left, its link's bit there, and the bits yet to try.
        let mut trail = SmallVec::<[(u32, u8, u8); 32]>::new();
        for start in 0..junctions.len() {
            let [lead_in, second] = junctions[start].branches;
            let (mut at, mut untried, mut length) = (start, junctions[start].unused, lead_in);
            loop {
                if untried != 0 {
                    steps_left = steps_left.checked_sub(1).ok_or(TooTangled)?;
                    let bit = untried & untried.wrapping_neg();
                    trail.push((at as u32, bit, untried ^ bit));
                    let link = toggle(junctions, at, bit);
                    (at, length) = (link.to as usize, length + link.length);
                    longest = longest.max(length + if at == start { second } else { junctions[at].branches[0] });
                    untried = junctions[at].unused;
                } else if let Some((before, bit, rest)) = trail.pop() {
                    (at, untried) = (before as usize, rest);
                    length -= toggle(junctions, at, bit).length;
                } else {
                    break;
                }
            }
        }
        Ok(longest)
    }
}

/// Takes a link into the trail, or out of it.
#[inline(always)]
fn toggle(junctions: &mut [Junction], at: usize, bit: u8) -> Link {
    let link = junctions[at].links[bit.trailing_zeros() as usize % 4];
    junctions[at].unused ^= bit;
    junctions[link.to as usize].unused ^= link.back;
    link
}
