//! The data of the mazes with one walker.

use crate::error::{Assumption, Error, Note};
use crate::library::puzzle::Puzzle;
use crate::puzzles::maze::{ExitMaze, Maze, MazeArrays, MazeState, OnBoard, Solo};
use crate::read::Reading;
use crate::wasm::data::{Fault, borrowed, coordinate, field, text, texts};
use crate::wasm::exported::Exported;
use crate::wasm::values::{Answer, numbers, object, to_js, typed, words};
use wasm_bindgen::prelude::*;

/// A maze of any kind from a list of rows.
pub fn from_rows<M>(data: &JsValue, new: fn(&[&str]) -> Result<M, Error>) -> Result<Reading<M>, Fault> {
    let rows = texts(data)?;
    let is_uneven = rows.iter().any(|row| row.len() != rows[0].len());
    let notes = Vec::from_iter(is_uneven.then(|| Note::plain(Assumption::UnevenRows)));
    Ok(Reading { puzzle: new(&borrowed(&rows))?, notes })
}

pub fn to_rows(maze: &impl OnBoard) -> Answer {
    to_js(&maze.board().rows().collect::<Vec<_>>())
}

impl<M> Exported for M
where
    M: Solo + Puzzle<State = MazeState, Arrays = MazeArrays, Node = MazeState>,
{
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault> {
        from_rows(data, M::from_rows)
    }

    fn to_data(&self) -> Answer {
        to_rows(self)
    }

    fn state_from_data(data: &JsValue) -> Result<Option<MazeState>, Fault> {
        let (row, col) = (coordinate(&field(data, "row")?)?, coordinate(&field(data, "col")?)?);
        let keys = text(&field(data, "keys")?)?;
        Ok(row.zip(col).and_then(|(row, col)| MazeState::new(row, col, &keys)))
    }

    fn columns(states: &[MazeState]) -> Answer {
        object(&[
            ("row", numbers(states.iter().map(MazeState::row))),
            ("col", numbers(states.iter().map(MazeState::col))),
            ("keys", words(states.iter().map(MazeState::keys))),
        ])
    }

    fn spot_columns(spots: &[MazeState]) -> Answer {
        Self::columns(spots)
    }

    fn typed_arrays(MazeArrays { row, col, keys }: MazeArrays) -> Answer {
        object(&[("row", typed(&row)), ("col", typed(&col)), ("keys", typed(&keys))])
    }
}

/// The rows of a maze that has a route.
#[wasm_bindgen(js_name = generateMaze)]
pub fn generate_maze(rows: usize, cols: usize, keys: usize, seed: u32) -> Answer {
    Maze::generate(rows, cols, keys, seed)?.to_data()
}

#[wasm_bindgen(js_name = generateExit)]
pub fn generate_exit(rows: usize, cols: usize, keys: usize, seed: u32) -> Answer {
    ExitMaze::generate(rows, cols, keys, seed)?.to_data()
}
