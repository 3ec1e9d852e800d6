//! Boards as SVG.

use alloc::string::{String, ToString};

use super::{Marks, SwampBoard};
use crate::lattice::Pixels;
use crate::prelude::*;
use crate::render::{Paint, SvgCanvas};

const FILLS: [&str; 3] = ["#b98a5a", "#6fb1e0", "#7fbf6a"];

fn between(a: [f64; 2], b: [f64; 2], along: f64) -> [f64; 2] {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * along)
}

impl SwampBoard {
    /// The board as an SVG document.
    #[must_use]
    pub fn to_svg(&self, marks: Marks) -> String {
        let screen = Pixels::pointy(60.0, [0.0; 2]).expect("the size is positive");
        let mut canvas = SvgCanvas::new([-270.0, -250.0], [540.0, 500.0]);
        for (hex, placed) in Swamp.cells().map(|cell| Swamp.coord(cell)).zip(&self.0) {
            let (tile, centre) = (placed.to_tile(), screen.centre(hex));
            let corners = hex.vertices().expect("the board is small").map(|corner| screen.centre(corner));
            let rim =
                |sixth: usize| between(corners[sixth / 6 % 6], corners[(sixth / 6 + 1) % 6], (sixth % 6) as f64 / 6.0);
            let holder = |sixth: usize| tile.kind().parts(tile.own_side(HexSide::ALL[sixth / 6 % 6]))[sixth % 6];
            for (area, &colour) in (1..).zip(placed.colours()) {
                let (paint, mut middle) = (Paint::fill(FILLS[colour as usize]).outline("#333", 1.0), centre);
                if let Some(start) = (1..=36).find(|&sixth| holder(sixth) == area && holder(sixth - 1) != area) {
                    let end = start + (start..).take_while(|&sixth| holder(sixth) == area).count();
                    canvas.polygon((start..=end).map(rim).chain([centre]), paint);
                    middle = between(centre, rim((start + end) / 2), 0.65);
                } else {
                    canvas.circle(centre, 20.0, paint);
                }
                let mark = if marks == Marks::Numbers { area.to_string() } else { colour.letter().into() };
                canvas.text(middle, &mark, 15.0, "black");
            }
            canvas.polygon(corners, Paint::fill("none").outline("black", 3.0));
        }
        canvas.to_string()
    }
}
