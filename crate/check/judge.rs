//! What a puzzle provides so that other people's programs can be checked: the inputs that its judge could set, and
//! ways to make one of them simpler.

use bfs_core::puzzles::maze::Keys;
use bfs_core::{Bfs, FastRules, Options, PuzzleSpace, Random, Until};
use std::ops::Range;

/// No input is searched further. A vault with a larger tree is not tried: those of its statement have under a tenth.
pub const LARGEST_SEARCH: usize = 2_000_000;

/// Compared from the first number on. The smaller input is the easier to read.
pub type Size = [usize; 4];

/// Whose inputs a program is given. Only mazes have more than one judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// LeetCode for a maze or a lock, and Advent of Code for a vault.
    Usual,
    /// Advent of Code's mazes: walled all round, with a route and no loop.
    Advent,
    /// Those that have a second part too: four quadrants, which meet in an open 3 × 3 around the start.
    Quadrants,
    /// The same, 81 × 81 and with all 26 keys, as real inputs are.
    Alphabet,
    /// Mazes with an exit, within Baekjoon 1194's limits. No other keys or doors than these are in them.
    Exit { keys: Keys, exits: Exits },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exits {
    One,
    /// One, in a maze that is walled all round.
    Walled,
    Several,
    /// The last cell is the exit, and the first is the start.
    Corner,
}

pub trait JudgeInputs: FastRules {
    /// An input that the judge could set, in a form that is cheap to copy and to change.
    type Case: Clone + Eq;

    /// Nothing if the judge would not set this puzzle.
    fn to_case(&self, judge: Judge) -> Option<Self::Case>;
    fn from_case(case: &Self::Case) -> Self;
    fn size(case: &Self::Case) -> Size;

    /// The answer to a second part that has other rules, if the judge sets one.
    fn part_two(_: &Self::Case) -> Option<usize> {
        None
    }

    /// The edge cases, then seeded inputs up to the judge's largest. The cheap ones come first.
    fn cases(judge: Judge, random: &mut Random) -> Vec<Self::Case>;
    /// Inputs to try in place of one that fails, the largest cuts first. Those that are not smaller are passed over.
    fn simpler(case: &Self::Case) -> Vec<Self::Case>;
    /// An input on which it shows how a program writes its states, and in which order it takes them.
    fn sample(judge: Judge) -> Self;
}

/// A search to the end, or up to so many states.
pub fn whole_search<R: FastRules>(puzzle: &R, max_states: usize) -> Bfs<PuzzleSpace<R>> {
    let mut bfs = Bfs::new(PuzzleSpace::new(puzzle), Options::default().until(Until::End).max_states(max_states));
    bfs.as_dyn().advance(usize::MAX);
    bfs
}

/// Stretches to cut out of a list: its halves, its quarters, and so on down to each item alone.
pub fn stretches(length: usize) -> Vec<Range<usize>> {
    let (mut stretches, mut size) = (Vec::new(), length.max(2));
    while size > 1 {
        size = size.div_ceil(2);
        stretches.extend((0..length.div_ceil(size)).map(|at| at * size..length.min((at + 1) * size)));
    }
    stretches
}
