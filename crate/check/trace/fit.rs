//! Chooses how to read a program's lines: by what fits the puzzle. The program may be wrong, so a layout need not
//! explain every state. It must explain most, and more than any other does.

use super::cell_fields::layouts_with_keys;
use super::layout::{KeyField, Layout};
use super::observed::{KeyMask, ObservedState, distinct_places};
use super::puzzle::TracedPuzzle;
use bfs_core::Violation;
use hashbrown::HashMap;
use std::cmp::Reverse;

/// So many lines are looked at.
const SAMPLE: usize = 600;
/// Rows and columns are swapped only if that explains so many places more.
const CLEAR_LEAD: usize = 3;
/// A number is taken for a state only if it comes to so many places.
const LEAST_NUMBERED: usize = 5;

/// Whether the reader has said that these lines are states, by printing them or by calling `visit`. Otherwise they are
/// whatever passed through one of the program's collections, and may be anything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Declared,
    Watched,
}

pub struct Fit {
    pub layout: Layout,
    /// How many places it shows that can be walked to.
    pub walked: usize,
    /// Whether the puzzle has keys, and none were recognised.
    pub lacks_keys: bool,
}

pub fn fit(puzzle: &TracedPuzzle, lines: &[&str], source: Source) -> Option<Fit> {
    let lines = &lines[..lines.len().min(SAMPLE)];
    let layouts = puzzle.layouts();
    let mut scores: Vec<(Layout, PlaceScore)> = Vec::new();
    for &layout in &layouts {
        let Some(score) = PlaceScore::of(puzzle, &puzzle.states(layout, lines)) else { continue };
        // Lines that only mark the end of a layer may be as many as the states.
        let reads_most = 2 * score.lines >= lines.len();
        let usual = scores.first().filter(|(first, _)| *first == layouts[0] && source == Source::Declared);
        let is_outweighed =
            usual.is_some_and(|(first, usual)| usual.outweighs(&score, first.swapped() == Some(layout)));
        if reads_most && !is_outweighed && score.is_enough(layout, layout == layouts[0], source) {
            scores.push((layout, score));
        }
    }
    let best = scores.iter().map(|(_, score)| score.rank()).max()?;
    scores.retain(|(_, score)| score.rank() == best);

    let has_keys = puzzle.keys_to_find() != 0;
    let best_with_keys = |(cell, places): &(Layout, PlaceScore)| {
        let score = |layout: Layout| {
            let states = Some(puzzle.states(layout, lines)).filter(|states| states.len() == places.lines)?;
            Some((key_score(puzzle, &states, layout, source)?, layout))
        };
        // Of equal ones the last is taken, so the most usual must come last.
        layouts_with_keys(*cell).into_iter().rev().filter_map(score).max_by_key(|&(score, _)| score)
    };
    match (scores.iter().filter(|_| has_keys).find_map(best_with_keys), scores[0].0) {
        (Some((_, layout)), _) => Some(Fit { layout, walked: best.0, lacks_keys: false }),
        // Any column of small numbers walks along the first row.
        (None, Layout::Cell { col: None, .. }) => None,
        (None, layout) => Some(Fit { layout, walked: best.0, lacks_keys: has_keys }),
    }
}

/// How the distinct places of some states hang together.
#[derive(Default)]
struct PlaceScore {
    /// How many lines were read as states.
    lines: usize,
    /// The places that are one move from an earlier one, and those that are not.
    joined: usize,
    stray: usize,
    /// Those that can be walked to through earlier ones.
    walked: usize,
    begins_at_an_end: bool,
    /// Whether it mostly stays the same from line to line, as a count of steps does.
    is_steady: bool,
}

impl PlaceScore {
    /// Nothing if they begin far from the start.
    fn of(puzzle: &TracedPuzzle, states: &[ObservedState]) -> Option<Self> {
        let ends = puzzle.ends();
        // For each place, whether it can be walked to.
        let mut known: HashMap<&str, bool> = ends.iter().map(|end| (end.as_str(), true)).collect();
        let mut score = Self {
            lines: states.len(),
            begins_at_an_end: puzzle.is_an_end(&states.first()?.place),
            is_steady: 2 * states.windows(2).filter(|pair| pair[0].place == pair[1].place).count() > states.len(),
            ..Self::default()
        };
        for place in distinct_places(states) {
            let entered = puzzle.enter(place, KeyMask::MAX);
            let best_before = puzzle.places_before(place).iter().filter_map(|it| known.get(it.as_str()).copied()).max();
            let way_in = if puzzle.is_an_end(place) { Some(true) } else { best_before };
            match way_in {
                Some(_) => score.joined += 1,
                // One slip makes any number of things that are no codes.
                None if score.joined > 0 => score.stray += usize::from(entered != Err(Violation::NoCode)),
                None if entered.is_ok() => return None,
                // A program may mark the dead ends as seen before it begins.
                None => continue,
            }
            let is_walked = entered.is_ok() && way_in == Some(true);
            score.walked += usize::from(is_walked);
            known.insert(place, is_walked);
        }
        Some(score)
    }

