//! What a piece of text looks like: a passcode, an answer, or a part of a program.

use crate::read::text::is_word_part;
use crate::read::words::{TRAILERS, Words};

/// What a passcode is called.
pub const NAMES: Words = Words {
    whole: &["password", "salt", "seed", "key", "ввод", "пароль"],
    stems: &["input", "passcode", "输入", "密码"],
};
/// Words of the statement and of its solutions that have a passcode's shape.
const COMMON_WORDS: Words = Words::whole(&[
    "bcdef", "md5", "hex", "fmt", "testing", "shortest", "longest", "solution", "examples", "position", "unittest",
    "function", "possible", "part1", "part2",
]);
/// The shortest route from corner to corner has this many moves.
const FEWEST_MOVES: usize = 6;

fn is_moves(text: &str) -> bool {
    text.bytes().all(|byte| b"UDLR".contains(&byte))
}

pub fn is_route(text: &str) -> bool {
    text.len() >= FEWEST_MOVES && is_moves(text)
}

/// A route, or the length of one.
pub fn is_answer(text: &str) -> bool {
    is_route(text) || (matches!(text.len(), 1..=4) && text.bytes().all(|byte| byte.is_ascii_digit()))
}

/// A word of any script, which means nothing else.
pub fn is_one_word(text: &str) -> bool {
    let is_known = || COMMON_WORDS.contains(text) || NAMES.contains(text) || TRAILERS.contains(text);
    text.len() > 1 && text.chars().all(|next| is_word_part(next) || next == '-') && !is_moves(text) && !is_known()
}

/// Such a word of three or more Latin letters and digits.
pub fn is_possible(text: &str) -> bool {
    text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) && is_one_word(text)
}

/// Five or more of them.
pub fn is_usual(text: &str) -> bool {
    text.len() > 4 && is_possible(text)
}

/// Eight small letters, as Advent of Code hands out.
pub fn is_typical(text: &str) -> bool {
    text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_lowercase()) && is_usual(text)
}
