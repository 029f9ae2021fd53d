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
use text::{MAX_CLUTTER, Text};

/// A puzzle that has a reader.
pub trait Readable: Sized {
    fn from_text(text: &str) -> Result<Reading<Self>, Error>;
}

impl Readable for Maze {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        read_as(names::MAZE, text, |text| read_maze(text, &maze::MAZE))
    }
}

impl Readable for ExitMaze {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        read_as(names::EXIT, text, |text| read_maze(text, &maze::EXIT))
    }
}

impl Readable for Robots {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        read_as(names::ROBOTS, text, |text| read_maze(text, &maze::ROBOTS))
    }
}

impl Readable for Vault {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        vault::read_exact(text).unwrap_or_else(|| read_as(names::VAULT, text, read_vault))
    }
}

impl Readable for Lock {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        read_as(names::LOCK, text, read_lock)
    }
}

fn read_maze<P>(text: &Text, rules: &maze::Rules<P>) -> Outcome<P> {
    maze::read(&parse(text, true)?, rules)
}

fn read_vault(text: &Text) -> Outcome<Vault> {
    let whole = text.clean.trim_ascii();
    if whole.len() > MAX_CLUTTER {
        return Err(
            text.fail(if whole.contains([' ', '\n']) { Cause::Cluttered } else { Cause::PasscodeTooLong }, whole)
        );
    }
    vault::read(&parse(text, false)?)
}

fn read_lock(text: &Text) -> Outcome<Lock> {
    lock::read(&parse(text, false)?)
}

/// Reads one puzzle, unless the text plainly holds another.
fn read_as<P>(name: &str, typed: &str, read: fn(&Text) -> Outcome<P>) -> Result<Reading<P>, Error> {
    let text = Text::new(typed)?;
    let own = read(&text);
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
    let evidence_for = |name| match name {
        names::LOCK => evidence(read_lock(text)),
        names::MAZE if seeks_maze => evidence(read_maze(text, &maze::MAZE)),
        names::ROBOTS if seeks_maze => evidence(read_maze(text, &maze::ROBOTS)),
        // A lock's dead ends may pass for a grid of digits.
        names::EXIT if seeks_maze && error.is_some() => evidence(read_maze(text, &maze::EXIT)),
        names::VAULT if found_nothing => evidence(read_vault(text)),
        _ => Evidence::None,
    };
    // A lone word or code belongs to the first puzzle that reads it.
    let is_lone_word = found_nothing && !text.clean.trim_ascii().contains(['\n', ' ']);
    let enough = if is_lone_word { Evidence::Weak } else { Evidence::Strong };
    let all = [names::LOCK, names::MAZE, names::ROBOTS, names::EXIT, names::VAULT];
    all.into_iter().find(|&name| name != asked && evidence_for(name) >= enough)
}

#[derive(PartialEq, PartialOrd)]
enum Evidence {
    None,
    Weak,
    Strong,
}

fn evidence<P>(outcome: Outcome<P>) -> Evidence {
    match outcome {
        Ok(found) if found.is_evident => Evidence::Strong,
        Ok(_) => Evidence::Weak,
        Err(error) if matches!(error.cause, Cause::SeveralMazes | Cause::SeveralLocks) => Evidence::Strong,
        Err(_) => Evidence::None,
    }
}
