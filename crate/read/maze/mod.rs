//! A maze is read in three steps: find its strings if it is a literal, find its rows among the lines, and take
//! the cells from the rows.

mod cells;
mod literal;
mod rows;

use super::near_miss::other_puzzle;
use super::{MAX_CLUTTER, Source, is_blank, trim};
use crate::error::{Assumption, Cause, Error, Note};
use crate::look_alike::original;
use crate::puzzles::maze::{MAX_SIDE, Maze, is_square, stray_in_maze};
use crate::read::{Scan, is_digit, is_line_end};

/// A character of the maze, and its offset in the source.
type Cell = (char, usize);

pub fn maze(source: &mut Source, notes: &mut Vec<Note>) -> Result<Maze, Error> {
    let squares = source.count(|byte| is_square(byte.into()) || byte >= 0x80);
    let lines = source.count(|byte| matches!(byte, b'\n' | b'\\')).max(source.count(|byte| byte == b'\r'));
    if squares > MAX_SIDE * MAX_SIDE + MAX_CLUTTER / 2 || source.count(|byte| byte == b'@') > MAX_CLUTTER {
        return Err(Cause::MazeTooLarge.into());
    } else if lines > MAX_CLUTTER {
        return Err(Cause::Cluttered.into());
    }
    // Large mazes are mostly plain rows, whose keys and doors would be a million words.
    if source.is_short() || source.count(|byte| b"\"'`[{(\xe2".contains(&byte)) > 0 {
        source.tokenize()?;
    }
    find_maze(source, notes)
}

pub fn find_maze(source: &Source, notes: &mut Vec<Note>) -> Result<Maze, Error> {
    if source.count(|byte| byte == b'@') == 0 {
        return Err(other_puzzle(source).unwrap_or_else(|| without_start(source)));
    }
    let grid = match literal::grid(source, notes)? {
        Some(grid) => grid,
        None => cells::grid(source, &rows::find(source, rows::lines(source.text), notes)?, notes)?,
    };
    let texts: Vec<String> =
        grid.iter().map(|row| row.iter().take(MAX_SIDE + 1).map(|cell| cell.0).collect()).collect();
    let maze = Maze::new(&texts.iter().map(String::as_str).collect::<Vec<_>>()).map_err(|error| {
        let Some(place) = error.place() else { return error };
        error.at(source.place(&source.text[grid[place.line - 1][place.column - 1].1..]))
    })?;
    if let Some(row) = grid.iter().find(|row| row.len() != grid[0].len()) {
        source.assume(notes, Assumption::UnevenRows, &source.text[row.first().map_or(0, |cell| cell.1)..]);
    }
    Ok(maze)
}

fn has_start(text: &str) -> bool {
    text.has_byte(b'@')
}

/// Whether this can only be a row: it has nothing but squares, and not only letters.
fn is_plainly_row(text: &str) -> bool {
    let text = trim(text);
    let spaced_out = || {
        text.pieces(|next| is_blank(next) || cells::is_separator(next))
            .all(|cell| cell.len() == 1 && cell.is_all(is_square))
    };
    text.len() > 1
        && (text.is_all(is_square) || spaced_out())
        && text.bytes().any(|square| matches!(square, b'#' | b'.'))
}

fn without_start(source: &Source) -> Error {
    let text = if source.is_short() { source.text } else { &source.text[..0] };
    let lines = || text.pieces(is_line_end).map(trim);
    let is_binary = |line: &&str| {
        line.len() > 2 && line.bytes().filter(|byte| matches!(byte, b'0' | b'1')).count() * 4 > line.len()
    };
    let has_other_digits = |line: &str| line.bytes().any(|byte| matches!(byte, b'4'..=b'9'));
    let mut binary = lines().filter(is_binary).filter(|line| !has_other_digits(line) && !line.has_byte(b'='));
    let (stray, is_exit) = match (binary.next(), binary.next()) {
        (Some(row), Some(_)) => (row.first_of(is_digit).map(|at| source.offset(row) + at), true),
        _ => (
            text.first_of(|square: char| square == '^' || (!square.is_ascii() && original(square) == Some('@'))),
            false,
        ),
    };
    match stray.and_then(|at| Some((&text[at..], text[at..].chars().next()?))) {
        Some((rest, _)) if is_exit => source.fail(Cause::Exit, &rest[..1]),
        Some((rest, square)) => stray_in_maze(square, &[text]).at(source.place(rest)),
        None => source.fail(Cause::NoStart, text.without_leading(is_blank)),
    }
}
