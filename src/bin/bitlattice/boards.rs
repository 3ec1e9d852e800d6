//! `bitlattice boards`

use std::io::Write;

use bitlattice::{board::built_in_specs, lattice::Shape, prelude::*};

use crate::output;

pub fn run() -> anyhow::Result<()> {
    output::write_to(None, |out| {
        writeln!(out, "Specs, for any size up to {} cells. N is short for NxN.\n", Shape::MAX_CELLS)?;
        for (form, meaning) in Shape::FORMS {
            writeln!(out, "  {form:<13} {meaning}")?;
        }
        writeln!(out, "\nBoards that the library has as const tables:\n")?;
        writeln!(out, "  {:<13} {:>6} {:>6} {:>9}", "board", "cells", "edges", "vertices")?;
        for spec in built_in_specs() {
            let board: DynBoard = spec.parse()?;
            let (cells, edges, vertices) = (board.cells().len(), board.edges().len(), board.vertices().len());
            writeln!(out, "  {spec:<13} {cells:>6} {edges:>6} {vertices:>9}")?;
        }
        Ok(())
    })
}
