//! The tokenizer. It knows no language, only what most have in common: words, strings, brackets, and `:` or `=`
//! after a name. Other punctuation is dropped.

use super::{MAX_CLUTTER, is_digit, is_line_end, trim};
use crate::error::Cause;
use crate::read::Scan;

const MAX_DEPTH: u8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// Its text is what stands between the quotes.
    Quoted,
    /// `[`, `{` or `(`.
    Open,
    Close,
    /// The `:` or `=` that makes a label of what stands before it.
    Assign,
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// The number of brackets around it.
    pub depth: u8,
    pub text: &'a str,
}

impl Token<'_> {
    /// Whether it opens or closes a list, as opposed to a call.
    pub fn is_list_bracket(&self) -> bool {
        matches!(self.kind, Kind::Open | Kind::Close) && !matches!(self.text, "(" | ")")
    }
}

/// The kind of the token at this index. The text's edges count as line ends.
pub fn kind_at(tokens: &[Token], index: usize) -> Kind {
    tokens.get(index).map_or(Kind::LineEnd, |token| token.kind)
}

pub fn is_letter(character: char) -> bool {
    match character {
        '\0'..='\u{bf}' => character.is_ascii_alphabetic(),
        '×'
        | '\u{2000}'..='\u{303f}'
        | '\u{fe00}'..='\u{ff0f}'
        | '\u{ff1a}'..='\u{ff20}'
        | '［'
        | '］'
        | '｛'
        | '｝' => false,
        _ => true,
    }
}

fn is_word_part(character: char) -> bool {
    is_letter(character) || character.is_ascii_digit() || character == '_'
}

/// Quotes of one family close each other, because editors curl them unreliably.
fn quote_family(character: char) -> Option<usize> {
    match character {
        '"' | '“' | '”' | '„' | '«' | '»' | '「' | '」' | '＂' => Some(0),
        '\'' | '‘' | '’' | '‚' => Some(1),
        '`' => Some(2),
        _ => None,
    }
}

