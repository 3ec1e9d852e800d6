//! Floods 512 graphs at once. They share their links and differ in which nodes are open; each has one bit of every word.
//!
//! A sweep down the nodes and one back up carry the flood along any path that does not turn back on itself, so a few
//! pairs of sweeps finish even the worst of the 512.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x8};

use super::lanes::{Lanes, any};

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
        let (earlier, later): (Vec<Vec<usize>>, Vec<_>) =
            runs.iter().flat_map(|run| run.clone().map(|node| split(node, run))).unzip();
        let most = earlier.iter().chain(&later).map(Vec::len).max().unwrap_or(0);
        let width = if most > 3 { 6 } else { most.max(1) };
        let padded = |lists: Vec<Vec<usize>>| {
            let pad = |list: Vec<usize>| (0..width).map(move |i| list.get(i).copied().unwrap_or(spare) as u16);
            lists.into_iter().flat_map(pad).collect()
        };
        Self { runs, earlier: padded(earlier), later: padded(later), width }
    }

    /// Spreads `set` through `open`, and gives the lanes in which it reaches a node of `goal`. In those it may stop
    /// short. `set` lies within `open`, and has a spare, empty node at its end.
    #[inline(always)]
    pub fn flood<S: Simd>(&self, simd: S, set: &mut [Lanes], open: &[Lanes], goal: Range<usize>) -> u64x8<S> {
        match self.width {
            1 => self.flood_wide::<S, 1>(simd, set, open, goal),
            2 => self.flood_wide::<S, 2>(simd, set, open, goal),
            3 => self.flood_wide::<S, 3>(simd, set, open, goal),
            _ => self.flood_wide::<S, 6>(simd, set, open, goal),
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
        loop {
            for run in &self.runs {
                let (open, links, set) = (&open[..run.end], &earlier[..run.end], &mut *set);
                let mut flow = zero;
                for node in run.clone() {
                    flow = (flow | gather(simd, set, node, &links[node])) & open[node].load(simd);
                    set[node] = flow.into();
                }
                for node in run.clone().rev() {
                    flow = (flow & open[node].load(simd)) | set[node].load(simd);
                    set[node] = flow.into();
                }
            }
            let mut reached = zero;
            for node in &set[goal.clone()] {
                reached |= node.load(simd);
            }
            let mut changed = zero;
            for run in self.runs.iter().rev() {
                let (open, links) = (&open[..run.end], &later[..run.end]);
                let mut flow = zero;
                for node in run.clone().rev() {
                    flow = (flow | gather(simd, set, node, &links[node])) & open[node].load(simd);
                    changed |= flow ^ set[node].load(simd);
                    set[node] = flow.into();
                }
            }
            // The sweep down left nothing to spread along runs or from earlier ones, so now nothing is left at all.
            if !any(changed & !reached) {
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
