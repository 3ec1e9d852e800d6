//! A board worked out from plane geometry alone.
//!
//! Each cell is drawn as a regular polygon. Corners that coincide are one vertex, sides whose midpoints coincide are
//! one edge, and every relation follows from its definition. There are no offset tables and no bit tricks, so the
//! oracle cannot share a mistake with code that has them.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::PI;
use std::ops::RangeInclusive;

/// The kind of a cell.
pub const CELLS: usize = 0;
/// The kind of an edge.
pub const EDGES: usize = 1;
/// The kind of a vertex.
pub const VERTICES: usize = 2;

/// A set of indices, all of one kind.
pub type Members = BTreeSet<usize>;

/// A board, with every position and relation written out.
#[derive(Clone, Debug)]
pub struct Oracle {
    /// Whether the cells are hexagons rather than squares.
    pub hex: bool,
    /// Whether the board wraps around. An edge or vertex then lies at its first copy, in reading order, on the
    /// unwrapped board.
    pub torus: bool,
    /// Each cell's axial `(q, r)`, or its `(column, row)` on a square board.
    pub coords: Vec<(i32, i32)>,
    /// The rows that hold a cell, top first, each from left to right.
    pub rows: Vec<Vec<usize>>,
    /// `xy[kind][index]` is a cell's centre, an edge's midpoint or a vertex, for side length 1 and y growing downward.
    /// These carry rounding error, so compare them with a tolerance.
    pub xy: [Vec<[f64; 2]>; 3],
    /// `related[from][to][index]` lists an element's relatives on the board. A cell's lists run clockwise from its
    /// first side or corner, and all others ascend.
    pub related: [[Vec<Vec<usize>>; 3]; 3],
    tile: Tile,
    /// The two slides that bring a torus back onto itself.
    periods: Option<[Point; 2]>,
    index_at: [BTreeMap<Spot, usize>; 3],
}

impl Oracle {
    /// The board that a spec such as `square:9x13`, `hexagon:4+torus` or `catan` names.
    ///
    /// # Panics
    ///
    /// If the spec is malformed, or asks for a torus of a shape that cannot wrap or is less than three cells across.
    #[must_use]
    pub fn from_spec(spec: &str) -> Self {
        let number = |text: &str| text.parse::<i32>().unwrap_or_else(|_| panic!("bad size in board spec `{spec}`"));
        let extent = |size: &str| {
            let (width, height) = size.split_once('x').unwrap_or((size, size));
            (number(width), number(height))
        };
        let rectangle = |size: &str| {
            let (width, height) = extent(size);
            grid(0..=width - 1, 0..=height - 1)
        };
        // The hex cells whose q and q + r lie in one range, and whose r lies in another.
        let bounded = |across: RangeInclusive<i32>, down| {
            grid(across.clone(), down).filter(move |(q, r)| across.contains(&(q + r)))
        };

        if let Some(unwrapped) = spec.strip_suffix("+torus") {
            let periods = match unwrapped.split_once(':').map(|(shape, size)| (shape, extent(size))) {
                Some(("square" | "rhombus", (width @ 3.., height @ 3..))) => [(width, 0), (0, height)],
                Some(("hexagon", (radius @ 1.., _))) => [(2 * radius + 1, -radius), (radius, radius + 1)],
                _ => panic!("no torus for board spec `{spec}`"),
            };
            let Self { tile, coords, .. } = Self::from_spec(unwrapped);
            return Self::build(tile, coords, Some(periods.map(|period| tile.centre(period))));
        }

        match spec.split_once(':').unwrap_or((spec, "")) {
            ("square", size) => Self::new(Tile::Square, rectangle(size)),
            ("rhombus", size) => Self::new(Tile::PointyHex, rectangle(size)),
            ("odd-r", size) => Self::new(Tile::PointyHex, rectangle(size).map(|(x, y)| (x - y.div_euclid(2), y))),
            ("odd-q", size) => Self::new(Tile::FlatHex, rectangle(size).map(|(x, y)| (x, y - x.div_euclid(2)))),
            ("hexagon", size) => {
                let radius = number(size);
                Self::new(Tile::PointyHex, bounded(-radius..=radius, -radius..=radius))
            }
            ("triangle", size) => {
                let last = number(size) - 1;
                Self::new(Tile::PointyHex, bounded(0..=last, 0..=last))
            }
            ("catan" | "swamp", "") => Self::from_spec("hexagon:2"),
            ("catan-6", "") => Self::new(Tile::PointyHex, bounded(-3..=2, -3..=3)),
            _ => panic!("unknown board spec `{spec}`"),
        }
    }

