//! The search against the statements' examples, and against naive searches on generated puzzles.
#![cfg(not(target_arch = "wasm32"))]

mod generated;

use bfs_frontier::{Lock, Maze, Mistake, Options, Puzzle, Search, Status, Until, Vault};
use generated::{config, lock_codes, maze_rows};
use md5::{Digest, Md5};
use proptest::prelude::*;
use std::collections::{BTreeSet, HashSet, VecDeque};

const STEPS: [(char, i32, i32); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

/// A textbook queue, with room for each mistake. States are their names. Gives each layer's states.
struct Naive<'a> {
    start: Option<String>,
    next: &'a dyn Fn(&str) -> Vec<String>,
    is_goal: &'a dyn Fn(&str) -> bool,
    mark: &'a dyn Fn(&str) -> String,
    drops_queue: &'a dyn Fn(&str, &str) -> bool,
}

impl Naive<'_> {
    fn layers(&self, until: Until, most_layers: usize) -> Vec<Vec<String>> {
        let mut queue: VecDeque<(String, usize)> = self.start.iter().map(|start| (start.clone(), 0)).collect();
        let mut seen: HashSet<String> = self.start.iter().map(|start| (self.mark)(start)).collect();
        let mut layers: Vec<Vec<String>> = Vec::new();
        while let Some((state, depth)) = queue.pop_front() {
            if depth == layers.len() {
                layers.push([state.clone()].into_iter().chain(queue.iter().map(|entry| entry.0.clone())).collect());
                let found = layers[depth].iter().any(|state| (self.is_goal)(state));
                if layers.len() == most_layers || (found && until == Until::Goal) {
                    break;
                }
            }
            for next in if (self.is_goal)(&state) { Vec::new() } else { (self.next)(&state) } {
                if (self.drops_queue)(&state, &next) {
                    seen = HashSet::from([(self.mark)(&next)]);
                    queue = VecDeque::from([(next, depth + 1)]);
                    break;
                } else if seen.insert((self.mark)(&next)) {
                    queue.push_back((next, depth + 1));
                }
            }
        }
        layers
    }

    /// Compares every layer, the outcome, and one route from each layer.
    fn check<P: Puzzle>(&self, puzzle: P, until: Until, mistake: Option<Mistake>, name: fn(&P::State) -> String) {
        const MOST_LAYERS: usize = 140;
        let options = Options::default().until(until);
        let mut search = match mistake {
            Some(mistake) => Search::with_mistake(puzzle, options, mistake).unwrap(),
            None => Search::with_options(puzzle, options),
        };
        let expected = self.layers(until, MOST_LAYERS);
        let layers: Vec<_> = search.by_ref().take(MOST_LAYERS).collect();
        assert_eq!(layers.len(), expected.len());
        for (layer, states) in layers.iter().zip(&expected) {
            assert_eq!(&search.states(layer.depth()).map(|state| name(&state)).collect::<Vec<_>>(), states);
            assert_eq!(layer.goals(), states.iter().filter(|state| (self.is_goal)(state)).count());
            let route: Vec<String> =
                search.path_to(layer.depth(), layer.size() - 1).unwrap().iter().map(name).collect();
            assert_eq!((route.first(), route.last()), (self.start.as_ref(), states.last()));
            assert!(route.windows(2).all(|pair| (self.next)(&pair[0]).contains(&pair[1])));
        }
        let outcome = search.outcome();
        assert_eq!(outcome.steps, layers.iter().position(|layer| layer.goals() > 0));
        assert_eq!(outcome.moves.map(|moves| moves.len()), outcome.steps);
        assert_eq!(outcome.visited, expected.iter().map(Vec::len).sum::<usize>());
    }
}

fn fields(state: &str) -> (i32, i32, &str) {
    let parts: Vec<&str> = state.split(',').collect();
    (parts[0].parse().unwrap(), parts[1].parse().unwrap(), parts[2])
}

