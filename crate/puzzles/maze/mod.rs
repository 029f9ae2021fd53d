//! The keys-and-doors maze (LeetCode 864; Advent of Code 2019, day 18, part 1).
//!
//! A state is a cell and the keys held. A *floor* is the maze for one set of keys. Only open cells are
//! numbered, floors are numbered as the search reaches them, and a state is `floor << shift | cell`, which is
//! also the index of its bit in the visited set. In
//!
//! ```text
//! @.a..
//! ###.#
//! b.A.B
//! ```
//!
//! `shift` is 5, the gap in the wall is cell 5, and standing there with key `a` is `1 << 5 | 5` = 37.
//!
//! Searching from key to key would find the answer far sooner, but it would have no frontier to show.

mod floors;
mod generate;
mod squares;

use crate::chunked::Full;
use crate::error::{Cause, Error, Place};
use crate::log::Log;
use crate::puzzle::{Found, Obstacle, Puzzle, Rules, beside};
use floors::{Floors, mark};
pub use squares::{is_square, stray_in_maze};

pub const MAX_SIDE: usize = 1000;
const WALL: u32 = u32::MAX;

/// A grid of `#` walls, `.` open cells, one `@` start, keys `a`–`z` and their doors `A`–`Z`.
/// The goal is to hold every key.
///
/// ```
/// use bfs_frontier::{Maze, Search, Status};
///
/// let key_behind_its_door = Maze::new(&["@Aa"])?;
/// assert_eq!(Search::new(key_behind_its_door).finish().status, Status::Unreachable);
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
#[derive(Debug)]
pub struct Maze {
    cols: usize,
    /// The squares, row by row.
    pub(crate) grid: Vec<u8>,
    /// The cell number of each square.
    numbers: Vec<u32>,
    pub(crate) cells: Vec<Cell>,
    start: usize,
    all_keys: u32,
    pub(crate) floors: Floors,
    /// The floor that has every key, once it is reached.
    goal_floor: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    /// The open neighbours in the order of the moves, then the cell itself, which is always seen.
    links: [u32; 4],
    /// The keys that matter next to this cell. Whoever holds them all can ignore doors and keys here.
    nearby: u32,
    pub square: u32,
}

/// A cell and the keys held there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MazeState {
    row: usize,
    col: usize,
    keys: u32,
}

impl MazeState {
    /// The row, from 0.
    pub fn row(&self) -> usize {
        self.row
    }

    /// The column, from 0.
    pub fn col(&self) -> usize {
        self.col
    }

    /// The keys held, in alphabetical order.
    pub fn keys(&self) -> String {
        (b'a'..=b'z').filter(|&key| self.keys & key_bit(key) != 0).map(char::from).collect()
    }

    pub(crate) fn mask(&self) -> u32 {
        self.keys
    }
}

/// The bit of a key or of its door; 0 for any other square.
fn key_bit(square: u8) -> u32 {
    if square.is_ascii_alphabetic() { 1 << (square.to_ascii_lowercase() - b'a') } else { 0 }
}

/// The keys held after entering an open square, unless it is a locked door.
#[inline(always)]
fn enter(square: u8, keys: u32) -> Option<u32> {
    let with_key = keys | key_bit(square);
    (with_key == keys || square.is_ascii_lowercase()).then_some(with_key)
}

impl Maze {
    /// A maze from its exact rows, up to 1,000 × 1,000. Squares past the end of a short row are wall.
    pub fn new(rows: &[&str]) -> Result<Self, Error> {
        let (mut cols, mut starts, mut second_start) = (0, 0, None);
        for (row, text) in rows.iter().enumerate() {
            for (col, square) in text.chars().enumerate() {
                let place = Place { line: row + 1, column: col + 1 };
                if row >= MAX_SIDE || col >= MAX_SIDE {
                    return Err(Error::from(Cause::MazeTooLarge).at(place));
                }
                if !is_square(square) {
                    return Err(stray_in_maze(square, rows).at(place));
                }
                starts += usize::from(square == '@');
                if starts == 2 {
                    second_start.get_or_insert(place);
                }
            }
            cols = cols.max(text.len());
        }
        match second_start {
            _ if rows.len() > MAX_SIDE => return Err(Cause::MazeTooLarge.into()),
            Some(place) => {
                return Err(Error::from(if starts == 4 { Cause::Robots } else { Cause::SeveralStarts }).at(place));
            }
            None if starts == 0 => return Err(Cause::NoStart.into()),
            None => {}
        }
        let mut grid = vec![b'#'; rows.len() * cols];
        for (squares, text) in grid.chunks_mut(cols).zip(rows) {
            squares[..text.len()].copy_from_slice(text.as_bytes());
        }
        Ok(Self::from_grid(grid, cols))
    }

    fn from_grid(grid: Vec<u8>, cols: usize) -> Self {
        let (mut open, mut start, mut all_keys) = (0, 0, 0);
        let mut numbers = vec![WALL; grid.len()];
        for (index, &square) in grid.iter().enumerate().filter(|&(_, &square)| square != b'#') {
            numbers[index] = open;
            open += 1;
            match square {
                b'@' => start = index,
                b'a'..=b'z' => all_keys |= key_bit(square),
                _ => {}
            }
        }
        let (rows, mut cells) = (grid.len() / cols, Vec::with_capacity(open as usize));
        for (index, &number) in numbers.iter().enumerate().filter(|&(_, &number)| number != WALL) {
            let (mut cell, mut linked) = (Cell { links: [number; 4], nearby: 0, square: index as u32 }, 0);
            let (row, col) = (index / cols, index % cols);
            for direction in 0..4 {
                let next = beside(row, col, direction, rows, cols).map(|(row, col)| row * cols + col);
                if let Some(next) = next.filter(|&next| numbers[next] != WALL) {
                    cell.links[linked] = numbers[next];
                    cell.nearby |= key_bit(grid[next]);
                    linked += 1;
                }
            }
            cells.push(cell);
        }
        let floors = Floors::new(cells.len(), all_keys);
        Self { cols, grid, numbers, cells, start, all_keys, floors, goal_floor: u32::MAX }
    }

