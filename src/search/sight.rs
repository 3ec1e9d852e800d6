//! Field of view, by casting shadows in exact integers.
//!
//! In each sector, the cells at depth `d` form a row, and the line to the cell at place `x` has slope `x / d`. It
//! passes through the cell of each nearer row that it rounds to. So a cell at `(d, x)` hides just the slopes from
//! `(2x - 1) / 2d` up to `(2x + 1) / 2d`, and the lit slopes are a few intervals that narrow row by row.

use smallvec::SmallVec;

use crate::bits::words;
use crate::board::{Board, Cell, CellSet};
use crate::lattice::Lattice;
use crate::lattice::site::{Site, site};

/// A step in depth, a step along a row, and the least and greatest slope. These are the cases of `Axial::line_to`.
type Sector = (Site, Site, i64, i64);

const HEX: [Sector; 6] = [
    (site(0, 1, 0), site(1, 0, 0), -1, 0),
    (site(0, -1, 0), site(1, 0, 0), 0, 1),
    (site(1, 0, 0), site(0, 1, 0), -1, 0),
    (site(-1, 0, 0), site(0, 1, 0), 0, 1),
    (site(0, 1, 0), site(1, -1, 0), 0, 1),
    (site(0, -1, 0), site(1, -1, 0), -1, 0),
];

const SQUARE: [Sector; 4] = [
    (site(0, 1, 0), site(1, 0, 0), -1, 1),
    (site(0, -1, 0), site(1, 0, 0), -1, 1),
    (site(1, 0, 0), site(0, 1, 0), -1, 1),
    (site(-1, 0, 0), site(0, 1, 0), -1, 1),
];

/// A fraction with a positive denominator.
#[derive(Clone, Copy)]
struct Slope(i64, i64);

impl Slope {
    /// The slope at which the cell at `x` starts.
    fn before(x: i64, depth: i64) -> Self {
        Self(2 * x - 1, 2 * depth)
    }
}

impl<B: Board> CellSet<B> {
    /// The cells that can be seen from one, when sight passes only through this set.
    ///
    /// A cell is seen if every cell strictly between, on the [line](crate::Axial::line_to) to it, is a member. So walls
    /// are seen, holes block, and A sees B exactly when B sees A. `radius` counts the line's steps. On a torus, sight
    /// goes at most half way round along each axis. The time is linear in what is seen.
    ///
    /// ```
    /// use bitlattice::prelude::*;
    ///
    /// let clear = !CellSet::<Square<5>>::from_indices(&[12]);
    /// assert_eq!(format!("{:?}", clear.field_of_view(Square.cell(11)?, 9)), "
    /// X X X X X
    /// X X X . .
    /// X X X . .
    /// X X X X .
    /// X X X X X
    /// ");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[track_caller]
    pub fn field_of_view(&self, from: Cell<B>, radius: u32) -> Self {
        let (layout, frame, eye) = (self.layout(), self.board.page_frame(), from.site_on(&self.board));
        let half_way = layout.wrap.map(|wrap| [wrap.0[0][0] / 2, layout.height as i64 / 2]);
        let radius = i64::from(radius).min(1 << 24);
        let mut seen = Self::from_ids(&self.board, [from]);
        let (clear, seen_bits) = (self.bits(), seen.bits_mut());
        // The slopes from the first up to the second are lit on arriving at that depth.
        let mut beams: SmallVec<[(i64, Slope, Slope); 128]> = SmallVec::new();
        for &(deeper, along, least, greatest) in if frame.lattice() == Lattice::Hex { &HEX[..] } else { &SQUARE } {
            // Just past the greatest slope, and short of the next that any cell has.
            beams.push((1, Slope(least, 1), Slope(greatest * 4 * (radius + 1) + 1, 4 * (radius + 1))));
            while let Some((depth, low, high)) = beams.pop() {
                if depth > radius {
                    continue;
                }
                let first = (2 * low.0 * depth + low.1).div_euclid(2 * low.1);
                let last = (2 * high.0 * depth + high.1 - 1).div_euclid(2 * high.1);
                let mut lit_from = None;
                for x in first..last + 1 {
                    let offset = site(deeper.q * depth + along.q * x, deeper.r * depth + along.r * x, 0);
                    let is_near = half_way.is_none_or(|[q, r]| offset.q.abs() <= q && offset.r.abs() <= r);
                    let slot = if is_near { layout.find(frame, eye.plus(offset)) } else { None };
                    if let Some(slot) = slot {
                        let is_lit = (x * low.1 >= low.0 * depth) & (x * high.1 < high.0 * depth);
                        seen_bits[slot / 64] |= u64::from(is_lit) << (slot % 64);
                    }
                    if slot.is_some_and(|slot| words::bit(clear, slot)) {
                        lit_from = lit_from.or(Some(if x == first { low } else { Slope::before(x, depth) }));
                    } else if let Some(start) = lit_from.take() {
                        beams.push((depth + 1, start, Slope::before(x, depth)));
                    }
                }
                if let Some(start) = lit_from {
                    beams.push((depth + 1, start, high));
                }
            }
        }
        seen
    }
}
