//! What the views ask of a maze of any kind. Floors are given by id, and squares are counted row by row.

use crate::wasm::raster::Raster;
use crate::wasm::remark::Remark;
use crate::wasm::run::{Run, options};
use crate::wasm::typed::new_search;
use crate::wasm::values::{Js, ts, ts_list, ts_option};
use bfs_core::puzzles::grid::DIRECTIONS;
use bfs_core::puzzles::maze::index::floor_log::{FloorLog, HasFloors};
use bfs_core::puzzles::maze::index::{Floor, Group, MazeIndex, SeenCell, Stair, squares_under, stairs};
use bfs_core::puzzles::maze::{Aim, Keys, Maze, MazeParts, MazeSpec, RobotStatus, Robots, RobotsParts, generate};
use bfs_core::puzzles::raster::{UNSEEN, differences};
use bfs_core::{Bfs, FastRules, LazyIndex, PuzzleSpace};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::MutexGuard;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// A search with one walker or with robots.
trait MazeSearch {
    fn bfs(&self) -> &Bfs;
    fn index(&self) -> (MutexGuard<'_, LazyIndex<MazeIndex>>, FloorLog<'_>);
}

impl<R: FastRules<Expander: HasFloors, DepthIndex = MazeIndex>> MazeSearch for Bfs<PuzzleSpace<R>> {
    fn bfs(&self) -> &Bfs {
        self
    }

    fn index(&self) -> (MutexGuard<'_, LazyIndex<MazeIndex>>, FloorLog<'_>) {
        (self.space.depth_index(&self.log), self.space.expander.floor_log(&self.log))
    }
}

fn keys_of(letters: &str) -> Keys {
    Keys::among(letters.as_bytes())
}

#[wasm_bindgen]
pub struct MazeQuestions(Rc<RefCell<dyn MazeSearch>>);

impl MazeQuestions {
    fn ask<T>(&self, ask: impl FnOnce(&mut MazeIndex, FloorLog) -> T) -> T {
        let search = self.0.borrow();
        let (mut index, log) = search.index();
        ask(index.get(), log)
    }
}

#[wasm_bindgen]
impl MazeQuestions {
    #[wasm_bindgen(constructor)]
    pub fn new(run: &Run) -> Self {
        match run.of_puzzle::<Robots>() {
            Some(robots) => Self(robots),
            None => Self(run.of_puzzle::<Maze>().expect("the run is of a maze")),
        }
    }

    pub fn keys(&self) -> String {
        self.ask(|_, log| log.board.all_keys.letters())
    }

    #[wasm_bindgen(js_name = keysOutOfReach)]
    pub fn keys_out_of_reach(&self) -> String {
        self.ask(|index, log| index.keys_out_of_reach(log.board).letters())
    }

    #[wasm_bindgen(js_name = floorsReachedBy)]
    pub fn floors_reached_by(&self, depth: usize) -> u32 {
        self.ask(|index, log| index.floors_reached_by(log, depth))
    }

    pub fn floor(&self, id: u32) -> Js<Option<Ts<Floor>>> {
        ts_option(self.ask(|index, log| index.floor(log, id)))
    }

    #[wasm_bindgen(js_name = floorWith)]
    pub fn floor_with(&self, keys: &str) -> Js<Option<Ts<Floor>>> {
        ts_option(self.ask(|index, log| index.floor_with(log, keys_of(keys))))
    }

    #[wasm_bindgen(js_name = floorInGroup)]
    pub fn floor_in_group(&self, key_count: usize, rank: usize) -> Js<Option<Ts<Floor>>> {
        ts_option(self.ask(|index, log| index.floor_in_group(log, key_count, rank)))
    }

    /// The floor on which a cell is first reached, or else the ground floor.
    #[wasm_bindgen(js_name = firstFloorAt)]
    pub fn first_floor_at(&self, row: usize, col: usize) -> Js<Option<Ts<Floor>>> {
        ts_option(self.ask(|index, log| index.first_floor_at(log, row, col)))
    }

    #[wasm_bindgen(js_name = liveFloorCount)]
    pub fn live_floor_count(&self, depth: usize) -> usize {
        self.ask(|index, log| index.live_floor_count(log, depth))
    }

    /// Up to three floors with most of a layer's states, in the order reached.
    #[wasm_bindgen(js_name = busiestFloors)]
    pub fn busiest_floors(&self, depth: usize, count: usize) -> Js<Vec<Ts<Floor>>> {
        ts_list(self.ask(|index, log| index.busiest_floors(log, depth, count)))
    }

    /// One for each number of keys, from none to all.
    pub fn groups(&self, depth: usize) -> Js<Vec<Ts<Group>>> {
        ts_list(self.ask(|index, log| index.groups(log, depth)))
    }

    pub fn stairs(&self) -> Js<Vec<Ts<Stair>>> {
        ts_list(self.ask(|_, log| stairs(log)))
    }

    /// The squares under a layer's states: those on one floor, or on any.
    pub fn frontier(&self, depth: u32, floor: Option<u32>) -> Vec<u32> {
        self.ask(|index, log| index.frontier(log, depth, floor))
    }

    /// The same under a range of states.
    #[wasm_bindgen(js_name = squaresUnder)]
    pub fn squares_under(&self, from: usize, to: usize, floor: Option<u32>) -> Vec<u32> {
        self.ask(|_, log| squares_under(log, from..to, floor))
    }

