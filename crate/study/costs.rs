//! What two common choices cost on the reader's input: marking a state as visited, and testing it for the goal,
//! only when it leaves the queue.

use super::STRETCH;
use bfs_core::{Bfs, Goal, Log, Marks, Packed, Status};
use hashbrown::HashMap;
use serde::Serialize;

/// Counting enqueued states stops here.
const ENQUEUE_CAP: u32 = 1_000_000_000;

/// The states generated if the goal is tested on entering the queue, and if on leaving it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct TestingCost {
    pub early: usize,
    pub late: usize,
    /// Whether counting gave up at `late`.
    pub capped: bool,
}

/// The states enqueued, up to the search's last layer, by three programs that enqueue only what is not marked.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct MarkingCost {
    /// It marks a state on entering the queue.
    pub early: usize,
    /// It marks a state on leaving the queue, and skips one that is marked by then.
    pub skipping: usize,
    /// It marks a state on leaving the queue, and expands every copy.
    pub repeating: u32,
    /// Whether `repeating` is only a lower bound.
    pub capped: bool,
}

/// A program that marks late enqueues a state once for each move to it from an earlier state if it skips copies, and
/// else once for each shortest route to it. A move within a layer adds copies to those, which are not counted.
pub struct LateMarking {
    /// The next state to look at.
    index: usize,
    marked: Marks,
    skipping: usize,
    /// How often each state is enqueued without skipping, in the layer of `index` and in the next.
    copies: HashMap<Packed, u32>,
    next_copies: HashMap<Packed, u32>,
    repeating: u32,
    /// Whether a move has enqueued a state of its own layer.
    has_move_within_layer: bool,
}

impl LateMarking {
    pub fn new(log: &Log) -> Self {
        let copies: HashMap<Packed, u32> = log.states_at(0).map(|start| (start, 1)).collect();
        let starts = copies.len();
        let (marked, next_copies) = (Marks::default(), HashMap::new());
        Self {
            index: 0,
            marked,
            skipping: starts,
            copies,
            next_copies,
            repeating: starts as u32,
            has_move_within_layer: false,
        }
    }

    pub fn work(&mut self, bfs: &Bfs) -> Option<MarkingCost> {
        let log = &bfs.log;
        let depth = log.depth_of(self.index);
        let is_past_cap = self.repeating > ENQUEUE_CAP;
        if self.index == log.visited() || !bfs.expands_layer(depth) {
            let (repeating, capped) = (self.repeating.min(ENQUEUE_CAP), is_past_cap || self.has_move_within_layer);
            return Some(MarkingCost { early: log.visited(), skipping: self.skipping, repeating, capped });
        }
        let layer = log.range(depth);
        if self.index == layer.start && !is_past_cap {
            // At once, since a large table that grows stalls the page.
            self.next_copies.reserve(log.range(depth + 1).len());
        }
        let end = layer.end.min(self.index + STRETCH);
        (self.index..end).for_each(|index| self.take(bfs, index));
        self.index = end;
        if end == layer.end {
            self.copies = std::mem::take(&mut self.next_copies);
        }
        None
    }

    fn take(&mut self, bfs: &Bfs, index: usize) {
        let state = bfs.log.states[index];
        self.marked.insert(state);
        if bfs.is_goal(index) {
            return;
        }
        let copies = self.copies.get(&state).copied().unwrap_or(0);
        bfs.space.successors(&bfs.log, index, &mut |_, next| {
            if self.marked.contains(next) {
                return;
            }
            self.skipping += 1;
            if self.copies.contains_key(&next) {
                self.has_move_within_layer = true;
            } else if self.repeating <= ENQUEUE_CAP {
                self.repeating += copies;
                *self.next_copies.entry(next).or_default() += copies;
            }
        });
    }
}

/// Counts the states generated if the goal is tested only on leaving the queue. By then every state before it
/// has been expanded, so a second search goes one layer further than the first.
pub struct LateTesting {
    pub goal: Goal,
    /// A search of the same space to its end, which has not begun.
    pub further: Box<Bfs>,
}

impl LateTesting {
    pub fn work(&mut self) -> Option<TestingCost> {
        let is_running = self.further.advance(STRETCH);
        let is_past_goal = self.further.log.layer_count() > self.goal.depth + 1;
        if is_running && !is_past_goal {
            return None;
        }
        let capped = !is_past_goal && self.further.status == Status::Limit;
        Some(TestingCost { early: self.goal.index + 1, late: self.further.log.first_child(self.goal.index), capped })
    }
}
