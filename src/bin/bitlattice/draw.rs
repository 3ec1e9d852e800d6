//! `bitlattice draw`

use std::io::Write;

use anyhow::{Context, anyhow};
use bitlattice::{notation::PositionText, prelude::*, render::Picture};
use clap::builder::PossibleValuesParser;

use crate::{input::Input, output, typed::Trimmed};

#[derive(clap::Args)]
pub struct Args {
    /// The board, such as catan, square:19 or odd-r:20x10. `bitlattice boards` lists the forms
    board: DynBoard,
    /// What the cells hold, as in X.O/.X./O.., or - to read that from standard input
    position: Option<String>,
    /// Label one kind of element with its indices, or all that a notation covers with their names. It takes a list, as
    /// in cells,vertices
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = Trimmed(labellings()))]
    labels: Vec<String>,
    /// How to write the picture
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Svg,
}

fn labellings() -> PossibleValuesParser {
    PossibleValuesParser::new(["cells", "edges", "vertices"].into_iter().chain(Notation::ALL.map(Notation::as_str)))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut picture = Picture::new(&args.board)?;
    for labelling in &args.labels {
        picture = match labelling.to_ascii_lowercase().as_str() {
            "cells" => picture.cells(|cell| cell),
            "edges" => picture.edges(|edge| edge),
            "vertices" => picture.vertices(|vertex| vertex),
            notation => picture.names(&notation.parse::<Notation>()?.on(&args.board).context("--labels")?),
        };
    }
    if let Some(text) = &args.position {
        picture = picture.position(&position(&args.board, text)?);
    }
    let (drawn, ending) = match args.format {
        Format::Text => (picture.to_text()?, ""),
        Format::Svg => (picture.to_svg(), "\n"),
    };
    output::write_to(None, |out| Ok(write!(out, "{drawn}{ending}")?))
}

fn position(board: &DynBoard, argument: &str) -> anyhow::Result<Position<DynBoard>> {
    if argument != "-" {
        // The other commands take a file's name in this place.
        let is_file = std::path::Path::new(argument).is_file();
        let hint = if is_file { format!(". To draw the file, write - < {argument}") } else { String::new() };
        return Position::parse(board, argument).map_err(|error| anyhow!("the position, {error}{hint}"));
    }
    let text = PositionText::new(board);
    Input::open(None, text.line_len())?.only_board(|line| {
        let mut position = Position::empty(board);
        Ok(text.read(line, &mut position)?.then_some(position))
    })
}
