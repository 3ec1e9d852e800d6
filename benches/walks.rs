//! One neighbour walk in each representation: for every stone, count the neighbours that are stones too.

use bitlattice::arrays::{Mailbox, MailboxPoint, Matrix, MatrixHex, Point, fuego};
use bitlattice::prelude::*;

type Hex = OddQ<10>;
type Xy = [i64; 2];

/// Random stones on `odd-q:10`, in each representation.
pub struct Hexes {
    set: CellSet<Hex>,
    map: (CellMap<Hex, bool>, Vec<Cell<Hex>>),
    matrix: (Matrix<MatrixHex, bool>, Vec<MatrixHex>),
    bare_matrix: (Vec<Option<bool>>, Xy, [u64; 2], Vec<Xy>),
    mailbox: (Mailbox<Hex, bool>, Vec<MailboxPoint>),
    bare_mailbox: (Vec<bool>, [isize; 6], Vec<usize>),
}

fn stones<B: Board>(board: B, seed: u64) -> CellSet<B> {
    Sampler::new(board, Fill::density(0.5).unwrap()).unwrap().board(seed).cells('X')
}

pub fn hexes(seed: u64) -> Hexes {
    let (board, set) = (OddQ, stones(OddQ, seed));
    let mut mailbox = Mailbox::new(&board, false, false).unwrap();
    mailbox.fill(&set, true);
    let slots: Vec<_> = set.iter().map(|cell| mailbox.point(cell)).collect();
    let offsets =
        HexSide::ALL.map(|side| mailbox.neighbour(slots[0], side).index() as isize - slots[0].index() as isize);
    let coords: Vec<_> = set.iter().map(|cell| MatrixHex::of(&board, cell).unwrap()).collect();
    let map = CellMap::from_fn(&board, |cell| set.contains(cell));
    Hexes {
        set,
        map: (map, set.iter().collect()),
        bare_matrix: (
            map.into_values().map(Some).collect(),
            [0; 2],
            [10; 2],
            coords.iter().map(|at| [at.x(), at.y()]).collect(),
        ),
        matrix: (Matrix::from_fn(&board, |cell| map[cell]).unwrap(), coords),
        bare_mailbox: (mailbox.as_slice().to_vec(), offsets, slots.iter().map(|slot| slot.index()).collect()),
        mailbox: (mailbox, slots),
    }
}

pub fn by_matrix(Hexes { matrix: (stones, list), .. }: &Hexes) -> usize {
    list.iter().map(|at| at.hexes().into_iter().filter(|&next| stones.get(next).copied() == Some(true)).count()).sum()
}

/// With an origin, as any array needs that holds negative coordinates.
pub fn by_bare_matrix(Hexes { bare_matrix: (stones, [left, top], [width, height], list), .. }: &Hexes) -> usize {
    let holds = |&(x, y): &(i64, i64)| {
        let (x, y) = (x - left, y - top);
        (x as u64) < *width && (y as u64) < *height && stones[(y as u64 * width + x as u64) as usize] == Some(true)
    };
    let around = |&[x, y]: &[i64; 2]| {
        let other = y - 1 + 2 * (x & 1);
        [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y), (x - 1, other), (x + 1, other)]
            .into_iter()
            .filter(holds)
            .count()
    };
    list.iter().map(around).sum()
}

pub fn by_mailbox(Hexes { mailbox: (stones, list), .. }: &Hexes) -> usize {
    list.iter().map(|&at| stones.neighbours(at).filter(|&next| stones[next]).count()).sum()
}

pub fn by_bare_mailbox(Hexes { bare_mailbox: (stones, offsets, list), .. }: &Hexes) -> usize {
    list.iter().map(|at| offsets.iter().filter(|&&offset| stones[at.wrapping_add_signed(offset)]).count()).sum()
}

pub fn by_table(Hexes { map: (stones, list), .. }: &Hexes) -> usize {
    list.iter().map(|&at| OddQ.neighbours(at).filter(|&next| stones[next]).count()).sum()
}

pub fn by_bitboard(Hexes { set, .. }: &Hexes) -> usize {
    let pairs = |shifted: CellSet<Hex>| (shifted & set).len();
    2 * (pairs(set.shift(HexSide::NE)) + pairs(set.shift(HexSide::E)) + pairs(set.shift(HexSide::SE)))
}

/// Random stones on `square:19`, in Fuego's array and in a bare one.
pub struct Points {
    array: (fuego::Array<Square<19>, bool>, Vec<fuego::Point>),
    bare: (Vec<bool>, Vec<usize>),
}

pub fn points(seed: u64) -> Points {
    let (set, mut array) = (stones(Square::<19>, seed), fuego::Array::numbered(&Square, false, false).unwrap());
    array.fill(&set, true);
    let list: Vec<_> = set.iter().map(|cell| array.point(cell)).collect();
    Points {
        bare: (array.as_slice().to_vec(), list.iter().map(|point| point.number()).collect()),
        array: (array, list),
    }
}

pub fn by_fuego(Points { array: (stones, list), .. }: &Points) -> usize {
    list.iter().map(|at| at.neighbours().into_iter().filter(|&next| stones[next]).count()).sum()
}

pub fn by_bare_fuego(Points { bare: (stones, list), .. }: &Points) -> usize {
    list.iter().map(|at| [at - 20, at - 1, at + 1, at + 20].into_iter().filter(|&next| stones[next]).count()).sum()
}
