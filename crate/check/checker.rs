//! Checks someone's program: gives it one input after another, and shrinks the first that it fails.
//!
//! The caller runs the program, so a checker is asked for the next input, and told if the program fails it.

use super::judge::{Judge, JudgeInputs, LARGEST_SEARCH, whole_search};
use crate::study::solve::solve_at_once;
use bfs_core::{Options, Random};

/// What a program is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// The steps of a shortest route, or −1. For the vault, that route itself.
    #[default]
    Shortest,
    /// For the vault: the steps of the longest route.
    Longest,
}

/// What a program answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A number of steps, or −1 for no route.
    Steps(i64),
    /// A route's moves, such as `DDRRRD`.
    Path(String),
}

/// An input, ready to be tried.
pub struct Trial<R> {
    pub puzzle: R,
    pub expected: Answer,
    /// The answer to Advent of Code's second part: the steps of a vault's longest route, or of four robots in a maze.
    pub part_two: Option<usize>,
    /// About how many states a right program looks at, and how many it could come to.
    pub effort: usize,
    pub reachable: usize,
}

pub struct Checker<R: JudgeInputs> {
    judge: Judge,
    question: Question,
    /// The inputs that are to be tried, and how many of them have been.
    waiting: Vec<R::Case>,
    position: usize,
    /// So many at the front are the caller's own.
    own_count: usize,
    /// Whether they are simpler forms of the failure.
    is_shrinking: bool,
    /// The last is that of the present trial.
    tried: Vec<R::Case>,
    trial: Option<Trial<R>>,
    /// The smallest input that has failed.
    failure: Option<R::Case>,
}

impl<R: JudgeInputs> Checker<R> {
    /// Only a puzzle whose states are routes, as a vault's are, has a second question.
    pub fn new(judge: Judge, question: Question, seed: u32) -> Self {
        let mut waiting = Vec::new();
        for case in R::cases(judge, &mut Random::new(seed)) {
            if !waiting.contains(&case) {
                waiting.push(case);
            }
        }
        Self {
            judge,
            question: if R::IS_TREE { question } else { Question::Shortest },
            waiting,
            position: 0,
            own_count: 0,
            is_shrinking: false,
            tried: Vec::new(),
            trial: None,
            failure: None,
        }
    }

    /// Puts an input of the caller's before the usual ones. Returns false if the judge would not set it.
    pub fn add_own(&mut self, puzzle: &R) -> bool {
        let Some(case) = puzzle.to_case(self.judge) else { return false };
        if !self.waiting[..self.own_count].contains(&case) {
            self.waiting.retain(|usual| *usual != case);
            self.waiting.insert(self.own_count, case);
            self.own_count += 1;
        }
        true
    }

    /// How many inputs a right program is given. Ask before the first trial: shrinking replaces them.
    pub fn planned(&self) -> usize {
        self.waiting.len()
    }

    /// Nothing when the check is over.
    pub fn next_trial(&mut self) -> Option<&Trial<R>> {
        let case = self.next_case()?;
        let puzzle = R::from_case(&case);
        let bfs = whole_search(&puzzle, LARGEST_SEARCH);
        let is_longest = self.question == Question::Longest;
        let expected = match if is_longest { bfs.deepest_goal } else { bfs.first_goal } {
            None if bfs.ran_out() => Answer::Steps(-1),
            None => Answer::Steps(solve_at_once(&puzzle, Options::default()).1.map_or(-1, |moves| moves.len() as i64)),
            Some(goal) if R::IS_TREE && !is_longest => Answer::Path(bfs.name(goal.index)),
            Some(goal) => Answer::Steps(goal.depth as i64),
        };
        let reachable = bfs.log.visited();
        // Many programs go through a vault's whole tree, whichever the question.
        let effort = bfs.first_goal.filter(|_| !R::IS_TREE).map_or(reachable, |goal| bfs.log.range(goal.depth).end);
        let part_two = if R::IS_TREE { bfs.deepest_goal.map(|goal| goal.depth) } else { R::part_two(&case) };
        self.tried.push(case);
        Some(self.trial.insert(Trial { puzzle, expected, part_two, effort, reachable }))
    }

    pub fn trial(&self) -> Option<&Trial<R>> {
        self.trial.as_ref()
    }

    fn next_case(&mut self) -> Option<R::Case> {
        let most = self.failure.as_ref().map(R::size);
        let count = self.waiting.len();
        // Once round, from where the last simpler form was found, so that it ends only when nothing more can go.
        let end = if self.is_shrinking { self.position + count } else { count };
        for position in self.position..end {
            let case = &self.waiting[position % count];
            if most.is_none_or(|most| R::size(case) < most) && !self.tried.contains(case) {
                self.position = position % count;
                return Some(case.clone());
            }
        }
        if self.is_shrinking || self.failure.is_none() {
            return None;
        }
        self.shrink();
        self.next_case()
    }

    fn shrink(&mut self) {
        let simpler = self.failure.as_ref().map(R::simpler).unwrap_or_default();
        // The list begins with the largest cuts. After one of those, they are worth trying again on what is left.
        if !self.is_shrinking || self.position < simpler.len() / 2 {
            self.position = 0;
        }
        self.waiting = simpler;
        self.is_shrinking = true;
    }

    /// Takes note that the program fails the present trial. The inputs that follow are smaller.
    pub fn fail(&mut self) {
        self.failure = self.tried.last().cloned();
        // The caller's input may be large, so the smaller of the usual ones are tried before it is shrunk.
        if self.is_shrinking || self.position >= self.own_count {
            self.shrink();
        }
    }
}

impl<R: JudgeInputs> Trial<R> {
    /// Any shortest route is right.
    pub fn accepts(&self, answer: &Answer) -> bool {
        let puzzle = &self.puzzle;
        match (answer, &self.expected) {
            (Answer::Path(path), Answer::Path(shortest)) if R::IS_TREE && path.len() == shortest.len() => {
                let state = puzzle.parse_name(path).filter(|state| puzzle.name(state) == *path);
                state.is_some_and(|state| puzzle.flaw(&state).is_none() && puzzle.is_goal(&puzzle.spot_of(&state)))
            }
            _ => *answer == self.expected,
        }
    }
}
