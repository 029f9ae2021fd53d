//! Finds a maze among the strings of a text: a list of rows, a matrix of characters, or one string with line ends.

use super::block::HEADINGS;
use super::cells::{self, Cell, Row};
use super::shape::{has_start, has_walls, is_plainly_row, is_signs, is_start_row, prose_words};
use super::strings::{Entry, REACH, ends_list, entries, is_list, is_matrix};
use super::{lines, rows, torn_off};
use crate::read::output::output_label;
use crate::read::prefer::prefer;
use crate::read::source::Source;
use crate::read::text::{is_line_end, is_space, trim};
use crate::read::token::{Kind, Token, kind_after, kind_before};
use bfs_core::error::{Assumption, Cause, Error, Note};
use bfs_core::puzzles::maze::{MAX_SIDE, is_square};

/// Gives nothing if no string holds a maze.
pub fn grid(source: &Source, notes: &mut Vec<Note>) -> Result<Option<Vec<Row>>, Error> {
    let tokens = &source.tokens;
    let entries = entries(tokens);
    let Some(group) = choose_group(source, &entries, notes)? else { return Ok(None) };
    if let Some(string) = torn_off::find(source, group) {
        source.assume(notes, Assumption::LeftOut, string);
    }

    let is_list = is_list(tokens, group);
    let after_group = &tokens[group[group.len() - 1].token..];
    if is_list && !after_group.iter().any(Token::is_list_bracket) {
        return Err(source.fail(Cause::Unclosed, group[0].text));
    }
    if is_matrix(source, group) {
        return Ok(Some(matrix_cells(source, group, notes)));
    }
    let lines: Vec<&str> = group.iter().flat_map(|entry| lines::split(entry.text)).collect();
    let is_list_of_rows = is_list && lines.len() <= group.len();
    let rows = if is_list_of_rows { lines } else { rows::find(source, lines, notes)? };
    cells::grid(source, &rows, notes).map(Some)
}

/// Whether a string holds a maze for certain.
pub fn has_maze(source: &Source) -> bool {
    let tokens = &source.tokens;
    candidates(tokens, &entries(tokens)).any(|group| !is_mention(source, group) && !is_set_of_signs(tokens, group))
}

fn candidates<'e, 'a>(tokens: &[Token], entries: &'e [Entry<'a>]) -> impl Iterator<Item = &'e [Entry<'a>]> {
    entries.chunk_by(|_, next| !next.begins_group).filter(|group| holds_maze(tokens, group))
}

/// The one group that holds a maze.
fn choose_group<'e, 'a>(
    source: &Source,
    entries: &'e [Entry<'a>],
    notes: &mut Vec<Note>,
) -> Result<Option<&'e [Entry<'a>]>, Error> {
    let tokens = &source.tokens;
    let mut mazes: Vec<_> = candidates(tokens, entries).collect();
    prefer(&mut mazes, |group| !is_mention(source, group));
    prefer(&mut mazes, |group| !is_expected_output(tokens, group));
    let signs = mazes.iter().copied().find(|group| is_set_of_signs(tokens, group));
    prefer(&mut mazes, |group| !is_set_of_signs(tokens, group));
    let Some(&maze) = mazes.first() else { return Ok(None) };
    if is_mention(source, maze) {
        if lines::has_unquoted_maze(source.text) {
            return Ok(None);
        }
        let is_in_program =
            matches!(maze, [entry] if entry.is_cell() && entry.depth > 0) && trim(source.text).contains(is_line_end);
        if is_in_program {
            return Err(source.fail(Cause::NoStart, trim(source.text)));
        }
    }
    if let Some(signs) = signs.filter(|_| !is_set_of_signs(tokens, maze)) {
        let start = signs.iter().find(|entry| has_start(entry.text)).unwrap_or(&signs[0]);
        source.assume(notes, Assumption::LeftOut, start.text);
    }
    let is_repeat = |other: &[Entry]| other.iter().map(|entry| entry.text).eq(maze.iter().map(|entry| entry.text));
    match mazes.iter().find(|other| !is_repeat(other)) {
        Some(other) => Err(source.fail(Cause::SeveralMazes, other[0].text)),
        None => Ok(Some(maze)),
    }
}

