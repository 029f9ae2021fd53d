//! How one moves through a maze, rightly and wrongly.

use super::board::Maze;
use super::keys::Keys;
use crate::rules::Rules;
use crate::rules::flaw::Flaw;
use crate::rules::mistake::{Fallible, Mistake};
use crate::rules::moves::{DIRECTIONS, Move, Obstacle};
use serde::Serialize;

/// A cell and the keys held there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct MazeState {
    pub(super) row: usize,
    pub(super) col: usize,
    pub(super) keys: Keys,
}

impl MazeState {
    /// A state to [`find`](crate::Search::find_state), with its keys in any order. Nothing if a key is not `a`–`z`.
    pub fn new(row: usize, col: usize, keys: &str) -> Option<Self> {
        let keys = keys.as_bytes();
        keys.iter().all(u8::is_ascii_lowercase).then(|| Self { row, col, keys: Keys::among(keys) })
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
}

impl Maze {
    pub(super) fn state_on(&self, square: usize, keys: Keys) -> MazeState {
        MazeState { row: square / self.shape.cols, col: square % self.shape.cols, keys }
    }

    fn square_under(&self, state: &MazeState) -> usize {
        state.row * self.shape.cols + state.col
    }
}

impl Rules for Maze {
    const PUZZLE_NAME: &str = "maze";

    type FullState = MazeState;
    type Node = MazeState;

    fn origin(&self) -> MazeState {
        self.state_on(self.start, Keys::default())
    }

    fn all_moves(&self) -> &[Move] {
        &DIRECTIONS
    }

    fn step(&self, from: &MazeState, by: Move) -> Result<MazeState, Obstacle> {
        let to = self.ahead(from, by).ok_or(Obstacle::Wall)?;
        match self.grid[self.square_under(&to)] {
            b'#' => Err(Obstacle::Wall),
            square => Ok(MazeState { keys: from.keys.after_entering(square).ok_or(Obstacle::Door)?, ..to }),
        }
    }

    fn ahead(&self, from: &MazeState, by: Move) -> Option<MazeState> {
        Some(self.state_on(self.shape.beside(self.square_under(from), by)?, from.keys))
    }

    fn is_goal(&self, state: &MazeState) -> bool {
        state.keys == self.all_keys
    }

    fn begins_leg(&self, from: &MazeState, to: &MazeState) -> bool {
        from.keys != to.keys
    }

    fn flaw(&self, state: &MazeState) -> Option<Flaw> {
        let foreign = state.keys.without(self.all_keys);
        if !foreign.is_empty() {
            return Some(Flaw::NoSuchKey { keys: foreign.letters() });
        }
        let square = self.grid[self.square_under(state)];
        let keys = Keys::on(square).letters();
        match state.keys.after_entering(square) {
            None => Some(Flaw::LockedDoor { keys }),
            Some(held) if held != state.keys => Some(Flaw::KeyLeftLying { keys }),
            Some(_) => None,
        }
    }

    fn node_of(&self, state: &MazeState) -> MazeState {
        *state
    }

    fn state_after(&self, _: MazeState, _: Move, to: &MazeState) -> MazeState {
        *to
    }

    fn state_name(&self, &MazeState { row, col, keys }: &MazeState) -> String {
        if keys.is_empty() { format!("{row},{col}") } else { format!("{row},{col},{}", keys.letters()) }
    }

    fn parse_name(&self, name: &str) -> Option<MazeState> {
        let name: String = name.split_whitespace().collect();
        let mut fields = name.splitn(3, ',');
        let mut number = || fields.next().filter(|digits| !digits.starts_with('+'))?.parse().ok();
        let (row, col) = (number()?, number()?);
        self.number_at(row, col)?;
        MazeState::new(row, col, fields.next().unwrap_or_default())
    }
}

impl Fallible for Maze {
    const MISTAKES: &[Mistake] = &[Mistake::VisitedIgnoresKeys, Mistake::NearestKeyFirst];

    fn coarse_mark(&self, mistake: Mistake, state: &MazeState) -> Option<usize> {
        (mistake == Mistake::VisitedIgnoresKeys).then(|| self.square_under(state))
    }

    fn drops_queue(&self, mistake: Mistake, from: &MazeState, by: Move) -> bool {
        mistake == Mistake::NearestKeyFirst && self.step(from, by).is_ok_and(|to| self.begins_leg(from, &to))
    }
}
