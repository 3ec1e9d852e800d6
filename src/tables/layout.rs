//! Gives each element of one kind a public index and a private bit slot.
//!
//! Indices run in reading order with no gaps. A slot is `plane's base + row * stride + q`, so that a step in one
//! direction is the same shift everywhere. The planes are packed end to end.

use alloc::{vec, vec::Vec};
use core::{iter::repeat, ops::Range};

use super::lookup::{BLANK, Entry, number};
use super::stretch::Stretch;
use super::{NONE, Table, entries};
use crate::lattice::site::{Frame, Site};
use crate::lattice::wrap::Wrap;
use crate::lattice::{Element, Shape};

/// The numbering of one kind of element.
#[derive(Clone, Debug)]
pub struct Layout {
    /// How many elements there are.
    pub count: usize,
    /// Whether slots ascend with indices.
    pub ordered: bool,
    /// The number of each plane's first row.
    pub top: i64,
    /// How many rows each plane has.
    pub height: usize,
    /// How the board repeats, if it is a torus.
    pub wrap: Option<Wrap>,
    /// Every row of every plane.
    pub rows: Table<Row>,
    /// By index, the place in `rows`.
    pub row_of: Table<Entry>,
    /// By index, the slot. Empty when every slot equals its index.
    pub slots: Table<Entry>,
    /// By slot, the index or `NONE`. Empty when every slot equals its index.
    pub indices: Table<Entry>,
    /// For each plane, a bit for each index that is in it. Empty unless the planes are in order, but not the whole.
    pub strands: Table<u64>,
    /// The set of all the elements.
    pub all: Table<u64>,
}

/// One row of one plane, from its first element to its last, with any holes between them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    /// The place of the first element along the row.
    pub q: i64,
    /// How many places the row spans.
    pub len: u32,
    /// The slot of the first element.
    pub slot: u32,
}

impl Row {
    #[inline(always)]
    pub(crate) fn slots(&self) -> Range<usize> {
        self.slot as usize..(self.slot + self.len) as usize
    }
}

impl Layout {
    #[inline(always)]
    pub(crate) const fn slot(&self, index: usize) -> usize {
        if entries(&self.slots).is_empty() { index } else { number(entries(&self.slots)[index]) }
    }

    /// The index of the element in a slot that is in use.
    #[inline(always)]
    pub(crate) fn index(&self, slot: usize) -> u32 {
        if self.indices.is_empty() { slot as u32 } else { u32::from_le_bytes(self.indices[slot]) }
    }

    /// The slot of a site that is on the board, or on a torus of its copy that is.
    #[inline(always)]
    pub(crate) fn find(&self, frame: Frame, site: Site) -> Option<usize> {
        self.find_unwrapped(frame, site).or_else(|| self.find_copy(frame, self.wrap.as_ref()?, site))
    }

    fn find_copy(&self, frame: Frame, wrap: &Wrap, site: Site) -> Option<usize> {
        wrap.around(wrap.near_origin(site)).find_map(|copy| self.find_unwrapped(frame, copy))
    }

    #[inline(always)]
    pub(crate) fn find_unwrapped(&self, frame: Frame, site: Site) -> Option<usize> {
        let slot = self.slot_in_row(frame, site)?;
        (self.index(slot) != NONE).then_some(slot)
    }

    #[inline(always)]
    fn slot_in_row(&self, frame: Frame, site: Site) -> Option<usize> {
        let y = usize::try_from(frame.row(site) - self.top).ok().filter(|&y| y < self.height)?;
        let row = &self.rows[site.plane * self.height + y];
        let along = u32::try_from(site.q - row.q).ok().filter(|&along| along < row.len)?;
        Some((row.slot + along) as usize)
    }

    #[inline(always)]
    pub(crate) fn site(&self, frame: Frame, index: usize) -> Site {
        self.site_in_row(frame, number(self.row_of[index]), self.slot(index))
    }

    #[inline(always)]
    pub(crate) fn site_in_row(&self, frame: Frame, place: usize, slot: usize) -> Site {
        let (plane, y) = if place < self.height { (0, place) } else { (place / self.height, place % self.height) };
        let row = &self.rows[place];
        frame.site(row.q + (slot - row.slot as usize) as i64, self.top + y as i64, plane)
    }

    #[inline(always)]
    pub(crate) fn is_one_plane(&self) -> bool {
        self.rows.len() == self.height
    }

    /// The slots of each plane.
    #[inline(always)]
    pub(crate) fn planes(&self) -> impl Iterator<Item = Range<usize>> {
        self.rows.chunks(self.height).filter_map(|rows| {
            let is_used = |row: &&Row| row.len > 0;
            Some(rows.iter().find(is_used)?.slots().start..rows.iter().rfind(is_used)?.slots().end)
        })
    }

