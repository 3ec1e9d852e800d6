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

/// For each operation, how many steps from one size to the next are cliffs, and the steepest. A step is one if the larger
/// board costs over twice as much for each cell, or under half as much in all.
pub fn print_cliffs(costs: &[Cost]) {
    let mut steps = BTreeMap::<_, Vec<_>>::new();
    for ([_, operation, _], costs) in series(costs) {
        for (&small, &large) in costs.iter().zip(&costs[1..]).filter(|(small, _)| small.cells >= 32) {
            let steepness = (large.per_cell() / small.per_cell()).max(small.nanoseconds / large.nanoseconds);
            steps.entry(operation).or_default().push((steepness, small, large));
        }
    }
    println!(
        "| Operation | Cliffs | Steps | Steepest | Family | Fill | Cells | ns |\n|---|--:|--:|--:|---|---|--:|--:|"
    );
    for (operation, mut steps) in steps {
        steps.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (cliffs, (steepest, small, large)) = (steps.partition_point(|step| step.0 > 2.0), steps[0]);
        let (Cost { family, fill, .. }, all) = (small, steps.len());
        if cliffs > 0 {
            println!(
                "| {operation} | {cliffs} | {all} | {steepest:.1} | {family} | {fill} | {} to {} | {:.0} to {:.0} |",
                small.cells, large.cells, small.nanoseconds, large.nanoseconds
            );
        }
    }
}
