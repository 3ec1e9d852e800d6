//! The nine relations, each derived from which cells have an element as a side or a corner.

use super::layout::Layout;
use crate::lattice::Element::{self, Cell, Edge, Vertex};
use crate::lattice::site::{Frame, Site};

/// The cells of a board, which decide what else is on it.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub frame: Frame,
    pub layout: &'a Layout,
}

impl Cells<'_> {
    pub fn contains(self, cell: Site) -> bool {
        self.layout.find(self.frame, cell).is_some()
    }

    /// Visits the relatives of an element that are on the board: each once, and a cell's clockwise.
    pub fn relatives(self, from: Element, site: Site, to: Element, visit: &mut impl FnMut(Site)) {
        let lattice = self.frame.lattice();
        let around = |cell: Site, element, i: usize| cell.plus(lattice.around(element)[i % lattice.degree()]);
        if from == Cell {
            let all = lattice.around(to).iter().map(|&offset| site.plus(offset));
            return all.filter(|&site| to != Cell || self.contains(site)).for_each(visit);
        }
        // Side i runs from corner i to corner i + 1.
        for (cell, i) in lattice.owners(from, site).filter(|&(cell, _)| self.contains(cell)) {
            let (before, after) = (i + lattice.degree() - 1, i + 1);
            match (from, to) {
                (_, Cell) => visit(cell),
                (Edge, Edge) => {
                    for end in [i, after] {
                        self.edges_at(around(cell, Vertex, end), &mut |edge| {
                            if edge != site {
                                visit(edge);
                            }
                        });
                    }
                    return;
                }
                (Edge, _) => return [i, after].into_iter().for_each(|end| visit(around(cell, Vertex, end))),
                _ => {
                    visit(around(cell, to, if to == Edge { i } else { after }));
                    // The side that ends at this corner starts there for the cell across it.
                    if !self.contains(around(cell, Cell, before)) {
                        visit(around(cell, to, before));
                    }
                }
            }
        }
    }

    /// Takes `dyn` so that the recursion into [`Self::relatives`] ends in the type system too.
    fn edges_at(self, vertex: Site, mut visit: &mut dyn FnMut(Site)) {
        self.relatives(Vertex, vertex, Edge, &mut visit);
    }
}
