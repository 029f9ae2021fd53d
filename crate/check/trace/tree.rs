//! Rebuilds a program's search from the states that it has shown, and finds the first that is impossible.
//!
//! Right programs differ: some pick up a key on entering the queue and some on leaving it, and some test for walls,
//! doors and dead ends only on leaving. So a state on a key counts as holding it, and a state at which nobody can be is
//! no fault until the search goes on from it.

use super::fault::{Fault, Finding};
use super::observed::{KeyMask, ObservedState};
use super::puzzle::TracedPuzzle;
use super::style::Order;
use bfs_core::puzzles::maze::Keys;
use bfs_core::{Violation, sorted_by_key};
use hashbrown::HashMap;

/// One showing of a state.
pub struct Observation {
    pub state: ObservedState,
    pub line: Option<usize>,
    /// Whether it is only entering the queue. Then it comes from one of the states that were taken last.
    pub is_put: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Legality {
    Possible,
    /// It is illegal, but the search has not gone on from it.
    Rejected(Violation),
    Impossible,
}

/// Whether a right program may put such a state in its queue, and reject it only when it takes it out.
fn may_be_tested_late(violation: Violation) -> bool {
    !matches!(violation, Violation::PastGoal | Violation::NoCode)
}

pub struct Node {
    pub state: ObservedState,
    pub depth: usize,
    /// In the layer before. A root has none, nor has a state that came from nowhere.
    pub parent: Option<usize>,
    pub legality: Legality,
    pub line: Option<usize>,
    /// How often it was shown, other than on entering the queue.
    pub times: usize,
}

impl Node {
    pub fn finding(&self, fault: Fault, line: Option<usize>) -> Finding {
        Finding { fault, state: self.state.clone(), depth: self.depth, line }
    }
}

pub struct Tree<'a> {
    pub puzzle: &'a TracedPuzzle,
    observations: &'a [Observation],
    /// Whether states have their depths by the order in which they come. Otherwise by the fewest steps among them.
    is_layered: bool,
    pub nodes: Vec<Node>,
    by_place: HashMap<String, Vec<usize>>,
    by_state: HashMap<ObservedState, usize>,
    /// The depth of the layer being taken.
    pub layer: usize,
    /// The states taken since one last entered the queue.
    batch: Vec<usize>,
    is_batch_over: bool,
    pub last_taken: Option<usize>,
    pub impossible: Option<Finding>,
    /// Only if it comes before any impossible state.
    pub repeat: Option<Finding>,
    /// Whether, before any impossible state, one has come that follows only from a layer that was over.
    pub is_out_of_order: bool,
}

impl<'a> Tree<'a> {
    pub fn grow(puzzle: &'a TracedPuzzle, observations: &'a [Observation], order: Order) -> Self {
        let mut tree = Self {
            puzzle,
            observations,
            is_layered: order == Order::Layers,
            nodes: Vec::new(),
            by_place: HashMap::new(),
            by_state: HashMap::new(),
            layer: 0,
            batch: Vec::new(),
            is_batch_over: false,
            last_taken: None,
            impossible: None,
            repeat: None,
            is_out_of_order: false,
        };
        for place in puzzle.ends().into_iter().take(if order == Order::FromTarget { 2 } else { 1 }) {
            let legality = puzzle.enter(&place, 0).map_or_else(Legality::Rejected, |_| Legality::Possible);
            tree.add(Node { state: ObservedState::at(place), depth: 0, parent: None, legality, line: None, times: 0 });
        }
        observations.iter().for_each(|observation| tree.note(observation));
        tree
    }

    pub fn find(&self, state: &ObservedState) -> Option<&Node> {
        self.by_state.get(state).map(|&index| &self.nodes[index])
    }

    /// In the order in which they came.
    pub fn at_place(&self, place: &str) -> &[usize] {
        self.by_place.get(place).map_or(&[], Vec::as_slice)
    }

    /// Whether states were still in the queue at the end. That is known only if they were seen to enter it.
    pub fn has_states_left(&self) -> bool {
        let from_first_take = self.observations.iter().skip_while(|observation| observation.is_put);
        from_first_take.fold(1, |queued, observation| queued + if observation.is_put { 1 } else { -1 }) > 0
    }

    /// The keys that any state has held as the program wrote it.
    pub fn keys_written(&self) -> KeyMask {
        self.observations.iter().fold(0, |keys, observation| keys | observation.state.keys)
    }

    /// Whether the program is known to hold a key in the very state that steps on it.
    pub fn picks_up_early(&self) -> bool {
        let (mut held, mut lacked) = (0, 0);
        for Observation { state, .. } in self.observations {
            let key_here = self.puzzle.keys_on(&state.place, 0);
            (held, lacked) = (held | key_here & state.keys, lacked | key_here & !state.keys);
        }
        held & !lacked != 0
    }

