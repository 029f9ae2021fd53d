//! The data of the robots.

use super::maze::from_rows;
use crate::read::Reading;
use crate::wasm::data::{Fault, coordinate, field, text};
use crate::wasm::exported::{Exported, FromData};
use crate::wasm::values::{Js, numbers, object, to_js, typed, words};
use bfs_core::puzzles::maze::{MAX_ROBOTS, Robots, RobotsArrays, RobotsSpot, RobotsState};
use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

/// One list for each field. Lists of objects are built several times as fast by JavaScript's own parser.
fn fields<'a>(states: impl Iterator<Item = &'a RobotsState> + Clone) -> Result<Vec<(&'static str, JsValue)>, JsValue> {
    let list = |items: &mut dyn Iterator<Item = String>| format!("[{}]", items.collect::<Vec<_>>().join(","));
    let robots =
        |state: &RobotsState| list(&mut state.robots().map(|(row, col)| format!(r#"{{"row":{row},"col":{col}}}"#)));
    let walker = |state: &RobotsState| state.walker().map_or(JsValue::NULL, JsValue::from);
    Ok(vec![
        ("robots", JSON::parse(&list(&mut states.clone().map(robots)))?),
        ("walker", states.clone().map(walker).collect::<Array>().into()),
        ("keys", words(states.map(RobotsState::keys))),
    ])
}

impl FromData for Robots {
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault> {
        let mut reading = from_rows(data, Self::new)?;
        reading.notes.extend(reading.puzzle.note());
        Ok(reading)
    }
}

impl Exported for Robots {
    fn to_data(&self) -> Js {
        to_js(&self.rows().collect::<Vec<_>>())
    }

    fn state_from_data(data: &JsValue) -> Result<Option<RobotsState>, Fault> {
        let robots: Array = field(data, "robots")?.dyn_into().map_err(|_| Fault::Shape)?;
        let cell = |robot: JsValue| Ok(coordinate(&field(&robot, "row")?)?.zip(coordinate(&field(&robot, "col")?)?));
        let cells: Option<Vec<_>> = robots.iter().take(MAX_ROBOTS + 1).map(cell).collect::<Result<_, Fault>>()?;
        let walker = field(data, "walker")?;
        // No robot has the number 0.
        let walker = if walker.is_null() { None } else { Some(coordinate(&walker)?.unwrap_or(0)) };
        let keys = text(&field(data, "keys")?)?;
        Ok(cells.and_then(|cells| RobotsState::new(&cells, walker, &keys)))
    }

    fn state_lists(states: &[RobotsState]) -> Js {
        object(&fields(states.iter())?)
    }

    fn spot_lists(spots: &[RobotsSpot]) -> Js {
        let mut fields = fields(spots.iter().map(|spot| &spot.state))?;
        fields.extend([
            ("mover", numbers(spots.iter().map(|spot| usize::from(spot.mover) + 1))),
            ("row", numbers(spots.iter().map(|spot| spot.row_and_col().0))),
            ("col", numbers(spots.iter().map(|spot| spot.row_and_col().1))),
        ]);
        object(&fields)
    }

    fn typed_arrays(RobotsArrays { row, col, walker, keys, .. }: RobotsArrays) -> Js {
        object(&[("row", typed(&row)), ("col", typed(&col)), ("walker", typed(&walker)), ("keys", typed(&keys))])
    }
}