    /// The slots of the row of a slot that is in use.
    #[inline(always)]
    pub(crate) fn row_around(&self, slot: usize) -> Range<usize> {
        self.rows[number(self.row_of[self.index(slot) as usize])].slots()
    }

    /// In each plane that has its row, the slot that is nearest to one that is in use.
    pub(crate) fn in_each_plane(&self, slot: usize) -> impl Iterator<Item = usize> {
        let place = number(self.row_of[self.index(slot) as usize]);
        let q = self.rows[place].q + (slot as i64 - i64::from(self.rows[place].slot));
        let rows = self.rows[place % self.height..].iter().step_by(self.height).filter(|row| row.len > 0);
        rows.map(move |row| row.slot as usize + (q - row.q).clamp(0, i64::from(row.len) - 1) as usize)
    }

    /// Whether an element is in a slot.
    #[inline]
    pub(super) fn holds(&self, slot: usize) -> bool {
        self.all[slot / 64] >> (slot % 64) & 1 == 1
    }

    /// Visits the row and slot of every element, in slot order.
    fn for_each_slot(&self, mut visit: impl FnMut(usize, usize)) {
        for (place, row) in self.rows.iter().enumerate() {
            row.slots().filter(|&slot| self.holds(slot)).for_each(|slot| visit(place, slot));
        }
    }

    pub(crate) fn new(shape: &Shape, element: Element, stride: i64) -> Self {
        let frame = shape.frame;
        let mut layout = Self::unnumbered(shape, element, stride);
        let slot_count = layout.rows.iter().map(|row| row.slot + row.len).max().unwrap_or(0) as usize;

        let mut all = vec![0_u64; slot_count.div_ceil(64)];
        for run in &shape.runs {
            let (first, last) = (i64::from(run.first), i64::from(run.last));
            for (q, &offset) in (first..=last).take(2).flat_map(|q| repeat(q).zip(owned(shape, element))) {
                let site = frame.site(q, run.row.into(), 0).plus(offset);
                let slot = layout.slot_in_row(frame, site).expect("the rows span all that the cells own");
                let stretch = Stretch { slots: slot..slot + (last - q) as usize + 1, site };
                stretch.add_to(&mut all, 0);
            }
        }
        layout.all = all.into();
        if let Some(wrap) = shape.wrap.filter(|_| element != Element::Cell) {
            layout.keep_first_copies(frame, element, &wrap);
        }

        let count = layout.all.iter().map(|word| word.count_ones() as usize).sum();
        let (mut row_of, mut slots) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut add = |place: u32, slot: u32| (row_of.push(place.to_le_bytes()), slots.push(slot.to_le_bytes()));
        if element == Element::Cell {
            layout.for_each_slot(|place, slot| _ = add(place as u32, slot as u32));
        } else {
            let (mut order, origin) = (Vec::with_capacity(count), shape.sites().next().expect("a shape has a cell"));
            layout.for_each_slot(|place, slot| {
                let site = layout.site_in_row(frame, place, slot);
                order.push((reading_order(frame, element, site.minus(origin, site.plane)), place as u32, slot as u32));
            });
            // Each plane is nearly in order already, which the stable sort makes use of.
            order.sort_by_key(|&(key, ..)| key);
            order.into_iter().for_each(|(_, place, slot)| _ = add(place, slot));
        }
        (layout.count, layout.row_of) = (slots.len(), row_of.into());
        layout.ordered = slots.is_sorted_by_key(|&slot| number(slot));
        if !layout.ordered || layout.count < slot_count {
            let mut indices = vec![BLANK; slot_count];
            (0_u32..).zip(&slots).for_each(|(index, &slot)| indices[number(slot)] = index.to_le_bytes());
            (layout.slots, layout.indices) = (slots.into(), indices.into());
        }
        if !layout.ordered {
            layout.strands = layout.find_strands().unwrap_or_default().into();
        }
        layout
    }

    /// See [`Self::strands`].
    fn find_strands(&self) -> Option<Vec<u64>> {
        let (words, mut strands) = (self.count.div_ceil(64), Vec::new());
        for slots in self.planes() {
            let indices = self.indices[slots].iter().filter(|&&entry| entry != BLANK).map(|&entry| number(entry));
            let mut strand = vec![0; words];
            indices.inspect(|&index| strand[index / 64] |= 1 << (index % 64)).is_sorted().then_some(())?;
            strands.extend(strand);
        }
        Some(strands)
    }

