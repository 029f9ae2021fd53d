//! Everything a search has found, in the order found: eight bytes a state.
//!
//! The log is also the queue. A layer is a range of it, so going back in time is free, and parents never
//! decrease along it, so a state's children are a range too. Inside the crate, a state's *index* is its place here.

use crate::{Chunked, Full, first_where};
use std::ops::Range;

/// A state as the log holds it. Only its own space can take it apart.
pub type Packed = u32;
/// A move, by its place among those of its state. Only its own space knows what it means.
pub type MoveNumber = usize;

/// The states at one distance from the start. `Search::states` lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    depth: usize,
    start: usize,
    size: usize,
    goals: usize,
}

impl Layer {
    /// The number of steps from the start to each of its states.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// How many states it holds: at least one.
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many of its states are goals.
    pub fn goals(&self) -> usize {
        self.goals
    }
}

#[derive(Debug, Default)]
pub struct Log {
    pub states: Chunked,
    /// Whether a state may be in the log several times, as in a search without a visited set.
    pub has_repeats: bool,
    /// The index of each state's parent. For a start it is 0, and means nothing.
    parents: Chunked,
    /// For each finished layer: where it ends, and its number of goals.
    layer_ends: Chunked,
    layer_goals: Chunked,
    widest: usize,
}

impl Log {
    pub fn append(&mut self, states: &[Packed], parents: &[u32]) -> Result<(), Full> {
        self.states.extend(states)?;
        self.parents.extend(parents)
    }

    /// Makes a layer of the states appended since the last one.
    pub fn close_layer(&mut self, goals: usize) -> Result<(), Full> {
        self.widest = self.widest.max(self.states.len() - self.visited());
        self.layer_goals.extend(&[goals as u32])?;
        self.layer_ends.extend(&[self.states.len() as u32])
    }

    pub fn layer_count(&self) -> usize {
        self.layer_ends.len()
    }

    pub fn layer(&self, depth: usize) -> Option<Layer> {
        let range = self.range(depth);
        let goals = (!range.is_empty()).then(|| self.layer_goals[depth] as usize)?;
        Some(Layer { depth, start: range.start, size: range.len(), goals })
    }

    /// Where a layer begins. Past the last one, that is where the finished layers end.
    pub fn start_of(&self, depth: usize) -> usize {
        match depth.min(self.layer_count()) {
            0 => 0,
            depth => self.layer_ends[depth - 1] as usize,
        }
    }

    /// The indices of a finished layer. Empty for any other depth.
    pub fn range(&self, depth: usize) -> Range<usize> {
        self.start_of(depth)..self.start_of(depth.saturating_add(1))
    }

    /// The states of a finished layer.
    pub fn states_at(&self, depth: usize) -> impl Iterator<Item = Packed> {
        self.states.words(self.range(depth))
    }

    /// The number of states in finished layers.
    pub fn visited(&self) -> usize {
        self.start_of(self.layer_count())
    }

    /// The size of the largest layer.
    pub fn widest(&self) -> usize {
        self.widest
    }

    pub fn depth_of(&self, index: usize) -> usize {
        first_where(0..self.layer_count(), |depth| self.layer_ends[depth] as usize > index)
    }

    /// How many states have no parent. At least the first, because in a replay layer 0 can be empty.
    fn start_count(&self) -> usize {
        self.start_of(1).max(1)
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        (index >= self.start_count()).then(|| self.parents[index] as usize)
    }

    /// The indices from a start to this state.
    pub fn lineage(&self, index: usize) -> Vec<usize> {
        let mut lineage: Vec<usize> = std::iter::successors(Some(index), |&index| self.parent(index)).collect();
        lineage.reverse();
        lineage
    }

    /// Where the children of this state begin, or would.
    pub fn first_child(&self, index: usize) -> usize {
        first_where(self.start_count()..self.visited(), |child| self.parents[child] as usize >= index)
    }

    pub fn children(&self, index: usize) -> Range<usize> {
        self.first_child(index)..self.first_child(index + 1)
    }

    pub fn bytes(&self) -> usize {
        self.states.bytes() + self.parents.bytes() + self.layer_ends.bytes() + self.layer_goals.bytes()
    }
}
