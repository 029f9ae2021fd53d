//! Follows someone else's search of a run's puzzle.

use super::checker::question;
use super::exported::Exported;
use super::run::Run;
use super::values::{Js, Ready, to_js, ts, ts_option, words};
use crate::check::checker::Question;
use crate::check::spellings::{Layout, Observable};
use crate::check::trace::diagnosis::Ending;
use crate::check::trace::puzzle::TracedPuzzle;
use crate::check::trace::shown::{Shape, ShownStates};
use crate::check::trace::watched::TraceSelection;
use crate::check::trace::{TraceReport, follow};
use bfs_core::puzzles::{lock::Lock, maze::Maze, vault::Vault};
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// States read as a route.
#[derive(Serialize, Tsify)]
pub struct RouteReading {
    #[tsify(type = "string[]")]
    names: Ready,
    shape: Shape,
    layout: Layout,
    /// The places of the lines that are no states, from 0.
    unread: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Followed {
    report: TraceReport,
    /// The program's search, for the caller to free.
    #[tsify(type = "Run")]
    replay: Ready,
}

/// A puzzle whose states can be read from what a program shows.
trait Followable: TracedPuzzle {
    fn follow(&self, right: &Run, shown: &ShownStates, question: Question, ending: Ending) -> Option<Followed>;
}

impl<R: Observable + Exported> Followable for R {
    fn follow(&self, right: &Run, shown: &ShownStates, question: Question, ending: Ending) -> Option<Followed> {
        let (search, routes) = (right.of_puzzle::<R>()?, right.routes.borrow());
        let (report, replay) = follow((&search.borrow(), routes.as_ref()?), shown, question, ending).ok()?;
        Some(Followed { report, replay: Ready(Run::of(Rc::new(RefCell::new(replay))).into()) })
    }
}

fn puzzle_of(run: &Run) -> Option<Box<dyn Followable>> {
    fn of<R: Observable + Exported>(run: &Run) -> Option<Box<dyn Followable>> {
        Some(Box::new(run.of_puzzle::<R>()?.borrow().space.puzzle.clone()))
    }
    of::<Maze>(run).or_else(|| of::<Vault>(run)).or_else(|| of::<Lock>(run))
}

/// From the log of a run on the sample: the channels worth watching, or why there are none.
#[wasm_bindgen(js_name = chooseChannels, unchecked_return_type = "string[] | TraceError")]
pub fn choose_channels(sample: &Run, sample_log: &str) -> Js {
    match TraceSelection::choose(&*puzzle_of(sample).ok_or(JsValue::NULL)?, sample_log) {
        Ok(selection) => to_js(&selection.channels),
        Err(error) => to_js(&error),
    }
}

/// The states that a program has shown on one input.
#[wasm_bindgen]
pub struct Trace {
    puzzle: Box<dyn Followable>,
    shown: ShownStates,
}

#[wasm_bindgen]
impl Trace {
    /// One state a line. Nothing if no spelling fits.
    pub fn printed(run: &Run, text: &str) -> Option<Trace> {
        let puzzle = puzzle_of(run)?;
        Some(Self { shown: ShownStates::printed(&*puzzle, &text.split('\n').collect::<Vec<_>>())?, puzzle })
    }

    /// The channels must have been found in the log of the sample. Nothing if the other log has several searches.
    pub fn watched(run: &Run, sample: &Run, sample_log: &str, log: &str) -> Option<Trace> {
        let selection = TraceSelection::choose(&*puzzle_of(sample)?, sample_log).ok()?;
        let puzzle = puzzle_of(run)?;
        let shown = selection.shown(&*puzzle, log);
        (!shown.begins_again(&*puzzle)).then_some(Self { shown, puzzle })
    }

    #[wasm_bindgen(js_name = asRoute)]
    pub fn as_route(&self) -> Js<Ts<RouteReading>> {
        let (shown, puzzle) = (&self.shown, &*self.puzzle);
        let names = Ready(words(shown.as_route(puzzle).iter()));
        ts(RouteReading { names, shape: shown.shape(puzzle), layout: shown.layout, unread: shown.unread.clone() })
    }

    /// Holds the trace against the right search, which must have found its routes.
    pub fn follow(&self, right: &Run, ending: &str, steps: usize, is_longest: bool) -> Js<Option<Ts<Followed>>> {
        let ending = match ending {
            "right" => Ending::Right,
            "answered" => Ending::Answered { steps },
            "exhausted" => Ending::Exhausted,
            "stopped" => Ending::Stopped,
            "broken" => Ending::Broken,
            _ => Ending::Unknown,
        };
        ts_option(self.puzzle.follow(right, &self.shown, question(is_longest), ending))
    }
}
