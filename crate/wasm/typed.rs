//! What can be asked of a search only with its puzzle's types: states and spots as JavaScript's values, and trails. The
//! traits themselves have no types, so that a run can hold a search of any puzzle.

use super::data::Fault;
use super::exported::Exported;
use super::heap::require_room;
use super::values::{Js, Ready, numbers, ready};
use crate::study::neighbours::{Neighbour, Verdict, neighbours};
use crate::study::trail::{self, Leg};
use crate::study::values::Values;
use bfs_core::{Bfs, Cause, Error, Expander, FastRules, Mistake, Move, MoveNumber, Options, PuzzleSpace};
use serde::Serialize;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// A search that a run shares with its tasks and with its puzzle's own questions.
pub type Shared<R> = RefCell<Bfs<PuzzleSpace<R>>>;

/// One move from a state. It has no state and no name if it points off the grid.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null, type_params = "State = unknown")]
pub struct Judged {
    #[serde(rename = "move")]
    #[tsify(type = "string")]
    by: Move,
    #[tsify(type = "State | null")]
    state: Ready,
    name: Option<String>,
    verdict: Verdict,
}

/// A state that was asked for by name.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null, type_params = "Spot = unknown")]
pub struct Located {
    #[tsify(type = "Spot")]
    spot: Ready,
    /// Nothing if the search has not reached it.
    index: Option<usize>,
    /// Why the right search never could, if that shows from the state alone.
    #[tsify(type = "MazeFlaw | VaultFlaw | LockFlaw | null")]
    flaw: Ready,
}

/// Moves played from the start, as far as the rules allow. There can be a million, so they cross as lists.
#[derive(Serialize, Tsify)]
pub struct TrailLists {
    #[tsify(type = "Uint32Array")]
    moves: Ready,
    /// The start, then where each move has led.
    #[tsify(type = "Record<string, ArrayLike<unknown>>")]
    spots: Ready,
    legs: Vec<Leg>,
    arrived: bool,
    /// Whether the start itself is forbidden, so that there is no move at all.
    stuck: bool,
    /// What stopped the move after the last one.
    #[tsify(type = "Obstacle | null")]
    obstacle: Option<Verdict>,
}

/// One move from the end of a trail: where it leads, or else what stops it.
#[derive(Serialize, Tsify)]
#[tsify(type_params = "Spot = unknown")]
pub struct Way {
    #[serde(rename = "move")]
    #[tsify(type = "string")]
    by: Move,
    #[tsify(type = "Spot | null")]
    spot: Ready,
    #[tsify(type = "Obstacle | null")]
    obstacle: Option<Verdict>,
}

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const OBSTACLE: &str = r#"export type Obstacle = Extract<Verdict, "wall" | "door" | "dead">;"#;

/// How a trail is given.
pub enum Route<'a> {
    /// The search's own, to the state at this index.
    To(usize),
    Moves(&'a [MoveNumber]),
    Through(&'a [&'a str]),
}

pub trait AnySearch: Any {
    fn bfs(&self) -> &RefCell<Bfs>;

    /// A right search of the same puzzle, for a question to work with.
    fn unsearched(&self, options: Options) -> Box<Bfs>;

    /// Nothing for a caller's rules, whose states are JavaScript's already.
    fn typed(&self) -> Option<&RefCell<dyn TypedSearch>> {
        None
    }
}

pub trait TypedSearch {
    /// A search of the same puzzle, with the mistake of this name.
    fn another(&self, options: Options, mistake: Option<&str>) -> Result<Rc<dyn AnySearch>, Error>;

    /// Brings the depth index up to date, and gives its bytes.
    fn catch_up(&self) -> usize;

    fn input(&self) -> Js;
    fn move_names(&self) -> Vec<String>;
    /// As one list for each field. None of these states is deeper than `depth`.
    fn states(&self, indices: &[usize], depth: usize) -> Js;
    fn arrays(&self, depth: usize) -> Js;
    fn find(&self, state: &JsValue) -> Result<Option<usize>, Fault>;
    fn judge(&self, index: usize) -> Vec<Judged>;
    fn spot(&self, index: usize) -> Ready;
    fn locate(&self, name: &str) -> Option<Located>;

    fn trail(&self, route: Route) -> TrailLists;
    fn ways_after(&self, moves: &[MoveNumber]) -> Vec<Way>;
    fn name_after(&self, moves: &[MoveNumber]) -> String;
}

pub fn mistake_named(name: Option<&str>, known: &[Mistake]) -> Result<Option<Mistake>, Error> {
    name.map(|name| known.iter().copied().find(|mistake| mistake.name() == name).ok_or(Cause::ForeignMistake.into()))
        .transpose()
}

pub fn new_search<R: Exported>(
    puzzle: &R,
    options: Options,
    mistake: Option<&str>,
) -> Result<Rc<dyn AnySearch>, Error> {
    Ok(Rc::new(RefCell::new(PuzzleSpace::search(puzzle, options, mistake_named(mistake, &R::mistakes())?)?)))
}

