//! The answer alone, by the space's shortcut if it has one. Where that gives up, the search by layers decides.

use super::STRETCH;
use bfs_core::{Bfs, Effort, FastRules, MoveNumber, Options, PuzzleSpace, Shortcut, ShortcutEnd, Status};

/// In cells looked at. A cell of a very large board takes longer, as it is seldom in the cache.
const MOST_WORK: usize = 1 << 30;
/// A figure is not ready until it has solved or given up, so it gives up sooner.
const MOST_WORK_WITHOUT_FALLBACK: usize = 1 << 27;

pub struct Solver {
    shortcut: Option<Box<dyn Shortcut>>,
    fallback: Option<Box<Bfs>>,
}

impl Solver {
    /// Takes a search that has not begun. A figure does not fall back on it, since the figure's own search has all the
    /// memory that one may take.
    pub fn new(bfs: Box<Bfs>, falls_back: bool) -> Self {
        let work = if falls_back { MOST_WORK } else { MOST_WORK_WITHOUT_FALLBACK };
        let shortcut = bfs.space.shortcut(&[], Effort { states: bfs.options.max_states, work });
        Self { shortcut, fallback: falls_back.then_some(bfs) }
    }

    /// Gives how it has ended, and the route, once that is known.
    pub fn work(&mut self) -> Option<(Status, Option<Vec<MoveNumber>>)> {
        if let Some(shortcut) = &mut self.shortcut {
            match shortcut.work()? {
                ShortcutEnd::Route(moves) => return Some((Status::Found, Some(moves))),
                ShortcutEnd::NoRoute => return Some((Status::Unreachable, None)),
                ShortcutEnd::GaveUp => self.shortcut = None,
            }
        }
        let Some(bfs) = &mut self.fallback else { return Some((Status::Limit, None)) };
        (!bfs.advance(STRETCH)).then(|| (bfs.status, bfs.first_goal.map(|goal| bfs.moves_to(goal.index))))
    }
}

/// Solves a puzzle in one go. The options must ask for the first goal.
pub fn solve_at_once(rules: &impl FastRules, options: Options) -> (Status, Option<Vec<MoveNumber>>) {
    let mut solver = Solver::new(Box::new(Bfs::new(PuzzleSpace::new(rules), options)), true);
    loop {
        if let Some(end) = solver.work() {
            return end;
        }
    }
}
