//! Moves, and what stops them.

use Move::{RobotDown, RobotLeft, RobotRight, RobotUp, TurnDown, TurnUp};
use serde::{Serialize, Serializer};
use std::fmt;

/// One step of a route. It prints as `U`, `D`, `L`, `R`, `2+`, `4-` or `3U`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
    /// This wheel, counted from 1 at the left, to its next digit.
    TurnUp(u8),
    /// This wheel, counted from 1 at the left, to its previous digit.
    TurnDown(u8),
    /// This robot, counted from 1 in reading order, to the row above.
    RobotUp(u8),
    /// This robot to the row below.
    RobotDown(u8),
    /// This robot to the column before.
    RobotLeft(u8),
    /// This robot to the column after.
    RobotRight(u8),
}

/// The moves on a grid, in the order in which they are tried.
pub const DIRECTIONS: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];
/// The moves on up to six wheels, in the order in which they are tried.
#[rustfmt::skip]
pub const TURNS: [Move; 12] = [
    TurnUp(1), TurnDown(1), TurnUp(2), TurnDown(2), TurnUp(3), TurnDown(3),
    TurnUp(4), TurnDown(4), TurnUp(5), TurnDown(5), TurnUp(6), TurnDown(6),
];

/// The moves of a robot, counted from 1, in the order of [`DIRECTIONS`].
pub const fn moves_of_robot(robot: u8) -> [Move; 4] {
    [RobotUp(robot), RobotDown(robot), RobotLeft(robot), RobotRight(robot)]
}

impl Move {
    /// A robot's move as the robot, counted from 1, and its direction.
    pub(crate) fn of_robot(self) -> Option<(u8, Move)> {
        match self {
            RobotUp(robot) => Some((robot, Self::Up)),
            RobotDown(robot) => Some((robot, Self::Down)),
            RobotLeft(robot) => Some((robot, Self::Left)),
            RobotRight(robot) => Some((robot, Self::Right)),
            _ => None,
        }
    }

    /// The move without its robot.
    pub(crate) fn direction(self) -> Self {
        self.of_robot().map_or(self, |(_, direction)| direction)
    }

    /// A direction as the move of a robot, counted from 1.
    pub(crate) fn by_robot(self, robot: u8) -> Self {
        DIRECTIONS.iter().position(|&direction| direction == self).map_or(self, |at| moves_of_robot(robot)[at])
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Up => out.pad("U"),
            Self::Down => out.pad("D"),
            Self::Left => out.pad("L"),
            Self::Right => out.pad("R"),
            Self::TurnUp(wheel) => out.pad(&format!("{wheel}+")),
            Self::TurnDown(wheel) => out.pad(&format!("{wheel}-")),
            Self::RobotUp(robot) => out.pad(&format!("{robot}U")),
            Self::RobotDown(robot) => out.pad(&format!("{robot}D")),
            Self::RobotLeft(robot) => out.pad(&format!("{robot}L")),
            Self::RobotRight(robot) => out.pad(&format!("{robot}R")),
        }
    }
}

impl Serialize for Move {
    /// As a variant with a fixed name where there is one, so that a long route shares a few strings in JavaScript.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        const NAMES: [&str; 16] =
            ["U", "D", "L", "R", "1+", "1-", "2+", "2-", "3+", "3-", "4+", "4-", "5+", "5-", "6+", "6-"];
        match DIRECTIONS.iter().chain(&TURNS).position(|known| known == self) {
            Some(index) => serializer.serialize_unit_variant("Move", index as u32, NAMES[index]),
            None => serializer.collect_str(self),
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    Wall,
    Door,
    #[serde(rename = "dead")]
    DeadEnd,
}

/// A rectangle of squares, numbered row by row.
#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    pub rows: usize,
    pub cols: usize,
}

impl Rectangle {
    /// The square at a row and a column, if that is inside.
    pub fn square(self, row: usize, col: usize) -> Option<usize> {
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    /// The move from a square to one beside it.
    pub fn direction(self, from: usize, to: usize) -> Move {
        let is_vertical = from.abs_diff(to) == self.cols;
        match (is_vertical, to > from) {
            (true, false) => Move::Up,
            (true, true) => Move::Down,
            (false, false) => Move::Left,
            (false, true) => Move::Right,
        }
    }

    /// The square that a move leads to, unless it leaves the rectangle.
    pub fn beside(self, square: usize, direction: Move) -> Option<usize> {
        let (row, col) = (square / self.cols, square % self.cols);
        match direction {
            Move::Up => self.square(row.checked_sub(1)?, col),
            Move::Down => self.square(row + 1, col),
            Move::Left => self.square(row, col.checked_sub(1)?),
            Move::Right => self.square(row, col + 1),
            _ => None,
        }
    }
}
