//! Finds a program's search among all that was watched while it ran.
//!
//! The log has a line for each value that passed a hook: the channel, the line of the program and the value's fields, with
//! tabs between. A channel is a kind of hook and the name of a collection, such as `take queue`. Channels, layout and
//! order are chosen on the puzzle's sample, since on the smallest inputs almost anything would fit.

use super::fit::{Fit, Source, fit};
use super::layout::Layout;
use super::observed::{KeyMask, ObservedState, distinct_places};
use super::order::order_of;
use super::puzzle::TracedPuzzle;
use super::shown::{ShownStates, fill_in_keys};
use super::style::{Order, SearchStyle, Variant};
use super::tree::{Observation, Tree};
use bfs_core::sorted_by_key;
use hashbrown::HashSet;
use serde::Serialize;

/// The channel of the line that the reader has added.
const VISIT: &str = "visit";
/// The other kinds of hook that can show a search, the most telling first.
const KINDS: [&str; 6] = ["heap", "take", "peek", "loop", "mark", "call"];
/// On the sample any search has more events than this in one channel.
const FEW_EVENTS: usize = 8;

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
    layout: Layout,
    style: SearchStyle,
}

struct Channel<'a> {
    name: &'a str,
    kind: &'a str,
    collection: &'a str,
    values: Vec<&'a str>,
}

/// The channel, the line of the program and the value in a line of the log.
fn event(line: &str) -> Option<(&str, &str, &str)> {
    let (channel, rest) = line.split_once('\t')?;
    rest.split_once('\t').map(|(line, value)| (channel, line, value))
}

/// A run on the sample.
struct Sample<'a> {
    puzzle: &'a TracedPuzzle,
    log: &'a str,
    channels: Vec<Channel<'a>>,
}

impl<'a> Sample<'a> {
    fn new(puzzle: &'a TracedPuzzle, log: &'a str) -> Self {
        let mut channels: Vec<Channel> = Vec::new();
        for (name, _, value) in log.split('\n').filter_map(event) {
            if let Some(channel) = channels.iter_mut().find(|channel| channel.name == name) {
                channel.values.push(value);
            } else {
                let (kind, collection) = name.split_once(' ').unwrap_or((name, ""));
                channels.push(Channel { name, kind, collection, values: vec![value] });
            }
        }
        // Inside a class of the program's own, a queue's workings may show in any order.
        let is_in_class = |channel: &Channel| channel.name.contains(" this.") || channel.name.contains(" self.");
        Self { puzzle, log, channels: sorted_by_key(channels, |channel| is_in_class(channel).into()) }
    }

    fn choose(&self) -> Result<TraceSelection, TraceError> {
        if let Some(declared) = self.channels.iter().find(|channel| channel.name == VISIT) {
            let fit = fit(self.puzzle, &declared.values, Source::Declared);
            return fit.and_then(|fit| self.select(declared, &fit)).ok_or(TraceError::VisitUnread);
        }
        let mut fits: Vec<(&Channel, Fit)> = Vec::new();
        for kind in KINDS {
            for channel in self.channels.iter().filter(|channel| channel.kind == kind) {
                fits.extend(fit(self.puzzle, &channel.values, Source::Watched).map(|fit| (channel, fit)));
            }
        }
        // A channel that has only a part of the states would make the rest seem to be missing.
        let most = fits.iter().map(|(_, fit)| fit.walked).max().ok_or_else(|| self.why_none_fits())?;
        let mut whole = fits.iter().filter(|(_, fit)| !fit.lacks_keys && 3 * fit.walked > most);
        let error = if fits.iter().all(|(_, fit)| fit.lacks_keys) { TraceError::NoKeys } else { TraceError::NoStates };
        whole.find_map(|(channel, fit)| self.select(channel, fit)).ok_or(error)
    }

