//! The cost for each cell of every operation, on every shape, size and fill. It ends with the cliffs: the cases that
//! cost over twice as much as the next size up or down.
//!
//! `cargo bench -p bitlattice-sweep -- WORD…` runs the cases whose names hold every word, on any families that are among
//! the words. It writes the costs, and a plot of them for each fill, to `target/tmp`. Sizes go up to `MOST_CELLS` from the
//! environment, or a million.

mod boards;
mod bulk;
mod clock;
mod command;
mod fills;
mod first_use;
mod games;
mod graphs;
mod plot;
#[path = "../program.rs"]
mod program;
mod report;
mod sets;
mod views;

use std::{env, error::Error, path::Path};

use bitlattice::prelude::*;

use clock::Clock;

fn main() -> Result<(), Box<dyn Error>> {
    let most_cells = env::var("MOST_CELLS").map_or(Ok(1 << 20), |cells| cells.parse())?;
    let words = env::args().skip(1).filter(|word| word != "--bench");
    let (families, words): (Vec<_>, _) = words.partition(|word| boards::FAMILIES.contains(&word.as_str()));
    let mut clock = Clock::new(words);
    // A shared machine is slow for seconds at a time, which only another visit shows. Seeming cliffs get several more.
    (0..2).for_each(|_| visit_all(&mut clock, &families, most_cells));
    for _ in 0..4 {
        clock.narrow(&report::beside_cliffs(&clock.costs()));
        visit_all(&mut clock, &families, most_cells);
    }

    let (costs, folder) = (clock.costs(), Path::new(env!("CARGO_TARGET_TMPDIR")));
    report::write_costs(&costs, &folder.join("sweep.csv"))?;
    plot::draw_all(&costs, folder)?;
    report::print_cliffs(&costs);
    Ok(())
}

fn visit_all(clock: &mut Clock, families: &[String], most_cells: usize) {
    for family in
        boards::FAMILIES.into_iter().filter(|family| families.is_empty() || families.iter().any(|own| own == family))
    {
        for board in boards::of_family(family, most_cells) {
            if !clock.wants(family, &board) {
                continue;
            }
            first_use::run(&mut clock.on(family, &board), board.shape());
            visit(clock, family, &board);
            bulk::run(&mut clock.on(family, &board), &board);
            command::run(&mut clock.on(family, &board), &board);
        }
    }
    macro_rules! built_in {
        ($family:literal, $board:ident: $($size:literal),+) => {$(
            visit(clock, $family, &$board::<$size>);
        )+};
    }
    built_in!("built-in square", Square: 8, 9, 11, 13, 16, 17, 25);
    built_in!("built-in hexagon", Hexagon: 4, 7, 10);
}

/// What every kind of board can do.
fn visit<B: Board>(clock: &mut Clock, family: &'static str, board: &B) {
    for run in [sets::run, graphs::run, views::run, games::run] {
        run(&mut clock.on(family, board), board);
    }
}
