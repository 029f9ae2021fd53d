//! What a puzzle provides so that other people's programs can be checked: the inputs that its judge could set, and
//! ways to make one of them simpler.

use bfs_core::{FastRules, Random};
use std::hash::Hash;
use std::ops::Range;

/// Compared from the first number on. The smaller input is the easier to read.
pub type Size = [usize; 4];

pub trait JudgeInputs: FastRules {
    /// Whether the judge asks for a shortest route itself, and also for the length of the longest.
    const ASKS_FOR_ROUTES: bool = false;

    /// An input that the judge could set, in a form that is cheap to copy and to change.
    type Case: Clone + Eq + Hash;

    /// Nothing if the judge would not set this puzzle.
    fn to_case(&self) -> Option<Self::Case>;
    fn from_case(case: &Self::Case) -> Self;
    fn size(case: &Self::Case) -> Size;

    /// The edge cases, then seeded inputs up to the judge's largest. The cheap ones come first.
    fn cases(random: &mut Random) -> Vec<Self::Case>;
    /// Inputs to try in place of one that fails, the largest cuts first. Those that are not smaller are passed over.
    fn simpler(case: &Self::Case) -> Vec<Self::Case>;
    /// An input on which it shows how a program writes its states, and in which order it takes them.
    fn sample() -> Self;
}

/// Stretches to cut out of a list: its halves, its quarters, and so on down to each item alone.
pub fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.div_ceil(2).max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| (0..length).step_by(size).map(move |start| start..length.min(start + size)))
}
