//! The maze with an exit (Baekjoon 1194; HDU 1429 and 1885). Without keys it is the plain grid of any tutorial.

use super::maze::Maze;
use crate::puzzles::maze::board::{Aim, Board};
use crate::puzzles::maze::generate::{MazeSpec, generate};
use crate::puzzles::maze::squares::{EXIT, MAX_ROBOTS};
use crate::puzzles::names;
use crate::{Cause, Error};

/// A [`Maze`] with any number of exits, `^`. The goal is to stand on one, and keys only open doors.
///
/// ```
/// use bfs_frontier::{ExitMaze, Search};
///
/// assert_eq!(Search::new(ExitMaze::new(&["f@.F..^"])?).finish().steps, Some(7));
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ExitMaze(Maze);

impl ExitMaze {
    /// A maze from its exact rows, up to 1,000 × 1,000. Squares past the end of a short row are wall.
    pub fn new(rows: &[&str]) -> Result<Self, Error> {
        let board = Board::new(rows, Aim::Exit)?;
        let Some(&second) = board.starts.get(1) else { return Ok(Self(Maze::on(board))) };
        let error = Error::from(Cause::SeveralStarts).at(board.place_of(second));
        let is_for_robots = board.starts.len() <= MAX_ROBOTS && !board.grid.contains(&EXIT);
        Err(if is_for_robots { error.belonging_to(names::ROBOTS) } else { error })
    }

    /// A maze with a route to its one exit. The limits are those of [`Maze::generate`].
    pub fn generate(rows: usize, cols: usize, keys: usize, seed: u32) -> Result<Self, Error> {
        Ok(Self(Maze::on(generate(MazeSpec { rows, cols, keys, starts: 1, aim: Aim::Exit, seed })?)))
    }

    /// The rows, all of one length.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.0.rows()
    }

    #[doc(hidden)]
    pub fn rules(&self) -> &Maze {
        &self.0
    }
}