    /// Lets one pass over the log serve the images of several floors.
    #[wasm_bindgen(js_name = prepareImages)]
    pub fn prepare_images(&self, floors: &[u32], depth: u32) {
        self.ask(|index, log| index.fill_depth_maps(log, floors, depth));
    }

    #[wasm_bindgen(js_name = floorImage)]
    pub fn floor_image(&self, raster: &Raster, floor: u32, depth: u32) -> Js<ImageData> {
        raster.image(|squares, palette| self.ask(|index, log| index.floor_image(log, squares, palette, floor, depth)))
    }

    /// All floors folded into one. Without a depth it is the bare maze.
    #[wasm_bindgen(js_name = foldedImage)]
    pub fn folded_image(&self, raster: &Raster, depth: Option<u32>, with_frontier: bool) -> Js<ImageData> {
        raster.image(|squares, palette| {
            self.ask(|index, log| index.folded_image(log, squares, palette, depth, with_frontier))
        })
    }

    /// How this search differs from the right one at each square of a raster: on the floor with these keys, or on any.
    pub fn differences(
        &self,
        right: &MazeQuestions,
        raster: &Raster,
        keys: Option<String>,
        horizon: u32,
        depth: u32,
    ) -> Vec<u8> {
        let (squares, keys) = (raster.squares(), keys.as_deref().map(keys_of));
        let depths = |search: &Self| search.ask(|index, log| index.depths(log, &squares, keys, depth));
        differences(&depths(right), &depths(self), horizon, depth)
    }

    /// The seen cells of a raster: on one floor, or where each is first reached.
    #[wasm_bindgen(js_name = seenCells)]
    pub fn seen_cells(&self, raster: &Raster, floor: Option<u32>, depth: u32) -> Js<Vec<Ts<SeenCell>>> {
        let squares = raster.squares().map(|square| square);
        let mut cells = self.ask(|index, log| index.seen_cells(log, &squares, floor, depth));
        let search = self.0.borrow();
        let bfs = search.bfs();
        for cell in &mut cells {
            cell.came_by = bfs.space.move_to(&bfs.log, cell.index).map(|by| DIRECTIONS[by % DIRECTIONS.len()]);
        }
        ts_list(cells)
    }

    /// The index of the first state on a square of a floor.
    #[wasm_bindgen(js_name = firstStateAt)]
    pub fn first_state_at(&self, square: usize, floor: u32) -> Option<usize> {
        self.ask(|index, log| index.seen_cells(log, &[square], Some(floor), UNSEEN).first().map(|cell| cell.index))
    }

    #[wasm_bindgen(js_name = firstStateOn)]
    pub fn first_state_on(&self, floor: u32) -> Option<usize> {
        self.ask(|index, log| index.first_state_on(log, floor))
    }
}

/// For a maze with one walker.
#[wasm_bindgen(js_name = mazeParts)]
pub fn maze_parts(run: &Run, index: usize) -> Js<Ts<MazeParts>> {
    let search = run.of_puzzle::<Maze>().expect("the run has one walker");
    let bfs = search.borrow();
    ts(bfs.space.expander.parts(bfs.log.states[index]))
}

#[wasm_bindgen(js_name = robotsParts)]
pub fn robots_parts(run: &Run, index: usize) -> Js<Ts<RobotsParts>> {
    let search = run.of_puzzle::<Robots>().expect("the run has robots");
    let bfs = search.borrow();
    ts(bfs.space.expander.parts(bfs.log.states[index]))
}

/// What each robot can do on the floor with these keys.
#[wasm_bindgen(js_name = robotStatuses)]
pub fn robot_statuses(run: &Run, keys: &str) -> Js<Vec<Ts<RobotStatus>>> {
    ts_list(run.of_puzzle::<Robots>().expect("the run has robots").borrow().space.puzzle.statuses(keys_of(keys)))
}

/// The other part of an Advent of Code maze: the robots for a maze, and the maze for robots.
#[wasm_bindgen(js_name = otherPart)]
pub fn other_part(run: &Run) -> Js<Option<Run>> {
    let part_one = run.of_puzzle::<Robots>().and_then(|robots| robots.borrow().space.puzzle.part_one());
    let part_two = run.of_puzzle::<Maze>().and_then(|maze| Robots::part_two_of(&maze.borrow().space.puzzle));
    let search = match (part_one, part_two) {
        (Some(maze), _) => new_search(&maze, options(false, None), None),
        (_, Some(robots)) => new_search(&robots, options(false, None), None),
        _ => return Ok(None),
    };
    Ok(Some(Run::of(search.map_err(Remark::from)?)))
}

/// The rows of a maze that has a route.
#[wasm_bindgen(js_name = generateMaze)]
pub fn generate_maze(
    rows: usize,
    cols: usize,
    keys: usize,
    starts: usize,
    has_exit: bool,
    seed: u32,
) -> Js<Vec<String>> {
    let aim = if has_exit { Aim::Exit } else { Aim::AllKeys };
    let board = generate(MazeSpec { rows, cols, keys, starts, aim, seed }).map_err(Remark::from)?;
    Ok(board.rows().map(String::from).collect())
}
