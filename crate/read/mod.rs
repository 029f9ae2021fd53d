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
mod text;
mod token;
mod vault;

use crate::error::{Assumption, Cause, Context, Error, Note, Place};
use crate::puzzles::{lock::Lock, maze::Maze, vault::Vault};
use limits::MAX_CLUTTER;
use place::place_after;
use text::{Scan, is_blank, is_digit, is_foreign, is_invisible, is_line_end, is_one_of, is_space, trim};
use token::Token;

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
        read_with(vault::vault, text)
    }
}

impl Readable for Lock {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        read_with(lock::lock, text)
    }
}

fn read_with<P>(reader: fn(&mut Source, &mut Vec<Note>) -> Result<P, Error>, text: &str) -> Result<Reading<P>, Error> {
    let mut notes = Vec::new();
    let puzzle = reader(&mut Source::new(text)?, &mut notes)?;
    Ok(Reading { puzzle, notes })
}

pub struct Source<'a> {
    text: &'a str,
    /// How often each byte occurs: enough to refuse an oversized text before any real work.
    census: Vec<usize>,
    tokens: Vec<Token<'a>>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Result<Self, Error> {
        if text.len() > MAX_TEXT {
            return Err(Cause::TextTooLarge.into());
        }
        // Blanks at the end can be cells, but only a row of them.
        let text = &text[..text.len().min(text.trim_ascii_end().len() + 2000)];
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut source = Self { text, census: vec![0; 256], tokens: Vec::new() };
        let census = source.census.as_mut_slice();
        text.as_bytes().iter().for_each(|&byte| census[usize::from(byte)] += 1);
        let is_control = |byte| matches!(byte, 0..=8 | 14..=25);
        if source.count(is_control) > 0 {
            return Err(source.fail(Cause::NotText, &text[text.bytes().position(is_control).unwrap_or(0)..]));
        }
        if trim(text).is_empty() { Err(Cause::Empty.into()) } else { Ok(source) }
    }

    fn count(&self, wanted: fn(u8) -> bool) -> usize {
        self.census.iter().enumerate().filter(|&(byte, _)| wanted(byte as u8)).map(|(_, count)| count).sum()
    }

    fn is_short(&self) -> bool {
        self.text.len() <= MAX_CLUTTER
    }

    fn tokenize(&mut self) -> Result<(), Error> {
        self.tokens = token::tokenize(self.text).map_err(|(cause, part)| self.fail(cause, part))?;
        Ok(())
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// Whether a comma follows this name, so that it is passed along and labels nothing.
    fn is_argument(&self, name: &str) -> bool {
        self.text[self.offset(name) + name.len()..].starts_with(',')
    }

    fn place(&self, part: &str) -> Place {
        place_after(&self.text[..self.offset(part)])
    }

    fn fail(&self, cause: Cause, part: &str) -> Error {
        cause.about(part, "").at(self.place(part))
    }

    /// Refuses a text in which two different parts could each be the input.
    fn undecided(&self, cause: Cause, first: &str, second: &str) -> Error {
        cause.about(first, second).at(self.place(second))
    }

    /// Notes each kind of assumption once, at its first place.
    fn assume(&self, notes: &mut Vec<Note>, assumption: Assumption, part: &str) {
        if notes.iter().all(|note| note.assumption != assumption) {
            let mut context = Context::quoting(trim(part), "");
            context.place = Some(self.place(part));
            notes.push(Note { assumption, context });
        }
    }
}

/// The labels of what a judge prints after the input.
const TRAILERS: &str = "output|expect*|expla*|answer|result|stdout|вывод|ответ|объясн*|поясн*|输出*|解释*|预期*";
