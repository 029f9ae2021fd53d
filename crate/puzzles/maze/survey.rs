//! What a maze's search has found, floor by floor.

use super::board::Maze;
use super::depths::{DepthMaps, Wanted};
use super::keys::Keys;
use super::rules::MazeState;
use crate::rules::memory::Memory;
use crate::search::Bfs;
use crate::search::survey::{Shade, Survey, Surveyed, UNSEEN};
use serde::Serialize;
use std::cmp::Reverse;
use std::ops::Range;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Floor {
    /// Floors are numbered in the order reached.
    pub id: u32,
    pub keys: Keys,
    /// The first and the last layer with a state on it.
    pub first: u32,
    pub last: u32,
    /// Its place among the floors with as many keys.
    pub rank: u32,
}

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

/// A floor that a layer has states on.
#[derive(Clone, Copy)]
struct LiveFloor {
    id: u32,
    states: u32,
}

#[derive(Clone, Copy)]
struct FirstVisit {
    depth: u32,
    floor: u32,
}

pub struct MazeSurvey {
    floors: Vec<Floor>,
    /// The floors by number of keys, each group in the order reached.
    groups: Vec<Vec<u32>>,
    /// All floors folded into one: for each cell, when and where it is first reached.
    first_visits: Vec<FirstVisit>,
    depth_maps: DepthMaps,
    /// The layer that was last asked about, and its floors in the order of their first states.
    live: Option<(usize, Vec<LiveFloor>)>,
}

impl Surveyed for Maze {
    type Survey = MazeSurvey;
}

impl Survey<Maze> for MazeSurvey {
    fn new(maze: &Maze) -> Self {
        Self {
            floors: Vec::new(),
            groups: vec![Vec::new(); maze.all_keys.count() + 1],
            first_visits: vec![FirstVisit { depth: UNSEEN, floor: 0 }; maze.cells.len()],
            depth_maps: DepthMaps::new(maze.cells.len()),
            live: None,
        }
    }

