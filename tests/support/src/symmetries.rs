//! A board's symmetries, found by turning and mirroring its drawing.

use std::collections::BTreeSet;

use crate::oracle::{CELLS, EDGES, Oracle, Point, Spot, VERTICES, spot, turn};

/// A rotation or reflection of the plane that leaves the origin in place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    mirrored: bool,
    degrees: f64,
}

impl Motion {
    /// Swaps left and right if mirrored, then turns clockwise.
    pub(crate) fn apply(self, [x, y]: Point) -> Point {
        turn([if self.mirrored { -x } else { x }, y], self.degrees)
    }
}

impl Oracle {
    /// For each of the lattice's rotations and reflections that maps the board to itself, the identity first,
    /// `symmetry[kind][index]` is where an element goes.
    ///
    /// A torus has those of its unwrapped board that respect the wrap.
    #[must_use]
    pub fn symmetries(&self) -> Vec<[Vec<usize>; 3]> {
        self.motions(true, true).into_iter().filter_map(|motion| self.symmetry(motion)).collect()
    }

    /// The identity, then the lattice's other rotations if `rotate` or `reflect`, then its reflections if `reflect`.
    pub(crate) fn motions(&self, rotate: bool, reflect: bool) -> Vec<Motion> {
        let sides = if self.hex { 6 } else { 4 };
        let turns = if rotate || reflect { sides } else { 1 };
        let mirrors: &[bool] = if reflect { &[false, true] } else { &[false] };
        let turned = |mirrored| (0..turns).map(move |n| Motion { mirrored, degrees: f64::from(360 / sides * n) });
        mirrors.iter().copied().flat_map(turned).collect()
    }

    fn symmetry(&self, motion: Motion) -> Option<[Vec<usize>; 3]> {
        // Whatever permutes the centres leaves their mean in place, so no other pivot needs trying.
        let centres = &self.xy[CELLS];
        let [cx, cy] = [0, 1].map(|axis| centres.iter().map(|centre| centre[axis]).sum::<f64>() / centres.len() as f64);
        let image = |&[x, y]: &Point| {
            let [dx, dy] = motion.apply([x - cx, y - cy]);
            [cx + dx, cy + dy]
        };

        let before: BTreeSet<Spot> = centres.iter().copied().map(spot).collect();
        let after: BTreeSet<Spot> = centres.iter().map(image).map(spot).collect();
        (before == after && self.keeps_wrap(|point| motion.apply(point))).then(|| {
            [CELLS, EDGES, VERTICES].map(|kind| {
                let moved = |point| self.at(kind, image(point)).expect("edges and vertices move with their cells");
                self.xy[kind].iter().map(moved).collect()
            })
        })
    }
}
