//! A lower bound on the steps that are left. It ignores doors, and takes the nearest copy of a repeated key.
//!
//! The walks of a route link every missing key to some walker, so they are no shorter than a minimum spanning tree.

use super::graph::{Graph, KEY_COUNT};
use super::leads::Leads;
use crate::puzzles::maze::keys::Keys;
use hashbrown::HashMap;

/// More than any real distance. The sum of 27 still fits.
const FAR: u32 = 1 << 27;

/// Steps to each key.
type Distances = [u32; KEY_COUNT];

pub struct Bound {
    /// The keys that every route picks up.
    wanted: Keys,
    from_landmark: Vec<Distances>,
    from_key: [Distances; KEY_COUNT],
    /// The weight of the tree over each set of missing keys that was asked about.
    trees: HashMap<Keys, u32>,
}

impl Bound {
    pub fn new(graph: &Graph, leads: &Leads, wanted: Keys) -> Self {
        let mut from_landmark = vec![[FAR; KEY_COUNT]; graph.landmarks.len()];
        let mut from_key = [[FAR; KEY_COUNT]; KEY_COUNT];
        for (source, leads) in leads.from.iter().enumerate() {
            for (to, steps) in leads.iter().flat_map(|lead| lead.key.places().map(|to| (to, lead.way.steps))) {
                from_landmark[source][to] = from_landmark[source][to].min(steps);
                // Both ways, since no edge leaves an exit.
                for from in graph.landmarks[source].gives.places() {
                    from_key[from][to] = from_key[from][to].min(steps);
                    from_key[to][from] = from_key[from][to];
                }
            }
        }
        Self { wanted, from_landmark, from_key, trees: HashMap::new() }
    }

    pub fn steps_left(&mut self, walkers: &[u16], held: Keys) -> u32 {
        let missing = self.wanted.without(held);
        let Some(first) = missing.places().next() else { return 0 };
        let mut nearest = self.from_landmark[usize::from(walkers[0])];
        if walkers.len() == 1 {
            // One walker enters the tree only once, which gives a closer bound, and a tree that many states share.
            let from_key = &self.from_key;
            let tree = *self.trees.entry(missing).or_insert_with(|| span(from_key, from_key[first], missing));
            return tree + missing.places().map(|key| nearest[key]).min().unwrap_or(0);
        }
        for &walker in &walkers[1..] {
            lower(&mut nearest, &self.from_landmark[usize::from(walker)]);
        }
        span(&self.from_key, nearest, missing)
    }
}

/// Prim's algorithm: the weight of a tree that links these keys to a root, from which they are so far.
fn span(from_key: &[Distances; KEY_COUNT], mut from_tree: Distances, mut keys: Keys) -> u32 {
    let mut weight = 0;
    while let Some(key) = keys.places().min_by_key(|&key| from_tree[key]) {
        weight += from_tree[key];
        keys = keys.without(Keys(1 << key));
        lower(&mut from_tree, &from_key[key]);
    }
    weight
}

fn lower(distances: &mut Distances, others: &Distances) {
    for (distance, &other) in distances.iter_mut().zip(others) {
        *distance = other.min(*distance);
    }
}
