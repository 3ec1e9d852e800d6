//! The table compiler. Each table takes time linear in the board, and asks only for the layouts that it needs.

use alloc::{boxed::Box, vec, vec::Vec};

use once_cell::race::OnceBox;

use super::layout::{Layout, is_box, shared_stride, stride};
use super::lookup::{BLANK, Entry, Lookup};
use super::relatives::Cells;
use super::stretch::{NEAR, Stretch};
use super::terms::{Grouper, Term};
use super::{DIAGONALS, SURROUNDING, most_relatives};
use crate::lattice::site::{Frame, Site};
use crate::lattice::{BoardSide, Element, Lattice, Shape};

/// A shape, and as much of its numbering as has been asked for.
#[derive(Debug)]
pub(crate) struct Compiler {
    pub shape: Shape,
    /// Nearly every use of a board needs this, and a test of whether it is built would keep loads inside a caller's loop.
    cells: Layout,
    edges: OnceBox<Layout>,
    vertices: OnceBox<Layout>,
    /// The cells at the stride of the other kinds, if terms are to use those.
    spaced: Option<OnceBox<Layout>>,
}

impl Compiler {
    pub fn new(shape: Shape) -> Self {
        let cells = Layout::new(&shape, Element::Cell, stride(&shape, Element::Cell));
        Self { shape, cells, edges: OnceBox::new(), vertices: OnceBox::new(), spaced: None }
    }

    /// A box's cells have a stride of their own, which costs several terms a row between kinds. With many rows it is
    /// cheaper to space the cells out first, and sooner for hexes, which have more terms. It is also so where those terms are
    /// short, and too many for the cache.
    pub fn spacing_tall_boxes(shape: Shape) -> Self {
        let [width, height] = shape.extent();
        let is_tall = if shape.lattice() == Lattice::Hex { height >= width.max(7) } else { height > width.max(16) };
        let is_tall = is_tall || height > 128 && width <= 512;
        Self { spaced: (is_box(&shape) && is_tall).then(OnceBox::new), ..Self::new(shape) }
    }

    /// Where the terms between two kinds take the cells to be, if that is not in their slots.
    #[inline]
    pub fn spaced_cells(&self, from: Element, to: Element) -> Option<&Layout> {
        let spaced = self.spaced.as_ref().filter(|_| (from == Element::Cell) != (to == Element::Cell))?;
        Some(lazily(spaced, || Layout::new(&self.shape, Element::Cell, shared_stride(&self.shape))))
    }

    pub fn layouts_of_terms(&self, from: Element, to: Element) -> [&Layout; 2] {
        let spaced = |element| self.spaced_cells(from, to).filter(|_| element == Element::Cell);
        [from, to].map(|element| spaced(element).unwrap_or_else(|| self.layout(element)))
    }

    #[inline(always)]
    pub fn layout(&self, element: Element) -> &Layout {
        let build = || Layout::new(&self.shape, element, stride(&self.shape, element));
        match element {
            Element::Cell => &self.cells,
            Element::Edge => lazily(&self.edges, build),
            Element::Vertex => lazily(&self.vertices, build),
        }
    }

    pub fn lookup(&self, from: Element, to: Element) -> Lookup {
        let (cells, sources, targets) = (self.cells(), self.layout(from), self.layout(to));
        let width = most_relatives(cells.frame, from, to);
        let (mut entries, mut counts) = (vec![BLANK; sources.count * width], vec![0; sources.count]);
        let mut found = Vec::new();
        self.for_each_stretch(from, &mut |stretch| {
            found.clear();
            cells.relatives(from, stretch.site, to, &mut |site| {
                // A cell's relatives stay clockwise, and the others' go by index.
                let slot = self.slot(targets, site);
                let is_before = |&other: &usize| from == Element::Cell || targets.index(other) < targets.index(slot);
                found.insert(found.partition_point(is_before), slot);
            });
            for offset in stretch.offsets() {
                let index = sources.index(stretch.slots.start + offset) as usize;
                let row = entries[index * width..].iter_mut();
                row.zip(&found).for_each(|(entry, slot)| *entry = targets.index(slot + offset).to_le_bytes());
                counts[index] = found.len() as u8;
            }
        });
        if counts.iter().all(|&count| usize::from(count) == width) {
            counts = Vec::new();
        }
        Lookup { entries: entries.into(), counts: counts.into() }
    }

