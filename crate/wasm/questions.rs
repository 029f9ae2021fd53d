//! What a figure asks of a search of any puzzle. A route is given as the numbers of its moves.

use super::run::{Run, options};
use super::task::Task;
use super::typed::{Located, Route, TrailLists, Way};
use super::values::{Js, to_js, ts, ts_list, ts_option};
use crate::study::costs::{LateMarking, LateTesting};
use crate::study::divergence::Comparison;
use crate::study::queue::{QueuePosition, moments_before, queue_position};
use crate::study::routes::ShortestRoutes;
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Run {
    /// Indexes the new states now, and counts the index and `more_bytes` towards the limit.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, more_bytes: usize) {
        let budget = self.figure_budget.get_or_insert_with(|| self.search.bfs().borrow().budget.share());
        budget.hold(self.search.typed().map_or(0, |search| search.borrow().catch_up()) + more_bytes);
    }

    #[wasm_bindgen(js_name = widestLayer)]
    pub fn widest_layer(&self) -> usize {
        self.bfs().log.widest()
    }

    #[wasm_bindgen(js_name = firstChild)]
    pub fn first_child(&self, index: usize) -> usize {
        self.bfs().log.first_child(index)
    }

    pub fn expands(&self, index: usize) -> bool {
        self.bfs().expands(index)
    }

    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&self, index: usize) -> Option<usize> {
        let bfs = self.bfs();
        bfs.space.move_to(&bfs.log, index)
    }

    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(&self, index: usize) -> String {
        self.bfs().name(index)
    }

    #[wasm_bindgen(js_name = spotAt, unchecked_return_type = "unknown")]
    pub fn spot_at(&self, index: usize) -> Js {
        Ok(self.typed().spot(index).0)
    }

    /// Nothing if this is not the name of a state.
    pub fn locate(&self, name: &str) -> Js<Option<Ts<Located>>> {
        ts_option(self.typed().locate(name))
    }

    /// The number of moments in a finished layer.
    #[wasm_bindgen(js_name = momentCount)]
    pub fn moment_count(&self, depth: usize) -> usize {
        moments_before(&self.bfs(), depth, self.layer_start(depth + 1))
    }

    #[wasm_bindgen(js_name = queuePosition)]
    pub fn queue_position(&self, depth: usize, moment: usize) -> Js<Option<Ts<QueuePosition>>> {
        ts_option(queue_position(&self.bfs(), depth, moment))
    }

    #[wasm_bindgen(js_name = trailTo)]
    pub fn trail_to(&self, index: usize) -> Js<Ts<TrailLists>> {
        ts(self.typed().trail(Route::To(index)))
    }

    pub fn walk(&self, moves: &[usize]) -> Js<Ts<TrailLists>> {
        ts(self.typed().trail(Route::Moves(moves)))
    }

    /// The names cross as one string, with a space between two.
    #[wasm_bindgen(js_name = walkThrough)]
    pub fn walk_through(&self, names: &str) -> Js<Ts<TrailLists>> {
        ts(self.typed().trail(Route::Through(&names.split(' ').collect::<Vec<_>>())))
    }

    #[wasm_bindgen(js_name = waysAfter)]
    pub fn ways_after(&self, moves: &[usize]) -> Js<Vec<Ts<Way>>> {
        ts_list(self.typed().ways_after(moves))
    }

    #[wasm_bindgen(js_name = nameAfter)]
    pub fn name_after(&self, moves: &[usize]) -> String {
        self.typed().name_after(moves)
    }

    /// Prepares `first_stray`, and the following of a trace.
    #[wasm_bindgen(js_name = findRoutes, unchecked_return_type = "TaskOf<true>")]
    pub fn find_routes(&self) -> Task {
        let (search, found) = (Rc::clone(&self.search), Rc::clone(&self.routes));
        let mut finding = Some(ShortestRoutes::new(&self.bfs()));
        Task::new(move || {
            found.replace(Some(finding.take_if(|routes| routes.work(&search.bfs().borrow()))?));
            Some(Ok(JsValue::TRUE))
        })
    }

    /// The step at which a legal route leaves the shortest ones, if that is known.
    #[wasm_bindgen(js_name = firstStray)]
    pub fn first_stray(&self, start: usize, moves: &[usize]) -> Option<usize> {
        self.routes.borrow().as_ref()?.first_stray(&self.bfs(), start, moves)
    }

    /// Where a wrong search of the same board first differs from this one.
    #[wasm_bindgen(js_name = findDivergence, unchecked_return_type = "TaskOf<Divergence | null>")]
    pub fn find_divergence(&self, wrong: &Run) -> Task {
        let (right, wrong) = (Rc::clone(&self.search), Rc::clone(&wrong.search));
        let mut comparison = Comparison::default();
        Task::new(move || {
            comparison.work(&right.bfs().borrow(), &wrong.bfs().borrow()).then(|| to_js(&comparison.divergence))
        })
    }

    #[wasm_bindgen(js_name = costOfMarkingLate, unchecked_return_type = "TaskOf<MarkingCost>")]
    pub fn cost_of_marking_late(&self) -> Task {
        let search = Rc::clone(&self.search);
        let mut count = LateMarking::new(&self.bfs().log);
        Task::new(move || count.work(&search.bfs().borrow()).map(|cost| to_js(&cost)))
    }

    /// A search without a goal has no such cost.
    #[wasm_bindgen(js_name = costOfTestingLate, unchecked_return_type = "TaskOf<TestingCost | null>")]
    pub fn cost_of_testing_late(&self) -> Task {
        let Some(goal) = self.bfs().first_goal else { return Task::new(|| Some(Ok(JsValue::NULL))) };
        let mut further = self.search.unsearched(options(true, None));
        further.budget = self.bfs().budget.share();
        let mut count = LateTesting { goal, further };
        Task::new(move || count.work().map(|cost| to_js(&cost)))
    }
}
