//! One search of a maze: its floors, and the fast loop over them.

use super::board::Maze;
use super::floors::Floors;
use super::keys::Keys;
use super::rules::MazeState;
use crate::chunked::Full;
use crate::log::{Log, Packed};
use crate::rules::found::Found;
use crate::rules::memory::{Batch, Memory, Searchable};
use crate::rules::moves::Move;
use serde::Serialize;
use std::sync::Arc;

/// A layer of a maze, as one array for each field of its states.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeArrays {
    /// The rows, from 0.
    pub row: Vec<u32>,
    /// The columns, from 0.
    pub col: Vec<u32>,
    /// The keys held, as masks: `a` is 1, `b` is 2, `c` is 4.
    pub keys: Vec<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MazeParts {
    packed: Packed,
    floor: u32,
    floor_size: u32,
    cell: u32,
    keys: Keys,
}

pub struct MazeMemory {
    maze: Arc<Maze>,
    pub(super) floors: Floors,
    /// The floor that has every key, once it is reached.
    goal_floor: Option<u32>,
}

impl Searchable for Maze {
    type Memory = MazeMemory;
}

impl MazeMemory {
    fn floor_with(&mut self, keys: Keys, allowance: usize) -> Result<u32, Full> {
        let floor = self.floors.find_or_add(keys, allowance.saturating_sub(self.maze.bytes()))?;
        if keys == self.maze.all_keys {
            self.goal_floor = Some(floor);
        }
        Ok(floor)
    }

    /// Expands states up to the first that stands next to a locked door or a new key. Returns how many it took.
    fn expand_within_floors(&mut self, batch: Batch, found: &mut Found) -> usize {
        let packing = self.floors.packing;
        let cells = &self.maze.cells[..];
        let mut intake = found.intake();
        for (taken, (parent, state)) in batch.iter().enumerate() {
            let (floor, number) = (packing.floor(state), packing.cell(state));
            let cell = &cells[number as usize];
            if Some(floor) == self.goal_floor {
                continue;
            }
            if !cell.nearby.is_empty() && !self.floors.keys(floor).includes(cell.nearby) {
                return taken;
            }
            let mut seen = self.floors.seen(floor);
            let mut offer = |next| intake.offer(packing.pack(floor, next), parent, seen.insert(next));
            let [first, second, third, fourth] = cell.links;
            offer(first);
            offer(second);
            // Most cells of a large maze are corridor, with two neighbours.
            if third != number {
                offer(third);
                offer(fourth);
            }
        }
        batch.states.len()
    }

    /// Expands a state that stands next to a locked door or a new key: the only time a floor is looked up.
    fn expand_with_care(
        &mut self,
        state: Packed,
        parent: u32,
        found: &mut Found,
        allowance: usize,
    ) -> Result<(), Full> {
        let packing = self.floors.packing;
        let keys = self.floors.keys(packing.floor(state));
        for next in self.maze.cells[packing.cell(state) as usize].links {
            let Some(held) = keys.after_entering(self.maze.grid[self.maze.square_of(next)]) else { continue };
            let floor = if held == keys { packing.floor(state) } else { self.floor_with(held, allowance)? };
            if self.floors.seen(floor).insert(next) {
                found.push(packing.pack(floor, next), parent);
            }
        }
        Ok(())
    }

    fn square_of(&self, state: Packed) -> usize {
        self.maze.square_of(self.floors.packing.cell(state))
    }

    fn state_of(&self, state: Packed) -> MazeState {
        self.maze.state_on(self.square_of(state), self.floors.keys(self.floors.packing.floor(state)))
    }
}

impl Memory<Maze> for MazeMemory {
    type Parts = MazeParts;
    type Columns = MazeArrays;

    fn new(maze: Arc<Maze>) -> Self {
        Self { floors: Floors::new(maze.cells.len(), maze.all_keys), maze, goal_floor: None }
    }

    fn expand(&mut self, mut batch: Batch, found: &mut Found, allowance: usize) -> Result<(), Full> {
        loop {
            let taken = self.expand_within_floors(batch, found);
            let Some((&state, rest)) = batch.states[taken..].split_first() else { return Ok(()) };
            let index = batch.first_index + taken as u32;
            self.expand_with_care(state, index, found, allowance)?;
            batch = Batch { first_index: index + 1, states: rest };
        }
    }

    fn visit(&mut self, state: &MazeState, _: u32, allowance: usize) -> Result<Option<Packed>, Full> {
        let Some(cell) = self.maze.number_at(state.row, state.col) else { return Ok(None) };
        let floor = self.floor_with(state.keys, allowance)?;
        let is_new = self.floors.seen(floor).insert(cell);
        Ok(is_new.then(|| self.floors.packing.pack(floor, cell)))
    }

    fn finish(&mut self) {
        self.floors.drop_seen();
    }

    fn bytes(&self) -> usize {
        self.maze.bytes() + self.floors.bytes()
    }

    fn is_goal(&self, state: Packed) -> bool {
        Some(self.floors.packing.floor(state)) == self.goal_floor
    }

    fn move_between(&self, parent: Packed, child: Packed) -> Move {
        let (from, to) = (self.square_of(parent), self.square_of(child));
        let is_vertical = from.abs_diff(to) == self.maze.shape.cols;
        match (is_vertical, to > from) {
            (true, false) => Move::Up,
            (true, true) => Move::Down,
            (false, false) => Move::Left,
            (false, true) => Move::Right,
        }
    }

    fn pack(&self, state: &MazeState, _: u32) -> Option<Packed> {
        let cell = self.maze.number_at(state.row, state.col)?;
        Some(self.floors.packing.pack(self.floors.find(state.keys)?, cell))
    }

    fn unpack(&self, log: &Log, index: usize) -> MazeState {
        self.state_of(log.states[index])
    }

    fn unpack_layer(&self, log: &Log, depth: usize) -> MazeArrays {
        let mut arrays = MazeArrays::default();
        for state in log.states_at(depth).map(|state| self.state_of(state)) {
            arrays.row.push(state.row as u32);
            arrays.col.push(state.col as u32);
            arrays.keys.push(state.keys.0);
        }
        arrays
    }

    fn parts(&self, packed: Packed) -> MazeParts {
        let packing = self.floors.packing;
        let floor = packing.floor(packed);
        let keys = self.floors.keys(floor);
        MazeParts { packed, floor, floor_size: packing.floor_size(), cell: packing.cell(packed), keys }
    }
}
