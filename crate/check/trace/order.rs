//! In which order a search takes its states.

use super::fault::Fault;
use super::puzzle::TracedPuzzle;
use super::tree::{DepthRule, Legality, Node, Observation, Tree};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Order {
    /// Breadth-first from the start.
    #[default]
    Layers,
    /// It mostly goes on from its newest state, as with a stack.
    Deep,
    Heap,
    /// From the target as well as from the start. One from the target alone is held against the reversed puzzle.
    FromTarget,
    Other,
}

impl Order {
    pub fn depth_rule(self) -> DepthRule {
        DepthRule { is_layered: self == Self::Layers, from_target_too: self == Self::FromTarget }
    }

    /// On a puzzle that is known to branch, a search that never turns aside is deep as well.
    pub fn of(puzzle: &dyn TracedPuzzle, observations: &[Observation], is_branching: bool) -> Self {
        let tree = Tree::grow(puzzle, observations, Self::Layers.depth_rule());
        if works_from_target(&tree, observations) {
            return Self::FromTarget;
        }
        let possible: Vec<_> = tree.nodes.iter().filter(|node| node.legality == Legality::Possible).collect();
        let goes_straight_on =
            |pair: &&[&Node]| puzzle.places_before(&pair[1].state.place).contains(&pair[0].state.place);
        let straight = possible.windows(2).filter(goes_straight_on).count();
        let is_chain = is_branching && tree.impossible.is_none() && straight > 8 && straight + 1 == possible.len();
        match tree.is_out_of_order || is_chain {
            false => Self::Layers,
            true if 2 * straight >= possible.len() => Self::Deep,
            true => Self::Other,
        }
    }
}

/// Whether the first impossible state is at the target or beside it, and the search spreads from there.
fn works_from_target(from_start: &Tree, observations: &[Observation]) -> bool {
    let puzzle = from_start.puzzle;
    let (Some(target), Some(first)) = (puzzle.target_place(), &from_start.impossible) else { return false };
    let place = &first.state.place;
    let is_near = *place == target || puzzle.places_before(place).contains(&target);
    if !is_near || !matches!(first.fault, Fault::Leaps { .. }) {
        return false;
    }
    let from_both = Tree::grow(puzzle, observations, Order::FromTarget.depth_rule());
    let is_explained = |node: &&Node| {
        node.legality != Legality::Possible
            && from_both.find(&node.state).is_some_and(|it| it.legality == Legality::Possible)
    };
    from_start.nodes.iter().filter(is_explained).count() >= 3
}
