//! A search of any puzzle, with what the public API asks of it.

use super::clock::work_for;
use super::exported::Exported;
use super::heap::{ROOM_FOR_A_SEARCH, require_room};
use super::remark::Remark;
use super::task::Task;
use super::typed::{AnySearch, Judged, Shared, TypedSearch};
use super::values::{Js, Ready, numbers, to_js, ts, ts_list};
use crate::read::Taken;
use crate::study::routes::ShortestRoutes;
use crate::study::solve::Solver;
use bfs_core::{Bfs, Budget, ErrorCode, Goal, Note, Options, Status, Until};
use serde::Serialize;
use std::any::Any;
use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// States expanded between two looks at the clock.
const SLICE: usize = 2048;

/// A stepping iterator over a search's layers.
#[wasm_bindgen]
pub struct Run {
    pub(super) search: Rc<dyn AnySearch>,
    /// Filled in by the task that finds them.
    pub(super) routes: Rc<RefCell<Option<ShortestRoutes>>>,
    /// What a figure holds for this search, as a part of the search's limit.
    pub(super) figure_budget: Option<Budget>,
    pub(super) notes: Vec<Note>,
    pub(super) taken: Vec<Taken>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    status: Status,
    first_goal: Option<Goal>,
    deepest_goal: Option<Goal>,
}

#[derive(Serialize, Tsify)]
struct Solved {
    status: Status,
    #[tsify(type = "Uint32Array | null")]
    moves: Option<Ready>,
}

pub(super) fn options(to_end: bool, max_states: Option<usize>) -> Options {
    let options = Options::default().until(if to_end { Until::End } else { Until::Goal });
    max_states.map_or(options, |most| options.max_states(most))
}

impl Run {
    pub(super) fn of(search: Rc<dyn AnySearch>) -> Self {
        Self { search, routes: Rc::default(), figure_budget: None, notes: Vec::new(), taken: Vec::new() }
    }

    pub(super) fn bfs(&self) -> Ref<'_, Bfs> {
        self.search.bfs().borrow()
    }

    pub(super) fn typed(&self) -> Ref<'_, dyn TypedSearch> {
        self.search.typed().expect("the run is of a built-in puzzle").borrow()
    }

    fn bfs_mut(&self) -> RefMut<'_, Bfs> {
        self.search.bfs().borrow_mut()
    }

    /// The search with its types, if it is one of this puzzle.
    pub(super) fn of_puzzle<R: Exported>(&self) -> Option<Rc<Shared<R>>> {
        (Rc::clone(&self.search) as Rc<dyn Any>).downcast().ok()
    }
}

#[wasm_bindgen]
impl Run {
    /// Another search of the same board, within the same limit on memory.
    pub fn another(&self, to_end: bool, max_states: Option<usize>, mistake: Option<String>) -> Js<Run> {
        require_room(ROOM_FOR_A_SEARCH)?;
        let search = self.typed().another(options(to_end, max_states), mistake.as_deref()).map_err(Remark::from)?;
        search.bfs().borrow_mut().budget = self.bfs().budget.share();
        Ok(Self { notes: self.notes.clone(), taken: self.taken.clone(), ..Self::of(search) })
    }

    pub fn notes(&self) -> Js<Vec<Ts<Remark>>> {
        ts_list(self.notes.iter().map(Remark::from).collect())
    }

    /// The parts of the text that the puzzle was made of.
    #[wasm_bindgen(unchecked_return_type = "unknown[]")]
    pub fn taken(&self) -> Js {
        to_js(&self.taken)
    }

