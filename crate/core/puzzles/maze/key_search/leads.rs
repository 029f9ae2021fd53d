//! The keys that a walker can fetch next, and how far each is.
//!
//! Nearly always a table tells: either the shortest way to a key is open, or every way to it is barred. Only where a
//! longer way may lead round a locked door is the graph searched for the keys in hand.

use super::graph::{Edge, Graph};
use crate::puzzles::maze::keys::Keys;
use std::collections::{BinaryHeap, VecDeque};

/// The ways from one landmark to a key.
#[derive(Clone, Copy)]
pub struct Lead {
    pub to: u16,
    pub key: Keys,
    /// A shortest way if all doors are open.
    pub way: Way,
    /// The doors and keys that no way can avoid.
    unavoidable: Keys,
}

impl Lead {
    /// Whether its key is missing, and some way to it may be open.
    fn is_unbarred(&self, held: Keys) -> bool {
        self.unavoidable.with(self.key).without(held) == self.key && !self.unavoidable.includes(self.key)
    }
}

#[derive(Clone, Copy)]
pub struct Way {
    pub steps: u32,
    /// What lies between its ends.
    doors: Keys,
    keys: Keys,
}

impl Way {
    /// Of two that are as short, the one that passes less is more often open.
    fn rank(&self) -> u64 {
        u64::from(self.steps) << u8::BITS | (self.doors.count() + self.keys.count()) as u64
    }
}

#[derive(Default)]
pub struct Leads {
    /// Those from each landmark, as far as they are found. Nobody sets out from a door.
    pub from: Vec<Vec<Lead>>,
}

impl Leads {
    /// Finds those of the next landmark. Returns the work that it took.
    pub fn extend(&mut self, graph: &Graph) -> usize {
        let source = self.from.len();
        let mut work = 0;
        let mut leads = Vec::new();
        if graph.landmarks[source].needs.is_empty() {
            let ways = shortest_ways(graph, source, None, &mut work);
            let unavoidable = unavoidable_letters(graph, source, &mut work);
            let lead = |(to, key): (usize, Keys)| {
                Some(Lead { to: to as u16, key, way: ways[to]?, unavoidable: unavoidable[to]? })
            };
            let keys = graph.landmarks.iter().map(|landmark| landmark.gives).enumerate();
            leads.extend(keys.filter(|(_, key)| !key.is_empty()).filter_map(lead));
        }
        self.from.push(leads);
        work
    }

    /// Lists the keys that are worth fetching next from a landmark. Returns the work that it took.
    pub fn next_keys(&self, graph: &Graph, source: usize, held: Keys, next: &mut Vec<Edge>) -> usize {
        next.clear();
        let leads = &self.from[source];
        let mut work = leads.len();
        let unbarred = || leads.iter().filter(|lead| lead.is_unbarred(held));
        for lead in unbarred() {
            if !held.includes(lead.way.doors) {
                let ways = shortest_ways(graph, source, Some(held), &mut work);
                let edge = |lead: &Lead| Some(Edge { to: lead.to, steps: ways[usize::from(lead.to)]?.steps });
                next.clear();
                next.extend(unbarred().filter_map(edge));
                break;
            }
            // A key on the way is fetched first: that costs no step, and a key never does harm.
            if held.includes(lead.way.keys) {
                next.push(Edge { to: lead.to, steps: lead.way.steps });
            }
        }
        work
    }
}

/// Dijkstra's search. With keys given, it passes only the doors and keys among them.
fn shortest_ways(graph: &Graph, source: usize, held: Option<Keys>, work: &mut usize) -> Vec<Option<Way>> {
    let mut ways: Vec<Option<Way>> = vec![None; graph.landmarks.len()];
    ways[source] = Some(Way { steps: 0, doors: Keys::default(), keys: Keys::default() });
    // As one number, which the queue compares faster than a pair. The least rank gives the greatest.
    let entry = |rank: u64, landmark: usize| !(rank << u16::BITS | landmark as u64);
    let mut nearest = BinaryHeap::from([entry(0, source)]);
    while let Some(taken) = nearest.pop() {
        let at = usize::from(!taken as u16);
        let Some(mut way) = ways[at].filter(|way| entry(way.rank(), at) == taken) else { continue };
        let landmark = graph.landmarks[at];
        if at != source {
            if held.is_some_and(|held| !held.includes(landmark.letter())) {
                continue;
            }
            way = Way { doors: way.doors.with(landmark.needs), keys: way.keys.with(landmark.gives), ..way };
        }
        *work += graph.edges[at].len();
        for &Edge { to, steps } in &graph.edges[at] {
            let longer = Way { steps: way.steps + steps, ..way };
            let known = &mut ways[usize::from(to)];
            if known.is_none_or(|known| longer.steps <= known.steps && longer.rank() < known.rank()) {
                *known = Some(longer);
                nearest.push(entry(longer.rank(), to.into()));
            }
        }
    }
    ways
}

/// For each landmark, the letters that lie on every way to it. They only ever get fewer as more ways are found.
fn unavoidable_letters(graph: &Graph, source: usize, work: &mut usize) -> Vec<Option<Keys>> {
    let mut letters: Vec<Option<Keys>> = vec![None; graph.landmarks.len()];
    letters[source] = Some(Keys::default());
    let mut changed = VecDeque::from([source]);
    while let Some(at) = changed.pop_front() {
        let own = if at == source { Keys::default() } else { graph.landmarks[at].letter() };
        let passed = letters[at].unwrap_or_default().with(own);
        *work += graph.edges[at].len();
        for to in graph.edges[at].iter().map(|edge| usize::from(edge.to)) {
            let fewer = Some(letters[to].map_or(passed, |known| known.shared_with(passed)));
            if std::mem::replace(&mut letters[to], fewer) != fewer {
                changed.push_back(to);
            }
        }
    }
    letters
}
