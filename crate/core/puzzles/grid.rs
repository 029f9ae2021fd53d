//! Moves on a grid, for the mazes and the vault. They are numbered up, down, left, right.

use crate::{Move, MoveNumber};

pub const DIRECTIONS: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

/// The row and the column that a move leads to. Before the first row or column they wrap, to far outside any grid.
pub fn moved((row, col): (usize, usize), direction: MoveNumber) -> (usize, usize) {
    let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction];
    (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
}

/// A rectangle of squares, numbered row by row.
#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    pub rows: usize,
    pub cols: usize,
}

impl Rectangle {
    /// The square at a row and a column, if that is inside.
    pub fn square(self, (row, col): (usize, usize)) -> Option<usize> {
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    pub fn row_and_col(self, square: usize) -> (usize, usize) {
        (square / self.cols, square % self.cols)
    }

    /// The square that a move leads to, unless it leaves the rectangle.
    pub fn beside(self, square: usize, direction: MoveNumber) -> Option<usize> {
        self.square(moved(self.row_and_col(square), direction))
    }

    /// The move from one square to another, if they are neighbours.
    pub fn direction(self, from: usize, to: usize) -> Option<MoveNumber> {
        (0..DIRECTIONS.len()).find(|&direction| self.beside(from, direction) == Some(to))
    }
}
