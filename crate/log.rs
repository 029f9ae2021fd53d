//! Everything a search has found, in the order found: eight bytes a state.
//!
//! The log is also the queue. A layer is a range of it, so going back in time is free, and parents never
//! decrease along it, so a state's children are a range too.

use crate::chunked::{Chunked, Full};
use std::ops::Range;

/// The states at one distance from the start. [`Search::states`](crate::Search::states) lists them.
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

    pub(crate) fn range(&self) -> Range<usize> {
        self.start..self.start + self.size
    }
}

#[derive(Debug, Default)]
pub struct Log {
    pub states: Chunked,
    /// The log index of each state's parent. The start is its own.
    pub parents: Chunked,
    /// Two words for each finished layer: where it ends, and its number of goals.
    layers: Chunked,
}

impl Log {
    pub fn layer_count(&self) -> usize {
        self.layers.len() / 2
    }

    pub fn layer(&self, depth: usize) -> Option<Layer> {
        (depth < self.layer_count()).then(|| {
            let start = self.start_of(depth);
            Layer { depth, start, size: self.start_of(depth + 1) - start, goals: self.layers[2 * depth + 1] as usize }
        })
    }

    /// The number of states in finished layers.
    pub fn visited(&self) -> usize {
        self.start_of(self.layer_count())
    }

    pub fn start_of(&self, depth: usize) -> usize {
        if depth == 0 { 0 } else { self.layers[2 * depth - 2] as usize }
    }

    pub fn close_layer(&mut self, goals: usize) -> Result<(), Full> {
        self.layers.extend(&[self.states.len() as u32, goals as u32])
    }

    /// The log indices from the start to this state.
    pub fn lineage(&self, mut index: usize) -> Vec<usize> {
        let mut lineage = vec![index];
        while index > 0 {
            index = self.parents[index] as usize;
            lineage.push(index);
        }
        lineage.reverse();
        lineage
    }

    /// Where the children of this state begin, or would.
    pub fn first_child(&self, index: usize) -> usize {
        self.parents.lower_bound(1..self.visited(), index as u32)
    }

    pub fn bytes(&self) -> usize {
        self.states.bytes() + self.parents.bytes() + self.layers.bytes()
    }
}
