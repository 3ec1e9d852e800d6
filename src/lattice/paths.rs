//! Lines, rings, spirals and ranges of cells, in exact integers.

use super::elements::sealed::Sited;
use super::site::{Site, site};
use super::{Axial, ColRow, Element, Lattice};

macro_rules! paths {
    ($cell:ident) => {
        impl $cell {
            /// The cells nearest to evenly spaced points from this cell's centre to that of `end`, both included.
            ///
            /// Each is a neighbour of the one before, or on squares a diagonal. A point midway between two cells takes
            /// the one whose first coordinate is greater, or else whose second is. So the line back is the same cells,
            /// and moving both ends moves the whole line.
            #[inline]
            pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> + Clone {
                line(Self::LATTICE, self.site(), end.site()).map(Self::narrow)
            }

            /// The cells at exactly this [`distance`](Self::distance), clockwise from the one through the first side.
            #[inline]
            #[must_use]
            pub fn ring(self, radius: u32) -> Option<impl Iterator<Item = Self> + Clone> {
                self.has_room(radius).then(|| rings(Self::LATTICE, self.site(), radius, radius).map(Self::narrow))
            }

            /// Each [`ring`](Self::ring) in turn, from this cell out to `radius`.
            #[inline]
            #[must_use]
            pub fn spiral(self, radius: u32) -> Option<impl Iterator<Item = Self> + Clone> {
                self.has_room(radius).then(|| rings(Self::LATTICE, self.site(), 0, radius).map(Self::narrow))
            }

            /// The cells within this [`distance`](Self::distance), row by row from the top.
            #[inline]
            #[must_use]
            pub fn range(self, radius: u32) -> Option<impl Iterator<Item = Self> + Clone> {
                self.has_room(radius).then(|| range(Self::LATTICE, self.site(), radius.into()).map(Self::narrow))
            }

            #[inline]
            fn has_room(self, radius: u32) -> bool {
                let reach = site(radius.into(), radius.into(), 0);
                Self::from_site(self.site().plus(reach)).and(Self::from_site(self.site().minus(reach, 0))).is_some()
            }

            /// For a site that is known to fit.
            #[inline(always)]
            fn narrow(site: Site) -> Self {
                Self::new(site.q as i32, site.r as i32)
            }
        }
    };
}
paths!(Axial);
paths!(ColRow);

/// A known number of sites, each made from the state that the one before it left.
#[derive(Clone)]
struct Walk<F> {
    left: u64,
    next: F,
}

impl<F: FnMut() -> Site> Iterator for Walk<F> {
    type Item = Site;

    #[inline(always)]
    fn next(&mut self) -> Option<Site> {
        self.left = self.left.checked_sub(1)?;
        Some((self.next)())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.left).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

/// Along the longest of the lattice's axes every step is whole. The other coordinate is rounded, halves upward, by
/// carrying a remainder as Bresenham does.
#[inline]
pub(crate) fn line(lattice: Lattice, mut at: Site, end: Site) -> impl Iterator<Item = Site> + Clone {
    let Site { q, r, .. } = end.minus(at, 0);
    let steps = q.abs().max(r.abs()).max(if lattice == Lattice::Hex { (q + r).abs() } else { 0 });
    let (whole, rounded, rise) = match steps {
        _ if steps == r.abs() => (site(0, r.signum(), 0), site(1, 0, 0), q),
        _ if steps == q.abs() => (site(q.signum(), 0, 0), site(0, 1, 0), r),
        _ => (site(0, r.signum(), 0), site(1, -1, 0), q),
    };
    let (short, rise) = if rise < 0 { (whole.minus(rounded, 0), rise + steps) } else { (whole, rise) };
    let mut remainder = steps;
    let next = move || {
        let here = at;
        remainder += 2 * rise;
        let carry = -i64::from(remainder >= 2 * steps);
        remainder -= (2 * steps) & carry;
        at = at.plus(short).plus(site(rounded.q & carry, rounded.r & carry, 0));
        here
    };
    Walk { left: steps as u64 + 1, next }
}

#[inline]
fn rings(lattice: Lattice, centre: Site, inner: u32, outer: u32) -> impl Iterator<Item = Site> + Clone {
    let sides = lattice.around(Element::Cell);
    let (inner, outer) = (u64::from(inner), u64::from(outer));
    let left = sides.len() as u64 * ((inner + outer) * (outer - inner + 1) / 2) + u64::from(inner == 0);
    let heading = move |side: usize| sides[(side + 1) % sides.len()].minus(sides[side], 0);
    // Ring 0 is its one cell, which counts as the last step of its last side.
    let (mut radius, mut side) = (inner, if inner == 0 { sides.len() - 1 } else { 0 });
    let (mut step, mut steps_left) = (if inner == 0 { site(0, 0, 0) } else { heading(0) }, inner.max(1));
    let mut at = centre.plus(site(sides[0].q * inner as i64, sides[0].r * inner as i64, 0));
    let next = move || {
        let here = at;
        (at, steps_left) = (at.plus(step), steps_left - 1);
        if steps_left == 0 {
            side += 1;
            if side == sides.len() {
                (at, side, radius) = (at.plus(sides[0]), 0, radius + 1);
            }
            (step, steps_left) = (heading(side), radius);
        }
        here
    };
    Walk { left, next }
}

#[inline]
fn range(lattice: Lattice, centre: Site, radius: i64) -> impl Iterator<Item = Site> + Clone {
    (-radius..radius + 1).flat_map(move |r| {
        let (left, right) = if lattice == Lattice::Hex { (-r.min(0), r.max(0)) } else { (r.abs(), r.abs()) };
        (left - radius..radius + 1 - right).map(move |q| centre.plus(site(q, r, 0)))
    })
}
