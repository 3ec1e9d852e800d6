//! Runs pieces of work on all cores, and hands their results on in order.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::{Condvar, Mutex};

use crate::{input::Input, output, piece::Piece};

/// About how much text a piece should hold: enough to be worth handing out, and little enough to stay in cache.
pub const PIECE_BYTES: usize = 1 << 18;

/// Prints each range of boards, in order, with a bar for all `count` of them. Each thread makes its own `writer`.
pub fn boards<W: FnMut(RangeInclusive<u64>, &mut Vec<u8>)>(
    pieces: impl Iterator<Item = RangeInclusive<u64>> + Send,
    count: u64,
    to_stdout: bool,
    out: &mut (impl Write + Send),
    writer: impl Fn() -> W + Sync,
) -> anyhow::Result<()> {
    let bar = output::progress(Some(count), "{human_pos} of {human_len} boards", to_stdout);
    let worker = || {
        let mut write = writer();
        move |piece: RangeInclusive<u64>, text: &mut Vec<u8>| {
            write(piece.clone(), text);
            piece.end() - piece.start() + 1
        }
    };
    in_order(pieces.map(Ok), worker, |boards, text| {
        bar.inc(boards);
        Ok(out.write_all(text)?)
    })
}

/// Prints what `write` makes of each line of the input, in order, as far as its first error.
pub fn print_lines(
    input: Input,
    write: impl Fn(&[u8], &mut Vec<u8>) -> anyhow::Result<()> + Sync,
) -> anyhow::Result<()> {
    output::write_to(None, |out| {
        let bar = output::progress(input.size, "{bytes}", true);
        in_order(
            input,
            || |piece: Piece, text| (piece.text.len(), piece.read_lines(|line| write(line, text))),
            |(bytes, outcome), text| {
                bar.inc(bytes as u64);
                out.write_all(text)?;
                outcome
            },
        )
    })
}

/// Gives each piece to one thread's `worker`, and what that returned and wrote to `finish`, in the order of the pieces.
///
/// A thread that ends out of turn leaves its result for the one whose turn it is, since sleeping and waking take as
/// long as a piece does. It waits only if it is far ahead, so memory does not grow with the number of pieces. The
/// first error, in their order, ends the run.
pub fn in_order<P, R: Send, W: FnMut(P, &mut Vec<u8>) -> R>(
    pieces: impl Iterator<Item = anyhow::Result<P>> + Send,
    worker: impl Fn() -> W + Sync,
    finish: impl FnMut(R, &[u8]) -> anyhow::Result<()> + Send,
) -> anyhow::Result<()> {
    const HELD: &str = "no thread panics while it holds a lock";
    let (pieces, finish) = (Mutex::new(pieces.fuse().zip(0_u64..)), Mutex::new(finish));
    let queue = Mutex::new(Queue { turn: 0, done: BTreeMap::new(), spare: Vec::new(), outcome: Ok(()) });
    let (turn_passed, most_waiting) = (Condvar::new(), rayon::current_num_threads() + 2);
    rayon::broadcast(|_| {
        let (mut work, mut text) = (None, Vec::new());
        loop {
            let Some((piece, ticket)) = pieces.lock().expect(HELD).next() else { return };
            text.clear();
            let result = piece.map(|piece| work.get_or_insert_with(&worker)(piece, &mut text));

            let mut held = queue.lock().expect(HELD);
            held.done.insert(ticket, (result, text));
            // The turn passes only once its piece is finished, so one thread at a time finds anything here.
            while let Some((result, text)) = held.take_turn() {
                drop(held);
                let outcome = result.and_then(|result| finish.lock().expect(HELD)(result, &text));
                held = queue.lock().expect(HELD);
                (held.turn, held.outcome) = (held.turn + 1, outcome);
                held.spare.push(text);
                turn_passed.notify_all();
            }
            let is_full = |queue: &mut Queue<R>| queue.outcome.is_ok() && queue.done.len() >= most_waiting;
            let mut held = turn_passed.wait_while(held, is_full).expect(HELD);
            if held.outcome.is_err() {
                return;
            }
            text = held.spare.pop().unwrap_or_default();
        }
    });
    queue.into_inner().expect(HELD).outcome
}

/// The results that wait for their turn.
struct Queue<R> {
    turn: u64,
    done: BTreeMap<u64, (anyhow::Result<R>, Vec<u8>)>,
    /// Buffers to use again.
    spare: Vec<Vec<u8>>,
    outcome: anyhow::Result<()>,
}

impl<R> Queue<R> {
    fn take_turn(&mut self) -> Option<(anyhow::Result<R>, Vec<u8>)> {
        self.outcome.is_ok().then(|| self.done.remove(&self.turn))?
    }
}
