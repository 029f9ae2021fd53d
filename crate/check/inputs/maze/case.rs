//! A maze as its squares alone.

use crate::check::judge::Judge;
use bfs_core::Random;
use bfs_core::puzzles::grid::Rectangle;
use bfs_core::puzzles::maze::squares::{EXIT, OPEN, START, WALL};
use bfs_core::puzzles::maze::{Aim, Board, Keys, Maze, MazeSpec, generate};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeCase {
    pub judge: Judge,
    /// Row by row.
    pub grid: Vec<u8>,
    pub cols: usize,
}

/// The start, and then each key with its door.
pub const ALL_ITEMS: &str = "@aAbBcCdDeEfFgGhHiIjJkKlLmMnNoOpPqQrRsStTuUvVwWxXyYzZ";

/// The start, and so many keys with their doors.
pub fn items(key_count: usize) -> &'static [u8] {
    &ALL_ITEMS.as_bytes()[..=2 * key_count]
}

pub fn is_item(sign: u8) -> bool {
    sign == START || sign == EXIT || sign.is_ascii_alphabetic()
}

impl MazeCase {
    pub fn of(judge: Judge, board: &Board) -> Self {
        Self { judge, grid: board.grid.clone(), cols: board.shape.cols }
    }

    /// From rows with a space between two.
    pub fn from_rows(judge: Judge, rows: &str) -> Self {
        Self { judge, grid: rows.replace(' ', "").into_bytes(), cols: rows.find(' ').unwrap_or(rows.len()) }
    }

    pub fn filled(judge: Judge, Rectangle { rows, cols }: Rectangle, sign: u8) -> Self {
        Self { judge, grid: vec![sign; rows * cols], cols }
    }

    /// Walls anywhere, so that there are loops, and often no route.
    pub fn scattered_walls(judge: Judge, Rectangle { rows, cols }: Rectangle, random: &mut Random) -> Self {
        let wall_share = random.below(35);
        let grid = (0..rows * cols).map(|_| if random.happens(wall_share) { WALL } else { OPEN }).collect();
        Self { judge, grid, cols }
    }

    /// Corridors without loops, through every second square.
    pub fn empty_corridors(judge: Judge, Rectangle { rows, cols }: Rectangle, random: &mut Random) -> Self {
        let spec = MazeSpec { rows, cols, keys: 0, starts: 1, aim: Aim::AllKeys, seed: random.below(1 << 30) as u32 };
        let board = generate(spec).unwrap_or_else(|_| unreachable!("there is room for a start"));
        Self { judge, grid: board.grid.iter().map(|&sign| if sign == WALL { WALL } else { OPEN }).collect(), cols }
    }

    /// One corridor through every second row of a square.
    pub fn winding(judge: Judge, side: usize) -> Self {
        let mut case = Self::filled(judge, Rectangle { rows: side, cols: side }, OPEN);
        for row in (1..side).step_by(2) {
            let squares = &mut case.grid[row * side..][..side];
            squares.fill(WALL);
            squares[if row % 4 == 1 { side - 1 } else { 0 }] = OPEN;
        }
        case
    }

    /// Puts each item on one of the free squares. Nothing if there are too few of them.
    pub fn with_items(mut self, items: &[u8], mut free: Vec<usize>, random: &mut Random) -> Option<Self> {
        for &item in items {
            self.grid[random.take(&mut free)?] = item;
        }
        Some(self)
    }

    pub fn to_maze(&self) -> Maze {
        let aim = if matches!(self.judge, Judge::Exit { .. }) { Aim::Exit } else { Aim::AllKeys };
        Maze::on(Board::from_grid(self.grid.clone(), self.shape(), aim))
    }

    pub fn shape(&self) -> Rectangle {
        Rectangle { rows: self.grid.len() / self.cols, cols: self.cols }
    }

    pub fn key_count(&self) -> usize {
        Keys::among(&self.grid).count()
    }

    pub fn squares_with(&self, sign: u8) -> Vec<usize> {
        (0..self.grid.len()).filter(|&square| self.grid[square] == sign).collect()
    }

    /// With a sign on each of these squares.
    pub fn with(&self, sign: u8, squares: &[usize]) -> Self {
        let mut case = self.clone();
        squares.iter().for_each(|&square| case.grid[square] = sign);
        case
    }

    pub fn item_count(&self) -> usize {
        self.grid.iter().filter(|&&sign| is_item(sign)).count()
    }

    /// With a wall all round it.
    pub fn walled(&self) -> Self {
        let mut case = Self::filled(self.judge, Rectangle { rows: self.shape().rows + 2, cols: self.cols + 2 }, WALL);
        case.paste(self, (1, 1));
        case
    }

    /// Copies a part into this maze, with its first square at this row and column.
    pub fn paste(&mut self, part: &Self, (top, left): (usize, usize)) {
        for (row, squares) in (top..).zip(part.grid.chunks(part.cols)) {
            self.grid[row * self.cols + left..][..part.cols].copy_from_slice(squares);
        }
    }

    /// With rows for columns.
    pub fn transposed(&self) -> Self {
        let Rectangle { rows, cols } = self.shape();
        Self { grid: (0..rows * cols).map(|at| self.grid[at % rows * cols + at / rows]).collect(), cols: rows, ..*self }
    }
}

/// Each maze as it is written, and with rows for columns.
pub fn both_ways(judge: Judge, mazes: &[&str]) -> Vec<MazeCase> {
    let mut cases = Vec::new();
    for rows in mazes {
        let case = MazeCase::from_rows(judge, rows);
        cases.extend([case.clone(), case.transposed()]);
    }
    cases
}
