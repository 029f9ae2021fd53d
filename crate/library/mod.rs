//! The Rust library's face: the trait and the search that programs use.

pub mod puzzle;
pub mod search;
