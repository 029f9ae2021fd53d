//! A state space as the loop and the questions see it: numbered states, and numbered moves between them.
//!
//! Nothing else is assumed of the graph. There may be several starts, states may differ in their number of moves, a
//! move may stay in its layer or on its state, and two moves may lead to one state.

use super::found::Found;
use super::shortcut::{Effort, Shortcut};
use crate::{Full, Log, MoveNumber, Packed};
use std::ops::Range;

/// Consecutive states of the log.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub first_index: u32,
    pub states: &'a [Packed],
}

impl Batch<'_> {
    /// Each state with its index.
    pub fn iter(self) -> impl Iterator<Item = (u32, Packed)> {
        (self.first_index..).zip(self.states.iter().copied())
    }
}

/// A space belongs to one search, and holds its visited set. An `allowance` is the most bytes that it may grow to.
pub trait Space {
    /// Finds the starts, and marks them as visited.
    fn start(&mut self, found: &mut Found, allowance: usize) -> Result<(), Full>;
    /// Finds the unvisited successors of a batch, and marks them as visited. Goals are not expanded.
    fn expand(&mut self, batch: Batch, found: &mut Found, allowance: usize) -> Result<(), Full>;
    /// Called when a layer is whole, before its first state is expanded.
    fn begin_layer(&mut self) {}
    /// Called when the search has ended, to drop what only `expand` needs.
    fn finish(&mut self) {}
    /// The states at these indices of a log, numbered as if they had been found in this order.
    fn renumber(&mut self, log: &Log, order: &[u32], _allowance: usize) -> Result<Vec<Packed>, Full> {
        Ok(order.iter().map(|&index| log.states[index as usize]).collect())
    }

    fn bytes(&self) -> usize;
    fn count_goals(&self, states: &[Packed]) -> usize;

    /// Calls `each` with the legal moves that are tried from a state, as far as they lead to states with a number.
    fn successors(&self, log: &Log, index: usize, each: &mut dyn FnMut(MoveNumber, Packed));
    /// How many moves would be tried from these states in all, the blocked ones included.
    fn count_moves(&self, log: &Log, indices: Range<usize>) -> usize;
    /// The move from a state's parent to it. A start has none, and a state of a replay may have none.
    fn move_to(&self, log: &Log, index: usize) -> Option<MoveNumber>;
    fn name(&self, log: &Log, index: usize) -> String;

    /// Whether some legal moves are never tried, so that a shortest route need not pass through the search's states.
    fn is_reduced(&self) -> bool {
        false
    }

    /// A faster way to a shortest route, from where these legal moves lead.
    fn shortcut(&self, _after: &[MoveNumber], _: Effort) -> Option<Box<dyn Shortcut>> {
        None
    }
}
