//! All that is said of someone's search, and marked on its picture.

use super::diagnosis::{Ending, first_fault};
use super::fault::Finding;
use super::marks::{self, MOST_MISSING, Mark};
use super::order::Order;
use super::reference::RightSearch;
use super::replay::replay;
use super::shown::{SearchStyle, ShownStates};
use super::tree::Tree;
use crate::check::checker::Question;
use crate::check::spellings::Observable;
use crate::check::spellings::{Layout, Variant};
use crate::study::routes::ShortestRoutes;
use bfs_core::{Bfs, Full, Options, PuzzleSpace};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TraceReport {
    pub layout: Layout,
    #[serde(flatten)]
    pub style: SearchStyle,
    /// How often it has shown a state, repeats included.
    pub shown: usize,
    pub unread: Vec<usize>,
    pub finding: Option<Finding>,
    pub missing: Vec<Mark>,
    pub has_more_missing: bool,
    pub impossible: Vec<Mark>,
}

/// Holds someone's search against the right one, whose shortest routes these are. Gives the replay of it too.
pub fn follow<R: Observable>(
    (right, routes): (&Bfs<PuzzleSpace<R>>, &ShortestRoutes),
    shown: &ShownStates,
    question: Question,
    ending: Ending,
) -> Result<(TraceReport, Bfs<PuzzleSpace<R>>), Full> {
    let given = &right.space.puzzle;
    let variant = shown.style.variant.and_then(|variant| given.as_variant(variant));
    let searched = variant.as_ref().unwrap_or(given);
    let mut tree = shown.tree(searched);
    if shown.style.variant != Some(Variant::Reversed) {
        let report = TraceReport::new(&mut tree, shown, &RightSearch::new(right, routes, question), ending);
        return Ok((report, replay(given, &tree)?));
    }
    let backwards: &mut Bfs = &mut Bfs::new(PuzzleSpace::new(searched), Options::default());
    backwards.advance(usize::MAX);
    let mut routes = ShortestRoutes::new(backwards);
    while !routes.work(backwards) {}
    let report = TraceReport::new(&mut tree, shown, &RightSearch::new(backwards, &routes, question), ending);
    Ok((report, replay(searched, &tree)?))
}

impl TraceReport {
    fn new(tree: &mut Tree, shown: &ShownStates, right: &RightSearch, ending: Ending) -> Self {
        let ShownStates { layout, style, .. } = *shown;
        let shown_count = shown.observations.iter().filter(|observation| !observation.is_put).count();
        let is_marked = ending != Ending::Right && !style.lacks_keys && shown_count > 0;
        // The layer that it was in may be unfinished. Without a route, a search has to finish them all.
        let has_run_out = ending == Ending::Exhausted || (ending.claims_route() && right.steps().is_none());
        let whole_layers = if has_run_out { usize::MAX } else { tree.layer };
        // A program may stop in the first goal's layer, unless it is asked for the longest route.
        let goal_layer = right.steps().filter(|_| !right.is_longest());
        let needed_layers = goal_layer.map_or(usize::MAX, |depth| depth + usize::from(tree.layer > depth));
        let is_compared = is_marked && style.order == Order::Layers && style.variant != Some(Variant::WithoutKeys);
        let mut missing = marks::missing(tree, right, if is_compared { whole_layers.min(needed_layers) } else { 0 });
        let has_more_missing = missing.len() == MOST_MISSING;

        let finding = first_fault(tree, style, right, ending, missing.is_empty());
        missing.extend(finding.as_ref().and_then(marks::found_missing));
        let impossible = if is_marked { marks::impossible(tree) } else { Vec::new() };
        let unread = shown.unread.clone();
        Self { layout, style, shown: shown_count, unread, finding, missing, has_more_missing, impossible }
    }
}
