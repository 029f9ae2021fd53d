//! A maze as its squares alone.

use bfs_core::puzzles::grid::Rectangle;
use bfs_core::puzzles::maze::Board;
use bfs_core::puzzles::maze::Keys;
use bfs_core::puzzles::maze::squares::START;

pub const MAX_SIDE: usize = 30;
pub const MAX_KEYS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MazeCase {
    /// Row by row.
    pub grid: Vec<u8>,
    pub cols: usize,
}

/// The start, and so many keys with their doors.
pub fn items(key_count: usize) -> impl Iterator<Item = u8> {
    let pairs = (b'a'..).take(key_count).flat_map(|key| [key, key.to_ascii_uppercase()]);
    [START].into_iter().chain(pairs)
}

pub fn is_item(sign: u8) -> bool {
    sign == START || sign.is_ascii_alphabetic()
}

impl MazeCase {
    pub fn of(board: &Board) -> Self {
        Self { grid: board.grid.clone(), cols: board.shape.cols }
    }

    /// From rows with a space between two.
    pub fn from_rows(rows: &str) -> Self {
        Self { grid: rows.replace(' ', "").into_bytes(), cols: rows.find(' ').unwrap_or(rows.len()) }
    }

    pub fn shape(&self) -> Rectangle {
        Rectangle { rows: self.grid.len() / self.cols, cols: self.cols }
    }

    pub fn key_count(&self) -> usize {
        Keys::among(&self.grid).count()
    }

    pub fn squares_with(&self, sign: u8) -> impl Iterator<Item = usize> {
        (0..self.grid.len()).filter(move |&square| self.grid[square] == sign)
    }

    pub fn is_allowed(&self) -> bool {
        let key_count = self.key_count();
        self.shape().rows.max(self.cols) <= MAX_SIDE
            && (1..=MAX_KEYS).contains(&key_count)
            && items(key_count).all(|item| self.grid.contains(&item))
            && self.grid.iter().filter(|&&sign| is_item(sign)).count() == items(key_count).count()
    }

    /// With rows for columns.
    pub fn transposed(&self) -> Self {
        let column = |col: usize| self.grid[col..].iter().step_by(self.cols).copied();
        Self { grid: (0..self.cols).flat_map(column).collect(), cols: self.shape().rows }
    }
}
