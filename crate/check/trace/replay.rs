//! Writes someone's search into a log like the right search's, so that the same views can draw it.

use super::observed::ObservedState;
use super::tree::{Legality, Node, Tree};
use crate::study::trail::Trail;
use bfs_core::{Bfs, Expander, FastRules, Full, Goal, Options, Packed, PuzzleSpace, Violation, sorted_by_key};

/// A state that no map has a place for is left out: one in a wall or off the grid, or with a key that does not exist.
pub fn replay<R: FastRules>(rules: &R, tree: &Tree) -> Result<Bfs<PuzzleSpace<R>>, Full> {
    let mut bfs = Bfs::new(PuzzleSpace::new(rules), Options::default());
    let mut indices: Vec<Option<u32>> = vec![None; tree.nodes.len()];
    // Layers are closed only when a later one has a state, so that the last is never empty.
    let mut closed = 0;
    for (depth, layer) in layers(tree).into_iter().enumerate() {
        // A state without a parent stands under the last state before its layer.
        let fallback = (bfs.log.states.len() as u32).saturating_sub(1);
        let (mut states, mut parents) = (Vec::new(), Vec::new());
        for (node, parent) in with_parents(tree, layer, &indices, fallback) {
            let is_placed = parent.is_some() || depth == 0 || !R::IS_TREE;
            let parent = parent.unwrap_or(fallback);
            if is_placed && let Some(state) = pack(&mut bfs, tree, &tree.nodes[node].state, parent)? {
                indices[node] = Some((bfs.log.states.len() + states.len()) as u32);
                states.push(state);
                parents.push(parent);
            }
        }
        if !states.is_empty() {
            (closed..depth).try_for_each(|_| bfs.log.close_layer(0))?;
            bfs.log.append(&states, &parents)?;
            bfs.log.close_layer(bfs.space.expander.count_goals(&states))?;
            closed = depth + 1;
        }
    }
    bfs.as_dyn().end_replay();

    let goals = || (0..bfs.log.visited()).filter(|&index| bfs.is_goal(index));
    let with_route = |index: usize| {
        let depth = bfs.log.depth_of(index);
        let trail = Trail::to(&bfs, index);
        (trail.has_arrived() && trail.moves.len() == depth).then_some(Goal { depth, index })
    };
    (bfs.first_goal, bfs.deepest_goal) =
        (goals().take(1).find_map(with_route), goals().next_back().and_then(with_route));
    Ok(bfs)
}

/// The nodes that the program has gone on from or could have, by depth.
fn layers(tree: &Tree) -> Vec<Vec<usize>> {
    let mut layers: Vec<Vec<usize>> = Vec::new();
    for (index, &Node { depth, legality, .. }) in tree.nodes.iter().enumerate() {
        if !matches!(legality, Legality::Rejected(_)) {
            layers.resize_with(layers.len().max(depth + 1), Vec::new);
            layers[depth].push(index);
        }
    }
    layers
}

/// A layer's nodes with their parents' indices in the log, which wants them in the order of those.
fn with_parents(tree: &Tree, layer: Vec<usize>, indices: &[Option<u32>], fallback: u32) -> Vec<(usize, Option<u32>)> {
    let with_parent = |node: usize| (node, tree.nodes[node].parent.and_then(|parent| indices[parent]));
    sorted_by_key(layer.into_iter().map(with_parent).collect(), |(_, parent)| parent.unwrap_or(fallback) as usize)
}

fn pack<R: FastRules>(
    bfs: &mut Bfs<PuzzleSpace<R>>,
    tree: &Tree,
    observed: &ObservedState,
    parent: u32,
) -> Result<Option<Packed>, Full> {
    let PuzzleSpace { rules, expander, .. } = &mut bfs.space;
    let has_real_keys = observed.keys & !tree.puzzle.keys_to_find() == 0;
    let is_on_a_map = has_real_keys && tree.puzzle.enter(&observed.place, 0) != Err(Violation::Outside);
    let Some(state) = rules.parse_name(&observed.name()).filter(|_| is_on_a_map) else { return Ok(None) };
    let spot = rules.spot_of(&state);
    Ok(expander.visit(&spot, parent, bfs.budget.allowance())?.or_else(|| expander.pack(&spot, parent)))
}
