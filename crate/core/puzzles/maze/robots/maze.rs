//! The robots' maze, and Advent of Code's way from one start to four.

use crate::puzzles::maze::board::{Aim, Board};
use crate::puzzles::maze::generate::{MazeSpec, generate};
use crate::puzzles::maze::solo::Maze;
use crate::puzzles::maze::squares::{MAX_ROBOTS, is_walled};
use crate::{Assumption, Cause, Error, Note};
use std::sync::Arc;

/// The middle of the maze in parts 1 and 2.
const ONE_START: [&[u8]; 3] = [b"...", b".@.", b"..."];
const FOUR_STARTS: [&[u8]; 3] = [b"@#@", b"###", b"@#@"];

/// A [`Maze`] with 1 to 8 starts, and a robot on each. They share their keys and never block each other. A step is one
/// robot's move, and the goal is to hold every key.
///
/// The search lets one robot walk at a time, so the sizes and the order of its layers are not promised.
///
/// ```
/// use bfs_frontier::{Robots, Search};
///
/// let one_waits_for_the_other = Robots::new(&["@.A.b", "#####", "@...a"])?;
/// let moves = Search::new(one_waits_for_the_other).finish().moves.unwrap();
/// assert_eq!((moves.len(), moves[0].to_string()), (8, "2R".into()));
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Robots {
    pub(super) board: Arc<Board>,
    /// The square of the one start that became four.
    split_at: Option<usize>,
}

impl Robots {
    /// A maze from its exact rows, up to 1,000 × 1,000. A single start in an open 3 × 3 becomes four robots in its
    /// corners with walls between them, as in Advent of Code.
    pub fn new(rows: &[&str]) -> Result<Self, Error> {
        let board = Board::new(rows, Aim::AllKeys)?;
        if let Some(&ninth) = board.starts.get(MAX_ROBOTS) {
            return Err(Error::from(Cause::TooManyRobots).at(board.place_of(ninth)));
        }
        Ok(Self::split(&board).unwrap_or(Self { board: Arc::new(board), split_at: None }))
    }

    /// A maze that has a route, with a room for each of 1 to 8 robots. The other limits are those of [`Maze::generate`].
    pub fn generate(rows: usize, cols: usize, keys: usize, robots: usize, seed: u32) -> Result<Self, Error> {
        let board = generate(MazeSpec { rows, cols, keys, starts: robots, aim: Aim::AllKeys, seed })?;
        Ok(Self { board: Arc::new(board), split_at: None })
    }

    /// The rows, all of one length, with a start for each robot.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.board.rows()
    }

    /// What was assumed to make it.
    #[doc(hidden)]
    pub fn note(&self) -> Option<Note> {
        self.split_at.map(|_| Note::plain(Assumption::FourRobots))
    }

    /// The second part of a maze that has the form of Advent of Code's: walled all round, and open about its start.
    #[doc(hidden)]
    pub fn part_two_of(maze: &Maze) -> Option<Self> {
        let board = maze.board();
        (board.aim == Aim::AllKeys && is_walled(&board.grid, board.shape.cols)).then(|| Self::split(board))?
    }

    /// The maze that this is the second part of.
    #[doc(hidden)]
    pub fn part_one(&self) -> Option<Maze> {
        let middle = self.split_at.filter(|_| is_walled(&self.board.grid, self.board.shape.cols))?;
        Some(Maze::on(with_middle(&self.board, middle, ONE_START)))
    }

    fn split(board: &Board) -> Option<Self> {
        let &[middle] = &board.starts[..] else { return None };
        let (row, col) = board.shape.row_and_col(middle);
        let corner = board.shape.square((row.checked_sub(1)?, col.checked_sub(1)?))?;
        board.shape.square((row + 1, col + 1))?;
        let is_open = (0..3).all(|down| board.grid[corner + down * board.shape.cols..].starts_with(ONE_START[down]));
        is_open.then(|| Self { board: Arc::new(with_middle(board, middle, FOUR_STARTS)), split_at: Some(middle) })
    }
}

/// The board with other squares in the 3 × 3 about one.
fn with_middle(board: &Board, middle: usize, squares: [&[u8]; 3]) -> Board {
    let cols = board.shape.cols;
    let mut grid = board.grid.clone();
    for (down, row) in squares.into_iter().enumerate() {
        grid[middle - cols - 1 + down * cols..][..3].copy_from_slice(row);
    }
    Board::from_grid(grid, board.shape, board.aim)
}
