//! The keys-and-doors maze, in three kinds: collect every key (LeetCode 864; Advent of Code 2019, day 18, part 1),
//! reach an exit, and collect every key with several robots (part 2).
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
//! `key_search` goes from key to key. It finds the answer far sooner, but has no frontier to show.

mod board;
mod flood;
mod floors;
mod generate;
pub mod index;
mod key_search;
mod keys;
mod robots;
mod solo;
pub mod squares;
mod visited;

pub use board::{Aim, Board, MAX_SIDE};
pub use generate::{MazeSpec, generate};
pub use keys::Keys;
pub use robots::{RobotStatus, Robots, RobotsArrays, RobotsParts, RobotsSpot, RobotsState};
pub use solo::{ExitMaze, Maze, MazeArrays, MazeParts, MazeState};
pub use squares::{MAX_ROBOTS, is_square, stray_in_maze};
