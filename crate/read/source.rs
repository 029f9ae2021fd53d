//! The text that is being read. Every part that the readers pass around is a slice of it, so its place is known.

use super::brackets::unpaired_brackets;
use super::draft::Draft;
use super::limits::MAX_CLUTTER;
use super::place::{offset_in, place_after};
use super::text::trim;
use super::token::Token;
use super::tokenize::tokenize;
use bfs_core::error::{Assumption, Cause, Context, Error, Note, Place};
use std::ops::Range;

pub struct Source<'a> {
    pub text: &'a str,
    /// The comments that were taken out of the text. They are slices of the text as typed.
    pub comments: &'a [&'a str],
    /// These three are empty until [`Source::tokenize`] is called.
    pub tokens: Vec<Token<'a>>,
    pub unpaired_quotes: Vec<&'a str>,
    pub unpaired_brackets: Vec<&'a str>,
    draft: &'a Draft<'a>,
    /// How often each byte occurs: enough to refuse an oversized text before any real work.
    census: [usize; 256],
}

impl<'a> Source<'a> {
    pub fn new(draft: &'a Draft<'a>, comments: &'a [&'a str]) -> Self {
        Self::over(draft.text(), draft, comments)
    }

    /// The same text with some ASCII characters replaced by others. It is read as that, and quoted as it was.
    pub fn in_disguise<'b>(&self, disguise: &'b str) -> Source<'b>
    where
        'a: 'b,
    {
        Source::over(disguise, self.draft, self.comments)
    }

    fn over(text: &'a str, draft: &'a Draft<'a>, comments: &'a [&'a str]) -> Self {
        let mut census = [0; 256];
        for byte in text.bytes() {
            census[usize::from(byte)] += 1;
        }
        Self {
            text,
            comments,
            tokens: Vec::new(),
            unpaired_quotes: Vec::new(),
            unpaired_brackets: Vec::new(),
            draft,
            census,
        }
    }

    pub fn tokenize(&mut self) -> Result<(), Error> {
        let tokens = tokenize(self.text).map_err(|excess| self.fail(excess.cause, excess.rest))?;
        self.unpaired_brackets = unpaired_brackets(&tokens.all);
        self.unpaired_quotes = tokens.unpaired_quotes;
        self.tokens = tokens.all;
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
        offset_in(self.text, part)
    }

    pub fn range(&self, part: &str) -> Range<usize> {
        self.offset(part)..self.offset(part) + part.len()
    }

    /// The indices of the tokens that overlap these bytes.
    pub fn tokens_within(&self, span: &Range<usize>) -> Range<usize> {
        let first = self.tokens.partition_point(|token| self.range(token.text).end <= span.start);
        let count = self.tokens[first..].partition_point(|token| self.offset(token.text) < span.end);
        first..first + count
    }

    /// The part as it was typed, with its entities and with the tags within and right after it.
    pub fn as_typed(&self, part: &str) -> &'a str {
        let Range { start, end } = self.range(part);
        &self.draft.typed()[self.draft.typed_offset(start)..self.draft.typed_offset(end)]
    }

    /// The part without any disguise.
    pub fn undisguised(&self, part: &str) -> &'a str {
        &self.draft.text()[self.range(part)]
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
        self.draft.place(self.offset(part))
    }

    pub fn fail(&self, cause: Cause, part: &str) -> Error {
        cause.about(self.undisguised(part), "").at(self.place(part))
    }

    /// Refuses a text in which two different parts could each be the input.
    pub fn undecided(&self, cause: Cause, first: &str, second: &str) -> Error {
        cause.about(first, second).at(self.place(second))
    }

    /// Notes each kind of assumption once, at its first place.
    pub fn assume(&self, notes: &mut Vec<Note>, assumption: Assumption, part: &str) {
        add_note(notes, assumption, [trim(self.undisguised(part)), ""], || self.place(part));
    }

    /// As [`Source::assume`], for a sentence that quotes the part with its blanks, and perhaps another text.
    pub fn assume_quoting(&self, notes: &mut Vec<Note>, assumption: Assumption, part: &str, other: &str) {
        self.assume_at(notes, assumption, [part, other], part);
    }

    /// As [`Source::assume`], for a sentence that quotes other texts than the part.
    pub fn assume_at(&self, notes: &mut Vec<Note>, assumption: Assumption, quotes: [&str; 2], part: &str) {
        add_note(notes, assumption, quotes, || self.place(part));
    }

    /// Notes that one of [`Source::comments`] was left out.
    pub fn leave_out_comment(&self, notes: &mut Vec<Note>, comment: &str) {
        let typed = self.draft.typed();
        let offset = offset_in(typed, comment);
        add_note(notes, Assumption::LeftOut, [comment, ""], || place_after(&typed[..offset]));
    }
}

fn add_note(notes: &mut Vec<Note>, assumption: Assumption, [first, second]: [&str; 2], place: impl Fn() -> Place) {
    if notes.iter().all(|note| note.code() != assumption.code()) {
        let mut context = Context::quoting(first, second);
        context.place = Some(place());
        notes.push(Note { assumption, context });
    }
}
