//! The states to mark on a picture of someone's search: those that it lacks, and those that are impossible.

use super::fault::{Fault, Finding};
use super::reference::RightSearch;
use super::tree::{Legality, Tree};
use crate::check::observed::ObservedState;
use serde::Serialize;

/// A right search may have millions of states more.
pub const MOST_MISSING: usize = 20_000;

#[derive(Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Mark {
    pub state: ObservedState,
    /// The first layer in which it is marked, and for a state that comes late, the layer in which it comes.
    pub depth: usize,
    pub until: Option<usize>,
}

fn mark(state: &ObservedState, depth: usize, until: Option<usize>) -> Mark {
    Mark { state: state.clone(), depth, until }
}

/// The states of the layers before `end` that the search lacks or has too late. A goal that it lacks does not count.
pub fn missing(tree: &Tree, right: &RightSearch, end: usize) -> Vec<Mark> {
    let states = (0..end.min(right.bfs.log.layer_count()))
        .flat_map(|depth| right.bfs.log.range(depth).map(move |index| (depth, index)));
    let lack = |(depth, index)| {
        let state = right.state(index);
        match tree.find(&state) {
            Some(node) => (node.depth > depth).then(|| mark(&state, depth, Some(node.depth))),
            None => (!right.bfs.is_goal(index)).then(|| mark(&state, depth, None)),
        }
    };
    states.filter_map(lack).take(MOST_MISSING).collect()
}

/// The state that a finding says is missing, if `missing` may have left it out.
pub fn found_missing(Finding { fault, state, depth, .. }: &Finding) -> Option<Mark> {
    matches!(fault, Fault::OverlooksGoal { .. } | Fault::Misses { .. }).then(|| mark(state, *depth, None))
}

pub fn impossible(tree: &Tree) -> Vec<Mark> {
    let nodes = tree.nodes.iter().filter(|node| matches!(node.legality, Legality::Impossible(_)));
    nodes.map(|node| mark(&node.state, node.depth, None)).collect()
}
