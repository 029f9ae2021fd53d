//! `Rules` of a caller's own, against a naive search on random graphs.
#![cfg(not(target_arch = "wasm32"))]

mod generated;

use bfs_frontier::{Options, Rules, Search, Status, Until, Verdict};
use generated::config;
use proptest::prelude::*;
use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

/// It may have loops, moves that lead to one state, repeated starts and none at all.
#[derive(Clone, Debug)]
struct Graph {
    starts: Vec<usize>,
    edges: Vec<Vec<usize>>,
    goals: Vec<usize>,
}

/// A move is its state and its place among that state's moves.
impl Rules for &Graph {
    type State = usize;
    type Move = (usize, usize);

    fn starts(&self) -> impl IntoIterator<Item = usize> {
        self.starts.iter().copied()
    }

    fn moves(&self, &from: &usize) -> impl IntoIterator<Item = ((usize, usize), usize)> {
        self.edges[from].iter().enumerate().map(move |(place, &to)| ((from, place), to))
    }

    fn is_goal(&self, state: &usize) -> bool {
        self.goals.contains(state)
    }
}

/// Up to 700 states, so that a layer may take several batches.
fn graphs() -> impl Strategy<Value = Graph> {
    prop_oneof![1..8usize, 8..40usize, 600..700usize].prop_flat_map(|count| {
        let states = |most: usize| prop::collection::vec(0..count, 0..most);
        (states(4), prop::collection::vec(states(7), count), states(3)).prop_map(|(starts, edges, goals)| Graph {
            starts,
            edges,
            goals,
        })
    })
}

/// The moves to a state, and the states along them.
type Route = (Vec<(usize, usize)>, Vec<usize>);

/// What a textbook queue finds, to the end.
#[derive(Default)]
struct Naive {
    layers: Vec<Vec<usize>>,
    /// For each state, if it is reached.
    routes: Vec<Option<Route>>,
}

fn naive(graph: &Graph) -> Naive {
    let mut found = Naive { routes: vec![None; graph.edges.len()], ..Naive::default() };
    let mut queue = VecDeque::new();
    for &start in &graph.starts {
        if found.routes[start].is_none() {
            found.routes[start] = Some((Vec::new(), vec![start]));
            queue.push_back(start);
        }
    }
    while let Some(state) = queue.pop_front() {
        let (moves, states) = found.routes[state].clone().unwrap();
        found.layers.resize(moves.len() + 1, Vec::new());
        found.layers[moves.len()].push(state);
        for (place, &next) in graph.edges[state].iter().enumerate().filter(|_| !graph.goals.contains(&state)) {
            if found.routes[next].is_none() {
                found.routes[next] = Some(([&moves[..], &[(state, place)]].concat(), [&states[..], &[next]].concat()));
                queue.push_back(next);
            }
        }
    }
    found
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_search_of_any_graph_agrees_with_a_naive_one(graph in graphs(), to_end: bool) {
        let Naive { mut layers, routes } = naive(&graph);
        let has_goal = |layer: &Vec<usize>| layer.iter().any(|state| graph.goals.contains(state));
        let (steps, deepest) = (layers.iter().position(has_goal), layers.iter().rposition(has_goal));
        if let Some(steps) = steps.filter(|_| !to_end) {
            layers.truncate(steps + 1);
        }

        let mut search = Search::with_options(&graph, Options::default().until(if to_end { Until::End } else { Until::Goal }));
        let found: Vec<Vec<usize>> = search.layers_with_states().map(|(_, states)| states).collect();
        assert_eq!(found, layers);

        let outcome = search.outcome();
        let first_goal = layers.iter().flatten().find(|state| graph.goals.contains(state));
        assert_eq!(outcome.status, if steps.is_some() { Status::Found } else { Status::Unreachable });
        assert_eq!((outcome.steps, outcome.longest), (steps, deepest.filter(|_| to_end)));
        assert_eq!(outcome.moves, first_goal.map(|&goal| routes[goal].clone().unwrap().0));
        assert_eq!(outcome.visited, layers.concat().len());
        for state in 0..graph.edges.len() {
            assert_eq!(search.find_state(&state).is_some(), layers.iter().any(|layer| layer.contains(&state)));
        }

        for (depth, layer) in layers.iter().enumerate() {
            let is_expanded = depth + 1 < layers.len() || to_end || steps.is_none();
            assert_eq!(search.layer(depth).unwrap().goals(), layer.iter().filter(|state| graph.goals.contains(state)).count());
            for (index, &state) in layer.iter().enumerate() {
                let path = routes[state].clone().unwrap().1;
                assert_eq!(search.find_state(&state).map(|at| (at.depth, at.index)), Some((depth, index)));
                assert_eq!(search.parent_of(depth, index).map(|parent| layers[depth - 1][parent]), depth.checked_sub(1).map(|before| path[before]));
                assert_eq!(search.path_to(depth, index), Some(path));

                let edges = if graph.goals.contains(&state) { &[][..] } else { &graph.edges[state] };
                let verdict = |place: usize, next: usize| {
                    let is_first_to_find = routes[next].as_ref().is_some_and(|(moves, _)| moves.last() == Some(&(state, place)));
                    let is_unmet = || !edges[..place].contains(&next) && !layers.iter().any(|layer| layer.contains(&next));
                    match is_expanded {
                        true if is_first_to_find && graph.goals.contains(&next) => Verdict::Goal,
                        true if is_first_to_find => Verdict::New,
                        false if is_unmet() => Verdict::New,
                        _ => Verdict::Seen,
                    }
                };
                let expected: Vec<_> = edges.iter().enumerate().map(|(place, &next)| ((state, place), Some(next), verdict(place, next))).collect();
                let neighbours = search.neighbours(depth, index).unwrap();
                assert_eq!(neighbours.into_iter().map(|next| (next.by, next.state, next.verdict)).collect::<Vec<_>>(), expected);
            }
        }
    }

    #[test]
    fn the_limit_on_states_is_exact_and_keeps_whole_layers(graph in graphs(), most in 0..60usize) {
        let all = naive(&graph).layers;
        let mut search = Search::with_options(&graph, Options::default().until(Until::End).max_states(most));
        assert_eq!(search.finish().status == Status::Limit, all.concat().len() > most);
        let kept = (0..=all.len()).rfind(|&count| all[..count].concat().len() <= most).unwrap();
        assert_eq!(search.layers_with_states().map(|(_, states)| states).collect::<Vec<_>>(), all[..kept]);
        assert!(all[kept..].iter().flatten().all(|state| search.find_state(state).is_none()));
    }
}

