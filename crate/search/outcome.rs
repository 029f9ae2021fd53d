//! How a search stands.

use crate::rules::moves::Move;
use serde::Serialize;

/// Whether a search has ended, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// There is more to search.
    Running,
    /// It ended and there is a route.
    Found,
    /// No states are left and there is no route.
    Unreachable,
    /// It ran out of states or memory. Its finished layers stay usable.
    Limit,
}

/// What a search knows so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether it has ended, and how.
    pub status: Status,
    /// The length of the shortest route, once a goal is found.
    pub steps: Option<usize>,
    /// The route to the first goal.
    pub moves: Option<Vec<Move>>,
    /// The depth of the deepest goal, once [`Until::End`](crate::Until::End) has run out.
    pub longest: Option<usize>,
    /// The number of states in all finished layers.
    pub visited: usize,
}

/// A goal's depth, and its index in the log.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Goal {
    pub depth: usize,
    pub index: usize,
}
