//! The queue, moment by moment: a state is taken, each of its moves is judged, and each new state is enqueued.

use bfs_core::{Bfs, first_where};
use serde::Serialize;

/// The state being expanded, and which of its moments it is: 0 takes it off the queue.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct QueuePosition {
    pub index: usize,
    pub step: usize,
}

/// The number of moments of a finished layer's states before `end`.
pub fn moments_before(bfs: &Bfs, depth: usize, end: usize) -> usize {
    let (log, start) = (&bfs.log, bfs.log.start_of(depth));
    let mut moves = 0;
    if bfs.expands_layer(depth) {
        moves = bfs.space.count_moves(log, start..end);
        if log.layer(depth).is_some_and(|layer| layer.goals() > 0) {
            let goals = (start..end).filter(|&index| bfs.is_goal(index));
            moves -= goals.map(|goal| bfs.space.count_moves(log, goal..goal + 1)).sum::<usize>();
        }
    }
    let children = log.first_child(end) - log.first_child(start);
    (end - start) + moves + children
}

/// Where a layer's queue stands at its moment of this number, from 0. Nothing if it has fewer.
pub fn queue_position(bfs: &Bfs, depth: usize, moment: usize) -> Option<QueuePosition> {
    let layer = bfs.log.range(depth);
    let index = first_where(layer.clone(), |index| moments_before(bfs, depth, index + 1) > moment);
    layer.contains(&index).then(|| QueuePosition { index, step: moment - moments_before(bfs, depth, index) })
}
