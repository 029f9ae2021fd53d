//! The questions on random graphs, which have loops, parallel moves, moves within a layer and several starts. Each is
//! held against a program that does what the question is about.

use super::costs::{LateMarking, LateTesting};
use super::neighbours::{Verdict, neighbours};
use super::queue::{QueuePosition, moments_before, queue_position};
use super::routes::ShortestRoutes;
use crate::rules::{Rules, RulesSpace};
use bfs_core::{Bfs, Options, Random, Until};
use std::collections::VecDeque;

const STATES: usize = 12;
const GOALS: [usize; 2] = [10, 11];

#[derive(Clone)]
struct Graph {
    starts: Vec<usize>,
    edges: Vec<Vec<usize>>,
}

impl Rules for Graph {
    type State = usize;
    type Move = ();

    fn starts(&self) -> impl IntoIterator<Item = usize> {
        self.starts.clone()
    }

    fn moves(&self, &from: &usize) -> impl IntoIterator<Item = ((), usize)> {
        self.edges[from].iter().map(|&to| ((), to))
    }

    fn is_goal(&self, state: &usize) -> bool {
        GOALS.contains(state)
    }
}

fn graphs() -> impl Iterator<Item = Graph> {
    (0..400).map(Random::new).map(|mut random| {
        let starts = (0..random.within(&(1..=3))).collect();
        let edges = (0..STATES).map(|_| (0..random.below(5)).map(|_| random.below(STATES)).collect()).collect();
        Graph { starts, edges }
    })
}

fn unsearched(graph: &Graph) -> Bfs<RulesSpace<Graph>> {
    Bfs::new(RulesSpace::new(graph.clone(), usize::MAX), Options::default().until(Until::End))
}

fn searched(graph: &Graph) -> Bfs<RulesSpace<Graph>> {
    let mut bfs = unsearched(graph);
    bfs.as_dyn().advance(usize::MAX);
    bfs
}

fn finish<T>(work: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(work).flatten().next().unwrap()
}

/// How many states a program enqueues that marks a state only as it leaves the queue.
fn enqueued_marking_late(graph: &Graph, skips_copies: bool) -> usize {
    let mut queue = VecDeque::from(graph.starts.clone());
    let (mut is_marked, mut enqueued) = ([false; STATES], queue.len());
    while let Some(state) = queue.pop_front() {
        let was_marked = std::mem::replace(&mut is_marked[state], true);
        if !(was_marked && skips_copies || GOALS.contains(&state)) {
            let unmarked: Vec<usize> = graph.edges[state].iter().copied().filter(|&next| !is_marked[next]).collect();
            enqueued += unmarked.len();
            queue.extend(unmarked);
        }
    }
    enqueued
}

#[test]
fn the_cost_of_marking_late_is_exact_or_else_says_that_it_is_a_lower_bound() {
    let mut bounds = 0;
    for graph in graphs() {
        let bfs = searched(&graph);
        let mut count = LateMarking::new(&bfs.log);
        let cost = finish(|| count.work(&bfs));
        assert_eq!(cost.skipping, enqueued_marking_late(&graph, true));
        let repeating = enqueued_marking_late(&graph, false);
        assert!(if cost.capped { repeating > cost.repeating as usize } else { repeating == cost.repeating as usize });
        bounds += usize::from(cost.capped);
    }
    assert!((50..350).contains(&bounds), "{bounds} of the graphs have a move within a layer");
}

#[test]
fn the_cost_of_testing_late_is_what_is_found_until_a_goal_leaves_the_queue() {
    for graph in graphs() {
        let Some(goal) = searched(&graph).first_goal else { continue };
        let (mut found, mut front) = (graph.starts.clone(), 0);
        while !GOALS.contains(&found[front]) {
            for &next in &graph.edges[found[front]] {
                found.extend(Some(next).filter(|next| !found.contains(next)));
            }
            front += 1;
        }
        let mut count = LateTesting { goal, further: Box::new(unsearched(&graph)) };
        let cost = finish(|| count.work());
        assert_eq!((cost.early, cost.late, cost.capped), (front + 1, found.len(), false));
    }
}

#[test]
fn a_layers_moments_are_those_of_its_states_in_order() {
    for graph in graphs() {
        let bfs = searched(&graph);
        let mut tail = graph.starts.len();
        for depth in 0..bfs.log.layer_count() {
            let mut number = 0;
            for index in bfs.log.range(depth) {
                assert_eq!(bfs.log.first_child(index), tail);
                let judged = if bfs.is_goal(index) { Vec::new() } else { neighbours(&bfs, index).collect() };
                let enqueued = judged.iter().filter(|next| next.verdict != Verdict::Seen).count();
                let moments = 1 + judged.len() + enqueued;
                tail += enqueued;
                for step in 0..moments {
                    assert_eq!(queue_position(&bfs, depth, number + step), Some(QueuePosition { index, step }));
                }
                number += moments;
            }
            assert_eq!(moments_before(&bfs, depth, bfs.log.range(depth).end), number);
            assert_eq!(queue_position(&bfs, depth, number), None);
        }
        assert_eq!(tail, bfs.log.visited());
    }
}

#[test]
fn a_state_is_on_a_shortest_route_if_the_steps_that_are_left_reach_a_goal() {
    fn arrives(graph: &Graph, state: usize, steps: usize) -> bool {
        match steps {
            0 => GOALS.contains(&state),
            _ => graph.edges[state].iter().any(|&next| arrives(graph, next, steps - 1)),
        }
    }
    for graph in graphs() {
        let bfs = searched(&graph);
        let Some(goal) = bfs.first_goal else { continue };
        let mut routes = ShortestRoutes::new(&bfs);
        while !routes.work(&bfs) {}
        for depth in 0..=goal.depth {
            let is_on_route = |&index: &usize| arrives(&graph, *bfs.space.state_at(index), goal.depth - depth);
            let expected: Vec<u32> = bfs.log.range(depth).filter(is_on_route).map(|index| index as u32).collect();
            assert_eq!(routes.at(depth), expected);
        }
        for (by, &next) in graph.edges[0].iter().enumerate() {
            assert_eq!(routes.first_stray(&bfs, 0, &[by]), (!arrives(&graph, next, goal.depth - 1)).then_some(1));
        }
    }
}
