//! The keys-and-doors maze (LeetCode 864; Advent of Code 2019, day 18, part 1).
//!
//! A state is a cell and the keys held. A *floor* is the maze for one set of keys. Only open squares, the *cells*,
//! are numbered, floors are numbered as the search reaches them, and a state is `floor << shift | cell`. In
//!
//! ```text
//! @.a..
//! ###.#
//! b.A.B
//! ```
//!
//! `shift` is 5, the gap in the wall is cell 5, and standing there with key `a` is `1 << 5 | 5` = 37.
//!
//! Searching from key to key would find the answer far sooner, but it would have no frontier to show.

mod board;
mod census;
mod depths;
mod floors;
mod generate;
mod keys;
mod memory;
mod register;
mod rules;
mod squares;
pub mod survey;

pub use board::{MAX_SIDE, Maze};
pub use keys::Keys;
pub use memory::MazeArrays;
pub use rules::MazeState;
pub use squares::{is_square, stray_in_maze};
