//! The answer without the layers.

use super::puzzle::Puzzle;
use crate::search::options::Options;
use crate::study::solve::{Effort, Solution, Solver};
use std::sync::Arc;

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
    let mut solver = Solver::new(Arc::new(puzzle), Effort { max_states: options.max_states, falls_back: true });
    loop {
        if let Some(solution) = solver.work() {
            return solution;
        }
    }
}
