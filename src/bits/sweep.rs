//! Floods 512 graphs at once. They share their links and differ in which nodes are open; each has one bit of every word.
//!
//! A sweep down the nodes and one back up carry the flood along any path that does not turn back on itself, so a few
//! pairs of sweeps finish even the worst of the 512.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x8};

use super::lanes::{Lanes, any, dispatch};

/// The links of a graph, arranged for sweeping.
#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    /// Stretches of nodes that are each linked to the next. Along one, the flood stays in a register.
    runs: Vec<Range<usize>>,
    /// `width` entries a node: its links into earlier runs, padded with the spare node.
    earlier: Vec<u16>,
    /// Likewise, all its other links that are not steps along its run.
    later: Vec<u16>,
    width: usize,
    /// For each run, the first that has a link into it or a later one.
    first_linked: Vec<usize>,
    /// The runs from this one on have no links in `later`.
    linking_later: usize,
}

impl Sweep {
    /// `links` gives each node's neighbours. There are fewer than 2¹⁶ nodes, with at most 6 neighbours each.
    pub fn new(links: &[Vec<usize>]) -> Self {
        let spare = links.len();
        let starts = (0..spare).filter(|&node| node == 0 || !links[node].contains(&(node - 1)));
        let runs: Vec<_> = starts.clone().zip(starts.skip(1).chain([spare])).map(|(start, end)| start..end).collect();
        let split = |node: usize, run: &Range<usize>| -> (Vec<_>, Vec<_>) {
            let off_run = links[node].iter().filter(|&&other| other.abs_diff(node) > 1 || !run.contains(&other));
            off_run.partition(|&&other| other < run.start)
        };
        let (earlier, later): (Vec<Vec<usize>>, Vec<Vec<usize>>) =
            runs.iter().flat_map(|run| run.clone().map(|node| split(node, run))).unzip();
        let most = earlier.iter().chain(&later).map(Vec::len).max().unwrap_or(0);
        let width = if most > 3 { 6 } else { most.max(1) };
        let padded = |lists: Vec<Vec<usize>>| {
            let pad = |list: Vec<usize>| (0..width).map(move |i| list.get(i).copied().unwrap_or(spare) as u16);
            lists.into_iter().flat_map(pad).collect()
        };
        let mut first_linked: Vec<_> = (0..runs.len()).collect();
        for (place, run) in runs.iter().enumerate().rev() {
            let lowest = earlier[run.clone()].iter().flatten().copied().min().unwrap_or(run.start);
            let own = runs.partition_point(|run| run.end <= lowest);
            first_linked[place] = own.min(first_linked.get(place + 1).copied().unwrap_or(own));
        }
        let links_later = |run: &Range<usize>| later[run.clone()].iter().any(|list| !list.is_empty());
        let linking_later = runs.iter().rposition(links_later).map_or(0, |last| last + 1);
        Self { runs, first_linked, linking_later, earlier: padded(earlier), later: padded(later), width }
    }

    /// Spreads `set` through `open`, and gives the lanes in which it reaches a node of `goal`. In those it may stop
    /// short. `set` lies within `open`, and has a spare, empty node at its end.
    pub fn flood(&self, set: &mut [Lanes], open: &[Lanes], goal: Range<usize>) -> Lanes {
        match self.width {
            1 => dispatch!(simd => self.flood_wide::<_, 1>(simd, set, open, goal).into()),
            2 => dispatch!(simd => self.flood_wide::<_, 2>(simd, set, open, goal).into()),
            3 => dispatch!(simd => self.flood_wide::<_, 3>(simd, set, open, goal).into()),
            _ => dispatch!(simd => self.flood_wide::<_, 6>(simd, set, open, goal).into()),
        }
    }

    #[inline(always)]
    fn flood_wide<S: Simd, const WIDTH: usize>(
        &self,
        simd: S,
        set: &mut [Lanes],
        open: &[Lanes],
        goal: Range<usize>,
    ) -> u64x8<S> {
        let zero = u64x8::splat(simd, 0);
        let (earlier, later) = (self.earlier.as_chunks::<WIDTH>().0, self.later.as_chunks::<WIDTH>().0);
        // The runs before this one have not changed since the last sweep down.
        let mut first_changed = 0;
        loop {
            for run in &self.runs[first_changed..] {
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
                let (open, links) = (&open[..run.end], &later[..run.end]);
                let (mut flow, mut changed) = (zero, zero);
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
            if first_changed == self.runs.len() {
                return reached;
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
