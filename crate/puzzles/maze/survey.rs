//! What a maze's search has found, floor by floor.

use super::board::Maze;
use super::census::{Census, Count};
use super::depths::{DepthMaps, Wanted};
use super::keys::Keys;
use super::register::{Floor, Register};
use super::rules::MazeState;
use crate::rules::memory::Memory;
use crate::search::Bfs;
use crate::search::survey::{Shade, Survey, Surveyed, UNSEEN};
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

/// A cell as its labels tell of it.
#[derive(Debug, Serialize)]
pub struct SeenCell {
    pub row: usize,
    pub col: usize,
    pub depth: u32,
    /// Nothing for the start.
    pub parent: Option<MazeState>,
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

impl Surveyed for Maze {
    type Survey = MazeSurvey;
}

impl Survey<Maze> for MazeSurvey {
    fn new(maze: &Maze) -> Self {
        Self {
            unread: 0,
            register: Register::new(maze.all_keys),
            first_visits: vec![FirstVisit { depth: UNSEEN, floor: 0 }; maze.cells.len()],
            depth_maps: DepthMaps::new(maze.cells.len()),
            count: None,
            wide_layers: Vec::new(),
            narrow_layer: None,
        }
    }

    fn add_layer(&mut self, bfs: &Bfs<Maze>, depth: usize) {
        self.read_up_to(bfs, bfs.log.range(depth).end, depth);
        if let Some(count) = self.count.take() {
            self.wide_layers.push((depth, count.finish(&self.register)));
        }
        self.narrow_layer = None;
    }

    fn read_ahead(&mut self, bfs: &Bfs<Maze>) {
        self.read_up_to(bfs, bfs.log.states.len(), bfs.log.layer_count());
    }

    fn bytes(&self) -> usize {
        let censuses: usize = self.wide_layers.iter().map(|(_, census)| census.bytes()).sum();
        let count = self.register.len() * Count::BYTES_A_FLOOR;
        self.register.bytes() + size_of_val(&self.first_visits[..]) + censuses + count
    }

    fn find(&mut self, bfs: &Bfs<Maze>, state: &MazeState) -> Option<usize> {
        let packed = bfs.memory.pack(state, 0)?;
        let floor = self.floor_with(bfs, state.keys)?;
        self.fill_depth_maps(bfs, &[floor.id], floor.last);
        let depth = self.depth_maps.get(floor.id)[bfs.memory.floors.packing.cell(packed) as usize];
        bfs.log.states.position(bfs.log.range(depth as usize), packed)
    }
}

impl MazeSurvey {
    /// Reads states of the layer at `depth`.
    fn read_up_to(&mut self, bfs: &Bfs<Maze>, end: usize, depth: usize) {
        let floors = &bfs.memory.floors;
        bfs.log.states.words(self.unread..end).for_each(|state| {
            let floor = floors.packing.floor(state);
            self.register.note(floors, floor, depth as u32);
            let first_visit = &mut self.first_visits[floors.packing.cell(state) as usize];
            if first_visit.depth == UNSEEN {
                *first_visit = FirstVisit { depth: depth as u32, floor };
            }
        });
        self.unread = end;
        if end - bfs.log.start_of(depth) > WIDE_LAYER {
            let count = self.count.get_or_insert_with(|| Count::new(bfs, depth));
            count.count_up_to(bfs, end, self.register.len() as u32);
        }
    }

    /// Only finished layers count.
    pub fn floors_reached_by(&self, bfs: &Bfs<Maze>, depth: usize) -> u32 {
        self.register.count_in_layers(bfs.log.layer_count().min(depth.saturating_add(1)))
    }

    pub fn floor(&self, bfs: &Bfs<Maze>, id: u32) -> Option<Floor> {
        (id < self.floors_reached_by(bfs, usize::MAX)).then(|| self.register.floor(&bfs.memory.floors, id))
    }

    pub fn floor_with(&self, bfs: &Bfs<Maze>, keys: Keys) -> Option<Floor> {
        self.floor(bfs, bfs.memory.floors.find(keys)?)
    }

    pub fn floor_in_group(&self, bfs: &Bfs<Maze>, key_count: usize, rank: usize) -> Option<Floor> {
        let group = self.register.groups.get(key_count).filter(|group| rank < group.len())?;
        self.floor(bfs, group[rank])
    }

