//! `bitlattice tables`

mod json;

use anyhow::Context;
use bitlattice::board::{Cells, Edges, Vertices};
use bitlattice::{notation::Names, prelude::*, search::Symmetry};

use crate::{output, snippet::push_number};
use json::{Json, push_numbers, push_value};

#[derive(clap::Args)]
pub struct Args {
    /// The board, such as catan, square:19 or odd-r:20x10. `bitlattice boards` lists the forms
    board: DynBoard,
    /// Add a list of each element's name: axial, matrix, fuego, gtp, sgf, hex, havannah, jsettlers or catanatron.
    /// It may be given more than once, or as a list
    #[arg(long = "notation", value_name = "NAME", value_delimiter = ',')]
    notations: Vec<Notation>,
}

pub fn run(Args { board, notations }: &Args) -> anyhow::Result<()> {
    let mut names: Vec<Names<DynBoard>> = Vec::new();
    for &notation in notations {
        if names.iter().all(|earlier| earlier.notation() != notation) {
            names.push(notation.on(board).context("--notation")?);
        }
    }
    let group = Symmetries::new(board);

    let mut json = Json::default();
    json.raw(r#"{"board":"#).raw(&serde_json::to_string(board.spec())?);
    elements::<Cells>(json.raw(r#","cells":"#), board, &names);
    elements::<Edges>(json.raw(r#","edges":"#), board, &names);
    elements::<Vertices>(json.raw(r#","vertices":"#), board, &names);
    for symmetry in group.iter() {
        json.raw(if symmetry.number() == 0 { r#","symmetries":["# } else { "," });
        images::<Cells>(json.raw(r#"{"cells":"#), board, symmetry);
        images::<Edges>(json.raw(r#","edges":"#), board, symmetry);
        images::<Vertices>(json.raw(r#","vertices":"#), board, symmetry);
        json.raw("}");
    }
    output::write_to(None, |out| json.raw("]}").write(out))
}

/// Everything about one kind of element, as lists in index order.
fn elements<'a, K: Kind>(json: &mut Json<'a>, board: &'a DynBoard, notations: &'a [Names<DynBoard>]) {
    let (len, id) = (board.ids::<K>().len(), |index: usize| board.id::<K, _>(index).expect("the index is in range"));
    json.raw(r#"{"xy":"#).list(len, move |at, text| push_value(text, board.xy(id(at))));
    json.raw(r#","cells":"#).list(len, move |at, text| push_numbers(text, board.cells_of(id(at)).map(Id::index)));
    json.raw(r#","edges":"#).list(len, move |at, text| push_numbers(text, board.edges_of(id(at)).map(Id::index)));
    json.raw(r#","vertices":"#).list(len, move |at, text| push_numbers(text, board.vertices_of(id(at)).map(Id::index)));
    for names in notations.iter().filter(|names| names.notation().covers(K::ELEMENT)) {
        json.raw(&format!(r#","{}":"#, names.notation()))
            .list(len, move |at, text| push_value(text, names.name(id(at))));
    }
    json.raw("}");
}

/// Where a symmetry takes each element of one kind.
fn images<'a, K: Kind>(json: &mut Json<'a>, board: &DynBoard, symmetry: Symmetry<'a, DynBoard>) {
    json.list(board.ids::<K>().len(), move |at, text| push_number(text, symmetry.permutation::<K>()[at].into()));
}
