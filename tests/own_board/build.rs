use bitlattice::lattice::{Axial, Shape};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The star of Chinese checkers: two large triangles, one upside down.
    let in_star = |&Axial { q, r }: &Axial| q.min(r).min(-q - r) >= -4 || q.max(r).max(-q - r) <= 4;
    let star = Shape::from_cells(Axial::new(0, 0).range(8).into_iter().flatten().filter(in_star))?;
    let mut source = bitlattice::build::board("Star", star)?;
    for (name, spec) in [("Donut", "square:6+torus"), ("Tyre", "square:300x7+torus")] {
        source += &bitlattice::build::board(name, spec.parse()?)?;
    }
    Ok(std::fs::write(std::env::var("OUT_DIR")? + "/boards.rs", source)?)
}
