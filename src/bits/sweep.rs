//! Floods 512 graphs at once. They share their links and differ in which nodes are open; each has one bit of every word.
//!
//! A sweep down the nodes and one back up carry the flood along any path that does not turn back on itself, so a few
//! pairs of sweeps finish even the worst of the 512.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x8};
use smallvec::SmallVec;

use super::lanes::{Lanes, any, dispatch};

/// Some neighbours of one node.
pub(crate) type List = SmallVec<[usize; 6]>;

/// The links of a graph, arranged for sweeping.
#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    /// Stretches of nodes that are each linked to the next. Along one, the flood stays in a register.
    runs: Vec<Range<usize>>,
    /// Each node's links into earlier runs.
    earlier: Links,
    /// All its other links that are not steps along its run.
    later: Links,
    width: usize,
    /// For each run, the first that has a link into it or a later one.
    first_linked: Vec<usize>,
    /// The runs from this one on have no links in `later`.
    linking_later: usize,
}

/// As many links for each node as most have. The rest, such as those over a torus's seams, are listed apart.
#[derive(Clone, Debug)]
struct Links {
    /// `width` entries a node, padded with the spare node.
    usual: Vec<u16>,
    /// For each run, the further links of its nodes. It is empty if the graph has none.
    surplus: Vec<Vec<[u16; 2]>>,
}

impl Links {
    fn new(lists: &[List], runs: &[Range<usize>], width: usize, has_surplus: bool) -> Self {
        let padded = |node: usize| (0..width).map(move |i| lists[node].get(i).copied().unwrap_or(lists.len()) as u16);
        let further = |node: usize| lists[node].iter().skip(width).map(move |&other| [node as u16, other as u16]);
        let surplus = runs.iter().filter(|_| has_surplus).map(|run| run.clone().flat_map(further).collect());
        Self { usual: (0..lists.len()).flat_map(padded).collect(), surplus: surplus.collect() }
    }

    /// Spreads `set` into a run along its surplus links, and gives the lanes that this changed.
    #[inline(always)]
    fn cross_surplus<S: Simd>(&self, simd: S, run: usize, set: &mut [Lanes], open: &[Lanes]) -> u64x8<S> {
        let mut changed = u64x8::splat(simd, 0);
        for &[node, other] in &self.surplus[run] {
            let (node, before) = (usize::from(node), set[usize::from(node)].load(simd));
            let new = set[usize::from(other)].load(simd) & open[node].load(simd) & !before;
            (set[node], changed) = ((before | new).into(), changed | new);
        }
        changed
    }
}

impl Sweep {
    /// `links` gives each node's neighbours. There are fewer than 2¹⁶ nodes.
    pub fn new(links: &[List]) -> Self {
        let spare = links.len();
        let starts = (0..spare).filter(|&node| node == 0 || !links[node].contains(&(node - 1)));
        let runs: Vec<_> = starts.clone().zip(starts.skip(1).chain([spare])).map(|(start, end)| start..end).collect();
        let split = |node: usize, run: &Range<usize>| -> (List, List) {
            let off_run = links[node].iter().filter(|&&other| other.abs_diff(node) > 1 || !run.contains(&other));
            off_run.copied().partition(|&other| other < run.start)
        };
        let (earlier, later): (Vec<List>, Vec<List>) =
            runs.iter().flat_map(|run| run.clone().map(|node| split(node, run))).unzip();
        let surplus = |width| earlier.iter().chain(&later).map(|list| list.len().saturating_sub(width)).sum::<usize>();
        // A surplus link costs about three usual ones.
        let width = (1..=3).min_by_key(|&width| 2 * spare * width + 3 * surplus(width)).unwrap_or(1);
        let mut first_linked: Vec<_> = (0..runs.len()).collect();
        for (place, run) in runs.iter().enumerate().rev() {
            let lowest = earlier[run.clone()].iter().flatten().copied().min().unwrap_or(run.start);
            let own = runs.partition_point(|run| run.end <= lowest);
            first_linked[place] = own.min(first_linked.get(place + 1).copied().unwrap_or(own));
        }
        let links_later = |run: &Range<usize>| later[run.clone()].iter().any(|list| !list.is_empty());
        let linking_later = runs.iter().rposition(links_later).map_or(0, |last| last + 1);
        let [earlier, later] = [&earlier, &later].map(|lists| Links::new(lists, &runs, width, surplus(width) > 0));
        Self { runs, first_linked, linking_later, earlier, later, width }
    }

