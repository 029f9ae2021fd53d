//! A puzzle's rules, one move at a time.

use super::moves::{Move, Violation};
use crate::{Mistake, MoveNumber};
use serde::Serialize;
use std::hash::Hash;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// What a search needs of its parts to be sent to another thread, shared, or used across a caught panic.
#[doc(hidden)]
pub trait Shareable: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Shareable for T {}

/// Rules never change, and a clone of them is cheap.
#[doc(hidden)]
pub trait PlainRules: Shareable + Clone {
    /// Whether [`Self::tried_moves`] leaves out some legal moves.
    const IS_REDUCED: bool = false;
    /// Whether a state is its whole route, and so has no meaning without its parent.
    const IS_TREE: bool = false;
    const MISTAKES: &[Mistake] = &[];

    /// A state as users see it.
    type FullState: Shareable + Clone + Serialize;
    /// As much of a state as is needed to move on from it, and to draw it. It never grows with the depth.
    type Spot: Shareable + Clone + Serialize;
    /// Less than a whole state, which a program with a mistake may mark as visited in its place.
    type PartialMark: Shareable + Eq + Hash;
    /// Why no search could reach a state, however long it ran.
    type Flaw: Serialize;

    fn start_state(&self) -> Self::FullState;
    /// Moves are numbered in the order in which they are tried.
    fn move_count(&self) -> usize;
    /// A move as users see it.
    fn move_at(&self, by: MoveNumber) -> Move;
    fn step(&self, from: &Self::Spot, by: MoveNumber) -> Result<Self::Spot, Violation>;
    /// Where a move points, legal or not. Nothing if it leaves the puzzle.
    fn ahead(&self, from: &Self::Spot, by: MoveNumber) -> Option<Self::Spot>;
    fn is_goal(&self, spot: &Self::Spot) -> bool;
    fn flaw(&self, state: &Self::FullState) -> Option<Self::Flaw>;

    fn spot_of(&self, state: &Self::FullState) -> Self::Spot;
    /// The state after a move that has led to this spot.
    fn state_after(&self, from: Self::FullState, to: &Self::Spot) -> Self::FullState;
    /// A state as people write it, such as `1,3,ab`.
    fn name(&self, state: &Self::FullState) -> String;
    /// Gives nothing if this is not the name of a state, reachable or not.
    fn parse_name(&self, name: &str) -> Option<Self::FullState>;

    /// Its own mistakes, and those of the loop if it needs a visited set.
    fn mistakes() -> Vec<Mistake> {
        [Self::MISTAKES, if Self::IS_TREE { &[] } else { Mistake::OF_THE_LOOP }].concat()
    }

    fn start_spot(&self) -> Self::Spot {
        self.spot_of(&self.start_state())
    }

    /// Whether the start itself is forbidden, so that no move can be made.
    fn is_stuck(&self) -> bool {
        false
    }

    /// The moves that the search tries from a spot.
    fn tried_moves(&self, _from: &Self::Spot) -> Range<MoveNumber> {
        0..self.move_count()
    }

    /// Whether a step gains something for good, as picking up a key does. Such steps part a route into legs.
    fn begins_leg(&self, _from: &Self::Spot, _to: &Self::Spot) -> bool {
        false
    }

    /// The rules as a program with this mistake has them.
    fn with_mistake(&self, _: Mistake) -> Self {
        self.clone()
    }

    /// Nothing if a program with this mistake marks whole states.
    fn partial_mark(&self, _: Mistake, _: &Self::Spot) -> Option<Self::PartialMark> {
        None
    }
}
