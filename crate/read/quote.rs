//! Quotation marks, and the search for the one that closes a string.

use super::text::{is_letter, is_line_end, is_word_part};
use super::words::Words;
use bfs_core::scan::find_any;
use std::ops::Range;

const STRING_PREFIXES: Words = Words::whole(&["b", "r", "u", "f", "br", "rb", "u8"]);

/// What begins at a place in a text.
pub enum Found {
    /// A string, whose closing quote ends at `end`.
    String {
        content: Range<usize>,
        end: usize,
    },
    /// A quote that opens no string, and is no apostrophe.
    Unpaired,
    Nothing,
}

/// Finds the strings of one text, from left to right.
#[derive(Default)]
pub struct StringFinder {
    /// For each style of quote, the offset before which none opens a string. Searching again would be quadratic.
    no_string_before: [usize; Quote::STYLES],
}

impl StringFinder {
    pub fn find(&mut self, text: &str, at: usize) -> Found {
        // A fast path for a list of a million cells or codes.
        if at >= self.no_string_before[Quote::DOUBLE.style()]
            && let Some(end) = end_of_plain_entry(text.as_bytes(), at)
        {
            return Found::String { content: at + 1..end - 1, end };
        }
        let (before, rest) = text.split_at(at);
        let Some(quote) = Quote::at_start_of(rest) else { return Found::Nothing };
        let inside = &rest[quote.length..];
        if at < self.no_string_before[quote.style()] || quote.is_no_quote(before, inside) {
            return Found::Nothing;
        }
        if ends_with_plain_word(before) {
            return Found::Unpaired;
        }
        let start = at + quote.length;
        match quote.closing(inside) {
            Closing::Missing { searched } => {
                self.no_string_before[quote.style()] = at + searched;
                Found::Unpaired
            }
            // Markdown's code span. What matters is inside, and the closing mark must not open a string either.
            Closing::Found { at, .. }
                if quote.family == Family::Backtick && inside[..at].contains(['"', '\'', '=', '[']) =>
            {
                self.no_string_before[quote.style()] = start + at + 1;
                Found::Nothing
            }
            Closing::Found { at, length } => Found::String { content: start..start + at, end: start + at + length },
        }
    }
}

/// A quick test of a character's first byte.
pub fn may_begin_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`' | 0xc2 | 0xe2 | 0xe3 | 0xef)
}

pub fn is_quote(mark: char) -> bool {
    Family::of(mark).is_some()
}

pub fn is_single_quote(mark: char) -> bool {
    Family::of(mark) == Some(Family::Single)
}

pub fn is_double_quote(mark: char) -> bool {
    Family::of(mark) == Some(Family::Double)
}

/// Whether the text has two marks or more, or HTML's entity for one.
pub fn has_quotes(text: &str) -> bool {
    text.matches(is_quote).nth(1).is_some() || text.contains("&quot;")
}

/// Whether the text has a list, and strings.
pub fn has_quoted_list(text: &str) -> bool {
    text.len() > 2 && find_any(text, b"[{").is_some() && has_quotes(text)
}

/// A quote right after a word opens nothing, unless the word is a prefix such as Python's `b`.
fn ends_with_plain_word(text: &str) -> bool {
    if !text.as_bytes().last().is_some_and(u8::is_ascii_alphanumeric) || text.ends_with("\\n") {
        return false;
    }
    let word = &text[text.trim_end_matches(is_word_part).len()..];
    word.is_ascii() && !STRING_PREFIXES.contains(word)
}

/// Marks of one family close each other, because editors curl them unreliably.
#[derive(Clone, Copy, PartialEq)]
enum Family {
    Double,
    Single,
    Backtick,
}

impl Family {
    fn of(mark: char) -> Option<Self> {
        match mark {
            '"' | '“' | '”' | '„' | '«' | '»' | '「' | '」' | '＂' => Some(Self::Double),
            '\'' | '‘' | '’' | '‚' => Some(Self::Single),
            '`' => Some(Self::Backtick),
            _ => None,
        }
    }
}

/// What opens a string: one mark, or three as in Python.
#[derive(Clone, Copy)]
struct Quote {
    family: Family,
    is_triple: bool,
    /// In bytes.
    length: usize,
}

enum Closing {
    /// The string's content ends at `at`, before a quote of `length` bytes.
    Found { at: usize, length: usize },
    /// The search gave up after this many bytes.
    Missing { searched: usize },
}

impl Quote {
    /// The number of values that [`Quote::style`] takes.
    const STYLES: usize = 6;
    const DOUBLE: Self = Self { family: Family::Double, is_triple: false, length: 1 };

    fn at_start_of(text: &str) -> Option<Self> {
        let mark = text.chars().next()?;
        let family = Family::of(mark)?;
        let is_triple = starts_with_triple(text);
        Some(Self { family, is_triple, length: if is_triple { 3 } else { mark.len_utf8() } })
    }

    /// Whether the mark is an apostrophe, Rust's lifetime, Lisp's `'(` or part of a code fence.
    fn is_no_quote(self, before: &str, after: &str) -> bool {
        match self.family {
            Family::Single if after.starts_with(is_letter) => {
                before.ends_with(['&', '<']) || ends_with_plain_word(before)
            }
            Family::Single => after.starts_with("(\""),
            Family::Backtick => {
                self.is_triple || before.ends_with("``") || (before.ends_with('`') && after.starts_with('`'))
            }
            Family::Double => false,
        }
    }

    /// A number shared by all quotes that the same marks close.
    fn style(self) -> usize {
        2 * self.family as usize + usize::from(self.is_triple)
    }

    /// Searches the text that follows this quote.
    fn closing(self, text: &str) -> Closing {
        let ends_with_line = self.family == Family::Single && !self.is_triple;
        let mut escaped = false;
        // Most strings are a row or a code.
        let plain =
            text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'#')).count();
        for (at, character) in text[plain..].char_indices().map(|(at, character)| (plain + at, character)) {
            if Family::of(character) == Some(self.family) && !escaped {
                if self.family == Family::Backtick && starts_with_triple(&text[at..]) {
                    return Closing::Missing { searched: at };
                }
                if !self.is_triple {
                    return Closing::Found { at, length: character.len_utf8() };
                }
                if starts_with_triple(&text[at..]) {
                    return Closing::Found { at, length: 3 };
                }
            } else if ends_with_line && is_line_end(character) {
                return Closing::Missing { searched: at };
            }
            escaped = character == '\\' && !escaped;
        }
        Closing::Missing { searched: text.len() }
    }
}

/// The end of an entry such as `"."` or `"0201"`, if one begins here.
fn end_of_plain_entry(bytes: &[u8], at: usize) -> Option<usize> {
    let [b'[' | b',' | b' ', b'"', rest @ ..] = &bytes[at.checked_sub(1)?..] else { return None };
    let length = rest.iter().position(|byte| !matches!(byte, b'.' | b'#' | b'0'..=b'9'))?;
    (length > 0 && rest[length] == b'"').then_some(at + length + 2)
}

fn starts_with_triple(text: &str) -> bool {
    ["\"\"\"", "'''", "```"].iter().any(|triple| text.starts_with(triple))
}
