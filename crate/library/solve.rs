//! The answer without the layers.

use super::puzzle::Puzzle;
use crate::study::solve::solve_at_once;
use bfs_core::{Move, Options, PlainRules, Status};

/// The answer that [`solve`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How it ended. It is never [`Status::Running`].
    pub status: Status,
    /// The length of a shortest route, if one was found.
    pub steps: Option<usize>,
    /// That route.
    pub moves: Option<Vec<Move>>,
}

/// Finds a shortest route, which is not always the one that a [`Search`](crate::Search) finds. In a maze of any kind
/// it goes from key to key, and is many times as fast. It stops at the first goal, whatever `options.until` says.
///
/// ```
/// use bfs_frontier::{Maze, Options, solve};
///
/// let solution = solve(Maze::new(&["@.a..", "###.#", "b.A.B"])?, Options::default());
/// assert_eq!(solution.steps, Some(8));
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
pub fn solve<P: Puzzle>(puzzle: P, options: Options) -> Solution {
    let rules = puzzle.fast_rules();
    let (status, moves) = solve_at_once(rules, Options::default().max_states(options.max_states));
    let moves: Option<Vec<Move>> = moves.map(|moves| moves.into_iter().map(|by| rules.move_at(by)).collect());
    Solution { status, steps: moves.as_ref().map(Vec::len), moves }
}
