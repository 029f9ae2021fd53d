//! A lower bound on the steps that are left. It ignores doors, and takes the nearest copy of a repeated key.
//!
//! The walks of a route link every missing key to some walker, so they are no shorter than a minimum spanning tree.
//! That is close in an open room. In corridors it is not, since one walker must also come back out of each dead end.
//! There, after Held and Karp, each key gets a *toll*, which is taken off every way to and from it before the tree is
//! made. One walker enters and leaves every key but the last, so the tolls can then be added back twice. That holds for
//! any tolls in any maze. With the distances from the start as tolls, a tree without doors has its answer as the first
//! bound.

use super::graph::Graph;
use super::leads::Leads;
use crate::puzzles::maze::keys::Keys;
use hashbrown::HashMap;
use std::array::from_fn;
use wide::i32x4;

/// More than any real distance. The sum of 27 still fits.
const FAR: i32 = 1 << 26;

/// The 26 keys and the exit, rounded up to whole vectors of four.
const KEY_COUNT: usize = 28;

/// Steps to each key.
type Distances = [i32; KEY_COUNT];
type Table = [Distances; KEY_COUNT];

pub struct Bound {
    /// The keys that every route picks up.
    wanted: Keys,
    tolls: Distances,
    /// Both less the tolls.
    from_landmark: Vec<Distances>,
    from_key: Table,
    /// For one walker, what the bound has beyond the first key. All states that miss the same keys share it.
    rests: HashMap<Keys, i32>,
}

impl Bound {
    /// With tolls or without, whichever is closer at the start.
    pub fn new(graph: &Graph, leads: &Leads, wanted: Keys) -> Self {
        let mut plain = Self::without_tolls(graph, leads, wanted);
        if graph.walker_count > 1 {
            return plain;
        }
        let mut tolled = plain.with_tolls(plain.from_landmark[0]);
        if tolled.steps_left(&[0], Keys::default()) > plain.steps_left(&[0], Keys::default()) { tolled } else { plain }
    }

    fn without_tolls(graph: &Graph, leads: &Leads, wanted: Keys) -> Self {
        let mut from_landmark = vec![[FAR; KEY_COUNT]; graph.landmarks.len()];
        let mut from_key = [[FAR; KEY_COUNT]; KEY_COUNT];
        for (source, leads) in leads.from.iter().enumerate() {
            for (to, steps) in leads.iter().flat_map(|lead| lead.key.places().map(|to| (to, lead.way.steps as i32))) {
                from_landmark[source][to] = from_landmark[source][to].min(steps);
                // Both ways, since no edge leaves an exit.
                for from in graph.landmarks[source].gives.places() {
                    from_key[from][to] = from_key[from][to].min(steps);
                    from_key[to][from] = from_key[from][to];
                }
            }
        }
        Self { wanted, tolls: [0; KEY_COUNT], from_landmark, from_key, rests: HashMap::new() }
    }

    fn with_tolls(&self, tolls: Distances) -> Self {
        let from_landmark = self.from_landmark.iter().map(|steps| from_fn(|to| steps[to] - tolls[to])).collect();
        let from_key = from_fn(|from| from_fn(|to| self.from_key[from][to] - tolls[from] - tolls[to]));
        Self { wanted: self.wanted, tolls, from_landmark, from_key, rests: HashMap::new() }
    }

    pub fn steps_left(&mut self, walkers: &[u16], held: Keys) -> u32 {
        let missing = self.wanted.without(held);
        let steps = match walkers {
            _ if missing.is_empty() => 0,
            &[walker] => self.for_one(walker.into(), missing),
            _ => {
                let mut nearest = [FAR; KEY_COUNT];
                walkers.iter().for_each(|&walker| lower(&mut nearest, &self.from_landmark[usize::from(walker)]));
                span(&self.from_key, nearest, missing)
            }
        };
        steps.max(0) as u32
    }

    /// One walker enters the tree only once.
    fn for_one(&mut self, walker: usize, missing: Keys) -> i32 {
        let rest = *self.rests.entry(missing).or_insert_with(|| {
            let tolls = || missing.places().map(|key| self.tolls[key]);
            span_among(&self.from_key, missing) + 2 * tolls().sum::<i32>() - tolls().max().unwrap_or(0)
        });
        rest + missing.places().map(|key| self.from_landmark[walker][key]).min().unwrap_or(0)
    }
}

/// The weight of a minimum spanning tree of these keys.
fn span_among(from_key: &Table, keys: Keys) -> i32 {
    keys.places().next().map_or(0, |root| span(from_key, from_key[root], keys.without(Keys::at(root))))
}

/// Prim's algorithm: the weight of a tree that links these keys to a root, from which they are so far.
fn span(from_key: &Table, mut from_tree: Distances, mut keys: Keys) -> i32 {
    let mut weight = 0;
    while let Some(key) = keys.places().min_by_key(|&key| from_tree[key]) {
        weight += from_tree[key];
        keys = keys.without(Keys::at(key));
        lower(&mut from_tree, &from_key[key]);
    }
    weight
}

fn lower(distances: &mut Distances, others: &Distances) {
    for (distances, &others) in distances.as_chunks_mut().0.iter_mut().zip(others.as_chunks().0) {
        *distances = i32x4::from(*distances).min(others.into()).to_array();
    }
}
