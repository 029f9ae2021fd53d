//! A shortest route, found from key to key. Between two pick-ups a walker takes a shortest way with the keys in hand,
//! so only the order of the keys is searched for. That is exact on every maze: nothing here assumes that it is a tree,
//! that a key has one copy, or that robots have rooms of their own.

mod a_star;
mod bound;
mod graph;
mod leads;

use super::board::{Aim, Board};
use super::flood::Flood;
use super::keys::Keys;
use super::squares::EXIT;
use crate::puzzles::grid::DIRECTIONS;
use crate::{Effort, Full, MoveNumber, Shortcut, ShortcutEnd};
use a_star::{AStar, Hop, Step};
use graph::{EXIT_KEY, Graph};
use leads::Leads;
use std::sync::Arc;

/// With the copies that its tables leave behind as they double, so many states stay within the limit on memory.
const MOST_STATES: usize = 3_000_000;
/// It gives up once it has worked so much for each state that the plain search can have, but not before the least.
const WORK_A_STATE: usize = 8;
const LEAST_WORK: usize = 1 << 20;
/// A call works about this much.
const STRETCH: usize = 1 << 14;

/// What is to be solved.
pub struct Problem {
    /// The square of each walker.
    pub walkers: Vec<usize>,
    pub keys: Keys,
}

enum Phase {
    BuildingGraph,
    /// To an exit, each of these keys is still to be tried for whether a route can do without it.
    FindingNeededKeys {
        untried: Keys,
        wanted: Keys,
    },
    Searching(Box<AStar>),
    Walking {
        hops: Vec<Hop>,
        moves: Vec<MoveNumber>,
    },
}

pub struct KeySearch {
    board: Arc<Board>,
    problem: Problem,
    effort: Effort,
    /// Nothing for a maze that it does not suit.
    graph: Option<Graph>,
    leads: Leads,
    flood: Flood,
    phase: Phase,
    spent: usize,
}

impl KeySearch {
    pub fn new(board: Arc<Board>, problem: Problem, Effort { states, work }: Effort) -> Self {
        let plain_states = (board.cells.len() * problem.walkers.len()).saturating_mul(1 << board.all_keys.count());
        let worthwhile = plain_states.saturating_mul(WORK_A_STATE).max(LEAST_WORK);
        Self {
            effort: Effort { states: states.min(MOST_STATES), work: work.min(worthwhile) },
            graph: Graph::new(&board, &problem.walkers, problem.keys),
            leads: Leads::default(),
            flood: Flood::new(&board),
            phase: Phase::BuildingGraph,
            spent: 0,
            problem,
            board,
        }
    }

    fn step(&mut self) -> Result<Option<ShortcutEnd>, Full> {
        let Self { board, problem, effort, graph, leads, flood, phase, spent } = self;
        let graph = graph.as_mut().ok_or(Full)?;
        if *spent > effort.work && !matches!(phase, Phase::Walking { .. }) {
            return Err(Full);
        }
        match phase {
            Phase::BuildingGraph if !graph.is_whole() => *spent += graph.extend(board, flood),
            Phase::BuildingGraph if leads.from.len() < graph.landmarks.len() => *spent += leads.extend(graph),
            Phase::BuildingGraph => {
                let (wanted, in_reach) = (problem.goal(board), graph.keys_in_reach(Keys::default()));
                if !in_reach.includes(wanted) {
                    return Ok(Some(ShortcutEnd::NoRoute));
                }
                *phase = Phase::FindingNeededKeys { untried: in_reach.without(wanted), wanted };
            }
            Phase::FindingNeededKeys { untried, wanted } => match untried.places().next().map(Keys::at) {
                Some(key) => {
                    *untried = untried.without(key);
                    *spent += graph.edges.iter().map(Vec::len).sum::<usize>();
                    if !graph.keys_in_reach(key).includes(*wanted) {
                        *wanted = wanted.with(key);
                    }
                }
                None => *phase = Phase::Searching(Box::new(AStar::new(graph, leads, *wanted, effort.states)?)),
            },
            Phase::Searching(search) => match search.step(graph, leads)? {
                Step::Expanded(work) => *spent += work,
                Step::Arrived(hops) => *phase = Phase::Walking { hops, moves: Vec::new() },
            },
            Phase::Walking { hops, moves } => {
                let Some(Hop { walker, from, to, held }) = hops.pop() else {
                    return Ok(Some(ShortcutEnd::Route(std::mem::take(moves))));
                };
                let way = graph.way(board, flood, from, to, held);
                let direction =
                    |pair: &[u32]| board.shape.direction(board.square_of(pair[0]), board.square_of(pair[1]));
                moves.extend(
                    way.windows(2).filter_map(direction).map(|direction| walker * DIRECTIONS.len() + direction),
                );
                *spent += board.cells.len();
            }
        }
        Ok(None)
    }
}

impl Problem {
    /// The keys that are still to be picked up.
    fn goal(&self, board: &Board) -> Keys {
        match board.aim {
            Aim::AllKeys => board.all_keys.without(self.keys),
            Aim::Exit if board.grid[self.walkers[0]] == EXIT => Keys::default(),
            Aim::Exit => EXIT_KEY,
        }
    }
}

impl Shortcut for KeySearch {
    fn work(&mut self) -> Option<ShortcutEnd> {
        let stop = self.spent + STRETCH;
        while self.spent < stop {
            if let Some(ending) = self.step().unwrap_or(Some(ShortcutEnd::GaveUp)) {
                return Some(ending);
            }
        }
        None
    }
}
