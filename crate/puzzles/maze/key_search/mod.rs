//! A shortest route, found from key to key. Between two pick-ups a walker takes a shortest way with the keys in hand,
//! so only the order of the keys is searched for. That is exact on every maze: nothing here assumes that it is a tree,
//! that a key has one copy, or that robots have rooms of their own.

mod a_star;
mod bound;
mod graph;
mod leads;

use super::board::{Aim, Board, OnBoard};
use super::flood::Flood;
use super::keys::Keys;
use super::squares::EXIT;
use crate::chunked::Full;
use crate::rules::moves::Move;
use crate::rules::shortcut::{Budget, Ending, Shortcut};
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
pub struct Task {
    pub aim: Aim,
    /// The square of each walker.
    pub walkers: Vec<usize>,
    pub keys: Keys,
    /// The move by which a walker, from 0, goes in a direction.
    pub name_move: fn(usize, Move) -> Move,
}

enum Phase {
    Mapping,
    /// To an exit, each of these keys is still to be tried for whether a route can do without it.
    Sifting {
        untried: Keys,
        wanted: Keys,
    },
    Searching(Box<AStar>),
    Walking {
        hops: Vec<Hop>,
        moves: Vec<Move>,
    },
}

pub struct KeySearch {
    maze: Arc<dyn OnBoard>,
    task: Task,
    budget: Budget,
    /// Nothing for a maze that it does not suit.
    graph: Option<Graph>,
    leads: Leads,
    flood: Flood,
    phase: Phase,
    spent: usize,
}

impl KeySearch {
    pub fn new(maze: Arc<dyn OnBoard>, task: Task, Budget { states, work }: Budget) -> Self {
        let board = maze.board();
        let plain_states = (board.cells.len() * task.walkers.len()).saturating_mul(1 << board.all_keys.count());
        let worthwhile = plain_states.saturating_mul(WORK_A_STATE).max(LEAST_WORK);
        Self {
            budget: Budget { states: states.min(MOST_STATES), work: work.min(worthwhile) },
            graph: Graph::new(board, task.aim, &task.walkers, task.keys),
            leads: Leads::default(),
            flood: Flood::new(board),
            phase: Phase::Mapping,
            spent: 0,
            task,
            maze,
        }
    }

    fn step(&mut self) -> Result<Option<Ending>, Full> {
        let Self { maze, task, budget, graph, leads, flood, phase, spent } = self;
        let (board, graph) = (maze.board(), graph.as_mut().ok_or(Full)?);
        if *spent > budget.work && !matches!(phase, Phase::Walking { .. }) {
            return Err(Full);
        }
        match phase {
            Phase::Mapping if !graph.is_whole() => *spent += graph.extend(board, flood),
            Phase::Mapping if leads.from.len() < graph.landmarks.len() => *spent += leads.extend(graph),
            Phase::Mapping => {
                let (wanted, in_reach) = (task.goal(board), graph.keys_in_reach(Keys::default()));
                if !in_reach.includes(wanted) {
                    return Ok(Some(Ending::NoRoute));
                }
                *phase = Phase::Sifting { untried: in_reach.without(wanted), wanted };
            }
            Phase::Sifting { untried, wanted } => match untried.places().next().map(Keys::at) {
                Some(key) => {
                    *untried = untried.without(key);
                    *spent += graph.edges.iter().map(Vec::len).sum::<usize>();
                    if !graph.keys_in_reach(key).includes(*wanted) {
                        *wanted = wanted.with(key);
                    }
                }
                None => *phase = Phase::Searching(Box::new(AStar::new(graph, leads, *wanted, budget.states)?)),
            },
            Phase::Searching(search) => match search.step(graph, leads)? {
                Step::Expanded(work) => *spent += work,
                Step::Arrived(hops) => *phase = Phase::Walking { hops, moves: Vec::new() },
            },
            Phase::Walking { hops, moves } => {
                let Some(Hop { walker, from, to, held }) = hops.pop() else {
                    return Ok(Some(Ending::Route(std::mem::take(moves))));
                };
                let way = graph.way(board, flood, from, to, held);
                let direction =
                    |pair: &[u32]| board.shape.direction(board.square_of(pair[0]), board.square_of(pair[1]));
                moves.extend(way.windows(2).map(|pair| (task.name_move)(walker, direction(pair))));
                *spent += board.cells.len();
            }
        }
        Ok(None)
    }
}

impl Task {
    /// The keys that are still to be picked up.
    fn goal(&self, board: &Board) -> Keys {
        match self.aim {
            Aim::AllKeys => board.all_keys.without(self.keys),
            Aim::Exit if board.grid[self.walkers[0]] == EXIT => Keys::default(),
            Aim::Exit => EXIT_KEY,
        }
    }
}

impl Shortcut for KeySearch {
    fn work(&mut self) -> Option<Ending> {
        let stop = self.spent + STRETCH;
        while self.spent < stop {
            if let Some(ending) = self.step().unwrap_or(Some(Ending::GaveUp)) {
                return Some(ending);
            }
        }
        None
    }
}
