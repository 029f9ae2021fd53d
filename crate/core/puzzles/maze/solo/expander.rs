//! One search of a maze: its floors, and the fast loop over them.

use super::maze::Maze;
use super::rules::MazeState;
use crate::puzzles::maze::board::{Aim, Board};
use crate::puzzles::maze::floors::Floors;
use crate::puzzles::maze::index::MazeIndex;
use crate::puzzles::maze::index::floor_log::{FloorLog, HasFloors, Sheets};
use crate::puzzles::maze::key_search::{KeySearch, Problem};
use crate::puzzles::maze::keys::Keys;
use crate::puzzles::maze::squares::EXIT;
use crate::puzzles::maze::visited::Visited;
use crate::{
    Batch, Effort, Expander, FastRules, Found, Full, Log, Mistake, MoveNumber, Packed, PlainLoop, Shortcut, WrongLoop,
};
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

/// A packed state taken apart.
#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MazeParts {
    packed: u32,
    floor: u32,
    floor_size: u32,
    cell: u32,
    keys: String,
}

/// Each floor is one sheet of the visited set, under the same number.
pub struct MazeExpander {
    board: Arc<Board>,
    floors: Floors,
    visited: Visited,
    /// The floor that has every key, once it is reached.
    top_floor: Option<u32>,
}

impl FastRules for Maze {
    type Expander = MazeExpander;
    type DepthIndex = MazeIndex;
    type Columns = MazeArrays;

    fn wrong_loop(&self, mistake: Mistake) -> Box<dyn WrongLoop<Self>> {
        Box::new(PlainLoop::new(self.clone(), mistake))
    }

    fn shortcut(&self, from: &MazeState, effort: Effort) -> Option<Box<dyn Shortcut>> {
        let problem = Problem { walkers: vec![self.board.square_at(from.place())], keys: from.keys };
        Some(Box::new(KeySearch::new(Arc::clone(&self.board), problem, effort)))
    }
}

impl HasFloors for MazeExpander {
    fn floor_log<'a>(&'a self, log: &'a Log) -> FloorLog<'a> {
        let Self { board, floors, visited, .. } = self;
        FloorLog { board, log, floors, packing: visited.packing, sheets: Sheets::Floors }
    }
}

impl MazeExpander {
    pub fn parts(&self, packed: Packed) -> MazeParts {
        let packing = self.visited.packing;
        let floor = packing.sheet(packed);
        let keys = self.floors.keys(floor).letters();
        MazeParts { packed, floor, floor_size: packing.sheet_size(), cell: packing.cell(packed), keys }
    }

    fn is_goal<const AT_EXIT: bool>(&self, state: Packed) -> bool {
        let packing = self.visited.packing;
        if AT_EXIT {
            self.board.sign_on(packing.cell(state)) == EXIT
        } else {
            Some(packing.sheet(state)) == self.top_floor
        }
    }

    fn floor_with(&mut self, keys: Keys, allowance: usize) -> Result<u32, Full> {
        if let Some(floor) = self.floors.find(keys) {
            return Ok(floor);
        }
        self.visited.add_sheet(allowance.saturating_sub(self.board.bytes() + self.floors.bytes()))?;
        let floor = self.floors.add(keys)?;
        if keys == self.board.all_keys {
            self.top_floor = Some(floor);
        }
        Ok(floor)
    }

