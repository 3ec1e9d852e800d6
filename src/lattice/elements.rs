//! Edges and vertices of the unbounded lattices. Each has one value, whichever cell it is named from.

use core::fmt;

use super::site::{Site, site};
use super::{Axial, ColRow, Element, HexCorner, HexSide, Lattice, SquareCorner, SquareSide};
use sealed::Sited;

pub(super) mod sealed {
    use super::{Element, Lattice, Site};

    /// The bridge between a public coordinate and the lattice's own arithmetic.
    pub trait Sited: Copy {
        const LATTICE: Lattice;
        const ELEMENT: Element;
        fn site(self) -> Site;
        /// `None` if the coordinates do not fit.
        fn from_site(site: Site) -> Option<Self>;
    }
}

/// A cell, an edge or a vertex of an unbounded lattice.
pub trait Place: Sited {
    /// The type of that lattice's cells.
    type Cell: Place;
}

/// The places at some sites, if they all fit.
#[inline(always)]
pub(super) fn all<P: Sited + Default, const N: usize>(site: impl Fn(usize) -> Site) -> Option<[P; N]> {
    let mut places = [P::default(); N];
    for (i, place) in places.iter_mut().enumerate() {
        *place = P::from_site(site(i))?;
    }
    Some(places)
}

macro_rules! cell {
    ($cell:ident { $q:ident, $r:ident }, $lattice:ident) => {
        impl Sited for $cell {
            const LATTICE: Lattice = Lattice::$lattice;
            const ELEMENT: Element = Element::Cell;

            #[inline(always)]
            fn site(self) -> Site {
                site(self.$q.into(), self.$r.into(), 0)
            }

            #[inline(always)]
            fn from_site(site: Site) -> Option<Self> {
                Some(Self::new(site.q.try_into().ok()?, site.r.try_into().ok()?))
            }
        }

        impl Place for $cell {
            type Cell = Self;
        }
    };
}
cell!(Axial { q, r }, Hex);
cell!(ColRow { column, row }, Square);

/// For each plane, the offset of each cell that has such an element, with the number of that side or corner.
const fn owners<const N: usize>(lattice: Lattice, element: Element) -> [[(Site, usize); N]; 3] {
    let (mut owners, mut found, mut i) = ([[(site(0, 0, 0), 0); N]; 3], [0; 3], 0);
    while i < lattice.degree() {
        let Site { q, r, plane } = lattice.around(element)[i];
        owners[plane][found[plane]] = (site(-q, -r, 0), i);
        (found[plane], i) = (found[plane] + 1, i + 1);
    }
    owners
}

macro_rules! element {
    ($(#[$doc:meta])* $name:ident: $element:ident of $cell:ident at $direction:ident, $cells:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name {
            owner: $cell,
            plane: u8,
        }

        impl $name {
            const OWNERS: [[(Site, usize); $cells]; 3] = owners($cell::LATTICE, Element::$element);

            /// The one that a cell has in that direction.
            #[inline]
            #[must_use]
            pub fn new(cell: $cell, direction: $direction) -> Option<Self> {
                Self::from_site(cell.site().plus($cell::LATTICE.around(Element::$element)[direction.index()]))
            }

            /// A cell and a direction that give this value to [`Self::new`]. They are always the same two.
            #[inline]
            #[must_use]
            pub fn parts(self) -> ($cell, $direction) {
                let own = site(0, 0, self.plane.into());
                let around = $cell::LATTICE.around(Element::$element);
                (self.owner, $direction::ALL[around.iter().position(|&offset| offset == own).unwrap_or(0)])
            }

            /// The cells that meet here.
            #[inline]
            #[must_use]
            pub fn cells(self) -> Option<[$cell; $cells]> {
                all(|i| self.site().plus(Self::OWNERS[usize::from(self.plane)][i].0))
            }

            /// The side or corner of this one's cell number `i` that lies `steps` clockwise from it.
            #[inline(always)]
            fn along(self, i: usize, element: Element, steps: usize) -> Site {
                let ((cell, number), around) = (Self::OWNERS[usize::from(self.plane)][i], $cell::LATTICE.around(element));
                self.site().plus(cell).plus(around[(number + steps) % around.len()])
            }
        }

        impl Sited for $name {
            const LATTICE: Lattice = $cell::LATTICE;
            const ELEMENT: Element = Element::$element;

            #[inline(always)]
            fn site(self) -> Site {
                Site { plane: self.plane.into(), ..self.owner.site() }
            }

            #[inline(always)]
            fn from_site(site: Site) -> Option<Self> {
                Some(Self { owner: $cell::from_site(site)?, plane: site.plane as u8 })
            }
        }

        impl Place for $name {
            type Cell = $cell;
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let (cell, direction) = self.parts();
                write!(f, "{direction:?} of {cell}")
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({self})", stringify!($name))
            }
        }
    };
}

element! {
    /// An edge of the hex lattice.
    ///
    /// ```
    /// use bitlattice::lattice::{Axial, HexEdge, HexSide};
    ///
    /// assert_eq!(HexEdge::new(Axial::new(0, 0), HexSide::E), HexEdge::new(Axial::new(1, 0), HexSide::W));
    /// ```
    HexEdge: Edge of Axial at HexSide, 2
}
element! {
    /// A vertex of the hex lattice.
    HexVertex: Vertex of Axial at HexCorner, 3
}
element! {
    /// An edge of the square lattice.
    SquareEdge: Edge of ColRow at SquareSide, 2
}
element! {
    /// A vertex of the square lattice.
    SquareVertex: Vertex of ColRow at SquareCorner, 4
}

macro_rules! relations {
    ($cell:ident, $edge:ident, $vertex:ident, $sides:literal, $meeting:literal) => {
        impl $cell {
            /// The sides, clockwise.
            #[inline]
            #[must_use]
            pub fn edges(self) -> Option<[$edge; $sides]> {
                all(|i| self.site().plus(Self::LATTICE.around(Element::Edge)[i]))
            }

            /// The corners, clockwise.
            #[inline]
            #[must_use]
            pub fn vertices(self) -> Option<[$vertex; $sides]> {
                all(|i| self.site().plus(Self::LATTICE.around(Element::Vertex)[i]))
            }
        }

        impl $edge {
            /// The two ends.
            #[inline]
            #[must_use]
            pub fn vertices(self) -> Option<[$vertex; 2]> {
                all(|end| self.along(0, Element::Vertex, end))
            }
        }

        impl $vertex {
            /// The edges that end here.
            #[inline]
            #[must_use]
            pub fn edges(self) -> Option<[$edge; $meeting]> {
                all(|i| self.along(i, Element::Edge, 0))
            }

            /// The other end of each of [`Self::edges`].
            #[inline]
            #[must_use]
            pub fn neighbours(self) -> Option<[Self; $meeting]> {
                all(|i| self.along(i, Element::Vertex, 1))
            }
        }
    };
}
relations!(Axial, HexEdge, HexVertex, 6, 3);
relations!(ColRow, SquareEdge, SquareVertex, 4, 4);
