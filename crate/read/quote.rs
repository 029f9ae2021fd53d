//! Quotation marks, and the search for the one that closes a string.

use super::text::is_line_end;

/// Marks of one family close each other, because editors curl them unreliably.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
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
pub struct Quote {
    pub family: Family,
    is_triple: bool,
    /// In bytes.
    pub length: usize,
}

pub enum Closing {
    /// The string's content ends at `at`, before a quote of `length` bytes.
    Found { at: usize, length: usize },
    /// The search gave up after this many bytes.
    Missing { searched: usize },
}

impl Quote {
    /// The number of values that [`Quote::style`] takes.
    pub const STYLES: usize = 6;

    pub fn at_start_of(text: &str) -> Option<Self> {
        let mark = text.chars().next()?;
        let family = Family::of(mark)?;
        let is_triple = starts_with_triple(text);
        Some(Self { family, is_triple, length: if is_triple { 3 } else { mark.len_utf8() } })
    }

    /// A number shared by all quotes that the same marks close.
    pub fn style(self) -> usize {
        2 * self.family as usize + usize::from(self.is_triple)
    }

    /// Searches the text that follows this quote.
    pub fn closing(self, text: &str) -> Closing {
        let ends_with_line = self.family == Family::Single && !self.is_triple;
        let mut escaped = false;
        for (at, character) in text.char_indices() {
            if Family::of(character) == Some(self.family) && !escaped {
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

fn starts_with_triple(text: &str) -> bool {
    ["\"\"\"", "'''", "```"].iter().any(|triple| text.starts_with(triple))
}
