//! All that is said of someone's search, and marked on its picture.

use super::diagnosis::{Ending, first_fault};
use super::fault::{Fault, Finding};
use super::layout::Layout;
use super::observed::ObservedState;
use super::puzzle::TracedPuzzle;
use super::reference::RightSearch;
use super::shown::ShownStates;
use super::style::{Order, SearchStyle, Variant};
use super::tree::{Legality, Tree};
use crate::check::checker::Question;
use crate::study::routes::ShortestRoutes;
use bfs_core::{Bfs, Options, PuzzleSpace};
use serde::Serialize;

/// A right search may have millions of states more.
const MOST_MISSING: usize = 20_000;

#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TraceReport {
    pub layout: Layout,
    /// These four are as in [`SearchStyle`].
    pub order: Order,
    pub variant: Option<Variant>,
    pub lacks_keys: bool,
    pub fits_swapped: bool,
    /// How often it has shown a state, repeats included.
    pub shown: usize,
    pub unread: Vec<usize>,
    pub finding: Option<Finding>,
    pub missing: Vec<Mark>,
    pub has_more_missing: bool,
    pub impossible: Vec<Mark>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Mark {
    pub state: ObservedState,
    /// The first layer in which it is marked, and for a state that comes late, the layer in which it comes.
    pub depth: usize,
    pub until: Option<usize>,
}

/// Holds someone's search against the right one, whose shortest routes these are. Gives the tree to replay too.
pub fn follow<'a>(
    shown: &'a ShownStates,
    right: &Bfs,
    routes: &ShortestRoutes,
    question: Question,
    ending: Ending,
) -> (TraceReport, Tree<'a>) {
    let (TracedPuzzle::Lock(reversed), Some(Variant::Reversed)) = (&shown.searched, shown.style.variant) else {
        return report(shown, &RightSearch::new(right, routes, question), ending);
    };
    let backwards: &mut Bfs = &mut Bfs::new(PuzzleSpace::new(reversed), Options::default());
    backwards.advance(usize::MAX);
    let mut routes = ShortestRoutes::new(backwards);
    while !routes.work(backwards) {}
    report(shown, &RightSearch::new(backwards, &routes, question), ending)
}

fn report<'a>(states: &'a ShownStates, right: &RightSearch, ending: Ending) -> (TraceReport, Tree<'a>) {
    let SearchStyle { order, variant, lacks_keys, fits_swapped, .. } = states.style;
    let mut tree = Tree::grow(&states.searched, &states.observations, order);
    let shown = states.observations.iter().filter(|observation| !observation.is_put).count();
    let is_marked = ending != Ending::Right && !lacks_keys && shown > 0;
    // The layer that it was in may be unfinished. Without a route, a search has to finish them all.
    let has_run_out = ending == Ending::Exhausted || (ending.claims_route() && right.steps().is_none());
    let whole_layers = if has_run_out { usize::MAX } else { tree.layer };
    // A program may stop in the first goal's layer, unless it is asked for the longest route.
    let goal_layer = right.steps().filter(|_| !right.is_longest());
    let needed_layers = goal_layer.map_or(usize::MAX, |depth| depth + usize::from(tree.layer > depth));
    let is_compared = is_marked && order == Order::Layers && variant != Some(Variant::WithoutKeys);
    let mut missing = missing(&tree, right, if is_compared { whole_layers.min(needed_layers) } else { 0 });
    let has_more_missing = missing.len() == MOST_MISSING;

    let finding = first_fault(&mut tree, states.style, right, ending, missing.is_empty());
    // `missing` may have left out the state that the finding is about.
    if let Some(Finding { fault: Fault::OverlooksGoal { .. } | Fault::Misses { .. }, state, depth, .. }) = &finding {
        missing.push(Mark { state: state.clone(), depth: *depth, until: None });
    }
    let impossible = tree.nodes.iter().filter(|node| is_marked && node.legality == Legality::Impossible);
    let report = TraceReport {
        layout: states.layout,
        order,
        variant,
        lacks_keys,
        fits_swapped,
        shown,
        unread: states.unread.clone(),
        finding,
        missing,
        has_more_missing,
        impossible: impossible.map(|node| Mark { state: node.state.clone(), depth: node.depth, until: None }).collect(),
    };
    (report, tree)
}

/// The states of the layers before `end` that the search lacks or has too late. A goal that it lacks does not count.
fn missing(tree: &Tree, right: &RightSearch, end: usize) -> Vec<Mark> {
    let log = &right.bfs.log;
    let lack = |index| {
        let (state, depth) = (right.state(index), log.depth_of(index));
        let until = tree.find(&state).map(|node| node.depth);
        until.map_or(!right.bfs.is_goal(index), |until| until > depth).then_some(Mark { state, depth, until })
    };
    (0..log.start_of(end)).filter_map(lack).take(MOST_MISSING).collect()
}
