//! The floors in a search's log, by when they were reached and by their number of keys. There can be ten million, so
//! each takes eight bytes, and the rest is looked up.

use crate::chunked::{Chunked, first_where};
use crate::puzzles::maze::floors::Floors;
use crate::puzzles::maze::keys::Keys;
use serde::Serialize;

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

/// A layer that reaches new floors.
struct Arrival {
    depth: u32,
    first_floor: u32,
}

pub struct Register {
    last_layers: Chunked,
    arrivals: Vec<Arrival>,
    /// The floors by number of keys, each group in the order reached.
    pub groups: Vec<Chunked>,
    /// The keys that are held on any floor.
    pub held: Keys,
}

impl Register {
    pub fn new(all_keys: Keys) -> Self {
        let groups = (0..=all_keys.count()).map(|_| Chunked::default()).collect();
        Self { last_layers: Chunked::default(), arrivals: Vec::new(), groups, held: Keys::default() }
    }

    pub fn len(&self) -> usize {
        self.last_layers.len()
    }

    /// Takes note of the next state of the log, which is on this floor.
    #[inline]
    pub fn note(&mut self, floors: &Floors, id: u32, depth: u32) {
        if (id as usize) < self.len() {
            self.last_layers[id as usize] = depth;
        } else {
            self.add(id, floors.keys(id), depth);
        }
    }

    fn add(&mut self, id: u32, keys: Keys, depth: u32) {
        self.last_layers.push(depth);
        self.groups[keys.count()].push(id);
        self.held = self.held.with(keys);
        if self.arrivals.last().is_none_or(|arrival| arrival.depth < depth) {
            self.arrivals.push(Arrival { depth, first_floor: id });
        }
    }

    pub fn floor(&self, floors: &Floors, id: u32) -> Floor {
        let keys = floors.keys(id);
        let arrival = &self.arrivals[self.arrivals.partition_point(|arrival| arrival.first_floor <= id) - 1];
        let rank = self.count_before(keys.count(), id) as u32;
        Floor { id, keys, first: arrival.depth, last: self.last_layers[id as usize], rank }
    }

    /// How many floors the first layers reach.
    pub fn count_in_layers(&self, layer_count: usize) -> u32 {
        let later = self.arrivals.partition_point(|arrival| (arrival.depth as usize) < layer_count);
        self.arrivals.get(later).map_or(self.len() as u32, |arrival| arrival.first_floor)
    }

    /// How many floors of a group were reached before this one.
    pub fn count_before(&self, key_count: usize, id: u32) -> usize {
        let group = &self.groups[key_count];
        first_where(0..group.len(), |rank| group[rank] >= id)
    }

    pub fn bytes(&self) -> usize {
        let arrivals = self.arrivals.capacity() * size_of::<Arrival>();
        self.last_layers.bytes() + self.groups.iter().map(Chunked::bytes).sum::<usize>() + arrivals
    }
}
