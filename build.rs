//! Prints the tables of every built-in board as const arrays.
//!
//! It reads no CPU feature, clock or random source, so its output is the same on every host and for every target.

extern crate alloc;

use std::{env, error::Error, fs, path::Path};

#[expect(dead_code, unused_imports, reason = "the library uses the rest")]
#[path = "src/lattice/mod.rs"]
mod lattice;
#[expect(dead_code, reason = "the library uses the rest")]
#[path = "src/tables/mod.rs"]
mod tables;

/// Each built-in board: its type, and its spec.
fn built_in() -> Vec<(String, String)> {
    let mut boards = Vec::new();
    let mut family = |name: &str, spec: &str, sizes: &mut dyn Iterator<Item = u32>| {
        boards.extend(sizes.map(|size| (format!("{name}<{size}>"), format!("{spec}:{size}"))));
    };
    family("Square", "square", &mut (2..=20).chain([25]));
    family("Rhombus", "rhombus", &mut (2..=19));
    family("Hexagon", "hexagon", &mut (1..=10));
    family("Triangle", "triangle", &mut (2..=19));
    family("OddQ", "odd-q", &mut (10..=10));
    let named = [("Catan", "catan"), ("Swamp", "swamp"), ("Catan6", "catan-6")];
    boards.extend(named.map(|(name, spec)| (name.to_owned(), spec.to_owned())));
    boards
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let boards = built_in();
    let specs: Vec<_> = boards.iter().map(|(_, spec)| spec).collect();
    let mut source = format!("const SPECS: &[&str] = &{specs:?};\n");
    for (name, spec) in &boards {
        source += &tables::print::board("crate", name, spec.parse()?);
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("built_in.rs"), source)?)
}
