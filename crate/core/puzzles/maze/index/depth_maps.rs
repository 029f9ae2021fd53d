//! The depth at which each cell is first reached, floor by floor. Maps of all floors would double the memory, so each
//! is made when it is asked for, and only some are kept.

use super::floor_log::FloorLog;
use super::floor_table::FloorTable;
use crate::puzzles::raster::UNSEEN;

/// Maps are kept for this many cells in all.
const CACHED_CELLS: usize = 4_000_000;
/// What keeping a map costs besides its cells, in cells.
const OVERHEAD: usize = 16;

struct DepthMap {
    floor: u32,
    depths: Vec<u32>,
    /// The layers before this one are on the map.
    next_layer: usize,
}

/// In the order of their floors.
#[derive(Default)]
pub struct DepthMaps(Vec<DepthMap>);

impl DepthMaps {
    /// The map of a floor that was just filled.
    pub fn get(&self, floor: u32) -> &[u32] {
        &self.0[self.place_of(floor)].depths
    }

    /// Where a floor's map is, or would be.
    fn place_of(&self, floor: u32) -> usize {
        self.0.partition_point(|map| map.floor < floor)
    }

    fn lacks(&self, floor: u32) -> bool {
        self.0.get(self.place_of(floor)).is_none_or(|map| map.floor != floor)
    }

    /// Brings the maps of these floors up to a depth. One pass over the log serves them all.
    pub fn fill(&mut self, found: FloorLog, floor_table: &FloorTable, floors: &[u32], depth: u32) {
        let cells = found.board.cells.len();
        let added = floors.iter().filter(|&&floor| self.lacks(floor)).count();
        if (self.0.len() + added) * (cells + OVERHEAD) > CACHED_CELLS {
            self.0.retain(|map| floors.contains(&map.floor));
        }

        let mut behind = Vec::new();
        let (mut first_layer, mut end_layer) = (usize::MAX, 0);
        for &floor in floors {
            let ((first, last), place) = (floor_table.layers(floor), self.place_of(floor));
            if self.lacks(floor) {
                self.0.insert(place, DepthMap { floor, depths: vec![UNSEEN; cells], next_layer: first as usize });
            }
            let end = found.log.layer_count().min(last.min(depth) as usize + 1);
            if self.0[place].next_layer < end {
                first_layer = first_layer.min(std::mem::replace(&mut self.0[place].next_layer, end));
                end_layer = end_layer.max(end);
                behind.push(floor);
            }
        }

        // The places of the maps that lack layers, by floor, so that a state finds its map at once.
        let Some(&lowest) = behind.iter().min() else { return };
        let mut places = Vec::new();
        for floor in behind {
            let slot = (floor - lowest) as usize;
            places.resize(places.len().max(slot + 1), None);
            places[slot] = Some(self.place_of(floor));
        }
        for depth in first_layer..end_layer {
            found.log.states_at(depth).for_each(|state| {
                if let Some(&Some(place)) = places.get(found.floor_of(state).wrapping_sub(lowest) as usize) {
                    let first = &mut self.0[place].depths[found.cell_of(state) as usize];
                    *first = (*first).min(depth as u32);
                }
            });
        }
    }
}
