//! Floods 512 graphs at once. They share their links and differ in which nodes are open; each has one bit of every word.
//!
//! A sweep down the nodes carries the flood along any path that never turns upward, and a sweep up does the opposite, so a
//! few of each finish even the worst of the 512. Each looks only at what links to the part that the last one changed.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x8};
use smallvec::SmallVec;

use super::lanes::{Lanes, any, dispatch, simd_level};

/// Some neighbours of one node.
pub(crate) type List = SmallVec<[usize; 6]>;

/// The links of a graph, arranged for sweeping.
#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    down: Way,
    up: Way,
    width: usize,
    has_surplus: bool,
}

/// What a sweep in one direction needs.
#[derive(Clone, Debug)]
struct Way {
    /// In the order in which they are swept.
    runs: Vec<Run>,
    /// For each node, `width` of its links to runs that are swept sooner, padded with the spare node.
    links: Vec<u32>,
    /// Whether some run is linked to itself, as on a torus.
    has_rings: bool,
}

/// Nodes that are each linked to the next. Along them, the flood stays in a register.
#[derive(Clone, Debug)]
struct Run {
    nodes: Range<usize>,
    /// The links that there is no room for in the table, such as those over a torus's seams.
    surplus: Vec<[u32; 2]>,
    /// No run from this place on is linked to this run or a sooner one.
    linked_end: usize,
}

/// One flood.
struct Flood<'a, S: Simd> {
    set: &'a mut [Lanes],
    open: &'a [Lanes],
    /// The lanes that have not yet reached their goal.
    live: u64x8<S>,
    visits_left: usize,
}

impl Sweep {
    /// `links` gives each node's neighbours.
    pub fn new(links: &[List]) -> Self {
        let spare = links.len();
        let starts = (0..spare).filter(|&node| node == 0 || !links[node].contains(&(node - 1)));
        let runs: Vec<_> = starts.clone().zip(starts.skip(1).chain([spare])).map(|(start, end)| start..end).collect();
        // A link between the two ends of a run is in both lists.
        let off_run = |node: usize, run: &Range<usize>| -> (List, List) {
            let links = links[node].iter().copied().filter(|other| other.abs_diff(node) > 1 || !run.contains(other));
            (
                links.clone().filter(|&other| other < run.end).collect(),
                links.filter(|&other| other >= run.start).collect(),
            )
        };
        let (earlier, later): (Vec<List>, Vec<List>) =
            runs.iter().flat_map(|run| run.clone().map(|node| off_run(node, run))).unzip();
        let surplus = |width| earlier.iter().chain(&later).map(|list| list.len().saturating_sub(width)).sum::<usize>();
        // A surplus link costs about three usual ones.
        let width = (1..=3).min_by_key(|&width| 2 * spare * width + 3 * surplus(width)).unwrap_or(1);
        Self {
            down: Way::new(runs.clone(), &earlier, &later, width),
            up: Way::new(runs.into_iter().rev().collect(), &later, &earlier, width),
            has_surplus: surplus(width) > 0,
            width,
        }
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

    fn run(&self, set: &mut [Lanes], open: &[Lanes], goal: Range<usize>, visits_left: usize) -> (Lanes, usize) {
        // Nearly every step is a load or a store, and on Zen 4 those of AVX-512 make the flood a quarter slower.
        macro_rules! run {
            ($width:literal, $surplus:literal) => {
                dispatch!(up to AVX2 of simd_level(), simd => {
                    Flood { set, open, live: u64x8::splat(simd, u64::MAX), visits_left }.run::<$width, $surplus>(self, goal)
                })
            };
        }
        match (self.width, self.has_surplus) {
            (1, false) => run!(1, false),
            (1, true) => run!(1, true),
            (2, false) => run!(2, false),
            (2, true) => run!(2, true),
            (_, false) => run!(3, false),
            (_, true) => run!(3, true),
        }
    }
}

impl Way {
    /// By node, `sooner` has the links to runs that come sooner in this order, and `later` those to later ones.
    fn new(runs: Vec<Range<usize>>, sooner: &[List], later: &[List], width: usize) -> Self {
        let spare = sooner.len();
        let mut places = vec![0; spare];
        runs.iter().enumerate().for_each(|(place, run)| places[run.clone()].fill(place));
        let mut linked_end = 0;
        let run = |nodes: Range<usize>| {
            let linked = later[nodes.clone()].iter().flatten().chain([&nodes.start]);
            linked_end = linked.fold(linked_end, |end, &other| end.max(places[other] + 1));
            let further = |node: usize| sooner[node].iter().skip(width).map(move |&other| [node as u32, other as u32]);
            Run { surplus: nodes.clone().flat_map(further).collect(), nodes, linked_end }
        };
        let padded = |list: &List| core::array::from_fn::<_, 3, _>(|i| list.get(i).copied().unwrap_or(spare) as u32);
        let links = sooner.iter().flat_map(|list| padded(list).into_iter().take(width)).collect();
        let has_rings = (0..spare).any(|node| sooner[node].iter().any(|&other| places[other] == places[node]));
        Self { runs: runs.into_iter().map(run).collect(), links, has_rings }
    }
}

impl<S: Simd> Flood<'_, S> {
    #[inline(always)]
    fn run<const WIDTH: usize, const SURPLUS: bool>(mut self, sweep: &Sweep, goal: Range<usize>) -> (Lanes, usize) {
        let mut changed = self.sweep::<WIDTH, SURPLUS, false, true>(&sweep.down, 0..sweep.down.runs.len());
        loop {
            for node in &self.set[goal.clone()] {
                self.live &= !node.load(self.live.simd);
            }
            changed = self.sweep::<WIDTH, SURPLUS, true, false>(&sweep.up, changed);
            if changed.is_empty() || self.visits_left == 0 {
                return ((!self.live).into(), self.visits_left);
            }
            changed = self.sweep::<WIDTH, SURPLUS, false, false>(&sweep.down, changed);
        }
    }

