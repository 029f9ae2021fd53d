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
    let turned = case.transposed();
    let mut simpler: Vec<MazeCase> = without_rows(case).collect();
    simpler.extend(without_rows(&turned).map(|case| case.transposed()));
    simpler = sorted_by_key(simpler, |case| case.grid.len());
    if matches!(case.judge, Judge::Exit { .. }) {
        simpler.extend(without_an_item(case));
    } else {
        simpler.extend(without_keys(case));
    }
    simpler.extend(without_walls(case));
    simpler
}

fn without_rows(case: &MazeCase) -> impl Iterator<Item = MazeCase> {
    // What stood in those rows may matter as a thing in the way, or not at all.
    stretches(case.shape().rows).flat_map(move |rows| [OPEN, WALL].map(|ground| cut(case, &rows, ground))).flatten()
}

/// The start, keys and doors of the rows that go take the nearest squares that are left, of this ground if possible.
fn cut(case: &MazeCase, rows: &Range<usize>, ground: u8) -> Option<MazeCase> {
    let cols = case.cols;
    let mut grid = case.grid.clone();
    let lost: Vec<u8> = grid.drain(rows.start * cols..rows.end * cols).collect();
    for (at, &item) in lost.iter().enumerate().filter(|&(_, &sign)| is_item(sign)) {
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
fn without_keys(case: &MazeCase) -> impl Iterator<Item = MazeCase> {
    let without = |key: u8, in_door: u8| {
        let replace = |&sign: &u8| match sign.to_ascii_lowercase() {
            _ if sign == key => OPEN,
            letter if letter == key => in_door,
            letter if letter > key => sign - 1,
            _ => sign,
        };
        MazeCase { grid: case.grid.iter().map(replace).collect(), ..*case }
    };
    (b'a'..b'a' + case.key_count() as u8).rev().flat_map(move |key| [without(key, OPEN), without(key, WALL)])
}

/// Where keys and doors need no partner, each can go alone, as can one of several exits.
fn without_an_item(case: &MazeCase) -> impl Iterator<Item = MazeCase> {
    let squares = (0..case.grid.len()).filter(|&square| is_item(case.grid[square]) && case.grid[square] != START);
    squares.flat_map(move |square| {
        [OPEN, WALL].map(|ground| {
            let mut emptied = case.clone();
            emptied.grid[square] = ground;
            emptied
        })
    })
}

fn without_walls(case: &MazeCase) -> impl Iterator<Item = MazeCase> {
    let walls: Vec<usize> = case.squares_with(WALL).collect();
    stretches(walls.len()).map(move |stretch| {
        let mut opened = case.clone();
        walls[stretch].iter().for_each(|&square| opened.grid[square] = OPEN);
        opened
    })
}
