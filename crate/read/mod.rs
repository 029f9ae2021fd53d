//! Reads a puzzle from text as people really have it: a whole example, a failed submission, a literal from
//! their code. One tokenizer serves the three puzzles. Where two readings differ, the likelier is taken and a
//! [`Note`](crate::error::Note) says so, or the text is refused.
//!
//! Each puzzle's reader has its own folder under `readers`, and knows nothing of the others.

mod decode;
mod limits;
mod place;
mod quote;
mod readers;
mod source;
mod text;
mod token;
mod tokenize;
mod words;

pub use decode::decode;
pub use limits::MAX_TEXT;
pub use readers::{Readable, Reading};
