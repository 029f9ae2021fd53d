//! Moves as users see them, and the rules that a move can break.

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
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Why a move cannot be made, or nobody can be at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[doc(hidden)]
pub enum Violation {
    Wall,
    /// Off the grid, or past the end of a wheel.
    Outside,
    /// A maze's door, without its key.
    Locked,
    /// A vault's door.
    Shut,
    DeadEnd,
    /// A path that goes on from the vault.
    PastGoal,
    /// Something that a lock's wheels cannot show.
    NoCode,
}
