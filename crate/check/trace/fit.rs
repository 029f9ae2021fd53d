//! Chooses how to read a program's lines: by what fits the puzzle. The program may be wrong, so a spelling need not
//! explain every state. It must explain most, and more than any other does.

use super::puzzle::TracedPuzzle;
use crate::check::observed::{KeyMask, ObservedState};
use crate::check::spellings::{KeyField, Layout, Spelling};
use bfs_core::Violation;
use hashbrown::{HashMap, HashSet};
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

/// Where a spelling stands among a puzzle's. That is the same for every input that the judge could set.
#[derive(Clone, Copy)]
pub struct Position {
    pub group: usize,
    pub member: usize,
}

pub struct Fit<'a> {
    pub spelling: Spelling<'a>,
    pub position: Position,
    /// How many places it shows that can be walked to.
    pub walked: usize,
    /// Whether the puzzle has keys, and none were recognised.
    pub lacks_keys: bool,
}

pub fn fit<'a>(puzzle: &'a dyn TracedPuzzle, lines: &[&str], source: Source) -> Option<Fit<'a>> {
    let lines = &lines[..lines.len().min(SAMPLE)];
    let states_by =
        |spelling: &Spelling| -> Vec<ObservedState> { lines.iter().filter_map(|line| (spelling.read)(line)).collect() };
    let mut groups = puzzle.spellings();
    let places: Vec<Vec<ObservedState>> = groups.iter().map(|group| states_by(&group[0])).collect();
    let score = |group: usize| {
        // Lines that only mark the end of a layer may be as many as the states.
        let reads_most = 2 * places[group].len() >= lines.len();
        let score = PlaceScore::of(puzzle, &places[group]).filter(|_| reads_most)?;
        score.is_enough(&groups[group][0], group == 0, source).then_some((score.walked, Reverse(score.stray)))
    };
    let mut scores: Vec<Option<_>> = (0..groups.len()).map(score).collect();
    if source == Source::Declared
        && let Some((usual, Reverse(stray))) = scores[0]
    {
        // A few numbers fit almost any spelling, and a fault must not be explained away by an unusual one.
        let rivals = groups.iter().zip(&mut scores).zip(&places).skip(1);
        for ((group, score), _) in rivals.filter(|(_, states)| states.len() <= places[0].len()) {
            let lead = if is_swapped(groups[0][0].layout, group[0].layout) { CLEAR_LEAD } else { 0 };
            let least = if stray == 0 { (2 * usual).max(usual + lead) } else { usual + lead };
            score.take_if(|(walked, _)| *walked < least);
        }
    }
    let best = scores.iter().copied().max()??;
    let best_groups = || (0..groups.len()).filter(|&group| scores[group] == Some(best));

    let best_keys_in = |group: usize| {
        let score = |(member, spelling): (usize, &Spelling)| {
            let states = states_by(spelling);
            let score =
                key_score(puzzle, &states, spelling.layout, source).filter(|_| states.len() == places[group].len())?;
            Some((score, Reverse(member)))
        };
        let (_, Reverse(member)) = groups[group].iter().enumerate().filter_map(score).max()?;
        Some(Position { group, member })
    };
    let keyed = best_groups().find_map(best_keys_in);
    let keyless = Position { group: best_groups().next()?, member: 0 };
    let position = keyed.unwrap_or(keyless);
    let spelling = groups.swap_remove(position.group).swap_remove(position.member);
    // Any column of small numbers walks along the first row.
    if keyed.is_none() && matches!(spelling.layout, Layout::Cell { col: None, .. }) {
        return None;
    }
    Some(Fit { spelling, position, walked: best.0, lacks_keys: keyed.is_none() && puzzle.keys_to_find() != 0 })
}

/// Whether the two differ only in which number is the row and which the column.
pub fn is_swapped(one: Layout, other: Layout) -> bool {
    let Layout::Cell { row, col: Some(col), keys, keys_at, counts_from_one } = one else { return false };
    other == Layout::Cell { row: col, col: Some(row), keys, keys_at, counts_from_one }
}

