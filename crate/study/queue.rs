//! The queue, moment by moment: a state is taken, each of its moves is judged, and each new state is enqueued.

use super::neighbours::Verdict;
use bfs_core::chunked::first_where;
use bfs_core::search::Bfs;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Take,
    Judge,
    Enqueue,
}

/// A step in the expansion of one state.
#[derive(Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Moment {
    pub action: Action,
    /// The place among the state's neighbours of the one that is judged or enqueued.
    pub neighbour: Option<usize>,
    /// The index at which the queue ends.
    pub tail: usize,
}

/// The state being expanded, and which of its moments it is: 0 takes it off the queue.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct QueuePosition {
    pub index: usize,
    pub step: usize,
}

/// From taking a state off the queue to enqueueing its last child. `verdicts` are those on its neighbours.
pub fn moments(bfs: &Bfs, index: usize, verdicts: &[Verdict]) -> Vec<Moment> {
    let mut tail = bfs.log.first_child(index);
    let mut moments = vec![Moment { action: Action::Take, neighbour: None, tail }];
    if !bfs.expands(index) {
        return moments;
    }
    for (place, verdict) in verdicts.iter().enumerate() {
        moments.push(Moment { action: Action::Judge, neighbour: Some(place), tail });
        if matches!(verdict, Verdict::New | Verdict::Goal) {
            tail += 1;
            moments.push(Moment { action: Action::Enqueue, neighbour: Some(place), tail });
        }
    }
    moments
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
