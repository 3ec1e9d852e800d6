//! Times two ways to do a job with criterion, and keeps the ratio.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

use crate::floors::Rates;

const SAMPLES: usize = 20;

/// How many items a batch has, and the batch.
type Side<'a> = (usize, &'a mut dyn FnMut());

pub struct Contest {
    criterion: Criterion,
    rates: Rates,
    rows: Vec<String>,
}

/// A job, and how many times faster than its peer it should be. NaN is no target.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub name: &'a str,
    pub peer: &'a str,
    pub target: f64,
}

impl Contest {
    pub fn new() -> Self {
        let criterion =
            Criterion::default().warm_up_time(Duration::from_millis(200)).sample_size(SAMPLES).nresamples(2000);
        Self {
            criterion: criterion.measurement_time(Duration::from_millis(600)).configure_from_args(),
            rates: Rates::measure(),
            rows: Vec::new(),
        }
    }

    /// Times one job on every input, after checking that `same` makes equal answers of both sides' results.
    pub fn on_inputs<I, J, A, B, C: PartialEq + Debug>(
        &mut self,
        job: Job<'_>,
        (our_inputs, mut ours): (&[I], impl FnMut(&I) -> A),
        (peer_inputs, mut peer): (&[J], impl FnMut(&J) -> B),
        same: impl Fn(A, B) -> (C, C),
    ) {
        assert_eq!(our_inputs.len(), peer_inputs.len());
        for (our_input, peer_input) in our_inputs.iter().zip(peer_inputs) {
            let (our_answer, peer_answer) = same(ours(our_input), peer(peer_input));
            assert_eq!(our_answer, peer_answer, "{}", job.name);
        }
        self.time(
            job,
            (our_inputs.len(), || our_inputs.iter().for_each(|input| _ = black_box(ours(input)))),
            (peer_inputs.len(), || peer_inputs.iter().for_each(|input| _ = black_box(peer(input)))),
        );
    }

    /// Times two batches, each of so many items.
    pub fn time(&mut self, job: Job<'_>, mut ours: (usize, impl FnMut()), mut peer: (usize, impl FnMut())) {
        let Job { name, peer: peer_name, target } = job;
        let mut pairs = self.sample(name, "bitlattice", (ours.0, &mut ours.1), (peer.0, &mut peer.1));
        let swapped = self.sample(name, "peer", (peer.0, &mut peer.1), (ours.0, &mut ours.1));
        pairs.extend(swapped.into_iter().map(|[peer, ours]| [ours, peer]));
        pairs.sort_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
        if let Some(&[ours, peer]) = pairs.get(pairs.len() / 2) {
            let ratio = peer / ours;
            let short = if ratio < target { " (short)" } else { "" };
            let target =
                if target.is_nan() { "none".to_owned() } else { format!("{}", (target * 100.0).round() / 100.0) };
            // Three digits are more than these times are good for.
            let digits = |value: f64| format!("{value:.*}", (2.0 - value.log10().floor()).max(0.0) as usize);
            let floor = self
                .rates
                .floor(name, peer)
                .map(|(time, work)| format!("{}: {work}", digits(time)))
                .unwrap_or_default();
            let [peer, ours, ratio] = [peer, ours, ratio].map(digits);
            self.rows.push(format!("| {name} | {peer_name} | {peer} | {ours} | {ratio} | {target}{short} | {floor} |"));
        }
    }

    /// Nanoseconds an item in each of criterion's samples of one side, and in a run of the other side straight after it.
    /// A shared machine's speed changes from one second to the next, so only such pairs give a steady ratio.
    fn sample(
        &mut self,
        job: &str,
        side: &str,
        (items, batch): Side<'_>,
        (other_items, other): Side<'_>,
    ) -> Vec<[f64; 2]> {
        let mut pairs = Vec::new();
        let mut group = self.criterion.benchmark_group(job);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(items as u64));
        group.bench_function(side, |bencher| {
            bencher.iter_custom(|batches| {
                let start = Instant::now();
                (0..batches).for_each(|_| batch());
                let (elapsed, mut other_batches) = (start.elapsed(), 0);
                // The clock is read less and less often, since a batch may be very short.
                while other_batches == 0 || start.elapsed() < elapsed * 3 / 2 {
                    (0..=other_batches).for_each(|_| other());
                    other_batches = 2 * other_batches + 1;
                }
                let each = |time: Duration, batches: u64, items: usize| {
                    time.as_nanos() as f64 / (batches as f64 * items as f64)
                };
                pairs
                    .push([each(elapsed, batches, items), each(start.elapsed() - elapsed, other_batches, other_items)]);
                elapsed
            });
        });
        // The others were the warm-up.
        pairs.split_off(pairs.len().saturating_sub(SAMPLES))
    }

    pub fn finish(self) {
        println!("\nOn {}:\n", bitlattice::instruction_set());
        println!(
            "| Job | Peer | Peer, ns | bitlattice, ns | Ratio | Target | Floor, ns |\n|---|---|--:|--:|--:|--:|---|"
        );
        self.rows.iter().for_each(|row| println!("{row}"));
    }
}
