//! `bitlattice tables`

use std::io::{self, Write};
use std::marker::PhantomData;

use anyhow::Context;
use bitlattice::board::{Cells, Edges, Vertices};
use bitlattice::{notation::Names, prelude::*, search::Symmetry};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The board, such as catan, square:19 or odd-r:20x10. `bitlattice boards` lists the forms
    board: DynBoard,
    /// Add a list of each element's name: axial, matrix, fuego, gtp, sgf, hex, havannah, jsettlers or catanatron.
    /// It may be given more than once
    #[arg(long = "notation", value_name = "NAME")]
    notations: Vec<Notation>,
}

#[derive(serde::Serialize)]
struct Tables<'a> {
    board: &'a str,
    cells: Lists<'a, Cells>,
    edges: Lists<'a, Edges>,
    vertices: Lists<'a, Vertices>,
    symmetries: Vec<Images<'a>>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut names: Vec<Names<DynBoard>> = Vec::new();
    for &notation in &args.notations {
        if names.iter().all(|earlier| earlier.notation() != notation) {
            names.push(notation.on(&args.board).context("--notation")?);
        }
    }
    let group = Symmetries::new(&args.board);
    let tables = Tables {
        board: args.board.spec(),
        cells: Lists(&args.board, &names, PhantomData),
        edges: Lists(&args.board, &names, PhantomData),
        vertices: Lists(&args.board, &names, PhantomData),
        symmetries: group.iter().map(Images).collect(),
    };
    output::write_to(None, |out| {
        serde_json::to_writer(&mut *out, &tables).map_err(io::Error::from)?;
        Ok(writeln!(out)?)
    })
}

/// Everything about one kind of element, as lists in index order.
struct Lists<'a, K>(&'a DynBoard, &'a [Names<DynBoard>], PhantomData<K>);

impl<K: Kind> Serialize for Lists<'_, K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(board, notations, _) = *self;
        let ids = board.ids::<K>();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("xy", &List(ids.clone().map(|id| board.xy(id))))?;
        map.serialize_entry("cells", &List(ids.clone().map(|id| List(board.cells_of(id).map(Id::index)))))?;
        map.serialize_entry("edges", &List(ids.clone().map(|id| List(board.edges_of(id).map(Id::index)))))?;
        map.serialize_entry("vertices", &List(ids.clone().map(|id| List(board.vertices_of(id).map(Id::index)))))?;
        for names in notations.iter().filter(|names| names.notation().covers(K::ELEMENT)) {
            map.serialize_entry(names.notation().as_str(), &List(ids.clone().map(|id| names.name(id))))?;
        }
        map.end()
    }
}

/// Where a symmetry takes each element.
struct Images<'a>(Symmetry<'a, DynBoard>);

impl Serialize for Images<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("cells", self.0.permutation::<Cells>())?;
        map.serialize_entry("edges", self.0.permutation::<Edges>())?;
        map.serialize_entry("vertices", self.0.permutation::<Vertices>())?;
        map.end()
    }
}

/// An iterator that is written as it runs, so that no list is held in memory.
struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
