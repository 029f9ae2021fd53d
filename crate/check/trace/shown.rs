//! From what a program has printed, or what was watched while it ran, to the states of its search.

use super::fit::{Fit, Source, fit, is_swapped};
use super::order::Order;
use super::puzzle::TracedPuzzle;
use super::tree::{Observation, Tree};
use crate::check::observed::{KeyMask, ObservedState};
use crate::check::spellings::{Layout, Spelling, Variant};
use hashbrown::HashSet;
use serde::Serialize;

/// How some states follow each other.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    /// Each is one move from the one before it.
    Chain,
    /// The first that breaks the chain is one move from an earlier state.
    Branching,
    /// The first that breaks the chain is not.
    BrokenChain,
}

/// How a program searches, and how it shows its states.
#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct SearchStyle {
    pub order: Order,
    /// The puzzle that the states belong to, if that is not the given one.
    pub variant: Option<Variant>,
    /// Whether the states are known to be leaving the queue. Those that enter it are a layer ahead.
    pub are_taken: bool,
    /// Whether the keys were not shown, and have been filled in.
    pub lacks_keys: bool,
    /// Whether the program has had impossible states on another input. Then states that look right prove little.
    pub is_suspect: bool,
    /// Whether it has been seen there to hold a key in the very state that steps on it.
    pub picks_up_early: bool,
    /// Whether printed states have an impossible one, but none if rows and columns are swapped.
    pub fits_swapped: bool,
}

pub struct ShownStates {
    pub observations: Vec<Observation>,
    pub layout: Layout,
    pub style: SearchStyle,
    /// The printed lines that are no states, from 0.
    pub unread: Vec<usize>,
}

impl ShownStates {
    /// One state a line. Nothing if no spelling fits.
    pub fn printed(puzzle: &dyn TracedPuzzle, lines: &[&str]) -> Option<Self> {
        let forwards = Self::printed_on(puzzle, lines, None)?;
        let reversed = puzzle.variant(Variant::Reversed).filter(|_| forwards.style.order == Order::FromTarget);
        let backwards = reversed.and_then(|reversed| Self::printed_on(&*reversed, lines, Some(Variant::Reversed)));
        backwards.filter(|backwards| backwards.style.order != Order::FromTarget).or(Some(forwards))
    }

    fn printed_on(puzzle: &dyn TracedPuzzle, lines: &[&str], variant: Option<Variant>) -> Option<Self> {
        let Fit { spelling, lacks_keys, .. } = fit(puzzle, lines, Source::Declared)?;
        let observations_by = |spelling: &Spelling| {
            let observation =
                |(at, line)| Some(Observation { state: (spelling.read)(line)?, line: Some(at), is_put: false });
            let mut observations: Vec<Observation> =
                lines.iter().copied().enumerate().filter_map(observation).collect();
            if lacks_keys {
                fill_in_keys(puzzle, &mut observations);
            }
            observations
        };
        let observations = observations_by(&spelling);
        let order = Order::of(puzzle, &observations, false);
        let is_possible =
            |observations: &[Observation]| Tree::grow(puzzle, observations, order.depth_rule()).impossible.is_none();
        let swapped = puzzle.spellings().into_iter().flatten().find(|other| is_swapped(spelling.layout, other.layout));
        let fits_swapped =
            swapped.is_some_and(|other| !is_possible(&observations) && is_possible(&observations_by(&other)));
        let style = SearchStyle { order, variant, lacks_keys, fits_swapped, ..SearchStyle::default() };
        let unread = (0..lines.len()).filter(|&at| (spelling.read)(lines[at]).is_none()).collect();
        Some(Self { observations, layout: spelling.layout, style, unread })
    }

    /// The names of the states, with the keys that they would have as a route.
    pub fn as_route(&self, puzzle: &dyn TracedPuzzle) -> Vec<String> {
        let mut keys = 0;
        let name = |Observation { state, .. }: &Observation| {
            keys = puzzle.keys_on(&state.place, keys);
            ObservedState { place: state.place.clone(), keys }.name()
        };
        self.observations.iter().map(name).collect()
    }

    pub fn shape(&self, puzzle: &dyn TracedPuzzle) -> Shape {
        let places: Vec<&String> = self.observations.iter().map(|observation| &observation.state.place).collect();
        let follows =
            |at: usize, earlier: &[&String]| puzzle.places_before(places[at]).iter().any(|it| earlier.contains(&it));
        match (1..places.len()).find(|&at| !follows(at, &places[at - 1..at])) {
            None => Shape::Chain,
            Some(at)
                if follows(at, &places[..at]) || puzzle.places_before(places[at]).contains(&puzzle.start_place()) =>
            {
                Shape::Branching
            }
            Some(_) => Shape::BrokenChain,
        }
    }

    /// Whether the start is taken a second time, though no move leads to it. Then these are the states of several searches.
    pub fn begins_again(&self, puzzle: &dyn TracedPuzzle) -> bool {
        let start = puzzle.start_place();
        let starts = self.observations.iter().filter(|it| !it.is_put && it.state.place == start);
        puzzle.places_before(&start).is_empty() && starts.count() > 1
    }

    pub fn tree<'a>(&self, puzzle: &'a dyn TracedPuzzle) -> Tree<'a> {
        Tree::grow(puzzle, &self.observations, self.style.order.depth_rule())
    }
}

/// Gives each cell the keys that a breadth-first search would have there: those of the earliest neighbour from which
/// it is a new state.
pub fn fill_in_keys(puzzle: &dyn TracedPuzzle, observations: &mut [Observation]) {
    let start = ObservedState::at(puzzle.start_place());
    let mut seen = HashSet::<ObservedState>::from_iter([start.clone()]);
    let mut queue = vec![start];
    let mut front = 0;
    for Observation { state, .. } in observations {
        let places = puzzle.places_before(&state.place);
        let from = |keys: KeyMask| {
            Some(ObservedState { place: state.place.clone(), keys: puzzle.enter(&state.place, keys).ok()? })
        };
        let beside = (front..queue.len()).filter(|&at| places.contains(&queue[at].place));
        let new = beside.filter_map(|at| Some((at, from(queue[at].keys)?))).find(|(_, next)| !seen.contains(next));
        match new {
            Some((parent, next)) => {
                front = parent;
                seen.insert(next.clone());
                queue.push(next.clone());
                *state = next;
            }
            None => state.keys = queue[front].keys,
        }
    }
}
