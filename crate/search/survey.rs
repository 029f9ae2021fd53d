//! The log answers "what is at this depth?". A survey turns it around, and answers "how deep is this state?".
//! It reads each layer once, and a search that is never asked has none.

use super::Bfs;
use crate::rules::Plain;
use crate::rules::memory::Searchable;
use serde::Serialize;

pub trait Surveyed: Searchable {
    type Survey: Survey<Self>;
}

pub trait Survey<R: Searchable>: Plain {
    fn new(rules: &R) -> Self;
    /// Takes note of the next layer.
    fn add_layer(&mut self, bfs: &Bfs<R>, depth: usize);
    /// A state's index, if it is in a finished layer.
    fn find(&mut self, bfs: &Bfs<R>, state: &R::FullState) -> Option<usize>;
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
