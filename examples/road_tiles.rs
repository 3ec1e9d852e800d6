//! Square tiles with roads and fields, as in Carcassonne: lay each wherever it first fits, then count the regions.

use bitlattice::lattice::Lattice;
use bitlattice::prelude::*;
use bitlattice::tile::{Tile, TileBoard, TileKind};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ground {
    Field,
    Road,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Sides run north, east, south and west. Area 2 is the road, in the middle third of a side.
    let straight = TileKind::new(Lattice::Square, &["123", "3", "321", "1"], &[(1, 2), (2, 3)])?;
    let bend = TileKind::new(Lattice::Square, &["123", "321", "1", "1"], &[(1, 2), (2, 3)])?;
    let ground = [Ground::Field, Ground::Road, Ground::Field];
    let tiles = [Tile::new(&bend, &ground)?, Tile::new(&straight, &ground)?];

    let mut table = TileBoard::new(&Square::<5>);
    for (cell, tile) in Square::<5>.cells().zip(tiles.iter().cycle()) {
        if let Some(turned) = (0..4).map(|steps| tile.rotated(steps)).find(|turned| table.matches(cell, turned)) {
            table.place(cell, turned);
        }
    }
    for region in table.regions() {
        println!(
            "{:?} of {} areas from cell {}",
            table.colour(region[0]).ok_or("no area")?,
            region.len(),
            region[0].cell
        );
    }
    Ok(())
}
