//! The built-in puzzles. Each has its plain `rules`, an `expander` with its fast moves, and a depth `index`.

pub mod grid;
pub mod lock;
pub mod maze;
pub mod names;
pub mod raster;
pub mod vault;