    /// The board of these pointy-top or square cells, given in any order; repeats are ignored.
    ///
    /// Coordinates must lie within ±100,000, so that rounding error cannot split one vertex in two.
    #[must_use]
    pub fn from_cells(hex: bool, cells: &[(i32, i32)]) -> Self {
        Self::new(if hex { Tile::PointyHex } else { Tile::Square }, cells.iter().copied())
    }

    fn new(tile: Tile, cells: impl Iterator<Item = (i32, i32)>) -> Self {
        Self::build(tile, cells.collect(), None)
    }

    fn build(tile: Tile, mut coords: Vec<(i32, i32)>, periods: Option<[Point; 2]>) -> Self {
        coords.sort_by_key(|&cell| (tile.row(cell), spot(tile.centre(cell)).x));
        coords.dedup();
        let indices: Vec<usize> = (0..coords.len()).collect();
        let rows = indices.chunk_by(|&a, &b| tile.row(coords[a]) == tile.row(coords[b])).map(Vec::from).collect();

        let centres: Vec<Point> = coords.iter().map(|&cell| tile.centre(cell)).collect();
        let (midpoints, sides) = merge(&centres, &tile.midpoints(), periods);
        let (vertices, corners) = merge(&centres, &tile.corners(), periods);
        let related = relate(sides, corners, midpoints.len(), vertices.len());

        let xy = [centres, midpoints, vertices];
        let index_at = xy.each_ref().map(|points| points.iter().map(|&point| wrap(point, periods)).zip(0..).collect());
        Self { hex: tile != Tile::Square, torus: periods.is_some(), coords, rows, xy, related, tile, periods, index_at }
    }

    /// The number of elements of a kind.
    #[must_use]
    pub fn count(&self, kind: usize) -> usize {
        self.xy[kind].len()
    }

    /// Every element of a kind.
    #[must_use]
    pub fn all(&self, kind: usize) -> Members {
        (0..self.count(kind)).collect()
    }

    /// Where an element lands when the plane slides one whole cell through side number `side`, if on the board.
    /// A torus wraps.
    ///
    /// # Panics
    ///
    /// If there is no such element or side.
    #[must_use]
    pub fn step(&self, kind: usize, index: usize, side: usize) -> Option<usize> {
        let [x, y] = self.xy[kind][index];
        // A side's midpoint is halfway to the next cell's centre.
        let [dx, dy] = self.tile.midpoints()[side];
        self.at(kind, [x + 2.0 * dx, y + 2.0 * dy])
    }

    /// The cell whose coordinate is that of `cell` plus `by`, if on the board. A torus wraps.
    ///
    /// # Panics
    ///
    /// If `cell` is not on the board.
    #[must_use]
    pub fn offset(&self, cell: usize, by: (i32, i32)) -> Option<usize> {
        let (q, r) = self.coords[cell];
        self.at(CELLS, self.centre((q + by.0, r + by.1)))
    }

    /// The element at a point of the plane. A torus wraps.
    pub(crate) fn at(&self, kind: usize, point: Point) -> Option<usize> {
        self.index_at[kind].get(&wrap(point, self.periods)).copied()
    }

    /// The centre of a cell of the endless lattice.
    pub(crate) fn centre(&self, coord: (i32, i32)) -> Point {
        self.tile.centre(coord)
    }

    /// Whether points that the wrap identifies are still identified after `linear`. True if there is no wrap.
    pub(crate) fn keeps_wrap(&self, linear: impl Fn(Point) -> Point) -> bool {
        self.periods.iter().flatten().all(|&period| wrap(linear(period), self.periods) == spot([0.0, 0.0]))
    }

