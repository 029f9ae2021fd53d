//! Says what is wrong with a maze that has no `@`.

use crate::read::source::Source;
use crate::read::text::{is_blank, is_digit, is_line_end, trim};
use bfs_core::error::{Cause, Error};
use bfs_core::look_alike::original;
use bfs_core::puzzles::maze::stray_in_maze;
use bfs_core::puzzles::names;

pub fn explain(source: &Source) -> Error {
    let text = source.text;
    if !source.is_short() {
        return source.fail(Cause::NoStart, &text[..0]);
    }
    let mut binary_rows = text.split(is_line_end).map(trim).filter(|line| is_binary_row(line));
    if let (Some(row), Some(_)) = (binary_rows.next(), binary_rows.next())
        && let Some(digit) = row.matches(is_digit).next()
    {
        return source.fail(Cause::Exit, digit).belonging_to(names::EXIT);
    }
    let is_telling = |character: char| character == '^' || (!character.is_ascii() && original(character) == Some('@'));
    match text.char_indices().find(|&(_, character)| is_telling(character)) {
        Some((at, stray)) => stray_in_maze(stray, &[text]).at(source.place(&text[at..])),
        None => source.fail(Cause::NoStart, text.trim_start_matches(is_blank)),
    }
}

/// A row of a maze that is written in `0` and `1`, perhaps with `2` and `3` for its start and exit.
fn is_binary_row(line: &str) -> bool {
    let bits = line.matches(['0', '1']).count();
    line.len() > 2 && bits * 4 > line.len() && !line.contains(|next| matches!(next, '4'..='9' | '='))
}
