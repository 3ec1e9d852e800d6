//! The costs as a table, and the cliffs among them.

use std::collections::BTreeMap;
use std::{fs, io, path::Path};

use crate::clock::Cost;

/// The costs by fill, operation and family, each in order of size.
pub fn series(costs: &[Cost]) -> BTreeMap<[&'static str; 3], Vec<Cost>> {
    let mut series = BTreeMap::<_, Vec<_>>::new();
    costs.iter().for_each(|&cost| series.entry([cost.fill, cost.operation, cost.family]).or_default().push(cost));
    series
}

pub fn write_costs(costs: &[Cost], path: &Path) -> io::Result<()> {
    let line = |Cost { family, operation, fill, cells, nanoseconds }: &Cost| {
        format!("{family},{operation},{fill},{cells},{nanoseconds:.1}\n")
    };
    fs::write(path, "family,operation,fill,cells,nanoseconds\n".to_owned() + &String::from_iter(costs.iter().map(line)))
}

/// A step in size is a cliff if it is steeper than this.
const CLIFF: f64 = 2.0;

/// Each step from one size to the next, with how many times as much the larger board costs for each cell, or the smaller
/// in all, whichever is more.
fn steps(costs: &[Cost]) -> Vec<(f64, Cost, Cost)> {
    let step = |(&small, &large): (&Cost, &Cost)| {
        ((large.per_cell() / small.per_cell()).max(small.nanoseconds / large.nanoseconds), small, large)
    };
    let series = series(costs);
    series
        .values()
        .flat_map(|costs| costs.iter().zip(&costs[1..]))
        .filter(|(small, _)| small.cells >= 32)
        .map(step)
        .collect()
}

/// The cases on both sides of every cliff.
pub fn beside_cliffs(costs: &[Cost]) -> Vec<Cost> {
    steps(costs).into_iter().filter(|step| step.0 > CLIFF).flat_map(|(_, small, large)| [small, large]).collect()
}

/// For each operation, how many of its steps are cliffs, and the steepest.
pub fn print_cliffs(costs: &[Cost]) {
    let mut by_operation = BTreeMap::<_, Vec<_>>::new();
    steps(costs).into_iter().for_each(|step| by_operation.entry(step.1.operation).or_default().push(step));
    println!(
        "| Operation | Cliffs | Steps | Steepest | Family | Fill | Cells | ns |\n|---|--:|--:|--:|---|---|--:|--:|"
    );
    for (operation, mut steps) in by_operation {
        steps.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (cliffs, (steepest, small, large)) = (steps.partition_point(|step| step.0 > CLIFF), steps[0]);
        let (Cost { family, fill, .. }, all) = (small, steps.len());
        if cliffs > 0 {
            println!(
                "| {operation} | {cliffs} | {all} | {steepest:.1} | {family} | {fill} | {} to {} | {:.0} to {:.0} |",
                small.cells, large.cells, small.nanoseconds, large.nanoseconds
            );
        }
    }
}
