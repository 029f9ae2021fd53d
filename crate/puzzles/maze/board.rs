//! The grid, with its cells numbered and their neighbours listed in advance.

use super::keys::Keys;
use super::squares::{is_square, stray_in_maze};
use crate::error::{Cause, Error, Place};
use crate::rules::moves::{DIRECTIONS, Rectangle};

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
#[derive(Clone, Debug)]
pub struct Maze {
    pub(super) shape: Rectangle,
    /// The squares, row by row.
    pub(super) grid: Vec<u8>,
    /// The cell number of each square, or `WALL`.
    numbers: Vec<u32>,
    pub(super) cells: Vec<Cell>,
    pub(super) start: usize,
    pub(super) all_keys: Keys,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    /// The open neighbours in the order of the moves. The cell's own number fills up the rest.
    pub links: [u32; 4],
    /// The keys that matter next to this cell. Whoever holds them all can ignore doors and keys here.
    pub nearby: Keys,
    pub square: u32,
}

impl Maze {
    /// A maze from its exact rows, up to 1,000 × 1,000. Squares past the end of a short row are wall.
    pub fn new(rows: &[&str]) -> Result<Self, Error> {
        check_rows(rows)?;
        let cols = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let mut grid = vec![b'#'; rows.len() * cols];
        for (squares, row) in grid.chunks_mut(cols).zip(rows) {
            squares[..row.len()].copy_from_slice(row.as_bytes());
        }
        Ok(Self::from_grid(grid, Rectangle { rows: rows.len(), cols }))
    }

    pub(super) fn from_grid(grid: Vec<u8>, shape: Rectangle) -> Self {
        let open_squares = || (0..grid.len()).filter(|&square| grid[square] != b'#');
        let mut numbers = vec![WALL; grid.len()];
        for (number, square) in (0..).zip(open_squares()) {
            numbers[square] = number;
        }
        let cell_on = |square: usize| {
            let mut cell = Cell { links: [numbers[square]; 4], nearby: Keys::default(), square: square as u32 };
            let around = DIRECTIONS.iter().filter_map(|&direction| shape.beside(square, direction));
            for (link, next) in around.filter(|&next| numbers[next] != WALL).enumerate() {
                cell.links[link] = numbers[next];
                cell.nearby = cell.nearby.with(Keys::on(grid[next]));
            }
            cell
        };
        let mut cells = Vec::with_capacity(open_squares().count());
        cells.extend(open_squares().map(cell_on));
        let start = grid.iter().position(|&square| square == b'@').unwrap_or(0);
        let all_keys = Keys::among(&grid);
        Self { shape, grid, numbers, cells, start, all_keys }
    }

    /// The rows, all of one length.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.grid.chunks(self.shape.cols).map(|row| str::from_utf8(row).unwrap_or_default())
    }

    pub(crate) fn all_keys(&self) -> Keys {
        self.all_keys
    }

    /// The number of the cell on a square, unless that is a wall.
    pub(super) fn number_of(&self, square: usize) -> Option<u32> {
        Some(self.numbers[square]).filter(|&number| number != WALL)
    }

    /// The number of the cell at a row and a column, unless that is a wall or outside.
    pub(super) fn number_at(&self, row: usize, col: usize) -> Option<u32> {
        self.number_of(self.shape.square(row, col)?)
    }

    pub(super) fn square_of(&self, cell: u32) -> usize {
        self.cells[cell as usize].square as usize
    }

    pub(super) fn bytes(&self) -> usize {
        self.grid.len() + size_of_val(&self.numbers[..]) + size_of_val(&self.cells[..])
    }
}

fn check_rows(rows: &[&str]) -> Result<(), Error> {
    let mut starts = Vec::new();
    for (row, text) in rows.iter().enumerate() {
        for (col, square) in text.chars().enumerate() {
            let place = Place { line: row + 1, column: col + 1 };
            if row >= MAX_SIDE || col >= MAX_SIDE {
                return Err(Error::from(Cause::MazeTooLarge).at(place));
            }
            if !is_square(square) {
                return Err(stray_in_maze(square, rows).at(place));
            }
            if square == '@' {
                starts.push(place);
            }
        }
    }
    if rows.len() > MAX_SIDE {
        return Err(Cause::MazeTooLarge.into());
    }
    match starts[..] {
        [] => Err(Cause::NoStart.into()),
        [_] => Ok(()),
        [_, second, _, _] => Err(Error::from(Cause::Robots).at(second)),
        [_, second, ..] => Err(Error::from(Cause::SeveralStarts).at(second)),
    }
}
