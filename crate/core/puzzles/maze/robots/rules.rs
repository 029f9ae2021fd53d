//! How the robots move, rightly and wrongly.

use super::maze::Robots;
use super::state::{RobotCell, RobotsState};
use crate::puzzles::grid::{DIRECTIONS, moved};
use crate::puzzles::maze::board::MazeFlaw;
use crate::puzzles::maze::keys::Keys;
use crate::{Mistake, Move, MoveNumber, PlainRules, Violation};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::ops::Range;

/// Moves are numbered robot by robot.
pub const MOVES_A_ROBOT: usize = DIRECTIONS.len();

/// A state, and the robot on whose cell a map shows it.
#[derive(Clone, Copy)]
pub struct RobotsSpot {
    pub state: RobotsState,
    /// The one that has moved last, from 0. Where that is not known, it is the first.
    pub mover: u8,
}

impl RobotsSpot {
    pub fn row_and_col(&self) -> (usize, usize) {
        self.state.cells[usize::from(self.mover)].place()
    }

    /// Where a move takes its robot.
    fn target(&self, by: MoveNumber) -> (usize, usize) {
        moved(self.state.cells[by / MOVES_A_ROBOT].place(), by % MOVES_A_ROBOT)
    }

    /// After a move that ends with these keys. A robot walks on until it picks up a key.
    fn after(&self, by: MoveNumber, keys: Keys) -> Self {
        let mover = (by / MOVES_A_ROBOT) as u8;
        let mut state = RobotsState { walker: (keys == self.state.keys).then_some(mover), keys, ..self.state };
        state.cells[usize::from(mover)] = RobotCell::at(self.target(by));
        Self { state, mover }
    }
}

impl Serialize for RobotsSpot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (row, col) = self.row_and_col();
        let mut fields = serializer.serialize_struct("RobotsSpot", 6)?;
        self.state.write_fields(&mut fields)?;
        fields.serialize_field("mover", &(self.mover + 1))?;
        fields.serialize_field("row", &row)?;
        fields.serialize_field("col", &col)?;
        fields.end()
    }
}

impl PlainRules for Robots {
    const IS_REDUCED: bool = true;
    const MISTAKES: &[Mistake] = &[Mistake::VisitedIgnoresKeys, Mistake::NearestKeyFirst];

    type FullState = RobotsState;
    type Spot = RobotsSpot;
    type PartialMark = RobotsState;
    type Flaw = MazeFlaw;

    fn start_state(&self) -> RobotsState {
        let starts = &self.board.starts;
        let cell_on = |&square: &usize| RobotCell::at(self.board.shape.row_and_col(square));
        let cells = std::array::from_fn(|robot| starts.get(robot).map(cell_on).unwrap_or_default());
        RobotsState { cells, count: starts.len() as u8, walker: None, keys: Keys::default() }
    }

    fn move_count(&self) -> usize {
        self.board.starts.len() * MOVES_A_ROBOT
    }

    fn move_at(&self, by: MoveNumber) -> Move {
        let in_direction = [Move::RobotUp, Move::RobotDown, Move::RobotLeft, Move::RobotRight][by % MOVES_A_ROBOT];
        in_direction((by / MOVES_A_ROBOT + 1) as u8)
    }

    fn tried_moves(&self, from: &RobotsSpot) -> Range<MoveNumber> {
        match from.state.walker.map(usize::from) {
            Some(walker) => walker * MOVES_A_ROBOT..(walker + 1) * MOVES_A_ROBOT,
            None => 0..self.move_count(),
        }
    }

    fn step(&self, from: &RobotsSpot, by: MoveNumber) -> Result<RobotsSpot, Violation> {
        Ok(from.after(by, self.board.enter(from.target(by), from.state.keys)?))
    }

    fn ahead(&self, from: &RobotsSpot, by: MoveNumber) -> Option<RobotsSpot> {
        self.board.shape.square(from.target(by)).map(|_| from.after(by, from.state.keys))
    }

    fn is_goal(&self, spot: &RobotsSpot) -> bool {
        spot.state.keys == self.board.all_keys
    }

    fn begins_leg(&self, from: &RobotsSpot, to: &RobotsSpot) -> bool {
        from.state.keys != to.state.keys
    }

    fn flaw(&self, state: &RobotsState) -> Option<MazeFlaw> {
        self.board.flaw(state.robots().map(|place| self.board.square_at(place)), state.keys)
    }

    fn spot_of(&self, state: &RobotsState) -> RobotsSpot {
        RobotsSpot { state: *state, mover: state.walker.unwrap_or(0) }
    }

    fn state_after(&self, _: RobotsState, to: &RobotsSpot) -> RobotsState {
        to.state
    }

    /// As `2,2;2,5*;ab`: each robot's cell, the walker's with a star, and then any keys.
    fn name(&self, state: &RobotsState) -> String {
        let star = |robot: u8| if state.walker == Some(robot) { "*" } else { "" };
        let cells =
            (0..).zip(state.cells()).map(|(robot, RobotCell { row, col })| format!("{row},{col}{}", star(robot)));
        let keys = (!state.keys.is_empty()).then(|| state.keys());
        cells.chain(keys).collect::<Vec<_>>().join(";")
    }

    fn parse_name(&self, name: &str) -> Option<RobotsState> {
        let name: String = name.split_whitespace().collect();
        let count = self.board.starts.len();
        let mut fields = name.splitn(count + 1, ';');
        let mut walker = None;
        let mut robots = Vec::new();
        for number in 1..=count {
            let field = fields.next()?;
            let starred = field.strip_suffix('*').filter(|_| walker.is_none());
            walker = starred.map(|_| number).or(walker);
            let (row, col) = starred.unwrap_or(field).split_once(',')?;
            robots.push(self.board.parse_cell(row, col)?);
        }
        RobotsState::new(&robots, walker, fields.next().unwrap_or_default())
    }

    fn partial_mark(&self, mistake: Mistake, spot: &RobotsSpot) -> Option<RobotsState> {
        (mistake == Mistake::VisitedIgnoresKeys).then_some(RobotsState { keys: Keys::default(), ..spot.state })
    }
}
