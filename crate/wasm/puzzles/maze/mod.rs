//! The three kinds of maze.

mod floors;
mod robots;
mod solo;
