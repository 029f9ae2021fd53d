//! What can go from a maze: rows, columns, keys and walls. The judge may not allow all of these mazes.

use super::case::{MazeCase, is_item};
use crate::check::judge::{Judge, stretches};
use bfs_core::puzzles::maze::squares::{OPEN, START, WALL};
use bfs_core::sorted_by_key;
use std::ops::Range;

/// A real input of Advent of Code is left as it is: a program takes seconds on each maze of that size.
const MOST_SQUARES: usize = 2500;

pub fn all(case: &MazeCase) -> Vec<MazeCase> {
    if case.grid.len() > MOST_SQUARES {
        return Vec::new();
    }
    let mut simpler = without_rows(case);
    simpler.extend(without_rows(&case.transposed()).iter().map(MazeCase::transposed));
    simpler = sorted_by_key(simpler, |case| case.grid.len());
    if matches!(case.judge, Judge::Exit { .. }) {
        // Keys and doors need no partner here, so each can go alone, as can one of several exits.
        for square in (0..case.grid.len()).filter(|&square| is_item(case.grid[square]) && case.grid[square] != START) {
            simpler.extend([case.with(OPEN, &[square]), case.with(WALL, &[square])]);
        }
    } else {
        for key in (b'a'..b'a' + case.key_count() as u8).rev() {
            simpler.extend([without_key(case, key, OPEN), without_key(case, key, WALL)]);
        }
    }
    let walls = case.squares_with(WALL);
    simpler.extend(stretches(walls.len()).into_iter().map(|stretch| case.with(OPEN, &walls[stretch])));
    simpler
}

fn without_rows(case: &MazeCase) -> Vec<MazeCase> {
    let mut simpler = Vec::new();
    for rows in stretches(case.shape().rows) {
        // What stood in those rows may matter as a thing in the way, or not at all.
        simpler.extend(cut(case, &rows, OPEN));
        simpler.extend(cut(case, &rows, WALL));
    }
    simpler
}

/// The start, keys and doors of the rows that go take the nearest squares that are left, of this ground if possible.
fn cut(case: &MazeCase, rows: &Range<usize>, ground: u8) -> Option<MazeCase> {
    let cols = case.cols;
    let (start, end) = (rows.start * cols, rows.end * cols);
    let mut grid = [&case.grid[..start], &case.grid[end..]].concat();
    for (at, &item) in case.grid[start..end].iter().enumerate().filter(|&(_, &sign)| is_item(sign)) {
        let distance = |square: usize| {
            let row = square / cols;
            let down = if row < rows.start { rows.start - row } else { row + 1 - rows.start };
            down + (square % cols).abs_diff(at % cols)
        };
        let free = (0..grid.len()).filter(|&square| !is_item(grid[square]));
        let square = free.min_by_key(|&square| (grid[square] != ground, distance(square)))?;
        grid[square] = item;
    }
    Some(MazeCase { grid, ..*case })
}

/// A key goes with its door, which leaves a gap or a wall. The later keys move up in the alphabet.
fn without_key(case: &MazeCase, key: u8, in_door: u8) -> MazeCase {
    let replace = |&sign: &u8| match sign.to_ascii_lowercase() {
        _ if sign == key => OPEN,
        letter if letter == key => in_door,
        letter if letter > key => sign - 1,
        _ => sign,
    };
    MazeCase { grid: case.grid.iter().map(replace).collect(), ..*case }
}
