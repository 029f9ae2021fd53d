//! Names the first real fault of a search whose answer is wrong.
//!
//! An impossible state is a fault. A missing state is a fault only where it breaks the last shortest route, since a right
//! program may leave out states that it does not need. A goal may be missing from a right program's states too: one
//! that tests for it early returns before it is in the queue.

use super::fault::{Fault, Finding};
use super::observed::ObservedState;
use super::reference::RightSearch;
use super::style::{Order, SearchStyle, Variant};
use super::tree::{Legality, Node, Tree};
use bfs_core::Violation;
use bfs_core::puzzles::maze::Keys;

/// How the program's run has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Right,
    /// With a wrong count of steps, or a wrong path of so many.
    Answered {
        steps: usize,
    },
    /// With a wrong answer that it can have only when it has no states left: no route, or the longest.
    Exhausted,
    /// It was still running.
    Stopped,
    /// It threw, or only the beginning of its search is known.
    Broken,
    /// The answer is not known. What is found holds if it is wrong.
    Unknown,
}

impl Ending {
    pub fn claims_route(self) -> bool {
        matches!(self, Self::Answered { .. })
    }
}

pub fn first_fault(
    tree: &mut Tree,
    style: SearchStyle,
    right: &RightSearch,
    ending: Ending,
    is_whole: bool,
) -> Option<Finding> {
    let is_certain = |finding: &Finding| !style.lacks_keys || needs_no_keys(&finding.fault);
    let is_comparable = style.order == Order::Layers && !style.lacks_keys;
    match (ending, tree.impossible.take()) {
        (Ending::Right, _) => None,
        (Ending::Stopped, impossible) => tree.repeat.take().filter(is_certain).or(impossible.filter(is_certain)),
        (Ending::Broken, impossible) | (_, impossible @ Some(_)) => impossible.filter(is_certain),
        _ if style.variant == Some(Variant::WithoutKeys) => {
            tree.last_taken.map(|last| about(&tree.nodes[last], Fault::KeysOutsideState))
        }
        _ => ends_on_illegal_state(tree, ending).or_else(|| {
            let comparison = Comparison { tree, style, right, ending, is_whole };
            is_comparable.then(|| comparison.finding()).flatten()
        }),
    }
}

fn needs_no_keys(fault: &Fault) -> bool {
    matches!(fault, Fault::Leaps { .. } | Fault::GoesOn { violation: Violation::Wall | Violation::Outside })
}

fn about(node: &Node, fault: Fault) -> Finding {
    node.finding(fault, node.line)
}

/// The program has returned a count while it held a state that it should have dropped. If its queue was empty by then,
/// it may have dropped the state and returned the count after its loop.
fn ends_on_illegal_state(tree: &mut Tree, ending: Ending) -> Option<Finding> {
    let Ending::Answered { steps } = ending else { return None };
    let last = tree.last_taken?;
    let is_certain = tree.has_states_left();
    let Node { legality: Legality::Rejected(violation), ref state, depth, .. } = tree.nodes[last] else { return None };
    let puzzle = tree.puzzle;
    let is_goal = |place: &str| puzzle.is_goal_at(place, puzzle.keys_on(place, state.keys));
    // In Python an index of −1 is the last row, and a goal may lie there.
    let fault = if steps == depth && ((is_certain && violation == Violation::Outside) || is_goal(&state.place)) {
        Fault::EndsOn { violation }
    } else if steps == depth + 1 && puzzle.places_before(&state.place).iter().any(|it| is_goal(it)) {
        Fault::GoesOn { violation }
    } else {
        return None;
    };
    if !is_certain {
        return Some(about(&tree.nodes[last], Fault::MayEndOn { violation }));
    }
    tree.mark_impossible(last);
    Some(about(&tree.nodes[last], fault))
}

struct Comparison<'a> {
    tree: &'a Tree<'a>,
    style: SearchStyle,
    right: &'a RightSearch<'a>,
    ending: Ending,
    /// Whether it lacks no state of the layers that it has finished.
    is_whole: bool,
}

impl Comparison<'_> {
    fn finding(&self) -> Option<Finding> {
        let last = &self.tree.nodes[self.tree.last_taken?];
        let Some(steps) = self.right.steps() else {
            return if self.is_whole { self.miscount(last, false) } else { self.stops_short(last) };
        };
        let mut reached = vec![&self.tree.nodes[0]];
        for depth in 1..=steps {
            let due = self.right.on_routes(depth);
            let on_time: Vec<&Node> =
                due.iter().filter_map(|state| self.tree.find(state)).filter(|node| node.depth == depth).collect();
            if on_time.is_empty() {
                return self.lost_route(&reached, &due, depth == steps, last);
            }
            reached = on_time;
        }
        let goal = reached[0];
        if self.right.is_longest() || !(self.ending == Ending::Exhausted || self.has_passed(goal.depth + 1)) {
            return self.miscount(goal, true);
        }
        self.left_key(&goal.state).or_else(|| Some(about(goal, Fault::PassesGoal)))
    }

    /// Whether the search has gone on so far that any right one would have returned at a goal before this depth.
    fn has_passed(&self, depth: usize) -> bool {
        self.tree.layer + usize::from(self.style.are_taken) > depth
    }

    /// None of `due` follows in time from any of `reached`.
    fn lost_route(&self, reached: &[&Node], due: &[ObservedState], are_goals: bool, last: &Node) -> Option<Finding> {
        let puzzle = self.tree.puzzle;
        let parent_of = |state: &ObservedState| {
            let places = puzzle.places_before(&state.place);
            let leads_there = |from: &ObservedState| {
                places.contains(&from.place) && puzzle.keys_on(&state.place, from.keys) == state.keys
            };
            reached.iter().copied().find(|node| leads_there(&node.state))
        };
        let (parent, state) = due.iter().find_map(|state| Some((parent_of(state)?, state)))?;
        let (from, depth) = (parent.state.clone(), parent.depth + 1);
        let is_return = !self.tree.at_place(&state.place).is_empty();
        let is_over = self.ending == Ending::Exhausted;
        let fault = match self.tree.find(state) {
            Some(late) => Fault::Late { from, steps: late.depth, due: depth },
            None if are_goals && self.right.is_longest() => return self.miscount(parent, false),
            None if are_goals && !is_over && !self.has_passed(depth) => return self.miscount(parent, false),
            None if are_goals && !is_return => Fault::OverlooksGoal { from },
            None if !are_goals && self.ending.claims_route() && self.tree.layer <= depth => {
                return self.stops_short(last);
            }
            None => Fault::Misses { from, is_return },
        };
        self.left_key(&parent.state).or(Some(Finding { fault, state: state.clone(), depth, line: parent.line }))
    }

    /// A state on a key counts as holding it. But if none ever does, in a program that holds other keys at once, that
    /// one has not been picked up.
    fn left_key(&self, state: &ObservedState) -> Option<Finding> {
        let keys = state.keys & !self.tree.keys_written();
        let is_left = keys != 0 && (self.style.picks_up_early || self.tree.picks_up_early());
        self.tree
            .find(state)
            .filter(|_| is_left)
            .map(|node| about(node, Fault::LeavesKey { keys: Keys(keys).letters() }))
    }

    fn stops_short(&self, last: &Node) -> Option<Finding> {
        self.ending.claims_route().then(|| about(last, Fault::StopsShort))
    }

    fn miscount(&self, node: &Node, meets_goal: bool) -> Option<Finding> {
        let fault = Fault::Miscounts { is_whole: self.is_whole, meets_goal };
        (!self.style.is_suspect).then(|| node.finding(fault, None))
    }
}
