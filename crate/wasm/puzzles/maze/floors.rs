//! What the views ask of a maze of any kind.

use crate::puzzles::maze::Keys;
use crate::puzzles::maze::survey::findings::{Findings, Floored};
use crate::puzzles::maze::survey::{MazeSurvey, squares_under, stairs};
use crate::rules::moves::Move;
use crate::search::survey::UNSEEN;
use crate::study::parting::differences;
use crate::wasm::puzzles::{AnyStudy, with_study};
use crate::wasm::raster::Raster;
use crate::wasm::run::Run;
use crate::wasm::values::{Answer, to_js};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

impl Run {
    fn maze<T>(&self, ask: impl FnOnce(&mut MazeSurvey, Findings) -> T) -> T {
        let mut ask = Some(ask);
        let mut answer = None;
        self.with_findings(&mut |survey, found| answer = ask.take().map(|ask| ask(survey, found)));
        answer.expect("the question was asked")
    }

    /// Not generic, so that each question is compiled once and not for each kind of maze.
    fn with_findings(&self, ask: &mut dyn FnMut(&mut MazeSurvey, Findings)) {
        match &*self.study.borrow() {
            AnyStudy::Maze(study) => study.survey(|survey, bfs| ask(survey, Floored::findings(bfs))),
            AnyStudy::Exit(study) => study.survey(|survey, bfs| ask(survey, Floored::findings(bfs))),
            AnyStudy::Robots(study) => study.survey(|survey, bfs| ask(survey, Floored::findings(bfs))),
            _ => unreachable!("only a maze is asked about floors"),
        }
    }

    /// The depth of each square of a raster, on the floor with these keys or else on any.
    fn maze_depths(&self, raster: &Raster, keys: Option<&str>, depth: u32) -> Vec<u32> {
        self.maze(|survey, found| {
            let floor = keys.map(|keys| survey.floor_with(found, Keys::among(keys.as_bytes())));
            if floor.is_some_and(|floor| floor.is_none()) {
                return raster.map(|_| UNSEEN);
            }
            let visit_at = survey.visits(found, floor.flatten().map(|floor| floor.id), depth);
            raster.map(|square| visit_at(square).map_or(UNSEEN, |visit| visit.depth))
        })
    }
}

