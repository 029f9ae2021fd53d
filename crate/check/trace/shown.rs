//! From what a program has printed, or what was watched while it ran, to the states of its search.

use super::fit::{Fit, Source, fit};
use super::layout::Layout;
use super::observed::ObservedState;
use super::order::order_of;
use super::puzzle::TracedPuzzle;
use super::style::{Order, SearchStyle, Variant};
use super::tree::{Observation, Tree};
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

pub struct ShownStates {
    pub given: TracedPuzzle,
    /// The given puzzle, or the variant of it that the states belong to.
    pub searched: TracedPuzzle,
    pub observations: Vec<Observation>,
    pub layout: Layout,
    pub style: SearchStyle,
    /// The printed lines that are no states, from 0.
    pub unread: Vec<usize>,
}

impl ShownStates {
    /// One state a line. Nothing if no layout fits.
    pub fn printed(given: &TracedPuzzle, lines: &[&str]) -> Option<Self> {
        let forwards = Self::printed_on(given, lines, None)?;
        if forwards.style.order != Order::FromTarget {
            return Some(forwards);
        }
        let backwards = Self::printed_on(given, lines, Some(Variant::Reversed));
        backwards.filter(|backwards| backwards.style.order != Order::FromTarget).or(Some(forwards))
    }

    fn printed_on(given: &TracedPuzzle, lines: &[&str], variant: Option<Variant>) -> Option<Self> {
        let searched = given.variant(variant);
        let Fit { layout, lacks_keys, .. } = fit(&searched, lines, Source::Declared)?;
        let read_in = |layout| {
            let (mut observations, mut unread) = (Vec::new(), Vec::new());
            for (at, line) in lines.iter().enumerate() {
                match searched.read(layout, line) {
                    Some(state) => observations.push(Observation { state, line: Some(at), is_put: false }),
                    None => unread.push(at),
                }
            }
            if lacks_keys {
                fill_in_keys(&searched, &mut observations);
            }
            (observations, unread)
        };
        let (observations, unread) = read_in(layout);
        let order = order_of(&searched, &observations, false);
        let is_possible =
            |observations: &[Observation]| Tree::grow(&searched, observations, order).impossible.is_none();
        let fits_swapped =
            layout.swapped().is_some_and(|swapped| !is_possible(&observations) && is_possible(&read_in(swapped).0));
        let style = SearchStyle { order, variant, lacks_keys, fits_swapped, ..SearchStyle::default() };
        Some(Self { given: given.clone(), searched, observations, layout, style, unread })
    }

    /// The names of the states, with the keys that they would have as a route.
    pub fn as_route(&self) -> Vec<String> {
        let mut keys = 0;
        let name = |Observation { state, .. }: &Observation| {
            keys = self.given.keys_on(&state.place, keys);
            ObservedState { place: state.place.clone(), keys }.name()
        };
        self.observations.iter().map(name).collect()
    }

    pub fn shape(&self) -> Shape {
        let places: Vec<&str> = self.observations.iter().map(|observation| observation.state.place.as_str()).collect();
        let follows = |at: usize, earlier: &[&str]| self.given.follows(places[at], earlier);
        match (1..places.len()).find(|&at| !follows(at, &[places[at - 1]])) {
            None => Shape::Chain,
            Some(at) if follows(at, &places[..at]) || follows(at, &[&self.given.start_place()]) => Shape::Branching,
            Some(_) => Shape::BrokenChain,
        }
    }

    /// Whether the start is taken a second time, though no move leads to it. Then these are the states of several searches.
    pub fn begins_again(&self) -> bool {
        let start = self.given.start_place();
        let starts = self.observations.iter().filter(|it| !it.is_put && it.state.place == start);
        self.given.places_before(&start).is_empty() && starts.count() > 1
    }

    /// The puzzle on which the states are drawn. Cells without keys are drawn on the maze that has them.
    pub fn drawn(&self) -> &TracedPuzzle {
        if self.style.variant == Some(Variant::Reversed) { &self.searched } else { &self.given }
    }
}

/// Gives each cell the keys that a breadth-first search would have there: those of the earliest neighbour from which
/// it is a new state.
pub fn fill_in_keys(puzzle: &TracedPuzzle, observations: &mut [Observation]) {
    let mut queue = vec![ObservedState::at(puzzle.start_place())];
    let mut seen = HashSet::<ObservedState>::from_iter(queue.clone());
    let mut front = 0;
    for Observation { state, .. } in observations {
        let places = puzzle.places_before(&state.place);
        let from =
            |keys| Some(ObservedState { place: state.place.clone(), keys: puzzle.enter(&state.place, keys).ok()? });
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