    fn add(&mut self, node: Node) -> usize {
        let index = self.nodes.len();
        self.by_place.entry_ref(&node.state.place).or_default().push(index);
        self.by_state.insert(node.state.clone(), index);
        self.nodes.push(node);
        index
    }

    fn note(&mut self, Observation { state, line, is_put }: &Observation) {
        let entered = self.puzzle.enter(&state.place, state.keys);
        let state = ObservedState { place: state.place.clone(), keys: entered.unwrap_or(state.keys) };
        let known = self.by_state.get(&state).copied();
        if *is_put {
            self.is_batch_over = true;
            if known.is_none() && !self.batch.is_empty() {
                self.note_put(state, entered.err(), *line);
            }
            return;
        }
        let index = known.unwrap_or_else(|| {
            let neighbours = self.earlier_neighbours(&state);
            self.admit(state, entered.err(), *line, &neighbours, None)
        });
        self.take(index, *line);
    }

    /// A state that is in order here is left until it is taken, since the program may yet drop or change it.
    fn note_put(&mut self, state: ObservedState, violation: Option<Violation>, line: Option<usize>) {
        let places = self.puzzle.places_before(&state.place);
        let is_beside = |&index: &usize| places.contains(&self.nodes[index].state.place);
        let neighbours: Vec<usize> = self.batch.iter().copied().filter(is_beside).collect();
        let is_legal = |&index: &usize| self.is_legal_step(index, &state);
        if !neighbours.iter().any(is_legal) || violation.is_some_and(|violation| !may_be_tested_late(violation)) {
            self.admit(state, violation, line, &neighbours, self.last_taken);
        }
    }

    fn take(&mut self, index: usize, line: Option<usize>) {
        if std::mem::take(&mut self.is_batch_over) {
            self.batch.clear();
        }
        self.batch.push(index);
        self.last_taken = Some(index);
        let node = &mut self.nodes[index];
        node.times += 1;
        node.line = node.line.or(line);
        if !matches!(node.legality, Legality::Rejected(_)) {
            self.layer = self.layer.max(node.depth);
        }
        if node.times > 1 && self.repeat.is_none() && self.impossible.is_none() {
            self.note_repeat(index, line);
        }
    }

    /// A program that marks late takes a state once from each neighbour, and the start once more.
    fn note_repeat(&mut self, index: usize, line: Option<usize>) {
        let node @ Node { state, times, .. } = &self.nodes[index];
        let ways = self.earlier_neighbours(state).into_iter().filter(|&from| self.is_legal_step(from, state)).count();
        self.repeat = (*times > ways + 1).then(|| node.finding(Fault::Repeats { times: *times }, line));
    }

    /// Those that hand on the right keys, and at each place the last few others.
    fn earlier_neighbours(&self, state: &ObservedState) -> Vec<usize> {
        const FEW: usize = 8;
        let key_here = self.puzzle.keys_on(&state.place, 0);
        let mut neighbours = Vec::new();
        for place in self.puzzle.places_before(&state.place) {
            neighbours.extend(self.at_place(&place).iter().rev().take(FEW));
            for keys in [state.keys, state.keys & !key_here] {
                neighbours.extend(self.by_state.get(&ObservedState { place: place.clone(), keys }));
            }
        }
        neighbours = sorted_by_key(neighbours, |&index| index);
        neighbours.dedup();
        neighbours
    }

    fn hands_on_keys(&self, from: usize, to: &ObservedState) -> bool {
        self.puzzle.keys_on(&to.place, self.nodes[from].state.keys) == to.keys
    }

    fn is_legal_step(&self, from: usize, to: &ObservedState) -> bool {
        self.nodes[from].legality == Legality::Possible && self.hands_on_keys(from, to)
    }

    /// `expanded` is the state that it is known to come from, if none of the neighbours is.
    fn admit(
        &mut self,
        state: ObservedState,
        violation: Option<Violation>,
        line: Option<usize>,
        neighbours: &[usize],
        expanded: Option<usize>,
    ) -> usize {
        let legal: Vec<usize> = neighbours.iter().copied().filter(|&from| self.is_legal_step(from, &state)).collect();
        let legality = match violation {
            Some(violation) if may_be_tested_late(violation) && !self.follows_rejected(&state, neighbours) => {
                Legality::Rejected(violation)
            }
            None if !legal.is_empty() => Legality::Possible,
            _ => Legality::Impossible,
        };
        let parent = if legality == Legality::Impossible {
            self.likeliest_parent(&state, neighbours).or(expanded).or_else(|| self.shallowest(neighbours))
        } else {
            self.choose_parent(&legal, neighbours, legality)
        };
        let depth = parent.map_or(self.layer.max(1), |parent| self.nodes[parent].depth + 1);
        let index = self.add(Node { state, depth, parent, legality, line, times: 0 });
        if legality == Legality::Impossible {
            let finding = self.diagnose(index, violation, neighbours.is_empty());
            self.impossible.get_or_insert(finding);
        }
        index
    }

