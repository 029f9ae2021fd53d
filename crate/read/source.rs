//! The text that is being read. Every part that the readers pass around is a slice of it, so its place is known.

use super::limits::{MAX_CLUTTER, MAX_TEXT};
use super::place::place_after;
use super::text::trim;
use super::token::Token;
use super::tokenize::tokenize;
use crate::error::{Assumption, Cause, Context, Error, Note, Place};

/// Blanks at the end of a text can be cells, but only a row of them.
const MAX_TRAILING_BLANKS: usize = 2000;

pub struct Source<'a> {
    pub text: &'a str,
    /// Empty until [`Source::tokenize`] is called.
    pub tokens: Vec<Token<'a>>,
    /// How often each byte occurs: enough to refuse an oversized text before any real work.
    census: [usize; 256],
}

impl<'a> Source<'a> {
    /// Refuses what is no puzzle's input: a text that is too large, binary or empty.
    pub fn new(text: &'a str) -> Result<Self, Error> {
        if text.len() > MAX_TEXT {
            return Err(Cause::TextTooLarge.into());
        }
        let end = text.len().min(text.trim_ascii_end().len() + MAX_TRAILING_BLANKS);
        let text = &text[..end];
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);

        let mut census = [0; 256];
        for byte in text.bytes() {
            census[usize::from(byte)] += 1;
        }
        let source = Self { text, tokens: Vec::new(), census };
        if source.count(is_control) > 0
            && let Some(at) = text.bytes().position(is_control)
        {
            return Err(source.fail(Cause::NotText, &text[at..]));
        }
        if trim(text).is_empty() {
            return Err(Cause::Empty.into());
        }
        Ok(source)
    }

    pub fn tokenize(&mut self) -> Result<(), Error> {
        self.tokens = tokenize(self.text).map_err(|excess| self.fail(excess.cause, excess.rest))?;
        Ok(())
    }

    /// How many of the text's bytes are of this class.
    pub fn count(&self, wanted: impl Fn(u8) -> bool) -> usize {
        (0..=u8::MAX).filter(|&byte| wanted(byte)).map(|byte| self.census[usize::from(byte)]).sum()
    }

    /// Whether the text is so short that reading it several times over costs nothing.
    pub fn is_short(&self) -> bool {
        self.text.len() <= MAX_CLUTTER
    }

    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    pub fn before(&self, part: &str) -> &'a str {
        &self.text[..self.offset(part)]
    }

    pub fn after(&self, part: &str) -> &'a str {
        &self.text[self.offset(part) + part.len()..]
    }

    /// Whether a comma follows this name, so that it is passed along and labels nothing.
    pub fn is_argument(&self, name: &str) -> bool {
        self.after(name).starts_with(',')
    }

    pub fn place(&self, part: &str) -> Place {
        place_after(self.before(part))
    }

    pub fn fail(&self, cause: Cause, part: &str) -> Error {
        cause.about(part, "").at(self.place(part))
    }

    /// Refuses a text in which two different parts could each be the input.
    pub fn undecided(&self, cause: Cause, first: &str, second: &str) -> Error {
        cause.about(first, second).at(self.place(second))
    }

    /// Notes each kind of assumption once, at its first place.
    pub fn assume(&self, notes: &mut Vec<Note>, assumption: Assumption, part: &str) {
        if notes.iter().all(|note| note.assumption != assumption) {
            let mut context = Context::quoting(trim(part), "");
            context.place = Some(self.place(part));
            notes.push(Note { assumption, context });
        }
    }
}

fn is_control(byte: u8) -> bool {
    matches!(byte, 0..=8 | 14..=25)
}
