//! Finds a program's search among all that was watched while it ran.
//!
//! The log has a line for each value that passed a hook: the channel, the line of the program and the value's fields, with
//! tabs between. A channel is a kind of hook and the name of a collection, such as `take queue`. Channels, spelling and
//! order are chosen on the puzzle's sample, since on the smallest inputs almost anything would fit.

use super::fit::{Fit, Position, Source, fit};
use super::order::Order;
use super::puzzle::TracedPuzzle;
use super::shown::{SearchStyle, ShownStates, fill_in_keys};
use super::tree::{Observation, Tree};
use crate::check::observed::{KeyMask, ObservedState};
use crate::check::spellings::{Spelling, Variant};
use bfs_core::sorted_by_key;
use hashbrown::HashSet;
use serde::Serialize;

/// The channel of the line that the reader has added.
const VISIT: &str = "visit";
/// The other kinds of hook that can show a search, the most telling first.
const KINDS: [&str; 6] = ["heap", "take", "peek", "loop", "mark", "call"];
/// On the sample any search has more events than this in one channel.
const FEW_EVENTS: usize = 8;

struct Event<'a> {
    channel: &'a str,
    line: Option<usize>,
    value: &'a str,
}

fn events(log: &str) -> impl Iterator<Item = Event<'_>> {
    log.lines().filter_map(|line| {
        let mut parts = line.splitn(3, '\t');
        Some(Event { channel: parts.next()?, line: parts.next()?.parse().ok(), value: parts.next()? })
    })
}

fn kind_of(channel: &str) -> &str {
    channel.split(' ').next().unwrap_or_default()
}

fn collection_of(channel: &str) -> &str {
    &channel[kind_of(channel).len()..]
}

/// Why no search was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TraceError {
    /// Next to nothing has passed through any collection.
    NoSearch,
    NoStates,
    /// There are cells, but no keys were recognised with them, as in a search from key to key.
    NoKeys,
    /// There are cells, but the first is not the start, as in a flood fill from each key.
    OtherStart,
    /// The program calls `visit`, but not with states.
    VisitUnread,
}

/// Which channels show one program's search, and how they are to be read.
pub struct TraceSelection {
    /// Those that show its states, then perhaps the one by which they enter the queue.
    pub channels: Vec<String>,
    has_enqueueing: bool,
    position: Position,
    style: SearchStyle,
}

struct Channel<'a> {
    name: &'a str,
    values: Vec<&'a str>,
}

impl Channel<'_> {
    fn states(&self, spelling: &Spelling) -> Vec<ObservedState> {
        self.values.iter().filter_map(|value| (spelling.read)(value)).collect()
    }
}

fn channels(log: &str) -> Vec<Channel<'_>> {
    let mut channels: Vec<Channel> = Vec::new();
    for Event { channel: name, value, .. } in events(log) {
        match channels.iter_mut().find(|channel| channel.name == name) {
            Some(channel) => channel.values.push(value),
            None => channels.push(Channel { name, values: vec![value] }),
        }
    }
    // Inside a class of the program's own, a queue's workings may show in any order.
    sorted_by_key(channels, |channel| usize::from(channel.name.contains(" this.") || channel.name.contains(" self.")))
}

fn is_an_end(puzzle: &dyn TracedPuzzle, place: &str) -> bool {
    place == puzzle.start_place() || puzzle.target_place().is_some_and(|target| place == target)
}

/// The second collection of a search from both ends. On the sample the two never meet.
fn other_end<'a>(
    sample: &dyn TracedPuzzle,
    main: &Channel,
    spelling: &Spelling,
    all: &'a [Channel],
) -> Option<&'a Channel<'a>> {
    sample.target_place()?;
    let shown: HashSet<ObservedState> = main.states(spelling).into_iter().collect();
    let sets_out = |ObservedState { place, .. }: &ObservedState| {
        let is_open = sample.enter(place, 0).is_ok();
        is_open && (is_an_end(sample, place) || sample.places_before(place).iter().any(|it| is_an_end(sample, it)))
    };
    all.iter().filter(|other| kind_of(other.name) == kind_of(main.name)).find(|other| {
        let states = other.states(spelling);
        states.first().is_some_and(sets_out) && !states.iter().any(|state| shown.contains(state))
    })
}