/// Fails with the place at which the text becomes too deep or too cluttered.
pub fn tokenize(text: &str) -> Result<Vec<Token<'_>>, (Cause, &str)> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut at, mut depth, mut after_string) = (0, 0, false);
    // Where the last search for each kind of closing quote gave up: searching again would be quadratic.
    let mut hopeless = [0; 6];
    let mut clutter = 0;
    let margin = trim(text);
    while let Some(character) = text[at..].chars().next() {
        let rest = &text[at..];
        let span = |belongs: fn(char) -> bool| rest.len() - rest.without_leading(belongs).len();
        let mut length = character.len_utf8();
        let mut content = None;
        let kind = match character {
            _ if is_line_end(character) => {
                Some(Kind::LineEnd).filter(|&kind| tokens.last().is_some_and(|last| last.kind != kind))
            }
            _ if is_word_part(character) => {
                length = span(is_word_part);
                Some(Kind::Word)
            }
            '[' | '{' | '(' | '［' | '【' => Some(Kind::Open),
            ']' | '}' | ')' | '］' | '】' => Some(Kind::Close),
            ':' if rest.starts_with("::") => {
                length = 2;
                None
            }
            ':' | '=' | '：' | '＝' => Some(Kind::Assign),
            // A comment inside a list of strings may hold an entry that was switched off.
            '/' | '#' if depth > 0 && after_string && is_comment(rest, &tokens, margin) => {
                length = span(|next| !is_line_end(next));
                None
            }
            // A list that was itself printed as a string.
            '\\' if rest.starts_with("\\\"") && depth > 0 => {
                let end = rest[2..]
                    .first_of(|next| next == '\\' || is_line_end(next))
                    .filter(|&end| rest[2 + end..].starts_with("\\\""));
                (content, length) = end.map_or((None, 2), |end| (Some(&rest[2..2 + end]), end + 4));
                content.map(|_| Kind::Quoted)
            }
            '`' if rest.starts_with("```") => {
                length = span(|next| next == '`');
                let info = rest[length..].first_of(|next| !is_word_part(next)).unwrap_or(0);
                length += if rest[length + info..].starts_with(is_line_end) { info } else { 0 };
                None
            }
            _ => quote_family(character).filter(|_| !is_apostrophe(&tokens, text, at)).and_then(|family| {
                let triple = character.is_ascii() && rest.as_bytes().starts_with(&[character as u8; 3]);
                let hopeless = &mut hopeless[family + 3 * usize::from(triple)];
                if at < *hopeless {
                    return None;
                }
                let opener = if triple { 3 } else { length };
                match closing_quote(&rest[opener..], family, triple) {
                    // Markdown's code span, or a literal printed as a string: what matters is inside.
                    Ok((end, _)) if is_code(&rest[opener..opener + end], family) => {
                        *hopeless = at + opener + end + 1;
                        None
                    }
                    Ok((end, closer)) => {
                        let inner = &rest[opener..opener + end];
                        let raw = inner.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
                        content = raw.filter(|_| text[..at].ends_with('R')).or(Some(inner));
                        length = opener + end + closer;
                        Some(Kind::Quoted)
                    }
                    Err(searched) => {
                        *hopeless = at + searched;
                        None
                    }
                }
            }),
        };
        if let Some(kind) = kind {
            depth -= u8::from(kind == Kind::Close && depth > 0);
            tokens.push(Token { kind, depth, text: content.unwrap_or(&rest[..length]) });
            depth += u8::from(kind == Kind::Open);
            after_string = depth > 0 && (after_string || kind == Kind::Quoted);
            // Cells and codes are counted by their own puzzle, and so are the lines that they stand on.
            clutter +=
                usize::from(matches!(kind, Kind::Open | Kind::Assign) || (kind == Kind::Word && !is_digit(character)));
            if depth > MAX_DEPTH || clutter > MAX_CLUTTER {
                return Err((if depth > MAX_DEPTH { Cause::TooDeep } else { Cause::Cluttered }, rest));
            }
        }
        at += length;
    }
    Ok(tokens)
}

fn is_code(content: &str, family: usize) -> bool {
    let is_literal = content.starts_with("[\\\"") || content.starts_with("{\\\"");
    is_literal || (family == 2 && content.has(|next| matches!(next, '"' | '\'' | '=' | '[')))
}

/// Whether `//` or `# ` begins a comment within code, and is not the margin of a text that is all comment.
fn is_comment(rest: &str, tokens: &[Token], margin: &str) -> bool {
    let marker = if rest.starts_with("//") { "//" } else { "# " };
    let begins_line = tokens.last().is_some_and(|last| last.kind == Kind::LineEnd);
    rest.starts_with(marker) && !(begins_line && margin.starts_with(marker))
}

/// A quote right after a word opens nothing, unless the word is a prefix such as Python's `b`.
fn is_apostrophe(tokens: &[Token], text: &str, at: usize) -> bool {
    let touches =
        |word: &&Token| word.kind == Kind::Word && word.text.as_bytes().as_ptr_range().end == text[at..].as_ptr();
    tokens
        .last()
        .filter(touches)
        .is_some_and(|word| word.text.is_ascii() && !super::is_one_of(word.text, "b|r|u|f|br|rb|u8"))
}

/// The length of a string's content and of its closing quote, or how far the search for one went.
fn closing_quote(text: &str, family: usize, triple: bool) -> Result<(usize, usize), usize> {
    let mut escaped = false;
    for (at, character) in text.char_indices() {
        if quote_family(character) == Some(family) && !escaped {
            if !triple {
                return Ok((at, character.len_utf8()));
            } else if character.is_ascii() && text.as_bytes()[at..].starts_with(&[character as u8; 3]) {
                return Ok((at, 3));
            }
        } else if is_line_end(character) && family == 1 && !triple {
            return Err(at);
        }
        escaped = character == '\\' && !escaped;
    }
    Err(text.len())
}
