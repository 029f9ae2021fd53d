//! The public Rust API.

pub mod check;
pub mod puzzle;
pub mod search;
pub mod searchable;
pub mod solve;
