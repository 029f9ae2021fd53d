//! A maze as its squares alone.

use crate::check::judge::Judge;
use bfs_core::Random;
use bfs_core::puzzles::grid::Rectangle;
use bfs_core::puzzles::maze::squares::{EXIT, OPEN, START, WALL};
use bfs_core::puzzles::maze::{Aim, Board, Keys, Maze, MazeSpec, generate};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MazeCase {
    pub judge: Judge,
    /// Row by row.
    pub grid: Vec<u8>,
    pub cols: usize,
}

/// So many keys, each followed by its door.
pub fn keys_and_doors(key_count: usize) -> impl Iterator<Item = u8> {
    (b'a'..).take(key_count).flat_map(|key| [key, key.to_ascii_uppercase()])
}

/// The start, and so many keys with their doors.
pub fn items(key_count: usize) -> impl Iterator<Item = u8> {
    [START].into_iter().chain(keys_and_doors(key_count))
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
        let board = generate(spec).expect("there is room for a start");
        Self { judge, grid: board.grid.iter().map(|&sign| if sign == WALL { WALL } else { OPEN }).collect(), cols }
    }

    /// One corridor through every second row of a square.
    pub fn winding(judge: Judge, side: usize) -> Self {
        let mut case = Self::filled(judge, Rectangle { rows: side, cols: side }, OPEN);
        for (row, squares) in case.grid.chunks_mut(side).enumerate().filter(|(row, _)| row % 2 == 1) {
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

    pub fn squares_with(&self, sign: u8) -> impl Iterator<Item = usize> {
        (0..self.grid.len()).filter(move |&square| self.grid[square] == sign)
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
        let column = |col: usize| self.grid[col..].iter().step_by(self.cols).copied();
        Self { judge: self.judge, grid: (0..self.cols).flat_map(column).collect(), cols: self.shape().rows }
    }
}

/// Each maze as it is written, and with rows for columns.
pub fn both_ways(cases: impl Iterator<Item = MazeCase>) -> Vec<MazeCase> {
    cases.flat_map(|case| [case.clone(), case.transposed()]).collect()
}
