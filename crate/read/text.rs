//! The user's text in a clean form, and the way back from any slice of it to its place as it was typed.
//!
//! The clean text has `\n` for every line end, a space for every kind of space, no invisible marks and no HTML.

use super::html::markup;
use bfs_core::error::{Assumption, Cause, Context, Error, Note, Place};
use bfs_core::scan::{count_lines, find_any};
use std::ops::Range;

/// The longest text or file that is read, in bytes.
pub const MAX_TEXT: usize = 8 << 20;
/// More words or lines than any statement or source file has around a puzzle.
pub const MAX_CLUTTER: usize = 100_000;
/// The bytes that begin whatever cleaning replaces, in UTF-8.
const CLEANED_BYTES: &[u8] = b"\r\x1a&<\\\xc2\xe2\xe3\xef";
const CONTROL_BYTES: &[u8] = b"\0\x01\x02\x03\x04\x05\x06\x07\x08\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19";

pub struct Text<'a> {
    typed: &'a str,
    pub clean: String,
    replacements: Vec<Replacement>,
}

/// Where a replacement ends in the two texts. Up to the next, they run alike.
struct Replacement {
    clean: usize,
    typed: usize,
    /// Whether nothing took the place of what was typed.
    is_dropped: bool,
}

/// Refuses a text that is too large or is binary.
pub fn check_text(text: &str) -> Result<(), Error> {
    if text.len() > MAX_TEXT {
        return Err(Cause::TextTooLarge.into());
    }
    find_any(text, CONTROL_BYTES).map_or(Ok(()), |at| Err(Error::from(Cause::NotText).at(place_after(&text[..at]))))
}

impl<'a> Text<'a> {
    pub fn new(typed: &'a str) -> Result<Self, Error> {
        check_text(typed)?;
        let typed = typed.strip_prefix('\u{feff}').unwrap_or(typed);
        let mut text = Self { typed, clean: String::with_capacity(typed.len()), replacements: Vec::new() };
        let mut at = 0;
        let mut is_line_empty = true;
        while at < typed.len() {
            let rest = &typed[at..];
            let cleaned = text.clean.len();
            if let Some((length, character)) = replacement(rest, is_line_empty) {
                text.clean.extend(character.and_then(plain_character));
                at += length;
                text.replacements.push(Replacement {
                    clean: text.clean.len(),
                    typed: at,
                    is_dropped: text.clean.len() == cleaned,
                });
            } else {
                let first = rest.chars().next().map_or(0, char::len_utf8);
                let length = find_any(&rest[first..], CLEANED_BYTES).map_or(rest.len(), |skipped| first + skipped);
                text.clean.push_str(&rest[..length]);
                at += length;
            }
            let last = text.clean[cleaned..].trim_end_matches([' ', '\t']).chars().next_back();
            is_line_empty = last.map_or(is_line_empty, |last| last == '\n');
        }
        if text.clean.trim_ascii().is_empty() { Err(Cause::Empty.into()) } else { Ok(text) }
    }

    /// Where a slice of the clean text begins and ends in the typed one. What was dropped at its edges lies outside.
    fn typed_range(&self, part: &str) -> Range<usize> {
        let typed_offset = |offset: usize, passes_dropped: bool| {
            let is_passed = |edit: &Replacement| {
                edit.clean < offset || (edit.clean == offset && (passes_dropped || !edit.is_dropped))
            };
            let last = self.replacements[..self.replacements.partition_point(is_passed)].last();
            last.map_or(offset, |edit| edit.typed + (offset - edit.clean))
        };
        let start = typed_offset(offset_in(&self.clean, part), true);
        let end = typed_offset(offset_in(&self.clean, end_of(part)), false);
        start..end.max(start)
    }

    /// A slice of the clean text as it was typed.
    pub fn as_typed(&self, part: &str) -> &'a str {
        &self.typed[self.typed_range(part)]
    }

    /// The place after a slice of the clean text.
    pub fn end(&self, part: &str) -> Place {
        place_after(&self.typed[..self.typed_range(part).end])
    }

    /// Where a slice of the clean text begins.
    pub fn place(&self, part: &str) -> Place {
        place_after(&self.typed[..self.typed_range(part).start])
    }

    /// An error that points at a slice, and quotes it.
    pub fn fail(&self, cause: Cause, part: &str) -> Error {
        cause.about(part, "").at(self.place(part))
    }

    pub fn note(&self, assumption: Assumption, part: &str, [first, second]: [&str; 2]) -> Note {
        let mut context = Context::quoting(first, second);
        context.place = Some(self.place(part));
        Note { assumption, context }
    }
}

/// How many bytes at the text's beginning are to be replaced, and by what.
fn replacement(text: &str, is_line_empty: bool) -> Option<(usize, Option<char>)> {
    match text.as_bytes() {
        // A file whose line ends were converted twice has the first of these.
        [b'\r', b'\r', b'\n', ..] => Some((3, Some('\n'))),
        [b'\r', b'\n', ..] => Some((2, Some('\n'))),
        // Markdown's escape.
        [b'\\', b'#', ..] => Some((2, Some('#'))),
        [b'&' | b'<', ..] => markup(text, is_line_empty),
        _ => {
            let first = text.chars().next()?;
            (plain_character(first) != Some(first)).then(|| (first.len_utf8(), Some(first)))
        }
    }
}

fn plain_character(character: char) -> Option<char> {
    match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        // Zero-width marks that web pages leave in a copy, and the end-of-file mark of DOS.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}' => None,
        _ => Some(character),
    }
}

/// The place of the character that would follow this text.
fn place_after(text: &str) -> Place {
    let (line, last_line) = count_lines(text);
    Place::new(line, last_line.chars().count() + 1)
}

/// Where a slice of a text begins, in bytes.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The shortest slice of a text that holds two others.
pub fn span<'a>(text: &'a str, one: &str, other: &str) -> &'a str {
    let (start, other_start) = (offset_in(text, one), offset_in(text, other));
    &text[start.min(other_start)..(start + one.len()).max(other_start + other.len())]
}

/// The whole lines that a slice touches, and this many more on either side.
pub fn lines_around<'a>(text: &'a str, part: &str, more: usize) -> &'a str {
    let (start, end) = (offset_in(text, part), offset_in(text, part) + part.len());
    let start = text[..start].rmatch_indices('\n').nth(more).map_or(0, |(at, _)| at + 1);
    let end = text[end..].match_indices('\n').nth(more).map_or(text.len(), |(at, _)| end + at);
    &text[start..end]
}

/// Whether one slice begins within another.
pub fn begins_in(whole: &str, part: &str) -> bool {
    whole.as_bytes().as_ptr_range().contains(&part.as_ptr())
}

/// The empty slice at the end of another.
pub fn end_of(part: &str) -> &str {
    &part[part.len()..]
}
