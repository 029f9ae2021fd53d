//! The data of the mazes with one walker.

use crate::read::Reading;
use crate::wasm::data::{Fault, borrowed, coordinate, field, text, texts};
use crate::wasm::exported::{Exported, FromData};
use crate::wasm::values::{Js, numbers, object, typed, words};
use bfs_core::puzzles::maze::{ExitMaze, Maze, MazeArrays, MazeState};
use bfs_core::{Assumption, Error, Note};
use wasm_bindgen::JsValue;

/// A maze of any kind from a list of rows.
pub fn from_rows<M>(data: &JsValue, new: fn(&[&str]) -> Result<M, Error>) -> Result<Reading<M>, Fault> {
    let rows = texts(data)?;
    let is_uneven = rows.iter().any(|row| row.len() != rows[0].len());
    let notes = Vec::from_iter(is_uneven.then(|| Note::plain(Assumption::UnevenRows)));
    Ok(Reading::exact(new(&borrowed(&rows))?, notes))
}

impl FromData for Maze {
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault> {
        from_rows(data, Self::new)
    }
}

impl FromData for ExitMaze {
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault> {
        from_rows(data, Self::new)
    }
}

impl Exported for Maze {
    fn to_data(&self) -> Js {
        Ok(words(self.rows()))
    }

    fn state_from_data(data: &JsValue) -> Result<Option<MazeState>, Fault> {
        let (row, col) = (coordinate(&field(data, "row")?)?, coordinate(&field(data, "col")?)?);
        let keys = text(&field(data, "keys")?)?;
        Ok(row.zip(col).and_then(|(row, col)| MazeState::new(row, col, &keys)))
    }

    fn state_lists(states: &[MazeState]) -> JsValue {
        object(&[
            ("row", numbers(states, MazeState::row)),
            ("col", numbers(states, MazeState::col)),
            ("keys", words(states.iter().map(MazeState::keys))),
        ])
    }

    fn spot_lists(spots: &[MazeState]) -> JsValue {
        Self::state_lists(spots)
    }

    fn typed_arrays(MazeArrays { row, col, keys, .. }: MazeArrays) -> JsValue {
        object(&[("row", typed(&row)), ("col", typed(&col)), ("keys", typed(&keys))])
    }
}
