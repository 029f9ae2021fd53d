//! All shortest routes at once, to tell where another route leaves them.

use super::STRETCH;
use bfs_core::{Bfs, Effort, MoveNumber, Packed, ShortcutEnd, first_where};
use hashbrown::HashSet;

/// What one question to a shortcut may take. Judging a route asks a dozen, and is waited for.
const PROBE: Effort = Effort { states: 50_000, work: 1_000_000 };

/// The states that lie on some shortest route. They are found from the goals backwards: a state is one of them
/// if a move leads from it to one in the next layer.
pub struct ShortestRoutes {
    /// For each depth up to the first goal's, their indices.
    layers: Vec<Vec<u32>>,
    /// The states before this index are still to be looked at.
    unread: usize,
    /// Those of the layer after the one being read.
    ahead: HashSet<Packed>,
}

impl ShortestRoutes {
    pub fn new(bfs: &Bfs) -> Self {
        let layer_count = bfs.first_goal.map_or(0, |goal| goal.depth + 1);
        let unread = if bfs.space.is_reduced() { 0 } else { bfs.log.start_of(layer_count) };
        Self { layers: vec![Vec::new(); layer_count], unread, ahead: HashSet::new() }
    }

    /// Returns whether all are known.
    pub fn work(&mut self, bfs: &Bfs) -> bool {
        let Some(last) = self.unread.checked_sub(1) else { return true };
        let depth = bfs.log.depth_of(last);
        let layer_start = bfs.log.start_of(depth);
        let from = layer_start.max(self.unread.saturating_sub(STRETCH));
        for index in from..self.unread {
            let mut is_on_route = false;
            if depth + 1 == self.layers.len() {
                is_on_route = bfs.is_goal(index);
            } else {
                bfs.space.successors(&bfs.log, index, &mut |_, next| {
                    is_on_route = is_on_route || self.ahead.contains(&next)
                });
            }
            if is_on_route {
                self.layers[depth].push(index as u32);
            }
        }
        self.unread = from;
        if from == layer_start {
            self.ahead = self.layers[depth].iter().map(|&index| bfs.log.states[index as usize]).collect();
        }
        false
    }

    /// The indices of those at one depth.
    pub fn at(&self, depth: usize) -> &[u32] {
        &self.layers[depth]
    }

    /// The first step, from 1, after which a legal route from a start is on no shortest route, if that is known.
    pub fn first_stray(&self, bfs: &Bfs, start: usize, moves: &[MoveNumber]) -> Option<usize> {
        let shortest = self.layers.len().checked_sub(1)?;
        if bfs.space.is_reduced() {
            return stray_by_shortcut(bfs, moves, shortest);
        }
        let mut index = start;
        for (step, &by) in (1..).zip(moves) {
            let Some(next) = self.follow(bfs, index, by, step) else { return Some(step) };
            index = next;
        }
        None
    }

    /// Where a move leads, if that is on a shortest route at this depth.
    fn follow(&self, bfs: &Bfs, index: usize, by: MoveNumber, depth: usize) -> Option<usize> {
        let mut to = None;
        bfs.space.successors(&bfs.log, index, &mut |tried, next| to = to.or((tried == by).then_some(next)));
        self.layers.get(depth)?.iter().map(|&index| index as usize).find(|&index| Some(bfs.log.states[index]) == to)
    }
}

/// A reduced search lacks most states of most shortest routes, so the rest of the way is solved from the route itself.
fn stray_by_shortcut(bfs: &Bfs, moves: &[MoveNumber], shortest: usize) -> Option<usize> {
    let has_strayed = |step: usize| {
        let mut shortcut = bfs.space.shortcut(&moves[..step], PROBE)?;
        match std::iter::repeat_with(|| shortcut.work()).flatten().next()? {
            ShortcutEnd::Route(rest) => Some(step + rest.len() > shortest),
            ShortcutEnd::NoRoute => Some(true),
            ShortcutEnd::GaveUp => None,
        }
    };
    if !has_strayed(moves.len())? {
        return None;
    }
    // What is not known counts as strayed at first, and is then asked again.
    let step = first_where(1..moves.len(), |step| has_strayed(step) != Some(false));
    has_strayed(step)?.then_some(step)
}
