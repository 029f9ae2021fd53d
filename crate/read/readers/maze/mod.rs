//! A maze is read in three steps: find its strings if it is a literal, find its rows among the lines, and take
//! the cells from the rows.

mod block;
mod cells;
mod lines;
mod literal;
mod no_start;
mod rows;
mod shape;
mod strings;

use crate::error::{Assumption, Cause, Error, Note};
use crate::puzzles::maze::{MAX_SIDE, Maze, is_square};
use crate::read::limits::MAX_CLUTTER;
use crate::read::source::Source;
use cells::Row;

pub use shape::has_start;

/// Quotes and opening brackets. In UTF-8, every curled quote begins with 0xe2.
const LITERAL_SIGNS: &[u8] = b"\"'`[{(\xe2";

/// Refuses a text that is too large for a maze and its surroundings, and tokenizes any that may be a literal.
pub fn prepare(text: &str) -> Result<Source<'_>, Error> {
    let mut source = Source::new(text)?;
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
    Ok(source)
}

pub fn read(source: &Source, notes: &mut Vec<Note>) -> Result<Maze, Error> {
    if !has_start(source.text) {
        return Err(no_start::explain(source));
    }
    let grid = match literal::grid(source, notes)? {
        Some(grid) => grid,
        None => {
            let rows = rows::find(source, lines::split(source.text), notes)?;
            cells::grid(source, &rows, notes)?
        }
    };
    let maze = build(source, &grid)?;
    if let Some(row) = grid.iter().find(|row| row.len() != grid[0].len()) {
        let offset = row.first().map_or(0, |cell| cell.offset);
        source.assume(notes, Assumption::UnevenRows, &source.text[offset..]);
    }
    Ok(maze)
}

pub fn recognises(source: &Source) -> bool {
    read(source, &mut Vec::new()).is_ok()
}

/// Builds the maze, and moves an error's place from the grid to the text.
fn build(source: &Source, grid: &[Row]) -> Result<Maze, Error> {
    // One cell too many is enough to have a row refused.
    let text_of = |row: &Row| row.iter().take(MAX_SIDE + 1).map(|cell| cell.character).collect();
    let texts: Vec<String> = grid.iter().map(text_of).collect();
    let rows: Vec<&str> = texts.iter().map(String::as_str).collect();
    Maze::new(&rows).map_err(|error| {
        let Some(place) = error.place() else { return error };
        let cell = grid[place.line - 1][place.column - 1];
        error.at(source.place(&source.text[cell.offset..]))
    })
}
