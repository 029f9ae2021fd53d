//! Why no search could reach a state, however long it ran.

use super::moves::Obstacle;
use serde::Serialize;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Flaw {
    /// It holds these keys, which the puzzle does not have.
    NoSuchKey {
        keys: String,
    },
    /// It stands in a door without this key.
    LockedDoor {
        keys: String,
    },
    /// It stands on this key without holding it.
    KeyLeftLying {
        keys: String,
    },
    DeadEnd,
    /// This step of its path, from 1, cannot be taken.
    BlockedStep {
        step: usize,
        obstacle: Obstacle,
    },
    /// Its path goes on after arriving at this step.
    PastGoal {
        step: usize,
    },
}
