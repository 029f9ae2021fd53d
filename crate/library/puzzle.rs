//! The table of puzzles that the library offers. All that is public here is exported.

use crate::error::Error;
use crate::read::{Readable, Reading};
use crate::rules::memory::Memory;
use crate::search::survey::Surveyed;

pub use crate::puzzles::lock::{Lock, LockArrays, LockState};
pub use crate::puzzles::maze::{ExitMaze, Maze, MazeArrays, MazeState, Robots, RobotsArrays, RobotsState};
pub use crate::puzzles::vault::{Vault, VaultArrays, VaultState};

/// A [`Maze`], [`ExitMaze`], [`Robots`], [`Vault`] or [`Lock`]. The trait is sealed.
pub trait Puzzle:
    Readable + Surveyed<FullState = <Self as Puzzle>::State, Memory: Memory<Self, Columns = <Self as Puzzle>::Arrays>>
{
    /// A state as its user sees it.
    type State;
    /// A layer as one array for each field of its states.
    type Arrays;
}

impl Puzzle for Maze {
    type State = MazeState;
    type Arrays = MazeArrays;
}

impl Puzzle for ExitMaze {
    type State = MazeState;
    type Arrays = MazeArrays;
}

impl Puzzle for Robots {
    type State = RobotsState;
    type Arrays = RobotsArrays;
}

impl Puzzle for Vault {
    type State = VaultState;
    type Arrays = VaultArrays;
}

impl Puzzle for Lock {
    type State = LockState;
    type Arrays = LockArrays;
}

/// Reads a puzzle from up to 8 MiB of text, in time linear in its length.
///
/// ```
/// use bfs_frontier::{Lock, Search, read};
///
/// let reading = read::<Lock>("Input: deadends = [\"8888\"], target = \"0009\"\nOutput: 1")?;
/// assert!(reading.notes.is_empty());
/// assert_eq!(Search::new(reading.puzzle).finish().steps, Some(1));
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
pub fn read<P: Puzzle>(text: &str) -> Result<Reading<P>, Error> {
    P::from_text(text)
}
