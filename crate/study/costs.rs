//! What two common choices cost on the reader's input: marking a state as visited, and testing it for the goal,
//! only when it leaves the queue.

use super::{STRETCH, successors};
use crate::log::{Log, Packed};
use crate::rules::memory::Searchable;
use crate::search::Bfs;
use crate::search::options::{Options, Until};
use crate::search::outcome::{Goal, Status};
use crate::search::program::Program;
use serde::Serialize;
use std::collections::HashMap;
use std::sync::Arc;

/// Counting enqueued states stops here.
const ENQUEUE_CAP: u64 = 1_000_000_000;

/// The states that a choice costs, made on entering the queue and made on leaving it.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Cost {
    pub early: usize,
    pub late: usize,
    /// Whether counting gave up at `late`.
    pub capped: bool,
}

/// Counts the states enqueued if they are marked only on leaving the queue. A whole layer is enqueued before any
/// of it leaves, and no move stays within a layer, so each state is enqueued once for every shortest route to it.
pub struct LateMarking {
    /// The next state to look at.
    index: usize,
    /// How often each state is enqueued, in the layer of `index` and in the next.
    copies: HashMap<Packed, u64>,
    next_copies: HashMap<Packed, u64>,
    total: u64,
}

impl LateMarking {
    pub fn new(log: &Log) -> Self {
        let copies = log.states_at(0).map(|start| (start, 1)).collect();
        Self { index: 0, copies, next_copies: HashMap::new(), total: 0 }
    }

    pub fn work<R: Searchable>(&mut self, bfs: &Bfs<R>) -> Option<Cost> {
        let log = &bfs.log;
        let capped = self.total > ENQUEUE_CAP;
        if capped || self.index == log.visited() {
            return Some(Cost { early: log.visited(), late: self.total.min(ENQUEUE_CAP) as usize, capped });
        }
        let layer_end = log.range(log.depth_of(self.index)).end;
        let end = layer_end.min(self.index + STRETCH);
        for index in self.index..end {
            let copies = self.copies.get(&log.states[index]).copied().unwrap_or(0);
            self.total += copies;
            if !bfs.is_goal(index) {
                successors(bfs, index).for_each(|next| *self.next_copies.entry(next).or_default() += copies);
            }
        }
        self.index = end;
        if end == layer_end {
            self.copies = std::mem::take(&mut self.next_copies);
        }
        None
    }
}

/// Counts the states generated if the goal is tested only on leaving the queue. By then every state before it
/// has been expanded, so a second search goes one layer further than the first.
pub struct LateTesting<R: Searchable> {
    goal: Goal,
    further: Bfs<R>,
}

impl<R: Searchable> LateTesting<R> {
    /// Gives nothing for a search without a goal.
    pub fn new(bfs: &Bfs<R>) -> Option<Self> {
        let program = Program::right(Arc::clone(&bfs.program.rules));
        Some(Self { goal: bfs.first_goal?, further: Bfs::new(program, Options::default().until(Until::End)) })
    }

    pub fn work(&mut self) -> Option<Cost> {
        let is_running = self.further.advance(STRETCH);
        let is_past_goal = self.further.log.layer_count() > self.goal.depth + 1;
        if is_running && !is_past_goal {
            return None;
        }
        let capped = !is_past_goal && self.further.status == Status::Limit;
        Some(Cost { early: self.goal.index + 1, late: self.further.log.first_child(self.goal.index), capped })
    }
}