/// Where states enter the queue: that same collection, or else the only one that most of them have entered.
fn enqueueing<'a>(main: &Channel, spelling: &Spelling, all: &'a [Channel]) -> Option<&'a Channel<'a>> {
    // A log is cut, and more states enter a queue than leave it.
    const FIRST: usize = 16;
    let shown: HashSet<ObservedState> = main.states(spelling).into_iter().take(FIRST).collect();
    let has_most = |put: &&Channel| {
        let entered: HashSet<ObservedState> = put.states(spelling).into_iter().collect();
        2 * shown.intersection(&entered).count() > shown.len()
    };
    let with_most =
        |kind| -> Vec<&Channel> { all.iter().filter(|it| kind_of(it.name) == kind).filter(has_most).collect() };
    let puts = with_most("put");
    let same = puts.iter().find(|put| collection_of(put.name) == collection_of(main.name));
    // The next layer may be a set. Unlike the visited set, it is never given the start.
    let is_next_layer = |set: &&Channel| set.states(spelling).first() != main.states(spelling).first();
    let sets = || with_most("mark").into_iter().filter(|_| puts.is_empty()).find(is_next_layer);
    same.or(puts.first().filter(|_| puts.len() == 1)).copied().or_else(sets)
}

/// Whether some collection has each cell only once, though the search has gone on past its first key.
fn has_cells_alone(sample: &dyn TracedPuzzle, log: &str) -> bool {
    // The cells of the largest such collection, and the values of the largest that has no cells.
    let (mut cells, mut unread) = (0, 0);
    for channel in channels(log) {
        let Some(fit) = fit(sample, &channel.values, Source::Watched) else {
            unread = unread.max(channel.values.iter().collect::<HashSet<_>>().len());
            continue;
        };
        let states = channel.states(&fit.spelling);
        let keys = states.iter().fold(0, |keys, state| sample.keys_on(&state.place, keys));
        // The start may be left unmarked, and so come a second time.
        if keys.count_ones() > 1 && states.len() <= 1 + states.iter().collect::<HashSet<_>>().len() {
            cells = cells.max(states.len());
        }
    }
    // Otherwise they are those of a flood fill, beside a search whose states were not read.
    cells > 0 && unread <= 2 * cells
}

/// Whether a channel has only open cells, and its first three spread from one that is not the start.
fn sets_out_elsewhere(sample: &dyn TracedPuzzle, channel: &Channel) -> bool {
    let states = channel.states(&sample.spellings()[0][0]);
    let mut seen = HashSet::new();
    let places: Vec<&String> = states.iter().map(|state| &state.place).filter(|&place| seen.insert(place)).collect();
    let follows = |at: usize| sample.places_before(places[at]).iter().any(|before| places[..at].contains(&before));
    let is_open = |place: &&String| sample.enter(place, KeyMask::MAX).is_ok();
    places.len() >= 3 && *places[0] != sample.start_place() && (1..3).all(follows) && places.iter().all(is_open)
}

/// Why no channel fits.
fn why_none_fits(sample: &dyn TracedPuzzle, channels: &[Channel]) -> TraceError {
    if sample.keys_to_find() != 0 && channels.iter().any(|channel| sets_out_elsewhere(sample, channel)) {
        TraceError::OtherStart
    } else if channels.iter().any(|channel| channel.values.len() > FEW_EVENTS) {
        TraceError::NoStates
    } else {
        TraceError::NoSearch
    }
}

impl TraceSelection {
    /// `log` is of a run on the sample.
    pub fn choose(sample: &dyn TracedPuzzle, log: &str) -> Result<Self, TraceError> {
        let plain = Self::choose_on(sample, log);
        let variant = match &plain {
            Ok(selection) if selection.style.order == Order::FromTarget => Variant::Reversed,
            Err(TraceError::NoKeys) if has_cells_alone(sample, log) => Variant::WithoutKeys,
            _ => return plain,
        };
        match sample.variant(variant).map(|other| Self::choose_on(&*other, log)) {
            Some(Ok(selection)) if selection.style.order != Order::FromTarget => {
                Ok(Self { style: SearchStyle { variant: Some(variant), ..selection.style }, ..selection })
            }
            _ => plain,
        }
    }