/// Asks a search's depth index.
pub fn ask<R: FastRules, T>(search: &Shared<R>, ask: impl FnOnce(&mut R::DepthIndex, &Bfs<PuzzleSpace<R>>) -> T) -> T {
    let bfs = search.borrow();
    ask(bfs.space.depth_index(&bfs.log).get(), &bfs)
}

/// For so many states, the lists that double as they grow, and the text in which they cross.
fn require_room_for<R: Exported>(states: usize, depth: usize) -> Js<()> {
    let bytes_a_state = size_of::<R::FullState>() + size_of::<R::Spot>() + if R::IS_TREE { depth } else { 0 };
    require_room(states.saturating_mul(3 * bytes_a_state))
}

fn play<'a, R: Exported>(bfs: &'a Bfs<PuzzleSpace<R>>, route: Route) -> trail::Trail<'a, R> {
    match route {
        Route::To(index) => trail::Trail::to(bfs, index),
        Route::Moves(moves) if bfs.is_replay => trail::Trail::forced(&bfs.space.rules, moves),
        Route::Moves(moves) => trail::Trail::walk(&bfs.space.rules, moves),
        Route::Through(names) => trail::Trail::through(&bfs.space.rules, names),
    }
}

impl<R: Exported> AnySearch for Shared<R> {
    fn bfs(&self) -> &RefCell<Bfs> {
        self
    }

    fn unsearched(&self, options: Options) -> Box<Bfs> {
        Box::new(Bfs::new(PuzzleSpace::new(&self.borrow().space.puzzle), options))
    }

    fn typed(&self) -> Option<&RefCell<dyn TypedSearch>> {
        Some(self)
    }
}

impl<R: Exported> TypedSearch for Bfs<PuzzleSpace<R>> {
    fn another(&self, options: Options, mistake: Option<&str>) -> Result<Rc<dyn AnySearch>, Error> {
        new_search(&self.space.puzzle, options, mistake)
    }

    fn catch_up(&self) -> usize {
        self.space.catch_up(&self.log)
    }

    fn input(&self) -> Js {
        self.space.puzzle.to_data()
    }

    fn move_names(&self) -> Vec<String> {
        let rules = &self.space.rules;
        (0..rules.move_count()).map(|by| rules.move_at(by).to_string()).collect()
    }

    fn states(&self, indices: &[usize], depth: usize) -> Js {
        require_room_for::<R>(indices.len(), depth)?;
        Ok(R::state_lists(&indices.iter().map(|&index| self.space.state(&self.log, index)).collect::<Vec<_>>()))
    }

    fn arrays(&self, depth: usize) -> Js {
        require_room_for::<R>(self.log.range(depth).len(), depth)?;
        Ok(R::typed_arrays(self.space.expander.unpack_layer(&self.log, depth)))
    }

    fn find(&self, state: &JsValue) -> Result<Option<usize>, Fault> {
        let state = R::state_from_data(state)?;
        Ok(state.and_then(|state| self.space.find(&self.log, &state)))
    }

    fn judge(&self, index: usize) -> Vec<Judged> {
        let mut judged = Vec::new();
        for Neighbour { by, state, verdict } in neighbours(self, index) {
            let name = state.as_ref().map(|state| self.space.rules.name(state));
            judged.push(Judged { by, state: ready(&state), name, verdict });
        }
        judged
    }

    fn spot(&self, index: usize) -> Ready {
        ready(&self.space.spot(&self.log, index))
    }

    fn locate(&self, name: &str) -> Option<Located> {
        let state = self.space.rules.parse_name(name)?;
        let index = self.space.find(&self.log, &state);
        let flaw = if index.is_none() { self.space.puzzle.flaw(&state) } else { None };
        Some(Located { spot: ready(&self.space.rules.spot_of(&state)), index, flaw: ready(&flaw) })
    }

    fn trail(&self, route: Route) -> TrailLists {
        let trail = play(self, route);
        TrailLists {
            moves: Ready(numbers(&trail.moves, |&by| by)),
            spots: Ready(R::spot_lists(&trail.spots)),
            arrived: trail.has_arrived(),
            stuck: trail.stuck,
            obstacle: trail.violation.map(Verdict::from),
            legs: trail.legs,
        }
    }

    fn ways_after(&self, moves: &[MoveNumber]) -> Vec<Way> {
        let mut ways = Vec::new();
        for (by, to) in play(self, Route::Moves(moves)).ways().enumerate() {
            let by = self.space.rules.move_at(by);
            ways.push(Way { by, spot: ready(&to.as_ref().ok()), obstacle: to.err().map(Verdict::from) });
        }
        ways
    }

    fn name_after(&self, moves: &[MoveNumber]) -> String {
        play(self, Route::Moves(moves)).end_name()
    }
}
