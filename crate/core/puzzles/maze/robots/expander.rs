//! One search with robots. A state is `turn << shift | cell`, where the cell is that of the robot that has moved last.

use super::maze::Robots;
use super::rules::{MOVES_A_ROBOT, RobotsSpot};
use super::state::{RobotCell, RobotsState};
use crate::puzzles::maze::floors::Floors;
use crate::puzzles::maze::index::MazeIndex;
use crate::puzzles::maze::index::floor_log::{FloorLog, HasFloors, Sheets};
use crate::puzzles::maze::key_search::{KeySearch, Problem};
use crate::puzzles::maze::visited::Visited;
use crate::{
    Batch, Chunked, Effort, Expander, FastRules, Found, Full, Interner, Log, Mistake, MoveNumber, Packed, PlainLoop,
    PlainRules, Shortcut, WrongLoop,
};
use serde::Serialize;
use std::sync::Arc;

/// A layer of a search with robots, as one array for each field of its states.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RobotsArrays {
    /// The rows, from 0: those of the first state's robots, then those of the second's, and so on.
    pub row: Vec<u32>,
    /// The columns, in the same order.
    pub col: Vec<u32>,
    /// Each state's walker from 1, or 0 if it has none.
    pub walker: Vec<u32>,
    /// The keys held, as masks: `a` is 1, `b` is 2, `c` is 4.
    pub keys: Vec<u32>,
}

/// A packed state taken apart.
#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RobotsParts {
    packed: u32,
    turn: u32,
    turn_size: u32,
    cell: u32,
}

/// Each turn is one sheet of the visited set, under the same number.
pub struct RobotsExpander {
    robots: Robots,
    turns: Interner<RobotsState>,
    visited: Visited,
    floors: Floors,
    /// For each turn: its floor, and the cell of its first state.
    turn_floors: Chunked,
    first_cells: Chunked,
}

impl FastRules for Robots {
    type Expander = RobotsExpander;
    type DepthIndex = MazeIndex;
    type Columns = RobotsArrays;

    fn wrong_loop(&self, mistake: Mistake) -> Box<dyn WrongLoop<Self>> {
        Box::new(PlainLoop::new(self.clone(), mistake))
    }

    fn shortcut(&self, RobotsSpot { state, .. }: &RobotsSpot, effort: Effort) -> Option<Box<dyn Shortcut>> {
        let walkers = state.robots().map(|place| self.board.square_at(place)).collect();
        Some(Box::new(KeySearch::new(Arc::clone(&self.board), Problem { walkers, keys: state.keys }, effort)))
    }
}

impl HasFloors for RobotsExpander {
    fn floor_log<'a>(&'a self, log: &'a Log) -> FloorLog<'a> {
        let Self { robots, floors, visited, turn_floors, .. } = self;
        FloorLog { board: &robots.board, log, floors, packing: visited.packing, sheets: Sheets::Turns(turn_floors) }
    }
}

impl RobotsExpander {
    pub fn parts(&self, packed: Packed) -> RobotsParts {
        let packing = self.visited.packing;
        RobotsParts { packed, turn: packing.sheet(packed), turn_size: packing.sheet_size(), cell: packing.cell(packed) }
    }

    fn add_turn(&mut self, turn: RobotsState, cell: u32, allowance: usize) -> Result<u32, Full> {
        let number = self.visited.add_sheet(allowance.saturating_sub(self.bytes() - self.visited.bytes()))?;
        let keys = turn.keys;
        let floor = self.floors.find(keys).map_or_else(|| self.floors.add(keys), Ok)?;
        self.turn_floors.extend(&[floor])?;
        self.first_cells.extend(&[cell])?;
        self.turns.add(turn, allowance)?;
        Ok(number)
    }

    fn cell_under(&self, spot: &RobotsSpot) -> Option<u32> {
        let (row, col) = spot.row_and_col();
        self.robots.board.number_at(row, col)
    }

    /// A state without a walker is one state, whichever robot's pick-up leads to it.
    fn cell_in_turn(&self, spot: &RobotsSpot, turn: u32) -> Option<u32> {
        if spot.state.walker.is_some() { self.cell_under(spot) } else { Some(self.first_cells[turn as usize]) }
    }

    fn state_of(&self, state: Packed) -> RobotsState {
        let packing = self.visited.packing;
        let square = self.robots.board.square_of(packing.cell(state));
        self.turns.get(packing.sheet(state)).with_walker_at(RobotCell::at(self.robots.board.shape.row_and_col(square)))
    }

