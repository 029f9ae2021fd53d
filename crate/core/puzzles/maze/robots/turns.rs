//! The turns that a search has reached, numbered in the order reached.

use super::state::{RobotCell, RobotsState};
use crate::memory::Full;
use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::BuildHasher;

/// What the states of one robot's walk have in common: all but the walker's cell. A state that has no walker is a
/// turn by itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn(RobotsState);

impl Turn {
    pub fn of(state: &RobotsState) -> Self {
        Self(Self(*state).state_at(RobotCell::default()))
    }

    /// Its state with the walker, if there is one, on this cell.
    pub fn state_at(&self, cell: RobotCell) -> RobotsState {
        let mut state = self.0;
        if let Some(walker) = state.walker {
            state.cells[usize::from(walker)] = cell;
        }
        state
    }

    /// All of its states, but for the walker's cell.
    pub fn shared(&self) -> &RobotsState {
        &self.0
    }
}

#[derive(Default)]
pub struct Turns {
    all: Vec<Turn>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Turns {
    pub fn get(&self, number: u32) -> &Turn {
        &self.all[number as usize]
    }

    pub fn find(&self, turn: &Turn) -> Option<u32> {
        self.numbers.find(self.hasher.hash_one(turn), |&number| self.get(number) == turn).copied()
    }

    /// Numbers a turn that has no number yet.
    pub fn add(&mut self, turn: Turn) -> Result<(), Full> {
        let Self { all, numbers, hasher } = self;
        all.try_reserve(1).map_err(|_| Full)?;
        all.push(turn);
        let hash_of = |&number: &u32| hasher.hash_one(all[number as usize]);
        numbers.try_reserve(1, hash_of).map_err(|_| Full)?;
        numbers.insert_unique(hasher.hash_one(turn), all.len() as u32 - 1, hash_of);
        Ok(())
    }

    /// Counts them thrice: when they double, the old and the new copy exist together.
    pub fn bytes(&self) -> usize {
        3 * (size_of_val(&self.all[..]) + self.numbers.allocation_size())
    }
}
