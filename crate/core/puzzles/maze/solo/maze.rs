//! The maze in which every key is to be collected.

use crate::puzzles::maze::board::{Aim, Board};
use crate::puzzles::maze::generate::{MazeSpec, generate};
use crate::puzzles::maze::squares::MAX_ROBOTS;
use crate::puzzles::names;
use crate::{Cause, Error};
use std::sync::Arc;

/// A grid of `#` walls, `.` open cells, one `@` start, keys `a`–`z` and their doors `A`–`Z`.
/// The goal is to hold every key.
///
/// ```
/// use bfs_frontier::{Maze, Search, Status};
///
/// let key_behind_its_door = Maze::new(&["@Aa"])?;
/// assert_eq!(Search::new(key_behind_its_door).finish().status, Status::Unreachable);
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Maze {
    pub(super) board: Arc<Board>,
}

impl Maze {
    /// A maze from its exact rows, up to 1,000 × 1,000. Squares past the end of a short row are wall.
    pub fn new(rows: &[&str]) -> Result<Self, Error> {
        let board = Board::new(rows, Aim::AllKeys)?;
        let Some(&second) = board.starts.get(1) else { return Ok(Self::on(board)) };
        let cause = if board.starts.len() == 4 { Cause::Robots } else { Cause::SeveralStarts };
        let error = Error::from(cause).at(board.place_of(second));
        Err(if board.starts.len() <= MAX_ROBOTS { error.belonging_to(names::ROBOTS) } else { error })
    }

    /// A maze that has a route. The same arguments give the same maze on every machine.
    /// Fails if a side is not 1 to 1,000, or if there are more keys than 26 or than open cells.
    ///
    /// ```
    /// use bfs_frontier::{Maze, Search, Status};
    ///
    /// assert_eq!(Search::new(Maze::generate(15, 21, 4, 7)?).finish().status, Status::Found);
    /// # Ok::<(), bfs_frontier::Error>(())
    /// ```
    pub fn generate(rows: usize, cols: usize, keys: usize, seed: u32) -> Result<Self, Error> {
        Ok(Self::on(generate(MazeSpec { rows, cols, keys, starts: 1, aim: Aim::AllKeys, seed })?))
    }

    /// The board must have one start.
    #[doc(hidden)]
    pub fn on(board: Board) -> Self {
        Self { board: Arc::new(board) }
    }

    #[doc(hidden)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rows, all of one length.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.board.rows()
    }
}
