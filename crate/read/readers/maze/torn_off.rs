//! Finds a row that a stray sign or a lost bracket has parted from the strings of its maze.

use super::lines;
use super::shape::{has_start, is_all_squares, is_word, width_of};
use super::strings::{Entry, REACH};
use crate::read::quote::is_quote;
use crate::read::source::Source;
use crate::read::text::{is_blank, trim};
use crate::read::token::{Kind, Token, is_operand, is_string_value, kind_after};

/// A string beside the group that has the shape of its entries.
pub fn find<'a>(source: &Source<'a>, group: &[Entry]) -> Option<&'a str> {
    let tokens = &source.tokens;
    let (first, last) = (&group[0], &group[group.len() - 1]);
    let first_line = |text| lines::split(trim(text))[0];
    let width = width_of(first_line(first.text));
    let is_depth_unreliable = !source.unpaired_brackets.is_empty();

    let is_torn_off = |&index: &usize| {
        let Token { text, depth, .. } = tokens[index];
        let is_key = kind_after(tokens, index) == Kind::Assign && is_word(text) && has_value(source, text);
        let is_entry = (depth == first.depth || is_depth_unreliable) && !is_key && !is_operand(tokens, index);
        let row = trim(first_line(text));
        is_entry && is_all_squares(row) && row.len() == width && !has_start(text)
    };
    let is_string = |&index: &usize| tokens[index].kind == Kind::Quoted;
    let before = (0..first.token).rev().take(2 * REACH).find(is_string);
    let between = (first.token..last.token).filter(|index| is_string(index) && !is_string_value(tokens, *index));
    let after = (last.token + 1..tokens.len()).take(2 * REACH).find(is_string);
    let mut neighbours = before.into_iter().chain(between).chain(after);
    neighbours.find(is_torn_off).map(|index| tokens[index].text)
}

/// Whether the sign after this name is followed by a value, and not by the end of an entry.
fn has_value(source: &Source, name: &str) -> bool {
    let sign = source.after(name).trim_start_matches(|next| is_quote(next) || is_blank(next));
    let value = sign.trim_start_matches([':', '=', ' ']);
    !value.is_empty() && !value.starts_with([',', ']', '}', ')', '+', '.', '\r', '\n'])
}
