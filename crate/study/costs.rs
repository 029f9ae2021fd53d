//! What two common choices cost on the reader's input: marking a state as visited, and testing it for the goal,
//! only when it leaves the queue.

use super::{STRETCH, successors};
use crate::chunked::Chunked;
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
const ENQUEUE_CAP: u32 = 1_000_000_000;

/// The states generated if the goal is tested on entering the queue, and if on leaving it.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct TestingCost {
    pub early: usize,
    pub late: usize,
    /// Whether counting gave up at `late`.
    pub capped: bool,
}

/// The states enqueued, up to the search's last layer, by three programs that enqueue only what is not marked.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct MarkingCost {
    /// It marks a state on entering the queue.
    pub early: usize,
    /// It marks a state on leaving the queue, and skips one that is marked by then.
    pub skipping: usize,
    /// It marks a state on leaving the queue, and expands every copy.
    pub repeating: u32,
    /// Whether counting gave up at `repeating`.
    pub capped: bool,
}

/// A whole layer is enqueued before any of it leaves, and no move stays within a layer. So a program that marks late
/// enqueues a state once for each move to it from the layer before if it skips copies, and else once for each shortest
/// route to it.
pub struct LateMarking {
    /// The next state to look at.
    index: usize,
    marked: Marks,
    skipping: usize,
    /// How often each state is enqueued without skipping, in the layer of `index` and in the next.
    copies: HashMap<Packed, u32>,
    next_copies: HashMap<Packed, u32>,
    repeating: u32,
}

impl LateMarking {
    pub fn new(log: &Log) -> Self {
        let copies: HashMap<Packed, u32> = log.states_at(0).map(|start| (start, 1)).collect();
        let starts = copies.len();
        let (marked, next_copies) = (Marks::default(), HashMap::new());
        Self { index: 0, marked, skipping: starts, copies, next_copies, repeating: starts as u32 }
    }

    pub fn work<R: Searchable>(&mut self, bfs: &Bfs<R>) -> Option<MarkingCost> {
        let log = &bfs.log;
        let capped = self.repeating > ENQUEUE_CAP;
        let depth = log.depth_of(self.index);
        if depth + 1 >= log.layer_count() {
            let repeating = self.repeating.min(ENQUEUE_CAP);
            return Some(MarkingCost { early: log.visited(), skipping: self.skipping, repeating, capped });
        }
        let layer = log.range(depth);
        if self.index == layer.start && !capped {
            // At once, since a large table that grows stalls the page.
            self.next_copies.reserve(log.range(depth + 1).len());
        }
        let end = layer.end.min(self.index + STRETCH);
        for index in (self.index..end).filter(|&index| !bfs.is_goal(index)) {
            let copies = self.copies.get(&log.states[index]).copied().unwrap_or(0);
            for next in successors(bfs, index).filter(|&next| !self.marked.contains(next)) {
                self.skipping += 1;
                if self.repeating <= ENQUEUE_CAP {
                    self.repeating += copies;
                    *self.next_copies.entry(next).or_default() += copies;
                }
            }
        }
        log.states.words(self.index..end).for_each(|state| self.marked.insert(state));
        self.index = end;
        if end == layer.end {
            self.copies = std::mem::take(&mut self.next_copies);
        }
        None
    }
}

/// A set of packed states. It is no larger than the search's own visited set was.
#[derive(Default)]
struct Marks(Chunked);

impl Marks {
    fn contains(&self, state: Packed) -> bool {
        let word = state as usize / 32;
        word < self.0.len() && self.0[word] & (1 << (state % 32)) != 0
    }

    fn insert(&mut self, state: Packed) {
        let word = state as usize / 32;
        while self.0.len() <= word {
            self.0.push(0);
        }
        self.0[word] |= 1 << (state % 32);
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
        let goal = bfs.first_goal?;
        let mut further = Bfs::new(program, Options::default().until(Until::End));
        further.share = bfs.share.another();
        Some(Self { goal, further })
    }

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
