//! Input planes.

use std::collections::BTreeMap;

use bitlattice::board::{Cells, Edges, Vertices, WrongLength};
use bitlattice::{learning::Planes, prelude::*};
use bitlattice_support::oracle::Oracle;
use proptest::prelude::*;

use crate::{any_shape, seeded};

fn check<K: Kind>(board: &DynBoard, oracle: &Oracle) {
    let planes = Planes::<_, K>::new(board);
    let [channels, height, width] = planes.shape();
    let (set, mut bits, mut indices) =
        (Set::from_fn(board, |id| id.index() % 3 == 0), vec![7_u8; channels * height * width], Vec::new());
    indices.resize(bits.len(), Some(7));
    planes.write(&set, &mut bits).unwrap();
    planes.write_map(&Map::from_fn(board, |id| Some(id.index())), None, &mut indices).unwrap();
    assert_eq!(indices.iter().flatten().count(), oracle.count(K::ELEMENT as usize));
    assert!(bits.iter().zip(&indices).all(|(&bit, index)| bit == u8::from(index.is_some_and(|index| index % 3 == 0))));

    // What a convolution needs: a step across one side is one offset everywhere, within a 3 by 3 kernel.
    let mut offsets = BTreeMap::new();
    let at = |index: usize| planes.place(board.id(index).unwrap());
    for (index, side) in (0..set.board().ids::<K>().len()).flat_map(|index| (0..4).map(move |side| (index, side))) {
        assert_eq!(indices[at(index)], Some(index));
        if let Some(next) = oracle.step(K::ELEMENT as usize, index, side).filter(|_| !oracle.torus) {
            let offset = [
                (at(next) / width).wrapping_sub(at(index) / width),
                (at(next) % width).wrapping_sub(at(index) % width),
            ];
            assert!(
                *offsets.entry(side).or_insert(offset) == offset && offset.iter().all(|step| step.wrapping_add(1) <= 2)
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn planes_hold_each_element_once_where_a_kernel_expects_it(shape in any_shape()) {
        let (board, oracle) = shape.build();
        check::<Cells>(&board, &oracle);
        check::<Edges>(&board, &oracle);
        check::<Vertices>(&board, &oracle);
    }
}

#[test]
fn a_buffer_of_the_wrong_size_is_left_alone() {
    let mut buffer = [5.0_f32; 24];
    assert_eq!(Planes::new(&Catan).write(&CellSet::FULL, &mut buffer), Err(WrongLength { expected: 25, found: 24 }));
    assert_eq!(buffer, [5.0; 24]);
}