    /// The elements that touch fewer cells than they would on the endless lattice. A torus has none.
    #[must_use]
    pub fn rim(&self, kind: usize) -> Members {
        let full = match kind {
            CELLS => self.tile.sides(),
            EDGES => 2,
            _ if self.hex => 3,
            _ => 4,
        };
        (0..self.count(kind)).filter(|&index| self.related[kind][CELLS][index].len() < full).collect()
    }

    /// Everything of kind `to` that is related to one of `members`, which are of kind `from`.
    #[must_use]
    pub fn apply(&self, from: usize, to: usize, members: &Members) -> Members {
        members.iter().flat_map(|&index| &self.related[from][to][index]).copied().collect()
    }

    /// What a walk of at most `steps` steps can reach, if it starts on a seed and is never outside `within`.
    #[must_use]
    pub fn reach(&self, kind: usize, seeds: &Members, within: &Members, steps: usize) -> Members {
        let mut reached = seeds & within;
        let mut frontier = reached.clone();
        for _ in 0..steps {
            frontier = self.apply(kind, kind, &frontier);
            frontier.retain(|index| within.contains(index) && !reached.contains(index));
            if frontier.is_empty() {
                break;
            }
            reached.extend(&frontier);
        }
        reached
    }

    /// [`reach`](Self::reach) with no limit on the steps.
    #[must_use]
    pub fn flood(&self, kind: usize, seeds: &Members, within: &Members) -> Members {
        self.reach(kind, seeds, within, usize::MAX)
    }

    /// The connected parts of `members`, in order of their lowest index.
    #[must_use]
    pub fn components(&self, kind: usize, members: &Members) -> Vec<Members> {
        let mut components = Vec::new();
        let mut seen = Members::new();
        for &index in members {
            if !seen.contains(&index) {
                let component = self.flood(kind, &Members::from([index]), members);
                seen.extend(&component);
                components.push(component);
            }
        }
        components
    }
}

/// Every `(x, y)` with x in `across` and y in `down`.
fn grid(across: RangeInclusive<i32>, down: RangeInclusive<i32>) -> impl Iterator<Item = (i32, i32)> {
    down.flat_map(move |y| across.clone().map(move |x| (x, y)))
}

/// A position or an offset in the plane, with y growing downward.
pub(crate) type Point = [f64; 2];

/// A rounded position, equal for points that coincide. With y first, the derived order is reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    y: i64,
    x: i64,
}

/// Rounds to sixteenths, which is fine enough because coordinates that differ at all differ by a quarter or more.
pub(crate) fn spot(point: Point) -> Spot {
    let [x, y] = point.map(|coordinate| (coordinate * 16.0).round() as i64);
    Spot { y, x }
}

/// The spot of a point's one copy in the parallelogram that the periods span, or its own spot if there are none.
fn wrap(point: Point, periods: Option<[Point; 2]>) -> Spot {
    let Some([u, v]) = periods else { return spot(point) };
    let cross = |a: Point, b: Point| a[0] * b[1] - a[1] * b[0];
    // The point is a·u + b·v. The nudge keeps rounding error from taking a whole a or b down to the next integer.
    let [a, b] = [cross(point, v), cross(u, point)].map(|area| (area / cross(u, v) + 1e-9).floor());
    spot([0, 1].map(|axis| point[axis] - a * u[axis] - b * v[axis]))
}

/// Turns a point clockwise about the origin.
pub(crate) fn turn([x, y]: Point, degrees: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

/// The regular polygon, of side length 1, that every cell of a board is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tile {
    Square,
    PointyHex,
    /// `PointyHex` turned 30° clockwise, with the numbers of its sides and corners carried along.
    FlatHex,
}

impl Tile {
    fn sides(self) -> usize {
        if self == Self::Square { 4 } else { 6 }
    }

    /// A cell's row. Rows of flat-top cells zigzag, with the odd columns half a cell lower.
    fn row(self, (q, r): (i32, i32)) -> i32 {
        if self == Self::FlatHex { r + q.div_euclid(2) } else { r }
    }

