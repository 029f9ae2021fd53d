//! What a search needs of a built-in puzzle and of a caller's rules alike.

use crate::rules::{Rules, RulesSpace};
use crate::study::values::Values;
use bfs_core::Options;

/// What a [`Search`](crate::Search) takes: a [`Puzzle`](crate::Puzzle), or any [`Rules`]. It cannot be implemented
/// in any other way.
pub trait Searchable: Sized {
    /// A state as its user sees it.
    type StateValue;
    /// A move as its user sees it.
    type MoveValue;

    #[doc(hidden)]
    type SearchedSpace: Values<State = Self::StateValue, Move = Self::MoveValue>;
    /// What the search keeps beside its space, so that it can give the puzzle back.
    #[doc(hidden)]
    type KeptPuzzle;

    #[doc(hidden)]
    fn into_space(self, options: Options) -> (Self::SearchedSpace, Self::KeptPuzzle);
    #[doc(hidden)]
    fn puzzle_of<'a>(space: &'a Self::SearchedSpace, kept: &'a Self::KeptPuzzle) -> &'a Self;
}

impl<R: Rules> Searchable for R {
    type StateValue = R::State;
    type MoveValue = R::Move;
    type SearchedSpace = RulesSpace<R>;
    type KeptPuzzle = ();

    fn into_space(self, options: Options) -> (RulesSpace<R>, ()) {
        (RulesSpace::new(self, options.max_states), ())
    }

    fn puzzle_of<'a>(space: &'a RulesSpace<R>, (): &'a ()) -> &'a R {
        &space.rules
    }
}
