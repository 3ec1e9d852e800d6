//! The coordinates of the three-matrix system, and every lookup among them.
//!
//! They are held in 64 bits and start within 2⁴⁰ of the origin, so a lookup cannot overflow and checks nothing.

use core::fmt;

use crate::board::{Cells, Edges, Vertices, address};
use crate::lattice::site::{Frame, Site};
use crate::lattice::{Element, Lattice, Sited};

macro_rules! coordinate {
    ($($(#[$doc:meta])* $name:ident, $make:ident, $exists:expr;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name {
            x: i64,
            y: i64,
        }

        #[inline(always)]
        const fn $make(x: i64, y: i64) -> $name {
            $name { x, y }
        }

        impl $name {
            /// The one at `(x, y)`, if that slot holds one and both are within 2⁴⁰ of zero.
            #[inline]
            #[must_use]
            pub const fn new(x: i64, y: i64) -> Option<Self> {
                let near = x.unsigned_abs() <= 1 << 40 && y.unsigned_abs() <= 1 << 40;
                if near && $exists(x, y) { Some(Self { x, y }) } else { None }
            }

            /// The column, which grows rightward.
            #[inline]
            #[must_use]
            pub const fn x(self) -> i64 {
                self.x
            }

            /// The row, which grows downward.
            #[inline]
            #[must_use]
            pub const fn y(self) -> i64 {
                self.y
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "(x {}, y {})", self.x, self.y)
            }
        }
    )+};
}

const fn always(_: i64, _: i64) -> bool {
    true
}

const fn holds_an_edge(x: i64, y: i64) -> bool {
    x & 1 == 0 || ((x >> 1) + y) & 1 == 0
}

coordinate! {
    /// A flat-top hex, in a grid whose odd columns lie half a hex lower.
    ///
    /// ```
    /// use bitlattice::arrays::{MatrixHex, MatrixVertex};
    ///
    /// const CORNERS: [MatrixVertex; 6] = MatrixHex::new(-1, 0).unwrap().vertices();
    /// assert_eq!(CORNERS.map(|at| (at.x(), at.y())), [(-1, 1), (-1, 2), (-1, 3), (0, 1), (0, 2), (0, 3)]);
    /// ```
    MatrixHex, hex, always;
    /// An edge. Those of even `x` zigzag down between two columns of hexes. Those of odd `x` are the tops and bottoms
    /// of one column's hexes, so only every other slot there holds one.
    MatrixEdge, edge, holds_an_edge;
    /// A vertex. Column `x` zigzags down the left of the hexes of column `x`.
    MatrixVertex, vertex, always;
}

impl MatrixHex {
    /// The row of the two vertices and the edge on top.
    #[inline(always)]
    const fn top(self) -> i64 {
        2 * self.y + (self.x & 1)
    }

    /// The neighbours: above, below, the two in the same row, and the other two.
    #[inline]
    #[must_use]
    pub const fn hexes(self) -> [Self; 6] {
        let (Self { x, y }, other) = (self, self.y - 1 + 2 * (self.x & 1));
        [hex(x, y - 1), hex(x, y + 1), hex(x - 1, y), hex(x + 1, y), hex(x - 1, other), hex(x + 1, other)]
    }

    /// The sides: two on the left, the top and the bottom, and two on the right.
    #[inline]
    #[must_use]
    pub const fn edges(self) -> [MatrixEdge; 6] {
        let (x, y) = (2 * self.x, self.top());
        [edge(x, y), edge(x, y + 1), edge(x + 1, y), edge(x + 1, y + 2), edge(x + 2, y), edge(x + 2, y + 1)]
    }

    /// The corners: three down the left, and three down the right.
    #[inline]
    #[must_use]
    pub const fn vertices(self) -> [MatrixVertex; 6] {
        let (x, y) = (self.x, self.top());
        [vertex(x, y), vertex(x, y + 1), vertex(x, y + 2), vertex(x + 1, y), vertex(x + 1, y + 1), vertex(x + 1, y + 2)]
    }
}

