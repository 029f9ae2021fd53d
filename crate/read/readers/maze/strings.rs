//! Sorts the strings of a text into groups, each of which could be one maze.

use super::shape::{has_start, is_plainly_row};
use crate::read::token::{Kind, Token, is_string_value, kind_before};

/// A string that is a value, not the name of one.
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
    /// Whether it has at most one character.
    pub fn is_cell(&self) -> bool {
        self.text.chars().nth(1).is_none()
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
        between.has_label |= token.kind == Kind::Assign;
        between.closes_list |= token.kind == Kind::Close && token.is_list_bracket();
        between.least_depth = between.least_depth.min(token.depth);
        if !is_string_value(tokens, index) {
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
    let is_new_value = between.has_label || (between.closes_list && between.least_depth == 0);
    is_new_value && has_start(last.text) && has_start(next.text)
}
