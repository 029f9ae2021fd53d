//! The combination lock (LeetCode 752).
//!
//! A state is the code as an integer: `0202` is 202. Turning the second of four wheels adds or takes 100,
//! or 900 the other way where it passes between 9 and 0. The visited set is one byte for each code, with the
//! dead ends marked in advance, so that the fast loop cannot tell a dead end from a code it has seen.

mod expander;
pub mod graph;
pub mod index;
pub mod race;
mod rules;
mod wheels;

pub use expander::{LockArrays, LockParts};
pub use rules::Lock;
pub use wheels::{LockState, PLACES};
