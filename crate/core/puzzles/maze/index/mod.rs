//! What a maze's search has found, floor by floor.

mod depth_maps;
pub mod floor_log;
mod floor_table;
mod layer_summary;

use super::board::Board;
use super::keys::Keys;
use crate::puzzles::raster::{Palette, Rgba, Shade, Squares, UNSEEN};
use crate::{DepthIndex, FastRules, Log, Move, Packed, sorted_by_key};
use depth_maps::DepthMaps;
use floor_log::{FloorLog, HasFloors, Sheets};
pub use floor_table::Floor;
use floor_table::FloorTable;
use layer_summary::{LayerCounter, LayerSummary};
use serde::Serialize;
use std::ops::Range;

/// A layer with more states would take too long to count while it is painted, so it is counted as it is found.
const WIDE_LAYER: usize = 200_000;

/// The floors with one number of keys, while a layer is in view.
#[derive(Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct Group {
    pub size: usize,
    /// How many have been reached. They are the first in rank.
    pub reached: usize,
    /// The ranks of those that the layer has states on.
    pub live: Vec<Range<u32>>,
}

/// The first pick-up that leads from one floor to another.
#[derive(Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct Stair {
    pub from: u32,
    pub to: u32,
    pub row: usize,
    pub col: usize,
    pub depth: usize,
}

/// The first state on a cell.
#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct SeenCell {
    pub row: usize,
    pub col: usize,
    pub depth: u32,
    pub index: usize,
    /// Whether its parent is on another floor.
    pub is_pick_up: bool,
    /// The direction of the move to it, which the caller fills in.
    #[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), tsify(type = r#""U" | "D" | "L" | "R" | null"#))]
    pub came_by: Option<Move>,
}

#[derive(Clone, Copy)]
struct FirstVisit {
    depth: u32,
    floor: u32,
}

pub struct MazeIndex {
    /// The index of the first state that it has not read. It may be in a layer that is not finished.
    unread: usize,
    floor_table: FloorTable,
    /// All floors folded into one: for each cell, when and where it is first reached.
    first_visits: Vec<FirstVisit>,
    depth_maps: DepthMaps,
    /// The count of the layer being read, once that has proved wide.
    count: Option<LayerCounter>,
    /// By depth: every wide layer's summary, and that of the narrow one that was last asked about.
    wide_layers: Vec<(usize, LayerSummary)>,
    narrow_layer: Option<(usize, LayerSummary)>,
}

impl<R: FastRules<Expander: HasFloors>> DepthIndex<R> for MazeIndex {
    fn new(expander: &R::Expander, log: &Log) -> Self {
        Self::for_board(expander.floor_log(log).board)
    }

    fn add_layer(&mut self, expander: &R::Expander, log: &Log, depth: usize) {
        self.read_layer(expander.floor_log(log), depth);
    }

    fn read_ahead(&mut self, expander: &R::Expander, log: &Log) {
        self.read_up_to(expander.floor_log(log), log.states.len(), log.layer_count());
    }

    fn bytes(&self) -> usize {
        let summaries: usize = self.wide_layers.iter().map(|(_, summary)| summary.bytes()).sum();
        let counter = self.floor_table.count() * LayerCounter::BYTES_A_FLOOR;
        self.floor_table.bytes() + size_of_val(&self.first_visits[..]) + summaries + counter
    }

    fn range_of(&mut self, expander: &R::Expander, log: &Log, state: Packed) -> Range<usize> {
        self.range_on_floor(expander.floor_log(log), state)
    }
}

impl MazeIndex {
    fn for_board(board: &Board) -> Self {
        Self {
            unread: 0,
            floor_table: FloorTable::new(board.all_keys),
            first_visits: vec![FirstVisit { depth: UNSEEN, floor: 0 }; board.cells.len()],
            depth_maps: DepthMaps::default(),
            count: None,
            wide_layers: Vec::new(),
            narrow_layer: None,
        }
    }

    /// From the layer in which the state's cell is first reached on its floor. Only with robots can it lie in a later one.
    fn range_on_floor(&mut self, found: FloorLog, state: Packed) -> Range<usize> {
        let floor = found.floor_of(state);
        if floor >= self.floors_reached_by(found, usize::MAX) {
            return 0..0;
        }
        let (_, last) = self.floor_table.layers(floor);
        self.fill_depth_maps(found, &[floor], last);
        let depth = self.depth_maps.get(floor)[found.cell_of(state) as usize];
        found.log.start_of(depth as usize)..found.log.range(last as usize).end
    }

    fn read_layer(&mut self, found: FloorLog, depth: usize) {
        self.read_up_to(found, found.log.range(depth).end, depth);
        if let Some(count) = self.count.take() {
            self.wide_layers.push((depth, count.finish(&self.floor_table)));
        }
        self.narrow_layer = None;
    }

