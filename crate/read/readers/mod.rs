//! The table of readers, and the only file that knows more than one of them. Each reader has an [`Approach`] to a
//! text and two functions: `read` takes the puzzle from it, and `recognises` says whether a text that was given to
//! another reader is plainly its own.
//!
//! A new puzzle takes an `impl` here, which says when to suspect a mix-up, and a branch in [`owner`].

mod lock;
mod maze;
mod vault;

use super::approach::{Approach, read_text};
use super::source::Source;
use bfs_core::error::{Cause, Error, Note};
use bfs_core::puzzles::names;
use bfs_core::puzzles::{
    lock::Lock,
    maze::{ExitMaze, Maze, Robots},
    vault::Vault,
};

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
        read_with(text, &maze::APPROACH, |source, notes| {
            refuse_without_start(source, names::MAZE)?;
            maze::read(source, notes)
        })
    }
}

impl Readable for Robots {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        read_with(text, &maze::APPROACH, |source, notes| {
            refuse_without_start(source, names::ROBOTS)?;
            maze::read_robots(source, notes)
        })
    }
}

impl Readable for ExitMaze {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        read_with(text, &maze::exit::APPROACH, |source, notes| {
            let maze = maze::exit::read(source, notes);
            // A lock's dead ends would pass for a grid of digits.
            let is_suspect = maze.is_err() || (source.is_short() && lock::has_labels(source));
            let has_ground = source.text.contains('#') || source.text.contains("..");
            if is_suspect && !has_ground {
                refuse_without_start(source, names::EXIT)?;
            }
            maze
        })
    }
}

impl Readable for Vault {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        read_with(text, &vault::APPROACH, |source, notes| {
            if vault::looks_like_grid(source) || lock::has_labels(source) {
                refuse_other_puzzle(source, names::VAULT)?;
            }
            vault::read(source, notes)
        })
    }
}

impl Readable for Lock {
    fn from_text(text: &str) -> Result<Reading<Self>, Error> {
        read_with(text, &lock::APPROACH, |source, notes| {
            let lock = lock::read(source, notes);
            // A maze's size header would pass for a code.
            let is_suspect = lock.is_err() || maze::has_start(source.text);
            if is_suspect && source.is_short() && !lock::has_labels(source) {
                refuse_other_puzzle(source, names::LOCK)?;
            }
            lock
        })
    }
}

/// The name of the puzzle that a text belongs to, if that is plain.
fn owner(source: &Source) -> Option<&'static str> {
    if !source.is_short() {
        None
    } else if maze::has_start(source.text) {
        kind_of_maze(source)
    } else if maze::exit::recognises(source) {
        Some(names::EXIT)
    } else if lock::recognises(source) {
        Some(names::LOCK)
    } else if vault::recognises(source) {
        Some(names::VAULT)
    } else {
        None
    }
}

/// For a text with an `@`.
fn kind_of_maze(source: &Source) -> Option<&'static str> {
    if maze::has_puzzle(source) {
        if maze::read(source, &mut Vec::new()).is_ok() {
            return Some(names::MAZE);
        }
        if maze::read_robots(source, &mut Vec::new()).is_ok() {
            return Some(names::ROBOTS);
        }
    }
    maze::exit::recognises(source).then_some(names::EXIT)
}

fn refuse_without_start(source: &Source, expected: &str) -> Result<(), Error> {
    if maze::has_start(source.text) { Ok(()) } else { refuse_other_puzzle(source, expected) }
}

fn refuse_other_puzzle(source: &Source, expected: &str) -> Result<(), Error> {
    match owner(source) {
        Some(name) if name != expected => Err(Cause::OtherPuzzle.about(name, "").belonging_to(name)),
        _ => Ok(()),
    }
}

fn read_with<P>(
    text: &str,
    approach: &Approach,
    read: fn(&Source, &mut Vec<Note>) -> Result<P, Error>,
) -> Result<Reading<P>, Error> {
    let mut notes = Vec::new();
    let puzzle = read_text(text, approach, |source| read(source, &mut notes))?;
    Ok(Reading { puzzle, notes })
}
