//! How one walker moves through a maze, rightly and wrongly.

use super::maze::Maze;
use crate::puzzles::grid::{DIRECTIONS, moved};
use crate::puzzles::maze::board::{Aim, MazeFlaw};
use crate::puzzles::maze::keys::Keys;
use crate::puzzles::maze::squares::EXIT;
use crate::{Mistake, Move, MoveNumber, PlainRules, Violation};
use serde::Serialize;

/// A cell and the keys held there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct MazeState {
    row: usize,
    col: usize,
    #[doc(hidden)]
    pub keys: Keys,
}

impl MazeState {
    /// A state to give to `Search::find_state`, with its keys in any order. Nothing if a key is not `a`–`z`.
    pub fn new(row: usize, col: usize, keys: &str) -> Option<Self> {
        Some(Self { row, col, keys: Keys::parse(keys)? })
    }

    /// The row, from 0.
    pub fn row(&self) -> usize {
        self.row
    }

    /// The column, from 0.
    pub fn col(&self) -> usize {
        self.col
    }

    /// The keys held, in alphabetical order.
    pub fn keys(&self) -> String {
        self.keys.letters()
    }

    #[doc(hidden)]
    pub fn at((row, col): (usize, usize), keys: Keys) -> Self {
        Self { row, col, keys }
    }

    /// With the same keys, wherever that is.
    #[doc(hidden)]
    pub fn moved(&self, direction: MoveNumber) -> Self {
        Self::at(moved(self.place(), direction), self.keys)
    }

    pub(super) fn place(&self) -> (usize, usize) {
        (self.row, self.col)
    }
}

/// A state may stand outside the maze, since someone else's program may have one there.
impl PlainRules for Maze {
    const MISTAKES: &[Mistake] = &[Mistake::VisitedIgnoresKeys, Mistake::NearestKeyFirst];

    type FullState = MazeState;
    type Spot = MazeState;
    type PartialMark = usize;
    type Flaw = MazeFlaw;

    fn start_state(&self) -> MazeState {
        MazeState::at(self.board.shape.row_and_col(self.board.starts[0]), Keys::default())
    }

    fn move_count(&self) -> usize {
        DIRECTIONS.len()
    }

    fn move_at(&self, direction: MoveNumber) -> Move {
        DIRECTIONS[direction]
    }

    #[inline]
    fn step(&self, from: &MazeState, direction: MoveNumber) -> Result<MazeState, Violation> {
        let place = moved(from.place(), direction);
        Ok(MazeState::at(place, self.board.enter(place, from.keys)?))
    }

    fn ahead(&self, from: &MazeState, direction: MoveNumber) -> Option<MazeState> {
        Some(from.moved(direction)).filter(|to| self.board.shape.square(to.place()).is_some())
    }

    fn is_goal(&self, state: &MazeState) -> bool {
        self.board.shape.square(state.place()).is_some_and(|square| match self.board.aim {
            Aim::AllKeys => state.keys == self.board.all_keys,
            Aim::Exit => self.board.grid[square] == EXIT,
        })
    }

    fn flaw(&self, state: &MazeState) -> Option<MazeFlaw> {
        self.board.flaw(self.board.shape.square(state.place()).into_iter(), state.keys)
    }

    fn spot_of(&self, state: &MazeState) -> MazeState {
        *state
    }

    fn state_after(&self, _: MazeState, to: &MazeState) -> MazeState {
        *to
    }

    fn name(&self, &MazeState { row, col, keys }: &MazeState) -> String {
        let (row, col) = (row.cast_signed(), col.cast_signed());
        if keys.is_empty() { format!("{row},{col}") } else { format!("{row},{col},{}", keys.letters()) }
    }

    fn parse_name(&self, name: &str) -> Option<MazeState> {
        let name: String = name.split_whitespace().collect();
        let mut fields = name.splitn(3, ',');
        let (row, col) = self.board.parse_cell(fields.next()?, fields.next()?)?;
        MazeState::new(row, col, fields.next().unwrap_or_default())
    }

    fn begins_leg(&self, from: &MazeState, to: &MazeState) -> bool {
        from.keys != to.keys
    }

    fn partial_mark(&self, mistake: Mistake, state: &MazeState) -> Option<usize> {
        (mistake == Mistake::VisitedIgnoresKeys).then(|| self.board.square_at(state.place()))
    }
}
