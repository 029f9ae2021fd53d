//! Where the robots stand, which of them walks, and what they hold.

use crate::puzzles::maze::keys::Keys;
use crate::puzzles::maze::squares::MAX_ROBOTS;
use serde::ser::{Serialize, SerializeStruct, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
pub struct RobotCell {
    pub row: u16,
    pub col: u16,
}

impl RobotCell {
    /// For a row and a column inside a maze.
    pub fn at((row, col): (usize, usize)) -> Self {
        Self { row: row as u16, col: col as u16 }
    }

    pub fn place(self) -> (usize, usize) {
        (self.row.into(), self.col.into())
    }
}

/// The cell of each robot, the one that is walking, and the keys held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RobotsState {
    /// Those past `count` are blank.
    pub(super) cells: [RobotCell; MAX_ROBOTS],
    pub(super) count: u8,
    /// From 0.
    pub(super) walker: Option<u8>,
    pub(super) keys: Keys,
}

impl RobotsState {
    /// A state to give to `Search::find_state`, from each robot's row and column, the walker counted from 1,
    /// and the keys in any order. Nothing if no maze has such a state.
    pub fn new(robots: &[(usize, usize)], walker: Option<usize>, keys: &str) -> Option<Self> {
        let has_walker = walker.is_none_or(|walker| (1..=robots.len()).contains(&walker));
        if !(1..=MAX_ROBOTS).contains(&robots.len()) || !has_walker {
            return None;
        }
        let mut cells = [RobotCell::default(); MAX_ROBOTS];
        for (cell, &(row, col)) in cells.iter_mut().zip(robots) {
            *cell = RobotCell { row: row.try_into().ok()?, col: col.try_into().ok()? };
        }
        let walker = walker.map(|walker| walker as u8 - 1);
        Some(Self { cells, count: robots.len() as u8, walker, keys: Keys::parse(keys)? })
    }

    /// Each robot's row and column, from 0.
    pub fn robots(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + '_ {
        self.cells().iter().map(|cell| cell.place())
    }

    /// The robot that is on its way to a key, counted from 1. Nothing at the start and after a pick-up, when any
    /// robot may set out.
    pub fn walker(&self) -> Option<usize> {
        self.walker.map(|walker| usize::from(walker) + 1)
    }

    /// The keys held, in alphabetical order.
    pub fn keys(&self) -> String {
        self.keys.letters()
    }

    /// With the walker, if there is one, on this cell.
    pub(super) fn with_walker_at(mut self, cell: RobotCell) -> Self {
        if let Some(walker) = self.walker {
            self.cells[usize::from(walker)] = cell;
        }
        self
    }

    /// What the states of one robot's walk have in common. A state that has no walker is a turn by itself.
    pub(super) fn turn(self) -> Self {
        self.with_walker_at(RobotCell::default())
    }

    pub(super) fn cells(&self) -> &[RobotCell] {
        &self.cells[..self.count.into()]
    }

    pub(super) fn write_fields<S: SerializeStruct>(&self, fields: &mut S) -> Result<(), S::Error> {
        fields.serialize_field("robots", self.cells())?;
        fields.serialize_field("walker", &self.walker())?;
        fields.serialize_field("keys", &self.keys)
    }
}

impl Serialize for RobotsState {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("RobotsState", 3)?;
        self.write_fields(&mut fields)?;
        fields.end()
    }
}
