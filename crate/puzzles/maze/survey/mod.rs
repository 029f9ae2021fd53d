//! What a maze's search has found, floor by floor.

mod census;
mod depths;
pub mod findings;
mod register;

use super::board::Board;
use super::keys::Keys;
use crate::log::Packed;
use crate::rules::memory::Memory;
use crate::rules::moves::Move;
use crate::search::Bfs;
use crate::search::survey::{Shade, Survey, Surveyed, UNSEEN};
use census::{Census, Count};
use depths::{DepthMaps, Wanted};
use findings::{Findings, Floored, Sheets};
use register::{Floor, Register};
use serde::Serialize;
use std::ops::Range;

/// A layer with more states would take too long to count while it is painted, so it is counted as it is found.
const WIDE_LAYER: usize = 200_000;

/// The floors with one number of keys, while a layer is in view.
#[derive(Debug, Serialize)]
pub struct Group {
    pub size: usize,
    /// How many have been reached. They are the first in rank.
    pub reached: usize,
    /// The ranks of those that the layer has states on.
    pub live: Vec<Range<u32>>,
}

/// The first pick-up that leads from one floor to another.
#[derive(Debug, Serialize)]
pub struct Stair {
    pub from: u32,
    pub to: u32,
    pub row: usize,
    pub col: usize,
    pub depth: usize,
}

/// The first state on a cell.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SeenCell {
    pub row: usize,
    pub col: usize,
    pub depth: u32,
    pub index: usize,
    /// Whether its parent is on another floor.
    pub is_pick_up: bool,
    /// The direction of the move to it, which only the search itself can fill in.
    pub came_by: Option<Move>,
}

#[derive(Clone, Copy)]
pub struct FirstVisit {
    pub depth: u32,
    floor: u32,
}

pub struct MazeSurvey {
    /// The index of the first state that it has not read. It may be in a layer that is not finished.
    unread: usize,
    register: Register,
    /// All floors folded into one: for each cell, when and where it is first reached.
    first_visits: Vec<FirstVisit>,
    depth_maps: DepthMaps,
    /// The count of the layer being read, once that has proved wide.
    count: Option<Count>,
    /// By depth: every wide layer's census, and that of the narrow one that was last asked about.
    wide_layers: Vec<(usize, Census)>,
    narrow_layer: Option<(usize, Census)>,
}

impl<M: Floored> Surveyed for M {
    type Survey = MazeSurvey;
}

impl<M: Floored> Survey<M> for MazeSurvey {
    fn new(maze: &M) -> Self {
        let board = maze.board();
        Self {
            unread: 0,
            register: Register::new(board.all_keys),
            first_visits: vec![FirstVisit { depth: UNSEEN, floor: 0 }; board.cells.len()],
            depth_maps: DepthMaps::new(board.cells.len()),
            count: None,
            wide_layers: Vec::new(),
            narrow_layer: None,
        }
    }

    fn add_layer(&mut self, bfs: &Bfs<M>, depth: usize) {
        self.read_up_to(M::findings(bfs), bfs.log.range(depth).end, depth);
        if let Some(count) = self.count.take() {
            self.wide_layers.push((depth, count.finish(&self.register)));
        }
        self.narrow_layer = None;
    }

    fn read_ahead(&mut self, bfs: &Bfs<M>) {
        self.read_up_to(M::findings(bfs), bfs.log.states.len(), bfs.log.layer_count());
    }

    fn bytes(&self) -> usize {
        let censuses: usize = self.wide_layers.iter().map(|(_, census)| census.bytes()).sum();
        let count = self.register.len() * Count::BYTES_A_FLOOR;
        self.register.bytes() + size_of_val(&self.first_visits[..]) + censuses + count
    }

    fn find(&mut self, bfs: &Bfs<M>, state: &M::FullState) -> Option<usize> {
        self.find_packed(M::findings(bfs), bfs.memory.pack(&bfs.rules().node_of(state), 0)?)
    }
}

impl MazeSurvey {
    /// It reads on from the layer in which the state's cell is first reached on its floor. For one walker that is its own.
    fn find_packed(&mut self, found: Findings, state: Packed) -> Option<usize> {
        let floor = self.floor(found, found.floor_of(state))?;
        self.fill_depth_maps(found, &[floor.id], floor.last);
        let depth = self.depth_maps.get(floor.id)[found.cell_of(state) as usize];
        found.log.states.position(found.log.start_of(depth as usize)..found.log.range(floor.last as usize).end, state)
    }

    /// Reads states of the layer at `depth`.
    fn read_up_to(&mut self, found: Findings, end: usize, depth: usize) {
        found.log.states.words(self.unread..end).for_each(|state| {
            let floor = found.floor_of(state);
            self.register.note(found.floors, floor, depth as u32);
            let first_visit = &mut self.first_visits[found.cell_of(state) as usize];
            if first_visit.depth == UNSEEN {
                *first_visit = FirstVisit { depth: depth as u32, floor };
            }
        });
        self.unread = end;
        if end - found.log.start_of(depth) > WIDE_LAYER {
            let count = self.count.get_or_insert_with(|| Count::new(found, depth));
            count.count_up_to(found, end, self.register.len() as u32);
        }
    }

