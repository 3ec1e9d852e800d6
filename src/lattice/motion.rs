//! The rotations and reflections of a lattice about the origin.

use super::site::Site;
use super::{Element, Lattice};

/// A linear map of `(q, r)`, as the rows of its matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Motion([[i64; 2]; 2]);

const HEX: [Motion; 12] = motions(Motion([[0, -1], [1, 1]]), Motion([[-1, -1], [0, 1]]));
const SQUARE: [Motion; 8] = motions(Motion([[0, -1], [1, 0]]), Motion([[0, 1], [1, 0]]));

/// From one step clockwise, and the mirror through the first corner.
const fn motions<const N: usize>(turn: Motion, mirror: Motion) -> [Motion; N] {
    let (mut motions, mut i) = ([Motion([[1, 0], [0, 1]]); N], 1);
    while i < N {
        motions[i] = if i == N / 2 { mirror } else { motions[i - 1].then(turn) };
        i += 1;
    }
    motions
}

impl Lattice {
    /// The rotations by 0, 1, … steps clockwise, and then the mirrors through each of the first half of
    /// [`Self::directions`].
    #[inline]
    pub(crate) const fn motions(self) -> &'static [Motion] {
        match self {
            Self::Hex => &HEX,
            Self::Square => &SQUARE,
        }
    }

    #[inline]
    pub(crate) const fn rotation(self, steps: i32) -> Motion {
        self.motions()[steps.rem_euclid(self.degree() as i32) as usize]
    }

    #[inline]
    pub(crate) const fn mirror(self, direction: usize) -> Motion {
        self.motions()[self.degree() + direction % self.degree()]
    }
}

impl Motion {
    #[inline]
    pub const fn apply(self, [q, r]: [i64; 2]) -> [i64; 2] {
        let [[a, b], [c, d]] = self.0;
        [a * q + b * r, c * q + d * r]
    }

    /// This motion, and then `next`.
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        let ([a, c], [b, d]) = (next.apply(self.apply([1, 0])), next.apply(self.apply([0, 1])));
        Self([[a, b], [c, d]])
    }

    /// Where an element goes, when the motion is about the centre of the cell `centre`.
    #[inline(always)]
    pub fn of_site(self, lattice: Lattice, element: Element, site: Site, centre: Site) -> Site {
        let site = site.minus(centre, site.plane);
        centre.plus(if element == Element::Cell {
            let [q, r] = self.apply([site.q, site.r]);
            Site { q, r, plane: 0 }
        } else {
            lattice.site_at(element, self.apply(lattice.sixths(element, site)))
        })
    }
}