    /// Reads states of the layer at `depth`.
    fn read_up_to(&mut self, found: FloorLog, end: usize, depth: usize) {
        found.log.states.words(self.unread..end).for_each(|state| {
            let floor = found.floor_of(state);
            self.floor_table.note(found.floors, floor, depth as u32);
            let first_visit = &mut self.first_visits[found.cell_of(state) as usize];
            if first_visit.depth == UNSEEN {
                *first_visit = FirstVisit { depth: depth as u32, floor };
            }
        });
        self.unread = end;
        if end - found.log.start_of(depth) > WIDE_LAYER {
            let count = self.count.get_or_insert_with(|| LayerCounter::new(found, depth));
            count.count_up_to(found, end, self.floor_table.count() as u32);
        }
    }

    /// Only finished layers count.
    pub fn floors_reached_by(&self, found: FloorLog, depth: usize) -> u32 {
        self.floor_table.count_in_layers(found.log.layer_count().min(depth.saturating_add(1)))
    }

    /// The index of a floor's first state.
    pub fn first_state_on(&self, found: FloorLog, floor: u32) -> Option<usize> {
        let mut layer = found.log.range(self.floor(found, floor)?.first as usize);
        layer.find(|&index| found.floor_of(found.log.states[index]) == floor)
    }

    pub fn floor(&self, found: FloorLog, id: u32) -> Option<Floor> {
        (id < self.floors_reached_by(found, usize::MAX)).then(|| self.floor_table.floor(found.floors, id))
    }

    pub fn floor_with(&self, found: FloorLog, keys: Keys) -> Option<Floor> {
        self.floor(found, found.floors.find(keys)?)
    }

    pub fn floor_in_group(&self, found: FloorLog, key_count: usize, rank: usize) -> Option<Floor> {
        let group = self.floor_table.groups.get(key_count).filter(|group| rank < group.len())?;
        self.floor(found, group[rank])
    }

    /// The floor on which a cell is first reached, or else the ground floor.
    pub fn first_floor_at(&self, found: FloorLog, row: usize, col: usize) -> Option<Floor> {
        self.floor(found, self.first_visits[found.board.number_at(row, col)? as usize].floor)
    }

    /// The keys that are held on no floor.
    pub fn keys_out_of_reach(&self, board: &Board) -> Keys {
        board.all_keys.without(self.floor_table.held)
    }

    fn layer_summary(&mut self, found: FloorLog, depth: usize) -> &LayerSummary {
        if let Some(at) = self.wide_layers.iter().position(|(wide, _)| *wide == depth) {
            return &self.wide_layers[at].1;
        }
        self.narrow_layer.take_if(|(narrow, _)| *narrow != depth);
        let floor_count = self.floors_reached_by(found, depth);
        let summarise = || {
            let mut count = LayerCounter::new(found, depth);
            count.count_up_to(found, found.log.range(depth).end, floor_count);
            (depth, count.finish(&self.floor_table))
        };
        &self.narrow_layer.get_or_insert_with(summarise).1
    }

    pub fn live_floor_count(&mut self, found: FloorLog, depth: usize) -> usize {
        self.layer_summary(found, depth).floor_count
    }

    /// The floors with most of a layer's states. They come in the order reached, so that two of them do not
    /// swap places when one overtakes the other.
    pub fn busiest_floors(&mut self, found: FloorLog, depth: usize, count: usize) -> Vec<Floor> {
        let ids: Vec<u32> = self.layer_summary(found, depth).busiest.iter().copied().take(count).collect();
        sorted_by_key(ids, |&id| id as usize).into_iter().filter_map(|id| self.floor(found, id)).collect()
    }

    /// One for each number of keys, from none to all.
    pub fn groups(&mut self, found: FloorLog, depth: usize) -> Vec<Group> {
        let (all, reached) = (self.floors_reached_by(found, usize::MAX), self.floors_reached_by(found, depth));
        let live = self.layer_summary(found, depth).live.clone();
        let group = |(key_count, live)| Group {
            size: self.floor_table.count_before(key_count, all),
            reached: self.floor_table.count_before(key_count, reached),
            live,
        };
        live.into_iter().enumerate().map(group).collect()
    }

    /// Makes the maps of several floors, up to a depth, in one pass over the log.
    pub fn fill_depth_maps(&mut self, found: FloorLog, floors: &[u32], depth: u32) {
        self.depth_maps.fill(found, &self.floor_table, floors, depth);
    }

    /// The squares under a layer's states, each once: those on one floor, or on any.
    pub fn frontier(&mut self, found: FloorLog, depth: u32, floor: Option<u32>) -> Vec<u32> {
        if let Some(squares) = floor.and_then(|floor| revisits(found, floor, depth)) {
            return squares;
        }
        let mut cells = self.layer_summary(found, depth as usize).cells.clone();
        if let Some(floor) = floor {
            self.fill_depth_maps(found, &[floor], depth);
            let depths = self.depth_maps.get(floor);
            cells.retain(|&cell| depths[cell as usize] == depth);
        }
        cells.into_iter().map(|cell| found.board.square_of(cell) as u32).collect()
    }

