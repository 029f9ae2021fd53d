//! What a token looks like where it stands: a code, a step of a route, a name, the beginning of a list.

use crate::read::quote::is_quote;
use crate::read::source::Source;
use crate::read::text::{is_blank, is_digit};
use crate::read::token::{Kind, Token};
use crate::read::words::Words;
use bfs_core::look_alike::as_digit;

/// A shorter number is as likely a digit, a count or an index as a code.
pub const TELLING_WIDTH: usize = 3;
/// How many tokens may lie between a name and its `=`, or between a list's bracket and its first code.
pub const REACH: usize = 5;
const KEYWORDS: [&str; 9] = ["if", "for", "while", "return", "struct", "class", "def", "func", "function"];
/// The functions that make a list of their arguments.
const LIST_MAKERS: Words = Words { whole: &["of", "setof", "seq", "vector"], stems: &["list", "array"] };

/// Whether the code is a later step of a route, as in `"0000" -> "1000"`.
pub fn follows_arrow(source: &Source, code: &str) -> bool {
    /// Without a bound, a list of empty strings would be quadratic to read.
    const LONGEST_LINK: usize = 40;

    let behind = source.before(code).chars().rev().take(LONGEST_LINK);
    let mut signs = behind.filter(|&next| !is_quote(next) && !is_blank(next));
    let is_arrow = match signs.next() {
        Some('>') => signs.next() == Some('-'),
        sign => sign == Some('→'),
    };
    is_arrow && signs.next().is_some_and(is_digit)
}

/// What may stand between the digits of a code that is written digit by digit.
pub fn is_gap(character: char) -> bool {
    is_blank(character) || character == ','
}

/// Digits, or mostly digits with a slip among them.
pub fn looks_like_code(text: &str) -> bool {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return !text.is_empty();
    }
    let has_true_digit = text.contains(|next| matches!(next, '0'..='9' | '０'..='９'));
    let digits = text.matches(|next| as_digit(next).is_some()).count();
    let slips = text.chars().count() - digits;
    has_true_digit && (slips == 0 || (slips == 1 && digits > 2))
}

pub fn is_all_zeros(code: &str) -> bool {
    code.bytes().all(|digit| digit == b'0')
}

/// Whether a code could hardly be anything else. Solutions have the start, all zeros, and the digits as constants.
pub fn is_telling(code: &str) -> bool {
    code.len() >= TELLING_WIDTH && !is_all_zeros(code) && !code.contains("123456789") && looks_like_code(code)
}

/// Whether `=` or `:` follows this name, perhaps after a type.
pub fn is_assigned(tokens: &[Token], name: usize) -> bool {
    let ahead = tokens[name + 1..].iter().take(REACH);
    ahead
        .take_while(|token| !matches!(token.kind, Kind::LineEnd | Kind::Quoted | Kind::Compare))
        .any(|token| token.kind == Kind::Assign)
}

/// Whether the text has lines with a program's keywords, and digits in quotes.
pub fn is_program(tokens: &[Token]) -> bool {
    let is_keyword = |token: &Token| token.kind == Kind::Word && KEYWORDS.contains(&token.text);
    let has_lines = tokens.iter().any(|token| token.kind == Kind::LineEnd);
    has_lines
        && tokens.iter().any(is_keyword)
        && tokens.iter().any(|token| token.kind == Kind::Quoted && looks_like_code(token.text))
}

/// Whether this token is the first entry of a list, perhaps inside a call such as `String::from(`.
pub fn begins_list(tokens: &[Token], index: usize) -> bool {
    if let [.., maker, bracket] = &tokens[..index]
        && bracket.text == "("
        && LIST_MAKERS.contains(maker.text)
    {
        return true;
    }
    let ends_search = |token: &Token| matches!(token.kind, Kind::Assign | Kind::Close | Kind::Quoted);
    let mut behind = (0..index).rev().take(REACH).take_while(|&at| !ends_search(&tokens[at]));
    let Some(bracket) = behind.find(|&at| tokens[at].is_list_bracket()) else { return false };
    let is_block = tokens[bracket].text == "{" && bracket > 0 && tokens[bracket - 1].text == ")";
    // A record holds the list, as in `{"2", []string{"8888"}, "0009"}`.
    let ahead = tokens[index + 1..].iter().take(REACH);
    let is_record =
        ahead.take_while(|token| !matches!(token.kind, Kind::Close | Kind::Quoted)).any(Token::is_list_bracket);
    !is_block && !is_record
}