    /// Spreads `set` through `open`, and gives the lanes in which it reaches a node of `goal`. In those it may stop
    /// short. `set` lies within `open`, and has a spare, empty node at its end.
    pub fn flood(&self, set: &mut [Lanes], open: &[Lanes], goal: Range<usize>) -> Lanes {
        self.run(set, open, goal, usize::MAX).0
    }

    /// [`Self::flood`] with no goal. It gives how many of some visits to nodes are left, or stops short if none are.
    pub fn flood_within(&self, set: &mut [Lanes], open: &[Lanes], visits: usize) -> Option<usize> {
        Some(self.run(set, open, 0..0, visits).1).filter(|&left| left > 0)
    }

    fn run(&self, set: &mut [Lanes], open: &[Lanes], goal: Range<usize>, visits: usize) -> (Lanes, usize) {
        match (self.width, self.later.surplus.is_empty()) {
            (1, true) => dispatch!(simd => self.flood_wide::<_, 1, false>(simd, set, open, goal, visits)),
            (1, false) => dispatch!(simd => self.flood_wide::<_, 1, true>(simd, set, open, goal, visits)),
            (2, true) => dispatch!(simd => self.flood_wide::<_, 2, false>(simd, set, open, goal, visits)),
            (2, false) => dispatch!(simd => self.flood_wide::<_, 2, true>(simd, set, open, goal, visits)),
            (_, true) => dispatch!(simd => self.flood_wide::<_, 3, false>(simd, set, open, goal, visits)),
            (_, false) => dispatch!(simd => self.flood_wide::<_, 3, true>(simd, set, open, goal, visits)),
        }
    }

    #[inline(always)]
    fn flood_wide<S: Simd, const WIDTH: usize, const SURPLUS: bool>(
        &self,
        simd: S,
        set: &mut [Lanes],
        open: &[Lanes],
        goal: Range<usize>,
        mut visits: usize,
    ) -> (Lanes, usize) {
        let zero = u64x8::splat(simd, 0);
        let (earlier, later) = (self.earlier.usual.as_chunks::<WIDTH>().0, self.later.usual.as_chunks::<WIDTH>().0);
        // The runs before this one have not changed since the last sweep down.
        let mut first_changed = 0;
        loop {
            // Down along each run and back, and then up.
            visits = visits.saturating_sub(3 * (open.len() - self.runs[first_changed].start));
            for (place, run) in (first_changed..).zip(&self.runs[first_changed..]) {
                if SURPLUS {
                    self.earlier.cross_surplus(simd, place, set, open);
                }
                let (open, links) = (&open[..run.end], &earlier[..run.end]);
                let mut flow = zero;
                for node in run.clone() {
                    flow = (flow | gather(simd, set, node, &links[node])) & open[node].load(simd);
                    set[node] = flow.into();
                }
                let (set, open) = (&mut set[run.start..run.end - 1], &open[run.start..run.end - 1]);
                for node in (0..set.len()).rev() {
                    flow = (flow & open[node].load(simd)) | set[node].load(simd);
                    set[node] = flow.into();
                }
            }
            let mut reached = zero;
            for node in &set[goal.clone()] {
                reached |= node.load(simd);
            }
            // A run needs another look only if it links to one that has changed, in a lane that still matters.
            let (mut place, mut last_to_visit) = (self.linking_later, self.first_linked[first_changed]);
            first_changed = self.runs.len();
            while place > last_to_visit {
                place -= 1;
                let run = &self.runs[place];
                let mut changed = if SURPLUS { self.later.cross_surplus(simd, place, set, open) } else { zero };
                let (open, links, mut flow) = (&open[..run.end], &later[..run.end], zero);
                for node in run.clone().rev() {
                    flow = (flow | gather(simd, set, node, &links[node])) & open[node].load(simd);
                    changed |= flow ^ set[node].load(simd);
                    set[node] = flow.into();
                }
                if any(changed & !reached) {
                    (first_changed, last_to_visit) = (place, last_to_visit.min(self.first_linked[place]));
                }
            }
            // The sweep down left nothing to spread along runs or from earlier ones, so now nothing is left at all.
            if first_changed == self.runs.len() || visits == 0 {
                return (reached.into(), visits);
            }
        }
    }
}

/// The union of a node and those that it links to.
#[inline(always)]
fn gather<S: Simd>(simd: S, set: &[Lanes], node: usize, links: &[u16]) -> u64x8<S> {
    let mut union = set[node].load(simd);
    for &link in links {
        union |= set[usize::from(link)].load(simd);
    }
    union
}
