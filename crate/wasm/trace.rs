//! Follows someone else's search of a run's puzzle.

use super::checker::question;
use super::exported::Exported;
use super::run::Run;
use super::values::{Js, Ready, to_js, ts, ts_option, words};
use crate::check::trace::diagnosis::Ending;
use crate::check::trace::layout::Layout;
use crate::check::trace::puzzle::TracedPuzzle;
use crate::check::trace::replay::replay;
use crate::check::trace::report::{TraceReport, follow};
use crate::check::trace::shown::{Shape, ShownStates};
use crate::check::trace::watched::TraceSelection;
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

fn puzzle_of(run: &Run) -> Option<TracedPuzzle> {
    fn of<R: Exported>(run: &Run) -> Option<R> {
        Some(run.of_puzzle::<R>()?.borrow().space.puzzle.clone())
    }
    let maze = of(run).map(TracedPuzzle::maze);
    maze.or_else(|| of(run).map(TracedPuzzle::Vault)).or_else(|| of(run).map(TracedPuzzle::Lock))
}

/// From the log of a run on the sample: the channels worth watching, or why there are none.
#[wasm_bindgen(js_name = chooseChannels, unchecked_return_type = "string[] | TraceError")]
pub fn choose_channels(sample: &Run, sample_log: &str) -> Js {
    match TraceSelection::choose(&puzzle_of(sample).ok_or(JsValue::NULL)?, sample_log) {
        Ok(selection) => to_js(&selection.channels),
        Err(error) => to_js(&error),
    }
}

/// The states that a program has shown on one input.
#[wasm_bindgen]
pub struct Trace(ShownStates);

#[wasm_bindgen]
impl Trace {
    /// One state a line. Nothing if no layout fits.
    pub fn printed(run: &Run, text: &str) -> Option<Trace> {
        ShownStates::printed(&puzzle_of(run)?, &text.split('\n').collect::<Vec<_>>()).map(Self)
    }

    /// The channels must have been found in the log of the sample. Nothing if the other log has several searches.
    pub fn watched(run: &Run, sample: &Run, sample_log: &str, log: &str) -> Option<Trace> {
        let selection = TraceSelection::choose(&puzzle_of(sample)?, sample_log).ok()?;
        Some(selection.shown(&puzzle_of(run)?, log)).filter(|shown| !shown.begins_again()).map(Self)
    }

    #[wasm_bindgen(js_name = asRoute)]
    pub fn as_route(&self) -> Js<Ts<RouteReading>> {
        let (shown, names) = (&self.0, Ready(words(self.0.as_route().iter())));
        ts(RouteReading { names, shape: shown.shape(), layout: shown.layout, unread: shown.unread.clone() })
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
        let Some(routes) = &*right.routes.borrow() else { return Ok(None) };
        let (report, tree) = follow(&self.0, &right.bfs(), routes, question(is_longest), ending);
        let replay = match self.0.drawn() {
            TracedPuzzle::Maze(maze, _) => replay(maze, &tree).map(|bfs| Run::of(Rc::new(RefCell::new(bfs)))),
            TracedPuzzle::Lock(lock) => replay(lock, &tree).map(|bfs| Run::of(Rc::new(RefCell::new(bfs)))),
            TracedPuzzle::Vault(vault) => replay(vault, &tree).map(|bfs| Run::of(Rc::new(RefCell::new(bfs)))),
        };
        ts_option(replay.ok().map(|replay| Followed { report, replay: Ready(replay.into()) }))
    }
}
