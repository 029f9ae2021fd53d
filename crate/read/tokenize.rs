//! The tokenizer. It knows no language, and drops all punctuation that is no [`Token`].

use super::limits::MAX_CLUTTER;
use super::quote::{Closing, Family, Quote};
use super::text::{is_digit, is_letter, is_line_end, trim};
use super::token::{Kind, Token};
use super::words::Words;
use crate::error::Cause;

const MAX_DEPTH: u8 = 64;
const STRING_PREFIXES: Words = Words::whole(&["b", "r", "u", "f", "br", "rb", "u8"]);
const ESCAPED_QUOTE: &str = "\\\"";

/// The text is too deep or too cluttered.
pub struct Excess<'a> {
    pub cause: Cause,
    /// The text from the token that passed the limit.
    pub rest: &'a str,
}

pub fn tokenize(text: &str) -> Result<Vec<Token<'_>>, Excess<'_>> {
    let mut tokenizer = Tokenizer { text, trimmed: trim(text), rest: text, ..Tokenizer::default() };
    while let Some(character) = tokenizer.rest.chars().next() {
        let length = match tokenizer.next_step(character) {
            Step::Skip { length } => length,
            Step::Token { kind, text, length } => {
                tokenizer.push(kind, text)?;
                length
            }
        };
        tokenizer.rest = &tokenizer.rest[length..];
    }
    Ok(tokenizer.tokens)
}

/// What the next `length` bytes are.
enum Step<'a> {
    Token { kind: Kind, text: &'a str, length: usize },
    Skip { length: usize },
}

#[derive(Default)]
struct Tokenizer<'a> {
    text: &'a str,
    trimmed: &'a str,
    /// What is still to be read.
    rest: &'a str,
    tokens: Vec<Token<'a>>,
    depth: u8,
    /// Whether a string has been seen since the outermost open bracket.
    among_strings: bool,
    clutter: usize,
    /// For each style of quote, the offset before which none opens a string. Searching again would be quadratic.
    no_string_before: [usize; Quote::STYLES],
}

