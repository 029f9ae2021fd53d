//! Questions about a search of any space. Nothing is recorded for them: each is answered from the log and the space.
//! One that can take long is a value with a `work` method, which does a little at a time.

pub mod costs;
pub mod divergence;
pub mod neighbours;
pub mod queue;
pub mod routes;
pub mod solve;
pub mod trail;
pub mod values;

#[cfg(test)]
mod tests;

/// How many states a long question looks at in one call of `work`.
const STRETCH: usize = 512;