/// How the distinct places of some states hang together.
#[derive(Default)]
struct PlaceScore {
    /// Those that are one move from an earlier one, and those that are not.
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
    fn of(puzzle: &dyn TracedPuzzle, states: &[ObservedState]) -> Option<Self> {
        let ends: Vec<String> = [puzzle.start_place()].into_iter().chain(puzzle.target_place()).collect();
        // For each place, whether it can be walked to.
        let mut known: HashMap<&str, bool> = ends.iter().map(|end| (end.as_str(), true)).collect();
        let mut counted = HashSet::new();
        let mut score = Self {
            begins_at_an_end: ends.contains(&states.first()?.place),
            is_steady: 2 * states.windows(2).filter(|pair| pair[0].place == pair[1].place).count() > states.len(),
            ..Self::default()
        };
        for ObservedState { place, .. } in states.iter().filter(|state| counted.insert(&state.place)) {
            let entered = puzzle.enter(place, KeyMask::MAX);
            let best_before = puzzle.places_before(place).iter().filter_map(|it| known.get(it.as_str()).copied()).max();
            let way_in = if ends.contains(place) { Some(true) } else { best_before };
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

    /// A few numbers fit almost any spelling, so an unusual one has more to show.
    fn is_enough(&self, spelling: &Spelling, is_usual: bool, source: Source) -> bool {
        let is_unusual_cell = !is_usual && matches!(spelling.layout, Layout::Cell { .. });
        let has_shown_enough = match source {
            _ if spelling.is_numeric => self.walked >= LEAST_NUMBERED && !self.is_steady,
            Source::Watched => self.joined >= 3 && self.walked > 0 && !self.is_steady,
            Source::Declared if is_unusual_cell => self.begins_at_an_end && self.walked > 1 && !self.is_steady,
            Source::Declared => true,
        };
        let is_declared_number = source == Source::Declared && spelling.is_numeric;
        has_shown_enough && self.joined > self.stray && (!is_declared_number || self.begins_at_an_end)
    }
}

/// How many states have keys that follow from those of an earlier neighbour, and then how many keys are written at all.
/// Nothing if the field is something else than keys.
fn key_score(
    puzzle: &dyn TracedPuzzle,
    states: &[ObservedState],
    layout: Layout,
    source: Source,
) -> Option<(usize, u32)> {
    let Layout::Cell { keys: Some(field), keys_at, .. } = layout else { return None };
    let in_letters = matches!(field, KeyField::Letters | KeyField::Capitals | KeyField::LettersLeft);
    let hands_on = |state: &ObservedState, before| {
        puzzle.keys_on(&state.place, before) == puzzle.keys_on(&state.place, state.keys)
    };
    let (as_keys, distinct) = following(puzzle, states, &hands_on);
    let (as_steps, _) = following(puzzle, states, &|state, before| state.keys == before + 1);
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
fn is_near_its_keys(puzzle: &dyn TracedPuzzle, states: &[ObservedState]) -> bool {
    let around = |state: &ObservedState| puzzle.places_before(&state.place).into_iter().chain([state.place.clone()]);
    let lying = states.iter().flat_map(around).filter_map(|place| puzzle.enter(&place, 0).ok());
    let near = lying.fold(0, |keys, more| keys | more);
    states.last().is_some_and(|last| last.keys & !near == 0)
}

/// How many of the distinct states follow by `step` from the field of an earlier neighbour, and how many there are.
fn following(
    puzzle: &dyn TracedPuzzle,
    states: &[ObservedState],
    step: &dyn Fn(&ObservedState, KeyMask) -> bool,
) -> (usize, usize) {
    let start = puzzle.start_place();
    let mut fields: HashMap<&str, Vec<KeyMask>> = HashMap::from_iter([(start.as_str(), vec![0])]);
    let (mut count, mut distinct) = (0, 0);
    for state in states {
        if fields.get(state.place.as_str()).is_some_and(|known| known.contains(&state.keys)) {
            continue;
        }
        let places = puzzle.places_before(&state.place);
        let mut earlier = places.iter().filter_map(|place| fields.get(place.as_str())).flatten();
        count += usize::from(earlier.any(|&before| step(state, before)));
        distinct += 1;
        let held = puzzle.keys_on(&state.place, state.keys);
        fields.entry(&state.place).or_default().extend([state.keys, held]);
    }
    (count, distinct)
}
