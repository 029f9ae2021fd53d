//! Finds out in which order a search takes its states.

use super::fault::Fault;
use super::puzzle::TracedPuzzle;
use super::style::Order;
use super::tree::{Legality, Node, Observation, Tree};

/// On a puzzle that is known to branch, a search that never turns aside is deep as well.
pub fn order_of(puzzle: &TracedPuzzle, observations: &[Observation], is_branching: bool) -> Order {
    let tree = Tree::grow(puzzle, observations, Order::Layers);
    if works_from_target(&tree, observations) {
        return Order::FromTarget;
    }
    let possible = tree.nodes.iter().filter(|node| node.legality == Legality::Possible);
    let places: Vec<&str> = possible.map(|node| node.state.place.as_str()).collect();
    let straight = places.windows(2).filter(|pair| puzzle.follows(pair[1], &pair[..1])).count();
    let is_chain = is_branching && tree.impossible.is_none() && straight > 8 && straight + 1 == places.len();
    match tree.is_out_of_order || is_chain {
        false => Order::Layers,
        true if 2 * straight >= places.len() => Order::Deep,
        true => Order::Other,
    }
}

/// Whether the first impossible state is at the target or beside it, and the search spreads from there.
fn works_from_target(from_start: &Tree, observations: &[Observation]) -> bool {
    let puzzle = from_start.puzzle;
    let (Some(target), Some(first)) = (puzzle.target_place(), &from_start.impossible) else { return false };
    let place = &first.state.place;
    let is_near = *place == target || puzzle.follows(place, &[&target]);
    if !is_near || !matches!(first.fault, Fault::Leaps { .. }) {
        return false;
    }
    let from_both = Tree::grow(puzzle, observations, Order::FromTarget);
    let is_explained = |node: &&Node| {
        node.legality != Legality::Possible
            && from_both.find(&node.state).is_some_and(|it| it.legality == Legality::Possible)
    };
    from_start.nodes.iter().filter(is_explained).count() >= 3
}
