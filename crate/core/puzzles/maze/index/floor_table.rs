//! The floors in a search's log, by when they were reached and by their number of keys. There can be ten million, so
//! each takes eight bytes, and the rest is looked up.

use crate::puzzles::maze::floors::Floors;
use crate::puzzles::maze::keys::Keys;
use crate::{Chunked, first_where};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct Floor {
    /// Floors are numbered in the order reached.
    pub id: u32,
    pub keys: String,
    /// The first layer with a state on it.
    pub first: u32,
    /// Its place among the floors with as many keys.
    pub rank: u32,
}

/// A layer that reaches new floors.
struct NewFloors {
    depth: u32,
    first_floor: u32,
}

pub struct FloorTable {
    last_layers: Chunked,
    new_floors: Vec<NewFloors>,
    /// The floors by number of keys, each group in the order reached.
    pub groups: Vec<Chunked>,
    /// The keys that are held on any floor.
    pub held: Keys,
}

impl FloorTable {
    pub fn new(all_keys: Keys) -> Self {
        let groups = (0..=all_keys.count()).map(|_| Chunked::default()).collect();
        Self { last_layers: Chunked::default(), new_floors: Vec::new(), groups, held: Keys::default() }
    }

    pub fn count(&self) -> usize {
        self.last_layers.len()
    }

    /// Takes note of the next state of the log, which is on this floor.
    #[inline]
    pub fn note(&mut self, floors: &Floors, id: u32, depth: u32) {
        if (id as usize) < self.count() {
            self.last_layers[id as usize] = depth;
        } else {
            self.add(id, floors.keys(id), depth);
        }
    }

    fn add(&mut self, id: u32, keys: Keys, depth: u32) {
        self.last_layers.push(depth);
        self.groups[keys.count()].push(id);
        self.held = self.held.with(keys);
        if self.new_floors.last().is_none_or(|layer| layer.depth < depth) {
            self.new_floors.push(NewFloors { depth, first_floor: id });
        }
    }

    /// The first and the last layer with a state on a floor.
    pub fn layers(&self, id: u32) -> (u32, u32) {
        let layer = &self.new_floors[self.new_floors.partition_point(|layer| layer.first_floor <= id) - 1];
        (layer.depth, self.last_layers[id as usize])
    }

    pub fn floor(&self, floors: &Floors, id: u32) -> Floor {
        let keys = floors.keys(id);
        let rank = self.count_before(keys.count(), id) as u32;
        Floor { id, keys: keys.letters(), first: self.layers(id).0, rank }
    }

    /// How many floors the first layers reach.
    pub fn count_in_layers(&self, layer_count: usize) -> u32 {
        let later = self.new_floors.partition_point(|layer| (layer.depth as usize) < layer_count);
        self.new_floors.get(later).map_or(self.count() as u32, |layer| layer.first_floor)
    }

    /// How many floors of a group were reached before this one.
    pub fn count_before(&self, key_count: usize, id: u32) -> usize {
        let group = &self.groups[key_count];
        first_where(0..group.len(), |rank| group[rank] >= id)
    }

    pub fn bytes(&self) -> usize {
        let new_floors = self.new_floors.capacity() * size_of::<NewFloors>();
        self.last_layers.bytes() + self.groups.iter().map(Chunked::bytes).sum::<usize>() + new_floors
    }
}