/// From 0, a move to every number, as a state of `WORDS` words.
struct Endless<const WORDS: usize>;

impl<const WORDS: usize> Rules for Endless<WORDS> {
    type State = [u64; WORDS];
    type Move = ();

    fn starts(&self) -> impl IntoIterator<Item = Self::State> {
        [[0; WORDS]]
    }

    fn moves(&self, _: &Self::State) -> impl IntoIterator<Item = ((), Self::State)> {
        (1..).map(|number| ((), [number; WORDS]))
    }

    fn is_goal(&self, _: &Self::State) -> bool {
        false
    }
}

#[test]
fn a_state_with_endless_moves_meets_the_limit_on_states_or_on_memory() {
    let few = Search::with_options(Endless::<1>, Options::default().max_states(1000)).finish();
    let large = Search::new(Endless::<4096>).finish();
    assert_eq!([(few.status, few.visited), (large.status, large.visited)], [(Status::Limit, 1); 2]);
}

#[test]
fn rules_need_not_be_send_and_are_asked_only_as_far_as_the_search_has_come() {
    struct Counting(Rc<Cell<usize>>);

    impl Rules for Counting {
        type State = String;
        type Move = char;

        fn starts(&self) -> impl IntoIterator<Item = String> {
            [String::new()]
        }

        fn moves(&self, word: &String) -> impl IntoIterator<Item = (char, String)> {
            self.0.set(self.0.get() + 1);
            "ab".chars().map(move |letter| (letter, format!("{word}{letter}")))
        }

        fn is_goal(&self, word: &String) -> bool {
            word == "abba"
        }
    }

    let mut search = Search::new(Counting(Rc::default()));
    assert_eq!(search.nth(2).map(|layer| layer.size()), Some(4));
    assert_eq!(search.puzzle().0.get(), 3);
    assert_eq!(search.finish().moves.map(String::from_iter).as_deref(), Some("abba"));
}
