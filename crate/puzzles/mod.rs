//! The puzzles. Each has its rules, the memory of a search, its mistakes, and a survey of what a search found.

pub mod lock;
pub mod maze;
pub mod vault;
