//! A picture as SVG.

use alloc::string::String;

use super::{Paint, Picture, SvgCanvas, picture::PIECES};
use crate::board::{Board, Cell, Edges, Kind, Vertices, canvas::width};
use crate::lattice::site::{Frame, Site};
use crate::lattice::{Element, Lattice};

const INK: &str = "#222";
const CELL: Paint<'static> = Paint::fill("#f3e6c4").outline("#8a7a55", 1.5);
/// The font of each kind's labels.
const SIZES: [f64; 3] = [14.0, 11.0, 11.0];
/// The radius of a piece that shares its cell with a label.
const SMALL_PIECE: f64 = 10.0;
/// Pieces other than `X` and `O` take these in turn, from `0` to `Z`. So `R`, `G`, `B` and `Y` get their own colours.
#[rustfmt::skip]
const COLOURS: [&str; 12] = [
    "#c9c9c9", "#d5a6e6", "#8fdcd0", "#f28b82", "#93d18b", "#c7a27c",
    "#f9b872", "#b3b0f0", "#f5a9cf", "#c5d86d", "#f7df63", "#8ab8f2",
];

impl<B: Board> Picture<B> {
    /// The picture as an SVG document. `X` is a black piece, `O` a white one, and the rest are coloured. The labels of
    /// edges are blue and those of vertices red.
    #[must_use]
    pub fn to_svg(&self) -> String {
        let (board, widths) = (&self.board, self.widths());
        let mut room = Element::ALL.map(|kind| length(kind, widths[kind as usize]));
        let shared = room[0] > 0.0 && board.cells().any(|cell| self.piece(cell).is_some());
        if shared {
            room[0] = (room[0] + 10.0).max(4.0 * SMALL_PIECE);
        }
        let page = Page::new(board, room);
        let mut canvas = SvgCanvas::new([0.0; 2], page.size);

        for cell in board.cells() {
            canvas.polygon(corners(board, cell).map(|corner| page.at(Element::Vertex, corner)), CELL);
        }
        // A piece is as large as it can be without touching the labels around it.
        let free = page.side * distances(board.lattice())[0][1] - room[1].max(room[2]) / 2.0;
        let (radius, lift) = if shared { (SMALL_PIECE, 0.9 * SMALL_PIECE) } else { (0.84 * free, 0.0) };
        for cell in board.cells() {
            let [x, y] = page.at(Element::Cell, cell.site_on(board));
            if let Some(letter) = self.piece(cell) {
                piece(&mut canvas, [x, y - lift], radius.max(SMALL_PIECE), letter);
            }
            if let Some(label) = self.label(cell) {
                canvas.text([x, y + self.piece(cell).map_or(0.0, |_| 1.2 * lift)], label, SIZES[0], INK);
            }
        }
        self.plates::<Edges>(&mut canvas, &page, "#dcebfb", "#14467d");
        self.plates::<Vertices>(&mut canvas, &page, "#fde0dc", "#8f1d14");
        canvas.into()
    }

    /// Draws each label of one kind on a plate, which hides the outline beneath it.
    fn plates<K: Kind>(&self, canvas: &mut SvgCanvas, page: &Page, ground: &str, ink: &str) {
        if self.widths()[K::ELEMENT as usize] == 0 {
            return;
        }
        let size = SIZES[K::ELEMENT as usize];
        for (site, label) in self.places::<K>().filter_map(|(site, label)| Some((site, label?))) {
            let ([x, y], height) = (page.at(K::ELEMENT, site), size + 5.0);
            let reach = ((length(K::ELEMENT, width(label)) - height) / 2.0).max(0.1);
            canvas.polygon([[x - reach, y], [x + reach, y]], Paint::fill("none").outline(ground, height));
            canvas.text([x, y], label, size, ink);
        }
    }
}

fn piece(canvas: &mut SvgCanvas, centre: [f64; 2], radius: f64, letter: &str) {
    let (colour, ink) = match letter {
        "X" => (INK, "white"),
        "O" => ("white", INK),
        _ => (COLOURS[PIECES.find(letter).unwrap_or(0) % COLOURS.len()], INK),
    };
    canvas.circle(centre, radius, Paint::fill(colour).outline(INK, 1.0));
    canvas.text(centre, letter, 1.1 * radius, ink);
}

/// About how many pixels a label of so many columns takes, with its margins. It errs wide: the viewer picks
/// the font.
fn length(kind: Element, columns: i64) -> f64 {
    if columns == 0 { 0.0 } else { (SIZES[kind as usize] * 0.66 * columns as f64 + 6.0).max(16.0) }
}

/// The least distance from an element of each kind to another of each kind, in edges.
fn distances(lattice: Lattice) -> [[f64; 3]; 3] {
    match lattice {
        Lattice::Hex => [[1.73, 0.86, 1.0], [0.86, 0.86, 0.5], [1.0, 0.5, 1.0]],
        Lattice::Square => [[1.0, 0.5, 0.7], [0.5, 0.7, 0.5], [0.7, 0.5, 1.0]],
    }
}

fn corners<B: Board>(board: &B, cell: Cell<B>) -> impl Iterator<Item = Site> {
    let centre = cell.site_on(board);
    board.lattice().around(Element::Vertex).iter().map(move |&offset| centre.plus(offset))
}

/// Where the board lies on the canvas.
struct Page {
    frame: Frame,
    /// The board's least x and y, in the frame's units. Viewers lose precision far from the origin.
    least: [i64; 2],
    /// The length of an edge.
    side: f64,
    margin: [f64; 2],
    size: [f64; 2],
}

impl Page {
    /// The smallest page on which labels of these lengths, one for each kind, keep clear of each other.
    fn new<B: Board>(board: &B, room: [f64; 3]) -> Self {
        let (frame, apart) = (board.page_frame(), distances(board.lattice()));
        // Between two plates, enough of the outline must show to be followed.
        let has_plates = |kind: usize| kind != Element::Cell as usize && room[kind] > 0.0;
        let gap = |a, b| match has_plates(a) && has_plates(b) {
            true if a == b => 16.0,
            true => 9.0,
            false => 4.0,
        };
        let needs = |(a, b): (usize, usize)| ((room[a] + room[b]) / 2.0 + gap(a, b)) / apart[a][b];
        let side = (0..9).map(|pair| needs((pair / 3, pair % 3))).fold(34.0 / apart[0][0], f64::max).ceil();

        let corners = board.cells().flat_map(|cell| corners(board, cell)).map(|at| frame.position(Element::Vertex, at));
        let [least, most] = corners.fold([[i64::MAX; 2], [i64::MIN; 2]], |[least, most], [x, y]| {
            [[least[0].min(x), least[1].min(y)], [most[0].max(x), most[1].max(y)]]
        });
        let margin = [(room[1].max(room[2]) / 2.0).max(8.0) + 4.0, 12.0];
        let span = |axis: usize| (most[axis] - least[axis]) as f64 / frame.units()[axis] * side;
        Self { frame, least, side, margin, size: [0, 1].map(|axis| (span(axis) + 2.0 * margin[axis]).ceil()) }
    }

    fn at(&self, kind: Element, site: Site) -> [f64; 2] {
        let (position, units) = (self.frame.position(kind, site), self.frame.units());
        [0, 1].map(|axis| (position[axis] - self.least[axis]) as f64 / units[axis] * self.side + self.margin[axis])
    }
}
