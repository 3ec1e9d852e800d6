//! To and from a screen.

use core::marker::PhantomData;

use super::elements::sealed::Sited;
use super::site::{Frame, Site, site};
use super::{Axial, ColRow, Element, HexEdge, HexVertex, Lattice, Place, SquareEdge, SquareVertex};

/// A lattice as it lies on a screen, with y growing downward. `C` is the type of its cells.
///
/// ```
/// use bitlattice::lattice::{Axial, HexCorner, HexVertex, Pixels};
///
/// let screen = Pixels::pointy(40.0, [400.0, 300.0]).unwrap();
/// assert_eq!(screen.centre(Axial::new(-1, 2)), [400.0, 420.0]);
/// assert_eq!(screen.cell_at([410.0, 430.0]), Some(Axial::new(-1, 2)));
/// assert_eq!(screen.vertex_at([403.0, 255.0]), HexVertex::new(Axial::new(0, 0), HexCorner::N));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pixels<C> {
    origin: [f64; 2],
    /// The `[x, y]` of one step along `q`, and of one along `r`.
    forward: [[f64; 2]; 2],
    /// The `[q, r]` of one pixel along x, and of one along y.
    backward: [[f64; 2]; 2],
    cells: PhantomData<C>,
}

impl Pixels<Axial> {
    /// Pointy-top hexes whose edges are `size` long, with the centre of `(0, 0)` at `origin`. It is `None` unless the
    /// size is positive and all three are finite.
    #[must_use]
    pub fn pointy(size: f64, origin: [f64; 2]) -> Option<Self> {
        Self::new(Frame::Pointy, size, origin)
    }

    /// Flat-top hexes, as [`Self::pointy`] turned 30° clockwise.
    #[must_use]
    pub fn flat(size: f64, origin: [f64; 2]) -> Option<Self> {
        Self::new(Frame::Flat, size, origin)
    }
}

impl Pixels<ColRow> {
    /// Squares whose edges are `size` long, with the centre of `(0, 0)` at `origin`. It is `None` unless the size is
    /// positive and all three are finite.
    #[must_use]
    pub fn square(size: f64, origin: [f64; 2]) -> Option<Self> {
        Self::new(Frame::Square, size, origin)
    }
}

impl<C: Place> Pixels<C> {
    fn new(frame: Frame, size: f64, origin: [f64; 2]) -> Option<Self> {
        let step = |site| core::array::from_fn(|i| frame.position(Element::Cell, site)[i] as f64 / frame.units()[i]);
        let [[a, b], [c, d]]: [[f64; 2]; 2] = [site(1, 0, 0), site(0, 1, 0)].map(step);
        let scaled = |matrix: [[f64; 2]; 2], by: f64| matrix.map(|row| row.map(|entry| entry * by));
        let forward = scaled([[a, b], [c, d]], size);
        let backward = scaled([[d, -b], [-c, a]], 1.0 / (a * d - b * c) / size);
        let finite = [forward, backward, [origin; 2]].as_flattened().as_flattened().iter().all(|x| x.is_finite());
        (size > 0.0 && finite).then_some(Self { origin, forward, backward, cells: PhantomData })
    }

    /// Where a cell's centre, an edge's midpoint or a vertex lies.
    #[inline]
    #[must_use]
    pub fn centre<P: Place<Cell = C>>(&self, place: P) -> [f64; 2] {
        self.centre_of(P::ELEMENT, place.site())
    }

    /// The cell that holds a point. It is `None` if that is not finite, or lies beyond the range of `i32`.
    #[inline]
    #[must_use]
    pub fn cell_at(&self, point: [f64; 2]) -> Option<C> {
        C::from_site(self.site_at(point)?)
    }

    #[inline(always)]
    fn centre_of(&self, element: Element, site: Site) -> [f64; 2] {
        let mut at = [site.q as f64, site.r as f64];
        if element != Element::Cell {
            let (dq, dr) = C::LATTICE.planes(element)[site.plane];
            at = [at[0] + dq as f64 / 6.0, at[1] + dr as f64 / 6.0];
        }
        let [x, y] = times(at, &self.forward);
        [x + self.origin[0], y + self.origin[1]]
    }

    #[inline(always)]
    fn site_at(&self, [x, y]: [f64; 2]) -> Option<Site> {
        let [q, r] = times([x - self.origin[0], y - self.origin[1]], &self.backward);
        // Beyond this there is no `i32` cell, and within it adding 1.5 * 2⁵² rounds to a whole number.
        let rounded = |value: f64| value + 6_755_399_441_055_744.0 - 6_755_399_441_055_744.0;
        let [near_q, near_r] = (q.abs() + r.abs() < 1e10).then(|| [rounded(q), rounded(r)])?;
        let near = site(near_q as i64, near_r as i64, 0);
        if C::LATTICE == Lattice::Square {
            return Some(near);
        }
        // Rounding found the rhombus around a hex. Each of its two sharp corners belongs to two of the neighbours.
        let (dq, dr) = (q - near_q, r - near_r);
        let beyond = |reach: f64| i64::from(reach > 1.0) - i64::from(reach < -1.0);
        let along_q = i64::from(dq.abs() >= dr.abs());
        Some(near.plus(site(along_q * beyond(2.0 * dq + dr), (1 - along_q) * beyond(2.0 * dr + dq), 0)))
    }

    /// The nearest edge or vertex to a point is one of those of the cell that holds it.
    fn nearest<P: Sited>(&self, point: [f64; 2]) -> Option<P> {
        let cell = self.site_at(point)?;
        let distance = |site: &Site| {
            let [x, y] = self.centre_of(P::ELEMENT, *site);
            // In cells, not pixels, so that the squares stay in range at any size.
            [x - point[0], y - point[1]].map(|gap| gap * self.backward[0][0]).iter().map(|gap| gap * gap).sum::<f64>()
        };
        let around = C::LATTICE.around(P::ELEMENT).iter().map(|&offset| cell.plus(offset));
        P::from_site(around.min_by(|a, b| distance(a).total_cmp(&distance(b)))?)
    }
}

#[inline(always)]
fn times([a, b]: [f64; 2], matrix: &[[f64; 2]; 2]) -> [f64; 2] {
    [a * matrix[0][0] + b * matrix[1][0], a * matrix[0][1] + b * matrix[1][1]]
}

macro_rules! nearest {
    ($cell:ident, $edge:ident, $vertex:ident) => {
        impl Pixels<$cell> {
            /// The edge nearest to a point.
            #[must_use]
            pub fn edge_at(&self, point: [f64; 2]) -> Option<$edge> {
                self.nearest(point)
            }

            /// The vertex nearest to a point.
            #[must_use]
            pub fn vertex_at(&self, point: [f64; 2]) -> Option<$vertex> {
                self.nearest(point)
            }
        }
    };
}
nearest!(Axial, HexEdge, HexVertex);
nearest!(ColRow, SquareEdge, SquareVertex);