/// Floors are given by id, and squares are counted row by row.
#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(js_name = mazeKeys)]
    pub fn maze_keys(&self) -> String {
        self.maze(|_, found| found.board.all_keys().letters())
    }

    #[wasm_bindgen(js_name = mazeKeysOutOfReach)]
    pub fn maze_keys_out_of_reach(&self) -> String {
        self.maze(|survey, found| survey.keys_out_of_reach(found.board).letters())
    }

    #[wasm_bindgen(js_name = mazeFloorsReachedBy)]
    pub fn maze_floors_reached_by(&self, depth: usize) -> u32 {
        self.maze(|survey, found| survey.floors_reached_by(found, depth))
    }

    #[wasm_bindgen(js_name = mazeFloor)]
    pub fn maze_floor(&self, id: u32) -> Answer {
        self.maze(|survey, found| to_js(&survey.floor(found, id)))
    }

    #[wasm_bindgen(js_name = mazeFloorWith)]
    pub fn maze_floor_with(&self, keys: &str) -> Answer {
        self.maze(|survey, found| to_js(&survey.floor_with(found, Keys::among(keys.as_bytes()))))
    }

    #[wasm_bindgen(js_name = mazeFloorInGroup)]
    pub fn maze_floor_in_group(&self, key_count: usize, rank: usize) -> Answer {
        self.maze(|survey, found| to_js(&survey.floor_in_group(found, key_count, rank)))
    }

    #[wasm_bindgen(js_name = mazeFirstFloorAt)]
    pub fn maze_first_floor_at(&self, row: usize, col: usize) -> Answer {
        self.maze(|survey, found| to_js(&survey.first_floor_at(found, row, col)))
    }

    #[wasm_bindgen(js_name = mazeLiveFloorCount)]
    pub fn maze_live_floor_count(&self, depth: usize) -> usize {
        self.maze(|survey, found| survey.live_floor_count(found, depth))
    }

    #[wasm_bindgen(js_name = mazeBusiestFloors)]
    pub fn maze_busiest_floors(&self, depth: usize, count: usize) -> Answer {
        self.maze(|survey, found| to_js(&survey.busiest_floors(found, depth, count)))
    }

    #[wasm_bindgen(js_name = mazeGroups)]
    pub fn maze_groups(&self, depth: usize) -> Answer {
        self.maze(|survey, found| to_js(&survey.groups(found, depth)))
    }

    #[wasm_bindgen(js_name = mazeStairs)]
    pub fn maze_stairs(&self) -> Answer {
        self.maze(|_, found| to_js(&stairs(found)))
    }

    #[wasm_bindgen(js_name = mazeFrontier)]
    pub fn maze_frontier(&self, depth: u32, floor: Option<u32>) -> Vec<u32> {
        self.maze(|survey, found| survey.frontier(found, depth, floor))
    }

    #[wasm_bindgen(js_name = mazeSquaresUnder)]
    pub fn maze_squares_under(&self, from: usize, to: usize, floor: Option<u32>) -> Vec<u32> {
        self.maze(|_, found| squares_under(found, from..to, floor))
    }

    #[wasm_bindgen(js_name = mazePrepareFloors)]
    pub fn maze_prepare_floors(&self, floors: &[u32], depth: u32) {
        self.maze(|survey, found| survey.fill_depth_maps(found, floors, depth));
    }

    #[wasm_bindgen(js_name = mazeFloorImage)]
    pub fn maze_floor_image(&self, raster: &Raster, floor: u32, depth: u32) -> Result<ImageData, JsValue> {
        self.maze(|survey, found| raster.paint(survey.floor_shades(found, floor, depth)))
    }

    /// How this search differs from the right one at each square of a raster: on the floor with these keys, or on any.
    #[wasm_bindgen(js_name = mazeDifferences)]
    pub fn maze_differences(
        &self,
        right: &Run,
        raster: &Raster,
        keys: Option<String>,
        horizon: u32,
        depth: u32,
    ) -> Vec<u8> {
        let depths = |run: &Run| run.maze_depths(raster, keys.as_deref(), depth);
        differences(&depths(right), &depths(self), horizon, depth).map(|difference| difference as u8).collect()
    }

    /// The seen squares of a raster, on one floor or where each is first reached.
    #[wasm_bindgen(js_name = mazeSeenCells)]
    pub fn maze_seen_cells(&self, raster: &Raster, floor: Option<u32>, depth: u32) -> Answer {
        let mut cells = self.maze(|survey, found| survey.seen_cells(found, &raster.map(|square| square), floor, depth));
        with_study!(&*self.study.borrow(), study => {
            cells.iter_mut().for_each(|cell| cell.came_by = study.bfs.move_to(cell.index).map(Move::direction));
        });
        to_js(&cells)
    }

    /// The index of the first state on a cell: on one floor, or on any.
    #[wasm_bindgen(js_name = mazeFirstStateAt)]
    pub fn maze_first_state_at(&self, square: usize, floor: Option<u32>) -> Option<usize> {
        self.maze(|survey, found| survey.seen_cells(found, &[square], floor, UNSEEN).first().map(|cell| cell.index))
    }

    /// The index of a floor's first state.
    #[wasm_bindgen(js_name = mazeFirstStateOn)]
    pub fn maze_first_state_on(&self, floor: u32) -> Option<usize> {
        self.maze(|survey, found| {
            let mut layer = found.log.range(survey.floor(found, floor)?.first as usize);
            layer.find(|&index| found.floor_of(found.log.states[index]) == floor)
        })
    }

    /// Without a depth it is the bare maze.
    #[wasm_bindgen(js_name = mazeFoldedImage)]
    pub fn maze_folded_image(
        &self,
        raster: &Raster,
        depth: Option<u32>,
        with_frontier: bool,
    ) -> Result<ImageData, JsValue> {
        self.maze(|survey, found| raster.paint(survey.folded_shades(found, depth, with_frontier)))
    }
}
