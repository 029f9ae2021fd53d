//! A* over the moments at which a key has just been picked up.

use super::bound::Bound;
use super::graph::{Edge, Graph};
use super::leads::Leads;
use crate::Full;
use crate::puzzles::maze::keys::Keys;
use crate::puzzles::maze::squares::MAX_ROBOTS;
use hashbrown::HashMap;
use std::collections::BinaryHeap;

/// Looking a state up in a large table takes about as long as looking at so many cells.
const WORK_AN_OFFER: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// The landmark of each walker.
    walkers: [u16; MAX_ROBOTS],
    held: Keys,
}

/// One way of coming to a state. A shorter one to the same state is another visit.
struct Visit {
    state: State,
    steps: u32,
    parent: u32,
}

/// A visit in the queue, as one number, which is compared several times as fast as two. The visit is its lower half.
/// Of two that promise as much, the later has come further, and is nearer to the goal.
fn prospect(least_total: u32, visit: u32) -> u64 {
    u64::from(!least_total) << u32::BITS | u64::from(visit)
}

/// One walker's way from a landmark to a key.
pub struct Hop {
    pub walker: usize,
    pub from: u16,
    pub to: u16,
    pub held: Keys,
}

pub enum Step {
    /// A state was expanded, which took so much work.
    Expanded(usize),
    /// The route, with its last hop first.
    Arrived(Vec<Hop>),
}

pub struct AStar {
    wanted: Keys,
    bound: Bound,
    most_visits: usize,
    visits: Vec<Visit>,
    least_steps: HashMap<State, u32>,
    queue: BinaryHeap<u64>,
    next_keys: Vec<Edge>,
}

impl AStar {
    /// For a graph in which these keys can be had.
    pub fn new(graph: &Graph, leads: &Leads, wanted: Keys, most_visits: usize) -> Result<Self, Full> {
        let mut search = Self {
            wanted,
            bound: Bound::new(graph, leads, wanted),
            most_visits,
            visits: Vec::new(),
            least_steps: HashMap::new(),
            queue: BinaryHeap::new(),
            next_keys: Vec::new(),
        };
        let start = State { walkers: std::array::from_fn(|walker| walker as u16), held: Keys::default() };
        search.offer(graph, start, 0, 0)?;
        Ok(search)
    }

    pub fn step(&mut self, graph: &Graph, leads: &Leads) -> Result<Step, Full> {
        let visit = self.queue.pop().expect("the wanted keys are in reach") as u32;
        let Visit { state: from, steps, .. } = self.visits[visit as usize];
        if from.held.includes(self.wanted) {
            return Ok(Step::Arrived(self.hops_to(visit)));
        }
        let mut work = 1;
        if self.least_steps[&from] < steps {
            return Ok(Step::Expanded(work));
        }
        let mut next_keys = std::mem::take(&mut self.next_keys);
        for walker in 0..graph.walker_count {
            work += leads.next_keys(graph, from.walkers[walker].into(), from.held, &mut next_keys);
            for edge in &next_keys {
                let mut state = State { held: from.held.with(graph.landmarks[usize::from(edge.to)].gives), ..from };
                state.walkers[walker] = edge.to;
                self.offer(graph, state, steps + edge.steps, visit)?;
            }
            work += WORK_AN_OFFER * next_keys.len();
        }
        self.next_keys = next_keys;
        Ok(Step::Expanded(work))
    }

    fn offer(&mut self, graph: &Graph, state: State, steps: u32, parent: u32) -> Result<(), Full> {
        self.least_steps.try_reserve(1).map_err(|_| Full)?;
        let least = self.least_steps.entry(state).or_insert(u32::MAX);
        if *least <= steps {
            return Ok(());
        }
        *least = steps;
        if self.visits.len() >= self.most_visits {
            return Err(Full);
        }
        self.visits.try_reserve(1).and(self.queue.try_reserve(1)).map_err(|_| Full)?;
        let least_total = steps + self.bound.steps_left(&state.walkers[..graph.walker_count], state.held);
        self.queue.push(prospect(least_total, self.visits.len() as u32));
        self.visits.push(Visit { state, steps, parent });
        Ok(())
    }

    fn hops_to(&self, mut visit: u32) -> Vec<Hop> {
        let mut hops = Vec::new();
        while visit > 0 {
            let Visit { state: after, parent, .. } = self.visits[visit as usize];
            let State { walkers, held } = self.visits[parent as usize].state;
            let walker =
                (0..MAX_ROBOTS).find(|&walker| walkers[walker] != after.walkers[walker]).expect("a walker has moved");
            hops.push(Hop { walker, from: walkers[walker], to: after.walkers[walker], held });
            visit = parent;
        }
        hops
    }
}
