//! The user's text with its wrappings taken off, and the way back from a place in it to the place as typed.

use super::limits::MAX_TEXT;
use super::place::place_after;
use super::text::trim;
use bfs_core::error::{Cause, Error, Place};
use std::borrow::Cow;
use std::ops::Range;

/// Blanks at the end of a text can be cells, but only a row of them.
const MAX_TRAILING_BLANKS: usize = 2000;

#[derive(Clone)]
pub struct Draft<'a> {
    typed: &'a str,
    text: Cow<'a, str>,
    /// For each revision, where its edits end, in order.
    revisions: Vec<Vec<Seam>>,
}

/// The same place before and after a revision. From here to the next edit, the two texts run alike.
#[derive(Clone, Copy)]
struct Seam {
    old: usize,
    new: usize,
}

/// A new text, made of an old one by edits from left to right.
pub struct Revision<'t> {
    old: &'t str,
    new: String,
    seams: Vec<Seam>,
}

impl<'a> Draft<'a> {
    /// Refuses what is no puzzle's input: a text that is too large, binary or empty.
    pub fn new(text: &'a str) -> Result<Self, Error> {
        if text.len() > MAX_TEXT {
            return Err(Cause::TextTooLarge.into());
        }
        let end = text.len().min(text.trim_ascii_end().len() + MAX_TRAILING_BLANKS);
        let text = &text[..end];
        let typed = text.strip_prefix('\u{feff}').unwrap_or(text);

        if let Some(at) = typed.bytes().position(is_control) {
            return Err(Cause::NotText.about(&typed[at..], "").at(place_after(&typed[..at])));
        }
        if trim(typed).is_empty() {
            return Err(Cause::Empty.into());
        }
        Ok(Self { typed, text: Cow::Borrowed(typed), revisions: Vec::new() })
    }

    pub fn typed(&self) -> &'a str {
        self.typed
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Applies the edits that `edit` makes, and says whether there were any.
    pub fn revise(&mut self, edit: impl FnOnce(&mut Revision)) -> bool {
        let mut revision = Revision { old: &self.text, new: String::new(), seams: Vec::new() };
        edit(&mut revision);
        let Revision { old, mut new, seams } = revision;
        let Some(last) = seams.last() else { return false };
        new.push_str(&old[last.old..]);
        self.text = Cow::Owned(new);
        self.revisions.push(seams);
        true
    }

    /// Where the character at this offset stood as the text was typed.
    pub fn typed_offset(&self, offset: usize) -> usize {
        self.revisions.iter().rev().fold(offset, |offset, seams| {
            let passed = seams.partition_point(|seam| seam.new <= offset);
            seams[..passed].last().map_or(offset, |seam| seam.old + (offset - seam.new))
        })
    }

    pub fn place(&self, offset: usize) -> Place {
        place_after(&self.typed[..self.typed_offset(offset)])
    }
}

impl<'t> Revision<'t> {
    pub fn old(&self) -> &'t str {
        self.old
    }

    /// The range must lie after those of earlier edits, and the replacement be one character at most.
    pub fn replace(&mut self, range: Range<usize>, replacement: &str) {
        let copied = self.seams.last().map_or(0, |seam| seam.old);
        self.new.push_str(&self.old[copied..range.start]);
        self.new.push_str(replacement);
        self.seams.push(Seam { old: range.end, new: self.new.len() });
    }
}

fn is_control(byte: u8) -> bool {
    matches!(byte, 0..=8 | 14..=25)
}
