//! A maze is read in three steps: find its strings if it is a literal, find its rows among the lines, and take
//! the cells from the rows. A maze with an exit goes the same way, once its signs are known.

mod block;
mod cells;
pub mod exit;
mod grid;
mod left_over;
mod lines;
mod literal;
mod no_start;
mod rows;
mod shape;
mod strings;
mod torn_off;

use crate::read::source::Source;
use bfs_core::error::{Assumption, Error, Note};
use bfs_core::puzzles::maze::{Maze, Robots};

pub use grid::{APPROACH, has_puzzle};
pub use shape::has_start;

pub fn read(source: &Source, notes: &mut Vec<Note>) -> Result<Maze, Error> {
    let maze = read_as(source, notes, Maze::new)?;
    if maze.board().all_keys.is_empty() && maze.rows().any(|row| row.contains(exit::EXIT_LETTERS)) {
        notes.push(Note::plain(Assumption::MaybeExit));
    }
    Ok(maze)
}

pub fn read_robots(source: &Source, notes: &mut Vec<Note>) -> Result<Robots, Error> {
    let robots = read_as(source, notes, Robots::new)?;
    notes.extend(robots.note());
    Ok(robots)
}

fn read_as<P>(source: &Source, notes: &mut Vec<Note>, new: fn(&[&str]) -> Result<P, Error>) -> Result<P, Error> {
    if !has_start(source.text) {
        return Err(no_start::explain(source));
    }
    grid::read(source, notes, |cells, _| grid::build(source, cells, new))
}
