//! Writes someone's search into a log like the right search's, so that the same views can draw it.

use super::observed::ObservedState;
use super::puzzle::TracedPuzzle;
use super::tree::{Legality, Tree};
use crate::study::trail::Trail;
use bfs_core::{Bfs, Expander, FastRules, Full, Goal, Options, Packed, PuzzleSpace, Violation, sorted_by_key};

/// A layer's states, and the index of each one's parent in the log.
type PackedLayer = (Vec<Packed>, Vec<u32>);
/// Packs a state, given its name and its parent's index.
type Pack<'a> = dyn FnMut(&str, u32) -> Result<Option<Packed>, Full> + 'a;

/// A state that no map has a place for is left out: one in a wall or off the grid, or with a key that does not exist.
pub fn replay<R: FastRules>(rules: &R, tree: &Tree) -> Result<Bfs<PuzzleSpace<R>>, Full> {
    let mut bfs = Bfs::new(PuzzleSpace::new(rules), Options::default());
    let (expander, allowance) = (&mut bfs.space.expander, bfs.budget.allowance());
    let layers = pack_layers(tree, &mut |name, parent| {
        let Some(spot) = rules.parse_name(name).map(|state| rules.spot_of(&state)) else { return Ok(None) };
        Ok(expander.visit(&spot, parent, allowance)?.or_else(|| expander.pack(&spot, parent)))
    })?;
    for (states, parents) in &layers {
        bfs.log.append(states, parents)?;
        bfs.log.close_layer(expander.count_goals(states))?;
    }
    bfs.as_dyn().end_replay();

    let mut goals = (0..bfs.log.visited()).filter(|&index| bfs.is_goal(index));
    let (first, last) = (goals.next(), goals.next_back());
    let with_route = |index: usize| {
        let (depth, trail) = (bfs.log.depth_of(index), Trail::to(&bfs, index));
        (trail.has_arrived() && trail.moves.len() == depth).then_some(Goal { depth, index })
    };
    (bfs.first_goal, bfs.deepest_goal) = (first.and_then(with_route), last.or(first).and_then(with_route));
    Ok(bfs)
}

/// The states that the program has gone on from or could have.
fn pack_layers(tree: &Tree, pack: &mut Pack) -> Result<Vec<PackedLayer>, Full> {
    let nodes = &tree.nodes;
    let kept = (0..nodes.len()).filter(|&node| !matches!(nodes[node].legality, Legality::Rejected(_)));
    let by_depth = sorted_by_key(kept.collect(), |&node| nodes[node].depth);
    let (mut layers, mut indices, mut count) = (Vec::<PackedLayer>::new(), vec![None; nodes.len()], 0u32);
    for layer in by_depth.chunk_by(|&one, &next| nodes[one].depth == nodes[next].depth) {
        let depth = nodes[layer[0]].depth;
        // A state without a parent stands under the last state before its layer. A vault's path needs its own.
        let (fallback, needs_parent) = (count.saturating_sub(1), matches!(tree.puzzle, TracedPuzzle::Vault(_)));
        let parent_of = |node: usize, indices: &[Option<u32>]| nodes[node].parent.and_then(|parent| indices[parent]);
        // The log wants states in the order of their parents.
        for node in sorted_by_key(layer.to_vec(), |&node| parent_of(node, &indices).unwrap_or(fallback) as usize) {
            if let Some(parent) = parent_of(node, &indices).or((depth == 0 || !needs_parent).then_some(fallback))
                && is_on_a_map(tree.puzzle, &nodes[node].state)
                && let Some(state) = pack(&nodes[node].state.name(), parent)?
            {
                layers.resize_with(depth + 1, Default::default);
                layers[depth].0.push(state);
                layers[depth].1.push(parent);
                indices[node] = Some(count);
                count += 1;
            }
        }
    }
    Ok(layers)
}

fn is_on_a_map(puzzle: &TracedPuzzle, state: &ObservedState) -> bool {
    state.keys & !puzzle.keys_to_find() == 0 && puzzle.enter(&state.place, 0) != Err(Violation::Outside)
}