    /// For a state that is no fault itself.
    fn choose_parent(&mut self, legal: &[usize], neighbours: &[usize], legality: Legality) -> Option<usize> {
        if let Some(parent) = self.parent_in_order(legal) {
            return Some(parent);
        }
        // Once the search has gone wrong, it may have come here by way of an impossible state.
        if self.impossible.is_some()
            && let Some(parent) = self.parent_in_order(neighbours)
        {
            return Some(parent);
        }
        self.is_out_of_order |= legality == Legality::Possible && self.impossible.is_none();
        self.shallowest(if legal.is_empty() { neighbours } else { legal })
    }

    /// Whether a state can have come only from one that should have been dropped. Before the search has begun to
    /// spread, such states may be dead ends or walls that are marked in advance.
    fn follows_rejected(&self, state: &ObservedState, neighbours: &[usize]) -> bool {
        let legality_of = |&index: &usize| self.nodes[index].legality;
        let has_begun = self.layer > 0 || self.is_batch_over;
        let is_rejected = |index: &usize| match legality_of(index) {
            Legality::Rejected(Violation::DeadEnd | Violation::Wall) if !has_begun => false,
            Legality::Rejected(_) => self.was_moved_to(*index) && self.hands_on_keys(*index, state),
            _ => false,
        };
        neighbours.iter().any(is_rejected) && !neighbours.iter().any(|it| legality_of(it) == Legality::Possible)
    }

    /// Whether the search has come to a state by a move, unlike a dead end that it marks in advance.
    fn was_moved_to(&self, index: usize) -> bool {
        index == 0 || self.nodes[index].parent.is_some()
    }

    fn shallowest(&self, candidates: &[usize]) -> Option<usize> {
        candidates.iter().copied().min_by_key(|&index| self.nodes[index].depth)
    }

    /// In every puzzle a state's neighbours are all at odd depths or all at even ones. So it follows from the layer
    /// before the present one, or begins the next, and never both.
    fn parent_in_order(&self, candidates: &[usize]) -> Option<usize> {
        if !self.is_layered {
            return self.shallowest(candidates);
        }
        candidates.iter().copied().find(|&index| self.nodes[index].depth + 1 >= self.layer)
    }

    /// The neighbour that needs the least to be wrong: the fewest keys, and then no wall.
    fn likeliest_parent(&self, state: &ObservedState, neighbours: &[usize]) -> Option<usize> {
        let unlikeliness = |&index: &usize| {
            let from = &self.nodes[index];
            let is_stale = self.is_layered && from.depth + 1 < self.layer;
            let wrong_keys = (self.puzzle.keys_on(&state.place, from.state.keys) ^ state.keys).count_ones();
            (is_stale, wrong_keys, matches!(from.legality, Legality::Rejected(_)))
        };
        neighbours.iter().copied().filter(|&index| self.was_moved_to(index)).min_by_key(unlikeliness)
    }

    /// Says what is wrong with an impossible state. If that is its parent, the parent becomes impossible too.
    fn diagnose(&mut self, index: usize, violation: Option<Violation>, has_no_neighbour: bool) -> Finding {
        let Node { ref state, parent, line, .. } = self.nodes[index];
        let fault = match (violation, parent) {
            (Some(violation), _) if !may_be_tested_late(violation) => Fault::Takes { violation },
            (_, None) => Fault::Leaps { from: None },
            (_, Some(parent)) if has_no_neighbour => Fault::Leaps { from: Some(self.nodes[parent].state.clone()) },
            (_, Some(parent)) => {
                let (held, due) = (state.keys, self.puzzle.keys_on(&state.place, self.nodes[parent].state.keys));
                match self.mark_impossible(parent) {
                    Some((first, violation)) => return self.nodes[first].finding(Fault::GoesOn { violation }, line),
                    None if held & !due != 0 => Fault::Gains { keys: Keys(held & !due).letters() },
                    None => Fault::Loses { keys: Keys(due & !held).letters() },
                }
            }
        };
        self.nodes[index].finding(fault, line)
    }

    /// The search has gone on from this state, and so from any rejected one that led there. Gives the first of them
    /// and what it violates, or nothing if this one is not rejected.
    pub fn mark_impossible(&mut self, index: usize) -> Option<(usize, Violation)> {
        let (mut first, mut next) = (None, Some(index));
        while let Some(index) = next
            && let Legality::Rejected(violation) = self.nodes[index].legality
        {
            self.nodes[index].legality = Legality::Impossible;
            (first, next) = (Some((index, violation)), self.nodes[index].parent);
        }
        first
    }
}
