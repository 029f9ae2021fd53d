//! Checks a program that runs in JavaScript.

use super::exported::Exported;
use super::heap::{ROOM_FOR_A_SEARCH, require_room};
use super::run::Run;
use super::values::{Js, Ready, ts_option};
use crate::check::checker::{self, Answer, Question};
use crate::check::judge::{Exits, Judge, JudgeInputs};
use bfs_core::puzzles::{lock::Lock, maze::Keys, maze::Maze, names, vault::Vault};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One input to try, and its right answer.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    #[tsify(type = "unknown")]
    input: Ready,
    #[tsify(type = "number | string")]
    expected: Ready,
    /// The answer to Advent of Code's second part, where there is one.
    part_two: Option<usize>,
    /// About how many states a right program looks at, and how many it could come to.
    effort: usize,
    reachable: usize,
}

/// A checker of any puzzle.
trait AnyChecker {
    fn add_own(&mut self, own: &Run) -> bool;
    fn planned(&self) -> usize;
    fn next_trial(&mut self) -> Js<Option<Trial>>;
    fn accepts(&self, answer: &Answer) -> bool;
    fn fail(&mut self);
}

impl<R: JudgeInputs + Exported> AnyChecker for checker::Checker<R> {
    fn add_own(&mut self, own: &Run) -> bool {
        own.of_puzzle::<R>().is_some_and(|own| self.add_own(&own.borrow().space.puzzle))
    }

    fn planned(&self) -> usize {
        self.planned()
    }

    fn next_trial(&mut self) -> Js<Option<Trial>> {
        let Some(trial) = self.next_trial() else { return Ok(None) };
        let expected = Ready(match &trial.expected {
            Answer::Steps(steps) => (*steps as f64).into(),
            Answer::Path(path) => path.into(),
        });
        Ok(Some(Trial {
            input: Ready(trial.puzzle.to_data()?),
            expected,
            part_two: trial.part_two,
            effort: trial.effort,
            reachable: trial.reachable,
        }))
    }

    fn accepts(&self, answer: &Answer) -> bool {
        self.trial().is_some_and(|trial| trial.accepts(answer))
    }

    fn fail(&mut self) {
        self.fail();
    }
}

pub(super) fn question(is_longest: bool) -> Question {
    if is_longest { Question::Longest } else { Question::Shortest }
}

/// `keys` are those that a maze with an exit may have.
fn judge_named(name: &str, keys: &str) -> Judge {
    let exit = |exits| Judge::Exit { keys: Keys::among(keys.as_bytes()), exits };
    match name {
        "advent" => Judge::Advent,
        "quadrants" => Judge::Quadrants,
        "alphabet" => Judge::Alphabet,
        "oneExit" => exit(Exits::One),
        "walledExit" => exit(Exits::Walled),
        "severalExits" => exit(Exits::Several),
        "corners" => exit(Exits::Corner),
        _ => Judge::Usual,
    }
}

#[wasm_bindgen]
pub struct Checker(Box<dyn AnyChecker>);

#[wasm_bindgen]
impl Checker {
    /// Nothing for a puzzle that cannot be checked.
    pub fn of(puzzle: &str, judge: &str, keys: &str, is_longest: bool, seed: u32) -> Js<Option<Checker>> {
        require_room(ROOM_FOR_A_SEARCH)?;
        let (judge, question) = (judge_named(judge, keys), question(is_longest));
        Ok(Some(Self(match puzzle {
            names::MAZE | names::EXIT => Box::new(checker::Checker::<Maze>::new(judge, question, seed)),
            names::VAULT => Box::new(checker::Checker::<Vault>::new(judge, question, seed)),
            names::LOCK => Box::new(checker::Checker::<Lock>::new(judge, question, seed)),
            _ => return Ok(None),
        })))
    }

    /// The exact data of the input on which a program is first watched.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn sample(puzzle: &str, judge: &str, keys: &str) -> Js {
        let judge = judge_named(judge, keys);
        match puzzle {
            names::VAULT => Vault::sample(judge).to_data(),
            names::LOCK => Lock::sample(judge).to_data(),
            _ => Maze::sample(judge).to_data(),
        }
    }

    /// Puts the input of a run before the usual ones. Returns false if the judge would not set it.
    #[wasm_bindgen(js_name = addOwn)]
    pub fn add_own(&mut self, own: &Run) -> Js<bool> {
        require_room(ROOM_FOR_A_SEARCH)?;
        Ok(self.0.add_own(own))
    }

    pub fn planned(&self) -> usize {
        self.0.planned()
    }

    /// Nothing at the end.
    #[wasm_bindgen(js_name = nextTrial)]
    pub fn next_trial(&mut self) -> Js<Option<Ts<Trial>>> {
        ts_option(self.0.next_trial()?)
    }

    /// Whether this, which may be any value, is a right answer to the last trial.
    pub fn accepts(&self, got: &JsValue) -> bool {
        let steps = got.as_f64().filter(|number| number.fract() == 0.0).map(|number| Answer::Steps(number as i64));
        steps.or_else(|| got.as_string().map(Answer::Path)).is_some_and(|answer| self.0.accepts(&answer))
    }

    /// Takes note that the program fails the last trial.
    pub fn fail(&mut self) {
        self.0.fail();
    }
}
