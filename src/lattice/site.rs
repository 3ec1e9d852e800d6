//! The one definition of each lattice, from which every table is compiled.
//!
//! Each edge and vertex belongs to one cell, in one of a few orientations that are called planes:
//!
//! ```text
//!   hex edges     hex vertices     square edges     square vertices
//!     / 0              0               +-0-+             0---+
//!    |   1           /   \             1   |             |   |
//!     \ 2            \   /             +---+             +---+
//!                      1
//! ```

use core::fmt;

/// The tiling that a board is cut from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lattice {
    /// Regular hexagons.
    Hex,
    /// Squares.
    Square,
}

/// The three kinds of thing on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Element {
    /// A hex or a square.
    Cell,
    /// A side that up to two cells share.
    Edge,
    /// A corner that up to three hexes or four squares share.
    Vertex,
}

impl Element {
    /// Cells, edges and vertices.
    pub const ALL: [Self; 3] = [Self::Cell, Self::Edge, Self::Vertex];
}

/// An element of the unbounded lattice: its owner's coordinates, and its plane.
///
/// The coordinates are wide enough that no step from an `i32` coordinate overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub q: i64,
    pub r: i64,
    pub plane: usize,
}

#[inline]
pub(crate) const fn site(q: i64, r: i64, plane: usize) -> Site {
    Site { q, r, plane }
}

impl Site {
    /// The site that lies at `offset` from this one's owner.
    #[inline]
    pub const fn plus(self, offset: Site) -> Site {
        site(self.q + offset.q, self.r + offset.r, offset.plane)
    }

    /// The site in `plane` from whose owner this one lies at `offset`.
    #[inline]
    pub const fn minus(self, offset: Site, plane: usize) -> Site {
        site(self.q - offset.q, self.r - offset.r, plane)
    }
}

const HEX: [[Site; 6]; 3] = [
    [site(1, -1, 0), site(1, 0, 0), site(0, 1, 0), site(-1, 1, 0), site(-1, 0, 0), site(0, -1, 0)],
    [site(0, 0, 0), site(0, 0, 1), site(0, 0, 2), site(-1, 1, 0), site(-1, 0, 1), site(0, -1, 2)],
    [site(0, 0, 0), site(1, -1, 1), site(0, 1, 0), site(0, 0, 1), site(-1, 1, 0), site(0, -1, 1)],
];

const SQUARE: [[Site; 4]; 3] = [
    [site(0, -1, 0), site(1, 0, 0), site(0, 1, 0), site(-1, 0, 0)],
    [site(0, 0, 0), site(1, 0, 1), site(0, 1, 0), site(0, 0, 1)],
    [site(0, 0, 0), site(1, 0, 0), site(1, 1, 0), site(0, 1, 0)],
];

impl Lattice {
    /// How many sides a cell has.
    #[inline]
    #[must_use]
    pub const fn degree(self) -> usize {
        self.around(Element::Cell).len()
    }

    /// The neighbours, sides or corners of the cell at the origin, clockwise.
    #[inline]
    pub(crate) const fn around(self, element: Element) -> &'static [Site] {
        match self {
            Self::Hex => &HEX[element as usize],
            Self::Square => &SQUARE[element as usize],
        }
    }

    /// The step in direction number `direction` of [`Self::directions`].
    #[inline]
    pub(crate) const fn step(self, direction: usize) -> Site {
        let (sides, side) = (self.around(Element::Cell), direction / 2);
        if direction % 2 == 1 { sides[side] } else { sides[side].plus(sides[(side + sides.len() - 1) % sides.len()]) }
    }

    /// The cells that have this edge or vertex, each with the number of that side or corner.
    #[inline]
    pub(crate) fn owners(self, element: Element, site: Site) -> impl Iterator<Item = (Site, usize)> {
        let around = self.around(element).iter().enumerate();
        around.filter(move |(_, offset)| offset.plane == site.plane).map(move |(i, &offset)| (site.minus(offset, 0), i))
    }

    /// Where a site lies, in sixths of a step along `q` and `r`.
    #[inline]
    pub(crate) const fn sixths(self, element: Element, site: Site) -> [i64; 2] {
        let (dq, dr) = self.planes(element)[site.plane];
        [6 * site.q + dq, 6 * site.r + dr]
    }

    /// The inverse of [`Self::sixths`], for a place where such an element lies.
    #[inline]
    pub(crate) fn site_at(self, element: Element, [q, r]: [i64; 2]) -> Site {
        let planes = self.planes(element);
        let plane = planes.iter().position(|(dq, dr)| (q - dq) % 6 == 0 && (r - dr) % 6 == 0);
        let plane = plane.expect("an element of this kind lies there");
        site((q - planes[plane].0) / 6, (r - planes[plane].1) / 6, plane)
    }

    /// Where each plane lies from its owner's centre, in sixths of a step along `q` and `r`.
    #[inline]
    pub(crate) const fn planes(self, element: Element) -> &'static [(i64, i64)] {
        match (self, element) {
            (_, Element::Cell) => &[(0, 0)],
            (Self::Hex, Element::Edge) => &[(3, -3), (3, 0), (0, 3)],
            (Self::Hex, Element::Vertex) => &[(2, -4), (-2, 4)],
            (Self::Square, Element::Edge) => &[(0, -3), (-3, 0)],
            (Self::Square, Element::Vertex) => &[(-3, -3)],
        }
    }
}

/// How a lattice lies on the page, which decides what a row is and so how a board is numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Squares.
    Square,
    /// Pointy-top hexes. A row is one value of `r`.
    Pointy,
    /// Flat-top hexes. A row zigzags: its odd columns lie half a cell lower.
    Flat,
}

impl Frame {
    #[inline]
    pub(crate) const fn lattice(self) -> Lattice {
        match self {
            Self::Square => Lattice::Square,
            Self::Pointy | Self::Flat => Lattice::Hex,
        }
    }

    /// The row of a site's owner. Its place along that row is `q`.
    #[inline]
    pub(crate) const fn row(self, site: Site) -> i64 {
        site.r + self.slant(site.q)
    }

    /// The site at place `q` of a row.
    #[inline]
    pub(crate) const fn site(self, q: i64, row: i64, plane: usize) -> Site {
        site(q, row - self.slant(q), plane)
    }

    #[inline]
    const fn slant(self, q: i64) -> i64 {
        if matches!(self, Self::Flat) { q >> 1 } else { 0 }
    }

    /// The exact position of a site on the page, as `[x, y]` in the frame's own small units.
    #[inline]
    pub(crate) const fn position(self, element: Element, site: Site) -> [i64; 2] {
        let [q, r] = self.lattice().sixths(element, site);
        match self {
            Self::Square => [q, r],
            Self::Pointy => [2 * q + r, r],
            Self::Flat => [q, 2 * r + q],
        }
    }

    /// How many of the units of [`Self::position`] make an edge's length, along x and along y.
    #[inline]
    pub(crate) const fn units(self) -> [f64; 2] {
        const SQRT_48: f64 = 6.928_203_230_275_509;
        match self {
            Self::Square => [6.0, 6.0],
            Self::Pointy => [SQRT_48, 4.0],
            Self::Flat => [4.0, SQRT_48],
        }
    }
}

impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["hex", "square"][*self as usize])
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["cell", "edge", "vertex"][*self as usize])
    }
}
