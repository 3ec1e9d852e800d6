//! What a `DynBoard` spends on its tables, the first time that each is needed.

use bitlattice::{lattice::Shape, prelude::*};

use crate::clock::Timer;

pub fn run(timer: &mut Timer<'_>, shape: &Shape) {
    let (shape, fresh) = (&[shape], |shape: &&Shape| CellSet::empty(&DynBoard::new((*shape).clone())));
    timer.each("first set", shape, fresh);
    timer.each("first border", shape, |shape| fresh(shape).border());
    timer.each("first sides", shape, |shape| fresh(shape).board().rim() | fresh(shape).board().side(BoardSide::Top));
    timer.each("first edges", shape, |shape| fresh(shape).edges());
    timer.each("first lookup", shape, |shape| {
        let set = fresh(shape);
        set.board().cells().next().map(|cell| set.board().neighbours(cell).len())
    });
    timer.each("first symmetry", shape, |shape| {
        let set = fresh(shape);
        Symmetries::new(set.board()).canonical([&set]).0
    });
}