    fn rank(&self) -> (usize, Reverse<usize>) {
        (self.walked, Reverse(self.stray))
    }

    /// Whether this, the score of the usual layout, stands. A fault must not be explained away by an unusual one.
    fn outweighs(&self, rival: &Self, is_swapped: bool) -> bool {
        let with_lead = self.walked + if is_swapped { CLEAR_LEAD } else { 0 };
        let least = if self.stray == 0 { with_lead.max(2 * self.walked) } else { with_lead };
        rival.lines <= self.lines && rival.walked < least
    }

    /// A few numbers fit almost any layout, so an unusual one has more to show.
    fn is_enough(&self, layout: Layout, is_usual: bool, source: Source) -> bool {
        let is_unusual_cell = !is_usual && matches!(layout, Layout::Cell { .. });
        let has_shown_enough = match source {
            _ if layout.is_numeric() => self.walked >= LEAST_NUMBERED && !self.is_steady,
            Source::Watched => self.joined >= 3 && self.walked > 0 && !self.is_steady,
            Source::Declared if is_unusual_cell => self.begins_at_an_end && self.walked > 1 && !self.is_steady,
            Source::Declared => true,
        };
        let is_declared_number = source == Source::Declared && layout.is_numeric();
        has_shown_enough && self.joined > self.stray && (!is_declared_number || self.begins_at_an_end)
    }
}

/// How many states have keys that follow from those of an earlier neighbour, and then how many keys are written at all.
/// Nothing if the field is something else than keys.
fn key_score(puzzle: &TracedPuzzle, states: &[ObservedState], layout: Layout, source: Source) -> Option<(usize, u32)> {
    let Layout::Cell { keys: Some(field), keys_at, .. } = layout else { return None };
    let in_letters = matches!(field, KeyField::Letters | KeyField::Capitals | KeyField::LettersLeft);
    let Following { as_keys, as_steps, distinct } = Following::of(puzzle, states);
    if !in_letters && as_steps > as_keys && distinct > 1 {
        return None;
    }
    let written = states.iter().fold(0, |keys, state| keys | state.keys) & puzzle.keys_to_find();
    let score = (as_keys, written.count_ones());
    // Whoever writes a row, a column and a third number most likely means a mask, however wrong its values.
    if source == Source::Declared && field == KeyField::Mask && keys_at == 2 {
        return Some(score);
    }

    let first_holder = states.iter().position(|state| state.keys != 0)?;
    let starts_with_keys = states[0].keys & !puzzle.keys_on(&states[0].place, 0) != 0;
    let comes_by_them = in_letters || is_near_its_keys(puzzle, &states[..=first_holder]);
    let follows_enough = 2 * as_keys >= distinct || (source == Source::Declared && in_letters);
    (!starts_with_keys && comes_by_them && follows_enough).then_some(score)
}

/// Whether the keys of the last state lie on a cell that the search has come to or beside.
fn is_near_its_keys(puzzle: &TracedPuzzle, states: &[ObservedState]) -> bool {
    let mut near = 0;
    for ObservedState { place, .. } in states {
        near = puzzle.places_before(place).iter().chain([place]).fold(near, |near, it| near | puzzle.keys_on(it, 0));
    }
    states.last().is_some_and(|last| last.keys & !near == 0)
}

/// Of the distinct states, how many have a field that follows from an earlier neighbour's: as keys do, and as a count
/// of steps does.
#[derive(Default)]
struct Following {
    as_keys: usize,
    as_steps: usize,
    distinct: usize,
}

impl Following {
    fn of(puzzle: &TracedPuzzle, states: &[ObservedState]) -> Self {
        let mut fields: HashMap<String, Vec<KeyMask>> = HashMap::new();
        fields.insert(puzzle.start_place(), vec![0]);
        let mut counts = Self::default();
        for ObservedState { place, keys } in states {
            let fields_at = |place: &String| fields.get(place).map_or(&[][..], Vec::as_slice);
            if fields_at(place).contains(keys) {
                continue;
            }
            let earlier = puzzle.places_before(place).iter().map(fields_at).collect::<Vec<_>>().concat();
            let held = puzzle.keys_on(place, *keys);
            counts.as_keys += usize::from(earlier.iter().any(|&before| puzzle.keys_on(place, before) == held));
            counts.as_steps += usize::from(earlier.iter().any(|&before| *keys == before + 1));
            counts.distinct += 1;
            fields.entry_ref(place).or_default().extend_from_slice(&[*keys, held]);
        }
        counts
    }
}