    /// Nothing if the channel turns out to show no search.
    fn select(&self, main: &Channel, &Fit { layout, lacks_keys, .. }: &Fit) -> Option<TraceSelection> {
        let puzzle = self.puzzle;
        let states = puzzle.states(layout, &main.values);
        let are_taken = matches!(main.kind, "heap" | "take" | "peek" | "loop" | "call");
        // A loop over a state's neighbours does not begin where a queue does.
        if are_taken && !puzzle.is_an_end(&states.first()?.place) {
            return None;
        }
        let enqueueing = self.enqueueing(main, &states, layout).filter(|_| are_taken);
        let mut channels = vec![main.name.into()];
        channels.extend(self.other_end(main, states, layout).map(String::from));
        channels.extend(enqueueing.map(String::from));
        let style = SearchStyle { are_taken, lacks_keys, ..SearchStyle::default() };
        let mut selection = TraceSelection { channels, has_enqueueing: enqueueing.is_some(), layout, style };

        let observations = selection.observations(puzzle, layout, self.log);
        // A program that reads the front of its queue may remove it only once it has expanded it.
        let is_new = |Observation { state, .. }: &Observation| {
            !puzzle.is_an_end(&state.place) && puzzle.enter(&state.place, state.keys).is_ok()
        };
        if observations.iter().take_while(|observation| observation.is_put).any(is_new) {
            return None;
        }
        selection.style.order = match order_of(puzzle, &observations, true) {
            order if main.kind == "heap" && order != Order::FromTarget => Order::Heap,
            order => order,
        };
        let tree = Tree::grow(puzzle, &observations, selection.style.order);
        selection.style.is_suspect = tree.impossible.is_some();
        selection.style.picks_up_early = tree.picks_up_early();
        Some(selection)
    }

    /// The second collection of a search from both ends. On the sample the two never meet.
    fn other_end(&self, main: &Channel, shown: Vec<ObservedState>, layout: Layout) -> Option<&'a str> {
        let puzzle = self.puzzle;
        puzzle.target_place()?;
        let shown = HashSet::<ObservedState>::from_iter(shown);
        let sets_out = |ObservedState { place, .. }: &ObservedState| {
            let is_near = puzzle.is_an_end(place) || puzzle.places_before(place).iter().any(|it| puzzle.is_an_end(it));
            is_near && puzzle.enter(place, 0).is_ok()
        };
        let other = self.channels.iter().filter(|other| other.kind == main.kind).find(|other| {
            let states = puzzle.states(layout, &other.values);
            states.first().is_some_and(sets_out) && !states.iter().any(|state| shown.contains(state))
        });
        Some(other?.name)
    }

    /// Where states enter the queue: that same collection, or else the only one that most of them have entered.
    fn enqueueing(&self, main: &Channel, shown: &[ObservedState], layout: Layout) -> Option<&'a str> {
        // A log is cut, and more states enter a queue than leave it.
        const FIRST: usize = 16;
        let (mut puts, mut next_layer) = (Vec::new(), None);
        for channel in self.channels.iter().filter(|channel| matches!(channel.kind, "put" | "mark")) {
            let entered = self.puzzle.states(layout, &channel.values);
            let distinct = (0..shown.len().min(FIRST)).filter(|&at| !shown[..at].contains(&shown[at]));
            let has_most = 2 * distinct.clone().filter(|&at| entered.contains(&shown[at])).count() > distinct.count();
            if has_most && channel.kind == "put" {
                puts.push(channel);
            } else if has_most && entered.first() != shown.first() {
                // The next layer may be a set. Unlike the visited set, it is never given the start.
                next_layer = next_layer.or(Some(channel.name));
            }
        }
        match puts[..] {
            [] => next_layer,
            [only] => Some(only.name),
            _ => puts.iter().find(|put| put.collection == main.collection).map(|put| put.name),
        }
    }

    /// Whether some collection has each cell only once, though the search has gone on past its first key.
    fn has_cells_alone(&self) -> bool {
        // The cells of the largest such collection, and the values of the largest that has no cells.
        let (mut cells, mut unread) = (0, 0);
        for Channel { values, .. } in &self.channels {
            let Some(fit) = fit(self.puzzle, values, Source::Watched) else {
                unread = unread.max(values.iter().copied().collect::<HashSet<&str>>().len());
                continue;
            };
            let states = self.puzzle.states(fit.layout, values);
            let (count, keys) = (states.len(), states.iter().fold(0, |keys, it| self.puzzle.keys_on(&it.place, keys)));
            // The start may be left unmarked, and so come a second time.
            if keys.count_ones() > 1 && count <= 1 + HashSet::<ObservedState>::from_iter(states).len() {
                cells = cells.max(count);
            }
        }
        // Otherwise they are those of a flood fill, beside a search whose states were not read.
        cells > 0 && unread <= 2 * cells
    }

    /// Whether a channel has only open cells, and its first three spread from one that is not the start.
    fn sets_out_elsewhere(&self, channel: &Channel) -> bool {
        let puzzle = self.puzzle;
        let states = puzzle.states(puzzle.layouts()[0], &channel.values);
        let places = distinct_places(&states);
        let follows = |at: usize| puzzle.follows(places[at], &places[..at]);
        let is_open = |place: &&str| puzzle.enter(place, KeyMask::MAX).is_ok();
        places.len() >= 3 && !puzzle.is_an_end(places[0]) && (1..3).all(follows) && places.iter().all(is_open)
    }

    fn why_none_fits(&self) -> TraceError {
        if self.puzzle.keys_to_find() != 0 && self.channels.iter().any(|channel| self.sets_out_elsewhere(channel)) {
            TraceError::OtherStart
        } else if self.channels.iter().any(|channel| channel.values.len() > FEW_EVENTS) {
            TraceError::NoStates
        } else {
            TraceError::NoSearch
        }
    }
}

