//! Finds a maze among the strings of a text: a list of rows, a matrix of characters, or one string with line ends.

use super::cells::{self, Cell, Row};
use super::shape::{has_start, is_plainly_row};
use super::strings::{Entry, entries};
use super::{lines, rows};
use crate::error::{Assumption, Cause, Error, Note};
use crate::puzzles::maze::MAX_SIDE;
use crate::read::source::Source;
use crate::read::text::is_space;
use crate::read::token::{Kind, Token};

/// How many tokens may lie between a list's bracket and its first string.
const REACH: usize = 6;

/// Gives nothing if no string holds a maze.
pub fn grid(source: &Source, notes: &mut Vec<Note>) -> Result<Option<Vec<Row>>, Error> {
    let tokens = &source.tokens;
    let entries = entries(tokens);
    let Some(group) = choose_group(source, &entries, notes)? else { return Ok(None) };

    let is_list = is_list(tokens, group);
    let after_group = &tokens[group[group.len() - 1].token..];
    if is_list && !after_group.iter().any(Token::is_list_bracket) {
        return Err(source.fail(Cause::Unclosed, group[0].text));
    }
    if is_matrix(tokens, group) {
        return Ok(Some(matrix_cells(source, group, notes)));
    }
    let lines: Vec<&str> = group.iter().flat_map(|entry| lines::split(entry.text)).collect();
    let is_list_of_rows = is_list && lines.len() <= group.len();
    let rows = if is_list_of_rows { lines } else { rows::find(source, lines, notes)? };
    cells::grid(source, &rows, notes).map(Some)
}

/// The one group that holds a maze. A row in any other gets a note.
fn choose_group<'e, 'a>(
    source: &Source,
    entries: &'e [Entry<'a>],
    notes: &mut Vec<Note>,
) -> Result<Option<&'e [Entry<'a>]>, Error> {
    let groups = || entries.chunk_by(|_, next| !next.begins_group);
    let mut mazes = groups().filter(|group| holds_maze(&source.tokens, group));
    let Some(maze) = mazes.next() else { return Ok(None) };
    let is_repeat = |other: &[Entry]| other.iter().map(|entry| entry.text).eq(maze.iter().map(|entry| entry.text));
    if let Some(other) = mazes.find(|other| !is_repeat(other)) {
        return Err(source.fail(Cause::SeveralMazes, other[0].text));
    }
    let mut unused = groups().filter(|group| !holds_maze(&source.tokens, group)).flatten();
    if let Some(entry) = unused.find(|entry| is_plainly_row(entry.text)) {
        source.assume(notes, Assumption::LeftOut, entry.text);
    }
    Ok(Some(maze))
}

/// Prose quotes '@' and its fellows one by one. Where such a quote is all there is, the maze is elsewhere.
fn holds_maze(tokens: &[Token], group: &[Entry]) -> bool {
    let is_data = is_table(group) || is_list(tokens, group);
    group.iter().any(|entry| has_start(entry.text) && (is_data || entry.text.len() > 1 || entry.depth > 0))
}

/// Whether there are many strings, with few words between them.
fn is_table(group: &[Entry]) -> bool {
    let span = group[group.len() - 1].token - group[0].token;
    group.len() > 3 && span < group.len() * 3 / 2
}

/// Whether the group begins a list, perhaps inside a call such as `String::from(`.
fn is_list(tokens: &[Token], group: &[Entry]) -> bool {
    let behind = tokens[..group[0].token].iter().rev().take(REACH);
    behind.take_while(|token| !matches!(token.kind, Kind::Assign | Kind::Close)).any(Token::is_list_bracket)
}

/// Whether the group is single characters in rows. A flat list of them is one column, as on LeetCode.
fn is_matrix(tokens: &[Token], group: &[Entry]) -> bool {
    let opens_list = |token: &&Token| token.kind == Kind::Open && token.is_list_bracket();
    let behind = tokens[..group[0].token].iter().rev().filter(|token| token.kind != Kind::LineEnd);
    let is_nested = behind.take(2).filter(opens_list).count() == 2;
    let has_rows = is_nested || group[1..].iter().any(|entry| entry.begins_list);
    has_rows && group.iter().all(Entry::is_cell)
}

fn matrix_cells(source: &Source, group: &[Entry], notes: &mut Vec<Note>) -> Vec<Row> {
    let mut cell_of = |entry: &Entry| {
        let character = match entry.text.chars().next() {
            Some(character) if !is_space(character) => character,
            _ => {
                source.assume(notes, Assumption::SpacesAsCells, entry.text);
                '.'
            }
        };
        Cell { character, offset: source.offset(entry.text) }
    };
    // One row too many is enough to have the maze refused.
    let rows = group.chunk_by(|_, next| !next.begins_list).take(MAX_SIDE + 1);
    rows.map(|row| row.iter().map(&mut cell_of).collect()).collect()
}
