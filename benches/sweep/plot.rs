//! Nanoseconds a cell against the number of cells: a picture for each fill, a panel for each operation, and a line for
//! each family.

use std::{collections::BTreeSet, error::Error, path::Path};

use plotters::prelude::*;

use crate::clock::Cost;
use crate::fills::FILLS;
use crate::report::series;

const COLUMNS: usize = 6;
const PANEL: (u32, u32) = (300, 220);

pub fn draw_all(costs: &[Cost], folder: &Path) -> Result<(), Box<dyn Error>> {
    for fill in FILLS {
        let costs: Vec<_> = costs.iter().copied().filter(|cost| cost.fill == fill && cost.cells >= 16).collect();
        draw(&costs, &folder.join(format!("sweep-{fill}.svg")))?;
    }
    Ok(())
}

fn draw(costs: &[Cost], path: &Path) -> Result<(), Box<dyn Error>> {
    let operations = BTreeSet::from_iter(costs.iter().map(|cost| cost.operation));
    let families = BTreeSet::from_iter(costs.iter().map(|cost| cost.family));
    let (rows, series) = ((operations.len() + 1).div_ceil(COLUMNS), series(costs));
    let colour = |number: usize| HSLColor(number as f64 / families.len() as f64, 0.9, [0.3, 0.5][number % 2]);
    let page = SVGBackend::new(path, (PANEL.0 * COLUMNS as u32, PANEL.1 * rows as u32)).into_drawing_area();
    page.fill(&WHITE)?;
    let panels = page.split_evenly((rows, COLUMNS));
    for (number, &family) in families.iter().enumerate() {
        let style = ("sans-serif", 17).into_font().color(&colour(number));
        panels[0].draw_text(family, &style, (40, 8 + 16 * number as i32))?;
    }
    for (&operation, panel) in operations.iter().zip(&panels[1..]) {
        let own = costs.iter().filter(|cost| cost.operation == operation).map(Cost::per_cell);
        let (least, most) = (own.clone().fold(f64::MAX, f64::min), own.fold(0.0, f64::max));
        let mut chart = ChartBuilder::on(panel)
            .caption(operation, ("sans-serif", 17))
            .margin(6)
            .x_label_area_size(20)
            .y_label_area_size(44)
            .build_cartesian_2d((16.0..5e6).log_scale(), (least / 2.0..most * 2.0).log_scale())?;
        let label = |&value: &f64| if value < 1e4 { (value as f32).to_string() } else { format!("{value:.0e}") };
        chart
            .configure_mesh()
            .max_light_lines(0)
            .x_label_formatter(&label)
            .y_label_formatter(&label)
            .y_labels(4)
            .draw()?;
        for (number, &family) in families.iter().enumerate() {
            let points = series.get(&[costs[0].fill, operation, family]).into_iter().flatten();
            let points = points.map(|cost| (cost.cells as f64, cost.per_cell()));
            chart.draw_series(LineSeries::new(points, colour(number)))?;
        }
    }
    Ok(page.present()?)
}
