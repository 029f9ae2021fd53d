//! The grid of any maze, with its cells numbered and their neighbours listed in advance.

use super::keys::Keys;
use super::squares::{EXIT, OPEN, START, WALL, is_square, stray_in_exit, stray_in_maze};
use crate::puzzles::grid::{DIRECTIONS, Rectangle, moved};
use crate::{Cause, Error, Place, Violation};
use serde::Serialize;

pub const MAX_SIDE: usize = 1000;
const NO_CELL: u32 = u32::MAX;

/// What ends a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    AllKeys,
    Exit,
}

#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MazeFlaw {
    /// The state holds keys that the maze does not have.
    NoSuchKey { keys: String },
    /// It stands in a door without this key.
    LockedDoor { keys: String },
    /// It stands on this key without holding it.
    KeyLeftLying { keys: String },
}

#[derive(Clone, Debug)]
pub struct Board {
    pub(super) aim: Aim,
    pub shape: Rectangle,
    /// The squares, row by row.
    pub grid: Vec<u8>,
    /// The cell number of each square, or `NO_CELL`.
    numbers: Vec<u32>,
    pub(super) cells: Vec<Cell>,
    /// Squares, in reading order.
    pub(super) starts: Vec<usize>,
    pub all_keys: Keys,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    /// The open neighbours in the order of the moves. The cell's own number fills up the rest.
    pub links: [u32; 4],
    /// The keys that matter next to this cell. Whoever holds them all can ignore doors and keys here.
    pub nearby: Keys,
    pub square: u32,
}

impl Board {
    /// A board with at least one start. Squares past the end of a short row are wall.
    pub(super) fn new(rows: &[&str], aim: Aim) -> Result<Self, Error> {
        check_rows(rows, aim)?;
        let cols = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let mut grid = vec![WALL; rows.len() * cols];
        for (squares, row) in grid.chunks_mut(cols).zip(rows) {
            squares[..row.len()].copy_from_slice(row.as_bytes());
        }
        Ok(Self::from_grid(grid, Rectangle { rows: rows.len(), cols }, aim))
    }

    pub fn from_grid(grid: Vec<u8>, shape: Rectangle, aim: Aim) -> Self {
        let open_squares = || (0..grid.len()).filter(|&square| grid[square] != WALL);
        let mut numbers = vec![NO_CELL; grid.len()];
        for (number, square) in (0..).zip(open_squares()) {
            numbers[square] = number;
        }
        let cell_on = |square: usize| {
            let place = shape.row_and_col(square);
            let mut cell = Cell { links: [numbers[square]; 4], nearby: Keys::default(), square: square as u32 };
            let around = (0..DIRECTIONS.len()).filter_map(|direction| shape.square(moved(place, direction)));
            for (link, next) in around.filter(|&next| numbers[next] != NO_CELL).enumerate() {
                cell.links[link] = numbers[next];
                cell.nearby = cell.nearby.with(Keys::on(grid[next]));
            }
            cell
        };
        let mut cells = Vec::with_capacity(open_squares().count());
        cells.extend(open_squares().map(cell_on));
        let starts = (0..grid.len()).filter(|&square| grid[square] == START).collect();
        let all_keys = Keys::among(&grid);
        Self { aim, shape, grid, numbers, cells, starts, all_keys }
    }

    /// With open cells in place of its keys and doors.
    pub fn without_letters(&self) -> Self {
        let grid = self.grid.iter().map(|&sign| if sign.is_ascii_alphabetic() { OPEN } else { sign }).collect();
        Self::from_grid(grid, self.shape, self.aim)
    }

    /// The rows, all of one length.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.grid.chunks(self.shape.cols).map(|row| str::from_utf8(row).unwrap_or_default())
    }

    /// The number of the cell on a square, unless that is a wall.
    pub(super) fn number_of(&self, square: usize) -> Option<u32> {
        Some(self.numbers[square]).filter(|&number| number != NO_CELL)
    }

    /// The number of the cell at a row and a column, unless that is a wall or outside.
    pub(super) fn number_at(&self, row: usize, col: usize) -> Option<u32> {
        self.number_of(self.shape.square((row, col))?)
    }

    pub(super) fn square_of(&self, cell: u32) -> usize {
        self.cells[cell as usize].square as usize
    }

    /// What is on a cell.
    pub(super) fn sign_on(&self, cell: u32) -> u8 {
        self.grid[self.square_of(cell)]
    }

    /// A row and a column as a state's name has them, unless they are a wall or outside.
    pub(super) fn parse_cell(&self, row: &str, col: &str) -> Option<(usize, usize)> {
        let number = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('+'));
        let (row, col) = (number(row)?, number(col)?);
        self.number_at(row, col).map(|_| (row, col))
    }

    /// Where a square stands in the rows, as an error tells it.
    pub(super) fn place_of(&self, square: usize) -> Place {
        let (row, col) = self.shape.row_and_col(square);
        Place { line: row + 1, column: col + 1 }
    }

    /// The keys held after stepping onto a row and a column with these.
    pub(super) fn enter(&self, place: (usize, usize), keys: Keys) -> Result<Keys, Violation> {
        match self.grid[self.shape.square(place).ok_or(Violation::Outside)?] {
            WALL => Err(Violation::Wall),
            sign => keys.after_entering(sign).ok_or(Violation::Locked),
        }
    }

    /// The square at a row and a column that are known to be inside.
    pub(super) fn square_at(&self, (row, col): (usize, usize)) -> usize {
        row * self.shape.cols + col
    }

    /// Why nobody could stand on these squares with these keys, if that shows from them alone.
    pub(super) fn flaw(&self, mut squares: impl Iterator<Item = usize>, keys: Keys) -> Option<MazeFlaw> {
        let foreign = keys.without(self.all_keys);
        if !foreign.is_empty() {
            return Some(MazeFlaw::NoSuchKey { keys: foreign.letters() });
        }
        squares.find_map(|square| {
            let sign = self.grid[square];
            match keys.after_entering(sign) {
                None => Some(MazeFlaw::LockedDoor { keys: Keys::on(sign).letters() }),
                Some(held) if held != keys => Some(MazeFlaw::KeyLeftLying { keys: Keys::on(sign).letters() }),
                Some(_) => None,
            }
        })
    }

    pub(super) fn bytes(&self) -> usize {
        self.grid.len() + size_of_val(&self.numbers[..]) + size_of_val(&self.cells[..])
    }
}

fn check_rows(rows: &[&str], aim: Aim) -> Result<(), Error> {
    for (row, text) in rows.iter().enumerate() {
        for (col, square) in text.chars().enumerate() {
            let place = Place { line: row + 1, column: col + 1 };
            if row >= MAX_SIDE || col >= MAX_SIDE {
                return Err(Error::from(Cause::MazeTooLarge).at(place));
            }
            let is_allowed = is_square(square) || (aim == Aim::Exit && square == char::from(EXIT));
            if !is_allowed {
                let error = if aim == Aim::Exit { stray_in_exit(square) } else { stray_in_maze(square, rows) };
                return Err(error.at(place));
            }
        }
    }
    if rows.len() > MAX_SIDE {
        return Err(Cause::MazeTooLarge.into());
    }
    if rows.iter().any(|row| row.as_bytes().contains(&START)) { Ok(()) } else { Err(Cause::NoStart.into()) }
}