    fn add_layer(&mut self, bfs: &Bfs<Maze>, depth: usize) {
        let floors = &bfs.memory.floors;
        let states = bfs.log.states_at(depth);
        let depth = depth as u32;
        states.for_each(|state| {
            let id = floors.packing.floor(state);
            match self.floors.get_mut(id as usize) {
                Some(floor) => floor.last = depth,
                None => self.add_floor(id, floors.keys(id), depth),
            }
            let first_visit = &mut self.first_visits[floors.packing.cell(state) as usize];
            if first_visit.depth == UNSEEN {
                *first_visit = FirstVisit { depth, floor: id };
            }
        });
        self.live = None;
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
    fn add_floor(&mut self, id: u32, keys: Keys, depth: u32) {
        let group = &mut self.groups[keys.count()];
        self.floors.push(Floor { id, keys, first: depth, last: depth, rank: group.len() as u32 });
        group.push(id);
    }

    pub fn floors(&self) -> &[Floor] {
        &self.floors
    }

    pub fn floor_with(&self, bfs: &Bfs<Maze>, keys: Keys) -> Option<Floor> {
        self.floors.get(bfs.memory.floors.find(keys)? as usize).copied()
    }

    pub fn floor_in_group(&self, key_count: usize, rank: usize) -> Option<Floor> {
        Some(self.floors[*self.groups.get(key_count)?.get(rank)? as usize])
    }

    /// The floor on which a cell is first reached, or else the ground floor.
    pub fn first_floor_at(&self, maze: &Maze, row: usize, col: usize) -> Option<Floor> {
        let first_visit = self.first_visits[maze.number_at(row, col)? as usize];
        self.floors.get(first_visit.floor as usize).copied()
    }

    pub fn floors_reached_by(&self, depth: u32) -> usize {
        self.floors.partition_point(|floor| floor.first <= depth)
    }

    /// The keys that are held on no floor.
    pub fn keys_out_of_reach(&self, maze: &Maze) -> Keys {
        let held = self.floors.iter().map(|floor| floor.keys).fold(Keys::default(), Keys::with);
        Keys(maze.all_keys.0 & !held.0)
    }

    fn live_floors(&mut self, bfs: &Bfs<Maze>, depth: usize) -> &[LiveFloor] {
        self.live.take_if(|(cached_depth, _)| *cached_depth != depth);
        let count_states = || {
            let mut counts = vec![0; self.floors.len()];
            let mut ids = Vec::new();
            for id in bfs.log.states_at(depth).map(|state| bfs.memory.floors.packing.floor(state)) {
                if counts[id as usize] == 0 {
                    ids.push(id);
                }
                counts[id as usize] += 1;
            }
            (depth, ids.into_iter().map(|id| LiveFloor { id, states: counts[id as usize] }).collect())
        };
        &self.live.get_or_insert_with(count_states).1
    }

    pub fn live_floor_count(&mut self, bfs: &Bfs<Maze>, depth: usize) -> usize {
        self.live_floors(bfs, depth).len()
    }

    /// The floors with most of a layer's states. They come in the order reached, so that two of them do not
    /// swap places when one overtakes the other.
    pub fn busiest_floors(&mut self, bfs: &Bfs<Maze>, depth: usize, count: usize) -> Vec<Floor> {
        let mut live = self.live_floors(bfs, depth).to_vec();
        live.sort_by_key(|floor| Reverse(floor.states));
        let mut ids: Vec<u32> = live.iter().take(count).map(|floor| floor.id).collect();
        ids.sort_unstable();
        ids.into_iter().map(|id| self.floors[id as usize]).collect()
    }

    /// One for each number of keys, from none to all.
    pub fn groups(&mut self, bfs: &Bfs<Maze>, depth: usize) -> Vec<Group> {
        let reached = self.floors_reached_by(depth as u32) as u32;
        let mut groups: Vec<Group> = (self.groups.iter())
            .map(|ids| Group { size: ids.len(), reached: ids.partition_point(|&id| id < reached), live: Vec::new() })
            .collect();
        let mut live_ids: Vec<u32> = self.live_floors(bfs, depth).iter().map(|floor| floor.id).collect();
        live_ids.sort_unstable();
        for Floor { keys, rank, .. } in live_ids.into_iter().map(|id| self.floors[id as usize]) {
            let live = &mut groups[keys.count()].live;
            match live.last_mut() {
                Some(ranks) if ranks.end == rank => ranks.end += 1,
                _ => live.push(rank..rank + 1),
            }
        }
        groups
    }

    /// Makes the maps of several floors, up to a depth, in one pass over the log.
    pub fn fill_depth_maps(&mut self, bfs: &Bfs<Maze>, floors: &[u32], depth: u32) {
        let want = |&id: &u32| {
            let Floor { first, last, .. } = self.floors[id as usize];
            Wanted { floor: id, layers: first as usize..last.min(depth) as usize + 1 }
        };
        let wanted: Vec<Wanted> = floors.iter().map(want).collect();
        self.depth_maps.fill(&bfs.log, bfs.memory.floors.packing, &wanted);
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

    /// The shade of each square with all floors folded into one. The `frontier` is given as indices of the log.
    pub fn folded_shades<'a>(
        &'a self,
        bfs: &'a Bfs<Maze>,
        depth: Option<u32>,
        frontier: Range<usize>,
    ) -> impl Fn(usize) -> Shade {
        let mut is_frontier = vec![false; self.first_visits.len()];
        for state in bfs.log.states.words(frontier) {
            is_frontier[bfs.memory.floors.packing.cell(state) as usize] = true;
        }
        move |square| {
            let Some(cell) = bfs.rules().number_of(square) else { return Shade::Blocked };
            let reached_at = self.first_visits[cell as usize].depth;
            match Shade::of(reached_at, depth) {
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
