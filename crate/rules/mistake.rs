//! Bugs that people really write, and the places where a puzzle's rules can be got wrong.

use super::moves::{Move, Obstacle};
use super::{Plain, Rules};
use std::hash::Hash;

/// A wrong program, for [`Search::with_mistake`](crate::Search::with_mistake).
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
}

impl Mistake {
    /// The name by which JavaScript asks for it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::VisitedIgnoresKeys => "visited-ignores-keys",
            Self::NearestKeyFirst => "nearest-key-first",
            Self::VisitedRooms => "visited-rooms",
            Self::HashDropsZeros => "hash-drops-zeros",
            Self::NoWraparound => "no-wraparound",
            Self::DeadStartIgnored => "dead-start-ignored",
        }
    }
}

/// By default a mistake changes nothing, so a puzzle overrides only what its own mistakes touch.
pub trait Fallible: Rules {
    const MISTAKES: &[Mistake] = &[];

    /// Less than a whole state, which a wrong program may mark as visited in its place.
    type CoarseMark: Plain + Eq + Hash;

    /// The node as the wrong program reads it.
    fn misread(&self, _: Mistake, node: Self::Node) -> Self::Node {
        node
    }

    fn misstep(&self, mistake: Mistake, from: &Self::Node, by: Move) -> Result<Self::Node, Obstacle> {
        self.step(from, by).map(|node| self.misread(mistake, node))
    }

    fn coarse_mark(&self, _: Mistake, _: &Self::Node) -> Option<Self::CoarseMark> {
        None
    }

    /// Whether this move makes the wrong program drop the rest of its queue.
    fn drops_queue(&self, _: Mistake, _from: &Self::Node, _by: Move) -> bool {
        false
    }

    /// Whether the wrong program sets out even from a start that the rules forbid.
    fn starts_anyway(&self, _: Mistake) -> bool {
        false
    }
}
