use crate::puzzles::lock::graph::{end_index, graph};
use crate::puzzles::lock::race::Race;
use crate::puzzles::lock::survey::{LockSurvey, codes, impasse};
use crate::puzzles::lock::{Lock, LockArrays, LockState};
use crate::read::Reading;
use crate::search::Bfs;
use crate::search::survey::UNSEEN;
use crate::study::parting::differences;
use crate::wasm::clock;
use crate::wasm::data::{Fault, borrowed, check_fields, field, text, texts};
use crate::wasm::exported::Exported;
use crate::wasm::puzzles::AnyStudy;
use crate::wasm::raster::Raster;
use crate::wasm::run::Run;
use crate::wasm::task::Task;
use crate::wasm::values::{Answer, object, to_js, typed, words};
use serde::Serialize;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[derive(Serialize)]
struct LockData {
    target: String,
    deadends: Vec<String>,
    start: String,
}

impl Exported for Lock {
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
        Ok(Reading { puzzle, notes: Vec::new() })
    }

    fn to_data(&self) -> Answer {
        let deadends = self.dead_ends().map(|dead_end| dead_end.code()).collect();
        to_js(&LockData { target: self.target().code(), deadends, start: self.start().code() })
    }

    fn state_from_data(data: &JsValue) -> Result<Option<LockState>, Fault> {
        Ok(LockState::new(&text(&field(data, "code")?)?))
    }

    fn columns(states: &[LockState]) -> Answer {
        object(&[("code", words(states.iter().map(LockState::code)))])
    }

    fn spot_columns(spots: &[LockState]) -> Answer {
        Self::columns(spots)
    }

    fn typed_arrays(LockArrays { code }: LockArrays) -> Answer {
        object(&[("code", typed(&code))])
    }
}

impl Run {
    fn lock<T>(&self, ask: impl FnOnce(&mut LockSurvey, &Bfs<Lock>) -> T) -> T {
        let AnyStudy::Lock(study) = &*self.study.borrow() else { unreachable!("only a lock is asked about codes") };
        study.survey(ask)
    }
}

#[wasm_bindgen]
impl Run {
    /// The start and the target, and the dead ends as numbers in order. There can be too many for strings.
    #[wasm_bindgen(js_name = lockSetting)]
    pub fn lock_setting(&self) -> Answer {
        self.lock(|_, bfs| {
            let lock = bfs.rules();
            object(&[
                ("start", lock.start().code().into()),
                ("target", lock.target().code().into()),
                ("deadEnds", typed(lock.dead_numbers())),
            ])
        })
    }

    #[wasm_bindgen(js_name = lockCodes)]
    pub fn lock_codes(&self, from: usize, to: usize) -> Vec<u32> {
        self.lock(|_, bfs| codes(bfs, from..to))
    }

    #[wasm_bindgen(js_name = lockShade)]
    pub fn lock_shade(&self, code: usize, depth: Option<u32>) -> Answer {
        self.lock(|survey, _| to_js(&survey.shade(code, depth)))
    }

    /// Without a depth it shows the dead ends alone.
    #[wasm_bindgen(js_name = lockImage)]
    pub fn lock_image(&self, raster: &Raster, depth: Option<u32>) -> Result<ImageData, JsValue> {
        self.lock(|survey, _| raster.paint(|code| survey.shade(code, depth)))
    }

    /// How this search differs from the right one at each code of a raster.
    #[wasm_bindgen(js_name = lockDifferences)]
    pub fn lock_differences(&self, right: &Run, raster: &Raster, horizon: u32, depth: u32) -> Vec<u8> {
        let depths = |run: &Run| {
            run.lock(|survey, _| raster.map(|code| survey.depth(code as u32).map_or(UNSEEN, |depth| depth as u32)))
        };
        differences(&depths(right), &depths(self), horizon, depth).map(|difference| difference as u8).collect()
    }

    /// The index of the state that the graph's routes lead to.
    #[wasm_bindgen(js_name = lockGraphEnd)]
    pub fn lock_graph_end(&self) -> Option<usize> {
        self.lock(|_, bfs| end_index(bfs))
    }

    #[wasm_bindgen(js_name = lockGraph)]
    pub fn lock_graph(&self, end: usize, from: usize, to: usize, most: usize) -> Answer {
        self.lock(|survey, bfs| to_js(&graph(survey, bfs, end, from..to, most)))
    }

    #[wasm_bindgen(js_name = lockImpasse)]
    pub fn lock_impasse(&self) -> Answer {
        self.lock(|_, bfs| to_js(&impasse(bfs)))
    }

    #[wasm_bindgen(js_name = lockRace)]
    pub fn lock_race(&self) -> Task {
        let mut race = self.lock(|_, bfs| Race::new(Arc::clone(&bfs.program.rules), clock::now));
        Task::new(move || race.work().map(|laps| to_js(&laps)))
    }
}
