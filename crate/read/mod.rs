//! Reads a puzzle from text as people really have it: a whole example, a failed submission, a literal from
//! their code. One tokenizer serves the three puzzles. Where two readings differ, the likelier is taken and a
//! [`Note`] says so, or the text is refused.
//!
//! Every piece of text that the readers pass around is a slice of the source, so its place is always known.

mod decode;
mod limits;
mod lock;
mod maze;
mod near_miss;
mod place;
mod quote;
mod source;
mod text;
mod token;
mod tokenize;
mod vault;
mod words;

use crate::error::{Error, Note};
use crate::puzzles::{lock::Lock, maze::Maze, vault::Vault};
use limits::MAX_CLUTTER;
use source::Source;
use text::{Scan, is_blank, is_digit, is_foreign, is_invisible, is_line_end, is_one_of, is_space, trim};

pub use decode::decode;
pub use limits::MAX_TEXT;

/// A puzzle, and what was assumed to read it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reading<P> {
    /// The puzzle.
    pub puzzle: P,
    /// One for each thing that was assumed.
    pub notes: Vec<Note>,
}

/// A puzzle that has a reader.
pub trait Readable: Sized {
    fn from_text(text: &str) -> Result<Reading<Self>, Error>;
}

impl Readable for Maze {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        read_with(maze::maze, text)
    }
}

impl Readable for Vault {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        let source = vault::prepare(text)?;
        if (vault::looks_like_grid(&source) || lock::has_labels(&source))
            && let Some(error) = near_miss::other_puzzle(&source)
            && error.context.quotes[0] != "vault"
        {
            return Err(error);
        }
        let mut notes = Vec::new();
        Ok(Reading { puzzle: vault::read(&source, &mut notes)?, notes })
    }
}

impl Readable for Lock {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        let source = lock::prepare(text)?;
        let mut notes = Vec::new();
        let lock = lock::read(&source, &mut notes);
        // A maze's size header would pass for a code.
        let is_suspect = source.is_short() && (lock.is_err() || source.text.contains('@'));
        if is_suspect
            && !lock::has_labels(&source)
            && let Some(error) = near_miss::other_puzzle(&source)
        {
            return Err(error);
        }
        Ok(Reading { puzzle: lock?, notes })
    }
}

fn read_with<P>(reader: fn(&mut Source, &mut Vec<Note>) -> Result<P, Error>, text: &str) -> Result<Reading<P>, Error> {
    let mut notes = Vec::new();
    let puzzle = reader(&mut Source::new(text)?, &mut notes)?;
    Ok(Reading { puzzle, notes })
}

/// The labels of what a judge prints after the input.
const TRAILERS: &str = "output|expect*|expla*|answer|result|stdout|вывод|ответ|объясн*|поясн*|输出*|解释*|预期*";