    /// Only finished layers count.
    pub fn floors_reached_by(&self, found: Findings, depth: usize) -> u32 {
        self.register.count_in_layers(found.log.layer_count().min(depth.saturating_add(1)))
    }

    pub fn floor(&self, found: Findings, id: u32) -> Option<Floor> {
        (id < self.floors_reached_by(found, usize::MAX)).then(|| self.register.floor(found.floors, id))
    }

    pub fn floor_with(&self, found: Findings, keys: Keys) -> Option<Floor> {
        self.floor(found, found.floors.find(keys)?)
    }

    pub fn floor_in_group(&self, found: Findings, key_count: usize, rank: usize) -> Option<Floor> {
        let group = self.register.groups.get(key_count).filter(|group| rank < group.len())?;
        self.floor(found, group[rank])
    }

    /// The floor on which a cell is first reached, or else the ground floor.
    pub fn first_floor_at(&self, found: Findings, row: usize, col: usize) -> Option<Floor> {
        self.floor(found, self.first_visits[found.board.number_at(row, col)? as usize].floor)
    }

    /// The keys that are held on no floor.
    pub fn keys_out_of_reach(&self, board: &Board) -> Keys {
        board.all_keys.without(self.register.held)
    }

    fn census(&mut self, found: Findings, depth: usize) -> &Census {
        if let Some(at) = self.wide_layers.iter().position(|(wide, _)| *wide == depth) {
            return &self.wide_layers[at].1;
        }
        self.narrow_layer.take_if(|(narrow, _)| *narrow != depth);
        let floor_count = self.floors_reached_by(found, depth);
        let take_census = || {
            let mut count = Count::new(found, depth);
            count.count_up_to(found, found.log.range(depth).end, floor_count);
            (depth, count.finish(&self.register))
        };
        &self.narrow_layer.get_or_insert_with(take_census).1
    }

    pub fn live_floor_count(&mut self, found: Findings, depth: usize) -> usize {
        self.census(found, depth).floor_count
    }

    /// The floors with most of a layer's states. They come in the order reached, so that two of them do not
    /// swap places when one overtakes the other.
    pub fn busiest_floors(&mut self, found: Findings, depth: usize, count: usize) -> Vec<Floor> {
        let mut ids: Vec<u32> = self.census(found, depth).busiest.iter().copied().take(count).collect();
        ids.sort_unstable();
        ids.into_iter().filter_map(|id| self.floor(found, id)).collect()
    }

    /// One for each number of keys, from none to all.
    pub fn groups(&mut self, found: Findings, depth: usize) -> Vec<Group> {
        let (all, reached) = (self.floors_reached_by(found, usize::MAX), self.floors_reached_by(found, depth));
        let live = self.census(found, depth).live.clone();
        let group = |(key_count, live)| Group {
            size: self.register.count_before(key_count, all),
            reached: self.register.count_before(key_count, reached),
            live,
        };
        live.into_iter().enumerate().map(group).collect()
    }

    /// Makes the maps of several floors, up to a depth, in one pass over the log.
    pub fn fill_depth_maps(&mut self, found: Findings, floors: &[u32], depth: u32) {
        let want = |&id: &u32| {
            let Floor { first, last, .. } = self.register.floor(found.floors, id);
            let end = found.log.layer_count().min(last.min(depth) as usize + 1);
            Wanted { floor: id, layers: first as usize..end }
        };
        let wanted: Vec<Wanted> = floors.iter().map(want).collect();
        self.depth_maps.fill(found, &wanted);
    }

    /// The squares under a layer's states, each once: those on one floor, or on any.
    pub fn frontier(&mut self, found: Findings, depth: u32, floor: Option<u32>) -> Vec<u32> {
        if let Some(squares) = floor.and_then(|floor| revisits(found, floor, depth)) {
            return squares;
        }
        let mut cells = self.census(found, depth as usize).cells.clone();
        if let Some(floor) = floor {
            self.fill_depth_maps(found, &[floor], depth);
            let depths = self.depth_maps.get(floor);
            cells.retain(|&cell| depths[cell as usize] == depth);
        }
        cells.into_iter().map(|cell| found.board.square_of(cell) as u32).collect()
    }

