//! The characters of a maze, and what is wrong with any other.

use crate::look_alike::original;
use crate::puzzles::names;
use crate::{Cause, Error};

pub const WALL: u8 = b'#';
pub const OPEN: u8 = b'.';
pub const START: u8 = b'@';
pub const EXIT: u8 = b'^';
/// No maze has more starts.
pub const MAX_ROBOTS: usize = 8;

/// Whether every kind of maze may have this character.
pub fn is_square(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, '#' | '.' | '@')
}

/// Explains a character that is no square. The other rows tell a slip from another kind of maze.
pub fn stray_in_maze(stray: char, rows: &[&str]) -> Error {
    let has = |wanted| rows.iter().any(|row| row.contains(wanted));
    let is_binary = || matches!(stray, '0' | '1') && (has('1') || !has('.')) && !has('#');
    let is_numbered = || has('1');
    let quoted = stray.to_string();
    match original(stray).filter(|&square| is_square(square)) {
        Some(square) => Cause::LookAlike.about(&quoted, &square.to_string()),
        None if has('^') => Cause::Exit.about("^", "").belonging_to(names::EXIT),
        None if is_binary() => Cause::Exit.about(&quoted, "").belonging_to(names::EXIT),
        None if stray == '0' && !is_numbered() => Cause::LookAlike.about(&quoted, "O"),
        None => Cause::Stray.about(&quoted, ""),
    }
}

/// The same in a maze with an exit.
pub fn stray_in_exit(stray: char) -> Error {
    match original(stray).filter(|&square| is_square(square) || square == char::from(EXIT)) {
        Some(square) => Cause::LookAlike.about(&stray.to_string(), &square.to_string()),
        None => Cause::StrayInExit.about(&stray.to_string(), ""),
    }
}

/// Whether there is a wall all round a grid, which is given row by row.
pub fn is_walled(grid: &[u8], cols: usize) -> bool {
    let is_wall = |row: &[u8]| row.iter().all(|&square| square == WALL);
    is_wall(&grid[..cols])
        && is_wall(&grid[grid.len() - cols..])
        && grid.chunks(cols).all(|row| row[0] == WALL && row[cols - 1] == WALL)
}