    /// When each square is reached, if by `depth`: on one floor, or on any.
    fn visits<'a>(
        &'a mut self,
        found: FloorLog<'a>,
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

    /// When each square is reached, if by `depth`: on the floor with these keys, or on any.
    pub fn depths(&mut self, found: FloorLog, squares: &Squares, keys: Option<Keys>, depth: u32) -> Vec<u32> {
        let floor = match keys.map(|keys| self.floor_with(found, keys)) {
            Some(None) => return squares.map(|_| UNSEEN),
            floor => floor.flatten().map(|floor| floor.id),
        };
        let visit_at = self.visits(found, floor, depth);
        squares.map(|square| visit_at(square).map_or(UNSEEN, |visit| visit.depth))
    }

    /// Those of these squares that are reached by `depth`: on one floor, or on any.
    pub fn seen_cells(&mut self, found: FloorLog, squares: &[usize], floor: Option<u32>, depth: u32) -> Vec<SeenCell> {
        let visit_at = self.visits(found, floor, depth);
        let with_cell = |&square: &usize| Some((visit_at(square)?, found.board.number_of(square)?));
        let wanted = sorted_by_key(squares.iter().filter_map(with_cell).collect(), |&(visit, _)| visit.depth as usize);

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
                let (row, col) = found.board.shape.row_and_col(found.board.square_of(found.cell_of(state)));
                let parent_floor = found.log.parent(index).map(|parent| found.floor_of(found.log.states[parent]));
                let is_pick_up = parent_floor.is_some_and(|floor| floor != found.floor_of(state));
                SeenCell { row, col, depth, index, is_pick_up, came_by: None }
            }));
        }
        seen
    }

    pub fn floor_image(
        &mut self,
        found: FloorLog,
        squares: &Squares,
        palette: &Palette,
        floor: u32,
        depth: u32,
    ) -> Vec<Rgba> {
        self.fill_depth_maps(found, &[floor], depth);
        let depths = self.depth_maps.get(floor);
        let revisited = sorted_by_key(revisits(found, floor, depth).unwrap_or_default(), |&square| square as usize);
        let shade = |square| match found.board.number_of(square) {
            Some(_) if revisited.binary_search(&(square as u32)).is_ok() => Shade::Frontier,
            Some(cell) => Shade::of(depths[cell as usize], Some(depth)),
            None => Shade::Blocked,
        };
        squares.map(|square| palette.colour(shade(square)))
    }

    /// With all floors folded into one.
    pub fn folded_image(
        &mut self,
        found: FloorLog,
        squares: &Squares,
        palette: &Palette,
        depth: Option<u32>,
        with_frontier: bool,
    ) -> Vec<Rgba> {
        let mut is_frontier = vec![false; self.first_visits.len()];
        if let Some(depth) = depth.filter(|_| with_frontier) {
            for &cell in &self.layer_summary(found, depth as usize).cells {
                is_frontier[cell as usize] = true;
            }
        }
        let in_view = depth.map(|depth| depth.min(found.log.layer_count().saturating_sub(1) as u32));
        let shade = |square| {
            let Some(cell) = found.board.number_of(square) else { return Shade::Blocked };
            let reached_at = self.first_visits[cell as usize].depth;
            match Shade::of(reached_at, in_view) {
                Shade::Unseen => Shade::Unseen,
                _ if is_frontier[cell as usize] => Shade::Frontier,
                _ => Shade::Seen { depth: reached_at },
            }
        };
        squares.map(|square| palette.colour(shade(square)))
    }
}

/// The squares under a layer's states on one floor, unless the floor's map of first visits tells them.
fn revisits(found: FloorLog, floor: u32, depth: u32) -> Option<Vec<u32>> {
    (found.log.has_repeats || matches!(found.sheets, Sheets::Turns(_)))
        .then(|| squares_under(found, found.log.range(depth as usize), Some(floor)))
}

/// The squares under a range of states, each once: those on one floor, or on any.
pub fn squares_under(found: FloorLog, states: Range<usize>, floor: Option<u32>) -> Vec<u32> {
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
pub fn stairs(found: FloorLog) -> Vec<Stair> {
    let FloorLog { board, log, .. } = found;
    let floor_of = |index: usize| found.floor_of(log.states[index]);
    let mut stairs: Vec<Stair> = Vec::new();
    for index in 0..log.visited() {
        let (from, to) = (floor_of(log.parent(index).unwrap_or(index)), floor_of(index));
        if from != to && !stairs.iter().any(|stair| stair.from == from && stair.to == to) {
            let (row, col) = board.shape.row_and_col(board.square_of(found.cell_of(log.states[index])));
            stairs.push(Stair { from, to, row, col, depth: log.depth_of(index) });
        }
    }
    stairs
}