    /// The floor on which a cell is first reached, or else the ground floor.
    pub fn first_floor_at(&self, bfs: &Bfs<Maze>, row: usize, col: usize) -> Option<Floor> {
        self.floor(bfs, self.first_visits[bfs.rules().number_at(row, col)? as usize].floor)
    }

    /// The keys that are held on no floor.
    pub fn keys_out_of_reach(&self, maze: &Maze) -> Keys {
        maze.all_keys.without(self.register.held)
    }

    fn census(&mut self, bfs: &Bfs<Maze>, depth: usize) -> &Census {
        if let Some(at) = self.wide_layers.iter().position(|(wide, _)| *wide == depth) {
            return &self.wide_layers[at].1;
        }
        self.narrow_layer.take_if(|(narrow, _)| *narrow != depth);
        let floor_count = self.floors_reached_by(bfs, depth);
        let take_census = || {
            let mut count = Count::new(bfs, depth);
            count.count_up_to(bfs, bfs.log.range(depth).end, floor_count);
            (depth, count.finish(&self.register))
        };
        &self.narrow_layer.get_or_insert_with(take_census).1
    }

    pub fn live_floor_count(&mut self, bfs: &Bfs<Maze>, depth: usize) -> usize {
        self.census(bfs, depth).floor_count
    }

    /// The floors with most of a layer's states. They come in the order reached, so that two of them do not
    /// swap places when one overtakes the other.
    pub fn busiest_floors(&mut self, bfs: &Bfs<Maze>, depth: usize, count: usize) -> Vec<Floor> {
        let mut ids: Vec<u32> = self.census(bfs, depth).busiest.iter().copied().take(count).collect();
        ids.sort_unstable();
        ids.into_iter().filter_map(|id| self.floor(bfs, id)).collect()
    }

    /// One for each number of keys, from none to all.
    pub fn groups(&mut self, bfs: &Bfs<Maze>, depth: usize) -> Vec<Group> {
        let (all, reached) = (self.floors_reached_by(bfs, usize::MAX), self.floors_reached_by(bfs, depth));
        let live = self.census(bfs, depth).live.clone();
        let group = |(key_count, live)| Group {
            size: self.register.count_before(key_count, all),
            reached: self.register.count_before(key_count, reached),
            live,
        };
        live.into_iter().enumerate().map(group).collect()
    }

    /// Makes the maps of several floors, up to a depth, in one pass over the log.
    pub fn fill_depth_maps(&mut self, bfs: &Bfs<Maze>, floors: &[u32], depth: u32) {
        let want = |&id: &u32| {
            let Floor { first, last, .. } = self.register.floor(&bfs.memory.floors, id);
            let end = bfs.log.layer_count().min(last.min(depth) as usize + 1);
            Wanted { floor: id, layers: first as usize..end }
        };
        let wanted: Vec<Wanted> = floors.iter().map(want).collect();
        self.depth_maps.fill(&bfs.log, bfs.memory.floors.packing, &wanted);
    }

    /// The squares under a layer's states, each once: those on one floor, or on any.
    pub fn frontier(&mut self, bfs: &Bfs<Maze>, depth: u32, floor: Option<u32>) -> Vec<u32> {
        let mut cells = self.census(bfs, depth as usize).cells.clone();
        if let Some(floor) = floor {
            self.fill_depth_maps(bfs, &[floor], depth);
            let depths = self.depth_maps.get(floor);
            cells.retain(|&cell| depths[cell as usize] == depth);
        }
        cells.into_iter().map(|cell| bfs.rules().square_of(cell) as u32).collect()
    }

    /// When each square is reached, if by `depth`: on one floor, or on any.
    pub fn visits<'a>(
        &'a mut self,
        bfs: &'a Bfs<Maze>,
        floor: Option<u32>,
        depth: u32,
    ) -> impl Fn(usize) -> Option<FirstVisit> {
        self.fill_depth_maps(bfs, floor.as_slice(), depth);
        let layer_count = bfs.log.layer_count() as u32;
        move |square| {
            let cell = bfs.rules().number_of(square)? as usize;
            let on_floor = |floor| FirstVisit { depth: self.depth_maps.get(floor)[cell], floor };
            let visit = floor.map_or(self.first_visits[cell], on_floor);
            (visit.depth <= depth && visit.depth < layer_count).then_some(visit)
        }
    }

