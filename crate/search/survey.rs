//! The log answers "what is at this depth?". A survey turns it around, and answers "how deep is this state?".
//! It reads each layer once. A figure's search always has one, and any other only if it is asked much.

use super::Bfs;
use crate::rules::Plain;
use crate::rules::memory::{Memory, Searchable};
use serde::Serialize;

pub trait Surveyed: Searchable {
    type Survey: Survey<Self>;
}

pub trait Survey<R: Searchable>: Plain {
    fn new(rules: &R) -> Self;
    /// Takes note of the next layer.
    fn add_layer(&mut self, bfs: &Bfs<R>, depth: usize);
    /// Works on the layer that is being built, if that would take too long at once.
    fn read_ahead(&mut self, _bfs: &Bfs<R>) {}
    /// The most that it holds for what it has read.
    fn bytes(&self) -> usize;
    /// A state's index, if it is in a finished layer.
    fn find(&mut self, bfs: &Bfs<R>, state: &R::FullState) -> Option<usize>;

    /// The same without a survey, at the cost of reading the whole log.
    fn find_unaided(bfs: &Bfs<R>, state: &R::FullState) -> Option<usize> {
        let packed = bfs.memory.pack(&bfs.rules().node_of(state), 0)?;
        bfs.log.states.position(0..bfs.log.visited(), packed)
    }
}

/// In a map of depths: deeper than any layer.
pub const UNSEEN: u32 = u32::MAX;

/// How a place on a map looks while one layer is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Shade {
    Blocked,
    Unseen,
    Frontier,
    Seen { depth: u32 },
}

impl Shade {
    /// For a place that is reached at `depth`. With no layer in view, nothing is seen.
    pub fn of(depth: u32, in_view: Option<u32>) -> Self {
        match in_view {
            Some(in_view) if depth == UNSEEN || depth > in_view => Self::Unseen,
            Some(in_view) if depth == in_view => Self::Frontier,
            Some(_) => Self::Seen { depth },
            None => Self::Unseen,
        }
    }
}
