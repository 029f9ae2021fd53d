//! One reading is taken. Several, or none, is a refusal.

use super::text::Text;
use bfs_core::error::{Alternative, Cause, Error, Note, Place};
use serde::Serialize;
use std::any::Any;

/// No more readings than this are built and listed.
const MAX_READINGS: usize = 50;

/// A puzzle, and the conventions that were applied to read it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reading<P> {
    /// The puzzle.
    pub puzzle: P,
    /// One for each convention.
    pub notes: Vec<Note>,
    #[doc(hidden)]
    pub taken: Vec<Taken>,
}

impl<P> Reading<P> {
    /// A puzzle that was given exactly.
    #[doc(hidden)]
    pub fn exact(puzzle: P, notes: Vec<Note>) -> Self {
        Self { puzzle, notes, taken: Vec::new() }
    }
}

/// A part of the text that the puzzle was made of.
#[derive(Clone, Debug, Serialize)]
pub struct Taken {
    /// `rows`, `passcode`, `deadends`, `target` or `start`.
    pub part: &'static str,
    pub start: Place,
    pub end: Place,
}

impl Taken {
    pub fn new(text: &Text, part: &'static str, slice: &str) -> Self {
        Self { part, start: text.place(slice), end: text.end(slice) }
    }
}

/// Values that have a puzzle's shape.
pub struct Match {
    /// The puzzle's type is left open, so that the reader is compiled once.
    pub reading: Reading<Box<dyn Any>>,
    /// The same puzzle as a text of its own.
    pub alternative: Alternative,
    /// Whether the shape is so telling that it could be no other puzzle's.
    pub is_evident: bool,
}

pub type Outcome = Result<Match, Error>;

/// The one reading, or nothing if there is no match at all. A match that failed counts too, since it may be the one
/// that was meant.
pub fn only(outcomes: &mut dyn Iterator<Item = Outcome>, several: Cause) -> Option<Outcome> {
    let (mut first, mut failure) = (None, None);
    let mut readings: Vec<Alternative> = Vec::new();
    for outcome in outcomes.take(MAX_READINGS) {
        match outcome {
            Ok(found) if readings.iter().any(|known| known.text == found.alternative.text) => {}
            Ok(found) => {
                readings.push(found.alternative.clone());
                first.get_or_insert(found);
            }
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    let error = match (outcomes.next(), failure, readings.get(1)) {
        (Some(_), ..) => Cause::TooManyCases.into(),
        (None, Some(failure), _) => failure,
        (None, None, Some(second)) => Error::from(several).at(second.place),
        (None, None, None) => return first.map(Ok),
    };
    Some(Err(error.offering(readings)))
}
