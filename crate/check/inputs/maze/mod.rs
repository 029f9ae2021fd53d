//! The mazes that LeetCode 864 could set: a rectangle up to 30 × 30 with one start, and the first one to six letters
//! as keys, each once and each with one door.

mod case;
mod cases;
mod simpler;

use crate::check::judge::{JudgeInputs, Size};
use bfs_core::Random;
use bfs_core::puzzles::maze::squares::WALL;
use bfs_core::puzzles::maze::{Aim, Board, Maze};
use case::MazeCase;

impl JudgeInputs for Maze {
    type Case = MazeCase;

    fn to_case(&self) -> Option<MazeCase> {
        Some(MazeCase::of(self.board())).filter(MazeCase::is_allowed)
    }

    fn from_case(case: &MazeCase) -> Self {
        Self::on(Board::from_grid(case.grid.clone(), case.shape(), Aim::AllKeys))
    }

    fn size(case: &MazeCase) -> Size {
        [case.grid.len(), case.key_count(), case.squares_with(WALL).count(), 0]
    }

    fn cases(random: &mut Random) -> Vec<MazeCase> {
        cases::all(random)
    }

    fn simpler(case: &MazeCase) -> Vec<MazeCase> {
        simpler::all(case)
    }

    /// The start's row and column differ. Any two keys tell the usual kinds of mask apart.
    fn sample() -> Self {
        Self::from_case(&MazeCase::from_rows("a.#..#c .C..#.. #.b.@.# ..#A.B."))
    }
}