impl TraceSelection {
    /// `log` is of a run on the sample.
    pub fn choose(sample: &TracedPuzzle, log: &str) -> Result<Self, TraceError> {
        let sample = Sample::new(sample, log);
        let plain = sample.choose();
        let variant = match &plain {
            Ok(selection) if selection.style.order == Order::FromTarget => Some(Variant::Reversed),
            Err(TraceError::NoKeys) if sample.has_cells_alone() => Some(Variant::WithoutKeys),
            _ => return plain,
        };
        match (Sample { puzzle: &sample.puzzle.variant(variant), ..sample }).choose() {
            Ok(selection) if selection.style.order != Order::FromTarget => {
                Ok(Self { style: SearchStyle { variant, ..selection.style }, ..selection })
            }
            _ => plain,
        }
    }

    fn observations(&self, puzzle: &TracedPuzzle, layout: Layout, log: &str) -> Vec<Observation> {
        let mut observations = Vec::new();
        for (channel, line, value) in log.split('\n').filter_map(event) {
            if let Some(at) = self.channels.iter().rposition(|chosen| chosen == channel)
                && let Some(state) = puzzle.read(layout, value)
            {
                let is_put = self.has_enqueueing && at + 1 == self.channels.len();
                observations.push(Observation { state, line: line.parse().ok(), is_put });
            }
        }
        if self.style.lacks_keys {
            fill_in_keys(puzzle, &mut observations);
        }
        observations
    }

    /// `log` is of a run on the given puzzle.
    pub fn shown(&self, given: &TracedPuzzle, log: &str) -> ShownStates {
        let (searched, mut style) = (given.variant(self.style.variant), self.style);
        let layout = if searched.keys_to_find() == 0 { self.layout.with_keys(None, 0) } else { self.layout };
        let observations = self.observations(&searched, layout, log);
        // It may show only here that the search is not breadth-first.
        if style.order == Order::Layers
            && let order @ (Order::Deep | Order::Other) = order_of(&searched, &observations, false)
        {
            style.order = order;
        }
        ShownStates { given: given.clone(), searched, observations, layout, style, unread: Vec::new() }
    }
}
