//! Where a wrong search first differs from the right one. Two queues that agree so far number their states alike, so
//! their packed states show whether the next layer agrees too.

use bfs_core::{Bfs, Status};
use hashbrown::HashSet;
use serde::Serialize;

/// The first layer that differs, and a state that only one of the two searches has there.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct Divergence {
    pub depth: usize,
    pub state: String,
    /// Whether it is the wrong search that lacks the state.
    pub missed: bool,
}

#[derive(Default)]
pub struct Comparison {
    depth: usize,
    pub divergence: Option<Divergence>,
}

impl Comparison {
    /// Compares one layer. Returns whether the comparison is over.
    pub fn work(&mut self, right: &Bfs, wrong: &Bfs) -> bool {
        let depth = self.depth;
        let has_ended = |side: &Bfs| depth >= side.log.layer_count();
        // A search that met its limit says nothing of later layers.
        let is_unknown = |side: &Bfs| has_ended(side) && side.status == Status::Limit;
        if (has_ended(right) && has_ended(wrong)) || is_unknown(right) || is_unknown(wrong) {
            return true;
        }
        if wrong.is_replay || !right.log.states_at(depth).eq(wrong.log.states_at(depth)) {
            let missed = first_lacking(right, wrong, depth).map(|state| Divergence { depth, state, missed: true });
            let added = || first_lacking(wrong, right, depth).map(|state| Divergence { depth, state, missed: false });
            self.divergence = missed.or_else(added);
        }
        self.depth += 1;
        self.divergence.is_some()
    }
}

/// The first state of a layer that the same layer of the other search lacks, or has less often. In a layer that differs
/// the two may number their states differently, so they are compared by name.
fn first_lacking(bfs: &Bfs, other: &Bfs, depth: usize) -> Option<String> {
    let mut others: HashSet<String> = other.log.range(depth).map(|index| other.name(index)).collect();
    bfs.log.range(depth).map(|index| bfs.name(index)).find(|name| !others.remove(name))
}
