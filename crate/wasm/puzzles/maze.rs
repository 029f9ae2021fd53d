use crate::error::{Assumption, Context, Note};
use crate::puzzles::maze::survey::{MazeSurvey, squares_under, stairs};
use crate::puzzles::maze::{Keys, Maze, MazeArrays, MazeState};
use crate::read::Reading;
use crate::search::Bfs;
use crate::search::survey::UNSEEN;
use crate::study::parting::differences;
use crate::wasm::data::{Fault, borrowed, coordinate, field, text, texts};
use crate::wasm::exported::Exported;
use crate::wasm::puzzles::AnyStudy;
use crate::wasm::raster::Raster;
use crate::wasm::run::Run;
use crate::wasm::values::{Answer, numbers, object, to_js, typed, words};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

impl Exported for Maze {
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault> {
        let rows = texts(data)?;
        let mut notes = Vec::new();
        if rows.iter().any(|row| row.len() != rows[0].len()) {
            notes.push(Note { assumption: Assumption::UnevenRows, context: Context::quoting("", "") });
        }
        Ok(Reading { puzzle: Self::new(&borrowed(&rows))?, notes })
    }

    fn to_data(&self) -> Answer {
        to_js(&self.rows().collect::<Vec<_>>())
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

impl Run {
    fn maze<T>(&self, ask: impl FnOnce(&mut MazeSurvey, &Bfs<Maze>) -> T) -> T {
        let AnyStudy::Maze(study) = &*self.study.borrow() else { unreachable!("only a maze is asked about floors") };
        study.survey(ask)
    }

    /// The depth of each square of a raster, on the floor with these keys or else on any.
    fn maze_depths(&self, raster: &Raster, keys: Option<&str>, depth: u32) -> Vec<u32> {
        self.maze(|survey, bfs| {
            let floor = keys.map(|keys| survey.floor_with(bfs, Keys::among(keys.as_bytes())));
            if floor.is_some_and(|floor| floor.is_none()) {
                return raster.map(|_| UNSEEN);
            }
            let visit_at = survey.visits(bfs, floor.flatten().map(|floor| floor.id), depth);
            raster.map(|square| visit_at(square).map_or(UNSEEN, |visit| visit.depth))
        })
    }
}

/// Floors are given by id, and squares are counted row by row.
#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(js_name = mazeKeys)]
    pub fn maze_keys(&self) -> String {
        self.maze(|_, bfs| bfs.rules().all_keys().letters())
    }

    #[wasm_bindgen(js_name = mazeKeysOutOfReach)]
    pub fn maze_keys_out_of_reach(&self) -> String {
        self.maze(|survey, bfs| survey.keys_out_of_reach(bfs.rules()).letters())
    }

    #[wasm_bindgen(js_name = mazeFloorsReachedBy)]
    pub fn maze_floors_reached_by(&self, depth: usize) -> u32 {
        self.maze(|survey, bfs| survey.floors_reached_by(bfs, depth))
    }

    #[wasm_bindgen(js_name = mazeFloor)]
    pub fn maze_floor(&self, id: u32) -> Answer {
        self.maze(|survey, bfs| to_js(&survey.floor(bfs, id)))
    }

    #[wasm_bindgen(js_name = mazeFloorWith)]
    pub fn maze_floor_with(&self, keys: &str) -> Answer {
        self.maze(|survey, bfs| to_js(&survey.floor_with(bfs, Keys::among(keys.as_bytes()))))
    }

    #[wasm_bindgen(js_name = mazeFloorInGroup)]
    pub fn maze_floor_in_group(&self, key_count: usize, rank: usize) -> Answer {
        self.maze(|survey, bfs| to_js(&survey.floor_in_group(bfs, key_count, rank)))
    }

    #[wasm_bindgen(js_name = mazeFirstFloorAt)]
    pub fn maze_first_floor_at(&self, row: usize, col: usize) -> Answer {
        self.maze(|survey, bfs| to_js(&survey.first_floor_at(bfs, row, col)))
    }

    #[wasm_bindgen(js_name = mazeLiveFloorCount)]
    pub fn maze_live_floor_count(&self, depth: usize) -> usize {
        self.maze(|survey, bfs| survey.live_floor_count(bfs, depth))
    }

    #[wasm_bindgen(js_name = mazeBusiestFloors)]
    pub fn maze_busiest_floors(&self, depth: usize, count: usize) -> Answer {
        self.maze(|survey, bfs| to_js(&survey.busiest_floors(bfs, depth, count)))
    }

    #[wasm_bindgen(js_name = mazeGroups)]
    pub fn maze_groups(&self, depth: usize) -> Answer {
        self.maze(|survey, bfs| to_js(&survey.groups(bfs, depth)))
    }

    #[wasm_bindgen(js_name = mazeStairs)]
    pub fn maze_stairs(&self) -> Answer {
        self.maze(|_, bfs| to_js(&stairs(bfs)))
    }

    #[wasm_bindgen(js_name = mazeFrontier)]
    pub fn maze_frontier(&self, depth: u32, floor: Option<u32>) -> Vec<u32> {
        self.maze(|survey, bfs| survey.frontier(bfs, depth, floor))
    }

    #[wasm_bindgen(js_name = mazeSquaresUnder)]
    pub fn maze_squares_under(&self, from: usize, to: usize, floor: Option<u32>) -> Vec<u32> {
        self.maze(|_, bfs| squares_under(bfs, from..to, floor))
    }

    #[wasm_bindgen(js_name = mazePrepareFloors)]
    pub fn maze_prepare_floors(&self, floors: &[u32], depth: u32) {
        self.maze(|survey, bfs| survey.fill_depth_maps(bfs, floors, depth));
    }

    #[wasm_bindgen(js_name = mazeFloorImage)]
    pub fn maze_floor_image(&self, raster: &Raster, floor: u32, depth: u32) -> Result<ImageData, JsValue> {
        self.maze(|survey, bfs| raster.paint(survey.floor_shades(bfs, floor, depth)))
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
        self.maze(|survey, bfs| to_js(&survey.seen_cells(bfs, &raster.map(|square| square), floor, depth)))
    }

    /// Without a depth it is the bare maze.
    #[wasm_bindgen(js_name = mazeFoldedImage)]
    pub fn maze_folded_image(
        &self,
        raster: &Raster,
        depth: Option<u32>,
        with_frontier: bool,
    ) -> Result<ImageData, JsValue> {
        self.maze(|survey, bfs| raster.paint(survey.folded_shades(bfs, depth, with_frontier)))
    }
}

/// The rows of a maze that has a route.
#[wasm_bindgen(js_name = generateMaze)]
pub fn generate_maze(rows: usize, cols: usize, keys: usize, seed: u32) -> Answer {
    Maze::generate(rows, cols, keys, seed)?.to_data()
}
