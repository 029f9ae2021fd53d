//! Reads a puzzle from text as people really have it: a whole example, a failed submission, a literal from
//! their code. One tokenizer serves the three puzzles. Where two readings differ, the likelier is taken and a
//! [`Note`](bfs_core::error::Note) says so, or the text is refused.
//!
//! A text is read in three steps. Its `wrappings` are taken off, a reader chooses the puzzle, and `account` speaks
//! of whatever is left that could have been part of it.
//!
//! Each puzzle's reader has its own folder under `readers`, and knows nothing of the others.

mod account;
mod approach;
mod brackets;
mod decode;
mod draft;
mod limits;
mod output;
mod place;
mod prefer;
mod quote;
mod readers;
mod source;
mod text;
mod token;
mod tokenize;
mod words;
mod wrappings;

pub use decode::decode;
pub use limits::MAX_TEXT;
pub use readers::{Readable, Reading};
