//! The tokenizer. It knows no language, and drops all punctuation that is no [`Token`].

use super::limits::MAX_CLUTTER;
use super::quote::{Found, StringFinder};
use super::text::{is_digit, is_line_end, is_word_part, trim};
use super::token::{Kind, Token};
use bfs_core::error::Cause;

const MAX_DEPTH: u8 = 64;
const ESCAPED_QUOTE: &str = "\\\"";

/// The text is too deep or too cluttered.
pub struct Excess<'a> {
    pub cause: Cause,
    /// The text from the token that passed the limit.
    pub rest: &'a str,
}

pub struct Tokens<'a> {
    pub all: Vec<Token<'a>>,
    pub unpaired_quotes: Vec<&'a str>,
}

pub fn tokenize(text: &str) -> Result<Tokens<'_>, Excess<'_>> {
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
    Ok(Tokens { all: tokenizer.tokens, unpaired_quotes: tokenizer.unpaired_quotes })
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
    strings: StringFinder,
    unpaired_quotes: Vec<&'a str>,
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
            ',' | ' ' => Step::Skip { length },
            '_' if !rest[1..].starts_with(is_word_part) => Step::Skip { length },
            _ if is_word_part(character) => token(Kind::Word, word_length(rest)),
            '[' | '{' | '(' | '［' | '【' => token(Kind::Open, length),
            ']' | '}' | ')' | '］' | '】' => token(Kind::Close, length),
            ':' if rest.starts_with("::") => Step::Skip { length: 2 },
            '=' | '!' | '<' | '>' if rest[1..].starts_with('=') => {
                token(Kind::Compare, 1 + rest[1..].bytes().take_while(|&byte| byte == b'=').count())
            }
            ':' | '=' if self.at_idle_sign() => Step::Skip { length },
            ':' | '=' | '：' | '＝' => token(Kind::Assign, length),
            // A comment inside a list of strings may hold an entry that was switched off.
            '/' | '#' if self.among_strings && self.at_comment() => {
                Step::Skip { length: rest.find(is_line_end).unwrap_or(rest.len()) }
            }
            '\\' if rest.starts_with(ESCAPED_QUOTE) => escaped_string(rest),
            '`' if rest.starts_with("```") => Step::Skip { length: fence_length(rest) },
            _ => self.string(character).unwrap_or(Step::Skip { length }),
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
    fn string(&mut self, character: char) -> Option<Step<'a>> {
        let offset = self.text.len() - self.rest.len();
        match self.strings.find(self.text, offset) {
            Found::String { content, end } => {
                let is_raw = self.text[..offset].ends_with('R');
                let text = if is_raw { without_parentheses(&self.text[content]) } else { &self.text[content] };
                Some(Step::Token { kind: Kind::Quoted, text, length: end - offset })
            }
            Found::Unpaired => {
                self.unpaired_quotes.push(&self.rest[..character.len_utf8()]);
                None
            }
            Found::Nothing => None,
        }
    }

    /// Whether this `:` or `=` lacks a name or a value, so that it labels nothing.
    fn at_idle_sign(&self) -> bool {
        let before = &self.text[..self.text.len() - self.rest.len()];
        before.ends_with(',') || self.rest[1..].starts_with([',', ']', '}'])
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
        Kind::Open | Kind::Assign | Kind::Compare => true,
        Kind::Word => !text.starts_with(is_digit),
        Kind::Quoted | Kind::Close | Kind::LineEnd => false,
    }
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

/// The content of C++'s `R"(…)"`.
fn without_parentheses(text: &str) -> &str {
    text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(text)
}
