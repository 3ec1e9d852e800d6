//! Random boards in bulk: fills, adjacency rules and surveys.
//!
//! Board `i` of a seed depends on nothing else: not on the CPU, the thread count, or the range that it is drawn in.
//! So a job can be split by ranges over any number of machines.
//!
//! ```
//! use bitlattice::prelude::*;
//!
//! let reds = Sampler::new(Catan, Fill::bag([('R', 4)])?)?.seed(7);
//! let survey = reds.survey(&"apart=RR".parse()?, 0..1_000_000)?;
//! assert!((survey.mean() - 7.0 / 51.0).abs() < 5.0 * survey.standard_error());
//! # Ok::<(), bitlattice::bulk::BulkError>(())
//! ```

mod apart;
mod batch;
mod block;
mod checker;
mod classes;
mod deal;
mod deck;
mod diagram;
mod dice;
mod error;
mod fill;
mod heaps;
mod lines;
mod lottery;
mod measure;
mod patience;
mod planes;
mod route;
mod sampler;
mod sliced;
mod stack;
mod survey;
mod surveyor;
#[cfg(test)]
mod tests;
mod trial;
mod writer;

pub use apart::Apart;
pub use batch::Batch;
pub use checker::{BadLine, Checked, Checker, Clash};
pub use dice::Dice;
pub use error::BulkError;
pub use fill::Fill;
pub use heaps::Heaps;
pub use lottery::Lottery;
pub use measure::Measure;
pub use sampler::Sampler;
pub use survey::Survey;
pub use writer::Writer;
