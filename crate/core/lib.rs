//! The search loop and the built-in puzzles: the part of `bfs-frontier` that is compiled for speed. Only what that
//! crate exports again is public API.
//!
//! A generic function is compiled in the crate that uses it, so no hot loop here may be generic.

#![deny(unsafe_code)]

pub mod chunked;
pub mod error;
pub mod log;
pub mod look_alike;
pub mod memory;
pub mod puzzles;
pub mod random;
pub mod rules;
pub mod scan;
pub mod search;
pub mod sort;
