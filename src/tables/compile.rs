//! The table compiler. Each table takes time linear in the board, and asks only for the layouts that it needs.

use alloc::{boxed::Box, vec, vec::Vec};

use once_cell::race::OnceBox;

use super::layout::Layout;
use super::lookup::Lookup;
use super::relatives::Cells;
use super::terms::{Grouper, Term};
use super::{DIAGONALS, NONE, SURROUNDING, most_relatives};
use crate::lattice::site::{Frame, Site};
use crate::lattice::{BoardSide, Element, Lattice, Shape};

/// A shape, and as much of its numbering as has been asked for.
#[derive(Debug)]
pub(crate) struct Compiler {
    pub shape: Shape,
    layouts: [OnceBox<Layout>; 3],
}

impl Compiler {
    pub fn new(shape: Shape) -> Self {
        Self { shape, layouts: Default::default() }
    }

    #[inline]
    pub fn layout(&self, element: Element) -> &Layout {
        lazily(&self.layouts[element as usize], || Layout::new(&self.shape, element))
    }

    pub fn lookup(&self, from: Element, to: Element) -> Lookup {
        let (cells, sources, targets) = (self.cells(), self.layout(from), self.layout(to));
        let width = most_relatives(cells.frame, from, to);
        let (mut entries, mut counts) = (vec![NONE; sources.count * width], vec![0; sources.count]);
        let mut found = Vec::new();
        for (slot, site) in sources.sites(cells.frame) {
            found.clear();
            cells.relatives(from, site, to, &mut |site| found.push(targets.index(self.slot(targets, site))));
            if from != Element::Cell {
                found.sort_unstable();
                found.dedup();
            }
            let index = sources.index(slot) as usize;
            entries[index * width..][..width][..found.len()].copy_from_slice(&found);
            counts[index] = found.len() as u8;
        }
        if counts.iter().all(|&count| usize::from(count) == width) {
            counts = Vec::new();
        }
        Lookup { entries: entries.into(), counts: counts.into() }
    }

    /// The cell in each direction from each cell, or [`NONE`].
    pub fn across(&self) -> Vec<u32> {
        let Cells { frame, layout } = self.cells();
        let steps = (0..2 * frame.lattice().degree()).map(|direction| frame.lattice().step(direction));
        let neighbours = self.shape.sites().flat_map(|cell| steps.clone().map(move |step| cell.plus(step)));
        neighbours.map(|cell| layout.find(frame, cell).map_or(NONE, |slot| layout.index(slot))).collect()
    }

    /// The terms of relation number `relation`: see [`RELATIONS`](super::RELATIONS).
    pub fn terms(&self, relation: usize) -> Vec<Term> {
        let lattice = self.shape.lattice();
        let steps = |every| (0..2 * lattice.degree()).step_by(every).map(|direction| lattice.step(direction));
        match relation {
            DIAGONALS => self.moves(Element::Cell, &steps(2).collect::<Vec<_>>()),
            SURROUNDING => self.moves(Element::Cell, &steps(1).collect::<Vec<_>>()),
            _ => self.terms_between(Element::ALL[relation / 3], Element::ALL[relation % 3]),
        }
    }

    /// The terms that move every element one cell in direction number `direction`.
    pub fn step(&self, element: Element, direction: usize) -> Vec<Term> {
        self.moves(element, &[self.shape.lattice().step(direction)])
    }

    fn moves(&self, element: Element, offsets: &[Site]) -> Vec<Term> {
        moves(self.shape.frame, self.layout(element), offsets)
    }

    fn terms_between(&self, from: Element, to: Element) -> Vec<Term> {
        let (cells, sources) = (self.cells(), self.layout(from));
        // Within a kind there are few shifts, and searches want one term for each. Between kinds whose strides differ
        // there are several for each row, and full masks would take memory quadratic in the board.
        let mut terms = Grouper::new(if from == to { usize::MAX } else { 4 });
        for (target, site) in self.layout(to).sites(cells.frame) {
            cells.relatives(to, site, from, &mut |source| terms.add(self.slot(sources, source), target));
        }
        terms.finish()
    }

    /// The elements that touch a cell that is off the board.
    pub fn rim(&self, element: Element) -> Vec<u64> {
        let cells = self.cells();
        let around = cells.frame.lattice().around(Element::Cell);
        self.set(element, |site| match element {
            Element::Cell => around.iter().any(|&step| !cells.contains(site.plus(step))),
            _ => cells.frame.lattice().owners(element, site).any(|(cell, _)| !cells.contains(cell)),
        })
    }

    pub fn side(&self, side: BoardSide) -> Vec<u64> {
        let Cells { frame, layout } = self.cells();
        let rightward_and_up = |cell: Site| if frame.lattice() == Lattice::Hex { cell.q } else { cell.q - cell.r };
        let row = |cell| &layout.rows[(frame.row(cell) - layout.top) as usize];
        let how_far = |cell: Site| match side {
            BoardSide::Top => -frame.row(cell),
            BoardSide::Bottom => frame.row(cell),
            BoardSide::Left => row(cell).q - cell.q,
            BoardSide::Right => cell.q - row(cell).q - i64::from(row(cell).len),
            BoardSide::UpperRight => rightward_and_up(cell),
            BoardSide::LowerLeft => -rightward_and_up(cell),
            BoardSide::LowerRight => cell.q + cell.r,
            BoardSide::UpperLeft => -cell.q - cell.r,
        };
        let furthest = self.shape.sites().map(how_far).max().filter(|_| self.shape.wrap.is_none());
        self.set(Element::Cell, |cell| Some(how_far(cell)) == furthest)
    }

    fn cells(&self) -> Cells<'_> {
        Cells { frame: self.shape.frame, layout: self.layout(Element::Cell) }
    }

    #[inline]
    fn slot(&self, layout: &Layout, relative: Site) -> usize {
        layout.find(self.shape.frame, relative).expect("every side and corner of a cell is on the board")
    }

    fn set(&self, element: Element, holds: impl Fn(Site) -> bool) -> Vec<u64> {
        let layout = self.layout(element);
        let mut words = vec![0; layout.all.len()];
        for (slot, site) in layout.sites(self.shape.frame) {
            words[slot / 64] |= u64::from(holds(site)) << (slot % 64);
        }
        words
    }
}

/// The terms that move every element by each of some offsets, where that ends on the board.
pub(crate) fn moves(frame: Frame, layout: &Layout, offsets: &[Site]) -> Vec<Term> {
    let mut terms = Grouper::new(usize::MAX);
    for (target, site) in layout.sites(frame) {
        for source in offsets.iter().filter_map(|&offset| layout.find(frame, site.minus(offset, site.plane))) {
            terms.add(source, target);
        }
    }
    terms.finish()
}

/// A table that is built when it is first used. Threads that race each build it, and one copy is kept.
#[inline(always)]
pub(crate) fn lazily<T>(table: &OnceBox<T>, build: impl FnOnce() -> T) -> &T {
    table.get_or_init(|| Box::new(build()))
}
