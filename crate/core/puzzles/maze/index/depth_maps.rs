//! The depth at which each cell is first reached, floor by floor. Maps of all floors would double the memory, so each
//! is made when it is asked for, and only some are kept.

use super::floor_log::FloorLog;
use crate::puzzles::raster::UNSEEN;
use hashbrown::HashMap;
use std::ops::Range;

/// Maps are kept for this many cells in all.
const CACHED_CELLS: usize = 4_000_000;
/// What keeping a map costs besides its cells, in cells.
const OVERHEAD: usize = 16;

struct DepthMap {
    depths: Vec<u32>,
    /// The layers before this one are on the map.
    next_layer: usize,
}

/// A floor whose map is wanted, and the layers that it must show.
pub struct Wanted {
    pub floor: u32,
    pub layers: Range<usize>,
}

pub struct DepthMaps {
    cells: usize,
    maps: HashMap<u32, DepthMap>,
}

impl DepthMaps {
    pub fn new(cells: usize) -> Self {
        Self { cells, maps: HashMap::new() }
    }

    /// The map of a floor that was just filled.
    pub fn get(&self, floor: u32) -> &[u32] {
        &self.maps[&floor].depths
    }

    /// Brings these maps up to date. One pass over the log serves them all.
    pub fn fill(&mut self, found: FloorLog, wanted: &[Wanted]) {
        let added = wanted.iter().filter(|wanted| !self.maps.contains_key(&wanted.floor)).count();
        if (self.maps.len() + added) * (self.cells + OVERHEAD) > CACHED_CELLS {
            self.maps.retain(|&floor, _| wanted.iter().any(|wanted| wanted.floor == floor));
        }

        // The maps that lack layers leave the cache for a table, in which a state finds its map at once.
        let mut behind: Vec<(u32, DepthMap)> = Vec::new();
        let (mut first_layer, mut end_layer) = (usize::MAX, 0);
        for &Wanted { floor, ref layers } in wanted {
            let blank = || DepthMap { depths: vec![UNSEEN; self.cells], next_layer: layers.start };
            let mut map = self.maps.remove(&floor).unwrap_or_else(blank);
            if map.next_layer >= layers.end {
                self.maps.insert(floor, map);
                continue;
            }
            first_layer = first_layer.min(map.next_layer);
            end_layer = end_layer.max(layers.end);
            map.next_layer = layers.end;
            behind.push((floor, map));
        }
        let Some(lowest) = behind.iter().map(|&(floor, _)| floor).min() else { return };
        let mut table: Vec<Option<&mut [u32]>> = Vec::new();
        for (floor, map) in &mut behind {
            let slot = (*floor - lowest) as usize;
            table.resize_with(table.len().max(slot + 1), || None);
            table[slot] = Some(&mut map.depths);
        }

        for depth in first_layer..end_layer {
            found.log.states_at(depth).for_each(|state| {
                let slot = found.floor_of(state).wrapping_sub(lowest) as usize;
                if let Some(Some(depths)) = table.get_mut(slot) {
                    let first = &mut depths[found.cell_of(state) as usize];
                    *first = (*first).min(depth as u32);
                }
            });
        }
        self.maps.extend(behind);
    }
}
