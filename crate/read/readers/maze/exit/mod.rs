//! A maze with an exit, in the signs of any judge.

mod disguise;
mod signs;

use super::cells::Row;
use super::grid;
use super::shape::is_size;
use crate::read::approach::Approach;
use crate::read::source::Source;
use crate::read::text::{is_blank, is_digit, is_line_end, last_line};
use bfs_core::error::{Assumption, Cause, Error, Note};
use bfs_core::look_alike::original;
use bfs_core::puzzles::maze::ExitMaze;
use disguise::{Disguise, disguise};

pub use signs::EXIT_LETTERS;

pub const APPROACH: Approach = Approach { has_puzzle, ..grid::APPROACH };

fn has_puzzle(source: &Source) -> bool {
    in_disguise(source, |disguised, _| Ok(grid::has_puzzle(disguised))).unwrap_or(false)
}

pub fn read(source: &Source, notes: &mut Vec<Note>) -> Result<ExitMaze, Error> {
    in_disguise(source, |source, starts_in_corner| {
        grid::read(source, notes, |cells, notes| {
            let exact = signs::translate(source, cells, starts_in_corner, notes)?;
            let maze = grid::build(source, &exact, ExitMaze::new)?;
            if let Some(limit) = time_limit(source, cells) {
                source.assume(notes, Assumption::TimeLimit, limit);
            }
            Ok(maze)
        })
    })
}

/// Whether the text is a maze that has an exit, and not digits alone, which could be a lock's codes.
pub fn recognises(source: &Source) -> bool {
    let mut notes = Vec::new();
    let Ok(maze) = read(source, &mut notes) else { return false };
    let has = |signs: &[char]| maze.rows().any(|row| row.contains(signs));
    let is_digits =
        notes.iter().any(|note| note.assumption == Assumption::GroundSigns) && !source.text.contains(['S', '*']);
    has(&['^']) && has(&['.', '#']) && !is_digits && has_puzzle(source)
}

fn in_disguise<T>(source: &Source, read: impl FnOnce(&Source, bool) -> Result<T, Error>) -> Result<T, Error> {
    let Disguise { text, starts_in_corner } = disguise(source.text).ok_or_else(|| explain_no_start(source))?;
    let mut disguised = source.in_disguise(&text);
    grid::prepare(&mut disguised)?;
    read(&disguised, starts_in_corner)
}

fn explain_no_start(source: &Source) -> Error {
    let looks_like_start = |next: char| !next.is_ascii() && original(next) == Some('@');
    match source.text.matches(looks_like_start).next() {
        Some(sign) => Cause::LookAlike.about(sign, "@").at(source.place(sign)),
        None => source.fail(Cause::NoStartSign, source.text.trim_start_matches(is_blank)),
    }
}

/// HDU 1429 gives it after the maze's size.
fn time_limit<'a>(source: &Source<'a>, cells: &[Row]) -> Option<&'a str> {
    let above = source.text[..cells.first()?.first()?.offset].trim_end_matches(|next| !is_line_end(next));
    let header = Some(last_line(above.trim_end_matches(is_blank))).filter(|header| is_size(header))?;
    let numbers: Vec<&str> = header.split(|next| !is_digit(next)).filter(|number| !number.is_empty()).collect();
    let [_, _, limit] = numbers[..] else { return None };
    Some(limit)
}
