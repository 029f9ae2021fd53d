//! The lock's data, and its own questions.

use crate::read::Reading;
use crate::wasm::clock;
use crate::wasm::data::{Fault, borrowed, check_fields, field, text, texts};
use crate::wasm::exported::{Exported, FromData};
use crate::wasm::raster::Raster;
use crate::wasm::run::Run;
use crate::wasm::task::Task;
use crate::wasm::typed::{Shared, ask};
use crate::wasm::values::{Js, Ready, object, to_js, ts, typed, words};
use bfs_core::puzzles::lock::graph::{Graph, end_index, graph};
use bfs_core::puzzles::lock::index::{Impasse, impasse};
use bfs_core::puzzles::lock::race::Race;
use bfs_core::puzzles::lock::{Lock, LockArrays, LockParts, LockState};
use bfs_core::puzzles::raster::{Shade, differences};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LockSetting {
    start: String,
    target: String,
    /// As numbers, in order. There can be too many for strings.
    #[tsify(type = "Uint32Array")]
    dead_ends: Ready,
}

impl FromData for Lock {
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault> {
        check_fields(data, &["target", "deadends", "start"])?;
        let target = text(&field(data, "target")?)?;
        let (dead_ends, start) = (field(data, "deadends")?, field(data, "start")?);
        let dead_ends = if dead_ends.is_undefined() { Vec::new() } else { texts(&dead_ends)? };
        let puzzle = if start.is_null_or_undefined() {
            Self::new(&target, &borrowed(&dead_ends))?
        } else {
            Self::with_start(&text(&start)?, &target, &borrowed(&dead_ends))?
        };
        Ok(Reading::exact(puzzle, Vec::new()))
    }
}

impl Exported for Lock {
    fn to_data(&self) -> Js {
        Ok(object(&[
            ("target", self.target().code().into()),
            ("deadends", words(self.dead_ends().map(|dead_end| dead_end.code()))),
            ("start", self.start().code().into()),
        ]))
    }

    fn state_from_data(data: &JsValue) -> Result<Option<LockState>, Fault> {
        Ok(LockState::new(&text(&field(data, "code")?)?))
    }

    fn state_lists(states: &[LockState]) -> JsValue {
        object(&[("code", words(states.iter().map(LockState::code)))])
    }

    fn spot_lists(spots: &[LockState]) -> JsValue {
        Self::state_lists(spots)
    }

    fn typed_arrays(LockArrays { code, .. }: LockArrays) -> JsValue {
        object(&[("code", typed(&code))])
    }
}

/// What the views ask of a lock's search.
#[wasm_bindgen]
pub struct LockQuestions(Rc<Shared<Lock>>);

#[wasm_bindgen]
impl LockQuestions {
    #[wasm_bindgen(constructor)]
    pub fn new(run: &Run) -> Self {
        Self(run.of_puzzle().expect("the run is of a lock"))
    }

    pub fn setting(&self) -> Js<Ts<LockSetting>> {
        let lock = &self.0.borrow().space.puzzle;
        ts(LockSetting {
            start: lock.start().code(),
            target: lock.target().code(),
            dead_ends: Ready(typed(lock.dead_numbers())),
        })
    }

    pub fn shade(&self, code: usize, depth: Option<u32>) -> Js<Ts<Shade>> {
        ts(ask(&self.0, |index, bfs| index.shade(&bfs.log, code, depth)))
    }

    /// Without a depth it shows the dead ends alone.
    pub fn image(&self, raster: &Raster, depth: Option<u32>) -> Js<ImageData> {
        raster.image(|codes, palette| ask(&self.0, |index, bfs| index.image(&bfs.log, codes, palette, depth)))
    }

    /// How this search differs from the right one at each code of a raster.
    pub fn differences(&self, right: &LockQuestions, raster: &Raster, horizon: u32, depth: u32) -> Vec<u8> {
        let depths = |search: &Self| ask(&search.0, |index, _| index.depths(&raster.squares()));
        differences(&depths(right), &depths(self), horizon, depth)
    }

    /// The index of the state that the graph's routes lead to.
    #[wasm_bindgen(js_name = graphEnd)]
    pub fn graph_end(&self) -> Option<usize> {
        let bfs = self.0.borrow();
        bfs.first_goal.map(|goal| goal.index).or_else(|| end_index(&bfs.space.puzzle, &bfs.log))
    }

    /// The columns from one depth to before another, each with at most `most` codes of the routes.
    pub fn graph(&self, end: usize, from: usize, to: usize, most: usize) -> Js<Ts<Graph>> {
        ts(ask(&self.0, |index, bfs| graph(&bfs.space.rules, &bfs.log, index, end, from..to, most)))
    }

    /// Why a search has run out without a route.
    pub fn impasse(&self) -> Js<Ts<Impasse>> {
        let bfs = self.0.borrow();
        ts(impasse(&bfs.space.puzzle, bfs.log.visited()))
    }

    /// Searches twice more: with strings in a hash set, and with integers in a flat array.
    #[wasm_bindgen(unchecked_return_type = "TaskOf<Laps>")]
    pub fn race(&self) -> Task {
        let mut race = Race::new(self.0.borrow().space.puzzle.clone(), clock::now);
        Task::new(move || race.work().map(|laps| to_js(&laps)))
    }

    pub fn parts(&self, index: usize) -> Js<Ts<LockParts>> {
        let bfs = self.0.borrow();
        ts(LockParts { packed: bfs.log.states[index], code: bfs.name(index) })
    }
}
