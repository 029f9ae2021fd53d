//! The one breadth-first search. It knows no puzzle: it takes states off the log in batches, has its [`Space`] expand
//! them, and appends what comes back.

pub mod found;
pub mod mistake;
pub mod options;
pub mod shortcut;
pub mod space;
mod stack;
pub mod status;

use crate::{Budget, Full, Layer, Log, Mistake, MoveNumber};
use found::Found;
use options::{Options, Until};
use space::{Batch, Space};
use stack::Stack;
use status::{Goal, Status};
use std::ops::Range;

/// How many states are expanded between two looks at the limits.
const BATCH: usize = 256;

/// A search that can pause. A `&Bfs<SomeSpace>` coerces to a plain `&Bfs`, for which everything is compiled once.
pub struct Bfs<S: ?Sized = dyn Space> {
    pub log: Log,
    pub options: Options,
    pub budget: Budget,
    pub status: Status,
    pub first_goal: Option<Goal>,
    /// The first goal of the deepest layer that has one.
    pub deepest_goal: Option<Goal>,
    /// Whether the log was written afterwards, from a stack's search or someone else's. In the latter a state need not
    /// be one legal move from its parent.
    pub is_replay: bool,
    /// The front of the queue: the index of the next state to expand.
    front: usize,
    found: Found,
    /// Takes the place of the queue in a search with that mistake.
    stack: Option<Box<Stack>>,
    /// The goals in the layer that is being built.
    new_goals: usize,
    /// How many layers `next_layer` has given.
    yielded: usize,
    pub space: S,
}

impl<S: Space> Bfs<S> {
    pub fn new(space: S, options: Options) -> Self {
        Self {
            log: Log::default(),
            options,
            budget: Budget::default(),
            status: Status::Running,
            first_goal: None,
            deepest_goal: None,
            is_replay: false,
            front: 0,
            found: Found::default(),
            stack: None,
            new_goals: 0,
            yielded: 0,
            space,
        }
    }

    /// Has the loop make a mistake, if it is one of the loop's. The others are their space's to make.
    pub fn with_mistake(mut self, mistake: Option<Mistake>) -> Self {
        self.stack = (mistake == Some(Mistake::StackForQueue)).then(Box::default);
        self.log.has_repeats = mistake == Some(Mistake::NoVisitedSet);
        self
    }

    /// The search without the type of its space, which is how the loop runs.
    pub fn as_dyn(&mut self) -> &mut Bfs<dyn Space + '_> {
        self
    }
}

