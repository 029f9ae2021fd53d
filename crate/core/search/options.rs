//! How far a search may go.

/// When a search stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Until {
    /// After the first layer that holds a goal.
    #[default]
    Goal,
    /// When no states are left.
    End,
}

/// How far a search may go.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// When to stop.
    pub until: Until,
    /// A search that would pass this many states, or 512 MiB, ends with [`Status::Limit`](super::status::Status::Limit).
    pub max_states: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { until: Until::Goal, max_states: 32_000_000 }
    }
}

impl Options {
    /// Sets when to stop.
    pub fn until(self, until: Until) -> Self {
        Self { until, ..self }
    }

    /// Sets the state limit.
    pub fn max_states(self, max_states: usize) -> Self {
        Self { max_states, ..self }
    }
}
