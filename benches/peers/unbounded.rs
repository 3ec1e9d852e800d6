//! Arithmetic on unbounded hexes, beside hexx. Ours checks for overflow and is exact; hexx does not.

use bitlattice::lattice::{Axial, DoubledWidth, HexCorner, HexSide, OffsetOddR, Pixels};
use hexx::{DoubledHexMode, EdgeDirection, Hex, HexLayout, HexOrientation, OffsetHexMode, Vec2, VertexDirection};
use rand::RngExt;

use crate::contest::{Contest, Job};

pub fn run(contest: &mut Contest) {
    let mut rng = bitlattice_support::rng(1);
    let numbers: Vec<[i32; 5]> = (0..4096).map(|_| [(); 5].map(|()| rng.random_range(-30..30))).collect();
    let ours: Vec<_> =
        numbers.iter().map(|&[a, b, c, d, k]| (Axial::new(a, b), Axial::new(c, d), k.rem_euclid(6))).collect();
    let peer: Vec<_> = ours.iter().map(|&(a, b, k)| (to_hex(a), to_hex(b), k as u32)).collect();
    macro_rules! race {
        ($name:literal, |$a:pat_param, $b:pat_param, $k:pat_param| $ours:expr, $peer:expr, $same:expr) => {
            contest.on_inputs(
                Job { name: concat!("unbounded ", $name), peer: "hexx", target: 1.0 },
                (&ours, |&($a, $b, $k)| $ours),
                (&peer, |&($a, $b, $k)| $peer),
                $same,
            );
        };
    }
    let same_hex = |ours: Axial, peer| (to_hex(ours), peer);
    let same_hexes = |ours: [Axial; 6], peer: [Hex; 6]| (total(ours.map(to_hex)), total(peer));
    race!("distance", |a, b, _| a.distance(b), a.unsigned_distance_to(b), |ours, peer| (ours, peer.into()));
    race!("sum", |a, b, _| a.checked_add(b).unwrap(), a + b, same_hex);
    // hexx counts its directions from our second.
    let sides = HexSide::ALL.map(|side| side.rotated(1));
    race!(
        "neighbour",
        |a, _, k| a.neighbour(sides[k as usize]).unwrap(),
        a.neighbor(EdgeDirection::ALL_DIRECTIONS[k as usize]),
        same_hex
    );
    let corners = HexCorner::ALL.map(|corner| corner.rotated(1));
    race!(
        "diagonal",
        |a, _, k| a.diagonal(corners[k as usize]).unwrap(),
        a.diagonal_neighbor(VertexDirection::ALL_DIRECTIONS[k as usize]),
        same_hex
    );
    race!("neighbours", |a, _, _| a.neighbours().unwrap(), a.all_neighbors(), same_hexes);
    race!("rotation", |a, b, k| a.rotated(b, k).unwrap(), a.rotate_cw_around(b, k), same_hex);
    race!("reflection", |a, _, _| a.reflected(Axial::default(), HexCorner::N).unwrap(), a.reflect_y(), same_hex);
    race!(
        "offset coordinates",
        |a, _, _| OffsetOddR::try_from(a).unwrap(),
        a.to_offset_coordinates(OffsetHexMode::Odd, HexOrientation::Pointy),
        |ours, peer| ([ours.column, ours.row], peer)
    );
    race!(
        "doubled coordinates",
        |a, _, _| DoubledWidth::try_from(a).unwrap(),
        a.to_doubled_coordinates(DoubledHexMode::DoubledWidth),
        |ours, peer| (ours.to_array(), peer)
    );
    race!("corners", |a, _, _| a.vertices().unwrap(), a.all_vertices(), |ours, peer| (ours.len(), peer.len()));

    // The two break ties differently, so only the number of cells on a line must agree.
    race!("line", |a, b, _| total(a.line_to(b).map(to_hex)), total(a.line_to(b)), |ours, peer| (ours.0, peer.0));
    race!("ring", |a, _, k| total(a.ring(k as u32 + 1).unwrap().map(to_hex)), total(a.ring(k + 1)), |a, b| (a, b));
    race!("spiral", |a, _, k| total(a.spiral(k as u32).unwrap().map(to_hex)), total(a.spiral_range(0..=k)), |a, b| (
        a, b
    ));
    race!("range", |a, _, k| total(a.range(k as u32).unwrap().map(to_hex)), total(a.range(k)), |a, b| (a, b));

    let (screen, layout) = (Pixels::pointy(9.0, [0.0; 2]).unwrap(), HexLayout::pointy().with_hex_size(9.0));
    race!("hex to pixel", |a, _, _| screen.centre(a), layout.hex_to_world_pos(a), |ours, peer| (
        (ours[0] - f64::from(peer.x)).hypot(ours[1] - f64::from(peer.y)) < 1e-3,
        true
    ));
    let clicks: Vec<_> =
        numbers.iter().map(|&[x, y, ..]| [f64::from(x) * 7.25 + 0.125, f64::from(y) * 7.25 + 0.125]).collect();
    let peer_clicks: Vec<_> = clicks.iter().map(|&[x, y]| Vec2::new(x as f32, y as f32)).collect();
    contest.on_inputs(
        Job { name: "unbounded pixel to hex", peer: "hexx", target: 1.0 },
        (&clicks, |&click| screen.cell_at(click).unwrap()),
        (&peer_clicks, |&click| layout.world_pos_to_hex(click)),
        same_hex,
    );
}

fn to_hex(at: Axial) -> Hex {
    Hex::new(at.q, at.r)
}

/// How many hexes there are, and a digest of them that ignores their order.
fn total(hexes: impl IntoIterator<Item = Hex>) -> (usize, i32) {
    hexes
        .into_iter()
        .fold((0, 0), |(count, digest), hex| (count + 1, digest ^ std::hint::black_box(hex.x * 64 + hex.y)))
}