    /// When each square is reached, if by `depth`: on one floor, or on any.
    pub fn visits<'a>(
        &'a mut self,
        found: Findings<'a>,
        floor: Option<u32>,
        depth: u32,
    ) -> impl Fn(usize) -> Option<FirstVisit> {
        self.fill_depth_maps(found, floor.as_slice(), depth);
        let layer_count = found.log.layer_count() as u32;
        move |square| {
            let cell = found.board.number_of(square)? as usize;
            let on_floor = |floor| FirstVisit { depth: self.depth_maps.get(floor)[cell], floor };
            let visit = floor.map_or(self.first_visits[cell], on_floor);
            (visit.depth <= depth && visit.depth < layer_count).then_some(visit)
        }
    }

    /// Those of these squares that are reached by `depth`: on one floor, or on any.
    pub fn seen_cells(&mut self, found: Findings, squares: &[usize], floor: Option<u32>, depth: u32) -> Vec<SeenCell> {
        let visit_at = self.visits(found, floor, depth);
        let with_cell = |&square: &usize| Some((visit_at(square)?, found.board.number_of(square)?));
        let mut wanted: Vec<(FirstVisit, u32)> = squares.iter().filter_map(with_cell).collect();
        wanted.sort_unstable_by_key(|&(visit, _)| visit.depth);

        // Each layer is read once, up to the last state wanted of it.
        let mut floor_wanted = vec![None; if wanted.is_empty() { 0 } else { found.board.cells.len() }];
        let mut seen = Vec::new();
        for in_layer in wanted.chunk_by(|one, other| one.0.depth == other.0.depth) {
            in_layer.iter().for_each(|&(visit, cell)| floor_wanted[cell as usize] = Some(visit.floor));
            let depth = in_layer[0].0.depth;
            let layer = found.log.range(depth as usize);
            let firsts = layer.clone().zip(found.log.states.words(layer)).filter(|&(_, state)| {
                floor_wanted[found.cell_of(state) as usize].take_if(|floor| *floor == found.floor_of(state)).is_some()
            });
            seen.extend(firsts.take(in_layer.len()).map(|(index, state)| {
                let (row, col) = found.board.row_and_col(found.board.square_of(found.cell_of(state)));
                let parent_floor = found.log.parent(index).map(|parent| found.floor_of(found.log.states[parent]));
                let is_pick_up = parent_floor.is_some_and(|floor| floor != found.floor_of(state));
                SeenCell { row, col, depth, index, is_pick_up, came_by: None }
            }));
        }
        seen
    }

    /// The shade of each square of one floor.
    pub fn floor_shades<'a>(&'a mut self, found: Findings<'a>, floor: u32, depth: u32) -> impl Fn(usize) -> Shade {
        self.fill_depth_maps(found, &[floor], depth);
        let depths = self.depth_maps.get(floor);
        let mut revisited = revisits(found, floor, depth).unwrap_or_default();
        revisited.sort_unstable();
        move |square| match found.board.number_of(square) {
            Some(_) if revisited.binary_search(&(square as u32)).is_ok() => Shade::Frontier,
            Some(cell) => Shade::of(depths[cell as usize], Some(depth)),
            None => Shade::Blocked,
        }
    }

    /// The shade of each square with all floors folded into one.
    pub fn folded_shades<'a>(
        &'a mut self,
        found: Findings<'a>,
        depth: Option<u32>,
        with_frontier: bool,
    ) -> impl Fn(usize) -> Shade {
        let mut is_frontier = vec![false; self.first_visits.len()];
        if let Some(depth) = depth.filter(|_| with_frontier) {
            for &cell in &self.census(found, depth as usize).cells {
                is_frontier[cell as usize] = true;
            }
        }
        let in_view = depth.map(|depth| depth.min(found.log.layer_count().saturating_sub(1) as u32));
        move |square| {
            let Some(cell) = found.board.number_of(square) else { return Shade::Blocked };
            let reached_at = self.first_visits[cell as usize].depth;
            match Shade::of(reached_at, in_view) {
                Shade::Unseen => Shade::Unseen,
                _ if is_frontier[cell as usize] => Shade::Frontier,
                _ => Shade::Seen { depth: reached_at },
            }
        }
    }
}

/// The squares under a layer's states on one floor, unless the floor's map of first visits tells them.
fn revisits(found: Findings, floor: u32, depth: u32) -> Option<Vec<u32>> {
    matches!(found.sheets, Sheets::Turns(_)).then(|| squares_under(found, found.log.range(depth as usize), Some(floor)))
}

/// The squares under a range of states, each once: those on one floor, or on any.
pub fn squares_under(found: Findings, states: Range<usize>, floor: Option<u32>) -> Vec<u32> {
    let mut is_listed = vec![false; found.board.cells.len()];
    let mut squares = Vec::new();
    for state in found.log.states.words(states) {
        let cell = found.cell_of(state);
        if floor.is_none_or(|floor| floor == found.floor_of(state)) && !is_listed[cell as usize] {
            is_listed[cell as usize] = true;
            squares.push(found.board.square_of(cell) as u32);
        }
    }
    squares
}

/// It reads the whole log, so it is for mazes small enough to show every floor.
pub fn stairs(found: Findings) -> Vec<Stair> {
    let Findings { board, log, .. } = found;
    let floor_of = |index: usize| found.floor_of(log.states[index]);
    let mut stairs: Vec<Stair> = Vec::new();
    for index in 0..log.visited() {
        let (from, to) = (floor_of(log.parent(index).unwrap_or(index)), floor_of(index));
        if from != to && !stairs.iter().any(|stair| stair.from == from && stair.to == to) {
            let (row, col) = board.row_and_col(board.square_of(found.cell_of(log.states[index])));
            stairs.push(Stair { from, to, row, col, depth: log.depth_of(index) });
        }
    }
    stairs
}
