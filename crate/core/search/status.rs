//! How far a search has come.

use serde::Serialize;

/// Whether a search has ended, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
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

/// A goal's depth, and its index in the log.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct Goal {
    pub depth: usize,
    pub index: usize,
}
