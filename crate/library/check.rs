//! Checks a solver, and finds the smallest input that it fails.

use super::puzzle::{Lock, Maze, Puzzle, Vault};
use crate::check::checker::{Answer, Checker, Question};
use crate::check::judge::{Judge, JudgeInputs};
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// A [`Maze`], [`Vault`] or [`Lock`]: a puzzle whose judge's limits are known. The trait is sealed.
pub trait Checked: Puzzle + JudgeInputs {}

impl Checked for Maze {}
impl Checked for Vault {}
impl Checked for Lock {}

/// What [`check`] tries.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckOptions<P> {
    /// An input to try first. One that the judge could not set is skipped.
    pub input: Option<P>,
    /// What the solver answers. Only the vault has a second question.
    pub question: Question,
    /// The same seed gives the same inputs.
    pub seed: u32,
}

impl<P> Default for CheckOptions<P> {
    fn default() -> Self {
        Self { input: None, question: Question::Shortest, seed: 0 }
    }
}

impl<P> CheckOptions<P> {
    /// Sets the input to try first.
    pub fn input(self, input: P) -> Self {
        Self { input: Some(input), ..self }
    }

    /// Sets what the solver answers.
    pub fn question(self, question: Question) -> Self {
        Self { question, ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }
}

/// What [`check`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<P> {
    /// The smallest failure, unless the solver passed.
    pub failure: Option<Failure<P>>,
    /// How many inputs it was given, those while shrinking included.
    pub tried: usize,
    /// Whether the input of the options was left out, since the judge could not set it.
    pub skipped_input: bool,
}

/// An input on which a solver fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure<P> {
    /// The input.
    pub input: P,
    /// The right answer, or one of them.
    pub expected: Answer,
    /// The solver's answer, or else the message of its panic.
    pub got: Result<Answer, String>,
}

macro_rules! answers_from {
    ($($source:ty => $variant:ident),*) => {
        $(impl From<$source> for Answer {
            fn from(answer: $source) -> Self {
                Self::$variant(answer.into())
            }
        })*
    };
}

answers_from!(i32 => Steps, i64 => Steps, u32 => Steps, &str => Path, String => Path);

impl From<usize> for Answer {
    fn from(steps: usize) -> Self {
        Self::Steps(steps.try_into().unwrap_or(i64::MAX))
    }
}

/// Nothing stands for no route.
impl From<Option<usize>> for Answer {
    fn from(steps: Option<usize>) -> Self {
        steps.map_or(Self::Steps(-1), Self::from)
    }
}

/// Tries a solver on inputs that the puzzle's judge could set, and shrinks the first that it fails. A panic is a
/// failure. A solver that never returns is not stopped.
///
/// ```
/// use bfs_frontier::{Answer, CheckOptions, Lock, check};
///
/// // This one turns each wheel the short way, and takes no notice of dead ends.
/// let turns = |digit: u8| i32::from((digit - b'0').min(10 - (digit - b'0')));
/// let report = check(|lock: &Lock| lock.target().code().bytes().map(turns).sum::<i32>(), CheckOptions::default());
///
/// let failure = report.failure.unwrap();
/// assert_eq!(failure.input.dead_ends().map(|code| code.code()).collect::<Vec<_>>(), ["0000"]);
/// assert_eq!((failure.expected, failure.got), (Answer::Steps(-1), Ok(Answer::Steps(1))));
/// ```
pub fn check<P: Checked, A: Into<Answer>>(mut solver: impl FnMut(&P) -> A, options: CheckOptions<P>) -> Report<P> {
    let mut checker = Checker::<P>::new(Judge::Usual, options.question, options.seed);
    let skipped_input = options.input.is_some_and(|input| !checker.add_own(&input));
    let mut report = Report { failure: None, tried: 0, skipped_input };
    while let Some(trial) = checker.next_trial() {
        let got = catch_unwind(AssertUnwindSafe(|| solver(&trial.puzzle).into())).map_err(message_of);
        report.tried += 1;
        if !got.as_ref().is_ok_and(|answer| trial.accepts(answer)) {
            report.failure = Some(Failure { input: trial.puzzle.clone(), expected: trial.expected.clone(), got });
            checker.fail();
        }
    }
    report
}

fn message_of(panic: Box<dyn Any + Send>) -> String {
    let fixed = panic.downcast_ref::<&str>().map(|&text| text.to_owned());
    fixed.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
}
