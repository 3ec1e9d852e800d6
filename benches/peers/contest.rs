//! Times two ways to do a job with criterion, and keeps the ratio.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

use crate::floors::Rates;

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
        let criterion = Criterion::default().warm_up_time(Duration::from_millis(200)).sample_size(20).nresamples(2000);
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
    pub fn time(&mut self, job: Job<'_>, ours: (usize, impl FnMut()), peer: (usize, impl FnMut())) {
        let Job { name, peer: peer_name, target } = job;
        if let (Some(ours), Some(peer)) = (self.median(name, "bitlattice", ours), self.median(name, "peer", peer)) {
            let ratio = peer / ours;
            let short = if ratio < target { " (short)" } else { "" };
            let target =
                if target.is_nan() { "none".to_owned() } else { format!("{}", (target * 100.0).round() / 100.0) };
            // Three digits are more than these times are good for.
            let digits = |value: f64| format!("{value:.*}", (2.0 - value.log10().floor()).max(0.0) as usize);
            let [peer, ours, ratio] = [peer, ours, ratio].map(digits);
            let floor =
                self.rates.floor(name).map(|(time, work)| format!("{}: {work}", digits(time))).unwrap_or_default();
            self.rows.push(format!("| {name} | {peer_name} | {peer} | {ours} | {ratio} | {target}{short} | {floor} |"));
        }
    }

    /// Nanoseconds an item, or `None` if the filter leaves the job out.
    fn median(&mut self, job: &str, side: &str, (items, mut batch): (usize, impl FnMut())) -> Option<f64> {
        let mut samples = Vec::new();
        let mut group = self.criterion.benchmark_group(job);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(items as u64));
        group.bench_function(side, |bencher| {
            bencher.iter_custom(|batches| {
                let start = Instant::now();
                (0..batches).for_each(|_| batch());
                let elapsed = start.elapsed();
                samples.push(elapsed.as_nanos() as f64 / (batches as f64 * items as f64));
                elapsed
            });
        });
        samples.sort_by(f64::total_cmp);
        samples.get(samples.len() / 2).copied()
    }

    pub fn finish(self) {
        println!("\nOn {}:\n", bitlattice::instruction_set());
        println!(
            "| Job | Peer | Peer, ns | bitlattice, ns | Ratio | Target | Floor, ns |\n|---|---|--:|--:|--:|--:|---|"
        );
        self.rows.iter().for_each(|row| println!("{row}"));
    }
}
