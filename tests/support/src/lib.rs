//! x
mod measures;
pub mod oracle;