    /// Takes the runs that are linked to some `changed` ones, or to one that it changes itself. It gives the places, in
    /// the opposite order, of those that it changes. In the first sweep the seeds count as a change to every run.
    #[inline(always)]
    fn sweep<const WIDTH: usize, const SURPLUS: bool, const UP: bool, const FIRST: bool>(
        &mut self,
        &Way { ref runs, ref links, has_rings }: &Way,
        changed: Range<usize>,
    ) -> Range<usize> {
        let (simd, links) = (self.live.simd, links.as_chunks::<WIDTH>().0);
        let mut end = changed.clone().next_back().map_or(0, |last| runs[last].linked_end);
        let (mut place, mut changed) = (changed.start + usize::from(!FIRST && !has_rings), 0..0);
        while place < end {
            let Run { nodes, surplus, linked_end } = &runs[place];
            let mut new = u64x8::splat(simd, 0);
            for &[node, other] in if SURPLUS { &surplus[..] } else { &[] } {
                let before = self.set[node as usize].load(simd);
                let after = before | (self.set[other as usize].load(simd) & self.open[node as usize].load(simd));
                (self.set[node as usize], new) = (after.into(), new | (after ^ before));
            }
            let (open, links, mut flow) = (&self.open[nodes.clone()], &links[nodes.clone()], u64x8::splat(simd, 0));
            for along in 0..open.len() {
                let along = if UP { open.len() - 1 - along } else { along };
                let before = self.set[nodes.start + along].load(simd);
                let mut beside = before;
                for link in links[along] {
                    beside |= self.set[link as usize].load(simd);
                }
                flow = (flow | beside) & open[along].load(simd);
                (self.set[nodes.start + along], new) = (flow.into(), new | (flow ^ before));
            }
            self.visits_left = self.visits_left.saturating_sub(2 * open.len());
            place += 1;
            if FIRST || any(new & self.live) {
                let set = &mut self.set[nodes.clone()];
                for along in 1..open.len() {
                    let along = if UP { along } else { open.len() - 1 - along };
                    flow = (flow & open[along].load(simd)) | set[along].load(simd);
                    set[along] = flow.into();
                }
                (end, changed) = (end.max(*linked_end), runs.len() - place..changed.end.max(runs.len() - place + 1));
            }
        }
        changed
    }
}
