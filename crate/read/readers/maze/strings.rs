//! Sorts the strings of a text into groups, each of which could be one maze.

use super::shape::{has_start, is_plainly_row};
use crate::read::source::Source;
use crate::read::text::{is_blank, is_line_end};
use crate::read::token::{Kind, Token, is_operand, is_string_value, kind_before};
use bfs_core::puzzles::maze::is_square;

/// How many tokens may lie between a list's bracket and its first string.
pub const REACH: usize = 6;

/// A string that is a value, and neither the name of one nor what a program tests one against.
pub struct Entry<'a> {
    pub text: &'a str,
    /// Its index among the tokens.
    pub token: usize,
    /// The number of brackets around it.
    pub depth: u8,
    pub begins_group: bool,
    /// A bracket closed between the last entry and this one, or outside any, a line ended.
    pub begins_list: bool,
}

impl Entry<'_> {
    /// Whether it has at most one character, or a cell and a stray sign.
    pub fn is_cell(&self) -> bool {
        let is_stray = |next| !is_square(next) && !is_blank(next);
        let is_odd_cell = || match self.text.chars().take(3).count() {
            1 => true,
            2 => self.text.contains(is_stray),
            _ => false,
        };
        self.text.len() <= 1 || is_odd_cell()
    }
}

/// What lies between one entry and the next.
#[derive(Default)]
struct Between {
    has_label: bool,
    closes_list: bool,
    least_depth: u8,
}

/// Neighbours at one depth form a group, unless a label or a list's end parts them.
pub fn entries<'a>(tokens: &[Token<'a>]) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut between = Between::default();
    let mut list_length = 0;
    for (index, token) in tokens.iter().enumerate() {
        between.has_label |= matches!(token.kind, Kind::Assign | Kind::Compare);
        between.closes_list |= token.kind == Kind::Close && token.is_list_bracket();
        between.least_depth = between.least_depth.min(token.depth);
        let is_tested = || is_operand(tokens, index) && !token.text.contains(|next| next == '\\' || is_line_end(next));
        if !is_string_value(tokens, index) || is_tested() {
            continue;
        }
        let begins_line = token.depth == 0 && kind_before(tokens, index) == Kind::LineEnd;
        let begins_list = between.least_depth < token.depth || begins_line;
        let mut entry = Entry { text: token.text, token: index, depth: token.depth, begins_group: true, begins_list };
        if let Some(last) = entries.last() {
            entry.begins_group = are_parted(last, &between, &entry, list_length);
        }
        if entry.begins_group || (between.closes_list && begins_list) {
            list_length = 0;
        }
        list_length += 1;
        entries.push(entry);
        between = Between { least_depth: token.depth, ..Between::default() };
    }
    entries
}

/// `list_length` counts the entries of the list that `last` is in.
fn are_parted(last: &Entry, between: &Between, next: &Entry, list_length: usize) -> bool {
    if last.depth != next.depth {
        return true;
    }
    // Rows may be assigned one by one, as in `grid[1] = "###.#"`.
    let are_like_rows =
        || last.text.len() == next.text.len() && (is_plainly_row(last.text) || is_plainly_row(next.text));
    if between.has_label && !are_like_rows() {
        return true;
    }
    // A list of cells is one row, but a list of rows is a whole maze.
    let ends_long_list = between.closes_list && next.begins_list && list_length > 1;
    if ends_long_list && !(last.is_cell() && next.is_cell()) {
        return true;
    }
    // In a list of whole mazes, each has its own start and its own lines.
    let is_whole_maze = |entry: &Entry| has_start(entry.text) && entry.text.trim_ascii().contains(is_line_end);
    if is_whole_maze(last) && is_whole_maze(next) {
        return true;
    }
    let is_new_value = between.has_label || (between.closes_list && between.least_depth == 0);
    is_new_value && has_start(last.text) && has_start(next.text)
}

/// Whether the group begins a list, perhaps inside a call such as `String::from(`.
pub fn is_list(tokens: &[Token], group: &[Entry]) -> bool {
    let behind = tokens[..group[0].token].iter().rev().take(REACH);
    behind.take_while(|token| !matches!(token.kind, Kind::Assign | Kind::Close)).any(Token::is_list_bracket)
}

/// Whether a square bracket closes the group, even if the one that opens it is lost.
pub fn ends_list(tokens: &[Token], group: &[Entry]) -> bool {
    tokens.get(group[group.len() - 1].token + 1).is_some_and(|token| token.kind == Kind::Close && token.text == "]")
}

/// Whether the group is single characters in rows. A flat list of them is one column, as on LeetCode.
pub fn is_matrix(source: &Source, group: &[Entry]) -> bool {
    let is_slip = |token: &&Token| match token.kind {
        Kind::Open | Kind::Close => !token.is_list_bracket() && !source.unpaired_brackets.is_empty(),
        kind => matches!(kind, Kind::LineEnd | Kind::Assign | Kind::Compare),
    };
    let mut behind = source.tokens[..group[0].token].iter().rev().filter(|token| !is_slip(token));
    let is_nested = behind
        .next()
        .zip(behind.next())
        .is_some_and(|(inner, outer)| inner.kind == Kind::Open && inner.is_list_bracket() && inner.text == outer.text);
    let has_rows = is_nested || group[1..].iter().any(|entry| entry.begins_list);
    has_rows && group.iter().all(Entry::is_cell)
}
