//! Small shapes of every form, for the fuzz targets.

use arbitrary::Arbitrary;
use bitlattice::{lattice::Lattice, prelude::*};
use bitlattice_support::oracle::Oracle;

#[derive(Arbitrary, Debug)]
pub enum AnyShape {
    Oblong { form: u8, width: u8, height: u8 },
    Hexagon(u8),
    Triangle(u8),
    Torus { form: u8, width: u8, height: u8 },
    Cells { hex: bool, first: (i8, i8), others: Vec<(i8, i8)> },
}

impl AnyShape {
    pub fn build(&self) -> (DynBoard, Oracle) {
        let spec = match *self {
            Self::Oblong { form, width, height } => {
                let form = ["square", "rhombus", "odd-r", "odd-q"][usize::from(form % 4)];
                format!("{form}:{}x{}", width % 70 + 1, height % 9 + 1)
            }
            Self::Hexagon(radius) => format!("hexagon:{}", radius % 9),
            Self::Triangle(side) => format!("triangle:{}", side % 20 + 1),
            Self::Torus { form, width, height } => match form % 3 {
                0 => format!("hexagon:{}+torus", width % 6 + 1),
                form => format!(
                    "{}:{}x{}+torus",
                    ["square", "rhombus"][usize::from(form - 1)],
                    width % 70 + 3,
                    height % 7 + 3
                ),
            },
            Self::Cells { hex, first, ref others } => {
                let cells: Vec<_> = others.iter().chain([&first]).map(|&(q, r)| (q.into(), r.into())).collect();
                let lattice = if hex { Lattice::Hex } else { Lattice::Square };
                let board = DynBoard::from_cells(cells.iter().map(|&(q, r)| lattice.cell(q, r))).unwrap();
                return (board, Oracle::from_cells(hex, &cells));
            }
        };
        (spec.parse().unwrap(), Oracle::from_spec(&spec))
    }
}