    /// The rows, all of one length.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.grid.chunks(self.cols).map(|row| str::from_utf8(row).unwrap_or_default())
    }

    pub(crate) fn cols(&self) -> usize {
        self.cols
    }

    fn floor_of(&mut self, keys: u32, allowance: usize) -> Result<u32, Full> {
        let floor = self.floors.find_or_add(keys, allowance.saturating_sub(self.bytes() - self.floors.bytes()))?;
        if keys == self.all_keys {
            self.goal_floor = floor;
        }
        Ok(floor)
    }

    /// Expands a state that stands next to a locked door or a new key: the only time a floor is looked up.
    #[inline(never)]
    fn expand_with_care(&mut self, state: u32, parent: u32, found: &mut Found) -> Result<(), Full> {
        let shift = self.floors.shift;
        let keys = self.floors.keys[(state >> shift) as usize];
        for &cell in &self.cell_of(state).links {
            let Some(held) = enter(self.grid[self.cells[cell as usize].square as usize], keys) else { continue };
            let floor = if held == keys { state >> shift } else { self.floor_of(held, found.allowance)? };
            let next = floor << shift | cell;
            if mark(self.floors.seen.chunk_mut(next as usize / 32), next) == 1 {
                found.push(next, parent);
            }
        }
        Ok(())
    }

    fn cell_of(&self, state: u32) -> Cell {
        self.cells[state as usize % (1 << self.floors.shift)]
    }

    fn at(&self, square: usize, keys: u32) -> MazeState {
        MazeState { row: square / self.cols, col: square % self.cols, keys }
    }
}

impl Rules for Maze {
    type Node = MazeState;

    #[inline(never)]
    fn expand(&mut self, states: &[u32], first: u32, found: &mut Found) -> Result<(), Full> {
        let (shift, mut slot) = (self.floors.shift, 0);
        for (parent, &state) in (first..).zip(states) {
            let floor = state >> shift;
            let ground = floor << shift;
            let cell = &self.cells.as_slice()[(state - ground) as usize];
            if floor == self.goal_floor {
                continue;
            }
            if cell.nearby != 0 && cell.nearby & !self.floors.keys[floor as usize] != 0 {
                found.len = slot;
                self.expand_with_care(state, parent, found)?;
                slot = found.len;
                continue;
            }
            let seen = self.floors.seen.chunk_mut(state as usize / 32);
            let [first, second, third, fourth] = cell.links;
            slot = offer(seen, found, slot, ground | first, parent);
            slot = offer(seen, found, slot, ground | second, parent);
            // Most cells of a large maze are corridor, with two neighbours.
            if ground | third != state {
                slot = offer(seen, found, slot, ground | third, parent);
                slot = offer(seen, found, slot, ground | fourth, parent);
            }
        }
        found.len = slot;
        Ok(())
    }

    fn is_goal(&self, state: u32) -> bool {
        state >> self.floors.shift == self.goal_floor
    }

    fn bytes(&self) -> usize {
        self.floors.bytes() + self.grid.len() * 5 + self.cells.len() * size_of::<Cell>()
    }

    fn origin(&self) -> MazeState {
        self.at(self.start, 0)
    }

    fn step(&self, from: &MazeState, number: u8) -> Result<MazeState, Obstacle> {
        let to = self.ahead(from, number).ok_or(Obstacle::Wall)?;
        match self.grid[to.row * self.cols + to.col] {
            b'#' => Err(Obstacle::Wall),
            square => Ok(MazeState { keys: enter(square, from.keys).ok_or(Obstacle::Door)?, ..to }),
        }
    }

    fn ahead(&self, from: &MazeState, number: u8) -> Option<MazeState> {
        let (row, col) = beside(from.row, from.col, number, self.grid.len() / self.cols, self.cols)?;
        Some(MazeState { row, col, keys: from.keys })
    }

    fn arrived(&self, node: &MazeState) -> bool {
        node.keys == self.all_keys
    }

    fn visit(&mut self, node: &MazeState, parent: u32, allowance: usize) -> Result<Option<u32>, Full> {
        self.floor_of(node.keys, allowance)?;
        Ok(self.pack(node, parent).filter(|&state| mark(self.floors.seen.chunk_mut(state as usize / 32), state) == 1))
    }

    fn pack(&self, node: &MazeState, _: u32) -> Option<u32> {
        Some(self.floors.find(node.keys)? << self.floors.shift | self.numbers[node.row * self.cols + node.col])
    }

    fn unpack(&self, log: &Log, index: usize) -> MazeState {
        let state = log.states[index];
        self.at(self.cell_of(state).square as usize, self.floors.keys[(state >> self.floors.shift) as usize])
    }

    fn move_between(&self, parent: u32, child: u32) -> u8 {
        let (from, to) = (self.cell_of(parent).square, self.cell_of(child).square);
        let sideways = from.abs_diff(to) as usize != self.cols;
        2 * u8::from(sideways) + u8::from(to > from)
    }
}

/// Enqueues a state unless it is seen, without a branch. Returns the next free slot.
#[inline(always)]
fn offer(seen: &mut [u32], found: &mut Found, slot: usize, state: u32, parent: u32) -> usize {
    found.write(slot, state, parent);
    slot + mark(seen, state)
}

impl Puzzle for Maze {
    type State = MazeState;

    fn state(&self, log: &Log, index: usize) -> MazeState {
        self.unpack(log, index)
    }
}
