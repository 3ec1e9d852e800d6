//! A picture as text.

use alloc::{borrow::Cow, format, string::String, string::ToString, vec::Vec};

use super::picture::MAX_CHARACTERS;
use super::{Picture, TextCanvas, TooLarge};
use crate::board::draw::{compact, lay_out, stroke};
use crate::board::{Board, Edges, Vertices, canvas::width};
use crate::lattice::Element::{Cell, Edge, Vertex};
use crate::lattice::site::Frame;

impl<B: Board> Picture<B> {
    /// The picture as lines of text. With no labels it has one character a cell, and with any it has outlines too.
    ///
    /// # Errors
    /// If the box around the text would hold over 2²⁶ characters. That takes a long slanting board, cells far apart, or
    /// very long labels.
    pub fn to_text(&self) -> Result<String, TooLarge> {
        let canvas = match self.widths() {
            [0, 0, 0] => compact(&self.board, |cell| self.piece(cell).unwrap_or(".")),
            widths => self.outlined(widths)?,
        };
        admit(&canvas)?;
        Ok(canvas.to_string())
    }

    fn outlined(&self, [_, edge_width, vertex_width]: [i64; 3]) -> Result<TextCanvas, TooLarge> {
        let (board, frame) = (&self.board, self.board.page_frame());
        let inside = |cell| match (self.label(cell), self.piece(cell)) {
            (Some(label), Some(piece)) => Cow::Owned(format!("{label} {piece}")),
            (Some(label), None) => label.into(),
            (None, piece) => piece.unwrap_or(".").into(),
        };
        let cell_width = board.cells().map(|cell| width(&inside(cell))).max().unwrap_or(0);
        let Spacing { unit, step, dashes } = Spacing::new(frame, [cell_width, edge_width, vertex_width]);
        let at = |kind, site| {
            let [x, y] = frame.position(kind, site);
            [x / unit * step, 2 * y]
        };

        let mut marks: Vec<_> = board.cells().map(|cell| (at(Cell, cell.site_on(board)), inside(cell))).collect();
        // One long label stretches every level edge, so the cells alone are measured before any outline is made.
        admit(&lay_out(&marks))?;
        for (site, label) in self.places::<Vertices>() {
            marks.push((at(Vertex, site), label.unwrap_or("+").into()));
        }
        let run = "-".repeat(dashes as usize);
        for (site, label) in self.places::<Edges>() {
            let (middle @ [x, y], stroke) = (at(Edge, site), stroke(frame, site.plane));
            if stroke == "-" {
                marks.push((middle, level(&run, label)));
                continue;
            }
            marks.push((middle, label.unwrap_or(stroke).into()));
            // Labels alone would leave no outline, so each gets a stroke halfway to either end.
            for (owner, side) in board.lattice().owners(Edge, site).take(usize::from(edge_width > 0)) {
                for &corner in board.lattice().around(Vertex).iter().cycle().skip(side).take(2) {
                    let [end_x, end_y] = at(Vertex, owner.plus(corner));
                    marks.push(([x + (end_x - x) / 2, y + (end_y - y) / 2], stroke.into()));
                }
            }
        }
        Ok(lay_out(&marks))
    }
}

fn admit(canvas: &TextCanvas) -> Result<(), TooLarge> {
    let [columns, lines] = canvas.bounds().map(|range| range.end.abs_diff(range.start));
    if columns.saturating_mul(lines) <= MAX_CHARACTERS { Ok(()) } else { Err(TooLarge::Text(columns)) }
}

/// How far an outline is stretched, so that a space parts any two marks.
struct Spacing {
    /// This many of the frame's units of x make `step` columns.
    unit: i64,
    step: i64,
    /// The length of a level edge, which is odd so that it has a middle.
    dashes: i64,
}

impl Spacing {
    fn new(frame: Frame, widths: [i64; 3]) -> Self {
        // The kinds that stand side by side on a line, with the steps between them.
        let (unit, least, beside): (_, _, &[_]) = match frame {
            Frame::Square => (3, 2, &[(Cell, Edge, 1), (Edge, Vertex, 1)]),
            Frame::Pointy => (3, 2, &[(Cell, Edge, 2), (Edge, Edge, 2), (Vertex, Vertex, 4)]),
            Frame::Flat => (1, 1, &[(Cell, Vertex, 4), (Edge, Edge, 6), (Edge, Vertex, 2)]),
        };
        // Labelled edges double the height. A label is set off from dashes by a space, where a `+` is joined to them.
        let [_, doubled, margin] = widths.map(|width| width.min(1));
        let halves = widths.map(|width| width / 2);
        let needs = |&(a, b, steps)| {
            let gap = 2 + if (a, b) == (Edge, Vertex) { margin + doubled } else { 0 };
            (halves[a as usize] + halves[b as usize] + gap + steps - 1) / steps
        };
        let step = beside.iter().map(needs).fold(least << doubled, i64::max);
        let to_end = beside.iter().find(|&&(a, b, _)| (a, b) == (Edge, Vertex)).map(|(.., steps)| steps * step);
        Self { unit, step, dashes: to_end.map_or(1, |to_end| 2 * (to_end - halves[Vertex as usize] - margin) - 1) }
    }
}

/// A level edge, which is a run of dashes with any label in its middle.
fn level<'a>(run: &'a str, label: Option<&str>) -> Cow<'a, str> {
    let Some(label) = label else { return run.into() };
    let spare = run.len() - width(label) as usize - 2;
    [&run[..spare / 2], label, &run[..spare - spare / 2]].join(" ").into()
}