impl Bfs<dyn Space + '_> {
    /// Expands about `count` states, pausing inside a layer if need be. Returns whether there is more to do.
    pub fn advance(&mut self, count: usize) -> bool {
        let stop = self.front.saturating_add(count);
        while self.status == Status::Running {
            if self.take_batch().is_err() {
                self.end(Status::Limit);
            }
            if self.front >= stop {
                break;
            }
        }
        self.status == Status::Running
    }

    /// Searches until this layer is whole, unless the search ends first.
    pub fn reach(&mut self, depth: usize) -> Option<Layer> {
        while self.log.layer_count() <= depth && self.advance(0) {}
        self.log.layer(depth)
    }

    /// The layer after the last one given.
    pub fn next_layer(&mut self) -> Option<Layer> {
        let layer = self.reach(self.yielded)?;
        self.yielded += 1;
        Some(layer)
    }

    fn take_batch(&mut self) -> Result<(), Full> {
        if let Some(stack) = self.stack.take() {
            return self.take_newest(stack);
        }
        let layer_end = self.log.visited();
        let allowance = self.budget.allowance().saturating_sub(self.log.bytes());
        self.found.clear();
        if layer_end == 0 {
            self.space.start(&mut self.found, allowance)?;
        } else {
            let states = self.log.states.piece(self.front..layer_end.min(self.front + BATCH));
            self.space.expand(Batch { first_index: self.front as u32, states }, &mut self.found, allowance)?;
            let batch = self.front..self.front + states.len();
            self.front = batch.end;
            if self.log.has_repeats {
                self.find_all_successors(batch);
            }
        }

        let (states, bytes) = (self.found.states(), self.space.bytes());
        if self.log.states.len() + states.len() > self.options.max_states || bytes > allowance {
            return Err(Full);
        }
        self.log.append(states, self.found.parents())?;
        self.budget.hold(self.log.bytes() + bytes);
        self.new_goals += self.space.count_goals(states);
        if self.front == layer_end { self.close_layer() } else { Ok(()) }
    }

    fn take_newest(&mut self, mut stack: Box<Stack>) -> Result<(), Full> {
        let has_more = stack.take(&mut self.space, self.options, &mut self.budget);
        self.front += 1;
        if let Ok(true) = has_more {
            self.stack = Some(stack);
            return Ok(());
        }
        self.is_replay = true;
        let first_goal = stack.write(&mut self.log, &mut self.space, self.budget.allowance())?;
        let goal_at = |index| Goal { depth: self.log.depth_of(index), index };
        self.first_goal = first_goal.map(goal_at);
        let first_goal_in = |depth| self.log.range(depth).find(|&index| self.is_goal(index));
        self.deepest_goal = (0..self.log.layer_count()).rev().find_map(first_goal_in).map(goal_at);
        has_more?;
        self.end(if first_goal.is_some() { Status::Found } else { Status::Unreachable });
        Ok(())
    }

    /// Makes a batch's moves a second time, to find the visited successors too. Expanding has given each its number.
    fn find_all_successors(&mut self, batch: Range<usize>) {
        self.found.clear();
        for index in batch {
            if !self.is_goal(index) {
                self.space.successors(&self.log, index, &mut |_, next| self.found.push(Some(next), index as u32));
            }
        }
    }

    fn close_layer(&mut self) -> Result<(), Full> {
        if self.front == self.log.states.len() {
            self.end(if self.first_goal.is_some() { Status::Found } else { Status::Unreachable });
            return Ok(());
        }
        let depth = self.log.layer_count();
        let goals = std::mem::take(&mut self.new_goals);
        self.log.close_layer(goals)?;
        self.space.begin_layer();
        if goals > 0 {
            let index = self.log.range(depth).find(|&index| self.is_goal(index));
            self.deepest_goal = index.map(|index| Goal { depth, index });
            self.first_goal = self.first_goal.or(self.deepest_goal);
            if self.options.until == Until::Goal {
                self.end(Status::Found);
            }
        }
        Ok(())
    }

    fn end(&mut self, status: Status) {
        self.status = status;
        self.space.finish();
        self.found = Found::default();
        self.budget.hold(self.log.bytes() + self.space.bytes());
    }

    /// Ends a search whose log has been written from outside. None of its states is expanded.
    pub fn end_replay(&mut self) {
        self.is_replay = true;
        self.options.until = Until::Goal;
        self.end(Status::Found);
    }

    /// The moves from a start to a state. In a replay they stop at the first step that is no move.
    pub fn moves_to(&self, index: usize) -> Vec<MoveNumber> {
        self.log.lineage(index)[1..].iter().map_while(|&index| self.space.move_to(&self.log, index)).collect()
    }
}

impl<S: Space + ?Sized> Bfs<S> {
    /// Whether the search has ended because no states were left.
    pub fn ran_out(&self) -> bool {
        self.status == Status::Unreachable || (self.status == Status::Found && self.options.until == Until::End)
    }

    /// Whether all that follows from a layer is known.
    pub fn expands_layer(&self, depth: usize) -> bool {
        !self.is_replay && (depth + 1 < self.log.layer_count() || self.ran_out())
    }

    /// A goal is never expanded, nor is the last layer of a search that has not run out.
    pub fn expands(&self, index: usize) -> bool {
        !self.is_goal(index) && self.expands_layer(self.log.depth_of(index))
    }

    pub fn is_goal(&self, index: usize) -> bool {
        self.space.count_goals(&[self.log.states[index]]) > 0
    }

    pub fn name(&self, index: usize) -> String {
        self.space.name(&self.log, index)
    }
}
