//! Any change to a board's text is refused, or gives a board that prints, reads back and has the oracle's regions.

#![no_main]

use bitlattice::games::swamp::{Dealing, Generator, Layout, Ratio, SwampBoard};
use bitlattice_support::swamp as plane;

/// Where to cut, how much, and what to put there.
type Edit<'a> = (u8, u8, &'a [u8]);

libfuzzer_sys::fuzz_target!(|input: (u64, Vec<Edit<'_>>)| {
    let mut line = Generator::new([Ratio::EVEN; 3], Dealing::Independent, Layout::Shuffled)
        .board(input.0)
        .to_string()
        .into_bytes();
    for (start, len, new) in input.1 {
        let start = usize::from(start).min(line.len());
        line.splice(start..(start + usize::from(len)).min(line.len()), new.iter().copied());
    }
    let (board, plain) = (SwampBoard::read(&line).ok().flatten(), plane::read(&String::from_utf8_lossy(&line)));
    // The plain reader needs spaces between tiles and none within them, so it takes fewer lines.
    assert!(board.is_some() || plain.is_none());
    if let Some(board) = board {
        assert_eq!(board.to_string().parse(), Ok(board));
        let tiles = plain.or_else(|| plane::read(&board.to_string())).unwrap();
        let regions = board
            .regions()
            .map(|region| Vec::from_iter(region.iter().map(|area| (area.cell.index(), usize::from(area.number) - 1))));
        assert!(regions.eq(plane::regions(&tiles)));
    }
});
