//! The two mazes with one walker. They differ only in the aim of their board, so a `Maze` has the rules of both.

mod exit;
mod expander;
mod maze;
mod rules;

pub use exit::ExitMaze;
pub use expander::{MazeArrays, MazeParts};
pub use maze::Maze;
pub use rules::MazeState;
