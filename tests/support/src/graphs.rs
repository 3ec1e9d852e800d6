//! Path costs, walled floods, trails and piece placements, each by the most direct search there is.

use std::collections::BTreeSet;

use crate::oracle::{CELLS, EDGES, Members, Oracle, VERTICES};

/// The least cost of reaching each node from any of `sources`, by Bellman-Ford; `None` if there is no path.
///
/// `links[from]` lists one-way links as `(to, cost)`. A cost may be zero.
///
/// # Panics
///
/// If a search meets a node that does not exist, or a sum that overflows.
#[must_use]
pub fn cheapest(links: &[Vec<(usize, u64)>], sources: &[usize]) -> Vec<Option<u64>> {
    let mut costs = vec![None; links.len()];
    for &source in sources {
        costs[source] = Some(0_u64);
    }
    let mut improved = true;
    while improved {
        improved = false;
        for (from, onward) in links.iter().enumerate() {
            let Some(so_far) = costs[from] else { continue };
            for &(to, cost) in onward {
                let total = so_far.checked_add(cost).expect("a path's cost fits in a u64");
                if costs[to].is_none_or(|known| total < known) {
                    costs[to] = Some(total);
                    improved = true;
                }
            }
        }
    }
    costs
}

/// For each node, the owner whose sources are strictly nearest; `None` for a tie, or if no owner reaches it.
///
/// # Panics
///
/// As [`cheapest`] does.
#[must_use]
pub fn territory(links: &[Vec<(usize, u64)>], owners: &[Vec<usize>]) -> Vec<Option<usize>> {
    let costs: Vec<_> = owners.iter().map(|sources| cheapest(links, sources)).collect();
    let sole_nearest = |node: usize| {
        let least = costs.iter().filter_map(|from_owner| from_owner[node]).min()?;
        let nearest: Vec<usize> = (0..owners.len()).filter(|&owner| costs[owner][node] == Some(least)).collect();
        (nearest.len() == 1).then(|| nearest[0])
    };
    (0..links.len()).map(sole_nearest).collect()
}

impl Oracle {
    /// The cells that the `seeds` in `within` reach there, without crossing an edge that is one of `walls`.
    #[must_use]
    pub fn walled_flood(&self, seeds: &Members, within: &Members, walls: &Members) -> Members {
        let (mut reached, mut pending) = (Members::new(), Vec::from_iter(seeds.iter().copied()));
        while let Some(cell) = pending.pop() {
            if within.contains(&cell) && reached.insert(cell) {
                let open = self.related[CELLS][EDGES][cell].iter().filter(|edge| !walls.contains(edge));
                pending.extend(open.flat_map(|&edge| &self.related[EDGES][CELLS][edge]));
            }
        }
        reached
    }

    /// The length of the longest walk along `edges` that takes none twice, and meets `blocked` vertices only at its
    /// two ends. Every walk is tried, so the time is exponential in the number of junctions.
    #[must_use]
    pub fn longest_trail(&self, edges: &Members, blocked: &Members) -> usize {
        let starts = self.apply(EDGES, VERTICES, edges);
        starts.into_iter().map(|start| self.trail_from(start, &mut edges.clone(), blocked)).max().unwrap_or(0)
    }

    /// The longest trail that leaves `vertex` along `unused` edges, which are restored on return.
    fn trail_from(&self, vertex: usize, unused: &mut Members, blocked: &Members) -> usize {
        let mut longest = 0;
        for &edge in &self.related[VERTICES][EDGES][vertex] {
            if unused.remove(&edge) {
                let ends = &self.related[EDGES][VERTICES][edge];
                let next = if ends[0] == vertex { ends[1] } else { ends[0] };
                let rest = if blocked.contains(&next) { 0 } else { self.trail_from(next, unused, blocked) };
                longest = longest.max(1 + rest);
                unused.insert(edge);
            }
        }
        longest
    }

    /// Every set of cells inside `within` that `piece` can be slid onto: after any of the lattice's rotations if
    /// `rotate`, and after any of its rotations and reflections if `reflect`.
    ///
    /// On a torus the piece wraps, but may not overlap itself. Repeats in `piece` are ignored, and an empty piece has
    /// one placement, the empty set.
    #[must_use]
    pub fn placements(&self, piece: &[(i32, i32)], rotate: bool, reflect: bool, within: &Members) -> BTreeSet<Members> {
        let piece: BTreeSet<_> = piece.iter().copied().collect();
        let Some(&(q0, r0)) = piece.first() else { return BTreeSet::from([Members::new()]) };

        let mut placements = BTreeSet::new();
        for motion in self.motions(rotate, reflect) {
            let offsets: Vec<_> = piece.iter().map(|&(q, r)| motion.apply(self.centre((q - q0, r - r0)))).collect();
            // The piece's first cell must itself land inside `within`.
            for &anchor in within {
                let [x, y] = self.xy[CELLS][anchor];
                let cells: Members = offsets.iter().filter_map(|[dx, dy]| self.at(CELLS, [x + dx, y + dy])).collect();
                // A cell is lost both by falling off the board and by landing on another.
                if cells.len() == piece.len() && cells.is_subset(within) {
                    placements.insert(cells);
                }
            }
        }
        placements
    }
}
