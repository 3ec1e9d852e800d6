//! Boards and the map of fairness, as SVG.

use alloc::{format, string::String, string::ToString, vec::Vec};

use svg::Document;
use svg::node::element::{Circle, Polygon, Text};

use super::fairest::COARSE;
use super::{Fairest, Marks, SwampBoard};
use crate::lattice::Pixels;
use crate::prelude::*;

type Xy = [f64; 2];

const FILLS: [&str; 3] = ["#b98a5a", "#6fb1e0", "#7fbf6a"];

fn document(left: f64, top: f64, width: f64, height: f64) -> Document {
    let page = Document::new().set("viewBox", (left, top, width, height)).set("width", width).set("height", height);
    page.set("style", "background:white")
        .set("font-family", "sans-serif")
        .set("font-size", 15)
        .set("text-anchor", "middle")
}

fn polygon(points: impl IntoIterator<Item = Xy>, fill: &str) -> Polygon {
    let points: Vec<_> = points.into_iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
    Polygon::new().set("points", points.join(" ")).set("fill", fill)
}

fn circle([x, y]: Xy, radius: f64, fill: &str) -> Circle {
    Circle::new().set("cx", x.round()).set("cy", y.round()).set("r", radius).set("fill", fill).set("stroke", "#333")
}

fn text([x, y]: Xy, words: impl Into<String>) -> Text {
    Text::new(words).set("x", x.round()).set("y", y.round() + 5.0)
}

fn between(a: Xy, b: Xy, along: f64) -> Xy {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * along)
}

impl SwampBoard {
    /// The board as an SVG document.
    #[must_use]
    pub fn to_svg(&self, marks: Marks) -> String {
        let screen = Pixels::pointy(60.0, [0.0; 2]).expect("the size is positive");
        let mut page = document(-270.0, -250.0, 540.0, 500.0);
        for (hex, placed) in Swamp.cells().map(|cell| Swamp.coord(cell)).zip(&self.0) {
            let (tile, centre) = (placed.to_tile(), screen.centre(hex));
            let corners = hex.vertices().expect("the board is small").map(|corner| screen.centre(corner));
            let rim =
                |sixth: usize| between(corners[sixth / 6 % 6], corners[(sixth / 6 + 1) % 6], (sixth % 6) as f64 / 6.0);
            let holder = |sixth: usize| tile.kind().parts(tile.own_side(sixth / 6))[sixth % 6];
            for (area, &colour) in (1..).zip(placed.colours()) {
                let mut middle = centre;
                if let Some(start) = (1..=36).find(|&sixth| holder(sixth) == area && holder(sixth - 1) != area) {
                    let end = start + (start..).take_while(|&sixth| holder(sixth) == area).count();
                    page = page.add(
                        polygon((start..=end).map(rim).chain([centre]), FILLS[colour as usize]).set("stroke", "#333"),
                    );
                    middle = between(centre, rim((start + end) / 2), 0.65);
                } else {
                    page = page.add(circle(centre, 20.0, FILLS[colour as usize]));
                }
                page = page
                    .add(text(middle, if marks == Marks::Numbers { area.to_string() } else { colour.letter().into() }));
            }
            page = page.add(polygon(corners, "none").set("stroke", "black").set("stroke-width", 3));
        }
        page.to_string()
    }
}

impl Fairest {
    /// A ternary heat map of the smallest share, as an SVG document. Each corner is a board of one colour.
    #[must_use]
    pub fn to_svg(&self) -> String {
        const SIDE: f64 = 500.0;
        let place = |[_, blue, green]: [f64; 3]| [SIDE * (blue + green / 2.0), SIDE * 0.75_f64.sqrt() * (1.0 - green)];
        let shade = |share: f64| {
            let heat = (3.0 * share).clamp(0.0, 1.0);
            let [red, green, blue] =
                [(40.0, 253.0), (20.0, 231.0), (90.0, 37.0)].map(|(cold, hot)| cold + (hot - cold) * heat);
            format!("rgb({red:.0},{green:.0},{blue:.0})")
        };
        let mut page = document(-50.0, -90.0, 600.0, 630.0);
        let screen = Pixels::pointy(SIDE / COARSE as f64 / 3.0_f64.sqrt(), [0.0; 2]).expect("the size is positive");
        let hex = Axial::new(0, 0).vertices().expect("the origin has corners").map(|corner| screen.centre(corner));
        for (ratio, share) in &self.map {
            let [x, y] = place(ratio.shares());
            page = page.add(polygon(hex.map(|[dx, dy]| [x + dx, y + dy]), &shade(*share)));
        }
        for (step, share) in (0..7).map(|step| (f64::from(step), 0.055 * f64::from(step))) {
            let [left, right] = [75.0 + 50.0 * step, 125.0 + 50.0 * step];
            page = page.add(polygon([[left, 490.0], [right, 490.0], [right, 505.0], [left, 505.0]], &shade(share)));
            page = page.add(text([left + 25.0, 520.0], format!("{share:.2}")));
        }
        let [brown, blue, green] = self.ratio.shares();
        let title =
            format!("Smallest share of wins: {:.2} at {brown:.2} : {blue:.2} : {green:.2}", self.smallest_share);
        let labels = [
            ([250.0, -65.0], title.as_str()),
            ([0.0, 465.0], "all brown"),
            ([SIDE, 465.0], "all blue"),
            ([250.0, -30.0], "all green"),
        ];
        let page = labels.into_iter().fold(page, |page, (at, words)| page.add(text(at, words)));
        page.add(circle(place([brown, blue, green]), 5.0, "red")).to_string()
    }
}
