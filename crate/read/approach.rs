//! From the text as typed to the [`Source`] that a reader gets. Live code beats a comment, so comments are read
//! only where the rest holds no puzzle.

use super::draft::Draft;
use super::source::Source;
use super::wrappings::{remove_comments, remove_margins, unwrap};
use bfs_core::error::Error;

/// What differs from puzzle to puzzle on that way.
pub struct Approach {
    /// Whether no wrapping is to be taken off the text.
    pub stays_as_typed: fn(&str) -> bool,
    /// Whether what looks like a comment is one, and no part of a puzzle beside it.
    pub is_remark: fn(&str) -> bool,
    /// Whether a string's content is a whole case, and not one value.
    pub is_case: fn(&str) -> bool,
    /// Checks the text's size, and tokenizes it.
    pub prepare: fn(&mut Source) -> Result<(), Error>,
    /// Whether the text has a puzzle in it, and not only a program that solves one.
    pub has_puzzle: fn(&Source) -> bool,
}

pub fn read_text<P>(
    text: &str,
    approach: &Approach,
    read: impl FnOnce(&Source) -> Result<P, Error>,
) -> Result<P, Error> {
    let mut whole = Draft::new(text)?;
    if !(approach.stays_as_typed)(whole.text()) {
        let mut live = whole.clone();
        let comments = remove_comments(&mut live, approach.is_remark);
        if !comments.is_empty() {
            unwrap(&mut live, approach.is_case);
            let mut source = Source::new(&live, &comments);
            (approach.prepare)(&mut source)?;
            if (approach.has_puzzle)(&source) {
                return read(&source);
            }
        }
        remove_margins(&mut whole, &comments);
        unwrap(&mut whole, approach.is_case);
    }
    let mut source = Source::new(&whole, &[]);
    (approach.prepare)(&mut source)?;
    read(&source)
}