    /// Expands a state that has no walker, or whose walker stands next to a locked door or a new key.
    fn expand_at_door_or_key(
        &mut self,
        state: Packed,
        parent: u32,
        found: &mut Found,
        allowance: usize,
    ) -> Result<(), Full> {
        let from = self.robots.spot_of(&self.state_of(state));
        if self.robots.is_goal(&from) {
            return Ok(());
        }
        for by in self.robots.tried_moves(&from) {
            if let Ok(to) = self.robots.step(&from, by) {
                found.push(self.visit(&to, parent, allowance)?, parent);
            }
        }
        Ok(())
    }
}

impl Expander<Robots> for RobotsExpander {
    fn new(robots: &Robots) -> Self {
        let board = &robots.board;
        Self {
            turns: Interner::default(),
            visited: Visited::new(board.cells.len()),
            floors: Floors::new(board.all_keys),
            turn_floors: Chunked::default(),
            first_cells: Chunked::default(),
            robots: robots.clone(),
        }
    }

    #[inline(never)]
    fn expand(&mut self, batch: Batch, found: &mut Found, allowance: usize) -> Result<(), Full> {
        let packing = self.visited.packing;
        for (parent, state) in batch.iter() {
            let turn = packing.sheet(state);
            let cell = self.robots.board.cells[packing.cell(state) as usize];
            let RobotsState { walker, keys, .. } = self.turns.get(turn);
            if walker.is_none() || !keys.includes(cell.nearby) {
                self.expand_at_door_or_key(state, parent, found, allowance)?;
                continue;
            }
            let (mut seen, mut writer) = (self.visited.sheet(turn), found.writer(cell.links.len()));
            for next in cell.links {
                writer.offer(packing.pack(turn, next), parent, seen.insert(next));
            }
        }
        Ok(())
    }

    fn visit(&mut self, spot: &RobotsSpot, _: u32, allowance: usize) -> Result<Option<Packed>, Full> {
        let turn = spot.state.turn();
        let Some(cell) = self.cell_under(spot) else { return Ok(None) };
        let turn = self.turns.find(&turn).map_or_else(|| self.add_turn(turn, cell, allowance), Ok)?;
        let cell = self.cell_in_turn(spot, turn).filter(|&cell| self.visited.sheet(turn).insert(cell));
        Ok(cell.map(|cell| self.visited.packing.pack(turn, cell)))
    }

    fn finish(&mut self) {
        self.visited.free();
    }

    fn bytes(&self) -> usize {
        // The turns count thrice: when they double, the old and the new copy exist together.
        let turns = 3 * self.turns.bytes() + self.turn_floors.bytes() + self.first_cells.bytes();
        self.robots.board.bytes() + turns + self.floors.bytes() + self.visited.bytes()
    }

    fn count_goals(&self, states: &[Packed]) -> usize {
        let Some(top_floor) = self.floors.find(self.robots.board.all_keys) else { return 0 };
        states
            .iter()
            .filter(|&&state| self.turn_floors[self.visited.packing.sheet(state) as usize] == top_floor)
            .count()
    }

    fn move_between(&self, parent: Packed, child: Packed) -> Option<MoveNumber> {
        let (before, after) = (self.state_of(parent).cells, self.state_of(child).cells);
        let robot = (0..before.len()).find(|&robot| before[robot] != after[robot])?;
        let [from, to] = [before, after].map(|cells| self.robots.board.square_at(cells[robot].place()));
        Some(robot * MOVES_A_ROBOT + self.robots.board.shape.direction(from, to)?)
    }

    fn pack(&self, spot: &RobotsSpot, _: u32) -> Option<Packed> {
        let turn = self.turns.find(&spot.state.turn())?;
        Some(self.visited.packing.pack(turn, self.cell_in_turn(spot, turn)?))
    }

    fn unpack(&self, log: &Log, index: usize) -> RobotsState {
        self.state_of(log.states[index])
    }

    fn unpack_layer(&self, log: &Log, depth: usize) -> RobotsArrays {
        let mut arrays = RobotsArrays::default();
        for state in log.states_at(depth).map(|state| self.state_of(state)) {
            arrays.row.extend(state.cells().iter().map(|cell| u32::from(cell.row)));
            arrays.col.extend(state.cells().iter().map(|cell| u32::from(cell.col)));
            arrays.walker.push(state.walker().unwrap_or(0) as u32);
            arrays.keys.push(state.keys.0);
        }
        arrays
    }
}
