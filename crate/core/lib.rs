//! The search loop and the built-in puzzles: the part of `bfs-frontier` that is compiled for speed. Only what that
//! crate exports again is public API.
//!
//! A generic function is compiled in the crate that uses it, so no hot loop here may be generic.

#![deny(unsafe_code)]

// Each module imports only from those above it.
pub mod error;

pub mod look_alike;

pub mod random;

pub mod memory;

pub mod chunked;

pub mod log;

pub mod search;

pub mod rules;

pub mod puzzles;
