//! Follows someone else's search, from the states that it printed or was `watched` to take.
//!
//! Lines are read by the spelling that has the best `fit`. The states `shown` grow a `tree`, which is held against the
//! right search for a `diagnosis` and its `marks`. A `replay` of the tree is what is drawn.

pub mod diagnosis;
mod fault;
mod fit;
mod marks;
mod order;
pub mod puzzle;
mod reference;
mod replay;
mod report;
pub mod shown;
mod tree;
pub mod watched;

#[cfg(test)]
mod tests;

pub use report::{TraceReport, follow};
