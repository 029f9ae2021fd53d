//! Where one layer's states are. The answer is small however many there are, and they can be counted in pieces.

use super::floor_log::FloorLog;
use super::floor_table::FloorTable;
use std::ops::Range;

/// No picture shows more floors large.
const BUSIEST: usize = 3;
/// No picture tells more floors apart. Past this, neighbours in rank are live together.
const DISTINCT_FLOORS: usize = 8192;

pub struct LayerSummary {
    /// How many floors the layer has states on.
    pub floor_count: usize,
    /// Those with most states, the busiest first.
    pub busiest: Vec<u32>,
    /// For each number of keys, the ranks of those floors.
    pub live: Vec<Vec<Range<u32>>>,
    /// The cells under its states on any floor, each once.
    pub cells: Vec<u32>,
}

impl LayerSummary {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + self.live.iter().map(|ranks| size_of_val(&ranks[..])).sum::<usize>()
    }
}

/// A summary under way.
pub struct LayerCounter {
    /// The index of the first state that is not counted yet.
    next: usize,
    states_by_floor: Vec<u16>,
    is_occupied: Vec<bool>,
    cells: Vec<u32>,
}

impl LayerCounter {
    /// What counting takes for each floor, while its list doubles.
    pub const BYTES_A_FLOOR: usize = 3 * size_of::<u16>();

    pub fn new(found: FloorLog, depth: usize) -> Self {
        let is_occupied = vec![false; found.board.cells.len()];
        Self { next: found.log.start_of(depth), states_by_floor: Vec::new(), is_occupied, cells: Vec::new() }
    }

    /// Counts the states before `end`, all of which are on the first `floor_count` floors.
    pub fn count_up_to(&mut self, found: FloorLog, end: usize, floor_count: u32) {
        self.states_by_floor.resize(floor_count as usize, 0);
        found.log.states.words(self.next..end).for_each(|state| {
            let states = &mut self.states_by_floor[found.floor_of(state) as usize];
            *states = states.saturating_add(1);
            let cell = found.cell_of(state);
            if !std::mem::replace(&mut self.is_occupied[cell as usize], true) {
                self.cells.push(cell);
            }
        });
        self.next = end;
    }

    pub fn finish(self, floor_table: &FloorTable) -> LayerSummary {
        let live = (0..floor_table.groups.len()).map(|key_count| self.live_ranks(floor_table, key_count)).collect();
        let floor_count = self.states_by_floor.iter().filter(|&&states| states > 0).count();
        LayerSummary { floor_count, busiest: self.busiest(), live, cells: self.cells }
    }

    /// Of two that are as busy, the one reached first.
    fn busiest(&self) -> Vec<u32> {
        let mut busiest: Vec<u32> = Vec::new();
        let mut to_beat = 0;
        for (id, &states) in (0..).zip(&self.states_by_floor) {
            if states > to_beat {
                let rank = busiest.partition_point(|&other| self.states_by_floor[other as usize] >= states);
                busiest.insert(rank, id);
                busiest.truncate(BUSIEST);
                to_beat = busiest.get(BUSIEST - 1).map_or(0, |&id| self.states_by_floor[id as usize]);
            }
        }
        busiest
    }

    fn live_ranks(&self, floor_table: &FloorTable, key_count: usize) -> Vec<Range<u32>> {
        let reached = floor_table.count_before(key_count, self.states_by_floor.len() as u32);
        let grain = self.states_by_floor.len().div_ceil(DISTINCT_FLOORS).max(1);
        let mut live: Vec<Range<u32>> = Vec::new();
        for start in (0..reached).step_by(grain) {
            let end = reached.min(start + grain);
            if floor_table.groups[key_count].words(start..end).any(|id| self.states_by_floor[id as usize] > 0) {
                match live.last_mut() {
                    Some(ranks) if ranks.end == start as u32 => ranks.end = end as u32,
                    _ => live.push(start as u32..end as u32),
                }
            }
        }
        live
    }
}