    /// The puzzle as it was read, as exact data.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn input(&self) -> Js {
        self.typed().input()
    }

    /// The names of a built-in puzzle's moves, by number.
    pub fn moves(&self) -> Vec<String> {
        self.search.typed().map_or_else(Vec::new, |search| search.borrow().move_names())
    }

    /// The depth of the layer after the last one yielded, unless there is none.
    #[wasm_bindgen(js_name = nextLayer)]
    pub fn next_layer(&self) -> Option<usize> {
        self.bfs_mut().next_layer().map(|layer| layer.depth())
    }

    /// Searches for about this long. Returns whether there is more to do.
    pub fn advance(&self, milliseconds: f64) -> bool {
        // A caller's rules may be slow, so they get one batch at a time.
        let slice = if self.search.typed().is_some() { SLICE } else { 0 };
        let count = if milliseconds == f64::INFINITY { usize::MAX } else { slice };
        let mut bfs = self.bfs_mut();
        work_for(milliseconds, || (!bfs.advance(count)).then_some(())).is_none()
    }

    /// Searches until this layer is whole, unless the search ends first.
    pub fn reach(&self, depth: usize) {
        self.bfs_mut().reach(depth);
    }

    pub fn progress(&self) -> Js<Ts<Progress>> {
        let Bfs { status, first_goal, deepest_goal, .. } = *self.bfs();
        ts(Progress { status, first_goal, deepest_goal })
    }

    /// Solves the same board by itself, whatever this search has done.
    #[wasm_bindgen(unchecked_return_type = "TaskOf<Solved>")]
    pub fn solve(&self, max_states: Option<usize>, falls_back: bool) -> Js<Task> {
        require_room(ROOM_FOR_A_SEARCH)?;
        let mut solver = Solver::new(self.search.unsearched(options(false, max_states)), falls_back);
        Ok(Task::new(move || {
            let (status, moves) = solver.work()?;
            Some(to_js(&Solved { status, moves: moves.map(|moves| Ready(numbers(&moves, |&by| by))) }))
        }))
    }

    #[wasm_bindgen(js_name = layerCount)]
    pub fn layer_count(&self) -> usize {
        self.bfs().log.layer_count()
    }

    /// The index at which a layer begins. Past the last one, that is where the finished layers end.
    #[wasm_bindgen(js_name = layerStart)]
    pub fn layer_start(&self, depth: usize) -> usize {
        self.bfs().log.start_of(depth)
    }

    #[wasm_bindgen(js_name = layerGoals)]
    pub fn layer_goals(&self, depth: usize) -> usize {
        self.bfs().log.layer(depth).map_or(0, |layer| layer.goals())
    }

    /// The states of a range of indices, as the log holds them.
    pub fn packed(&self, from: usize, to: usize) -> Vec<u32> {
        self.bfs().log.states.pieces(from..to).collect::<Vec<_>>().concat()
    }

    /// The states of a range of indices within one layer, as one list for each field.
    #[wasm_bindgen(unchecked_return_type = "Record<string, ArrayLike<unknown>>")]
    pub fn states(&self, from: usize, to: usize) -> Js {
        self.typed().states(&(from..to).collect::<Vec<_>>(), self.depth_of(from))
    }

    /// The states from the start to this one, as one list for each field.
    #[wasm_bindgen(js_name = pathTo, unchecked_return_type = "Record<string, ArrayLike<unknown>>")]
    pub fn path_to(&self, index: usize) -> Js {
        self.typed().states(&self.lineage(index)?, self.depth_of(index))
    }

    #[wasm_bindgen(js_name = layerArrays, unchecked_return_type = "unknown")]
    pub fn layer_arrays(&self, depth: usize) -> Js {
        self.typed().arrays(depth)
    }

    #[wasm_bindgen(js_name = depthOf)]
    pub fn depth_of(&self, index: usize) -> usize {
        self.bfs().log.depth_of(index)
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        self.bfs().log.parent(index)
    }

    /// The indices from the start to this state.
    pub fn lineage(&self, index: usize) -> Js<Vec<usize>> {
        // A list that doubles as it grows takes up to three times its size.
        require_room(3 * size_of::<usize>() * self.depth_of(index))?;
        Ok(self.bfs().log.lineage(index))
    }

    #[wasm_bindgen(js_name = movesTo)]
    pub fn moves_to(&self, index: usize) -> Vec<usize> {
        self.bfs().moves_to(index)
    }

    #[wasm_bindgen(js_name = isGoal)]
    pub fn is_goal(&self, index: usize) -> bool {
        self.bfs().is_goal(index)
    }

    /// The index of a state that is given as data, if it is in a finished layer. `puzzle` is for the error.
    pub fn find(&self, puzzle: &str, state: &JsValue) -> Js<Option<usize>> {
        let misshapen = |_| Remark::refusal(ErrorCode::InvalidOption, &format!("{puzzle}-state"), &[]);
        Ok(self.typed().find(state).map_err(misshapen)?)
    }

    /// What the search makes of each move from a state.
    pub fn judge(&self, index: usize) -> Js<Vec<Ts<Judged>>> {
        ts_list(self.typed().judge(index))
    }
}

/// From a file's bytes to text.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Js<String> {
    require_room(ROOM_FOR_A_SEARCH)?;
    Ok(crate::read::decode(bytes).map_err(Remark::from)?)
}
