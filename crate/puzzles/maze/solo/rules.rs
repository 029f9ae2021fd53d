//! How one walker moves through a maze, rightly and wrongly.

use crate::error::Error;
use crate::puzzles::maze::board::{Aim, Board, OnBoard};
use crate::puzzles::maze::keys::Keys;
use crate::puzzles::maze::squares::EXIT;
use crate::rules::Rules;
use crate::rules::flaw::Flaw;
use crate::rules::mistake::{Fallible, Mistake};
use crate::rules::moves::{DIRECTIONS, Move, Obstacle};
use serde::Serialize;

/// A maze with one walker. Its rules, its memory and its survey all follow from this.
pub trait Solo: OnBoard + Sized {
    const NAME: &str;
    const AIM: Aim;

    fn from_rows(rows: &[&str]) -> Result<Self, Error>;
}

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
}

impl Board {
    pub(super) fn state_on(&self, square: usize, keys: Keys) -> MazeState {
        let (row, col) = self.row_and_col(square);
        MazeState { row, col, keys }
    }

    pub(super) fn square_under(&self, state: &MazeState) -> usize {
        state.row * self.shape.cols + state.col
    }
}

impl<M: Solo> Rules for M {
    const PUZZLE_NAME: &str = M::NAME;

    type FullState = MazeState;
    type Node = MazeState;

    fn origin(&self) -> MazeState {
        let board = self.board();
        board.state_on(board.starts[0], Keys::default())
    }

    fn all_moves(&self) -> &[Move] {
        &DIRECTIONS
    }

    fn step(&self, from: &MazeState, by: Move) -> Result<MazeState, Obstacle> {
        let board = self.board();
        let (square, keys) = board.step(board.square_under(from), by, from.keys)?;
        Ok(board.state_on(square, keys))
    }

    fn ahead(&self, from: &MazeState, by: Move) -> Option<MazeState> {
        let board = self.board();
        Some(board.state_on(board.shape.beside(board.square_under(from), by)?, from.keys))
    }

    fn is_goal(&self, state: &MazeState) -> bool {
        let board = self.board();
        match M::AIM {
            Aim::AllKeys => state.keys == board.all_keys,
            Aim::Exit => board.grid[board.square_under(state)] == EXIT,
        }
    }

    fn begins_leg(&self, from: &MazeState, to: &MazeState) -> bool {
        from.keys != to.keys
    }

    fn flaw(&self, state: &MazeState) -> Option<Flaw> {
        let board = self.board();
        board.flaw([board.square_under(state)].into_iter(), state.keys)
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
        let (row, col) = self.board().parse_cell(fields.next()?, fields.next()?)?;
        MazeState::new(row, col, fields.next().unwrap_or_default())
    }
}

impl<M: Solo> Fallible for M {
    const MISTAKES: &[Mistake] = &[Mistake::VisitedIgnoresKeys, Mistake::NearestKeyFirst];

    /// The square.
    type CoarseMark = u32;

    fn coarse_mark(&self, mistake: Mistake, state: &MazeState) -> Option<u32> {
        (mistake == Mistake::VisitedIgnoresKeys).then(|| self.board().square_under(state) as u32)
    }

    fn drops_queue(&self, mistake: Mistake, from: &MazeState, by: Move) -> bool {
        mistake == Mistake::NearestKeyFirst && self.step(from, by).is_ok_and(|to| self.begins_leg(from, &to))
    }
}
