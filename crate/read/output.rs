//! The labels of an expected output. What they label is no part of the input.

use super::token::{Kind, Token};
use super::words::TRAILERS;

/// How many tokens after a label are searched for a call.
const REACH: usize = 8;

/// How far an output's label reaches, unless a label of the input comes first.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// A variable or a field holds one value, on its line.
    Value,
    /// An explanation may run on for pages.
    Text,
}

/// Gives nothing for `answer = solve(input)` or `expect(solve(input))`, which hold the input itself.
pub fn output_label(tokens: &[Token], index: usize) -> Option<Reach> {
    let label = &tokens[index];
    if !TRAILERS.contains(label.text) {
        return None;
    }
    let ahead = tokens[index + 1..].iter().take(REACH);
    let mut ahead = ahead.take_while(|token| matches!(token.kind, Kind::Word | Kind::Assign) || token.text == "(");
    let is_variable = ahead.clone().any(|token| token.text == "=");
    let is_call = tokens.get(index + 1).is_some_and(|next| next.text == "(" && label.touches(next));
    if is_call || (is_variable && ahead.any(|token| token.text == "(")) {
        None
    } else if is_variable || label.depth > 0 {
        Some(Reach::Value)
    } else {
        Some(Reach::Text)
    }
}