    fn choose_on(sample: &dyn TracedPuzzle, log: &str) -> Result<Self, TraceError> {
        let channels = channels(log);
        if let Some(declared) = channels.iter().find(|channel| channel.name == VISIT) {
            let fit = fit(sample, &declared.values, Source::Declared);
            return fit.and_then(|fit| Self::on(sample, declared, &fit, &channels, log)).ok_or(TraceError::VisitUnread);
        }
        let of_kind = |kind: &'static str| channels.iter().filter(move |channel| kind_of(channel.name) == kind);
        let fits: Vec<(&Channel, Fit)> = KINDS
            .into_iter()
            .flat_map(of_kind)
            .filter_map(|channel| Some((channel, fit(sample, &channel.values, Source::Watched)?)))
            .collect();
        // A channel that has only a part of the states would make the rest seem to be missing.
        let most = fits.iter().map(|(_, fit)| fit.walked).max().ok_or_else(|| why_none_fits(sample, &channels))?;
        let mut whole = fits.iter().filter(|(_, fit)| !fit.lacks_keys && 3 * fit.walked > most);
        let error = if fits.iter().all(|(_, fit)| fit.lacks_keys) { TraceError::NoKeys } else { TraceError::NoStates };
        whole.find_map(|(channel, fit)| Self::on(sample, channel, fit, &channels, log)).ok_or(error)
    }

    fn on(sample: &dyn TracedPuzzle, main: &Channel, fit: &Fit, all: &[Channel], log: &str) -> Option<Self> {
        let Fit { ref spelling, position, lacks_keys, .. } = *fit;
        let kind = kind_of(main.name);
        let are_taken = matches!(kind, "heap" | "take" | "peek" | "loop" | "call");
        // A loop over a state's neighbours does not begin where a queue does.
        if are_taken && !main.states(spelling).first().is_some_and(|first| is_an_end(sample, &first.place)) {
            return None;
        }
        let other_end = other_end(sample, main, spelling, all);
        let enqueueing = enqueueing(main, spelling, all).filter(|_| are_taken);
        let channels = [Some(main), other_end, enqueueing].into_iter().flatten().map(|it| it.name.to_owned()).collect();
        let style = SearchStyle { are_taken, lacks_keys, ..SearchStyle::default() };
        let mut selection = Self { channels, has_enqueueing: enqueueing.is_some(), position, style };

        let observations = selection.observations(sample, spelling, log);
        // A program that reads the front of its queue may remove it only once it has expanded it.
        let is_new = |put: &Observation| {
            !is_an_end(sample, &put.state.place) && sample.enter(&put.state.place, put.state.keys).is_ok()
        };
        if observations.iter().take_while(|observation| observation.is_put).any(is_new) {
            return None;
        }
        selection.style.order = match Order::of(sample, &observations, true) {
            order if kind == "heap" && order != Order::FromTarget => Order::Heap,
            order => order,
        };
        let tree = Tree::grow(sample, &observations, selection.style.order.depth_rule());
        selection.style.is_suspect = tree.impossible.is_some();
        selection.style.picks_up_early = tree.picks_up_early();
        Some(selection)
    }

    fn observations(&self, puzzle: &dyn TracedPuzzle, spelling: &Spelling, log: &str) -> Vec<Observation> {
        let enqueueing = self.channels.last().filter(|_| self.has_enqueueing).map(String::as_str);
        let observation = |Event { channel, line, value }| {
            Some(Observation { state: (spelling.read)(value)?, line, is_put: Some(channel) == enqueueing })
        };
        let chosen = events(log).filter(|event| self.channels.iter().any(|channel| channel == event.channel));
        let mut observations: Vec<Observation> = chosen.filter_map(observation).collect();
        if self.style.lacks_keys {
            fill_in_keys(puzzle, &mut observations);
        }
        observations
    }

    /// `log` is of a run on this puzzle.
    pub fn shown(&self, puzzle: &dyn TracedPuzzle, log: &str) -> ShownStates {
        let other = self.style.variant.and_then(|variant| puzzle.variant(variant));
        let puzzle = other.as_deref().unwrap_or(puzzle);
        let mut group = puzzle.spellings().swap_remove(self.position.group);
        // A maze without keys has only the spelling that reads none.
        let spelling = group.swap_remove(self.position.member.min(group.len() - 1));
        let observations = self.observations(puzzle, &spelling, log);
        // It may show only here that the search is not breadth-first.
        let order = match self.style.order {
            Order::Layers => Some(Order::of(puzzle, &observations, false)).filter(|&order| order != Order::FromTarget),
            _ => None,
        };
        let style = SearchStyle { order: order.unwrap_or(self.style.order), ..self.style };
        ShownStates { observations, layout: spelling.layout, style, unread: Vec::new() }
    }
}
