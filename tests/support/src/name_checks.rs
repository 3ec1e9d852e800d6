//! Notations, both ways.

use bitlattice::board::{Cells, Edges, Vertices};
use bitlattice::notation::{NameError, Names};
use bitlattice::prelude::*;

/// Every element's name, in every notation that fits, reads back as that element. Gives how many fit.
pub fn round_trips(board: &DynBoard) -> usize {
    fn check<K: Kind>(board: &DynBoard, names: &Names<DynBoard>) {
        for id in board.ids::<K>() {
            assert_eq!(names.name(id).is_some(), names.notation().covers(K::ELEMENT));
            let Some(name) = names.name(id) else { return };
            assert_eq!((names.find(name), names.parse(&format!(" \t{name}\r\n"))), (Some(id), Ok(id)));
            if names.notation() != Notation::Sgf {
                let text = name.to_string();
                assert_eq!([names.parse(&text.to_lowercase()), names.parse(&text.to_uppercase())], [Ok(id), Ok(id)]);
            }
        }
    }
    let fitting: Vec<_> = Notation::ALL.into_iter().filter_map(|notation| notation.on(board).ok()).collect();
    for names in &fitting {
        check::<Cells>(board, names);
        check::<Edges>(board, names);
        check::<Vertices>(board, names);
    }
    fitting.len()
}

/// Any text is an error that quotes it, or names an element whose own name is the same but for its spelling.
pub fn any_text<K: Kind>(names: &Names<DynBoard>, text: &str) {
    match names.parse::<K>(text) {
        Ok(id) => {
            let letters_and_digits = |text: &str| {
                let mut kept: Vec<_> =
                    text.to_lowercase().chars().filter(|c| c.is_alphanumeric() && *c != '0').collect();
                kept.sort_unstable();
                kept
            };
            let name = names.name(id).unwrap().to_string();
            assert!(
                letters_and_digits(text) == letters_and_digits(&name) || text.to_lowercase().contains("0x"),
                "{text}"
            );
        }
        Err(NameError::NotCovered { text: quoted, .. })
        | Err(NameError::Malformed { text: quoted, .. })
        | Err(NameError::OffBoard { text: quoted, .. }) => assert_eq!(quoted, text),
        Err(error) => panic!("{error}"),
    }
}
