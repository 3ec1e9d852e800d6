//! Kernels on plain words and on lanes of them. They know no board.

mod agenda;
#[cfg(feature = "bulk")]
pub(crate) mod columns;
pub(crate) mod compose;
pub(crate) mod frontier;
pub(crate) mod gaps;
pub(crate) mod gates;
pub(crate) mod gather;
#[cfg(feature = "bulk")]
pub(crate) mod lane_rng;
pub(crate) mod lanes;
pub(crate) mod layers;
pub(crate) mod lines;
mod links;
pub(crate) mod network;
pub(crate) mod nudge;
#[cfg(feature = "bulk")]
pub(crate) mod numbers;
#[cfg(feature = "bulk")]
pub(crate) mod packer;
pub(crate) mod pattern;
pub(crate) mod pile;
pub(crate) mod random;
pub(crate) mod raster;
mod register;
pub(crate) mod rotor;
mod routes;
pub(crate) mod runs;
pub(crate) mod seams;
pub(crate) mod select;
pub(crate) mod shift;
pub(crate) mod shuffle;
pub(crate) mod stencil;
pub(crate) mod steps;
pub(crate) mod strands;
#[cfg(feature = "bulk")]
pub(crate) mod sweep;
pub(crate) mod tally;
pub(crate) mod transpose;
mod wave;
pub(crate) mod words;
