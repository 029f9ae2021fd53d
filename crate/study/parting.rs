//! Where a wrong search parts from the right one. Two logs that agree so far number their states alike, so their
//! packed states can be compared. On a map they are compared by the depth at which each reaches a place.

use crate::log::{Log, Packed};
use std::collections::HashSet;

/// What a comparison needs of a search.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub log: &'a Log,
    /// A search that met its limit says nothing of later layers.
    pub is_cut_short: bool,
}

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
    pub fn work(&mut self, right: Side, wrong: Side) -> bool {
        let depth = self.depth;
        let has_ended = |side: Side| depth >= side.log.layer_count();
        let is_unknown = |side: Side| has_ended(side) && side.is_cut_short;
        if (has_ended(right) && has_ended(wrong)) || is_unknown(right) || is_unknown(wrong) {
            return true;
        }
        if !right.log.states_at(depth).eq(wrong.log.states_at(depth)) {
            let missed = first_lacking(right.log, wrong.log, depth).map(|index| Parting { depth, index, missed: true });
            let added =
                || first_lacking(wrong.log, right.log, depth).map(|index| Parting { depth, index, missed: false });
            self.parting = missed.or_else(added);
        }
        self.depth += 1;
        self.parting.is_some()
    }
}

/// The first state of a layer that the same layer of the other log lacks.
fn first_lacking(log: &Log, other: &Log, depth: usize) -> Option<usize> {
    let others: HashSet<Packed> = other.states_at(depth).collect();
    log.range(depth).find(|&index| !others.contains(&log.states[index]))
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
