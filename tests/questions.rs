//! What a search can be asked besides its layers.
#![cfg(not(target_arch = "wasm32"))]

mod generated;

use bfs_frontier::{
    Lock, LockState, Maze, MazeState, Move, Options, Puzzle, Search, Until, Vault, VaultState, Verdict,
};
use generated::{config, lock_codes, maze_rows};
use proptest::prelude::*;
use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// Rebuilds each layer from the verdicts on the one before, while the search is still running.
fn check<P: Puzzle<State: Clone + Debug + Eq + Hash>>(puzzle: P) {
    let mut search = Search::with_options(puzzle, Options::default().until(Until::End));
    let mut seen: HashSet<P::State> = HashSet::new();
    let mut children: Vec<(P::State, Option<usize>)> = Vec::new();
    let mut new_goals = 0;
    while let Some(layer) = search.next().filter(|layer| layer.depth() < 40) {
        let depth = layer.depth();
        let states: Vec<P::State> = search.states(depth).collect();
        if depth > 0 {
            let parents = (0..layer.size()).map(|index| search.parent_of(depth, index));
            assert_eq!(states.iter().cloned().zip(parents).collect::<Vec<_>>(), children);
            assert_eq!(layer.goals(), new_goals);
        }
        seen.extend(states.iter().cloned());
        (children, new_goals) = (Vec::new(), 0);
        for (index, state) in states.iter().enumerate() {
            assert_eq!(search.find_state(state).map(|at| (at.depth, at.index)), Some((depth, index)));
            for neighbour in search.neighbours(depth, index).unwrap() {
                match (neighbour.verdict, neighbour.state) {
                    (Verdict::Seen, Some(next)) => assert!(seen.contains(&next)),
                    (verdict @ (Verdict::New | Verdict::Goal), Some(next)) => {
                        assert!(seen.insert(next.clone()));
                        children.push((next, Some(index)));
                        new_goals += usize::from(verdict == Verdict::Goal);
                    }
                    (verdict, _) => assert!(matches!(verdict, Verdict::Wall | Verdict::Door | Verdict::Dead)),
                }
            }
        }
    }
}

fn borrowed(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_maze_answers_as_its_layers_do(rows in maze_rows()) {
        check(Maze::new(&borrowed(&rows)).unwrap());
    }

    #[test]
    fn a_vault_answers_as_its_layers_do(passcode in "[a-z]{1,70}") {
        check(Vault::new(&passcode).unwrap());
    }

    #[test]
    fn a_lock_answers_as_its_layers_do((start, target, dead) in lock_codes(3)) {
        check(Lock::with_start(&start, &target, &borrowed(&dead)).unwrap());
    }
}

#[test]
fn states_are_found_on_more_floors_than_have_a_map_at_once() {
    let mut rows = vec![".".repeat(200); 200];
    rows[0].replace_range(..1, "@");
    rows[1].replace_range(..17, "a.b.c.d.e.f.g.h.z");
    rows[2].replace_range(16..17, "Z");
    let mut search = Search::with_options(Maze::new(&borrowed(&rows)).unwrap(), Options::default().max_states(400_000));
    search.finish();
    for depth in (0..search.layer_count()).rev() {
        for (index, state) in search.states(depth).enumerate().step_by(97) {
            assert_eq!(search.find_state(&state).map(|at| (at.depth, at.index)), Some((depth, index)));
        }
    }
}

#[test]
fn what_is_not_in_a_layer_is_not_found() {
    let mut maze = Search::new(Maze::new(&["@.a..", "###.#", "b.A.B"]).unwrap());
    maze.finish();
    for (row, col, keys) in [(1, 0, ""), (0, 5, ""), (2, 4, "a"), (0, 0, "z"), (0, 0, "ai")] {
        assert_eq!(maze.find_state(&MazeState::new(row, col, keys).unwrap()), None);
    }
    assert_eq!([maze.parent_of(0, 0), maze.parent_of(1, 1), maze.parent_of(usize::MAX, 0)], [None; 3]);
    assert_eq!((maze.neighbours(9, 0), maze.neighbours(8, 0)), (None, Some(Vec::new())));

    let mut lock = Search::new(Lock::new("02", &["01"]).unwrap());
    lock.finish();
    for code in ["01", "2", "000002"] {
        assert_eq!(lock.find_state(&LockState::new(code).unwrap()), None);
    }
    assert_eq!((MazeState::new(0, 0, "A"), VaultState::new("U"), LockState::new("+1")), (None, None, None));
}

#[test]
fn layers_come_with_their_states_and_as_arrays() {
    let mut search = Search::new(Maze::new(&["b@a"]).unwrap());
    search.next();
    let keys: Vec<Vec<String>> =
        search.layers_with_states().map(|(_, states)| states.iter().map(MazeState::keys).collect()).collect();
    assert_eq!(keys, [["b", "a"], ["b", "a"], ["ab", "ab"]]);
    let arrays = search.arrays(1);
    assert_eq!((arrays.row, arrays.col, arrays.keys), (vec![0, 0], vec![0, 2], vec![2, 1]));

    let mut vault = Search::new(Vault::new("hijkl").unwrap());
    vault.finish();
    assert_eq!(vault.arrays(2).path, b"DUDR");
}

#[test]
fn the_puzzle_is_given_back_and_can_be_searched_again() {
    let mut search = Search::new(Lock::with_start("10", "12", &["21", "11"]).unwrap());
    let lock = search.puzzle().clone();
    let dead_ends: Vec<String> = lock.dead_ends().map(|code| code.code()).collect();
    assert_eq!([lock.start().code(), lock.target().code(), dead_ends.join(" ")], ["10", "12", "21 11"]);
    assert_eq!(Search::new(lock).finish(), search.finish());
    assert_eq!(search.neighbours(0, 0).unwrap()[1].by, Move::TurnDown(1));
}

#[test]
fn a_search_of_any_puzzle_moves_between_threads() {
    fn first_state<P: Puzzle>(search: Search<P>) -> Option<<P as Puzzle>::State> {
        fn shareable<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>(value: T) -> T {
            value
        }
        let mut search = shareable(search);
        let finishing = std::thread::spawn(move || {
            search.finish();
            search
        });
        finishing.join().unwrap().states(0).next()
    }
    assert_eq!(first_state(Search::new(Lock::new("7", &[]).unwrap())), LockState::new("0"));
}