    /// The cell in each direction from each cell, or [`BLANK`].
    pub fn across(&self) -> Vec<Entry> {
        let Cells { frame, layout } = self.cells();
        let directions = 2 * frame.lattice().degree();
        let mut entries = vec![BLANK; layout.count * directions];
        self.for_each_stretch(Element::Cell, &mut |stretch| {
            for direction in 0..directions {
                let Some(slot) = layout.find(frame, stretch.site.plus(frame.lattice().step(direction))) else {
                    continue;
                };
                for offset in stretch.offsets() {
                    let index = layout.index(stretch.slots.start + offset) as usize;
                    entries[index * directions + direction] = layout.index(slot + offset).to_le_bytes();
                }
            }
        });
        entries
    }

    /// The terms of relation number `relation`: see [`RELATIONS`](super::RELATIONS).
    pub fn terms(&self, relation: usize) -> Vec<Term<'static>> {
        let lattice = self.shape.lattice();
        let steps = |every| (0..2 * lattice.degree()).step_by(every).map(|direction| lattice.step(direction));
        match relation {
            DIAGONALS => self.moves(Element::Cell, &steps(2).collect::<Vec<_>>()),
            SURROUNDING => self.moves(Element::Cell, &steps(1).collect::<Vec<_>>()),
            _ => self.terms_between(Element::ALL[relation / 3], Element::ALL[relation % 3]),
        }
    }

    /// The terms that move every element one cell in direction number `direction`.
    pub fn step(&self, element: Element, direction: usize) -> Vec<Term<'static>> {
        self.moves(element, &[self.shape.lattice().step(direction)])
    }

    fn moves(&self, element: Element, offsets: &[Site]) -> Vec<Term<'static>> {
        moves(self.shape.frame, self.layout(element), offsets)
    }

    fn terms_between(&self, from: Element, to: Element) -> Vec<Term<'static>> {
        let (cells, [sources, targets]) = (self.cells(), self.layouts_of_terms(from, to));
        // Within a kind there are few shifts, and searches want one term for each. Between kinds whose strides differ
        // there are several for each row, and full masks would take memory quadratic in the board.
        let mut terms = Grouper::new(if from == to { usize::MAX } else { 4 });
        targets.for_each_stretch(cells.frame, cells.layout, NEAR, &mut |targets| {
            cells.relatives(to, targets.site, from, &mut |source| terms.add(self.slot(sources, source), targets));
        });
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
        // Along a stretch, this either stays the same or is greater at an end of the row.
        let mut furthest = i64::MIN;
        self.for_each_stretch(Element::Cell, &mut |stretch| furthest = furthest.max(how_far(stretch.site)));
        self.set(Element::Cell, |cell| self.shape.wrap.is_none() && how_far(cell) == furthest)
    }

    fn cells(&self) -> Cells<'_> {
        Cells { frame: self.shape.frame, layout: self.layout(Element::Cell) }
    }

    #[inline]
    fn slot(&self, layout: &Layout, relative: Site) -> usize {
        layout.find(self.shape.frame, relative).expect("every side and corner of a cell is on the board")
    }

    fn set(&self, element: Element, holds: impl Fn(Site) -> bool) -> Vec<u64> {
        let mut words = vec![0; self.layout(element).all.len()];
        self.for_each_stretch(element, &mut |stretch| {
            if holds(stretch.site) {
                stretch.add_to(&mut words, 0);
            }
        });
        words
    }

    fn for_each_stretch(&self, element: Element, visit: &mut dyn FnMut(&Stretch)) {
        self.layout(element).for_each_stretch(self.shape.frame, self.layout(Element::Cell), NEAR, visit);
    }
}

/// The terms that move every element by each of some offsets, where that ends on the board.
pub(crate) fn moves(frame: Frame, layout: &Layout, offsets: &[Site]) -> Vec<Term<'static>> {
    let mut terms = Grouper::new(usize::MAX);
    let reach = offsets.iter().map(|offset| offset.q.abs() + offset.r.abs()).max().unwrap_or(0);
    layout.for_each_stretch(frame, layout, reach, &mut |targets @ &Stretch { site, .. }| {
        for source in offsets.iter().filter_map(|&offset| layout.find(frame, site.minus(offset, site.plane))) {
            terms.add(source, targets);
        }
    });
    terms.finish()
}

/// A table that is built when it is first used. Threads that race each build it, and one copy is kept.
#[inline(always)]
pub(crate) fn lazily<T>(table: &OnceBox<T>, build: impl FnOnce() -> T) -> &T {
    table.get_or_init(|| Box::new(build()))
}