impl MatrixEdge {
    /// The hexes on its two sides: left and right, or above and below.
    #[inline]
    #[must_use]
    pub const fn hexes(self) -> [MatrixHex; 2] {
        let (x, y) = (self.x >> 1, self.y);
        if self.x & 1 == 0 {
            [hex(x - 1, (y - 1 + (x & 1)) >> 1), hex(x, (y - (x & 1)) >> 1)]
        } else {
            [hex(x, (y >> 1) - 1), hex(x, y >> 1)]
        }
    }

    /// The edges that share an end with it: two at each of [`Self::vertices`].
    #[inline]
    #[must_use]
    pub const fn edges(self) -> [Self; 4] {
        let Self { x, y } = self;
        if x & 1 == 0 {
            let across = vertex(x >> 1, y).across();
            [edge(x, y - 1), edge(x + across, y), edge(x, y + 1), edge(x - across, y + 1)]
        } else {
            [edge(x - 1, y - 1), edge(x - 1, y), edge(x + 1, y - 1), edge(x + 1, y)]
        }
    }

    /// The ends: upper and lower, or left and right.
    #[inline]
    #[must_use]
    pub const fn vertices(self) -> [MatrixVertex; 2] {
        let (x, level) = (self.x >> 1, self.x & 1);
        [vertex(x, self.y), vertex(x + level, self.y + 1 - level)]
    }
}

impl MatrixVertex {
    /// 1 if its level edge runs to the right, and -1 if to the left.
    #[inline(always)]
    const fn across(self) -> i64 {
        1 - 2 * ((self.x + self.y) & 1)
    }

    /// The hexes that meet here: above and below its level edge, and the one opposite that.
    #[inline]
    #[must_use]
    pub const fn hexes(self) -> [MatrixHex; 3] {
        let (x, y) = (self.x - ((self.x + self.y) & 1), self.y);
        [hex(x, (y >> 1) - 1), hex(x, y >> 1), hex(x - self.across(), (y - 1) >> 1)]
    }

    /// The edges that end here: upward, downward and level.
    #[inline]
    #[must_use]
    pub const fn edges(self) -> [MatrixEdge; 3] {
        let (x, y) = (2 * self.x, self.y);
        [edge(x, y - 1), edge(x, y), edge(x + self.across(), y)]
    }

    /// The other end of each of [`Self::edges`].
    #[inline]
    #[must_use]
    pub const fn vertices(self) -> [Self; 3] {
        let Self { x, y } = self;
        [vertex(x, y - 1), vertex(x, y + 1), vertex(x + self.across(), y)]
    }
}

/// Connects a coordinate to the lattice, by formulas to and from [`Frame::position`] on a flat-top board.
macro_rules! sited {
    ($name:ident, $element:ident: |$x:ident, $y:ident| $position:expr, $back:expr) => {
        impl Sited for $name {
            const LATTICE: Lattice = Lattice::Hex;
            const ELEMENT: Element = Element::$element;

            #[inline]
            fn site(self) -> Site {
                let Self { x: $x, y: $y } = self;
                let (across, down) = $position;
                Lattice::Hex.site_at(Self::ELEMENT, [across, (down - across) / 2])
            }

            #[inline]
            fn from_site(site: Site) -> Option<Self> {
                let [$x, $y] = Frame::Flat.position(Self::ELEMENT, site);
                Some($back)
            }
        }
    };
}
sited!(MatrixHex, Cell: |x, y| (6 * x, 6 * hex(x, y).top()), hex(x / 6, y.div_euclid(12)));
sited!(MatrixEdge, Edge: |x, y| (3 * x - 3, 6 * y - 3 - 3 * (x & 1)), edge(x / 3 + 1, y.div_euclid(6) + 1));
sited!(MatrixVertex, Vertex: |x, y| (6 * x - 3 + vertex(x, y).across(), 6 * y - 6), vertex(x.div_euclid(6) + 1, y / 6 + 1));

address!(Cells: MatrixHex);
address!(Edges: MatrixEdge);
address!(Vertices: MatrixVertex);