    fn centre(self, cell: (i32, i32)) -> Point {
        let (q, r) = (f64::from(cell.0), f64::from(cell.1));
        match self {
            Self::Square => [q, r],
            Self::PointyHex => [3.0_f64.sqrt() * (q + r / 2.0), 1.5 * r],
            Self::FlatHex => turn(Self::PointyHex.centre(cell), 30.0),
        }
    }

    /// The offset from the centre to each corner, clockwise.
    fn corners(self) -> Vec<Point> {
        let first = match self {
            Self::Square => -45.0,
            Self::PointyHex => 0.0,
            Self::FlatHex => 30.0,
        };
        let sides = self.sides() as f64;
        let north = [0.0, -0.5 / (PI / sides).sin()];
        (0..self.sides()).map(|corner| turn(north, first + 360.0 / sides * corner as f64)).collect()
    }

    /// The offset from the centre to the middle of each side.
    fn midpoints(self) -> Vec<Point> {
        side_ends(&self.corners()).map(|([ax, ay], [bx, by])| [ax.midpoint(bx), ay.midpoint(by)]).collect()
    }
}

/// The two ends of each side of a polygon: side i runs from corner i to the next.
fn side_ends<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    (0..corners.len()).map(|side| (corners[side], corners[(side + 1) % corners.len()]))
}

/// One list of indices for each element of a kind.
type Table = Vec<Vec<usize>>;

/// Puts a point at each offset from each centre. Returns the distinct points in reading order, and for each centre
/// the indices of its own, in the order of the offsets. Of the points that a wrap identifies, the first is kept.
fn merge(centres: &[Point], offsets: &[Point], periods: Option<[Point; 2]>) -> (Vec<Point>, Table) {
    let around = |&[x, y]: &Point| offsets.iter().map(move |[dx, dy]| [x + dx, y + dy]);
    let points: BTreeMap<Spot, Point> = centres.iter().flat_map(around).map(|point| (spot(point), point)).collect();
    let mut distinct = Vec::new();
    let mut index_at = BTreeMap::new();
    for point in points.into_values() {
        index_at.entry(wrap(point, periods)).or_insert_with(|| {
            distinct.push(point);
            distinct.len() - 1
        });
    }
    let own = |centre| around(centre).map(|point| index_at[&wrap(point, periods)]).collect();
    (distinct, centres.iter().map(own).collect())
}

/// All nine relations, from the sides and corners of each cell.
fn relate(cell_edges: Table, cell_vertices: Table, edges: usize, vertices: usize) -> [[Table; 3]; 3] {
    let mut edge_vertices = vec![Vec::new(); edges];
    for (sides, corners) in cell_edges.iter().zip(&cell_vertices) {
        for (&edge, (a, b)) in sides.iter().zip(side_ends(corners)) {
            edge_vertices[edge] = vec![a.min(b), a.max(b)];
        }
    }

    let edge_cells = invert(&cell_edges, edges);
    let vertex_cells = invert(&cell_vertices, vertices);
    let vertex_edges = invert(&edge_vertices, vertices);

    let cell_cells = sharing(&cell_edges, &edge_cells);
    let edge_edges = ascending(sharing(&edge_vertices, &vertex_edges));
    let vertex_vertices = ascending(sharing(&vertex_edges, &edge_vertices));

    [
        [cell_cells, cell_edges, cell_vertices],
        [edge_cells, edge_edges, edge_vertices],
        [vertex_cells, vertex_edges, vertex_vertices],
    ]
}

/// For each index below `count`, the elements whose lists hold it, ascending.
fn invert(table: &Table, count: usize) -> Table {
    let mut inverse = vec![Vec::new(); count];
    for (from, list) in table.iter().enumerate() {
        for &to in list {
            inverse[to].push(from);
        }
    }
    inverse
}

/// For each element, the others that own one of its parts, in the order of those parts.
fn sharing(parts: &Table, owners: &Table) -> Table {
    let others = |index: usize| {
        parts[index].iter().flat_map(|&part| &owners[part]).copied().filter(|&owner| owner != index).collect()
    };
    (0..parts.len()).map(others).collect()
}

fn ascending(mut table: Table) -> Table {
    for list in &mut table {
        list.sort_unstable();
    }
    table
}