    /// Expands states up to the first that stands next to a locked door or a new key. Returns how many it took.
    fn expand_within_floors<const AT_EXIT: bool>(&mut self, batch: Batch, found: &mut Found) -> usize {
        let packing = self.visited.packing;
        let cells = &self.board.cells[..];
        let mut writer = found.writer(4 * batch.states.len());
        for (taken, (parent, state)) in batch.iter().enumerate() {
            let (floor, number) = (packing.sheet(state), packing.cell(state));
            let cell = &cells[number as usize];
            if self.is_goal::<AT_EXIT>(state) {
                continue;
            }
            if !cell.nearby.is_empty() && !self.floors.keys(floor).includes(cell.nearby) {
                return taken;
            }
            let mut seen = self.visited.sheet(floor);
            let mut offer = |next| writer.offer(packing.pack(floor, next), parent, seen.insert(next));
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
    fn expand_at_door_or_key(
        &mut self,
        state: Packed,
        parent: u32,
        found: &mut Found,
        allowance: usize,
    ) -> Result<(), Full> {
        let packing = self.visited.packing;
        let keys = self.floors.keys(packing.sheet(state));
        for next in self.board.cells[packing.cell(state) as usize].links {
            let Some(held) = keys.after_entering(self.board.sign_on(next)) else { continue };
            let floor = if held == keys { packing.sheet(state) } else { self.floor_with(held, allowance)? };
            found.push(self.visited.sheet(floor).insert(next).then(|| packing.pack(floor, next)), parent);
        }
        Ok(())
    }

    fn square_of(&self, state: Packed) -> usize {
        self.board.square_of(self.visited.packing.cell(state))
    }

    fn state_of(&self, state: Packed) -> MazeState {
        MazeState::at(
            self.board.shape.row_and_col(self.square_of(state)),
            self.floors.keys(self.visited.packing.sheet(state)),
        )
    }
}

impl Expander<Maze> for MazeExpander {
    fn new(maze: &Maze) -> Self {
        let board = Arc::clone(&maze.board);
        Self { floors: Floors::new(board.all_keys), visited: Visited::new(board.cells.len()), board, top_floor: None }
    }

    #[inline(never)]
    fn expand(&mut self, mut batch: Batch, found: &mut Found, allowance: usize) -> Result<(), Full> {
        loop {
            let taken = match self.board.aim {
                Aim::AllKeys => self.expand_within_floors::<false>(batch, found),
                Aim::Exit => self.expand_within_floors::<true>(batch, found),
            };
            let Some((&state, rest)) = batch.states[taken..].split_first() else { return Ok(()) };
            let index = batch.first_index + taken as u32;
            self.expand_at_door_or_key(state, index, found, allowance)?;
            batch = Batch { first_index: index + 1, states: rest };
        }
    }

    fn visit(&mut self, state: &MazeState, _: u32, allowance: usize) -> Result<Option<Packed>, Full> {
        let Some(cell) = self.board.number_at(state.row(), state.col()) else { return Ok(None) };
        let floor = self.floor_with(state.keys, allowance)?;
        let is_new = self.visited.sheet(floor).insert(cell);
        Ok(is_new.then(|| self.visited.packing.pack(floor, cell)))
    }

    fn finish(&mut self) {
        self.visited.free();
    }

    fn bytes(&self) -> usize {
        self.board.bytes() + self.floors.bytes() + self.visited.bytes()
    }

    fn count_goals(&self, states: &[Packed]) -> usize {
        match self.board.aim {
            Aim::AllKeys if self.top_floor.is_none() => 0,
            Aim::AllKeys => states.iter().filter(|&&state| self.is_goal::<false>(state)).count(),
            Aim::Exit => states.iter().filter(|&&state| self.is_goal::<true>(state)).count(),
        }
    }

    fn move_between(&self, parent: Packed, child: Packed) -> Option<MoveNumber> {
        self.board.shape.direction(self.square_of(parent), self.square_of(child))
    }

    fn pack(&self, state: &MazeState, _: u32) -> Option<Packed> {
        let cell = self.board.number_at(state.row(), state.col())?;
        Some(self.visited.packing.pack(self.floors.find(state.keys)?, cell))
    }

    fn unpack(&self, log: &Log, index: usize) -> MazeState {
        self.state_of(log.states[index])
    }

    fn unpack_layer(&self, log: &Log, depth: usize) -> MazeArrays {
        let mut arrays = MazeArrays::default();
        for state in log.states_at(depth).map(|state| self.state_of(state)) {
            arrays.row.push(state.row() as u32);
            arrays.col.push(state.col() as u32);
            arrays.keys.push(state.keys.0);
        }
        arrays
    }
}
