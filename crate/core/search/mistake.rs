//! Bugs that people really write.

/// A wrong program, for `Search::with_mistake`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Any maze: visited is by cell alone, the start included.
    VisitedIgnoresKeys,
    /// Any maze: on generating the first state with a new key, drops the rest of the queue.
    NearestKeyFirst,
    /// Vault: enters each room once, the first included.
    VisitedRooms,
    /// Vault: the hex digest loses its leading zeros. This search may never end.
    HashDropsZeros,
    /// Lock: no turn between 9 and 0.
    NoWraparound,
    /// Lock: never checks the start against the dead ends.
    DeadStartIgnored,
    /// Any puzzle with a visited set: takes its newest state first. Its layers are the depths of the tree that it finds,
    /// and come all at once.
    StackForQueue,
    /// Any puzzle with a visited set: has none, and so enqueues a state once for each way to it.
    NoVisitedSet,
}

impl Mistake {
    /// Those that the loop makes, whatever the puzzle.
    #[doc(hidden)]
    pub const OF_THE_LOOP: &[Self] = &[Self::StackForQueue, Self::NoVisitedSet];

    /// The name by which JavaScript asks for it.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::VisitedIgnoresKeys => "visited-ignores-keys",
            Self::NearestKeyFirst => "nearest-key-first",
            Self::VisitedRooms => "visited-rooms",
            Self::HashDropsZeros => "hash-drops-zeros",
            Self::NoWraparound => "no-wraparound",
            Self::DeadStartIgnored => "dead-start-ignored",
            Self::StackForQueue => "stack-for-queue",
            Self::NoVisitedSet => "no-visited-set",
        }
    }
}
