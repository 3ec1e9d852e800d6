//! How a torus repeats over the plane.

use super::Lattice;
use super::site::{Site, site};

/// Two offsets `[q, r]`. Sites that differ by whole multiples of them are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wrap(pub [[i64; 2]; 2]);

impl Wrap {
    /// The copy of a site in the parallelogram that the two offsets span from the origin.
    pub(crate) fn near_origin(&self, at: Site) -> Site {
        let [[a, b], [c, d]] = self.0;
        let [i, j] = self.along(at).map(|part| -part.div_euclid(a * d - b * c));
        self.moved(at, i, j)
    }

    /// A site, and its copies in the eight parallelograms around its own.
    pub(crate) fn around(&self, at: Site) -> impl Iterator<Item = Site> {
        [0, -1, 1].into_iter().flat_map(move |i| [0, -1, 1].map(|j| self.moved(at, i, j)))
    }

    /// The fewest steps between two cells of a torus that are drawn at some offset from each other.
    pub(crate) fn length(&self, lattice: Lattice, offset: Site) -> u64 {
        // The nearest copy of the origin is a corner of the parallelogram, beside the origin, on the offset's side.
        let [i, j] = self.along(offset).map(|part| -part.signum());
        let length = |i, j| lattice.length(self.moved(offset, i, j));
        length(0, 0).min(length(i, 0)).min(length(0, j).min(length(i, j)))
    }

    /// How many of each offset lead to a site, times the area of their parallelogram.
    fn along(&self, at: Site) -> [i64; 2] {
        let [[a, b], [c, d]] = self.0;
        [at.q * d - at.r * c, at.r * a - at.q * b]
    }

    fn moved(&self, at: Site, i: i64, j: i64) -> Site {
        let [[a, b], [c, d]] = self.0;
        site(at.q + i * a + j * c, at.r + i * b + j * d, at.plane)
    }
}
