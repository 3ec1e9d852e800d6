//! Labelling a large board, beside imageproc.

use bitlattice::prelude::*;
use imageproc::image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use crate::contest::{Contest, Job};

pub fn run(contest: &mut Contest) {
    let board: DynBoard = "square:1024".parse().unwrap();
    let sampler = Sampler::new(board.clone(), Fill::density(0.59).unwrap()).unwrap();
    let sets: Vec<_> = sampler.boards(0..2).map(|position| position.cells('X')).collect();
    let pixels = |set: &CellSet<_>| board.cells().map(|cell| u8::from(set.contains(cell))).collect();
    let images: Vec<_> = sets.iter().map(|set| GrayImage::from_raw(1024, 1024, pixels(set)).unwrap()).collect();
    contest.on_inputs(
        Job { name: "label square:1024 at 59%", peer: "imageproc", target: 8.0 },
        (&sets, Set::component_map),
        (&images, |image| connected_components(image, Connectivity::Four, Luma([0]))),
        |(ours, _), peer| (ours.values() == peer.into_raw(), true),
    );
}
