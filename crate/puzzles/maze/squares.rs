//! The characters of a maze, and what is wrong with any other.

use crate::error::{Cause, Error};
use crate::look_alike::original;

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
        None if has('^') => Cause::Exit.about("^", ""),
        None if is_binary() => Cause::Exit.about(&quoted, ""),
        None if stray == '0' && !is_numbered() => Cause::LookAlike.about(&quoted, "O"),
        None => Cause::Stray.about(&quoted, ""),
    }
}
