//! Surveys, beside the loops that people write by hand for one board.

use std::{hint::black_box, thread};

use bitlattice::prelude::*;
use rand::{Rng, SeedableRng};
use rand_sfc::Sfc64;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::contest::{Contest, Job};

const OUR_BOARDS: usize = 1 << 21;
const PEER_BOARDS: usize = 1 << 15;

pub fn run(contest: &mut Contest) {
    let crossing = Job { name: "survey rhombus:11 for crossings", peer: "mailbox search", target: 80.0 };
    let sampler = Sampler::new("rhombus:11".parse().unwrap(), Fill::density(0.5).unwrap()).unwrap();
    survey(contest, crossing, &sampler, &Measure::Crossing('X'), random_hex_game);

    let reds = Job { name: "survey catan for adjacent reds", peer: "shuffle and check", target: 25.0 };
    let sampler = Sampler::new("catan".parse().unwrap(), Fill::bag([('R', 4)]).unwrap()).unwrap();
    let lists: Vec<Vec<_>> = Catan.cells().map(|cell| Catan.neighbours(cell).map(Id::index).collect()).collect();
    let mut red: [bool; 19] = std::array::from_fn(|cell| cell < 4);
    survey(contest, reds, &sampler, &"apart=RR".parse().unwrap(), |rng| {
        for last in (1..red.len()).rev() {
            red.swap(last, ((u64::from(rng.next_u32()) * (last as u64 + 1)) >> 32) as usize);
        }
        !lists.iter().zip(red).any(|(list, is_red)| is_red && list.iter().any(|&cell| red[cell]))
    });
}

/// Times a survey on one thread against a loop, and then on two threads against one.
fn survey(
    contest: &mut Contest,
    job: Job<'_>,
    sampler: &Sampler<DynBoard>,
    measure: &Measure,
    mut one_board: impl FnMut(&mut Sfc64) -> bool,
) {
    let [one, other, two] = [1, 1, 2].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let ours = |pool: &ThreadPool, boards| pool.install(|| sampler.survey(measure, 0..boards as u64).unwrap().mean());
    let mut rng = Sfc64::seed_from_u64(1);
    let mut peer = || (0..PEER_BOARDS).filter(|_| one_board(&mut rng)).count() as f64 / PEER_BOARDS as f64;
    let five_errors = 5.0 * (0.25 / PEER_BOARDS as f64).sqrt();
    assert!((ours(&one, OUR_BOARDS) - peer()).abs() < five_errors, "{}", job.name);

    let batch = |pool, boards| (boards, move || _ = black_box(ours(pool, boards)));
    contest.time(job, batch(&one, OUR_BOARDS), (PEER_BOARDS, || _ = black_box(peer())));
    let threads = Job { name: &format!("{}, on two threads", job.name), peer: "one thread", target: 1.8 };
    // Long enough that waking the second core is no great part of it.
    contest.time(threads, batch(&two, 16 * OUR_BOARDS), batch(&one, 16 * OUR_BOARDS));

    // Two surveys that share nothing show how much of a second core the machine is giving.
    let apart = || thread::scope(|scope| _ = [&one, &other].map(|pool| scope.spawn(batch(pool, 8 * OUR_BOARDS).1)));
    let control =
        Job { peer: "two separate surveys", target: f64::NAN, name: &format!("{}, shared by two threads", job.name) };
    contest.time(control, batch(&two, 16 * OUR_BOARDS), (16 * OUR_BOARDS, apart));
}

/// Fills a bordered array with coin tosses, and searches it depth first from the top row.
fn random_hex_game(rng: &mut Sfc64) -> bool {
    const SIDE: usize = 11;
    const STRIDE: usize = SIDE + 1;
    let mut unvisited = [false; 256];
    for row in unvisited[STRIDE..].chunks_exact_mut(STRIDE).take(SIDE) {
        let tosses = rng.next_u64();
        row[..SIDE].iter_mut().enumerate().for_each(|(column, cell)| *cell = tosses >> column & 1 == 1);
    }
    let (mut stack, mut len) = ([0_u8; 256], 0_u8);
    let mut visit = |point: u8, stack: &mut [u8; 256], len: &mut u8| {
        if std::mem::take(&mut unvisited[usize::from(point)]) {
            stack[usize::from(*len)] = point;
            *len += 1;
        }
    };
    (STRIDE..STRIDE + SIDE).for_each(|point| visit(point as u8, &mut stack, &mut len));
    while len > 0 {
        len -= 1;
        let point = stack[usize::from(len)];
        if usize::from(point) >= SIDE * STRIDE {
            return true;
        }
        for step in [-12, -11, -1, 1, 11, 12] {
            visit(point.wrapping_add_signed(step), &mut stack, &mut len);
        }
    }
    false
}