/// Whether the group may only speak of `@`, as a legend, a message or a package's name does.
fn is_mention(source: &Source, group: &[Entry]) -> bool {
    let tokens = &source.tokens;
    if is_matrix(source, group) {
        return false;
    }
    let is_cells = group.iter().all(Entry::is_cell);
    if is_list(tokens, group) || ends_list(tokens, group) {
        return is_cells && is_look_up(tokens, group);
    }
    let has_rows = group.len() > 1 && group.iter().any(|entry| is_plainly_row(entry.text));
    let is_passed_sign = |entry: &Entry| is_signs(entry.text) && kind_before(tokens, entry.token) != Kind::Assign;
    let is_prose =
        |text: &str| prose_words(text) > 0 && !has_walls(text) && lines::split(text).len() == 1 && !is_start_row(text);
    let mut starts = group.iter().filter(|entry| has_start(entry.text));
    is_cells || (!has_rows && starts.all(|entry| is_passed_sign(entry) || is_prose(entry.text)))
}

/// As in `FLOOR = {'.', '@'}` or `".@".indexOf(cell)`. It is also a tiny maze, and under a maze's name
/// nothing else.
fn is_set_of_signs(tokens: &[Token], group: &[Entry]) -> bool {
    let is_one_string = group.len() == 1 && !is_list(tokens, group);
    let is_flat_list = || group.len() > 1 && group.iter().all(Entry::is_cell);
    // Four entries are already too many, and a matrix has a million.
    let signs = || group.iter().map(|entry| entry.text).filter(|text| !text.is_empty()).take(4).collect::<String>();
    let is_named = name_of(tokens, group).is_some_and(|name| HEADINGS.contains(tokens[name].text));
    is_signs(&signs()) && (is_one_string || is_flat_list()) && !is_named
}

/// As in `cell in ['.', '@']` or `places['@']`.
fn is_look_up(tokens: &[Token], group: &[Entry]) -> bool {
    let [.., word, bracket] = &tokens[..group[0].token] else { return false };
    word.kind == Kind::Word && (word.text == "in" || (group.len() == 1 && word.touches(bracket)))
}

fn is_expected_output(tokens: &[Token], group: &[Entry]) -> bool {
    name_of(tokens, group).is_some_and(|name| output_label(tokens, name).is_some())
}

/// The index of the token that the group is assigned to.
fn name_of(tokens: &[Token], group: &[Entry]) -> Option<usize> {
    let first = group[0].token;
    (first.saturating_sub(REACH + 1)..first).rfind(|&index| kind_after(tokens, index) == Kind::Assign)
}

/// Prose quotes '@' and its fellows one by one. Where such a quote is all there is, the maze is elsewhere.
fn holds_maze(tokens: &[Token], group: &[Entry]) -> bool {
    let is_data = is_table(group) || is_list(tokens, group) || ends_list(tokens, group);
    group.iter().any(|entry| has_start(entry.text) && (is_data || entry.text.len() > 1 || entry.depth > 0))
}

/// Whether there are many strings, with few words between them.
fn is_table(group: &[Entry]) -> bool {
    let span = group[group.len() - 1].token - group[0].token;
    group.len() > 3 && span < group.len() * 3 / 2
}

fn matrix_cells(source: &Source, group: &[Entry], notes: &mut Vec<Note>) -> Vec<Row> {
    let mut cell_of = |entry: &Entry| {
        // A stray sign beside the cell is taken for it, so that it is refused.
        let stray = entry.text.char_indices().find(|&(_, next)| !is_square(next) && !is_space(next));
        let (at, mut character) = stray.or(entry.text.char_indices().next()).unwrap_or((0, ' '));
        if is_space(character) {
            source.assume(notes, Assumption::SpacesAsCells, entry.text);
            character = '.';
        }
        Cell { character, offset: source.offset(entry.text) + at }
    };
    // One row too many is enough to have the maze refused.
    let rows = group.chunk_by(|_, next| !next.begins_list).take(MAX_SIDE + 1);
    rows.map(|row| row.iter().map(&mut cell_of).collect()).collect()
}
