//! The table of built-in puzzles. All that is public here is exported.

use super::searchable::Searchable;
use crate::read::{Readable, Reading};
use bfs_core::puzzles::names;
use bfs_core::{Error, FastRules, Move, Options, PuzzleSpace, Shareable};
use std::convert::identity;

pub use bfs_core::puzzles::lock::{Lock, LockArrays, LockState};
pub use bfs_core::puzzles::maze::{ExitMaze, Maze, MazeArrays, MazeState, Robots, RobotsArrays, RobotsState};
pub use bfs_core::puzzles::vault::{Vault, VaultArrays, VaultState};

/// A [`Maze`], [`ExitMaze`], [`Robots`], [`Vault`] or [`Lock`]. The trait is sealed.
pub trait Puzzle:
    Readable
    + Shareable
    + Searchable<
        StateValue = <Self as Puzzle>::State,
        MoveValue = Move,
        SearchedSpace = PuzzleSpace<<Self as Puzzle>::BuiltInRules>,
        KeptPuzzle = Self,
    >
{
    /// A state as its user sees it.
    type State: Shareable;
    /// A layer as one array for each field of its states.
    type Arrays;

    #[doc(hidden)]
    type BuiltInRules: FastRules<FullState = Self::State, Columns = Self::Arrays>;
    #[doc(hidden)]
    const PUZZLE_NAME: &str;
    #[doc(hidden)]
    fn fast_rules(&self) -> &Self::BuiltInRules;
}

macro_rules! puzzle {
    ($puzzle:ty, $name:expr, $state:ty, $arrays:ty, $rules:ty, $to_rules:expr) => {
        impl Puzzle for $puzzle {
            type State = $state;
            type Arrays = $arrays;
            type BuiltInRules = $rules;
            const PUZZLE_NAME: &str = $name;

            fn fast_rules(&self) -> &$rules {
                $to_rules(self)
            }
        }

        impl Searchable for $puzzle {
            type StateValue = $state;
            type MoveValue = Move;
            type SearchedSpace = PuzzleSpace<$rules>;
            type KeptPuzzle = Self;

            fn into_space(self, _: Options) -> (Self::SearchedSpace, Self) {
                (PuzzleSpace::new(self.fast_rules()), self)
            }

            fn puzzle_of<'a>(_: &'a Self::SearchedSpace, puzzle: &'a Self) -> &'a Self {
                puzzle
            }
        }
    };
}

puzzle!(Maze, names::MAZE, MazeState, MazeArrays, Maze, identity);
puzzle!(ExitMaze, names::EXIT, MazeState, MazeArrays, Maze, ExitMaze::rules);
puzzle!(Robots, names::ROBOTS, RobotsState, RobotsArrays, Robots, identity);
puzzle!(Vault, names::VAULT, VaultState, VaultArrays, Vault, identity);
puzzle!(Lock, names::LOCK, LockState, LockArrays, Lock, identity);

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
