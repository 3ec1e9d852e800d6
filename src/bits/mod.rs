//! Kernels on plain words and on lanes of them. They know no board.

#[cfg(feature = "bulk")]
pub(crate) mod columns;
pub(crate) mod frontier;
pub(crate) mod gaps;
pub(crate) mod gates;
pub(crate) mod gather;
#[cfg(feature = "bulk")]
pub(crate) mod lane_rng;
pub(crate) mod lanes;
pub(crate) mod network;
pub(crate) mod nudge;
#[cfg(feature = "bulk")]
pub(crate) mod numbers;
pub(crate) mod pattern;
pub(crate) mod random;
mod register;
pub(crate) mod runs;
pub(crate) mod select;
pub(crate) mod shift;
pub(crate) mod stencil;
#[cfg(feature = "bulk")]
pub(crate) mod sweep;
#[cfg(feature = "bulk")]
pub(crate) mod transpose;
pub(crate) mod words;