    /// Those of these squares that are reached by `depth`: on one floor, or on any.
    pub fn seen_cells(&mut self, bfs: &Bfs<Maze>, squares: &[usize], floor: Option<u32>, depth: u32) -> Vec<SeenCell> {
        let visit_at = self.visits(bfs, floor, depth);
        let depth_and_state = |&square: &usize| {
            let FirstVisit { depth, floor } = visit_at(square)?;
            Some((depth, bfs.memory.floors.packing.pack(floor, bfs.rules().number_of(square)?)))
        };
        let mut wanted: Vec<(u32, u32)> = squares.iter().filter_map(depth_and_state).collect();
        wanted.sort_unstable();

        // A parent is known by a state's index, so each layer is read once, up to the last state wanted of it.
        let mut seen = Vec::new();
        for in_layer in wanted.chunk_by(|one, other| one.0 == other.0) {
            let (depth, lowest) = in_layer[0];
            let span = lowest..=in_layer[in_layer.len() - 1].1;
            let layer = bfs.log.range(depth as usize);
            let is_wanted = |packed: u32| span.contains(&packed) && in_layer.binary_search(&(depth, packed)).is_ok();
            let found = layer.clone().zip(bfs.log.states.words(layer)).filter(|&(_, packed)| is_wanted(packed));
            for (index, _) in found.take(in_layer.len()) {
                let MazeState { row, col, .. } = bfs.state(index);
                seen.push(SeenCell { row, col, depth, parent: bfs.log.parent(index).map(|parent| bfs.state(parent)) });
            }
        }
        seen
    }

    /// The shade of each square of one floor.
    pub fn floor_shades<'a>(&'a mut self, bfs: &'a Bfs<Maze>, floor: u32, depth: u32) -> impl Fn(usize) -> Shade {
        self.fill_depth_maps(bfs, &[floor], depth);
        let depths = self.depth_maps.get(floor);
        move |square| match bfs.rules().number_of(square) {
            Some(cell) => Shade::of(depths[cell as usize], Some(depth)),
            None => Shade::Blocked,
        }
    }

    /// The shade of each square with all floors folded into one.
    pub fn folded_shades<'a>(
        &'a mut self,
        bfs: &'a Bfs<Maze>,
        depth: Option<u32>,
        with_frontier: bool,
    ) -> impl Fn(usize) -> Shade {
        let mut is_frontier = vec![false; self.first_visits.len()];
        if let Some(depth) = depth.filter(|_| with_frontier) {
            for &cell in &self.census(bfs, depth as usize).cells {
                is_frontier[cell as usize] = true;
            }
        }
        let in_view = depth.map(|depth| depth.min(bfs.log.layer_count().saturating_sub(1) as u32));
        move |square| {
            let Some(cell) = bfs.rules().number_of(square) else { return Shade::Blocked };
            let reached_at = self.first_visits[cell as usize].depth;
            match Shade::of(reached_at, in_view) {
                Shade::Unseen => Shade::Unseen,
                _ if is_frontier[cell as usize] => Shade::Frontier,
                _ => Shade::Seen { depth: reached_at },
            }
        }
    }
}

/// The squares under a range of states, each once: those on one floor, or on any.
pub fn squares_under(bfs: &Bfs<Maze>, states: Range<usize>, floor: Option<u32>) -> Vec<u32> {
    let (maze, packing) = (bfs.rules(), bfs.memory.floors.packing);
    let mut is_listed = vec![false; maze.cells.len()];
    let mut squares = Vec::new();
    for state in bfs.log.states.words(states) {
        let cell = packing.cell(state);
        if floor.is_none_or(|floor| floor == packing.floor(state)) && !is_listed[cell as usize] {
            is_listed[cell as usize] = true;
            squares.push(maze.square_of(cell) as u32);
        }
    }
    squares
}

/// It reads the whole log, so it is for mazes small enough to show every floor.
pub fn stairs(bfs: &Bfs<Maze>) -> Vec<Stair> {
    let log = &bfs.log;
    let floor_of = |index: usize| bfs.memory.floors.packing.floor(log.states[index]);
    let mut stairs: Vec<Stair> = Vec::new();
    for index in 0..log.visited() {
        let (from, to) = (floor_of(log.parent(index).unwrap_or(index)), floor_of(index));
        if from != to && !stairs.iter().any(|stair| stair.from == from && stair.to == to) {
            let MazeState { row, col, .. } = bfs.state(index);
            stairs.push(Stair { from, to, row, col, depth: log.depth_of(index) });
        }
    }
    stairs
}
