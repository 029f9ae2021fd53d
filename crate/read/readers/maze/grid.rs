//! From a text to the cells of its one maze, for any kind of maze.

use super::cells::{self, Row};
use super::shape::{self, has_start};
use super::{left_over, lines, literal, rows};
use crate::read::account::{Account, settle};
use crate::read::approach::Approach;
use crate::read::limits::MAX_CLUTTER;
use crate::read::quote::{has_quoted_list, has_quotes, is_quote};
use crate::read::source::Source;
use crate::read::text::{is_line_end, trim};
use bfs_core::error::{Assumption, Cause, Error, Note};
use bfs_core::puzzles::maze::{MAX_SIDE, is_square};
use std::cmp::Reverse;

/// Quotes and opening brackets. In UTF-8, every curled quote begins with 0xe2.
const LITERAL_SIGNS: &[u8] = b"\"'`[{(\xe2";

pub const APPROACH: Approach =
    Approach { stays_as_typed: |_| false, is_remark, is_case: has_quoted_list, prepare, has_puzzle };

/// Whether the text has an `@` that is a maze's start, and no annotation or sign in a program.
pub fn has_puzzle(source: &Source) -> bool {
    has_start(source.text) && (literal::has_maze(source) || lines::has_unquoted_maze(source.text))
}

/// A `#` may be a wall, and rows behind `//` that have no start of their own may be the rest of the maze.
fn is_remark(comment: &str) -> bool {
    let mut lines = comment.split(is_line_end).map(trim);
    let first_line = lines.clone().next().unwrap_or(comment);
    let could_be_row = shape::is_plainly_row(first_line.trim_start_matches(['/', '-', ';', '!']));
    let has_wall_row = lines.any(|line| shape::is_plainly_row(line.split_once("//").map_or(line, |(row, _)| row)));
    !has_wall_row && (has_quotes(comment) || (!comment.starts_with('#') && (has_start(comment) || !could_be_row)))
}

/// Refuses a text that is too large for a maze and its surroundings, and tokenizes any that may be a literal.
pub fn prepare(source: &mut Source) -> Result<(), Error> {
    let squares = source.count(|byte| is_square(byte.into()) || !byte.is_ascii());
    let starts = source.count(|byte| byte == b'@');
    if squares > MAX_SIDE * MAX_SIDE + MAX_CLUTTER / 2 || starts > MAX_CLUTTER {
        return Err(Cause::MazeTooLarge.into());
    }
    // A backslash may begin an escaped line end.
    let line_feeds = source.count(|byte| matches!(byte, b'\n' | b'\\'));
    let carriage_returns = source.count(|byte| byte == b'\r');
    if line_feeds.max(carriage_returns) > MAX_CLUTTER {
        return Err(Cause::Cluttered.into());
    }
    // Large mazes are mostly plain rows, whose keys and doors would be a million words.
    let may_be_literal = source.count(|byte| LITERAL_SIGNS.contains(&byte)) > 0;
    if source.is_short() || may_be_literal {
        source.tokenize()?;
    }
    Ok(())
}

/// Finds the cells in a text that has a start, has the puzzle made of them, and accounts for the rest.
pub fn read<P>(
    source: &Source,
    notes: &mut Vec<Note>,
    make: impl FnOnce(&[Row], &mut Vec<Note>) -> Result<P, Error>,
) -> Result<P, Error> {
    let grid = match literal::grid(source, notes)? {
        Some(grid) => grid,
        None => {
            let rows = rows::find(source, lines::split(source.text), notes)?;
            cells::grid(source, &rows, notes)?
        }
    };
    let maze = make(&grid, notes)?;
    if let Some(row) = uneven_row(&grid) {
        let offset = row.first().map_or(0, |cell| cell.offset);
        source.assume(notes, Assumption::UnevenRows, &source.text[offset..]);
    }
    let span = left_over::span(source, &grid);
    // Unless a string holds them, only brackets tell where rows end.
    let has_second_cell = source.text[span.clone()].chars().nth(1).is_some_and(|second| !is_quote(second));
    let is_string = source.text[..span.start].ends_with(is_quote) && has_second_cell;
    let telling_brackets = if is_string { 1 } else { 2 };
    let left_over = left_over::find(source, &grid, &span);
    settle(source, Account { span, left_over, telling_brackets }, notes)?;
    Ok(maze)
}

/// The first row that lacks the commonest width.
fn uneven_row(grid: &[Row]) -> Option<&Row> {
    let rows_of = |width: usize| grid.iter().filter(|row| row.len() == width).count();
    let commonest = grid.iter().map(Row::len).min_by_key(|&width| Reverse(rows_of(width)))?;
    grid.iter().find(|row| row.len() != commonest)
}

/// Builds the maze, and moves an error's place from the grid to the text.
pub fn build<P>(source: &Source, grid: &[Row], new: fn(&[&str]) -> Result<P, Error>) -> Result<P, Error> {
    // One cell too many is enough to have a row refused.
    let text_of = |row: &Row| row.iter().take(MAX_SIDE + 1).map(|cell| cell.character).collect();
    let texts: Vec<String> = grid.iter().map(text_of).collect();
    let rows: Vec<&str> = texts.iter().map(String::as_str).collect();
    new(&rows).map_err(|error| {
        let Some(place) = error.place() else { return error };
        let cell = grid[place.line - 1][place.column - 1];
        error.at(source.place(&source.text[cell.offset..]))
    })
}
