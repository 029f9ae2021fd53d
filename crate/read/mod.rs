//! Reads a puzzle from text as people have it: a whole example, a failed submission, a literal from their code.
//!
//! 1. `parse` turns the text into labelled values. Comments and a judge's output are marked as such.
//! 2. Each puzzle matches its shape against those values. A computed value is never read in part.
//! 3. `choice` takes the one reading. Several, or none, is a refusal that names its cause and lists the readings.
//!
//! A [`Note`](bfs_core::error::Note) tells of a convention that was applied, and never of a guess. This file alone
//! knows more than one puzzle.

mod choice;
mod decode;
mod html;
mod lock;
mod maze;
mod parse;
mod text;
mod vault;
mod words;

pub use choice::Reading;
pub use decode::decode;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
pub use {choice::Taken, text::MAX_TEXT};

use bfs_core::error::{Cause, Error, ErrorCode};
use bfs_core::puzzles::lock::Lock;
use bfs_core::puzzles::maze::{ExitMaze, Maze, Robots};
use bfs_core::puzzles::names;
use bfs_core::puzzles::vault::Vault;
use choice::Outcome;
use parse::parse;
use std::any::Any;
use text::{MAX_CLUTTER, Text};

/// A puzzle that has a reader.
pub trait Readable: Any + Sized {
    const READER: &str;

    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        let Reading { puzzle, notes, taken } = read_as(Self::READER, text)?;
        let Ok(puzzle) = puzzle.downcast() else { unreachable!("each reader makes its own puzzle") };
        Ok(Reading { puzzle: *puzzle, notes, taken })
    }
}

impl Readable for Maze {
    const READER: &str = names::MAZE;
}

impl Readable for ExitMaze {
    const READER: &str = names::EXIT;
}

impl Readable for Robots {
    const READER: &str = names::ROBOTS;
}

impl Readable for Vault {
    const READER: &str = names::VAULT;
}

impl Readable for Lock {
    const READER: &str = names::LOCK;
}

fn read(name: &str, text: &Text) -> Outcome {
    match name {
        names::LOCK => lock::read(&parse(text, false)?),
        names::VAULT => vault::read(text),
        _ => maze::read(&parse(text, true)?, name),
    }
}

/// Reads one puzzle, unless the text plainly holds another.
fn read_as(name: &str, typed: &str) -> Result<Reading<Box<dyn Any>>, Error> {
    if name == names::VAULT
        && let Some(passcode) = vault::exact_passcode(typed)
    {
        return Ok(Reading::exact(Box::new(Vault::new(&passcode)?), Vec::new()));
    }
    let text = Text::new(typed)?;
    let own = read(name, &text);
    let error = own.as_ref().err();
    let is_settled = error.is_some_and(|error| error.puzzle().is_some() || error.code() == ErrorCode::TooLarge);
    let other = if is_settled || text.clean.len() > MAX_CLUTTER { None } else { other_puzzle(&text, name, error) };
    match (other, own) {
        (None, own) => Ok(own?.reading),
        (Some(other), Err(_)) => Err(Cause::OtherPuzzle.about(other, "").belonging_to(other)),
        (Some(other), Ok(own)) => {
            Err(Cause::TwoPuzzles.about(other, "").belonging_to(other).offering(vec![own.alternative]))
        }
    }
}

/// The other puzzle that a text holds. `error` is what the reader that was asked made of it.
fn other_puzzle(text: &Text, asked: &str, error: Option<&Error>) -> Option<&'static str> {
    use Cause::*;
    let nothing = [NoMaze, NoStart, NoStartSign, NoTarget, UnnamedCode, NoPasscode, UnnamedPasscode];
    let found_nothing = error.is_some_and(|error| nothing.contains(&error.cause));
    // A maze that was read, or refused for a cause of its own, is not looked for again under other rules.
    let seeks_maze = found_nothing || [names::LOCK, names::VAULT].contains(&asked);
    let is_sought = |name| match name {
        names::LOCK => true,
        names::VAULT => found_nothing,
        // A lock's dead ends may pass for a grid of digits.
        names::EXIT => seeks_maze && error.is_some(),
        _ => seeks_maze,
    };
    // A lone word or code belongs to the first puzzle that reads it.
    let is_lone_word = found_nothing && !text.clean.trim_ascii().contains(['\n', ' ']);
    let is_held = |name| match read(name, text) {
        Ok(found) => found.is_evident || is_lone_word,
        Err(error) => matches!(error.cause, SeveralMazes | SeveralLocks),
    };
    let all = [names::LOCK, names::MAZE, names::ROBOTS, names::EXIT, names::VAULT];
    all.into_iter().find(|&name| name != asked && is_sought(name) && is_held(name))
}
