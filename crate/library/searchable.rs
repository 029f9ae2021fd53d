//! What a search needs of a built-in puzzle and of a caller's rules alike.

use crate::rules::{Rules, RulesSpace};
use crate::study::values::Values;
use bfs_core::Options;

/// What a [`Search`](crate::Search) takes: a [`Puzzle`](crate::Puzzle), or any [`Rules`]. It cannot be implemented
/// in any other way.
pub trait Searchable: Sized {
    /// A state as its user sees it.
    type Value;
    /// A move as its user sees it.
    type Step;

    #[doc(hidden)]
    type Space: Values<State = Self::Value, Move = Self::Step>;
    /// What the search keeps beside its space, so that it can give the puzzle back.
    #[doc(hidden)]
    type Kept;

    #[doc(hidden)]
    fn into_space(self, options: Options) -> (Self::Space, Self::Kept);
    #[doc(hidden)]
    fn puzzle_of<'a>(space: &'a Self::Space, kept: &'a Self::Kept) -> &'a Self;
}

impl<R: Rules> Searchable for R {
    type Value = R::State;
    type Step = R::Move;
    type Space = RulesSpace<R>;
    type Kept = ();

    fn into_space(self, options: Options) -> (RulesSpace<R>, ()) {
        (RulesSpace::new(self, options.max_states), ())
    }

    fn puzzle_of<'a>(space: &'a RulesSpace<R>, (): &'a ()) -> &'a R {
        &space.rules
    }
}
