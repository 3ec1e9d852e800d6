//! Unbounded coordinates anywhere in the range of `i32`, against arithmetic in `i128`.

use bitlattice::lattice::*;

type Wide = (i128, i128);

fn fit((a, b): Wide) -> Option<(i32, i32)> {
    a.try_into().ok().zip(b.try_into().ok())
}

fn widen((a, b): (i32, i32)) -> Wide {
    (a.into(), b.into())
}

fn hex_length((q, r): Wide) -> i128 {
    q.abs().max(r.abs()).max((q + r).abs())
}

/// Every hex system converts by its definition, back again, and refuses just what does not fit.
pub fn systems(at: (i32, i32)) {
    let (hex, (q, r)) = (Axial::new(at.0, at.1), widen(at));
    let (down, up) = (|n: i128| (n - n.rem_euclid(2)) / 2, |n: i128| (n + n.rem_euclid(2)) / 2);
    macro_rules! check {
        ($system:ident, $expected:expr, $make:expr) => {
            let converted = $system::try_from(hex).ok();
            assert_eq!(converted, fit($expected).map(|(a, b)| $make(a, b).unwrap()), "{hex}");
            assert!(converted.is_none_or(|converted| Axial::try_from(converted) == Ok(hex)));
            let back = $make(at.0, at.1).and_then(|own| Some((own, Axial::try_from(own).ok()?)));
            assert!(back.is_none_or(|(own, axial)| $system::try_from(axial) == Ok(own)));
        };
    }
    check!(OffsetOddR, (q + down(r), r), |a, b| Some(OffsetOddR::new(a, b)));
    check!(OffsetEvenR, (q + up(r), r), |a, b| Some(OffsetEvenR::new(a, b)));
    check!(OffsetOddQ, (q, r + down(q)), |a, b| Some(OffsetOddQ::new(a, b)));
    check!(OffsetEvenQ, (q, r + up(q)), |a, b| Some(OffsetEvenQ::new(a, b)));
    check!(DoubledWidth, (2 * q + r, r), DoubledWidth::new);
    check!(DoubledHeight, (q, 2 * r + q), DoubledHeight::new);
    let cube = i32::try_from(-q - r).ok().and_then(|s| Cube::new(at.0, at.1, s));
    assert_eq!((Cube::try_from(hex).ok(), cube.map(Axial::from)), (cube, cube.map(|_| hex)));
}

macro_rules! arithmetic {
    ($(#[$doc:meta])* $name:ident, $cell:ident, $side:ident, $corner:ident, $length:expr, $turn:expr, $line_steps:expr) => {
        $(#[$doc])*
        pub fn $name(a: (i32, i32), b: (i32, i32), steps: i32, radius: u8) {
            let cell = |(q, r)| $cell::new(q, r);
            let (from, to, (aq, ar), (bq, br)) = (cell(a), cell(b), widen(a), widen(b));
            let offset = (bq - aq, br - ar);
            assert_eq!(i128::from(from.distance(to)), $length(offset));
            assert_eq!([to.checked_sub(from), from.checked_add(to)], [offset, (aq + bq, ar + br)].map(|at| fit(at).map(cell)));

            let count = $side::ALL.len() as i32;
            let (q, r) = (0..steps.rem_euclid(count)).fold(offset, |at, _| $turn(at));
            assert_eq!(to.rotated(from, steps), fit((aq + q, ar + r)).map(cell));
            let (side, corner) = ($side::ALL[0].rotated(steps), $corner::ALL[0].rotated(steps));
            for axis in [Direction::from(side), corner.into()] {
                let image = to.reflected(from, axis);
                assert!(image.is_none_or(|image| image.reflected(from, axis) == Some(to)));
            }
            assert!(from.neighbour(side).is_none_or(|next| next.reflected(from, side) == Some(next) && from.side_towards(next) == Some(side)));
            assert!(from.diagonal(corner).is_none_or(|next| next.reflected(from, corner) == Some(next)));

            let (line, total) = (from.line_to(to), $line_steps(offset));
            assert_eq!(line.size_hint().0 as i128, total + 1);
            for (step, at) in (0..).zip(line.take(40)) {
                let (q, r) = widen(Coord::from(at).pair());
                // No further from the exact point than half a step, in units of 1 / total.
                let gap = ((q - aq) * total - step * offset.0, (r - ar) * total - step * offset.1);
                assert!(2 * $line_steps(gap) <= total && $line_steps((q - aq, r - ar)) == step, "{from} to {to}");
            }

            let (radius, reach) = (u32::from(radius % 8), i128::from(radius % 8));
            let around = (-reach..=reach).flat_map(|r| (-reach..=reach).map(move |q| (q, r)));
            let within = around.filter(|&at| $length(at) <= reach).map(|(q, r)| fit((aq + q, ar + r)).map(cell));
            let within: Option<Vec<_>> = within.collect();
            assert_eq!(from.range(radius).map(Vec::from_iter), within);
            let spiral = from.spiral(radius).map(Vec::from_iter);
            assert_eq!(spiral.is_some(), within.is_some());
            if let (Some(mut spiral), Some(mut within)) = (spiral, within) {
                assert!((0..=radius).flat_map(|radius| from.ring(radius).unwrap()).eq(spiral.iter().copied()));
                assert!(from.ring(radius).unwrap().all(|at| from.distance(at) == radius.into()));
                spiral.sort();
                within.sort();
                assert_eq!(spiral, within);
            }

            for edge in from.edges().into_iter().flatten() {
                assert!(edge.cells().is_none_or(|cells| cells.contains(&from) && cells[0].distance(cells[1]) == 1));
                for end in edge.vertices().into_iter().flatten() {
                    assert!(end.edges().is_none_or(|edges| edges.contains(&edge)));
                    assert!(end.cells().is_none_or(|cells| cells.contains(&from)));
                }
            }
        }
    };
}

arithmetic! {
    /// Distances, motions, lines, rings and ranges from hex `a` to hex `b`.
    hexes, Axial, HexSide, HexCorner, hex_length, |(q, r): Wide| (-r, q + r), hex_length
}
arithmetic! {
    /// Distances, motions, lines, rings and ranges from square `a` to square `b`.
    squares, ColRow, SquareSide, SquareCorner, |(x, y): Wide| x.abs() + y.abs(), |(x, y): Wide| (-y, x),
    |(x, y): Wide| x.abs().max(y.abs())
}
