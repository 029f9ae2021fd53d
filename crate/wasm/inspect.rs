//! A search of any puzzle behind one interface, with the questions that the views ask of it.

use crate::error::{Assumption, Context, Error, Note};
use crate::log::{Layer, Log};
use crate::puzzle::{Obstacle, Puzzle};
use crate::puzzles::vault::Path;
use crate::search::Goal;
use crate::{Lock, LockState, Maze, MazeState, Search, Vault};

/// Stands for a place off the grid, or for a state that has no number.
const NONE: u32 = u32::MAX;
const ARRIVED: u32 = 4;

/// How a puzzle's data crosses the boundary.
pub trait Exported: Puzzle + 'static {
    fn from_parts(parts: &[&str], notes: &mut Vec<Note>) -> Result<Self, Error>;
    fn text(&self) -> String;
    fn layout(&self) -> Vec<u32> {
        Vec::new()
    }
    /// A row, a column and one more number.
    fn spot(node: &Self::Node) -> [u32; 3];
}

impl Exported for Maze {
    fn from_parts(rows: &[&str], notes: &mut Vec<Note>) -> Result<Self, Error> {
        if rows.iter().any(|row| row.len() != rows[0].len()) {
            notes.push(Note { assumption: Assumption::UnevenRows, context: Context::quoting("", "") });
        }
        Self::new(rows)
    }

    fn text(&self) -> String {
        let mut text = String::new();
        for row in self.grid.chunks(self.cols()) {
            row.iter().chain(b"\n").for_each(|&square| text.push(square.into()));
        }
        text.pop();
        text
    }

    /// The shift of a floor's number, then the square of each cell.
    fn layout(&self) -> Vec<u32> {
        std::iter::once(self.floors.shift).chain(self.cells.iter().map(|cell| cell.square)).collect()
    }

    fn spot(node: &MazeState) -> [u32; 3] {
        [node.row() as u32, node.col() as u32, node.mask()]
    }
}

impl Exported for Vault {
    fn from_parts(parts: &[&str], _: &mut Vec<Note>) -> Result<Self, Error> {
        Self::new(parts[0])
    }

    fn text(&self) -> String {
        self.passcode().into()
    }

    fn spot(path: &Path) -> [u32; 3] {
        [path.room() as u32 / 4, path.room() as u32 % 4, (path.digits >> 32) as u32]
    }
}

impl Exported for Lock {
    /// The start, the target, then the dead ends.
    fn from_parts(parts: &[&str], _: &mut Vec<Note>) -> Result<Self, Error> {
        Self::with_start(parts[0], parts[1], &parts[2..])
    }

    fn text(&self) -> String {
        self.at(self.target).code()
    }

    /// The start, then the dead ends.
    fn layout(&self) -> Vec<u32> {
        std::iter::once(crate::puzzle::Rules::origin(self).number()).chain(self.dead_ends()).collect()
    }

    fn spot(node: &LockState) -> [u32; 3] {
        [0, 0, node.number()]
    }
}

pub trait AnySearch {
    fn next(&mut self) -> Option<Layer>;
    fn advance(&mut self, budget: usize) -> bool;
    fn progress(&self) -> [i32; 6];
    fn log(&self) -> &Log;
    fn is_goal(&self, index: usize) -> bool;
    fn moves_to(&self, index: usize) -> Vec<u8>;
    fn move_names(&self) -> String;
    fn spot(&self, index: usize) -> [u32; 3];
    fn neighbours(&self, index: usize, out: &mut Vec<u32>);
    fn walk(&self, moves: &[u8]) -> Vec<u32>;
    fn text(&self) -> String;
    fn layout(&self) -> Vec<u32>;
}

/// The rules as this search's program applies them, mistake included.
impl<P: Exported> Search<P> {
    fn as_read(&self, node: P::Node) -> P::Node {
        match &self.program.wrong {
            Some(wrong) => self.program.puzzle.misread(wrong.mistake, node),
            None => node,
        }
    }

    fn step(&self, from: &P::Node, number: u8) -> Result<P::Node, Obstacle> {
        match &self.program.wrong {
            Some(wrong) => self.program.puzzle.misstep(wrong.mistake, from, number),
            None => self.program.puzzle.step(from, number),
        }
    }

    fn node(&self, index: usize) -> P::Node {
        self.as_read(self.program.puzzle.unpack(&self.log, index))
    }
}

impl<P: Exported> AnySearch for Search<P> {
    fn next(&mut self) -> Option<Layer> {
        Iterator::next(self)
    }

    fn advance(&mut self, budget: usize) -> bool {
        Search::advance(self, budget)
    }

    fn progress(&self) -> [i32; 6] {
        let pair = |goal: Option<Goal>| goal.map_or([-1; 2], |goal| [goal.depth as i32, goal.index as i32]);
        let (first, deepest) = (pair(self.first_goal), pair(self.deepest_goal));
        [self.status as i32, self.layer_count() as i32, first[0], first[1], deepest[0], deepest[1]]
    }

    fn log(&self) -> &Log {
        &self.log
    }

    fn is_goal(&self, index: usize) -> bool {
        self.program.puzzle.is_goal(self.log.states[index])
    }

    fn moves_to(&self, index: usize) -> Vec<u8> {
        Search::moves_to(self, index)
    }

    fn move_names(&self) -> String {
        let puzzle = &self.program.puzzle;
        (0..puzzle.move_count()).flat_map(|number| puzzle.name_move(number).letters().chain([' '])).collect()
    }

    fn spot(&self, index: usize) -> [u32; 3] {
        P::spot(&self.node(index))
    }

    fn neighbours(&self, index: usize, out: &mut Vec<u32>) {
        let (puzzle, from) = (&self.program.puzzle, self.node(index));
        for number in 0..puzzle.move_count() {
            let (obstacle, packed, to) = match self.step(&from, number) {
                Ok(to) => (0, puzzle.pack(&to, index as u32), Some(to)),
                Err(obstacle) => (obstacle as u32, None, puzzle.ahead(&from, number)),
            };
            let [row, col, value] = to.map_or([NONE; 3], |to| P::spot(&to));
            out.extend_from_slice(&[obstacle, row, col, value, packed.unwrap_or(NONE)]);
        }
    }

    fn walk(&self, moves: &[u8]) -> Vec<u32> {
        let puzzle = &self.program.puzzle;
        let (mut node, mut moves, mut out) = (self.as_read(puzzle.origin()), moves.iter(), Vec::new());
        loop {
            out.extend_from_slice(&P::spot(&node));
            let end = match moves.next().filter(|_| !puzzle.arrived(&node)).map(|&number| self.step(&node, number)) {
                Some(Ok(next)) => {
                    node = next;
                    continue;
                }
                Some(Err(obstacle)) => obstacle as u32,
                None => ARRIVED * u32::from(puzzle.arrived(&node)),
            };
            out.push(end);
            return out;
        }
    }

    fn text(&self) -> String {
        self.program.puzzle.text()
    }

    fn layout(&self) -> Vec<u32> {
        self.program.puzzle.layout()
    }
}