impl<'a> Tokenizer<'a> {
    fn next_step(&mut self, character: char) -> Step<'a> {
        let rest = self.rest;
        let token = |kind, length| Step::Token { kind, text: &rest[..length], length };
        let length = character.len_utf8();
        match character {
            _ if is_line_end(character) => match self.last_kind() {
                None | Some(Kind::LineEnd) => Step::Skip { length },
                Some(_) => token(Kind::LineEnd, length),
            },
            _ if is_word_part(character) => token(Kind::Word, word_length(rest)),
            '[' | '{' | '(' | '［' | '【' => token(Kind::Open, length),
            ']' | '}' | ')' | '］' | '】' => token(Kind::Close, length),
            ':' if rest.starts_with("::") => Step::Skip { length: 2 },
            ':' | '=' | '：' | '＝' => token(Kind::Assign, length),
            // A comment inside a list of strings may hold an entry that was switched off.
            '/' | '#' if self.among_strings && self.at_comment() => {
                Step::Skip { length: rest.find(is_line_end).unwrap_or(rest.len()) }
            }
            '\\' if self.depth > 0 && rest.starts_with(ESCAPED_QUOTE) => escaped_string(rest),
            '`' if rest.starts_with("```") => Step::Skip { length: fence_length(rest) },
            _ => self.string().unwrap_or(Step::Skip { length }),
        }
    }

    fn push(&mut self, kind: Kind, text: &'a str) -> Result<(), Excess<'a>> {
        if kind == Kind::Close {
            self.depth = self.depth.saturating_sub(1);
        }
        self.tokens.push(Token { kind, depth: self.depth, text });
        if kind == Kind::Open {
            self.depth += 1;
        }
        self.among_strings = self.depth > 0 && (self.among_strings || kind == Kind::Quoted);
        if is_clutter(kind, text) {
            self.clutter += 1;
        }

        if self.depth > MAX_DEPTH {
            Err(Excess { cause: Cause::TooDeep, rest: self.rest })
        } else if self.clutter > MAX_CLUTTER {
            Err(Excess { cause: Cause::Cluttered, rest: self.rest })
        } else {
            Ok(())
        }
    }

    /// The string that begins here, if one does.
    fn string(&mut self) -> Option<Step<'a>> {
        let quote = Quote::at_start_of(self.rest)?;
        let offset = self.text.len() - self.rest.len();
        if offset < self.no_string_before[quote.style()] || self.at_apostrophe() {
            return None;
        }
        let inside = &self.rest[quote.length..];
        match quote.closing(inside) {
            Closing::Missing { searched } => {
                self.no_string_before[quote.style()] = offset + searched;
                None
            }
            Closing::Found { at, .. } if holds_code(&inside[..at], quote) => {
                // The closing quote must not open a string either.
                self.no_string_before[quote.style()] = offset + quote.length + at + 1;
                None
            }
            Closing::Found { at, length } => {
                let is_raw = self.text[..offset].ends_with('R');
                let text = if is_raw { without_parentheses(&inside[..at]) } else { &inside[..at] };
                Some(Step::Token { kind: Kind::Quoted, text, length: quote.length + at + length })
            }
        }
    }

    /// A quote right after a word opens nothing, unless the word is a prefix such as Python's `b`.
    fn at_apostrophe(&self) -> bool {
        let Some(&Token { kind: Kind::Word, text: word, .. }) = self.tokens.last() else { return false };
        let touches = word.as_bytes().as_ptr_range().end == self.rest.as_ptr();
        touches && word.is_ascii() && !STRING_PREFIXES.contains(word)
    }

    /// Whether `//` or `# ` begins a comment within code, and is not the margin of a text that is all comment.
    fn at_comment(&self) -> bool {
        let Some(marker) = ["//", "# "].into_iter().find(|marker| self.rest.starts_with(marker)) else { return false };
        let is_margin = self.last_kind() == Some(Kind::LineEnd) && self.trimmed.starts_with(marker);
        !is_margin
    }

    fn last_kind(&self) -> Option<Kind> {
        self.tokens.last().map(|token| token.kind)
    }
}

/// Cells and codes are counted by their own puzzle, and so are the lines that they stand on.
fn is_clutter(kind: Kind, text: &str) -> bool {
    match kind {
        Kind::Open | Kind::Assign => true,
        Kind::Word => !text.starts_with(is_digit),
        Kind::Quoted | Kind::Close | Kind::LineEnd => false,
    }
}

fn is_word_part(character: char) -> bool {
    is_letter(character) || character.is_ascii_digit() || character == '_'
}

fn word_length(text: &str) -> usize {
    text.find(|next| !is_word_part(next)).unwrap_or(text.len())
}

/// The backticks of a code fence, with the name of a language if that ends the line.
fn fence_length(text: &str) -> usize {
    let after_ticks = text.trim_start_matches('`');
    let after_language = after_ticks.trim_start_matches(is_word_part);
    let rest = if after_language.starts_with(is_line_end) { after_language } else { after_ticks };
    text.len() - rest.len()
}

/// An entry such as `\"0201\"`, in a list that was itself printed as a string.
fn escaped_string(text: &str) -> Step<'_> {
    let inside = &text[ESCAPED_QUOTE.len()..];
    match inside.find(|next| next == '\\' || is_line_end(next)) {
        Some(end) if inside[end..].starts_with(ESCAPED_QUOTE) => {
            Step::Token { kind: Kind::Quoted, text: &inside[..end], length: end + 2 * ESCAPED_QUOTE.len() }
        }
        _ => Step::Skip { length: ESCAPED_QUOTE.len() },
    }
}

/// Whether this is a literal printed as a string, or Markdown's code span. What matters is then inside.
fn holds_code(content: &str, quote: Quote) -> bool {
    let is_literal = content.starts_with("[\\\"") || content.starts_with("{\\\"");
    is_literal || (quote.family == Family::Backtick && content.contains(['"', '\'', '=', '[']))
}

/// The content of C++'s `R"(…)"`.
fn without_parentheses(text: &str) -> &str {
    text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(text)
}