    /// Of the edges or vertices along the rim that a torus makes one, leaves only the first.
    fn keep_first_copies(&mut self, frame: Frame, element: Element, wrap: &Wrap) {
        let is_there = |site| self.slot_in_row(frame, site).is_some_and(|slot| self.holds(slot));
        let mut all = self.all.to_vec();
        self.for_each_stretch(frame, self, 2, &mut |&Stretch { ref slots, site }| {
            let order = |site| reading_order(frame, element, site);
            if wrap.around(site).any(|copy| order(copy) < order(site) && is_there(copy)) {
                all[slots.start / 64] ^= 1 << (slots.start % 64);
            }
        });
        self.all = all.into();
    }

    /// Places the rows, and leaves the other tables empty.
    fn unnumbered(shape: &Shape, element: Element, stride: i64) -> Self {
        let (mut rows, mut next_slot) = (Vec::new(), 0);
        let planes = shape.lattice().planes(element).len();
        for plane in 0..planes {
            let mut base = None;
            for (y, mut row) in (0..).zip(spans(shape, element, plane)) {
                if row.len > 0 {
                    let place = y * stride + row.q;
                    row.slot = (place + *base.get_or_insert(i64::from(next_slot) - place)) as u32;
                    next_slot = row.slot + row.len;
                }
                rows.push(row);
            }
        }
        let (top, height, none) = (top(shape, element), rows.len() / planes, || Table::Borrowed(&[]));
        let (rows, all) = (rows.into(), Table::Borrowed(&[]));
        Self {
            count: 0,
            ordered: true,
            top,
            height,
            wrap: shape.wrap,
            rows,
            row_of: none(),
            slots: none(),
            indices: none(),
            strands: Table::Borrowed(&[]),
            all,
        }
    }
}

/// For a site that is no further from the origin than a board can span.
fn reading_order(frame: Frame, element: Element, site: Site) -> i64 {
    let [x, y] = frame.position(element, site);
    (y << 32) + x
}

/// The elements of one kind that a cell brings to the board, as offsets from it.
fn owned(shape: &Shape, element: Element) -> &'static [Site] {
    if element == Element::Cell { &[Site { q: 0, r: 0, plane: 0 }] } else { shape.lattice().around(element) }
}

/// The first row of a plane. Edges and vertices reach one row beyond the cells at each end.
fn top(shape: &Shape, element: Element) -> i64 {
    shape.rows().start() - i64::from(element != Element::Cell)
}

/// The rows of one plane, with their slots not yet assigned.
fn spans(shape: &Shape, element: Element, plane: usize) -> Vec<Row> {
    let top = top(shape, element);
    let bottom = shape.rows().end() + (shape.rows().start() - top);
    let mut rows = vec![Row::default(); (bottom - top + 1) as usize];
    for run in &shape.runs {
        let (first, last) = (i64::from(run.first), i64::from(run.last));
        // Two cells from each end, because a flat-top row zigzags.
        for q in [first, last.min(first + 1), first.max(last - 1), last] {
            for &offset in owned(shape, element).iter().filter(|offset| offset.plane == plane) {
                let site = shape.frame.site(q, run.row.into(), 0).plus(offset);
                let row = &mut rows[(shape.frame.row(site) - top) as usize];
                let (start, end) = if row.len == 0 { (site.q, site.q) } else { (row.q, row.q + i64::from(row.len)) };
                row.q = start.min(site.q);
                row.len = (end.max(site.q + 1) - row.q) as u32;
            }
        }
    }
    rows
}

pub(crate) fn is_box(shape: &Shape) -> bool {
    let [width, height] = shape.extent();
    shape.frame != Frame::Flat && width * height == shape.cell_count() as u64
}

/// Users take the words of a box's cells raw, so there each slot is its index.
pub(super) fn stride(shape: &Shape, element: Element) -> i64 {
    if element == Element::Cell && is_box(shape) { shape.extent()[0] as i64 } else { shared_stride(shape) }
}

/// The least stride at which no row of any plane runs into the next.
///
/// With one stride for all kinds, a relation between two kinds needs as few terms as one within a kind.
pub(super) fn shared_stride(shape: &Shape) -> i64 {
    let mut stride = 1;
    for element in Element::ALL {
        for plane in 0..shape.lattice().planes(element).len() {
            let mut above = None;
            for (y, row) in (0_i64..).zip(spans(shape, element, plane)).filter(|(_, row)| row.len > 0) {
                if let Some((y_above, end_above)) = above.replace((y, row.q + i64::from(row.len))) {
                    stride = stride.max((end_above - row.q + y - y_above - 1) / (y - y_above));
                }
            }
        }
    }
    stride
}
