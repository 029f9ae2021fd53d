//! Where a wrong search parts from the right one. Two logs that agree so far number their states alike, so their
//! packed states show whether the next layer agrees too. On a map they are compared by the depth at which each
//! reaches a place.

use crate::log::Packed;
use crate::rules::memory::{Memory, Searchable};
use crate::search::Bfs;
use crate::search::outcome::Status;
use std::collections::HashSet;

/// The first layer that differs, and a state that only one of the two has there.
#[derive(Debug, PartialEq, Eq)]
pub struct Parting {
    pub depth: usize,
    /// In the log that has the state.
    pub index: usize,
    /// Whether it is the wrong search that lacks the state.
    pub missed: bool,
}

#[derive(Default)]
pub struct Comparison {
    depth: usize,
    pub parting: Option<Parting>,
}

impl Comparison {
    /// Compares one layer. Returns whether the comparison is over.
    pub fn work<R: Searchable>(&mut self, right: &Bfs<R>, wrong: &Bfs<R>) -> bool {
        let depth = self.depth;
        let has_ended = |side: &Bfs<R>| depth >= side.log.layer_count();
        // A search that met its limit says nothing of later layers.
        let is_unknown = |side: &Bfs<R>| has_ended(side) && side.status == Status::Limit;
        if (has_ended(right) && has_ended(wrong)) || is_unknown(right) || is_unknown(wrong) {
            return true;
        }
        if !right.log.states_at(depth).eq(wrong.log.states_at(depth)) {
            let missed = first_lacking(right, wrong, depth).map(|index| Parting { depth, index, missed: true });
            let added = || first_lacking(wrong, right, depth).map(|index| Parting { depth, index, missed: false });
            self.parting = missed.or_else(added);
        }
        self.depth += 1;
        self.parting.is_some()
    }
}

/// The first state of a layer that the same layer of the other search lacks. In a layer that differs, the two may have
/// numbered new floors or turns differently, so each state is packed anew as the other would pack it.
fn first_lacking<R: Searchable>(bfs: &Bfs<R>, other: &Bfs<R>, depth: usize) -> Option<usize> {
    let others: HashSet<Packed> = other.log.states_at(depth).collect();
    let as_others = |index| other.memory.pack(&bfs.node(index), bfs.log.parent(index).unwrap_or(0) as u32);
    bfs.log.range(depth).find(|&index| as_others(index).is_none_or(|state| !others.contains(&state)))
}

/// How a wrong search differs from the right one at one place of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Same,
    Missing,
    Extra,
}

/// Compares the depths at which two searches reach each place, while the layer at `depth` is in view. Past `horizon`
/// one of them has stopped early, so what the other finds there is no difference.
pub fn differences(right: &[u32], wrong: &[u32], horizon: u32, depth: u32) -> impl Iterator<Item = Difference> {
    let only = move |one: u32, other: u32| one <= horizon.min(depth) && other > depth;
    right.iter().zip(wrong).map(move |(&right, &wrong)| match (only(right, wrong), only(wrong, right)) {
        (true, _) => Difference::Missing,
        (_, true) => Difference::Extra,
        _ => Difference::Same,
    })
}
