//! The data of the robots.

use super::maze::from_rows;
use crate::read::Reading;
use crate::wasm::data::{Fault, coordinate, field, text};
use crate::wasm::exported::{Exported, FromData};
use crate::wasm::values::{Js, numbers, object, typed, words};
use bfs_core::puzzles::maze::{MAX_ROBOTS, Robots, RobotsArrays, RobotsSpot, RobotsState};
use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

/// Lists of objects are built several times as fast by JavaScript's own parser.
fn robot_lists(states: &[RobotsState]) -> JsValue {
    let mut lists = String::new();
    for state in states {
        lists += if lists.is_empty() { "[" } else { ",[" };
        for (robot, (row, col)) in state.robots().enumerate() {
            lists += &format!(r#"{}{{"row":{row},"col":{col}}}"#, if robot == 0 { "" } else { "," });
        }
        lists += "]";
    }
    JSON::parse(&format!("[{lists}]")).unwrap_throw()
}

/// One list for each field.
fn fields(states: &[RobotsState]) -> [(&'static str, JsValue); 3] {
    let walker = |state: &RobotsState| state.walker().map_or(JsValue::NULL, JsValue::from);
    [
        ("robots", robot_lists(states)),
        ("walker", states.iter().map(walker).collect::<Array>().into()),
        ("keys", words(states.iter().map(RobotsState::keys))),
    ]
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
        Ok(words(self.rows()))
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

    fn state_lists(states: &[RobotsState]) -> JsValue {
        object(&fields(states))
    }

    fn spot_lists(spots: &[RobotsSpot]) -> JsValue {
        let [robots, walker, keys] = fields(&spots.iter().map(|spot| spot.state).collect::<Vec<_>>());
        object(&[
            robots,
            walker,
            keys,
            ("mover", numbers(spots, |spot| usize::from(spot.mover) + 1)),
            ("row", numbers(spots, |spot| spot.row_and_col().0)),
            ("col", numbers(spots, |spot| spot.row_and_col().1)),
        ])
    }

    fn typed_arrays(RobotsArrays { row, col, walker, keys, .. }: RobotsArrays) -> JsValue {
        object(&[("row", typed(&row)), ("col", typed(&col)), ("walker", typed(&walker)), ("keys", typed(&keys))])
    }
}
