//! The data of the robots, and the questions that only their views ask.

use super::solo::{from_rows, to_rows};
use crate::puzzles::maze::{Keys, MAX_ROBOTS, Robots, RobotsArrays, RobotsSpot, RobotsState};
use crate::read::Reading;
use crate::study::solve::Effort;
use crate::wasm::data::{Fault, coordinate, field, text};
use crate::wasm::exported::Exported;
use crate::wasm::puzzles::AnyStudy;
use crate::wasm::run::{Run, solving};
use crate::wasm::task::Task;
use crate::wasm::values::{Answer, numbers, object, to_js, typed, words};
use js_sys::{Array, JSON};
use std::sync::Arc;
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

impl Exported for Robots {
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault> {
        let mut reading = from_rows(data, Self::new)?;
        reading.notes.extend(reading.puzzle.note());
        Ok(reading)
    }

    fn to_data(&self) -> Answer {
        to_rows(self)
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

    fn columns(states: &[RobotsState]) -> Answer {
        object(&fields(states.iter())?)
    }

    fn spot_columns(spots: &[RobotsSpot]) -> Answer {
        let mut fields = fields(spots.iter().map(|spot| &spot.state))?;
        fields.extend([
            ("mover", numbers(spots.iter().map(|spot| usize::from(spot.mover) + 1))),
            ("row", numbers(spots.iter().map(|spot| spot.row_and_col().0))),
            ("col", numbers(spots.iter().map(|spot| spot.row_and_col().1))),
        ]);
        object(&fields)
    }

    fn typed_arrays(RobotsArrays { row, col, walker, keys }: RobotsArrays) -> Answer {
        object(&[("row", typed(&row)), ("col", typed(&col)), ("walker", typed(&walker)), ("keys", typed(&keys))])
    }
}

#[wasm_bindgen]
impl Run {
    /// What each robot can do on the floor with these keys.
    #[wasm_bindgen(js_name = robotsDuties)]
    pub fn robots_duties(&self, keys: &str) -> Answer {
        let AnyStudy::Robots(study) = &*self.study.borrow() else { unreachable!("only robots have duties") };
        to_js(&study.bfs.rules().duties(Keys::among(keys.as_bytes())))
    }

    /// Solves the other part of an Advent of Code maze, by the shortcut alone. Gives nothing for any other input.
    #[wasm_bindgen(js_name = solveOtherPart)]
    pub fn solve_other_part(&self, max_states: usize) -> Option<Task> {
        let effort = Effort { max_states, falls_back: false };
        match &*self.study.borrow() {
            AnyStudy::Maze(study) => Robots::part_two_of(study.bfs.rules()).map(|two| solving(Arc::new(two), effort)),
            AnyStudy::Robots(study) => study.bfs.rules().part_one().map(|one| solving(Arc::new(one), effort)),
            _ => None,
        }
    }
}

#[wasm_bindgen(js_name = generateRobots)]
pub fn generate_robots(rows: usize, cols: usize, keys: usize, robots: usize, seed: u32) -> Answer {
    Robots::generate(rows, cols, keys, robots, seed)?.to_data()
}
