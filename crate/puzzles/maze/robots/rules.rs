//! How the robots move, rightly and wrongly.

use super::maze::Robots;
use super::state::{Post, RobotsState};
use crate::puzzles::maze::board::OnBoard;
use crate::puzzles::maze::keys::Keys;
use crate::puzzles::maze::names;
use crate::puzzles::maze::squares::MAX_ROBOTS;
use crate::rules::Rules;
use crate::rules::flaw::Flaw;
use crate::rules::mistake::{Fallible, Mistake};
use crate::rules::moves::{Move, Obstacle, moves_of_robot};
use serde::ser::{Serialize, SerializeStruct, Serializer};

#[rustfmt::skip]
static MOVES: [[Move; 4]; MAX_ROBOTS] = [
    moves_of_robot(1), moves_of_robot(2), moves_of_robot(3), moves_of_robot(4),
    moves_of_robot(5), moves_of_robot(6), moves_of_robot(7), moves_of_robot(8),
];

/// A state, and the robot on whose cell a map shows it.
#[derive(Clone, Copy)]
pub struct RobotsSpot {
    pub state: RobotsState,
    /// The one that has moved last, from 0. Where that is not known, it is the first.
    pub mover: u8,
}

impl RobotsSpot {
    pub fn row_and_col(&self) -> (usize, usize) {
        let Post { row, col } = self.state.posts[usize::from(self.mover)];
        (row.into(), col.into())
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

impl Robots {
    pub(super) fn post_on(&self, square: usize) -> Post {
        let (row, col) = self.board().row_and_col(square);
        Post { row: row as u16, col: col as u16 }
    }

    pub(super) fn square_under(&self, post: Post) -> usize {
        usize::from(post.row) * self.board().shape.cols + usize::from(post.col)
    }

    /// The robot of a move from 0, its square, and the direction.
    fn mover(&self, from: &RobotsState, by: Move) -> Option<(u8, usize, Move)> {
        let (number, direction) = by.of_robot()?;
        let robot = number.checked_sub(1)?;
        Some((robot, self.square_under(*from.posts().get(usize::from(robot))?), direction))
    }

    /// A robot walks on until it picks up a key.
    fn moved(&self, from: &RobotsState, mover: u8, square: usize, keys: Keys) -> RobotsSpot {
        let mut state = RobotsState { walker: (keys == from.keys).then_some(mover), keys, ..*from };
        state.posts[usize::from(mover)] = self.post_on(square);
        RobotsSpot { state, mover }
    }
}

impl Rules for Robots {
    const PUZZLE_NAME: &str = names::ROBOTS;
    const IS_REDUCED: bool = true;

    type FullState = RobotsState;
    type Node = RobotsSpot;

    fn origin(&self) -> RobotsState {
        let starts = &self.board().starts;
        let posts = std::array::from_fn(|robot| starts.get(robot).map(|&at| self.post_on(at)).unwrap_or_default());
        RobotsState { posts, count: starts.len() as u8, walker: None, keys: Keys::default() }
    }

    fn all_moves(&self) -> &[Move] {
        MOVES[..self.board().starts.len()].as_flattened()
    }

    fn tried_moves(&self, from: &RobotsSpot) -> &[Move] {
        from.state.walker.map_or(self.all_moves(), |walker| &MOVES[usize::from(walker)])
    }

    fn step(&self, RobotsSpot { state, .. }: &RobotsSpot, by: Move) -> Result<RobotsSpot, Obstacle> {
        let (mover, square, direction) = self.mover(state, by).ok_or(Obstacle::Wall)?;
        let (square, keys) = self.board().step(square, direction, state.keys)?;
        Ok(self.moved(state, mover, square, keys))
    }

    fn ahead(&self, RobotsSpot { state, .. }: &RobotsSpot, by: Move) -> Option<RobotsSpot> {
        let (mover, square, direction) = self.mover(state, by)?;
        Some(self.moved(state, mover, self.board().shape.beside(square, direction)?, state.keys))
    }

    fn is_goal(&self, spot: &RobotsSpot) -> bool {
        spot.state.keys == self.board().all_keys
    }

    fn begins_leg(&self, from: &RobotsSpot, to: &RobotsSpot) -> bool {
        from.state.keys != to.state.keys
    }

    fn flaw(&self, state: &RobotsState) -> Option<Flaw> {
        self.board().flaw(state.posts().iter().map(|&post| self.square_under(post)), state.keys)
    }

    fn node_of(&self, state: &RobotsState) -> RobotsSpot {
        RobotsSpot { state: *state, mover: state.walker.unwrap_or(0) }
    }

    fn state_after(&self, _: RobotsState, _: Move, to: &RobotsSpot) -> RobotsState {
        to.state
    }

    /// As `2,2;2,5*;ab`: each robot's cell, the walker's with a star, and then any keys.
    fn state_name(&self, state: &RobotsState) -> String {
        let star = |robot: u8| if state.walker == Some(robot) { "*" } else { "" };
        let cells = (0..).zip(state.posts()).map(|(robot, Post { row, col })| format!("{row},{col}{}", star(robot)));
        let keys = (!state.keys.is_empty()).then(|| state.keys());
        cells.chain(keys).collect::<Vec<_>>().join(";")
    }

    fn parse_name(&self, name: &str) -> Option<RobotsState> {
        let name: String = name.split_whitespace().collect();
        let count = self.board().starts.len();
        let mut fields = name.splitn(count + 1, ';');
        let mut walker = None;
        let mut robots = Vec::new();
        for number in 1..=count {
            let field = fields.next()?;
            let starred = field.strip_suffix('*').filter(|_| walker.is_none());
            walker = starred.map(|_| number).or(walker);
            let (row, col) = starred.unwrap_or(field).split_once(',')?;
            robots.push(self.board().parse_cell(row, col)?);
        }
        RobotsState::new(&robots, walker, fields.next().unwrap_or_default())
    }
}

impl Fallible for Robots {
    const MISTAKES: &[Mistake] = &[Mistake::VisitedIgnoresKeys, Mistake::NearestKeyFirst];

    /// The state without its keys.
    type CoarseMark = RobotsState;

    fn coarse_mark(&self, mistake: Mistake, spot: &RobotsSpot) -> Option<RobotsState> {
        (mistake == Mistake::VisitedIgnoresKeys).then_some(RobotsState { keys: Keys::default(), ..spot.state })
    }

    fn drops_queue(&self, mistake: Mistake, from: &RobotsSpot, by: Move) -> bool {
        mistake == Mistake::NearestKeyFirst && self.step(from, by).is_ok_and(|to| self.begins_leg(from, &to))
    }
}
