//! The answer alone, by the puzzle's shortcut if it has one. Where that gives up, the plain search decides.

use super::STRETCH;
use crate::rules::memory::Searchable;
use crate::rules::moves::Move;
use crate::rules::shortcut::{Budget, Ending, Shortcut};
use crate::search::Bfs;
use crate::search::options::Options;
use crate::search::outcome::Status;
use crate::search::program::Program;
use std::sync::Arc;

/// In cells looked at. A cell of a very large board takes longer, as it is seldom in the cache.
const MOST_WORK: usize = 1 << 30;
/// A figure is not ready until it has solved or given up, so it gives up sooner.
const MOST_WORK_AHEAD: usize = 1 << 27;

/// The answer that [`solve`](crate::solve) gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How it ended. It is never [`Status::Running`].
    pub status: Status,
    /// The length of a shortest route, if one was found.
    pub steps: Option<usize>,
    /// That route.
    pub moves: Option<Vec<Move>>,
}

impl Solution {
    fn new(status: Status, moves: Option<Vec<Move>>) -> Self {
        Self { status, steps: moves.as_ref().map(Vec::len), moves }
    }
}

/// How far solving may go.
#[derive(Clone, Copy)]
pub struct Effort {
    pub max_states: usize,
    /// A figure has a plain search of its own, which has all the memory that one may take.
    pub falls_back: bool,
}

pub struct Solver<R: Searchable> {
    rules: Arc<R>,
    effort: Effort,
    shortcut: Option<Box<dyn Shortcut>>,
    plain: Option<Bfs<R>>,
}

impl<R: Searchable> Solver<R> {
    pub fn new(rules: Arc<R>, effort: Effort) -> Self {
        let work = if effort.falls_back { MOST_WORK } else { MOST_WORK_AHEAD };
        let budget = Budget { states: effort.max_states, work };
        let shortcut = Arc::clone(&rules).shortcut(&rules.node_of(&rules.origin()), budget);
        Self { rules, effort, shortcut, plain: None }
    }

    pub fn work(&mut self) -> Option<Solution> {
        if let Some(shortcut) = &mut self.shortcut {
            match shortcut.work()? {
                Ending::Route(moves) => return Some(Solution::new(Status::Found, Some(moves))),
                Ending::NoRoute => return Some(Solution::new(Status::Unreachable, None)),
                Ending::GaveUp => self.shortcut = None,
            }
        }
        if !self.effort.falls_back {
            return Some(Solution::new(Status::Limit, None));
        }
        let options = Options::default().max_states(self.effort.max_states);
        let plain = self.plain.get_or_insert_with(|| Bfs::new(Program::right(Arc::clone(&self.rules)), options));
        (!plain.advance(STRETCH)).then(|| Solution::new(plain.status, plain.outcome().moves))
    }
}