fn place_only(state: &str) -> String {
    state.rsplit_once(',').unwrap().0.into()
}

fn until() -> impl Strategy<Value = Until> {
    prop_oneof![Just(Until::Goal), Just(Until::End)]
}

fn one_of(mistakes: [Mistake; 2]) -> impl Strategy<Value = Option<Mistake>> {
    prop::sample::select(vec![None, None, Some(mistakes[0]), Some(mistakes[1])])
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn mazes_agree(rows in maze_rows(), until in until(), mistake in one_of([Mistake::VisitedIgnoresKeys, Mistake::NearestKeyFirst])) {
        let all_keys: BTreeSet<char> = rows.concat().chars().filter(char::is_ascii_lowercase).collect();
        let next = |state: &str| {
            let (row, col, keys) = fields(state);
            STEPS.iter().filter_map(|&(_, down, right)| {
                let (row, col) = (row + down, col + right);
                let square = rows.get(row as usize)?.chars().nth(col as usize)?;
                let blocked = square == '#' || (square.is_ascii_uppercase() && !keys.contains(square.to_ascii_lowercase()));
                let held: BTreeSet<char> = keys.chars().chain(Some(square).filter(char::is_ascii_lowercase)).collect();
                (!blocked).then(|| format!("{row},{col},{}", String::from_iter(held)))
            }).collect()
        };
        let naive = Naive {
            start: rows.iter().enumerate().find_map(|(row, text)| Some(format!("{row},{},", text.find('@')?))),
            next: &next,
            is_goal: &|state| fields(state).2.len() == all_keys.len(),
            mark: &|state| if mistake == Some(Mistake::VisitedIgnoresKeys) { place_only(state) } else { state.into() },
            drops_queue: &|from, to| mistake == Some(Mistake::NearestKeyFirst) && fields(from).2 != fields(to).2,
        };
        let maze = Maze::new(&rows.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
        naive.check(maze, until, mistake, |state| format!("{},{},{}", state.row(), state.col(), state.keys()));
    }

    #[test]
    fn vaults_agree(passcode in "[a-zA-Zж0-9]{1,130}", until in until(), mistake in one_of([Mistake::VisitedRooms, Mistake::HashDropsZeros])) {
        let next = |state: &str| {
            let (row, col, path) = fields(state);
            let digest = u128::from_be_bytes(Md5::digest(format!("{passcode}{path}")).into());
            let hex = if mistake == Some(Mistake::HashDropsZeros) { format!("{digest:x}") } else { format!("{digest:032x}") };
            STEPS.iter().zip(hex.chars())
                .filter(|&(&(_, down, right), digit)| digit > 'a' && (0..4).contains(&(row + down)) && (0..4).contains(&(col + right)))
                .map(|((letter, down, right), _)| format!("{},{},{path}{letter}", row + down, col + right))
                .collect()
        };
        let naive = Naive {
            start: Some("0,0,".into()),
            next: &next,
            is_goal: &|state| state.starts_with("3,3,"),
            mark: &|state| if mistake == Some(Mistake::VisitedRooms) { place_only(state) } else { state.into() },
            drops_queue: &|_, _| false,
        };
        naive.check(Vault::new(&passcode).unwrap(), until, mistake, |state| format!("{},{},{}", state.row(), state.col(), state.path()));
    }

    #[test]
    fn locks_agree((start, target, dead) in lock_codes(3), until in until(), mistake in one_of([Mistake::NoWraparound, Mistake::DeadStartIgnored])) {
        let next = |code: &str| {
            let turned = |wheel: usize, by: i32| {
                let digit = i32::from(code.as_bytes()[wheel] - b'0') + by;
                let allowed = mistake != Some(Mistake::NoWraparound) || (0..10).contains(&digit);
                allowed.then(|| format!("{}{}{}", &code[..wheel], digit.rem_euclid(10), &code[wheel + 1..]))
            };
            (0..code.len()).flat_map(|wheel| [turned(wheel, 1), turned(wheel, -1)]).flatten().filter(|code| !dead.contains(code)).collect()
        };
        let naive = Naive {
            start: Some(start.clone()).filter(|start| mistake == Some(Mistake::DeadStartIgnored) || !dead.contains(start)),
            next: &next,
            is_goal: &|code| code == target,
            mark: &|code| code.into(),
            drops_queue: &|_, _| false,
        };
        let lock = Lock::with_start(&start, &target, &dead.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
        naive.check(lock, until, mistake, |state| state.code());
    }

    #[test]
    fn generated_mazes_have_a_route(rows in 1..24usize, cols in 1..24usize, keys in 0..9usize, seed: u32) {
        match Maze::generate(rows, cols, keys, seed) {
            Ok(maze) => {
                let text: String = maze.rows().collect();
                assert_eq!((text.len(), text.matches(|square: char| square.is_ascii_lowercase()).count()), (rows * cols, keys));
                assert_eq!(Search::new(maze).finish().status, Status::Found);
            }
            Err(_) => assert!(rows * cols <= 4 * keys),
        }
    }
}

#[test]
fn the_statements_examples() {
    let maze = |rows: &[&str]| Search::new(Maze::new(rows).unwrap()).finish().steps;
    assert_eq!(maze(&["@.a..", "###.#", "b.A.B"]), Some(8));
    assert_eq!(maze(&["@..aA", "..B#.", "....b"]), Some(6));
    assert_eq!(maze(&["@Aa"]), None);
    let lock = |target, dead: &[&str]| Search::new(Lock::new(target, dead).unwrap()).finish().steps;
    assert_eq!(lock("0202", &["0201", "0101", "0102", "1212", "2002"]), Some(6));
    assert_eq!(lock("0009", &["8888"]), Some(1));
    assert_eq!(lock("8888", &["0000"]), None);
    assert_eq!(lock("555555", &[]), Some(30));
    for (passcode, shortest, longest) in [
        ("ihgpwlah", Some("DDRRRD"), Some(370)),
        ("kglvqrro", Some("DDUDRLRRUDRD"), Some(492)),
        ("ulqzkmiv", Some("DRURDRUDDLLDLUURRDULRLDUUDDDRR"), Some(830)),
        ("hijkl", None, None),
    ] {
        let outcome =
            Search::with_options(Vault::new(passcode).unwrap(), Options::default().until(Until::End)).finish();
        let spelled = outcome.moves.map(|moves| moves.iter().map(ToString::to_string).collect::<String>());
        assert_eq!((spelled.as_deref(), outcome.longest), (shortest, longest));
    }
}

#[test]
fn the_limit_is_exact_and_keeps_finished_layers() {
    let run = |most| {
        Search::with_options(Maze::new(&["@.a..", "###.#", "b.A.B"]).unwrap(), Options::default().max_states(most))
    };
    assert_eq!(run(12).finish().status, Status::Found);
    let mut search = run(7);
    let outcome = search.finish();
    assert_eq!((outcome.status, outcome.steps, outcome.visited), (Status::Limit, None, 5));
    assert_eq!(search.by_ref().map(|layer| layer.size()).collect::<Vec<_>>(), [1, 1, 1, 2]);
    assert!(search.next().is_none() && !search.advance(100));
}

#[test]
fn a_search_pauses_inside_a_layer_and_resumes() {
    let mut sliced = Search::new(Lock::new("55555", &[]).unwrap());
    let mut pauses_inside = 0;
    while let (before, true) = (sliced.layer_count(), sliced.advance(1)) {
        pauses_inside += usize::from(sliced.layer_count() == before);
    }
    assert!(pauses_inside > 100);
    assert_eq!(sliced.outcome(), Search::new(Lock::new("55555", &[]).unwrap()).finish());
}

#[test]
fn a_mistake_of_another_puzzle_is_refused() {
    assert!(Search::with_mistake(Vault::new("a").unwrap(), Options::default(), Mistake::NoWraparound).is_err());
}
